/* Playing with every card known, but only a little way ahead. Each turn is a small best-first search, after which the
 * player goes to the best position that it met, and never back. So unlike the solver it can walk into a dead end. */
#include "../core/play.h"
#include "../core/random.h"
#include "../core/transposition_table.h"
#include "../search/children.h"
#include "fair.h"

enum {
    MAX_FRUITLESS_TURNS = 6, /* it gives up after so many in a row that reach nothing better than it has had */
    SCORE_MISJUDGEMENT = 30, /* a random number below this is added to each priority */
    HERE = 0,                /* the node of the present position */
};

typedef struct {
    Position position;
    uint64_t key;
    int parent;
    Move move;
    int depth;
    int pile_scores; /* less the same sum where the player began */
    int score;       /* lower is better */
    int priority;    /* the score, with the depth and a misjudgement added */
    bool is_expanded;
} SightNode;

typedef struct {
    StateSpace space;
    Scorer scorer;
    Budget *budget;
    uint64_t *random_state;
    TranspositionTable played;   /* the positions that the game has been through */
    TranspositionTable in_sight; /* those of this turn */
    int count;
    SightNode nodes[POSITIONS_IN_SIGHT];
} Lookahead;

static inline void add_to_sight(Lookahead *lookahead, int id, Parent *parent, Move move) {
    Child child;
    make_child(&lookahead->space, parent, move, &child, NULL);
    if (table_get(&lookahead->in_sight, child.key) == SEEN || table_get(&lookahead->played, child.key) == SEEN) {
        return;
    }
    table_set(&lookahead->in_sight, child.key, SEEN);

    const Rules *rules = &lookahead->space.rules;
    const Strategy *strategy = lookahead->scorer.strategy;
    const SightNode *from = &lookahead->nodes[id];
    SightNode *node = &lookahead->nodes[lookahead->count++];
    *node = (SightNode){.position = child.position, .key = child.key, .parent = id, .move = move};
    node->depth = from->depth + 1;
    node->pile_scores = from->pile_scores + change_in_pile_scores(&lookahead->scorer, parent, &child).by[0];
    node->score = node->pile_scores + global_score(rules, strategy, &child.position, 0).by[0];
    node->priority = node->score + strategy->weights[0][FEATURE_DEPTH] * node->depth;
    node->priority += random_below(lookahead->random_state, SCORE_MISJUDGEMENT);
}

/* The node to expand next, or -1 if there is none. There are so few that a heap would not pay. */
static inline int most_promising_node(const Lookahead *lookahead) {
    int best = -1;
    int lowest = INT32_MAX;
    for (int id = 0; id < lookahead->count; id++) {
        if (!lookahead->nodes[id].is_expanded && lookahead->nodes[id].priority < lowest) {
            best = id;
            lowest = lookahead->nodes[id].priority;
        }
    }
    return best;
}

static void look_around(Lookahead *lookahead) {
    table_clear(&lookahead->in_sight);
    lookahead->count = 1;
    while (lookahead->count < POSITIONS_IN_SIGHT) {
        const int id = most_promising_node(lookahead);
        if (id < 0) {
            return;
        }
        SightNode *node = &lookahead->nodes[id];
        node->is_expanded = true;
        Move moves[MAX_MOVES];
        const int move_count = list_moves(&lookahead->space, &node->position, moves);
        lookahead->budget->positions += (uint64_t)move_count;
        Parent parent;
        start_parent(&lookahead->space, &node->position, &parent);
        for (int index = 0; index < move_count && lookahead->count < POSITIONS_IN_SIGHT; index++) {
            add_to_sight(lookahead, id, &parent, moves[index]);
        }
    }
}

/* A win, or else the node that looks best, or else HERE if no move leads anywhere new. */
static int best_in_sight(const Lookahead *lookahead) {
    int best = HERE;
    for (int id = HERE + 1; id < lookahead->count; id++) {
        if (is_won(&lookahead->space.rules, &lookahead->nodes[id].position)) {
            return id;
        }
        if (best == HERE || lookahead->nodes[id].priority < lookahead->nodes[best].priority) {
            best = id;
        }
    }
    return best;
}

static void walk_to(Lookahead *lookahead, int id, Position *position, Line *line) {
    const SightNode *node = &lookahead->nodes[id];
    if (node->parent != HERE) {
        walk_to(lookahead, node->parent, position, line);
    }
    play_step(&lookahead->space, position, node->move, line);
    table_set(&lookahead->played, node->key, SEEN);
}

static void take_turns(Lookahead *lookahead, Position *position, Line *line) {
    Budget *budget = lookahead->budget;
    play_any_safe_moves(&lookahead->space, position, line);
    table_set(&lookahead->played, position_key(&lookahead->space, position), SEEN);
    int pile_scores = 0;
    int best_score = INT32_MAX;
    int fruitless_turns = 0;

    while (fruitless_turns < MAX_FRUITLESS_TURNS && line->length < MAX_LINE / 2 && !budget_is_spent_now(budget)) {
        lookahead->nodes[HERE] = (SightNode){.position = *position, .pile_scores = pile_scores};
        look_around(lookahead);
        const int choice = best_in_sight(lookahead);
        const SightNode *chosen = &lookahead->nodes[choice];
        if (choice == HERE || !table_reserve(&lookahead->played, (size_t)chosen->depth, &budget->bytes_left)) {
            return;
        }
        walk_to(lookahead, choice, position, line);
        pile_scores = chosen->pile_scores;
        if (chosen->score < best_score) {
            best_score = chosen->score;
            fruitless_turns = 0;
        } else {
            fruitless_turns++;
        }
    }
}

static void play_by_sight(const FairPlayer *player, uint64_t *random_state, Position *position, Line *line) {
    Budget *budget = player->budget;
    Lookahead *lookahead = reserve_bytes(&budget->bytes_left, sizeof(Lookahead)) ? malloc(sizeof(Lookahead)) : NULL;
    if (!lookahead) {
        return;
    }
    lookahead->space = (StateSpace){.rules = *player->rules, .pruning = *player->pruning, .suits = SUITS_EXACT};
    lookahead->budget = budget;
    lookahead->random_state = random_state;
    lookahead->played = (TranspositionTable){0};
    lookahead->in_sight = (TranspositionTable){0};
    start_scorer(&lookahead->scorer, &lookahead->space, &player->strategy->solving);
    if (table_reserve(&lookahead->played, 1, &budget->bytes_left) &&
        table_reserve(&lookahead->in_sight, POSITIONS_IN_SIGHT, &budget->bytes_left)) {
        take_turns(lookahead, position, line);
    }
    table_free(&lookahead->played);
    table_free(&lookahead->in_sight);
    free(lookahead);
}
