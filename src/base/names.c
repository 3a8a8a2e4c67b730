// The lists are short, so each is searched from end to end.
#include "base/names.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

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

// Whether `part` is one or more whole words of `name`, as `speed` is of `run_speed`, or its start.
static bool is_part(Slice part, Slice name) {
    enum { SHORTEST = 3 };
    if (part.length < SHORTEST) return false;

    for (size_t at = 0; at + part.length <= name.length; at++) {
        const size_t end = at + part.length;
        const bool opens = at == 0 || !isalnum((uint8_t)name.bytes[at - 1]);
        const bool closes = at == 0 || end == name.length || !isalnum((uint8_t)name.bytes[end]);
        if (opens && closes && strncasecmp(name.bytes + at, part.bytes, part.length) == 0)
            return true;
    }
    return false;
}

// A slip changes little: under a quarter of the letters of the two words are not shared. In a short
// word, one letter may be wrong or two swapped, but not the first: `lint` is no slip for `init`.
static bool resembles(Slice word, Slice name, int32_t edits) {
    const size_t letters = word.length + name.length;
    const bool one_slip = edits <= 2 && word.length == name.length && word.length >= 3 &&
                          tolower((uint8_t)word.bytes[0]) == tolower((uint8_t)name.bytes[0]);
    return 4 * (size_t)edits < letters || one_slip || is_part(word, name);
}

const char *names_nearest(Slice word, const char *const *names, int32_t count) {
    const char *nearest = NULL;
    double least = INFINITY;

    for (int32_t i = 0; i < count; i++) {
        // Edits count as a share of the lengths, or a short name would be near to everything.
        const Slice name = slice_of(names[i]);
        const int32_t edits = edit_distance(word, name);
        const double distance = edits / (double)(word.length + name.length + 1);
        if (distance < least && resembles(word, name, edits)) {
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

const char *names_advice(Arena *arena, Slice word, const Strings *names, const char *lister) {
    enum { MOST_LISTED = 16 };
    Buffer advice = {.arena = arena};
    const char *nearest = names_nearest(word, names->items, names->count);

    if (nearest)
        buffer_printf(&advice, "did you mean `%s`?", nearest);
    else if (names->count <= MOST_LISTED || !lister)
        buffer_printf(&advice, "it can be %s", names_list(arena, names->items, names->count));
    else
        buffer_printf(&advice, "`%s` lists them", lister);

    if (nearest && lister) buffer_printf(&advice, " `%s` lists them", lister);
    return buffer_text(&advice);
}

int32_t names_find(Slice word, const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (slice_is(word, names[i])) return i;
    return -1;
}
