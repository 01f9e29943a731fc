/* Taking detours out of a winning line. A group of cards that is moved twice may need to move only once, or not at all.
 * The same goes for a card that is sent home and taken back. This is quick, so every line gets it. */
#pragma once
#include "../core/position.h"

static void remove_detours(const Rules *rules, const Position *start, Line *line);
