/* All piles share one array, so taking cards out or putting them in shifts the piles that come later. */
#include "play.h"

#include "invariants.h"

/* Makes a pile larger or smaller. The loop has a fixed length and no branch, so compilers use vector instructions. */
static inline void resize_pile(const Rules *rules, Position *position, int pile, int change) {
    const uint8_t first = (uint8_t)(pile + 1);
    const uint8_t last = (uint8_t)(talon_pile(rules) + 1);
    for (uint8_t index = 0; index < sizeof position->start; index++) {
        const bool is_later = first <= index && index <= last;
        position->start[index] = (uint8_t)(position->start[index] + (is_later ? change : 0));
    }
}

/* Most moves are of one card, which is not worth a call. */
static inline void copy_cards(uint8_t *to, const uint8_t *from, int count) {
    if (count == 1) {
        *to = *from;
    } else {
        memcpy(to, from, (size_t)count);
    }
}

/* Moves `count` cards of a pile into `hand`, starting at index `first` of the whole array. */
static void take_cards(const Rules *rules, Position *position, int pile, int first, int count, uint8_t *hand) {
    assert(count > 0);
    assert(position->start[pile] <= first && first + count <= position->start[pile + 1]);
    assert(!is_column(rules, pile) || first >= position->start[pile] + position->hidden[pile]);
    const int cards_after = cards_in_play(rules, position) - first - count;
    copy_cards(hand, position->cards + first, count);
    memmove(position->cards + first, position->cards + first + count, (size_t)cards_after);
    resize_pile(rules, position, pile, -count);
    /* A face-down card turns up as soon as it is uncovered. */
    if (is_column(rules, pile) && position->hidden[pile] > 0 && position->hidden[pile] == pile_size(position, pile)) {
        position->hidden[pile]--;
    }
}

static inline void take_top_cards(const Rules *rules, Position *position, int pile, int count, uint8_t *hand) {
    take_cards(rules, position, pile, position->start[pile + 1] - count, count, hand);
}

static void put_cards(const Rules *rules, Position *position, int pile, int count, const uint8_t *hand) {
    assert(is_column(rules, pile) || (is_cell(rules, pile) && is_empty(position, pile) && count == 1));
    assert(cards_in_play(rules, position) + count <= MAX_CARDS);
    const int end = position->start[pile + 1];
    const int cards_after = cards_in_play(rules, position) - end;
    memmove(position->cards + end + count, position->cards + end, (size_t)cards_after);
    copy_cards(position->cards + end, hand, count);
    resize_pile(rules, position, pile, count);
}

static inline bool foundation_takes(const Rules *rules, const Position *position, int foundation, int card) {
    const int height = position->height[foundation];
    return height < RANKS && rules->foundation_ace[foundation] + height == card;
}

/* Puts a card on the first foundation that takes it. */
static inline void put_home(const Rules *rules, Position *position, int card) {
    int foundation = 0;
    while (!foundation_takes(rules, position, foundation, card)) {
        foundation++;
        assert(foundation < rules->foundations);
    }
    position->height[foundation]++;
}

static bool ends_in_whole_run(const Position *position, int column) {
    const int size = pile_size(position, column);
    if (size - position->hidden[column] < RANKS) {
        return false;
    }
    const int ace = top_card(position, column);
    if (rank_of(ace) != 0) {
        return false;
    }
    for (int rank = 1; rank < RANKS; rank++) {
        if (pile_cards(position, column)[size - 1 - rank] != ace + rank) {
            return false;
        }
    }
    return true;
}

/* Sends each finished run in these piles to the first empty foundation, whatever its suit. */
static void remove_whole_runs(const Rules *rules, Position *position, PileSet piles) {
    for (PileSet rest = piles & piles_before(rules->columns); rest; rest = without_first_pile(rest)) {
        const int column = first_pile(rest);
        while (ends_in_whole_run(position, column)) {
            uint8_t run[RANKS];
            take_top_cards(rules, position, column, RANKS, run);
            int foundation = 0;
            while (position->height[foundation] > 0) {
                foundation++;
                assert(foundation < rules->foundations);
            }
            position->height[foundation] = RANKS;
        }
    }
}

static PileSet deal_row(const Rules *rules, Position *position) {
    assert(has_rows_to_deal(rules, position));
    const int talon = talon_pile(rules);
    for (int column = 0; column < rules->columns && !is_empty(position, talon); column++) {
        uint8_t card;
        take_cards(rules, position, talon, position->start[talon], 1, &card);
        put_cards(rules, position, column, 1, &card);
    }
    return piles_before(talon + 1);
}

/* Picks up the cards that a move takes, and puts them down. */
static inline PileSet transfer_cards(const Rules *rules, Position *position, Move move) {
    uint8_t hand[MAX_CARDS];
    int count = 1;
    PileSet changed = 0;

    if (move.kind == MOVE_CARDS) {
        count = move.count;
        take_top_cards(rules, position, move.from, count, hand);
        changed = PILE(move.from);
    } else if (move.kind == MOVE_FROM_TALON) {
        assert(move.from == talon_pile(rules));
        position->waste_size = (uint8_t)(move.waste_size - 1);
        take_cards(rules, position, move.from, position->start[move.from] + position->waste_size, 1, hand);
        changed = PILE(move.from);
    } else {
        assert(move.kind == MOVE_TAKE_BACK && rules->allows_take_back);
        hand[0] = (uint8_t)foundation_top(rules, position, move.foundation);
        position->height[move.foundation]--;
    }

    if (move.to == HOME) {
        assert(count == 1);
        put_home(rules, position, hand[0]);
        return changed;
    }
    put_cards(rules, position, move.to, count, hand);
    return changed | PILE(move.to);
}

static PileSet play_move(const Rules *rules, Position *position, Move move) {
#ifndef NDEBUG
    const int total_before = total_cards(rules, position);
#endif
    PileSet changed;
    if (move.kind == MOVE_DEAL_ROW) {
        changed = deal_row(rules, position);
    } else if (move.kind == MOVE_DRAW) {
        position->waste_size = move.waste_size;
        changed = PILE(move.from);
    } else {
        changed = transfer_cards(rules, position, move);
    }
    if (rules->removes_whole_runs) {
        remove_whole_runs(rules, position, changed);
    }
    assert(total_cards(rules, position) == total_before);
    return changed;
}

static PileSet play_and_record(const Rules *rules, Position *position, Move move, Line *line) {
    if (line) {
        if (line->length < MAX_LINE) {
            line->moves[line->length] = move;
        }
        line->length++;
    }
    return play_move(rules, position, move);
}

static inline int draws_before(const Rules *rules, const Position *position, Move move) {
    if (move.kind != MOVE_FROM_TALON) {
        return 0;
    }
    const int step = rules->cards_per_draw;
    const int talon_size = pile_size(position, move.from);
    const int ahead = move.waste_size - position->waste_size;
    if (ahead >= 0 && (ahead % step == 0 || move.waste_size == talon_size)) {
        return (ahead + step - 1) / step;
    }
    const int rest_of_pass = (talon_size - position->waste_size + step - 1) / step;
    return rest_of_pass + 1 + (move.waste_size + step - 1) / step;
}

static int moves_with_draws(const Rules *rules, const Position *start, const Move *moves, int count) {
    if (rules->cards_per_draw == 0) {
        return count;
    }
    Position position = *start;
    int length = count;
    for (int index = 0; index < count; index++) {
        length += draws_before(rules, &position, moves[index]);
        play_move(rules, &position, moves[index]);
    }
    return length;
}

void kabal_play(const Rules *rules, Position *position, const Move *move) {
    play_move(rules, position, *move);
    assert(is_well_formed(rules, position));
}
