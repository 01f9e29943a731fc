/* Playing a relaxed plan in the real game.
 *
 * The plan does not say which of its two places a built card lies on. So where one is in the way, it is shifted to its
 * other place, which may mean shifting a further card first. That can fail, mostly because a card has come to carry the
 * place that it needs. Only legal moves are made, so whatever is reached is real. */
#include "../../core/moves.h"
#include "../../core/play.h"
#include "relaxed.h"

enum { MAX_SHIFTS_TRIED = 60 };

typedef struct {
    const Rules *rules;
    Position position;
    Line *line;
    int tries_left; /* for the move of the plan that is being made */
} Table;

typedef struct {
    int pile; /* or HOME */
    int index;
} Spot;

static bool build_somewhere(Table *table, int card, CardSet pinned);

static Spot find_card(const Table *table, int card) {
    const Position *position = &table->position;
    const uint8_t *found = memchr(position->cards, card, (size_t)cards_in_play(table->rules, position));
    if (!found) {
        return (Spot){.pile = HOME};
    }
    const int offset = (int)(found - position->cards);
    int pile = 0;
    while (position->start[pile + 1] <= offset) {
        pile++;
    }
    return (Spot){.pile = pile, .index = offset - position->start[pile]};
}

static bool move_card(Table *table, int card, int target) {
    const Rules *rules = table->rules;
    const Spot spot = find_card(table, card);
    Move move;
    if (spot.pile == HOME) {
        int foundation = 0;
        while (!has_card(suit_of(card), rules->foundation_ace[foundation])) {
            foundation++;
        }
        move = take_back_move(foundation, target);
    } else if (is_column(rules, spot.pile)) {
        move = cards_move(spot.pile, target, pile_size(&table->position, spot.pile) - spot.index);
    } else {
        move = talon_move(rules, target, spot.index + 1);
    }
    if (!is_legal_move(rules, &table->position, move)) {
        return false;
    }
    play_and_record(rules, &table->position, move, table->line);
    return true;
}

/* Shifts the card at this spot, if it is built. The `pinned` cards are those for which room is being made. */
static bool shift_away(Table *table, Spot spot, CardSet pinned) {
    const int card = pile_cards(&table->position, spot.pile)[spot.index];
    if (has_card(pinned, card) || !is_built(table->rules, &table->position, spot.pile, spot.index)) {
        return false;
    }
    return build_somewhere(table, card, pinned);
}

static bool uncover(Table *table, int card, CardSet pinned) {
    const Spot spot = find_card(table, card);
    if (!is_column(table->rules, spot.pile)) {
        return false;
    }
    const Spot above = {spot.pile, spot.index + 1};
    return above.index == pile_size(&table->position, spot.pile) || shift_away(table, above, pinned);
}

/* Sees to it that a card does not carry its place. */
static bool set_apart(Table *table, int card, int place, CardSet pinned) {
    const Spot below = find_card(table, card);
    const Spot above = find_card(table, place);
    if (below.pile != above.pile || below.index > above.index) {
        return true;
    }
    for (int index = above.index; index > below.index; index--) {
        if (shift_away(table, (Spot){above.pile, index}, pinned)) {
            return true;
        }
    }
    return false;
}

static bool build_on(Table *table, int card, int place, CardSet pinned) {
    if (!uncover(table, place, pinned) || !set_apart(table, card, place, pinned)) {
        return false;
    }
    const int column = find_card(table, place).pile;
    return top_card(&table->position, column) == place && move_card(table, card, column);
}

static bool build_in_column(Table *table, int card, int column, CardSet pinned) {
    if (!is_empty(&table->position, column) && !shift_away(table, (Spot){column, 0}, pinned)) {
        return false;
    }
    return is_empty(&table->position, column) && move_card(table, card, column);
}

/* The cheap way: a move that is legal as things stand. */
static bool build_directly(Table *table, int card) {
    const Spot spot = find_card(table, card);
    for (int column = 0; column < table->rules->columns; column++) {
        const bool only_changes_column = is_empty(&table->position, column) && spot.index == 0 &&
                                         is_column(table->rules, spot.pile);
        if (!only_changes_column && move_card(table, card, column)) {
            return true;
        }
    }
    return false;
}

/* Builds a card somewhere other than where it lies. If that fails, nothing has changed. */
static bool build_somewhere(Table *table, int card, CardSet pinned) {
    const Rules *rules = table->rules;
    if (table->tries_left-- <= 0) {
        return false;
    }
    if (build_directly(table, card)) {
        return true;
    }
    const Position before = table->position;
    const int length_before = table->line->length;
    pinned |= CARD(card);

    for (CardSet rest = rules->builds_on[card]; rest; rest = without_first_card(rest)) {
        if (build_on(table, card, first_card(rest), pinned)) {
            return true;
        }
        table->position = before;
        table->line->length = length_before;
    }
    for (int column = 0; column < rules->columns && has_card(rules->fills_empty_column, card); column++) {
        if (build_in_column(table, card, column, pinned)) {
            return true;
        }
        table->position = before;
        table->line->length = length_before;
    }
    return false;
}

static bool send_home(Table *table, int card) {
    const bool is_in_column = is_column(table->rules, find_card(table, card).pile);
    if (is_in_column && !uncover(table, card, 0)) {
        return false;
    }
    return move_card(table, card, HOME);
}

static int realise_plan(const Rules *rules, const Position *start, const RelaxedPlan *plan, Line *line) {
    Table table = {.rules = rules, .position = *start, .line = line};
    int made = 0;
    while (made < plan->length && made < MAX_PLAN) {
        const RelaxedMove move = plan->moves[made];
        table.tries_left = MAX_SHIFTS_TRIED;
        if (!(move.goes_home ? send_home(&table, move.card) : build_somewhere(&table, move.card, 0))) {
            break;
        }
        made++;
    }
    return made;
}
