/* Proving losses in a looser game, which forgets which of two twins a built card lies on.
 *
 * A card is still bound where it lay at the start, or built on some card that takes it, or home, and the whole talon
 * is in reach. Any real move is a move here or changes nothing, so a position that is lost here is lost. There are
 * far fewer positions, and each is three masks. It needs one deck built down in alternate colours, and no cells. */
#pragma once
#include "keyset.h"
#include "meter.h"

enum { LONGEST_TRAIL = 1 << 15, DEEPEST = 600 };

typedef struct {
    const Rules *rules;
    Meter *meter;
    Faces talon, hidden, bottoms, under[FACES];
    Faces rivals[FACES]; /* the faces that want the same places as this one, itself included */
    int over[FACES];     /* the card bound to this one */
    int lander[FACES];   /* one card that could land on this one, or -1 */
    KeySet met;
    uint64_t trail[LONGEST_TRAIL]; /* positions met whose fate is still open */
    int trail_length;
} LooseGame;

static LooseGame *loose_new(const Rules *, const Position *root, Meter *);
/* For the root, or any position reached from it. What one call learns serves the next. */
static bool loose_is_lost(LooseGame *, const Position *);
static void loose_free(LooseGame *);
