#include "open_list.h"

#include <stdlib.h>

#include "../core/budget.h"
#include "../core/random.h"

/* Scores mostly fall as a game goes on, so most of the buckets lie below the root's. */
enum { SCORES_PER_BUCKET = 8, ROOT_BUCKET = BUCKETS * 2 / 3 };

#define STAGE(stage) ((uint64_t)1 << (stage))
_Static_assert(STAGES == 64, "a set of stages is one word");

static inline int lowest_stage(uint64_t stages) {
    return __builtin_ctzll(stages);
}

static inline int highest_stage(uint64_t stages) {
    return STAGES - 1 - __builtin_clzll(stages);
}

static inline int bucket_for(int score) {
    const int bucket = ROOT_BUCKET + score / SCORES_PER_BUCKET;
    if (bucket < 0) {
        return 0;
    }
    return bucket < BUCKETS ? bucket : BUCKETS - 1;
}

/* The queue's invariant, for assertions. */
static inline bool has_tight_bounds(const BucketQueue *queue) {
    if (queue->lowest < 0 || queue->lowest > queue->highest || queue->highest >= BUCKETS) {
        return false;
    }
    return queue->buckets[queue->lowest] != NO_NODE && queue->buckets[queue->highest] != NO_NODE;
}

/* Whether no node is left waiting, for assertions. A loss is proven only then. */
static inline bool all_nodes_are_closed(const Tree *tree) {
    for (NodeId id = ROOT_NODE; id <= tree->node_count; id++) {
        if (!tree_node(tree, id)->closed) {
            return false;
        }
    }
    return true;
}

static BucketQueue *new_queue(uint64_t *bytes_left) {
    if (!reserve_bytes(bytes_left, sizeof(BucketQueue))) {
        return NULL;
    }
    return calloc(1, sizeof(BucketQueue));
}

static inline bool open_list_push(OpenList *open, Tree *tree, NodeId id, int stage, Score score, uint64_t *bytes_left) {
    assert(stage >= 0);
    if (stage >= STAGES) {
        stage = STAGES - 1;
    }
    Node *node = tree_node(tree, id);
    for (int heuristic = 0; heuristic < HEURISTICS; heuristic++) {
        BucketQueue *queue = open->queues[heuristic][stage];
        if (!queue) {
            queue = new_queue(bytes_left);
            if (!queue) {
                return false;
            }
            open->queues[heuristic][stage] = queue;
        }

        const int bucket = bucket_for(score.by[heuristic]);
        if (!(open->occupied_stages[heuristic] & STAGE(stage))) {
            open->occupied_stages[heuristic] |= STAGE(stage);
            queue->lowest = bucket;
            queue->highest = bucket;
        } else if (bucket < queue->lowest) {
            queue->lowest = bucket;
        } else if (bucket > queue->highest) {
            queue->highest = bucket;
        }
        node->next[heuristic] = queue->buckets[bucket];
        queue->buckets[bucket] = id;
        assert(has_tight_bounds(queue));
    }
    return true;
}

static inline int stage_with_best_node(const OpenList *open, int heuristic) {
    BucketQueue *const *queues = open->queues[heuristic];
    const uint64_t occupied = open->occupied_stages[heuristic];
    int best = lowest_stage(occupied);
    for (uint64_t rest = occupied & (occupied - 1); rest; rest &= rest - 1) {
        const int stage = lowest_stage(rest);
        if (queues[stage]->lowest < queues[best]->lowest) {
            best = stage;
        }
    }
    return best;
}

/* Turns run from the start of the game to its end, so that what one stage finds is tried at once in the next. */
static inline int next_stage_in_turn(OpenList *open, int heuristic) {
    const uint64_t occupied = open->occupied_stages[heuristic];
    const uint64_t further_on = occupied & (STAGE(open->last_stage[heuristic]) - 1);
    open->last_stage[heuristic] = highest_stage(further_on ? further_on : occupied);
    return open->last_stage[heuristic];
}

static inline int random_bucket(OpenList *open, const BucketQueue *queue) {
    int bucket = queue->lowest + random_below(&open->random_state, queue->highest - queue->lowest + 1);
    while (queue->buckets[bucket] == NO_NODE) {
        bucket--;
    }
    return bucket;
}

static inline bool queue_is_empty(const BucketQueue *queue) {
    return queue->lowest > queue->highest;
}

static inline NodeId pop_from_bucket(BucketQueue *queue, const Tree *tree, int heuristic, int bucket) {
    assert(has_tight_bounds(queue));
    assert(queue->lowest <= bucket && bucket <= queue->highest);
    const NodeId id = queue->buckets[bucket];
    queue->buckets[bucket] = tree_node(tree, id)->next[heuristic];
    while (!queue_is_empty(queue) && queue->buckets[queue->lowest] == NO_NODE) {
        queue->lowest++;
    }
    while (!queue_is_empty(queue) && queue->buckets[queue->highest] == NO_NODE) {
        queue->highest--;
    }
    return id;
}

static inline NodeId open_list_pop(OpenList *open, Tree *tree, int heuristic, Pick pick) {
    while (open->occupied_stages[heuristic]) {
        int stage;
        if (pick == PICK_BEST) {
            stage = stage_with_best_node(open, heuristic);
        } else {
            stage = next_stage_in_turn(open, heuristic);
        }
        BucketQueue *queue = open->queues[heuristic][stage];
        while (!queue_is_empty(queue)) {
            const int bucket = pick == PICK_RANDOM ? random_bucket(open, queue) : queue->lowest;
            const NodeId id = pop_from_bucket(queue, tree, heuristic, bucket);
            if (queue_is_empty(queue)) {
                open->occupied_stages[heuristic] &= ~STAGE(stage);
            }
            Node *node = tree_node(tree, id);
            if (!node->closed) {
                node->closed = true;
                return id;
            }
        }
    }
    assert(all_nodes_are_closed(tree));
    return NO_NODE;
}

static void open_list_free(OpenList *open) {
    for (int heuristic = 0; heuristic < HEURISTICS; heuristic++) {
        for (int stage = 0; stage < STAGES; stage++) {
            free(open->queues[heuristic][stage]);
        }
    }
}
