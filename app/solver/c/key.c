/* A position's key is the sum of its piles' keys, so a move changes few terms and like piles may be in any order. */
#include "internal.h"

uint64_t pile_key(const Rules *rules, const Position *at, int pile, bool prune) {
    const uint8_t *card = cards_of(at, pile);
    int size = size_of(at, pile), kind, state = 0;
    uint64_t loose = 0;
    if (!size && prune && !order_matters(rules, at)) return 0;
    const int blurred = rules->blur ? first_blurred(rules, at, pile) : size;
    if (pile < rules->columns) {
        kind = !prune || order_matters(rules, at) ? pile + 1 : MAX_PILES + 1;
        state = at->hidden[pile];
        /* Which of two twins a card lies on does not matter, so only the run's first card is tied to the column. */
        while (prune && rules->twins_swap && size > state + 1) loose += mix(0x9e3779b97f4a7c15u + card[--size]);
    } else if (pile < talon_of(rules)) {
        kind = prune ? MAX_PILES + 2 : pile + 1;
    } else {
        kind = pile + 1;
        /* At these points the cards in reach are the same as before the first draw. */
        if (rules->draw && at->drawn % rules->draw && at->drawn < size) state = at->drawn;
    }
    uint64_t key = mix((uint64_t)(kind << 16 | state << 8 | size));
    for (int i = 0; i < size;) {
        uint64_t word = 0;
        for (const int end = size - i > 10 ? i + 10 : size; i < end; i++) word = word << 6 | (i < blurred ? card[i] : rules->kin[card[i]]);
        key = mix(key ^ word);
    }
    return key + loose;
}

uint64_t home_key(const Position *at) {
    uint64_t heights;
    memcpy(&heights, at->height, sizeof heights);
    return mix(heights ^ 0x5851f42d4c957f2du);
}
