/* The search tree: a node for each position met.
 *
 * Most nodes are never expanded, so a node holds only its parent and the move from there. A position is stored when
 * its node is expanded, and a child's is rebuilt from it by playing one step. */
#pragma once
#include "heuristic.h"

typedef uint32_t NodeId;
enum { NO_NODE = 0, ROOT_NODE = 1 };

typedef struct {
    NodeId parent;
    uint32_t stored_position; /* its number among the tree's positions, from 1; 0 until the node is expanded */
    NodeId next[HEURISTICS];  /* the next node in its bucket of the open list, for each heuristic */
    Score pile_scores;        /* the sum of its piles' scores, less the same sum at the root */
    Move move;
    uint16_t depth;           /* stops rising at UINT16_MAX */
    bool closed;              /* it has been taken from the open list */
} Node;

_Static_assert(sizeof(Node) == 32, "the size of a node decides how far a budget of memory goes");

/* Both arrays leave their first item unused, so that 0 can mean none. */
typedef struct {
    Node *nodes;
    uint32_t node_count;
    uint32_t node_capacity;

    uint8_t *positions;
    uint32_t position_count;
    uint32_t position_capacity;
    size_t bytes_per_position; /* a game with one deck needs only the first part of a Position */
} Tree;

static inline Tree empty_tree(const Rules *rules) {
    return (Tree){.bytes_per_position = position_bytes(rules->foundations * RANKS)};
}

static inline Node *tree_node(const Tree *tree, NodeId id) {
    assert(ROOT_NODE <= id && id <= tree->node_count);
    return &tree->nodes[id];
}

/* Makes room for one expansion, which may move the nodes. Returns false if memory does not allow it. */
static inline bool tree_reserve(Tree *tree, uint32_t children, uint64_t *bytes_left);
static inline NodeId tree_add(Tree *tree, Node node);
static inline void tree_store_position(Tree *tree, NodeId id, const Position *position);
static inline void tree_load_position(const Tree *tree, NodeId id, Position *position);
static void tree_free(Tree *tree);
