/* Spending a budget on a shorter win. There is a whole winning line at every moment, so this can stop at any time. */
#include "../core/invariants.h"
#include "beam.h"
#include "detours.h"

enum { FIRST_WIDTH = 8, WIDTH_GROWTH = 3, MAX_WIDTH = 1 << 22 };

void kabal_shorten(const Rules *rules, const kabal_pruning *pruning, const Strategy *strategy, const Position *position,
                   const kabal_budget *limits, kabal_result *result) {
    assert(is_well_formed(rules, position) && can_generate_moves(rules, pruning));
    const StateSpace space = {.rules = *rules, .pruning = *pruning, .safe_sources = SAFE_UNLESS_IN_TALON};
    Budget budget = start_budget(limits);
    BeamOutcome outcome = result->line.length > 0 ? BEAM_FINISHED : BEAM_WAS_EXHAUSTIVE;
    for (int width = FIRST_WIDTH; width <= MAX_WIDTH && outcome == BEAM_FINISHED; width *= WIDTH_GROWTH) {
        outcome = beam_search(&space, strategy, position, width, &budget, &result->line);
        remove_detours(rules, position, &result->line);
    }
    result->positions += budget.positions;
}

int kabal_line_length(const Rules *rules, const Position *start, const Line *line) {
    return moves_with_draws(rules, start, line->moves, line->length);
}
