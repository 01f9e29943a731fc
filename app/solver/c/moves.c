/* Listing moves. With `prune`, those that another listed move makes needless are left out. */
#include "internal.h"

typedef struct {
    const Rules *rules;
    const Position *at;
    bool prune, skip_like_gaps;
    Faces wanted, tops;
    Piles gaps, free_cells;
    int room, room_in_gap;
    Move *next;
} Listing;

static void add(Listing *list, int from, int to, int count) {
    *list->next++ = (Move){(uint8_t)from, (uint8_t)to, (uint8_t)count};
}

static void add_each(Listing *list, int from, Piles targets, int count, bool first_only) {
    for (; targets; targets = first_only ? 0 : targets & (targets - 1)) add(list, from, __builtin_ctz(targets), count);
}

static inline void to_columns(Listing *list, int from, int face, int size, int count, bool gap_helps) {
    const Faces fits = list->rules->lands_on[face];
    if ((fits & list->tops) && size <= list->room)
        for (int to = 0; to < list->rules->columns; to++)
            if (to != from && size_of(list->at, to) && (fits & BIT(top_of(list->at, to)))) add(list, from, to, count);
    if (gap_helps && (list->rules->fills_gap & BIT(face)) && size <= list->room_in_gap)
        add_each(list, from, list->gaps, count, list->skip_like_gaps);
}

static void from_column(Listing *list, int from) {
    const Rules *rules = list->rules;
    const uint8_t *card = cards_of(list->at, from);
    const int size = size_of(list->at, from), hidden = list->at->hidden[from];
    const bool twins = list->prune && rules->twins_swap;
    for (int i = size - 1; i >= hidden; i--) {
        const int count = size - i;
        if (count > 1 && !(rules->carries[card[i]] & BIT(card[i + 1]))) break;
        /* A covered card can go home too, if what lies on it can shift to its twin first. */
        if ((list->wanted & BIT(card[i])) && (count == 1 || (twins && (rules->lands_on[card[i + 1]] & list->tops))))
            add(list, from, HOME, count);
        if (!twins || i == hidden) to_columns(list, from, card[i], count, count, i > 0 || !list->skip_like_gaps);
    }
    if (size) add_each(list, from, list->free_cells, 1, list->prune);
}

static void from_loose_card(Listing *list, int from, int face, int count) {
    if (list->wanted & BIT(face)) add(list, from, HOME, count);
    to_columns(list, from, face, 1, count, true);
}

/* Drawing reaches the waste's top, every `draw`th card after it, the last card, and every `draw`th from the start. */
static void from_talon(Listing *list) {
    const int talon = talon_of(list->rules), size = size_of(list->at, talon);
    const int draw = list->rules->draw, drawn = list->at->drawn;
    for (int place = 1, phase = 1 % draw; place <= size; place++, phase = phase + 1 == draw ? 0 : phase + 1) {
        if (phase && place < size && (place < drawn || phase != drawn % draw)) continue;
        from_loose_card(list, talon, cards_of(list->at, talon)[place - 1], place);
        add_each(list, talon, list->free_cells, place, list->prune);
    }
}

static void home_as_kin(Listing *list) {
    const Rules *rules = list->rules;
    Faces wanted = 0;
    Piles blurred = 0;
    for (int column = 0; column < talon_of(rules); column++) {
        for (int i = first_blurred(rules, list->at, column); i < size_of(list->at, column); i++) {
            wanted |= list->wanted & BIT(cards_of(list->at, column)[i]);
            blurred |= PILE(column);
        }
    }
    for (; wanted; wanted &= wanted - 1) {
        for (Piles rest = blurred; rest; rest &= rest - 1) {
            const int face = __builtin_ctzll(wanted), column = __builtin_ctz(rest), top = top_of(list->at, column);
            if (top != face && rules->kin[top] == rules->kin[face]) add(list, column, HOME, AS_FACE + face);
        }
    }
}

int list_moves(const Rules *rules, const Position *at, bool prune, Move *moves) {
    Listing list = {.rules = rules, .at = at, .prune = prune, .wanted = wanted_home(rules, at), .next = moves};
    if (!cards_left(rules, at)) return 0;
    list.skip_like_gaps = prune && !order_matters(rules, at);
    for (int column = 0; column < rules->columns; column++) {
        if (size_of(at, column)) list.tops |= BIT(top_of(at, column));
        else list.gaps |= PILE(column);
    }
    for (int cell = rules->columns; cell < talon_of(rules); cell++)
        if (!size_of(at, cell)) list.free_cells |= PILE(cell);
    list.room = list.room_in_gap = MAX_CARDS;
    if (rules->limited) {
        const int doublings = rules->gaps_double ? __builtin_popcount(list.gaps) : 0;
        list.room = (__builtin_popcount(list.free_cells) + 1) << doublings;
        list.room_in_gap = doublings ? list.room / 2 : list.room;
    }

    for (int f = 0; f < rules->foundations && rules->take_back; f++) {
        /* Of two like foundations at one height the last gives the card, which keeps the first the taller. */
        const bool next_is_like = f + 1 < rules->foundations && rules->first_face[f + 1] == rules->first_face[f];
        if (at->height[f] && !(next_is_like && at->height[f + 1] == at->height[f]))
            to_columns(&list, HOME + f, rules->first_face[f] + at->height[f] - 1, 1, 1, true);
    }
    if (order_matters(rules, at) && !list.gaps) add(&list, DEAL, 0, 0);
    if (rules->blur == BLUR_SUITS) home_as_kin(&list);
    if (rules->draw) from_talon(&list);
    for (int column = 0; column < rules->columns; column++) from_column(&list, column);
    for (int cell = rules->columns; cell < talon_of(rules); cell++) {
        if (!size_of(at, cell)) continue;
        from_loose_card(&list, cell, top_of(at, cell), 1);
        if (!prune) add_each(&list, cell, list.free_cells, 1, false);
    }
    return (int)(list.next - moves);
}

int kabal_moves(const Rules *rules, const Position *at, Move *moves) { return list_moves(rules, at, false, moves); }
