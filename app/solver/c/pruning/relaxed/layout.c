/* Relaxed positions: making one from a real position, and playing a move in it. */
#include "../pruning.h"
#include "relaxed.h"

static void note_column(Layout *layout, const Position *root, int column, CardSet *covers) {
    const uint8_t *cards = pile_cards(root, column);
    const int hidden = root->hidden[column];
    CardSet all_above = 0;
    for (int index = pile_size(root, column) - 1; index >= 0; index--) {
        const int card = cards[index];
        /* In suit, a card's place may itself rest on any card of that suit. */
        const CardSet needed = layout->builds_in_suit ? suit_of(card) : layout->rules->builds_on[card];
        if (needed & all_above) {
            layout->beneath_own_place |= CARD(card);
        }
        all_above |= CARD(card);

        layout->hidden_beneath[card] = index < hidden ? index : hidden;
        if (index < hidden) {
            layout->hidden |= CARD(card);
        }
        if (index == 0) {
            layout->column_bottoms |= CARD(card);
            continue;
        }
        if (index <= hidden) {
            layout->on_hidden |= CARD(card);
        }
        covers[card] = CARD(cards[index - 1]);
        layout->card_above[cards[index - 1]] = card;
    }
}

/* A talon card covers itself, so that nothing can be built on it until it has moved. */
static void note_talon(Layout *layout, const Position *root, CardSet *covers) {
    const int talon = talon_pile(layout->rules);
    layout->talon_size = pile_size(root, talon);
    for (int index = 0; index < layout->talon_size; index++) {
        const int card = pile_cards(root, talon)[index];
        layout->talon_order[index] = card;
        layout->drawn_before[card] = layout->talon;
        layout->talon |= CARD(card);
        covers[card] = CARD(card);
    }
}

static void note_layout(Layout *layout, const Rules *rules, const Position *root) {
    assert(rules->cells == 0 && rules->foundations * RANKS == DECK_SIZE && rules->fills_empty_column == KINGS);
    memset(layout, 0, offsetof(Layout, covered_by));
    layout->rules = rules;
    layout->builds_in_suit = has_card(rules->builds_on[0], 1);

    CardSet covers[BYTES_PER_CARD_SET * 8] = {0};
    for (int column = 0; column < rules->columns; column++) {
        note_column(layout, root, column, covers);
    }
    note_talon(layout, root, covers);

    for (int byte = 0; byte < BYTES_PER_CARD_SET; byte++) {
        CardSet *covered = layout->covered_by[byte];
        covered[0] = 0;
        for (int bit = 0; bit < 8; bit++) {
            for (int lower_bits = 0; lower_bits < 1 << bit; lower_bits++) {
                covered[(1 << bit) + lower_bits] = covered[lower_bits] | covers[8 * byte + bit];
            }
        }
    }
}

static inline CardSet cards_covered_by(const Layout *layout, CardSet unmoved) {
    CardSet covered = 0;
    for (int byte = 0; byte < BYTES_PER_CARD_SET; byte++) {
        covered |= layout->covered_by[byte][unmoved >> 8 * byte & 0xff];
    }
    return covered;
}

static RelaxedPosition relax(const Layout *layout, const Position *position) {
    const Rules *rules = layout->rules;
    RelaxedPosition relaxed = {.home = ALL_CARDS};
    for (int pile = 0; pile <= talon_pile(rules); pile++) {
        for (int index = 0; index < pile_size(position, pile); index++) {
            const int card = pile_cards(position, pile)[index];
            relaxed.home &= ~CARD(card);
            if (!is_column(rules, pile) || !is_built(rules, position, pile, index)) {
                relaxed.unmoved |= CARD(card);
            }
        }
    }
    relaxed.covered = cards_covered_by(layout, relaxed.unmoved);
    if (rules->cards_per_draw > 1) {
        relaxed.in_order = relaxed.unmoved & layout->talon;
        relaxed.waste_size = canonical_waste_size(rules, position);
    }
    return relaxed;
}

/* The same stops as in add_moves_from_talon. */
static inline CardSet talon_cards_in_reach(const Layout *layout, RelaxedPosition position) {
    if (!position.in_order) {
        return 0;
    }
    const int step = layout->rules->cards_per_draw;
    int stop_in_this_pass = position.waste_size;
    int stop_in_next_pass = step;
    int waste_size = 0;
    CardSet in_reach = 0;
    CardSet last = 0;
    for (int index = 0; index < layout->talon_size; index++) {
        const CardSet card = CARD(layout->talon_order[index]);
        if (!(card & position.in_order)) {
            continue;
        }
        last = card;
        waste_size++;
        if (waste_size == stop_in_this_pass) {
            in_reach |= card;
            stop_in_this_pass += step;
        }
        if (waste_size == stop_in_next_pass) {
            in_reach |= card;
            stop_in_next_pass += step;
        }
    }
    return in_reach | last;
}

static inline RelaxedPosition with_talon_freed(const Layout *layout, RelaxedPosition position, int count) {
    if (count >= layout->talon_size) {
        position.in_order = 0;
    } else if (count > 0) {
        position.in_order &= layout->drawn_before[layout->talon_order[layout->talon_size - count]];
    }
    if (position.waste_size >= count_cards(position.in_order)) {
        position.waste_size = 0;
    }
    return position;
}

static inline int waste_size_after_playing(const Layout *layout, CardSet in_talon, int card) {
    const CardSet waste = in_talon & layout->drawn_before[card];
    const int waste_size = count_cards(waste);
    const bool stock_is_empty = (waste | CARD(card)) == in_talon;
    return stock_is_empty || waste_size % layout->rules->cards_per_draw == 0 ? 0 : waste_size;
}

static inline RelaxedPosition after_relaxed_move(const Layout *layout, RelaxedPosition position, RelaxedMove move) {
    const CardSet card = CARD(move.card);
    position.home = move.goes_home ? position.home | card : position.home & ~card;
    if (!(position.unmoved & card)) {
        return position;
    }
    if (position.in_order & card) {
        position.waste_size = waste_size_after_playing(layout, position.in_order, move.card);
        position.in_order &= ~card;
    }
    position.unmoved &= ~card;
    position.covered = cards_covered_by(layout, position.unmoved);
    /* A king that turns up at the bottom of a column is built where it lies. */
    position.unmoved &= ~(layout->column_bottoms & KINGS & ~position.covered);
    return position;
}
