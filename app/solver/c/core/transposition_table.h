/* The transposition table: the keys of the positions met so far, in a hash table with linear probing.
 *
 * A slot holds the upper 62 bits of a key, and a mark from 1 to 3 in the lowest two. A free slot is 0. Positions are
 * not stored, so two with the same 62 bits are taken for one. docs/solver.md gives the odds. */
#pragma once
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "budget.h"

/* The relaxation has marks of its own in place of SEEN. */
enum { NOT_SEEN = 0, SEEN = 1, MARK_MASK = 3 };
enum { FIRST_TABLE_CAPACITY = 4096, LARGE_TABLE_CAPACITY = 1 << 20 };

/* All zero is an empty table, which needs table_reserve before any other use. */
typedef struct {
    bool has_values; /* set this at the start, to keep a value with each key */
    uint64_t *slots; /* any values follow them, in the same order */
    size_t capacity; /* a power of two */
    size_t count;
} TranspositionTable;

static inline size_t table_first_index(const TranspositionTable *table, uint64_t key) {
    return (key >> 8) & (table->capacity - 1);
}

/* The key's slot, or the free one where it would go. */
static inline uint64_t *table_slot(const TranspositionTable *table, uint64_t key) {
    assert(table->count < table->capacity);
    size_t index = table_first_index(table, key);
    while (table->slots[index] != 0 && (table->slots[index] ^ key) > MARK_MASK) {
        index = (index + 1) & (table->capacity - 1);
    }
    return &table->slots[index];
}

/* Starts fetching a key's slot from memory, ahead of its use. */
static inline void table_prefetch(const TranspositionTable *table, uint64_t key) {
    __builtin_prefetch(&table->slots[table_first_index(table, key)]);
}

static inline int table_get(const TranspositionTable *table, uint64_t key) {
    return (int)(*table_slot(table, key) & MARK_MASK);
}

static inline void table_set(TranspositionTable *table, uint64_t key, int mark) {
    assert(NOT_SEEN < mark && mark <= MARK_MASK);
    uint64_t *slot = table_slot(table, key);
    if (*slot == 0) {
        table->count++;
    }
    *slot = (key & ~(uint64_t)MARK_MASK) | (uint64_t)mark;
}

static inline int table_get_value(const TranspositionTable *table, uint64_t key, uint64_t *value) {
    assert(table->has_values);
    const uint64_t *slot = table_slot(table, key);
    *value = *slot == 0 ? 0 : slot[table->capacity];
    return (int)(*slot & MARK_MASK);
}

static inline void table_set_value(TranspositionTable *table, uint64_t key, int mark, uint64_t value) {
    assert(table->has_values);
    table_set(table, key, mark);
    table_slot(table, key)[table->capacity] = value;
}

static inline size_t table_bytes(const TranspositionTable *table) {
    return table->capacity * sizeof *table->slots * (table->has_values ? 2 : 1);
}

/* A small table grows fast, to be copied less often. A large one grows slowly, to stay within the budget. */
static inline size_t table_next_capacity(const TranspositionTable *table) {
    if (table->capacity == 0) {
        return FIRST_TABLE_CAPACITY;
    }
    return table->capacity * (table->capacity < LARGE_TABLE_CAPACITY ? 4 : 2);
}

static bool table_grow(TranspositionTable *table, uint64_t *bytes_left) {
    TranspositionTable larger = *table;
    larger.capacity = table_next_capacity(table);
    if (!reserve_bytes(bytes_left, table_bytes(&larger))) {
        return false;
    }
    larger.slots = malloc(table_bytes(&larger));
    if (!larger.slots) {
        return false;
    }
    memset(larger.slots, 0, larger.capacity * sizeof *larger.slots);
    for (size_t index = 0; index < table->capacity; index++) {
        const uint64_t entry = table->slots[index];
        if (entry == 0) {
            continue;
        }
        uint64_t *slot = table_slot(&larger, entry);
        *slot = entry;
        if (table->has_values) {
            slot[larger.capacity] = table->slots[table->capacity + index];
        }
    }
    *bytes_left += table_bytes(table);
    free(table->slots);
    *table = larger;
    return true;
}

/* Makes room for more keys, keeping the table under two thirds full. Returns false if memory does not allow it. */
static inline bool table_reserve(TranspositionTable *table, size_t more, uint64_t *bytes_left) {
    if ((table->count + more) * 3 < table->capacity * 2) {
        return true;
    }
    return table_grow(table, bytes_left);
}

static inline void table_clear(TranspositionTable *table) {
    memset(table->slots, 0, table->capacity * sizeof *table->slots);
    table->count = 0;
}

static inline void table_free(TranspositionTable *table) {
    free(table->slots);
}
