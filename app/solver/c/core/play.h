/* Playing moves that are known to be legal. */
#pragma once
#include "position.h"

/* Plays one of the four ordinary kinds of move, with what follows unasked: a card turning up, a whole run leaving.
 * Returns the piles that changed. */
static PileSet play_move(const Rules *rules, Position *position, Move move);

/* The same, and appends the move to `line` unless that is NULL. A line that outgrows MAX_LINE keeps counting its
 * length, so that the caller can tell. */
static PileSet play_and_record(const Rules *rules, Position *position, Move move, Line *line);
