/* Beam search for a shorter win than one that is known.
 *
 * It goes forward a step at a time, and keeps only the `width` best positions of each layer. They are ranked by the
 * moves made so far, draws included, and by an estimate of those to come. A position of the known line is always kept,
 * so a beam that runs into dead ends can fall back on that line, and one that finds a shortcut to it can follow it. */
#pragma once
#include "heuristic.h"
#include "state_space.h"

typedef enum {
    BEAM_FINISHED,
    BEAM_WAS_EXHAUSTIVE, /* it never had to drop a position, so a wider one would find nothing more */
    BEAM_RAN_OUT,
} BeamOutcome;

/* Searches once, by the strategy's first heuristic. Replaces `line`, which wins from `start`, if it finds a shorter. */
static BeamOutcome beam_search(const StateSpace *space, const Strategy *strategy, const Position *start, int width,
                               Budget *budget, Line *line);
