/* The relaxed game. Precondition: `built_cards_have_two_places`.
 *
 * With one deck built down in alternate colours, a card can be built on just two others, the twins of the next rank
 * and the other colour. The relaxed game forgets which of the two it lies on. Each card is in one of three states:
 *
 * - unmoved: it lies in the talon, or on the card that it lay on at the root and is not built on it;
 * - built: it lies on one of its two places, or at the bottom of a column if it is a king;
 * - home.
 *
 * A card can be built when its places outnumber the built cards that need one of them. The whole talon is in reach,
 * however it is drawn. Every real move is then a move of the relaxed game, or changes nothing in it, so a position
 * that is lost there is lost. There are far fewer relaxed positions, and each is three sets of cards, so a depth-first
 * search often exhausts them long before the real search could. A relaxed win proves nothing. */
#include "../core/hash.h"
#include "../core/transposition_table.h"
#include "pruning.h"

enum { MAX_UNSETTLED = 1 << 15, MAX_RELAXED_DEPTH = 600, NO_CARD = -1 };

/* Marks in the relaxation's transposition table. */
enum { UNSETTLED = 1, PROVEN_LOST, NOT_PROVEN_LOST };

typedef struct {
    CardSet unmoved;
    CardSet covered; /* those with an unmoved card on them, and those in the talon; it follows from `unmoved` */
    CardSet home;
} RelaxedPosition;

struct Relaxation {
    const Rules *rules;
    Budget *budget;

    /* The layout at the root. */
    CardSet talon;
    CardSet hidden;
    CardSet column_bottoms;
    CardSet covers[DECK_SIZE]; /* what each card covers: the card beneath it, or itself if it is in the talon */
    int card_above[DECK_SIZE];

    CardSet competitors[DECK_SIZE]; /* the cards that have the same places as this one, itself included */
    int builder[DECK_SIZE];         /* one of the twins that can be built on this card, or NO_CARD for an ace */

    TranspositionTable table;
    uint64_t unsettled[MAX_UNSETTLED]; /* a stack of the keys marked UNSETTLED */
    int unsettled_count;
};

static bool may_win(Relaxation *relaxation, RelaxedPosition position, CardSet unmoved_before, int depth);

/* Relaxed positions and moves */

/* The sets counted here are small, and not every processor that we build for has an instruction for this. */
static int count_cards(CardSet cards) {
    int count = 0;
    for (CardSet rest = cards; rest; rest = without_first_card(rest)) {
        count++;
    }
    return count;
}

static inline int count_up_to_two(CardSet cards) {
    return (cards != 0) + (without_first_card(cards) != 0);
}

/* Whether a card would find a place among the `available` cards, after its competitors among the `built` have theirs.
 * A king's places are the columns whose first bottom card is no longer `unmoved`. */
static inline bool has_place_among(const Relaxation *relaxation, int card, CardSet unmoved, CardSet available,
                                   CardSet built) {
    const Rules *rules = relaxation->rules;
    if (has_card(rules->fills_empty_column, card)) {
        const int never_emptied = count_cards(relaxation->column_bottoms & unmoved);
        const int refilled = count_cards(rules->fills_empty_column & built);
        return never_emptied + refilled < rules->columns;
    }
    const int places = count_up_to_two(rules->builds_on[card] & available);
    const int taken = count_up_to_two(relaxation->competitors[card] & built);
    return places > taken;
}

static inline CardSet built_cards(RelaxedPosition position) {
    return ~position.unmoved & ~position.home;
}

/* The cards that a built card may be lying on. */
static inline CardSet available_cards(RelaxedPosition position) {
    return ~position.covered & ~position.home;
}

static inline bool has_place(const Relaxation *relaxation, RelaxedPosition position, int card) {
    return has_place_among(relaxation, card, position.unmoved, available_cards(position), built_cards(position));
}

/* Whether a card's only available place is the top of the group that it would carry. */
static inline bool only_place_is_carried(const Relaxation *relaxation, int card, CardSet covered, CardSet available) {
    int top = card;
    while (has_card(covered & ~relaxation->talon, top)) {
        top = relaxation->card_above[top];
    }
    return (relaxation->rules->builds_on[card] & available) == CARD(top);
}

/* The unmoved cards that are face up or in the talon. */
static inline CardSet movable_cards(const Relaxation *relaxation, RelaxedPosition position) {
    const CardSet face_down = relaxation->hidden & position.covered;
    return position.unmoved & ~face_down;
}

/* The cards that are next on their foundations and have no unmoved card on them. */
static inline CardSet ready_for_home(const Relaxation *relaxation, RelaxedPosition position) {
    const CardSet next = (position.home << 1 | ACES) & ~position.home & ALL_CARDS;
    return next & (~position.covered | relaxation->talon);
}

/* With no card in a column covered, the relaxed game is as good as won. */
static inline bool is_all_uncovered(const Relaxation *relaxation, RelaxedPosition position) {
    return !(position.covered & ~relaxation->talon);
}

static inline RelaxedPosition after_building(const Relaxation *relaxation, RelaxedPosition position, int card) {
    if (has_card(position.unmoved, card)) {
        position.covered &= ~relaxation->covers[card];
    }
    position.unmoved &= ~CARD(card);
    position.home &= ~CARD(card);
    return position;
}

static inline RelaxedPosition after_going_home(const Relaxation *relaxation, RelaxedPosition position, int card) {
    position = after_building(relaxation, position, card);
    position.home |= CARD(card);
    return position;
}

static inline RelaxedPosition after_safe_moves(const Relaxation *relaxation, RelaxedPosition position) {
    while (true) {
        const CardSet safe = safe_cards(relaxation->rules, ~position.home, ready_for_home(relaxation, position));
        if (!safe) {
            return position;
        }
        position = after_going_home(relaxation, position, first_card(safe));
    }
}

/* A talon card loses nothing by waiting, so it is built only when it makes a place for some card. That card is one of
 * the `movers`, or a builder that must step aside to let a card go home, or another talon card that is useful. */
static CardSet useful_talon_cards(const Relaxation *relaxation, RelaxedPosition position, CardSet movers) {
    const CardSet in_talon = position.unmoved & relaxation->talon;
    if (!in_talon) {
        return 0;
    }
    for (CardSet rest = ready_for_home(relaxation, position) & ~in_talon; rest; rest = without_first_card(rest)) {
        const int builder = relaxation->builder[first_card(rest)];
        if (builder != NO_CARD) {
            movers |= CARD(builder);
        }
    }
    CardSet useful = 0;
    while (movers) {
        const CardSet newly_useful = relaxation->rules->builds_on[first_card(movers)] & in_talon & ~useful;
        useful |= newly_useful;
        movers = without_first_card(movers) | newly_useful;
    }
    return useful;
}

/* The foundations' top cards, except those that would go straight home again. */
static inline CardSet cards_to_take_back(const Relaxation *relaxation, RelaxedPosition position) {
    if (!relaxation->rules->allows_take_back) {
        return 0;
    }
    const CardSet tops = position.home & ~previous_in_suit(position.home);
    return tops & ~safe_cards(relaxation->rules, ~position.home, tops);
}

/* Whether a card's leaving for home could rob a built card of its place. Nothing is built on an ace or in the talon. */
static inline bool may_hold_built_card(const Relaxation *relaxation, RelaxedPosition position, int card) {
    return !has_card(position.covered, card) && relaxation->builder[card] != NO_CARD;
}

/* The test of deadlock.c, for a relaxed position: play on as if a card that moves took up no place, and one that goes
 * home could still be built on. If that comes to a stop with cards covered, the position is lost. */
static bool is_relaxed_deadlock(const Relaxation *relaxation, RelaxedPosition position) {
    CardSet built = built_cards(position);
    while (!is_all_uncovered(relaxation, position)) {
        const RelaxedPosition before = position;
        for (CardSet rest = movable_cards(relaxation, position); rest; rest = without_first_card(rest)) {
            const int card = first_card(rest);
            if (!has_place_among(relaxation, card, position.unmoved, ~position.covered, built)) {
                continue;
            }
            if (!only_place_is_carried(relaxation, card, position.covered, ~position.covered)) {
                position.unmoved &= ~CARD(card);
                position.covered &= ~relaxation->covers[card];
            }
        }
        for (CardSet rest = ready_for_home(relaxation, position); rest; rest = without_first_card(rest)) {
            const int card = first_card(rest);
            const int builder = relaxation->builder[card];
            if (may_hold_built_card(relaxation, position, card) &&
                !has_place_among(relaxation, builder, position.unmoved, ~position.covered, built)) {
                continue;
            }
            position = after_going_home(relaxation, position, card);
            built &= ~CARD(card);
        }
        if (position.unmoved == before.unmoved && position.home == before.home) {
            return true;
        }
    }
    return false;
}

/* The depth-first search */

static bool some_move_may_win(Relaxation *relaxation, RelaxedPosition position, int depth) {
    const CardSet in_columns = movable_cards(relaxation, position) & ~relaxation->talon;
    for (CardSet rest = in_columns; rest; rest = without_first_card(rest)) {
        const int card = first_card(rest);
        if (!has_place(relaxation, position, card) ||
            only_place_is_carried(relaxation, card, position.covered, available_cards(position))) {
            continue;
        }
        if (may_win(relaxation, after_building(relaxation, position, card), position.unmoved, depth)) {
            return true;
        }
    }

    for (CardSet rest = ready_for_home(relaxation, position); rest; rest = without_first_card(rest)) {
        const int card = first_card(rest);
        const int builder = relaxation->builder[card];
        /* The card takes a place away with it, so the cards built on it and its twin must have one to spare. */
        if (may_hold_built_card(relaxation, position, card) && !has_place(relaxation, position, builder)) {
            continue;
        }
        if (may_win(relaxation, after_going_home(relaxation, position, card), position.unmoved, depth)) {
            return true;
        }
    }

    const CardSet from_home = cards_to_take_back(relaxation, position);
    const CardSet from_talon = useful_talon_cards(relaxation, position, in_columns | from_home);
    for (CardSet rest = from_home | from_talon; rest; rest = without_first_card(rest)) {
        const int card = first_card(rest);
        if (!has_place(relaxation, position, card)) {
            continue;
        }
        if (may_win(relaxation, after_building(relaxation, position, card), position.unmoved, depth)) {
            return true;
        }
    }
    return false;
}

/* Gives their final mark to all unsettled positions but the first `keep`. */
static void settle(Relaxation *relaxation, int keep, int mark) {
    while (relaxation->unsettled_count > keep) {
        relaxation->unsettled_count--;
        const uint64_t key = relaxation->unsettled[relaxation->unsettled_count];
        assert(table_get(&relaxation->table, key) == UNSETTLED);
        table_set(&relaxation->table, key, mark);
    }
}

/* Returns false if no win was found from here. Running out of anything returns true, which proves nothing.
 *
 * Cards can go home and come back, so the search meets cycles. A move that leads to an unsettled position is not
 * followed, and so a position whose moves all failed is not yet known to be lost: it may lead back to one that still
 * has moves to try. But no card ever becomes unmoved again. Once the search returns over a move that shrank that set,
 * nothing met since can lead back, and all of it is settled as lost. */
static bool may_win(Relaxation *relaxation, RelaxedPosition position, CardSet unmoved_before, int depth) {
    assert(!(position.unmoved & position.home));
    assert(!(position.unmoved & ~unmoved_before));
    position = after_safe_moves(relaxation, position);
    if (is_all_uncovered(relaxation, position)) {
        return true;
    }
    if (!table_reserve(&relaxation->table, 1, &relaxation->budget->bytes_left)) {
        return true;
    }
    const uint64_t key = mix(mix(position.unmoved + 1) ^ position.home);
    const int mark = table_get(&relaxation->table, key);
    if (mark != NOT_SEEN) {
        return mark == NOT_PROVEN_LOST;
    }
    const int unsettled_before = relaxation->unsettled_count;
    if (depth == MAX_RELAXED_DEPTH || unsettled_before == MAX_UNSETTLED || budget_is_spent(relaxation->budget)) {
        return true;
    }

    relaxation->budget->positions++;
    relaxation->unsettled[relaxation->unsettled_count++] = key;
    table_set(&relaxation->table, key, UNSETTLED);

    const bool is_irreversible = position.unmoved != unmoved_before;
    const bool is_deadlock = is_irreversible && is_relaxed_deadlock(relaxation, position);
    if (!is_deadlock && some_move_may_win(relaxation, position, depth + 1)) {
        return true;
    }
    if (is_irreversible) {
        settle(relaxation, unsettled_before, PROVEN_LOST);
    }
    return false;
}

static RelaxedPosition relax(const Relaxation *relaxation, const Position *position) {
    const Rules *rules = relaxation->rules;
    RelaxedPosition relaxed = {.home = ALL_CARDS};
    for (int pile = 0; pile <= talon_pile(rules); pile++) {
        for (int index = 0; index < pile_size(position, pile); index++) {
            const int card = pile_cards(position, pile)[index];
            relaxed.home &= ~CARD(card);
            if (!is_column(rules, pile) || !is_built(rules, position, pile, index)) {
                relaxed.unmoved |= CARD(card);
                relaxed.covered |= relaxation->covers[card];
            }
        }
    }
    return relaxed;
}

static bool relaxation_proves_loss(Relaxation *relaxation, const Position *position) {
    assert(relaxation->unsettled_count == 0);
    /* No position has every bit set, so the start counts as reached by an irreversible move and gets settled. */
    const CardSet unmoved_before = ~(CardSet)0;
    const bool is_lost = !may_win(relaxation, relax(relaxation, position), unmoved_before, 0);
    assert(!is_lost || relaxation->unsettled_count == 0);
    settle(relaxation, 0, NOT_PROVEN_LOST);
    return is_lost;
}

/* Setting up */

static void note_who_builds_where(Relaxation *relaxation) {
    const Rules *rules = relaxation->rules;
    for (int card = 0; card < DECK_SIZE; card++) {
        assert(count_cards(rules->builds_on[card]) == (has_card(KINGS, card) ? 0 : 2));
        relaxation->builder[card] = NO_CARD;
        for (int other = 0; other < DECK_SIZE; other++) {
            if (rules->builds_on[other] == rules->builds_on[card]) {
                relaxation->competitors[card] |= CARD(other);
            }
            if (has_card(rules->builds_on[other], card)) {
                relaxation->builder[card] = other;
            }
        }
    }
}

static void note_layout(Relaxation *relaxation, const Position *root) {
    const Rules *rules = relaxation->rules;
    for (int column = 0; column < rules->columns; column++) {
        const uint8_t *cards = pile_cards(root, column);
        for (int index = 0; index < pile_size(root, column); index++) {
            const int card = cards[index];
            if (index < root->hidden[column]) {
                relaxation->hidden |= CARD(card);
            }
            if (index == 0) {
                relaxation->column_bottoms |= CARD(card);
            } else {
                relaxation->covers[card] = CARD(cards[index - 1]);
                relaxation->card_above[cards[index - 1]] = card;
            }
        }
    }
    /* A talon card covers itself, so that nothing can be built on it until it has moved. */
    const int talon = talon_pile(rules);
    for (int index = 0; index < pile_size(root, talon); index++) {
        const int card = pile_cards(root, talon)[index];
        relaxation->talon |= CARD(card);
        relaxation->covers[card] = CARD(card);
    }
}

static Relaxation *relaxation_new(const Rules *rules, const Position *root, Budget *budget) {
    assert(rules->cells == 0 && rules->foundations * RANKS == DECK_SIZE && rules->fills_empty_column == KINGS);
    if (!reserve_bytes(&budget->bytes_left, sizeof(Relaxation))) {
        return NULL;
    }
    Relaxation *relaxation = calloc(1, sizeof(Relaxation));
    if (!relaxation) {
        return NULL;
    }
    relaxation->rules = rules;
    relaxation->budget = budget;
    note_who_builds_where(relaxation);
    note_layout(relaxation, root);
    return relaxation;
}

static void relaxation_free(Relaxation *relaxation) {
    if (relaxation) {
        table_free(&relaxation->table);
        free(relaxation);
    }
}
