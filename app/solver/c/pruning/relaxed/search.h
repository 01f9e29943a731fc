/* The depth-first search of the relaxed game. */
#pragma once
#include "../../core/transposition_table.h"
#include "relaxed.h"

typedef enum {
    RELAXED_LOSS,
    RELAXED_WIN, /* a real one, if a line is wanted; otherwise it says only that no loss will be proven */
    NO_REAL_WIN, /* it is not proven lost, but no plan from it could be played */
    PLAN_FAILED, /* an earlier move of the plan could not be played, so the search is on its way back there */
    GAVE_UP,
} Finding;

/* One run of the search. What it proves lost serves all later runs of the same game. */
typedef struct {
    const Position *start;
    Line *line;         /* to append a real win to, or NULL if a relaxed one will do */
    uint64_t positions; /* after which it gives up */
    int noise;          /* how much chance has to say in the order of the moves */

    /* These make the game easier still, so they go with a NULL line. */
    CardSet ghosts;     /* as in Layout */
    int freed_in_talon; /* how many cards at the end of the talon are always in reach */
} Descent;

enum { NO_FAILED_MOVE = -1 };

typedef struct {
    Budget *budget;
    TranspositionTable table;
    uint64_t random_state;
    CardSet latest_conflict;
    int failed_move; /* the first move that could not be made, of the latest plan that failed */

    Descent descent;
    uint64_t descents;    /* how many have begun */
    uint64_t descent_end; /* in the budget's positions */

    RelaxedPlan plan;
    Layout layout;
    Choices choices[DECK_SIZE]; /* for each depth */
} RelaxedSearch;

static Finding descend(RelaxedSearch *search, Descent descent);
