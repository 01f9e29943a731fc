/* Finding cards that block one another for good.
 *
 * This plays an easier game, in which a card that has once been uncovered stays there for others to land on, and an
 * empty column stays empty. It marks each card that could ever leave the card that it now lies on. A card that cannot
 * do so even in the easier game never will, and the position is lost. */
#include "internal.h"

typedef struct {
    Faces uncovered, twice; /* in the columns: at least one copy, and at least two */
    Faces arrived;          /* from the talon or the foundations */
    Faces wanted, returning;
    bool gap;
} Reach;

static void uncover(Reach *reach, int face) {
    reach->twice |= reach->uncovered & BIT(face);
    reach->uncovered |= BIT(face);
}

static bool has_place(const Rules *rules, const Reach *reach, int face, Faces carried) {
    const Faces landings = (reach->uncovered & ~(carried & ~reach->twice)) | reach->arrived;
    return (rules->lands_on[face] & landings) || (reach->gap && (rules->fills_gap & BIT(face)));
}

/* Returns how many more cards of the column were found able to leave. */
static int loosen(const Rules *rules, const Position *at, int column, Reach *reach, bool *leaves) {
    const uint8_t *card = cards_of(at, column);
    int found = 0, tip = size_of(at, column) - 1; /* the last card that is bound to come along with card i */
    bool carriable = true;
    for (int i = tip; i >= 0; i--) {
        if (!leaves[i]) {
            if (i < tip && i < at->hidden[column]) break;
            carriable = i == tip || (carriable && (rules->carries[card[i]] & BIT(card[i + 1])));
            const bool goes_home = i == tip && (reach->wanted & BIT(card[i]));
            if (!goes_home && !(carriable && has_place(rules, reach, card[i], BIT(card[tip])))) continue;
            leaves[i] = true;
            found++;
            if (i) uncover(reach, card[i - 1]);
            else reach->gap = true;
        }
        tip = i - 1;
    }
    return found;
}

bool is_jammed(const Rules *rules, const Position *at) {
    Reach reach = {.wanted = wanted_home(rules, at)};
    bool leaves[MAX_CARDS] = {false};
    const int talon = talon_of(rules);
    int bound = at->start[rules->columns];
    Faces in_talon = 0;
    for (int i = 0; i < size_of(at, talon); i++) in_talon |= BIT(cards_of(at, talon)[i]);
    for (int column = 0; column < rules->columns; column++) {
        if (size_of(at, column)) uncover(&reach, top_of(at, column));
        else reach.gap = true;
    }
    for (int f = 0; f < rules->foundations && rules->take_back; f++)
        if (at->height[f]) reach.returning |= BIT(rules->first_face[f] + at->height[f] - 1);

    for (bool grew = true; grew && bound;) {
        const Reach was = reach;
        for (Faces waiting = (in_talon | reach.returning) & ~reach.arrived; waiting; waiting &= waiting - 1) {
            const int face = __builtin_ctzll(waiting);
            if (has_place(rules, &reach, face, 0)) reach.arrived |= BIT(face);
        }
        const Faces returned = reach.returning & reach.arrived;
        reach.returning |= (returned >> 1) & ~KINGS;
        reach.wanted |= returned;
        const Faces at_hand = (reach.uncovered | in_talon | reach.arrived) & ~KINGS;
        for (Faces next; (next = ((reach.wanted & at_hand) << 1) & ~reach.wanted);) reach.wanted |= next;
        grew = reach.arrived != was.arrived || reach.wanted != was.wanted || reach.returning != was.returning;
        for (int column = 0; column < rules->columns; column++) {
            const int found = loosen(rules, at, column, &reach, leaves + at->start[column]);
            bound -= found;
            grew |= found > 0;
        }
    }
    return bound > 0;
}
