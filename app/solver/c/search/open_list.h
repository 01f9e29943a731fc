/* The open list: the nodes that wait to be expanded.
 *
 * There is a bucket queue for each heuristic and each stage of progress. A bucket is a stack of nodes with nearly
 * equal scores, linked through the nodes themselves. Every node waits in one queue of each heuristic. The first
 * heuristic to reach it closes it, and the other discards it when its turn comes. */
#pragma once
#include "tree.h"

enum { STAGES = 64, BUCKETS = 1024 };

/* A search that always took the best node could spend its whole budget beneath one early mistake, so it mixes these. */
typedef enum {
    PICK_BEST,     /* the best node of all */
    PICK_BY_STAGE, /* the best node of a stage, with the stages taking turns */
    PICK_RANDOM,   /* a node from a random bucket of a stage, again in turns */
} Pick;

/* While a queue holds anything, `lowest` and `highest` are its first and last buckets that do. */
typedef struct {
    NodeId buckets[BUCKETS];
    int lowest;
    int highest;
} BucketQueue;

/* All zero is an empty list. */
typedef struct {
    BucketQueue *queues[HEURISTICS][STAGES]; /* allocated on first use */
    uint64_t occupied_stages[HEURISTICS];    /* a bit for each queue that holds anything */
    int last_stage[HEURISTICS];              /* the stage that last had its turn */
    uint64_t random_state;
} OpenList;

/* `score` is relative to the root's. Returns false if memory does not allow it. */
static inline bool open_list_push(OpenList *open, Tree *tree, NodeId id, int stage, Score score, uint64_t *bytes_left);
/* Closes a node and returns it, or returns NO_NODE if every node is closed. */
static inline NodeId open_list_pop(OpenList *open, Tree *tree, int heuristic, Pick pick);
static void open_list_free(OpenList *open);
