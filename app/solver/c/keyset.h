/* A growing set of keys, each with a mark from 1 to 3 in its two lowest bits. */
#pragma once
#include "internal.h"

enum { MARKS = 3 };

typedef struct {
    uint64_t *slot;
    size_t slots, count;
} KeySet;

static inline bool spend(uint64_t *bytes_left, uint64_t bytes) {
    if (bytes > *bytes_left) return false;
    *bytes_left -= bytes;
    return true;
}

static inline size_t first_slot(const KeySet *set, uint64_t key) { return (key >> 8) & (set->slots - 1); }

/* The key's slot, or the free one where it would go. */
static inline uint64_t *slot_for(const KeySet *set, uint64_t key) {
    size_t index = first_slot(set, key);
    while (set->slot[index] && (set->slot[index] ^ key) > MARKS) index = (index + 1) & (set->slots - 1);
    return &set->slot[index];
}

static inline void set_mark(KeySet *set, uint64_t key, int mark) {
    uint64_t *slot = slot_for(set, key);
    set->count += !*slot;
    *slot = (key & ~(uint64_t)MARKS) | (uint64_t)mark;
}

/* 0 for a key that is not in the set. */
static inline int mark_of(const KeySet *set, uint64_t key) { return (int)(*slot_for(set, key) & MARKS); }

static inline bool make_room(KeySet *set, size_t more, uint64_t *bytes_left) {
    if ((set->count + more) * 3 < set->slots * 2) return true;
    KeySet larger = {.slots = !set->slots ? 4096 : set->slots * (set->slots < 1 << 20 ? 4 : 2), .count = set->count};
    if (!spend(bytes_left, larger.slots * sizeof *larger.slot)) return false;
    if (!(larger.slot = calloc(larger.slots, sizeof *larger.slot))) return false;
    for (size_t i = 0; i < set->slots; i++)
        if (set->slot[i]) *slot_for(&larger, set->slot[i]) = set->slot[i];
    *bytes_left += set->slots * sizeof *set->slot;
    free(set->slot);
    *set = larger;
    return true;
}
