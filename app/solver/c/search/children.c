#include "children.h"

static void start_scorer(Scorer *scorer, const StateSpace *space, const Strategy *strategy) {
    scorer->space = space;
    scorer->strategy = strategy;
    /* That is also right for an empty column, whose key and score are zero. */
    memset(scorer->columns, 0, sizeof scorer->columns);
}

static inline void start_parent_from(const StateSpace *space, const Position *position, const uint64_t *pile_keys,
                                     PileSet changed, Parent *parent) {
    parent->position = position;
    parent->scored_piles = 0;
    memcpy(parent->pile_keys, pile_keys, sizeof parent->pile_keys);
    for (PileSet rest = changed; rest; rest = without_first_pile(rest)) {
        parent->pile_keys[first_pile(rest)] = pile_key(space, position, first_pile(rest));
    }
    parent->pile_keys_sum = 0;
    for (int pile = 0; pile < MAX_PILES; pile++) {
        parent->pile_keys_sum += parent->pile_keys[pile];
    }
}

static inline void start_parent(const StateSpace *space, const Position *position, Parent *parent) {
    static const uint64_t NO_KEYS[MAX_PILES];
    start_parent_from(space, position, NO_KEYS, piles_before(talon_pile(&space->rules) + 1), parent);
}

static inline void set_child_key(const StateSpace *space, const Parent *parent, Child *child) {
    child->key = parent->pile_keys_sum + foundations_key(&child->position);
    for (PileSet rest = child->changed; rest; rest = without_first_pile(rest)) {
        const int pile = first_pile(rest);
        child->pile_keys[pile] = pile_key(space, &child->position, pile);
        child->key += child->pile_keys[pile] - parent->pile_keys[pile];
    }
}

static inline void make_child(const StateSpace *space, const Parent *parent, Move move, Child *child, Line *line) {
    child->position = *parent->position;
    child->changed = play_step(space, &child->position, move, line);
    set_child_key(space, parent, child);
}

static inline Score score_with_key(Scorer *scorer, const Position *position, int pile, uint64_t key) {
    const Rules *rules = &scorer->space->rules;
    if (pile == talon_pile(rules)) {
        return pile_score(rules, scorer->strategy, position, pile);
    }
    ScoredColumn *column = &scorer->columns[key % REMEMBERED_COLUMNS];
    if (column->key != key) {
        *column = (ScoredColumn){key, pile_score(rules, scorer->strategy, position, pile)};
    }
    return column->score;
}

static inline Score change_in_pile_scores(Scorer *scorer, Parent *parent, const Child *child) {
    Score change = {{0}};
    for (PileSet rest = child->changed; rest; rest = without_first_pile(rest)) {
        const int pile = first_pile(rest);
        if (!(parent->scored_piles & PILE(pile))) {
            parent->pile_scores[pile] = score_with_key(scorer, parent->position, pile, parent->pile_keys[pile]);
            parent->scored_piles |= PILE(pile);
        }
        const Score now = score_with_key(scorer, &child->position, pile, child->pile_keys[pile]);
        for (int heuristic = 0; heuristic < HEURISTICS; heuristic++) {
            change.by[heuristic] += now.by[heuristic] - parent->pile_scores[pile].by[heuristic];
        }
    }
    return change;
}
