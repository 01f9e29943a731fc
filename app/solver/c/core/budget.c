#include "budget.h"

/* Reading the clock is a system call, so most polls skip it. */
enum { POLLS_PER_CLOCK_READING = 512 };

#ifdef _WIN32
#include <windows.h>

static double seconds_in(FILETIME time) {
    const double ticks = time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime;
    return ticks * 1e-7;
}

static double thread_cpu_seconds(void) {
    FILETIME created, exited, kernel, user;
    GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user);
    return seconds_in(kernel) + seconds_in(user);
}
#else
#include <time.h>

static double thread_cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif

static Budget start_budget(const kabal_budget *limits) {
    Budget budget = {.limits = limits, .bytes_left = limits->bytes};
    if (limits->seconds > 0) {
        budget.deadline = thread_cpu_seconds() + limits->seconds;
    }
    return budget;
}

static Budget part_of_budget(const Budget *whole, uint64_t positions, kabal_budget *limits) {
    const uint64_t max_positions = whole->limits->positions;
    if (max_positions > 0 && whole->positions + positions > max_positions) {
        /* Zero would mean no limit. */
        positions = whole->positions < max_positions ? max_positions - whole->positions : 1;
    }
    *limits = (kabal_budget){.positions = positions, .bytes = whole->bytes_left, .cancelled = whole->limits->cancelled};
    return (Budget){.limits = limits, .bytes_left = whole->bytes_left, .deadline = whole->deadline};
}

static bool is_cancelled_or_late(const Budget *budget) {
    if (__atomic_load_n(budget->limits->cancelled, __ATOMIC_RELAXED)) {
        return true;
    }
    return budget->deadline > 0 && thread_cpu_seconds() > budget->deadline;
}

static inline bool budget_is_spent(Budget *budget) {
    const uint64_t max_positions = budget->limits->positions;
    if (max_positions > 0 && budget->positions >= max_positions) {
        budget->spent = true;
    }
    if (budget->polls % POLLS_PER_CLOCK_READING == 0 && is_cancelled_or_late(budget)) {
        budget->spent = true;
    }
    budget->polls++;
    return budget->spent;
}

static inline bool budget_is_spent_now(Budget *budget) {
    budget->polls = 0;
    return budget_is_spent(budget);
}
