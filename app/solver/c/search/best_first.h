/* Best-first search. Every new position goes on the open list, and none is dropped for its score. An empty open list
 * therefore proves that the goal cannot be reached in the state space. */
#pragma once
#include "heuristic.h"
#include "state_space.h"

/* Searches once, and frees all that it allocated. `line` means something only if the verdict is VERDICT_WINNABLE. */
static kabal_verdict best_first_search(const StateSpace *space, const Strategy *strategy, const Position *start,
                                       kabal_goal goal, Budget *budget, Line *line);
