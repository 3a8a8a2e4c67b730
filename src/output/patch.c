#include "output/patch.h"

#include "base/number.h"

enum { CONTEXT = 3 };

// Each with its line end, if it has one.
static Slices split_lines(Arena *arena, Slice text) {
    Slices lines = {0};
    for (Slice rest = text, line; slice_next_line(&rest, &line);) {
        const size_t start = (size_t)(line.bytes - text.bytes);
        PUSH(arena, &lines, slice_between(text, start, text.length - rest.length));
    }
    return lines;
}

// A name with anything odd in it is quoted as in C.
static void write_name(Buffer *out, const char *sign, const char *side, const char *path) {
    Buffer name = {.arena = out->arena};
    path += strspn(path, "/");
    for (const char *at = path; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        buffer_printf(&name,
                      byte < ' ' || byte >= 0x7f || byte == '"' || byte == '\\' ? "\\%03o" : "%c",
                      byte);
    }
    if (name.length > strlen(path))
        buffer_printf(out, "%s \"%s/%s\"\n", sign, side, name.bytes);
    else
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

// The first line from `at` on that is changed, or that is not; the count if there is none.
static int32_t seek(const Slices *old, const Slices *new, int32_t at, bool changed) {
    while (at < old->count && slice_equals(old->items[at], ITEM(new, at)) == changed)
        at++;
    return at;
}

void patch_write(Buffer *out, const char *path, Slice before, Slice after) {
    if (slice_equals(before, after)) return;
    const Slices old = split_lines(out->arena, before), new = split_lines(out->arena, after);
    write_name(out, "---", "a", path);
    write_name(out, "+++", "b", path);
    for (int32_t at = 0; (at = seek(&old, &new, at, true)) < old.count;) {
        int32_t end = seek(&old, &new, at, false);
        for (int32_t next;
             (next = seek(&old, &new, end, true)) < old.count && next - end <= 2 * CONTEXT;)
            end = seek(&old, &new, next, false);
        at = max_int(at - CONTEXT, 0);
        end = min_int(end + CONTEXT, old.count);
        buffer_printf(out, "@@ -%d,%d +%d,%d @@\n", at + 1, end - at, at + 1, end - at);
        while (at < end) {
            const int32_t first = min_int(seek(&old, &new, at, true), end);
            write_lines(out, " ", &old, at, first);
            at = min_int(seek(&old, &new, first, false), end);
            write_lines(out, "-", &old, first, at);
            write_lines(out, "+", &new, first, at);
        }
    }
}
