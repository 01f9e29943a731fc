/* What is true of every position. Only assertions call these. */
#pragma once
#include "position.h"

/* The piles follow one another, and every count and card is within its bounds. */
static inline bool is_well_formed(const Rules *rules, const Position *position) {
    if (position->start[0] != 0 || cards_in_play(rules, position) > MAX_CARDS) {
        return false;
    }
    for (int pile = 0; pile <= talon_pile(rules); pile++) {
        const int size = pile_size(position, pile);
        if (size < 0 || (is_cell(rules, pile) && size > 1)) {
            return false;
        }
    }
    for (int column = 0; column < rules->columns; column++) {
        const int hidden = position->hidden[column];
        const bool top_is_face_down = hidden > 0 && hidden >= pile_size(position, column);
        if (top_is_face_down) {
            return false;
        }
    }
    for (int foundation = 0; foundation < rules->foundations; foundation++) {
        if (position->height[foundation] > RANKS) {
            return false;
        }
    }
    for (int index = 0; index < cards_in_play(rules, position); index++) {
        if (position->cards[index] >= DECK_SIZE) {
            return false;
        }
    }
    return position->waste_size <= pile_size(position, talon_pile(rules));
}

/* How many cards there are, home or not. */
static inline int total_cards(const Rules *rules, const Position *position) {
    int count = cards_in_play(rules, position);
    for (int foundation = 0; foundation < rules->foundations; foundation++) {
        count += position->height[foundation];
    }
    return count;
}

/* Counts the copies of each card. A whole run that has left keeps no record of its suit, so in such games only ranks
 * are counted. */
static inline void count_each_card(const Rules *rules, const Position *position, uint8_t counts[DECK_SIZE]) {
    const int distinct = rules->removes_whole_runs ? RANKS : DECK_SIZE;
    for (int index = 0; index < cards_in_play(rules, position); index++) {
        counts[position->cards[index] % distinct]++;
    }
    for (int foundation = 0; foundation < rules->foundations; foundation++) {
        for (int rank = 0; rank < position->height[foundation]; rank++) {
            counts[(rules->foundation_ace[foundation] + rank) % distinct]++;
        }
    }
}

/* No card has been lost, doubled or changed into another. */
static inline bool has_same_cards(const Rules *rules, const Position *one, const Position *other) {
    uint8_t in_one[DECK_SIZE] = {0};
    uint8_t in_other[DECK_SIZE] = {0};
    count_each_card(rules, one, in_one);
    count_each_card(rules, other, in_other);
    return memcmp(in_one, in_other, sizeof in_one) == 0;
}
