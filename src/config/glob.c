#include "config/glob.h"

#include <fnmatch.h>
#include <limits.h>

#include "base/file.h"

enum { MOST_CHOICES = 256 };

static Strings split_names(Arena *arena, Slice text) {
    Strings names = {0};
    for (size_t start = 0, end = 0; start < text.length; start = end + 1) {
        end = slice_find(text, start, slice_of("/"));
        const Slice name = slice_between(text, start, end);
        if (name.length > 0 && !slice_is(name, ".")) PUSH(arena, &names, slice_copy(arena, name));
    }
    return names;
}

static void expand_braces(Arena *arena, Glob *glob, Slice text) {
    Slices waiting = {0};
    PUSH(arena, &waiting, text);
    for (int32_t next = 0; next < waiting.count; next++) {
        text = waiting.items[next];
        size_t open = slice_find(text, 0, slice_of("{"));
        const size_t close = slice_find(text, open, slice_of("}"));
        // The innermost pair goes first.
        for (size_t at = open; at < close; at++)
            if (text.bytes[at] == '{') open = at;
        if (close == text.length || waiting.count > MOST_CHOICES) {
            PUSH(arena, &glob->choices, split_names(arena, text));
            continue;
        }
        for (size_t start = open + 1, end = 0; start <= close && waiting.count <= 2 * MOST_CHOICES;
             start = end + 1) {
            end = slice_find(slice_between(text, 0, close), start, slice_of(","));
            Buffer choice = {.arena = arena};
            buffer_add(&choice, slice_between(text, 0, open));
            buffer_add(&choice, slice_trim(slice_between(text, start, end)));
            buffer_add(&choice, slice_from(text, close + 1));
            PUSH(arena, &waiting, buffer_slice(&choice));
        }
    }
}

const char *glob_fault(Slice text) {
    if (slice_starts_with(text, "!"))
        return "a glob cannot be negated with `!`; list what to leave out under `exclude`";
    for (size_t at = 0; at < text.length; at++) {
        const Slice rest = slice_from(text, at);
        if (rest.bytes[0] == '\\' && (rest.length == 1 || !strchr("[]?!", rest.bytes[1])))
            return "a glob separates folders with `/`, not with a backslash";
        if (slice_starts_with(rest, "**") && ((at > 0 && !strchr("/{,", text.bytes[at - 1])) ||
                                              (rest.length > 2 && !strchr("/},", rest.bytes[2]))))
            return "`**` must stand alone between slashes, as in levels/**/*.txt";
    }
    return NULL;
}

Glob glob_make(Arena *arena, const char *folder, Slice text) {
    Glob glob = {.text = slice_copy(arena, text),
                 .folder = slice_starts_with(text, "/") ? "/" : folder};
    glob.any_depth = slice_find(text, 0, slice_of("/")) + 1 >= text.length &&
                     !slice_is(text, ".") && !slice_is(text, "./");
    while (slice_starts_with(text, "./") || slice_starts_with(text, "../")) {
        if (text.bytes[1] == '.') glob.folder = path_folder(arena, glob.folder);
        text = slice_from(text, slice_find(text, 0, slice_of("/")) + 1);
    }
    expand_braces(arena, &glob, text);
    return glob;
}

static const char *after_name(const char *path) {
    path += strcspn(path, "/");
    return *path ? path + 1 : path;
}

static bool name_matches(const char *pattern, const char *path) {
    char name[NAME_MAX + 1] = {0};
    const size_t length = strcspn(path, "/");
    memcpy(name, path, length < NAME_MAX ? length : NAME_MAX);
    return length > 0 && fnmatch(pattern, name, 0) == 0;
}

// On a mismatch only the latest `**` needs to take one more folder.
static bool names_match(const Strings *names, const char *path, bool any_depth) {
    int32_t retry_at = 0;
    const char *retry_path = any_depth ? path : NULL;
    for (int32_t at = 0; at < names->count;) {
        if (strcmp(names->items[at], "**") == 0) {
            retry_at = ++at;
            retry_path = path;
        } else if (name_matches(names->items[at], path)) {
            at++;
            path = after_name(path);
        } else if (retry_path && *retry_path) {
            at = retry_at;
            path = retry_path = after_name(retry_path);
        } else {
            return false;
        }
    }
    return true;
}

bool glob_matches(const Glob *glob, const char *absolute_path) {
    const char *path = path_within(glob->folder, absolute_path);
    if (!path && glob->any_depth) path = path_name(absolute_path);
    FOR_EACH (const Strings, names, &glob->choices)
        if (path && names_match(names, path, glob->any_depth)) return true;
    return false;
}

bool glob_match_any(const Globs *globs, const char *absolute_path) {
    FOR_EACH (const Glob, glob, globs)
        if (glob_matches(glob, absolute_path)) return true;
    return false;
}

bool glob_lies_in(Arena *arena, const Glob *glob, const char *folder) {
    FOR_EACH (const Strings, names, &glob->choices) {
        const char *fixed = glob->folder;
        for (int32_t i = 0;
             i < names->count && !glob->any_depth && !strpbrk(names->items[i], "*?["); i++)
            fixed = path_join(arena, fixed, names->items[i]);
        if (!path_within(folder, fixed)) return false;
    }
    return true;
}
