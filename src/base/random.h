// Hashing and seeded random numbers (SplitMix64), the same on every machine.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A bijection on 64-bit numbers.
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_mix(hash * 0x9e3779b97f4a7c15U + value + 1);
}

// `hash` is 0 or another hash. Mix a small number first: 1 with "2" gives the same as 0 with "3".
static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001b3U;
    return hash_add(hash, length);
}

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return hash_mix(random->state);
}

// From `low` to `high`, both included.
static inline int32_t random_int(Random *random, int32_t low, int32_t high) {
    const uint64_t choices = high > low ? (uint64_t)(high - low) + 1 : 1;
    return low + (int32_t)(((random_next(random) >> 32) * choices) >> 32);
}

static inline double random_real(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_next(random) >> 11) * 0x1p-53);
}

static inline bool random_percent(Random *random, int32_t percent) {
    return random_int(random, 0, 99) < percent;
}
