// Small numeric helpers.
#pragma once

#include <stdint.h>
#include <string.h>

static inline int32_t min_int(int32_t a, int32_t b) {
    return a < b ? a : b;
}
static inline int32_t max_int(int32_t a, int32_t b) {
    return a > b ? a : b;
}
static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high) {
    return max_int(low, min_int(value, high));
}

// Unlike fmin and fmax these compile to one instruction. No argument may be NaN.
static inline double min_real(double a, double b) {
    return a < b ? a : b;
}
static inline double max_real(double a, double b) {
    return a > b ? a : b;
}
static inline double clamp_real(double value, double low, double high) {
    return max_real(low, min_real(value, high));
}

// -1, 0 or 1, for qsort.
static inline int compare_int(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}
// For qsort() of doubles.
static inline int compare_reals(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

// Numbers the doubles in order, so that neighbours differ by one.
static inline int64_t real_rank(double value) {
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits < 0 ? INT64_MIN - bits : bits;
}

static inline double real_of_rank(int64_t rank) {
    const int64_t bits = rank < 0 ? INT64_MIN - rank : rank;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline double next_up(double value) {
    return real_of_rank(real_rank(value) + 1);
}
static inline double next_down(double value) {
    return real_of_rank(real_rank(value) - 1);
}
