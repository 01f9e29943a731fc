/* The search's memory: every position met, and queues of those not yet expanded. */
#pragma once
#include "keyset.h"

enum { STAGES = 64, BUCKETS = 1024 };

/* A position is its parent and a move. Only expanded positions are written out, in `states`. */
typedef struct {
    uint32_t parent, state; /* `state` is 0 until the node is taken */
    uint32_t next[VIEWS];
    Score piles; /* how much its piles' scores have changed since the root */
    uint16_t depth;
    Move move;
} Node;

typedef struct {
    uint32_t head[BUCKETS];
    int low, high;
} Queue;

typedef struct {
    uint64_t *bytes_left, random;
    KeySet met;
    Node *nodes;
    uint32_t node_slots, node_count;
    uint8_t *states;
    uint32_t state_slots, state_count;
    size_t state_size;
    Queue *queues[VIEWS][STAGES];
    uint64_t filled[VIEWS]; /* the stages whose queues may hold something */
    int turn[VIEWS];
} Frontier;

typedef enum { BEST, BY_STAGE, AT_RANDOM } Pick;

/* Makes room for one expansion. False when the budget of memory does not allow it. */
static bool frontier_reserve(Frontier *, uint32_t children);
static bool frontier_push(Frontier *, Node, int stage, const int *bucket);
/* A node that has not been taken before, or 0 when there is none. */
static uint32_t frontier_take(Frontier *, int view, Pick);
static void frontier_free(Frontier *);
