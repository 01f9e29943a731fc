/* Suit abstraction. Precondition: `suits_matter_only_at_home`.
 *
 * A suit class is the cards that build, and are built on, alike: those of one rank and colour in FreeCell, and those
 * of one rank in Beleaguered Castle. Very many positions differ only in which card of its class each built card is.
 * Call a card abstract if it is built and so is every card above it, or if it is in a cell. A key then records only
 * the class of an abstract card. search/solve.c uses this in two ways, of which each can be trusted one way only.
 *
 * SUITS_MERGED plays the real game, but expands only the first position that it meets with each key. Its moves are
 * real, so its wins are. A position that it passed over might have won, so its losses prove nothing.
 *
 * SUITS_EXCHANGEABLE also lets an uncovered abstract card go home as any other abstract card of its class, by
 * exchanging the two. Positions with one key now have the same future, and every real move is still there. That is an
 * easier game, so its losses are real and its wins prove nothing. */
#include "../core/play.h"
#include "pruning.h"

static inline int first_abstract_card(const Rules *rules, const Position *position, int pile) {
    if (!is_column(rules, pile)) {
        return 0;
    }
    int index = pile_size(position, pile);
    while (index > 0 && is_built(rules, position, pile, index - 1)) {
        index--;
    }
    return index;
}

static inline bool top_card_is_abstract(const Rules *rules, const Position *position, int pile) {
    return first_abstract_card(rules, position, pile) < pile_size(position, pile);
}

static void add_moves_home_as_other_suit(MoveList *list) {
    const Rules *rules = list->rules;
    const Position *position = list->position;
    CardSet abstract_cards = 0;
    PileSet abstract_tops = 0;
    for (int pile = 0; pile < talon_pile(rules); pile++) {
        for (int index = first_abstract_card(rules, position, pile); index < pile_size(position, pile); index++) {
            abstract_cards |= CARD(pile_cards(position, pile)[index]);
            abstract_tops |= PILE(pile);
        }
    }
    for (CardSet cards = abstract_cards & list->next_home; cards; cards = without_first_card(cards)) {
        const int card = first_card(cards);
        for (PileSet piles = abstract_tops; piles; piles = without_first_pile(piles)) {
            const int pile = first_pile(piles);
            const int top = top_card(position, pile);
            if (top != card && rules->suit_class[top] == rules->suit_class[card]) {
                const Move move = {
                    .kind = MOVE_HOME_AS_OTHER_SUIT,
                    .from = (uint8_t)pile,
                    .to = HOME,
                    .card = (uint8_t)card,
                };
                add_move(list, move);
            }
        }
    }
}

/* The pile in which the other card lay is not reported as changed, since its key is the same as before. */
static PileSet play_home_as_other_suit(const Rules *rules, Position *position, Move move, Line *line) {
    assert(move.kind == MOVE_HOME_AS_OTHER_SUIT);
    uint8_t *top = &position->cards[position->start[move.from + 1] - 1];
    uint8_t *other = memchr(position->cards, move.card, (size_t)cards_in_play(rules, position));
    assert(other && rules->suit_class[*other] == rules->suit_class[*top]);
    *other = *top;
    *top = move.card;
    return play_and_record(rules, position, cards_move(move.from, HOME, 1), line);
}
