// The lists are short, so each is searched from end to end.
#include "base/names.h"

#include <ctype.h>
#include <math.h>

#include "base/buffer.h"
#include "base/number.h"

// Insertions and deletions that turn one word into the other, over their first 63 bytes.
// `row[j]` is the distance from the bytes of `a` so far to the first j of `b`.
static int32_t edit_distance(Slice a, Slice b) {
    enum { LONGEST = 63 };
    const int32_t width = b.length < LONGEST ? (int32_t)b.length : LONGEST;
    int32_t row[LONGEST + 1] = {0};
    for (int32_t j = 0; j <= width; j++)
        row[j] = j;

    for (size_t i = 0; i < a.length && i < LONGEST; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t j = 1; j <= width; j++) {
            const bool same = tolower((uint8_t)a.bytes[i]) == tolower((uint8_t)b.bytes[j - 1]);
            const int32_t best = same ? diagonal : min_int(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[width];
}

const char *names_nearest(Slice word, const char *const *names, int32_t count) {
    const char *nearest = NULL;
    double least = INFINITY;

    for (int32_t i = 0; i < count; i++) {
        // Edits count as a share of the lengths, or a short name would be near to everything.
        const Slice name = slice_of(names[i]);
        const double distance = edit_distance(word, name) / (double)(word.length + name.length + 1);
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

const char *names_list(Arena *arena, const char *const *names, int32_t count) {
    Buffer list = {.arena = arena};
    for (int32_t i = 0; i < count; i++) {
        if (i > 0) buffer_puts(&list, i + 1 < count ? ", " : " or ");
        buffer_puts(&list, names[i]);
    }
    return buffer_text(&list);
}

int32_t names_find(Slice word, const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (slice_is(word, names[i])) return i;
    return -1;
}
