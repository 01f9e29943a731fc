/* The whole library as one unit, so that any compiler can inline across its parts. */
#define _POSIX_C_SOURCE 200809L

#include "frontier.c"
#include "jam.c"
#include "key.c"
#include "loose.c"
#include "moves.c"
#include "play.c"
#include "player.c"
#include "score.c"
#include "search.c"
#include "shorten.c"
