/* Keeping a search within its budget of positions, time and memory. */
#pragma once
#include "../kabal.h"

typedef struct {
    const kabal_budget *limits;
    uint64_t positions;  /* met so far, by the search and the relaxation together */
    uint64_t bytes_left;
    uint64_t polls;      /* how often budget_is_spent has been asked */
    double deadline;     /* on this thread's CPU clock; 0 for none */
    bool spent;
} Budget;

static Budget start_budget(const kabal_budget *limits);

/* A budget of so many positions that also ends when the whole does. It points to `limits`, which it fills in. The
 * caller adds the positions that it used to the whole. */
static Budget part_of_budget(const Budget *whole, uint64_t positions, kabal_budget *limits);

/* Whether the search must stop for its positions, its time or a cancellation. Once true, it stays true. */
static inline bool budget_is_spent(Budget *budget);

/* The same, for those who ask seldom: it reads the clock every time. */
static inline bool budget_is_spent_now(Budget *budget);

/* Asks for memory before it is allocated. Returns false, and takes nothing, if too little is left. */
static inline bool reserve_bytes(uint64_t *bytes_left, uint64_t bytes) {
    if (bytes > *bytes_left) {
        return false;
    }
    *bytes_left -= bytes;
    return true;
}
