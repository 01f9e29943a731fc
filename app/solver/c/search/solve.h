/* Deciding a position, for the parts of the library that ask many times. */
#pragma once
#include "../core/budget.h"
#include "heuristic.h"

/* `line` means something only if the verdict is VERDICT_WINNABLE. It has not been tidied, and may exceed MAX_LINE. */
static kabal_verdict decide(const Rules *rules, const kabal_pruning *pruning, const Strategy *strategy,
                            const Position *position, kabal_goal goal, Budget *budget, Line *line);
