#pragma once
#include "hash.h"

/* A linear congruential generator. Its state starts from a fixed seed, so whatever uses it can be repeated. */
static inline int random_below(uint64_t *state, int limit) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (int)((*state >> 32) * (uint64_t)limit >> 32);
}
