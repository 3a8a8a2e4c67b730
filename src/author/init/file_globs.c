// A wide glob takes in tomorrow's levels too. So each file gets the widest that matches no
// stranger: `levels/*.txt`, else `levels/stage*.txt`, else its own name.
#include "author/init/file_globs.h"

#include <ctype.h>

#include "author/init/code_grids.h"
#include "base/path.h"
#include "base/table.h"
#include "base/text_key.h"
#include "base/utf8.h"

// The signs of globs in a real name are matched by `?`, and bytes that are not UTF-8 by `*`.
static void add_literal(Buffer *glob, Slice text) {
    while (text.length > 0) {
        const int32_t code_point = utf8_next(&text);
        if (code_point < 0) {
            if (!text_has_suffix(buffer_text(glob), "*")) buffer_puts(glob, "*");
        } else if (code_point < 0x80 && strchr("*[]{}\\!", code_point)) {
            buffer_puts(glob, "?");
        } else {
            utf8_add(glob, code_point);
        }
    }
}

// The file's folder and the first `kept` bytes of its name. A name with no slash would match in
// every folder.
static Buffer start_of_glob(Arena *arena, const char *path, size_t kept) {
    Buffer glob = {.arena = arena};
    if (!strchr(path, '/') || path[0] == '~') buffer_puts(&glob, "./");
    add_literal(&glob, (Slice){.bytes = path, .length = (size_t)(path_name(path) - path) + kept});
    return glob;
}

static const char *exact_glob(Arena *arena, const char *path) {
    const Buffer glob = start_of_glob(arena, path, strlen(path_name(path)));
    return buffer_text(&glob);
}

static const char *wide_glob(Arena *arena, const char *path, size_t kept) {
    Buffer glob = start_of_glob(arena, path, kept);
    buffer_puts(&glob, "*");
    add_literal(&glob, slice_of(name_hints_suffix(path)));
    return buffer_text(&glob);
}

static size_t leading_letters(const char *name) {
    size_t count = 0;
    while (isalpha((uint8_t)name[count]))
        count++;
    return count;
}

// The wide globs that would match a file that is not wanted.
static Table spoilt_globs(Arena *arena, const Strings *wanted, const Strings *all) {
    Table is_wanted = {0}, spoilt = {0};
    FOR_EACH (const char *const, path, wanted)
        table_add(arena, &is_wanted, text_key(*path));

    Arena scratch = {0};
    FOR_EACH (const char *const, path, all) {
        if (table_get(&is_wanted, text_key(*path)) != NONE) continue;
        for (size_t kept = 0; kept <= leading_letters(path_name(*path)); kept++)
            table_add(arena, &spoilt, text_key(wide_glob(&scratch, *path, kept)));
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return spoilt;
}

static const char *widest_glob(Arena *arena, const Table *spoilt, const char *path) {
    // Tomorrow's file of code is no level.
    if (!*name_hints_suffix(path) || code_grids_is_code(path)) return exact_glob(arena, path);

    const char *by_type = wide_glob(arena, path, 0);
    if (table_get(spoilt, text_key(by_type)) == NONE) return by_type;

    const char *name = path_name(path);
    const size_t letters = leading_letters(name);
    const char *by_stem = wide_glob(arena, path, letters);
    const bool is_numbered = strpbrk(name + letters, "0123456789") != NULL;
    if (is_numbered && table_get(spoilt, text_key(by_stem)) == NONE) return by_stem;
    return exact_glob(arena, path);
}

// A glob that another file got may match this one too, as `map*.json` does `map_b.json`.
static const char *best_glob(Arena *arena, const Table *spoilt, const Table *chosen,
                             const char *path) {
    for (size_t kept = 0; kept <= leading_letters(path_name(path)); kept++) {
        const char *glob = wide_glob(arena, path, kept);
        if (table_get(chosen, text_key(glob)) != NONE) return glob;
    }
    return widest_glob(arena, spoilt, path);
}

Strings file_globs_choose(Arena *arena, const Strings *wanted, const Strings *all) {
    const Table spoilt = spoilt_globs(arena, wanted, all);
    Table chosen = {0};
    FOR_EACH (const char *const, path, wanted)
        table_add(arena, &chosen, text_key(widest_glob(arena, &spoilt, *path)));

    Strings globs = {0};
    Table listed = {0};
    FOR_EACH (const char *const, path, wanted) {
        const char *glob = best_glob(arena, &spoilt, &chosen, *path);
        if (table_add(arena, &listed, text_key(glob))) PUSH(arena, &globs, glob);
    }
    return globs;
}
