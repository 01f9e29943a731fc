#include "tree.h"

#include <stdlib.h>

#include "../core/budget.h"

/* Returns the array with room for `needed` items, or NULL. It grows by small steps, to waste little of the budget. */
static inline void *with_capacity(void *array, uint32_t *capacity, uint32_t needed, size_t item_size,
                                  uint64_t *bytes_left) {
    if (needed <= *capacity) {
        return array;
    }
    if (*capacity > UINT32_MAX / 2) {
        return NULL;
    }
    const uint32_t more = needed - *capacity + *capacity / 4 + 512;
    if (!reserve_bytes(bytes_left, (uint64_t)more * item_size)) {
        return NULL;
    }
    void *larger = realloc(array, ((size_t)*capacity + more) * item_size);
    if (larger) {
        *capacity += more;
    }
    return larger;
}

static inline bool tree_reserve(Tree *tree, uint32_t children, uint64_t *bytes_left) {
    const uint32_t nodes_needed = 1 + tree->node_count + children;
    Node *nodes = with_capacity(tree->nodes, &tree->node_capacity, nodes_needed, sizeof(Node), bytes_left);
    if (!nodes) {
        return false;
    }
    tree->nodes = nodes;

    const uint32_t positions_needed = 1 + tree->position_count + 1;
    uint8_t *positions = with_capacity(tree->positions, &tree->position_capacity, positions_needed,
                                       tree->bytes_per_position, bytes_left);
    if (!positions) {
        return false;
    }
    tree->positions = positions;
    return true;
}

static inline NodeId tree_add(Tree *tree, Node node) {
    const NodeId id = ++tree->node_count;
    assert(id < tree->node_capacity);
    assert(node.parent < id);
    tree->nodes[id] = node;
    return id;
}

static inline void tree_store_position(Tree *tree, NodeId id, const Position *position) {
    Node *node = tree_node(tree, id);
    assert(node->closed && node->stored_position == 0);
    node->stored_position = ++tree->position_count;
    assert(node->stored_position < tree->position_capacity);
    memcpy(tree->positions + node->stored_position * tree->bytes_per_position, position, tree->bytes_per_position);
}

static inline void tree_load_position(const Tree *tree, NodeId id, Position *position) {
    const Node *node = tree_node(tree, id);
    assert(node->stored_position != 0);
    memcpy(position, tree->positions + node->stored_position * tree->bytes_per_position, tree->bytes_per_position);
}

static void tree_free(Tree *tree) {
    free(tree->nodes);
    free(tree->positions);
}
