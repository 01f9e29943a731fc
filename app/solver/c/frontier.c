#include "frontier.h"

/* The array with room for `needed` items, or NULL. Small steps waste little of the budget. */
static void *grown(Frontier *frontier, void *array, uint32_t *slots, uint32_t needed, size_t item) {
    if (needed <= *slots) return array;
    const uint32_t more = needed - *slots + *slots / 4 + 512;
    if (*slots > UINT32_MAX / 2 || !spend(frontier->bytes_left, (uint64_t)more * item)) return NULL;
    array = realloc(array, ((size_t)*slots + more) * item);
    if (array) *slots += more;
    return array;
}

bool frontier_reserve(Frontier *frontier, uint32_t children) {
    if (!make_room(&frontier->met, children, frontier->bytes_left)) return false;
    Node *nodes = grown(frontier, frontier->nodes, &frontier->node_slots, frontier->node_count + children + 1, sizeof *nodes);
    if (!nodes) return false;
    frontier->nodes = nodes;
    uint8_t *states = grown(frontier, frontier->states, &frontier->state_slots, frontier->state_count + 2, frontier->state_size);
    if (states) frontier->states = states;
    return states != NULL;
}

bool frontier_push(Frontier *frontier, Node node, int stage, const int *bucket) {
    const uint32_t index = ++frontier->node_count;
    if (stage >= STAGES) stage = STAGES - 1;
    for (int view = 0; view < VIEWS; view++) {
        Queue *queue = frontier->queues[view][stage];
        const int place = bucket[view] < 0 ? 0 : bucket[view] < BUCKETS ? bucket[view] : BUCKETS - 1;
        if (!queue) {
            if (!spend(frontier->bytes_left, sizeof *queue) || !(queue = calloc(1, sizeof *queue))) return false;
            frontier->queues[view][stage] = queue;
        }
        if (!(frontier->filled[view] & BIT(stage))) queue->low = queue->high = place;
        frontier->filled[view] |= BIT(stage);
        if (place < queue->low) queue->low = place;
        if (place > queue->high) queue->high = place;
        node.next[view] = queue->head[place];
        queue->head[place] = index;
    }
    frontier->nodes[index] = node;
    return true;
}

static int below(Frontier *frontier, int limit) {
    frontier->random = frontier->random * 6364136223846793005u + 1442695040888963407u;
    return (int)((frontier->random >> 33) % (uint64_t)limit);
}

static int pick_stage(Frontier *frontier, int view, Pick pick) {
    const uint64_t filled = frontier->filled[view];
    if (pick != BEST) {
        /* From the earliest stage to the latest, so that what one finds is tried in the next at once. */
        const uint64_t later = filled & (BIT(frontier->turn[view]) - 1);
        return frontier->turn[view] = 63 - __builtin_clzll(later ? later : filled);
    }
    int best = __builtin_ctzll(filled);
    for (uint64_t rest = filled & (filled - 1); rest; rest &= rest - 1)
        if (frontier->queues[view][__builtin_ctzll(rest)]->low < frontier->queues[view][best]->low)
            best = __builtin_ctzll(rest);
    return best;
}

uint32_t frontier_take(Frontier *frontier, int view, Pick pick) {
    while (frontier->filled[view]) {
        const int stage = pick_stage(frontier, view, pick);
        Queue *queue = frontier->queues[view][stage];
        do {
            int place = pick == AT_RANDOM ? queue->low + below(frontier, queue->high - queue->low + 1) : queue->low;
            while (!queue->head[place]) place--;
            const uint32_t index = queue->head[place];
            queue->head[place] = frontier->nodes[index].next[view];
            while (queue->low <= queue->high && !queue->head[queue->low]) queue->low++;
            while (queue->low <= queue->high && !queue->head[queue->high]) queue->high--;
            if (queue->low > queue->high) frontier->filled[view] &= ~BIT(stage);
            /* Each node waits in every view's queue, and the first to reach it has it. */
            if (!frontier->nodes[index].state) return index;
        } while (frontier->filled[view] & BIT(stage));
    }
    return 0;
}

void frontier_free(Frontier *frontier) {
    for (int view = 0; view < VIEWS; view++)
        for (int stage = 0; stage < STAGES; stage++) free(frontier->queues[view][stage]);
    free(frontier->met.slot);
    free(frontier->nodes);
    free(frontier->states);
}
