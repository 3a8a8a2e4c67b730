#include "base/natural.h"

#include "base/number.h"

static const char DIGITS[] = "0123456789";

// The end of the text comes first, then the end of a folder's name, then an extension: so
// `cave.txt` is before `cave-2.txt`.
static int32_t rank_of(char byte) {
    enum { END, SLASH, DOT, OTHERS };
    if (byte == '\0') return END;
    if (byte == '/') return SLASH;
    if (byte == '.') return DOT;
    return OTHERS + (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : (uint8_t)byte);
}

// Moves past the two numbers, which may be of any length.
static int compare_numbers(const char **a, const char **b) {
    const char *left = *a + strspn(*a, "0"), *right = *b + strspn(*b, "0");
    const size_t left_length = strspn(left, DIGITS), right_length = strspn(right, DIGITS);
    *a = left + left_length;
    *b = right + right_length;

    if (left_length != right_length) return left_length < right_length ? -1 : 1;
    return memcmp(left, right, left_length);
}

int natural_compare(const char *a, const char *b) {
    const char *left = a, *right = b;
    while (*left || *right) {
        const int order = strspn(left, DIGITS) > 0 && strspn(right, DIGITS) > 0
                              ? compare_numbers(&left, &right)
                              : compare_int(rank_of(*left++), rank_of(*right++));
        if (order != 0) return order;
    }
    return strcmp(a, b);
}
