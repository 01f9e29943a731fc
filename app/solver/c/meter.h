/* What is left of a search's budget. */
#pragma once
#include "internal.h"

#ifdef _WIN32
#include <windows.h>
static double thread_seconds(void) {
    FILETIME made, ended, kernel, user;
    GetThreadTimes(GetCurrentThread(), &made, &ended, &kernel, &user);
    const double high = (double)kernel.dwHighDateTime + user.dwHighDateTime;
    return (high * 4294967296.0 + kernel.dwLowDateTime + user.dwLowDateTime) * 1e-7;
}
#else
#include <time.h>
static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif

typedef struct {
    const kabal_budget *budget;
    uint64_t positions, bytes_left, asked;
    double deadline;
    bool run_out;
} Meter;

static inline Meter start_meter(const kabal_budget *budget) {
    return (Meter){.budget = budget, .bytes_left = budget->bytes, .deadline = budget->seconds > 0 ? thread_seconds() + budget->seconds : 0};
}

static inline bool has_run_out(Meter *meter) {
    if (meter->budget->positions && meter->positions >= meter->budget->positions) meter->run_out = true;
    if (meter->asked++ % 512 == 0) {
        if (__atomic_load_n(meter->budget->cancelled, __ATOMIC_RELAXED)) meter->run_out = true;
        if (meter->deadline > 0 && thread_seconds() > meter->deadline) meter->run_out = true;
    }
    return meter->run_out;
}
