/* The test of ../deadlock.c, for a relaxed position. It plays on as if a card that moves took up no place, and one that
 * goes home could still be built on. If that comes to a stop with cards covered, the position is lost. */
#include "relaxed.h"

/* The talon cards that could come into reach if any of those that are no longer `waiting` were played.
 *
 * Playing a card brings the one before it to the top of the waste. It also shifts the later ones, both in this pass and
 * in the next. Two cards played are taken to allow any shift, so only the first few cards can be out of reach. */
static inline CardSet talon_cards_within_shifts(const Layout *layout, CardSet in_talon, CardSet waiting) {
    const int step = layout->rules->cards_per_draw;
    CardSet in_reach = 0;
    CardSet previous = 0;
    int place = 0;
    int played = 0;
    int place_of_played = 0;
    for (int index = 0; index < layout->talon_size; index++) {
        const CardSet card = CARD(layout->talon_order[index]);
        if (!(card & in_talon)) {
            continue;
        }
        if (played == 2) {
            return in_reach | (in_talon & ~layout->drawn_before[layout->talon_order[index]]);
        }
        if (played == 1 && (place % step == 0 || (place - place_of_played) % step == 0)) {
            in_reach |= card;
        }
        if (!(card & waiting)) {
            in_reach |= previous;
            played++;
            place_of_played = place;
        }
        previous = card;
        place++;
    }
    return in_reach;
}

static bool is_relaxed_deadlock(const Layout *layout, RelaxedPosition position, CardSet *conflict) {
    CardSet in_reach = talon_cards_in_reach(layout, position) | free_talon_cards(layout, position);
    Occupancy occupancy = occupancy_of(layout, position);

    while (position.covered) {
        occupancy.available = ALL_CARDS & ~position.covered;
        const Room room = room_in(layout, occupancy);
        const CardSet from_talon = in_reach & position.unmoved;
        const CardSet movers = movable_cards(layout, position) | from_talon;
        const CardSet next_home = next_on_foundations(position);
        const CardSet built = with_place(layout, position, occupancy, room, movers);
        const CardSet gone_home = next_home & ((occupancy.available & room.may_leave) | from_talon);

        if (built | gone_home) {
            const CardSet moved = (built | gone_home) & position.unmoved;
            occupancy.emptied_columns += count_cards(moved & layout->column_bottoms);
            occupancy.built &= ~gone_home;
            position.unmoved &= ~moved;
            position.covered = cards_covered_by(layout, position.unmoved);
            position.home |= gone_home;
            continue;
        }
        if (position.in_order) {
            const CardSet more = talon_cards_within_shifts(layout, position.in_order, position.unmoved) & ~in_reach;
            if (!(position.in_order & ~in_reach & ~more)) {
                return false; /* the order of the talon is no obstacle, and the search tests for the others apart */
            }
            if (more) {
                in_reach |= more;
                continue;
            }
        }
        *conflict = conflict_behind(layout, position, occupancy, movers, next_home & occupancy.available);
        return true;
    }
    return false;
}
