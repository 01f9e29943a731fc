/* Most moves have nothing to do with why a position is lost, and trying them in every combination is what makes a proof
 * long. So each loss comes with its conflict: a set of cards such that the position is lost even if all the others are
 * ghosts, which take up no place when built and can still be built on when home. Moving a ghost costs nothing. So if a
 * move hinders no card of the conflict that follows it, the position before it is lost too, and its other moves need no
 * trying. This is known as conflict-directed backjumping. */
#include "search.h"

#include "../../core/random.h"

/* Marks in the transposition table, and the value that goes with each. */
enum {
    PROVEN_LOST = 1, /* its conflict */
    NOT_LOST,        /* the latest descent that found no real win from it, or 0 */
};

static Finding search_relaxed(RelaxedSearch *search, RelaxedPosition position, int depth, CardSet *conflict);

/* The order of the moves */

/* What a move's priority gains. Those that can do least harm come first: they lead to wins, and allow backjumps. */
enum {
    FOR_EACH_HIDDEN_CARD_BENEATH = 2,
    FOR_TURNING_A_CARD_UP = 10,
    FOR_GOING_HOME = 5,
    FOR_HAVING_BOTH_PLACES = 8,
    FOR_CARRYING_A_LOAD = -5,
    FOR_NEEDING_A_VARIANT = -5,
    FOR_LEAVING_THE_TALON = -10,
    FOR_TAKING_ITS_TWINS_PLACE = -15,
    FOR_JOINING_THIS_CONFLICT = -10,
    FOR_JOINING_THE_LATEST_CONFLICT = -30,
};

static inline int priority_of(const Layout *layout, RelaxedPosition position, Choice choice) {
    const int card = choice.move.card;
    int priority = FOR_EACH_HIDDEN_CARD_BENEATH * layout->hidden_beneath[card];
    priority += FOR_TURNING_A_CARD_UP * has_card(layout->on_hidden, card);
    priority += FOR_LEAVING_THE_TALON * has_card(layout->talon, card);
    priority += FOR_NEEDING_A_VARIANT * (choice.variant > 0);
    if (choice.move.goes_home) {
        return priority + FOR_GOING_HOME;
    }
    priority += FOR_CARRYING_A_LOAD * has_card(position.covered, card);
    if (!(layout->rules->builds_on[card] & position.covered)) {
        return priority + FOR_HAVING_BOTH_PLACES;
    }
    const bool twin_is_waiting = !layout->builds_in_suit && has_card(twins_of(position.unmoved), card);
    return priority + FOR_TAKING_ITS_TWINS_PLACE * twin_is_waiting;
}

/* The cards that a move could bring into a conflict. One that goes home keeps the lower ones from coming back. */
static inline CardSet cards_hindered_by(const Layout *layout, RelaxedMove move) {
    const bool buries_lower = move.goes_home && !layout->builds_in_suit;
    return CARD(move.card) | (buries_lower ? layout->rules->lower_in_suit[move.card] : 0);
}

static inline void set_priorities(RelaxedSearch *search, RelaxedPosition position, Choices *choices) {
    for (int index = 0; index < choices->choice_count; index++) {
        Choice *choice = &choices->choices[index];
        choice->hinders = cards_hindered_by(&search->layout, choice->move);
        choice->priority = priority_of(&search->layout, position, *choice);
        choice->priority += random_below(&search->random_state, search->descent.noise);
    }
}

/* Takes the most promising choice off the list. */
static inline Choice take_choice(const RelaxedSearch *search, Choices *choices, CardSet conflict) {
    int best = 0;
    int best_priority = INT32_MIN;
    for (int index = 0; index < choices->choice_count; index++) {
        const Choice *choice = &choices->choices[index];
        int priority = choice->priority;
        priority += choice->hinders & conflict ? FOR_JOINING_THIS_CONFLICT : 0;
        priority += choice->hinders & search->latest_conflict ? FOR_JOINING_THE_LATEST_CONFLICT : 0;
        if (priority > best_priority) {
            best = index;
            best_priority = priority;
        }
    }
    const Choice choice = choices->choices[best];
    choices->choices[best] = choices->choices[--choices->choice_count];
    return choice;
}

/* The depth-first search */

/* Playing a card that is in order changes which of the others can be reached, so that always matters. */
static inline bool is_beside_the_point(RelaxedPosition position, Choice choice, CardSet conflict) {
    return !has_card(position.in_order, choice.move.card) && !(choice.hinders & conflict);
}

static Finding try_each_choice(RelaxedSearch *search, RelaxedPosition position, int depth, CardSet *conflict) {
    assert(depth < DECK_SIZE);
    const Layout *layout = &search->layout;
    Choices *choices = &search->choices[depth];
    list_choices(layout, position, choices);
    set_priorities(search, position, choices);

    const int plan_length = search->plan.length;
    bool all_are_lost = choices->is_complete;
    *conflict = choices->conflict;
    while (choices->choice_count > 0) {
        const Choice choice = take_choice(search, choices, *conflict);
        search->plan.length = plan_length;
        const RelaxedPosition after = play_choice(layout, position, choices, choice, &search->plan);
        CardSet conflict_after = 0;
        const Finding finding = search_relaxed(search, after, depth + 1, &conflict_after);

        if (finding == RELAXED_LOSS) {
            search->latest_conflict = conflict_after;
            if (is_beside_the_point(position, choice, conflict_after)) {
                *conflict = conflict_after;
                return RELAXED_LOSS;
            }
            *conflict |= conflict_after;
        } else if (finding == NO_REAL_WIN || (finding == PLAN_FAILED && search->failed_move >= plan_length)) {
            all_are_lost = false;
        } else {
            return finding;
        }
    }
    return all_are_lost ? RELAXED_LOSS : NO_REAL_WIN;
}

/* Far fewer positions differ once every talon card is in reach, and most losses do not depend on the order. */
static Finding search_in_any_order(RelaxedSearch *search, RelaxedPosition position, int depth, CardSet *conflict) {
    Line *line = search->descent.line;
    const int plan_length = search->plan.length;
    search->descent.line = NULL;
    position = with_talon_freed(&search->layout, position, DECK_SIZE);
    position = play_costless_moves(&search->layout, position, &search->plan);
    const Finding finding = search_relaxed(search, position, depth, conflict);
    search->descent.line = line;
    search->plan.length = plan_length;
    return finding;
}

static inline Finding search_new_position(RelaxedSearch *search, RelaxedPosition position, int depth,
                                          CardSet *conflict) {
    if (is_relaxed_deadlock(&search->layout, position, conflict)) {
        return RELAXED_LOSS;
    }
    if (position.in_order) {
        const Finding finding = search_in_any_order(search, position, depth, conflict);
        if (finding == RELAXED_LOSS || finding == GAVE_UP) {
            return finding;
        }
    }
    return try_each_choice(search, position, depth, conflict);
}

static Finding try_plan(RelaxedSearch *search) {
    Line *line = search->descent.line;
    if (!line) {
        return RELAXED_WIN;
    }
    const int line_length = line->length;
    search->failed_move = realise_plan(search->layout.rules, search->descent.start, &search->plan, line);
    if (search->failed_move == search->plan.length) {
        return RELAXED_WIN;
    }
    line->length = line_length;
    return PLAN_FAILED;
}

static inline uint64_t relaxed_key(const Layout *layout, RelaxedPosition position) {
    const uint64_t waste = (uint64_t)(position.waste_size + 1) << DECK_SIZE;
    return mix(mix(position.unmoved | waste) ^ position.home) + mix(layout->ghosts + mix(position.in_order));
}

/* Every choice leaves one card fewer unmoved, so the search meets no cycles. `conflict` is written with a loss. */
static Finding search_relaxed(RelaxedSearch *search, RelaxedPosition position, int depth, CardSet *conflict) {
    assert(!(position.unmoved & position.home));
    if (position.home == ALL_CARDS) {
        return try_plan(search);
    }
    Budget *budget = search->budget;
    const uint64_t key = relaxed_key(&search->layout, position);
    uint64_t value;
    const int mark = table_get_value(&search->table, key, &value);
    if (mark == PROVEN_LOST) {
        *conflict = value;
        return RELAXED_LOSS;
    }
    if (mark == NOT_LOST && !search->descent.line) {
        return RELAXED_WIN;
    }
    if (mark == NOT_LOST && value == search->descents) {
        return NO_REAL_WIN;
    }
    if (budget->positions >= search->descent_end || budget_is_spent(budget)) {
        return GAVE_UP;
    }

    budget->positions++;
    const Finding finding = search_new_position(search, position, depth, conflict);
    if (finding == GAVE_UP) {
        return GAVE_UP;
    }
    if (!table_reserve(&search->table, 1, &budget->bytes_left)) {
        budget->spent = true;
        return GAVE_UP;
    }
    if (finding == RELAXED_LOSS) {
        table_set_value(&search->table, key, PROVEN_LOST, *conflict);
    } else {
        table_set_value(&search->table, key, NOT_LOST, finding == NO_REAL_WIN ? search->descents : 0);
    }
    return finding;
}

static Finding descend(RelaxedSearch *search, Descent descent) {
    assert(!descent.line || (!descent.ghosts && !descent.freed_in_talon));
    Layout *layout = &search->layout;
    layout->ghosts = descent.ghosts;
    search->descent = descent;
    search->descents++;
    search->descent_end = search->budget->positions + descent.positions;
    search->plan.length = 0;

    RelaxedPosition position = relax(layout, descent.start);
    position = with_talon_freed(layout, position, descent.freed_in_talon);
    position = play_costless_moves(layout, position, &search->plan);
    CardSet conflict;
    return search_relaxed(search, position, 0, &conflict);
}
