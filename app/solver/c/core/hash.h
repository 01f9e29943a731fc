#pragma once
#include <stdint.h>

/* Scrambles 64 bits, so that each bit of the input affects all of the output. No two inputs give the same output. */
static inline uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93u;
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93u;
    return value ^ (value >> 32);
}
