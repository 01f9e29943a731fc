/* Making a winning line shorter. A group of cards that is moved twice may need to move only once, or not at all. */
#pragma once
#include "../core/position.h"

static void shorten_line(const Rules *rules, const Position *start, Line *line);
