/* Whether the built cards can all have a place, worked out for the whole deck at once with shifts of card sets.
 *
 * There are two ways to have two places. In alternate colours they are a pair of twins, which a card shares with its
 * own twin, so it is enough to count. Up or down in suit they are the card's neighbours, and each of those is shared
 * with the card two ranks away, so a shortage passes along the suit. */
#include "relaxed.h"

static inline Occupancy occupancy_of(const Layout *layout, RelaxedPosition position) {
    return (Occupancy){
        .built = built_cards(position) & ~layout->ghosts,
        .available = available_cards(position) | (position.home & layout->ghosts),
        .emptied_columns = layout->rules->columns - count_cards(layout->column_bottoms & position.unmoved),
    };
}

/* Alternate colours */

/* The cards that can be built on any of these. */
static inline CardSet riders_of(CardSet cards) {
    return previous_in_suit(in_other_colour(with_twins(cards)));
}

/* The cards that any of these can be built on. */
static inline CardSet places_of(CardSet cards) {
    return next_in_suit(in_other_colour(with_twins(cards)));
}

static inline Room room_on_twins(Occupancy occupancy) {
    const CardSet built = occupancy.built;
    const CardSet has_one_place = riders_of(occupancy.available);
    const CardSet has_two_places = riders_of(occupancy.available & twins_of(occupancy.available));
    const CardSet both_built = built & twins_of(built);
    const CardSet has_spare_place = (has_one_place & ~with_twins(built)) | (has_two_places & ~both_built);

    Room room = {.on_higher = has_spare_place, .may_leave = places_of(has_spare_place) | ACES};
    if (count_cards(built & KINGS) < occupancy.emptied_columns) {
        room.on_higher |= KINGS;
    }
    return room;
}

/* Up or down in suit */

typedef CardSet (*Direction)(CardSet);

/* Goes along the suits one way, and gives each built card the place that comes before it wherever that is free. This
 * leaves the most for the cards further on. Returns the cards whose place before them is still free. */
static inline CardSet with_free_place_before(Occupancy occupancy, Direction next, CardSet first_with_place) {
    const CardSet built = occupancy.built;
    CardSet with_place = first_with_place | next(occupancy.available & ~built & ~next(built));
    while (true) {
        const CardSet settled = built & with_place;
        /* A card that is not built stays free if the one before it did not have to lie on it. */
        const CardSet free = occupancy.available & (settled | (next(settled) & ~built));
        if (!(next(free) & ~with_place)) {
            return with_place;
        }
        with_place |= next(free);
    }
}

static inline Room room_on_neighbours(Occupancy occupancy) {
    const CardSet on_lower = with_free_place_before(occupancy, next_in_suit, 0);
    const CardSet need_column = occupancy.built & KINGS & ~on_lower;
    const CardSet have_column = count_cards(need_column) < occupancy.emptied_columns ? KINGS : need_column;
    const CardSet on_higher = with_free_place_before(occupancy, previous_in_suit, have_column);
    const CardSet need_lower = occupancy.built & ~on_higher;
    return (Room){.on_higher = on_higher, .on_lower = on_lower, .may_leave = ~previous_in_suit(need_lower)};
}

/* These cards, and the built ones that a shortage of places could pass through to reach them. */
static inline CardSet with_rivals_in_suit(Occupancy occupancy, CardSet cards) {
    while (true) {
        const CardSet neighbours = next_in_suit(cards) | previous_in_suit(cards);
        const CardSet places = neighbours & occupancy.available;
        const CardSet rivals = (neighbours | next_in_suit(places) | previous_in_suit(places)) & occupancy.built;
        CardSet more = cards | rivals;
        if ((cards & KINGS) && occupancy.emptied_columns > 0) {
            more |= occupancy.built & KINGS;
        }
        if (more == cards) {
            return cards;
        }
        cards = more;
    }
}

/* Either way */

static inline Room room_in(const Layout *layout, Occupancy occupancy) {
    Room room = layout->builds_in_suit ? room_on_neighbours(occupancy) : room_on_twins(occupancy);
    room.may_leave |= layout->ghosts;
    return room;
}

/* The last of the unmoved cards that lie on a card, or the card itself if there are none. */
static inline int top_of_load(const Layout *layout, RelaxedPosition position, int card) {
    while (has_card(position.covered, card)) {
        card = layout->card_above[card];
    }
    return card;
}

static inline bool has_place_beyond_load(const Layout *layout, Occupancy occupancy, Room room, int card, int top) {
    if (!layout->builds_in_suit) {
        return (layout->rules->builds_on[card] & occupancy.available) != CARD(top);
    }
    /* If all the cards between the two are built, those on that side would be resting on the load. */
    const int lower = card < top ? card : top;
    const int higher = card < top ? top : card;
    const CardSet between = (CARD(higher) - 1) & ~(CARD(lower + 1) - 1);
    if (top == card || !has_card(suit_of(card), top) || (between & ~occupancy.built)) {
        return true;
    }
    return has_card(top > card ? room.on_lower : room.on_higher, card);
}

static inline CardSet with_place(const Layout *layout, RelaxedPosition position, Occupancy occupancy, Room room,
                                 CardSet movers) {
    movers &= room.on_higher | room.on_lower;
    for (CardSet rest = movers & layout->beneath_own_place & position.unmoved; rest; rest = without_first_card(rest)) {
        const int card = first_card(rest);
        if (!has_place_beyond_load(layout, occupancy, room, card, top_of_load(layout, position, card))) {
            movers &= ~CARD(card);
        }
    }
    return movers;
}

/* The built cards that must be lying on one of these, for want of any other place. */
static inline CardSet forced_onto(const Layout *layout, Occupancy occupancy, Room room, CardSet places) {
    if (!layout->builds_in_suit) {
        return occupancy.built & riders_of(places) & ~riders_of(occupancy.available & ~places);
    }
    const CardSet on_lower = next_in_suit(places);
    const CardSet on_higher = previous_in_suit(places);
    return occupancy.built & ((on_lower & ~room.on_higher) | (on_higher & ~room.on_lower) | (on_lower & on_higher));
}

/* Whether a card has a place beyond all that it must be carrying: its load, the built cards that can lie nowhere else,
 * their loads, and so on. If not, those built cards are added to `carried`. */
static inline bool has_place_beyond_riders(const Layout *layout, RelaxedPosition position, Occupancy occupancy,
                                           Room room, int card, CardSet *carried) {
    CardSet places = (next_in_suit(CARD(card) & room.on_higher)) | previous_in_suit(CARD(card) & room.on_lower);
    if (!layout->builds_in_suit) {
        places = layout->rules->builds_on[card] & occupancy.available;
    }
    CardSet tops = CARD(top_of_load(layout, position, card));
    CardSet riders = 0;
    while (places & ~tops) {
        const CardSet new_riders = forced_onto(layout, occupancy, room, tops) & ~riders;
        if (!new_riders) {
            return true;
        }
        riders |= new_riders;
        for (CardSet rest = new_riders; rest; rest = without_first_card(rest)) {
            tops |= CARD(top_of_load(layout, position, first_card(rest)));
        }
    }
    *carried |= riders;
    return false;
}

static inline CardSet with_place_beyond_riders(const Layout *layout, RelaxedPosition position, Occupancy occupancy,
                                               Room room, CardSet movers, CardSet *carried) {
    const CardSet to_empty_column = KINGS & room.on_higher;
    for (CardSet rest = movers & position.unmoved & ~to_empty_column; rest; rest = without_first_card(rest)) {
        const int card = first_card(rest);
        if (!has_place_beyond_riders(layout, position, occupancy, room, card, carried)) {
            movers &= ~CARD(card);
        }
    }
    return movers;
}

/* What keeps these cards from a place: their built rivals, and the places of them all that have gone home. */
static inline CardSet obstacles_for(const Layout *layout, RelaxedPosition position, Occupancy occupancy,
                                    CardSet cards) {
    const CardSet gone = position.home & ~occupancy.available;
    if (!layout->builds_in_suit) {
        const CardSet rivals = with_twins(cards) | (cards & KINGS ? KINGS : 0);
        return (rivals & occupancy.built) | (places_of(cards) & gone);
    }
    cards = with_rivals_in_suit(occupancy, cards);
    CardSet obstacles = cards & occupancy.built;
    /* With the lower cards too, or a built card could stay out of its foundation by lying on one of them. */
    for (CardSet rest = previous_in_suit(cards) & gone; rest; rest = without_first_card(rest)) {
        obstacles |= CARD(first_card(rest)) | layout->rules->lower_in_suit[first_card(rest)];
    }
    return obstacles;
}

static inline CardSet conflict_behind(const Layout *layout, RelaxedPosition position, Occupancy occupancy,
                                      CardSet cannot_build, CardSet cannot_leave) {
    /* A card none of whose places has been uncovered is waiting for that, and no move so far is to blame. */
    const Occupancy unused = {.available = ALL_CARDS & ~position.covered};
    const CardSet kings = occupancy.emptied_columns > 0 ? KINGS : 0;
    Room room = {.on_higher = riders_of(unused.available) | kings};
    CardSet holding_back = riders_of(cannot_leave);
    if (layout->builds_in_suit) {
        room.on_higher = previous_in_suit(unused.available) | kings;
        room.on_lower = next_in_suit(unused.available);
        holding_back = next_in_suit(cannot_leave);
    }
    const CardSet crowded_out = with_place(layout, position, unused, room, cannot_build);
    return cannot_leave | obstacles_for(layout, position, occupancy, crowded_out | holding_back);
}
