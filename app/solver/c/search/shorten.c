/* Spending a budget on a shorter win, with ever wider beams. There is a whole winning line at every moment, so this can
 * stop at any time. */
#include "../core/invariants.h"
#include "beam.h"
#include "detours.h"

enum { FIRST_WIDTH = 8, WIDTH_GROWTH = 3, MAX_WIDTH = 1 << 22 };

/* Keeps the first moves of the line, and searches for a shorter way on from there. */
static BeamOutcome shorten_after(const StateSpace *space, const Strategy *strategy, Position position, int kept,
                                 int width, Budget *budget, Line *line) {
    for (int index = 0; index < kept; index++) {
        play_move(&space->rules, &position, line->moves[index]);
    }
    Line rest = {.length = line->length - kept};
    memcpy(rest.moves, line->moves + kept, (size_t)rest.length * sizeof(Move));
    const BeamOutcome outcome = beam_search(space, strategy, &position, width, budget, &rest);
    if (kept + rest.length <= MAX_LINE) {
        memcpy(line->moves + kept, rest.moves, (size_t)rest.length * sizeof(Move));
        line->length = kept + rest.length;
    }
    return outcome;
}

/* In a hard deal the beam tends to lose its way in the opening. So if it gains nothing from the start, it is given more
 * and more of the known line to begin with. */
static BeamOutcome shorten_with_width(const StateSpace *space, const Strategy *strategy, const Position *start,
                                      int width, Budget *budget, Line *line) {
    enum { PARTS = 8, MOST_PARTS_KEPT = 4 };
    const int length_before = kabal_line_length(&space->rules, start, line);
    const BeamOutcome outcome = beam_search(space, strategy, start, width, budget, line);
    if (outcome != BEAM_FINISHED || kabal_line_length(&space->rules, start, line) < length_before) {
        return outcome;
    }
    for (int parts = 1; parts <= MOST_PARTS_KEPT; parts *= 2) {
        const int kept = line->length * parts / PARTS;
        if (shorten_after(space, strategy, *start, kept, width / WIDTH_GROWTH, budget, line) == BEAM_RAN_OUT) {
            return BEAM_RAN_OUT;
        }
    }
    return BEAM_FINISHED;
}

void kabal_shorten(const Rules *rules, const kabal_pruning *pruning, const Strategy *strategy, const Position *position,
                   const kabal_budget *limits, kabal_result *result) {
    assert(is_well_formed(rules, position) && can_generate_moves(rules, pruning));
    const StateSpace space = {.rules = *rules, .pruning = *pruning, .safe_sources = SAFE_UNLESS_IN_TALON};
    Budget budget = start_budget(limits);
    BeamOutcome outcome = result->line.length > 0 ? BEAM_FINISHED : BEAM_WAS_EXHAUSTIVE;
    for (int width = FIRST_WIDTH; width <= MAX_WIDTH && outcome == BEAM_FINISHED; width *= WIDTH_GROWTH) {
        outcome = shorten_with_width(&space, strategy, position, width, &budget, &result->line);
        remove_detours(rules, position, &result->line);
    }
    result->positions += budget.positions;
}

int kabal_line_length(const Rules *rules, const Position *start, const Line *line) {
    return moves_with_draws(rules, start, line->moves, line->length);
}
