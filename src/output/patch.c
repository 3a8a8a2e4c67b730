// Writes a unified diff. Repairs change lines but never add or remove one, so line N before is
// compared with line N after, and no search for matching lines is needed.
#include "output/patch.h"

#include <assert.h>

#include "base/number.h"
#include "base/path.h"
#include "base/utf8.h"
#include "lint/pairing.h"

enum { CONTEXT = 3 }; // unchanged lines on each side of a change

typedef struct {
    Slices before, after;
} Diff;

// Each with its line end, if it has one.
static Slices split_lines(Arena *arena, Slice text) {
    Slices lines = {0};
    Slice rest = text;
    Slice line;
    while (slice_next_line(&rest, &line)) {
        const size_t start = (size_t)(line.bytes - text.bytes);
        PUSH(arena, &lines, slice_between(text, start, text.length - rest.length));
    }
    return lines;
}

// A name with anything odd in it is quoted as in C.
static void write_name(Buffer *out, const char *sign, const char *side, const char *path) {
    Buffer escaped = {.arena = out->arena};
    for (const char *at = path; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        const bool odd = byte < ' ' || byte >= 0x7f || byte == '"' || byte == '\\';
        buffer_printf(&escaped, odd ? "\\%03o" : "%c", byte);
    }
    if (escaped.length > strlen(path)) {
        buffer_printf(out, "%s \"%s/%s\"\n", sign, side, escaped.bytes);
        return;
    }

    // A tab shows `patch` where a name with spaces ends.
    buffer_printf(out, "%s %s/%s%s\n", sign, side, path, strchr(path, ' ') ? "\t" : "");
}

static void write_lines(Buffer *out, const char *sign, const Slices *lines, int32_t first,
                        int32_t end) {
    for (int32_t i = first; i < end; i++) {
        const Slice line = lines->items[i];
        buffer_puts(out, sign);
        buffer_add(out, line);
        if (line.bytes[line.length - 1] != '\n')
            buffer_puts(out, "\n\\ No newline at end of file\n");
    }
}

static bool is_changed(const Diff *diff, int32_t line) {
    return !slice_equals(ITEM(&diff->before, line), ITEM(&diff->after, line));
}

// These two give the count of lines if there is no such line from `line` on.
static int32_t next_changed(const Diff *diff, int32_t line) {
    while (line < diff->before.count && !is_changed(diff, line))
        line++;
    return line;
}

static int32_t next_unchanged(const Diff *diff, int32_t line) {
    while (line < diff->before.count && is_changed(diff, line))
        line++;
    return line;
}

// The line after a hunk's last change. Changes whose contexts would touch share a hunk.
static int32_t end_of_changes(const Diff *diff, int32_t first_change) {
    int32_t end = next_unchanged(diff, first_change);
    int32_t next = next_changed(diff, end);
    while (next < diff->before.count && next - end <= 2 * CONTEXT) {
        end = next_unchanged(diff, next);
        next = next_changed(diff, end);
    }
    return end;
}

static void write_hunk(Buffer *out, const Diff *diff, int32_t first, int32_t end) {
    const int32_t length = end - first;
    buffer_printf(out, "@@ -%d,%d +%d,%d @@\n", first + 1, length, first + 1, length);

    int32_t line = first;
    while (line < end) {
        const int32_t change = min_int(next_changed(diff, line), end);
        const int32_t change_end = min_int(next_unchanged(diff, change), end);
        write_lines(out, " ", &diff->before, line, change);
        write_lines(out, "-", &diff->before, change, change_end);
        write_lines(out, "+", &diff->after, change, change_end);
        line = change_end;
    }
}

static void write_hunks(Buffer *out, Slice before, Slice after) {
    const Diff diff = {
        .before = split_lines(out->arena, before),
        .after = split_lines(out->arena, after),
    };
    assert(diff.before.count == diff.after.count);

    int32_t change = next_changed(&diff, 0);
    while (change < diff.before.count) {
        const int32_t first = max_int(change - CONTEXT, 0);
        const int32_t end = min_int(end_of_changes(&diff, change) + CONTEXT, diff.before.count);
        write_hunk(out, &diff, first, end);
        change = next_changed(&diff, end);
    }
}

void patch_add(Arena *arena, Patch *patch, const char *absolute_path, Slice before, Slice after) {
    if (slice_equals(before, after)) return;

    Buffer hunks = {.arena = arena};
    write_hunks(&hunks, before, after);
    const char *path = slice_copy(arena, slice_of(absolute_path));
    PUSH(arena, patch, (PatchedFile){.absolute_path = path, .hunks = buffer_slice(&hunks)});
}

void patch_write(Buffer *out, const Patch *patch) {
    // Both tools refuse a path with `..`, so the paths start from a folder that holds every file.
    const char *working = path_absolute(out->arena, ".");
    const char *root = working;
    FOR_EACH (const PatchedFile, file, patch)
        root = pairing_common_root(out->arena, root, file->absolute_path);

    // They skip any text before the first file.
    if (root != working)
        buffer_printf(
            out, "Apply this patch in the folder %s\n",
            utf8_printable(out->arena, slice_of(path_relative(out->arena, working, root))));

    FOR_EACH (const PatchedFile, file, patch) {
        const char *path = path_relative(out->arena, root, file->absolute_path);
        write_name(out, "---", "a", path);
        write_name(out, "+++", "b", path);
        buffer_add(out, file->hunks);
    }
}
