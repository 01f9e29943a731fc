/* Making the children of a position, with their keys and scores worked out incrementally.
 *
 * Both are sums with a term for each pile, and a child recomputes only the terms of the piles that its step changed.
 * Many children have been met before and need no score, so scores are filled in lazily. */
#pragma once
#include "heuristic.h"
#include "state_space.h"

/* A search meets the same few columns over and over, so their scores are remembered under their keys. Where a pruning
 * rule gives different columns one key, they get one score, which is near enough. */
enum { REMEMBERED_COLUMNS = 2048 };

typedef struct {
    uint64_t key;
    Score score;
} ScoredColumn;

typedef struct {
    const StateSpace *space;
    const Strategy *strategy;
    ScoredColumn columns[REMEMBERED_COLUMNS];
} Scorer;

typedef struct {
    const Position *position;
    uint64_t pile_keys[MAX_PILES];
    uint64_t pile_keys_sum;
    Score pile_scores[MAX_PILES];
    PileSet scored_piles;
} Parent;

typedef struct {
    Position position;
    PileSet changed;
    uint64_t key;
    uint64_t pile_keys[MAX_PILES]; /* of the changed piles only */
} Child;

static void start_scorer(Scorer *scorer, const StateSpace *space, const Strategy *strategy);
static inline void start_parent(const StateSpace *space, const Position *position, Parent *parent);
/* The same for a position that differs only in the `changed` piles from one that had these pile keys. */
static inline void start_parent_from(const StateSpace *space, const Position *position, const uint64_t *pile_keys,
                                     PileSet changed, Parent *parent);

/* Plays a step, and appends its moves to `line` unless that is NULL. */
static inline void make_child(const StateSpace *space, const Parent *parent, Move move, Child *child, Line *line);
/* For a child that has been given its position and its changed piles in some other way. */
static inline void set_child_key(const StateSpace *space, const Parent *parent, Child *child);

/* By how much the sum of the child's pile scores exceeds that of its parent's. */
static inline Score change_in_pile_scores(Scorer *scorer, Parent *parent, const Child *child);
