#pragma once
#include <stdint.h>
#include <string.h>

#define ODD_MULTIPLIER 0x9e3779b97f4a7c15u

/* The eight bytes before `end`, with the last as the most significant on any processor. This compiles to one load. */
static inline uint64_t word_ending_at(const uint8_t *end) {
    uint64_t word;
    memcpy(&word, end - sizeof word, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Scrambles 64 bits, so that each bit of the input affects all of the output. No two inputs give the same output. */
static inline uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93u;
    value = (value ^ (value >> 32)) * 0xd6e8feb86659fd93u;
    return value ^ (value >> 32);
}
