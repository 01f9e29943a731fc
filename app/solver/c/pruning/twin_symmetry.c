/* Twin symmetry. Preconditions: `runs_shift_between_twins` of the game, and `only_runs_are_face_up` of the position.
 *
 * Twins are the two cards of one rank and colour, such as the red eights. In Klondike they take the same cards, and
 * the face-up part of every column is one run, so two face-up twins lie in different columns. Whenever one of them is
 * uncovered, the run on the other can shift to it, and back again. So it does not matter which twin holds the run:
 *
 * - A key ties to a column only its face-down cards and its first face-up card. Of the cards above, it records only
 *   that they are built somewhere.
 * - Moving part of a run is always such a shift, so only whole runs are moved.
 * - What a shift could achieve is to uncover a card for its foundation. That is offered as a single move. */
#include "../core/hash.h"
#include "../core/play.h"
#include "pruning.h"

static inline void add_moves_from_column_up_to_twins(MoveList *list, int column) {
    assert(list->rules->cells == 0);
    const uint8_t *cards = pile_cards(list->position, column);
    const int size = pile_size(list->position, column);
    const int hidden = list->position->hidden[column];
    if (size == hidden) {
        return;
    }
    if (has_card(list->next_home, cards[size - 1])) {
        add_move(list, cards_move(column, HOME, 1));
    }
    for (int index = size - 2; index >= hidden; index--) {
        assert(is_built(list->rules, list->position, column, index + 1));
        if (!has_card(list->next_home, cards[index])) {
            continue;
        }
        const bool twin_is_uncovered = (list->rules->builds_on[cards[index + 1]] & list->column_tops) != 0;
        if (twin_is_uncovered) {
            Move move = cards_move(column, HOME, size - index);
            move.kind = MOVE_HOME_AFTER_TWIN_SHIFT;
            add_move(list, move);
        }
    }
    add_group_moves(list, column, size - hidden);
}

static PileSet play_home_after_twin_shift(const Rules *rules, Position *position, Move move, Line *line) {
    assert(move.kind == MOVE_HOME_AFTER_TWIN_SHIFT && move.count > 1);
    const int run_length = move.count - 1;
    const int run_bottom = pile_cards(position, move.from)[pile_size(position, move.from) - run_length];
    const CardSet twins = rules->builds_on[run_bottom];
    int twin_column = 0;
    while (is_empty(position, twin_column) || !has_card(twins, top_card(position, twin_column))) {
        twin_column++;
        assert(is_column(rules, twin_column));
    }
    PileSet changed = play_and_record(rules, position, cards_move(move.from, twin_column, run_length), line);
    changed |= play_and_record(rules, position, cards_move(move.from, HOME, 1), line);
    return changed;
}

static inline int cards_tied_to_column(const Position *position, int column) {
    const int size = pile_size(position, column);
    const int hidden = position->hidden[column];
    return size > hidden ? hidden + 1 : size;
}

/* A sum, like the key of the whole position, so a card adds the same in whichever column it lies. */
static inline uint64_t shiftable_cards_key(const Position *position, int column) {
    const uint8_t *cards = pile_cards(position, column);
    uint64_t key = 0;
    for (int index = cards_tied_to_column(position, column); index < pile_size(position, column); index++) {
        key += mix(ODD_MULTIPLIER + cards[index]);
    }
    return key;
}
