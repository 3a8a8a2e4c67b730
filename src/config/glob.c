// A glob's braces are multiplied out when it is made: `a/{b,c}` has the choices [a, b] and [a, c].
// A path is then matched one name at a time.
#include "config/glob.h"

#include <assert.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/wildcard.h"

enum { MOST_CHOICES = 256 };

static Strings split_names(Arena *arena, Slice text) {
    Strings names = {0};
    size_t start = 0;
    while (start < text.length) {
        const size_t end = slice_find(text, start, slice_of("/"));
        const Slice name = slice_between(text, start, end);
        if (name.length > 0 && !slice_is(name, ".")) PUSH(arena, &names, slice_copy(arena, name));
        start = end + 1;
    }
    return names;
}

// Adds a copy of the text for each alternative between the braces at `open` and `close`.
static void add_alternatives(Arena *arena, Slice text, size_t open, size_t close, Slices *waiting) {
    assert(text.bytes[open] == '{' && text.bytes[close] == '}');
    size_t start = open + 1;
    while (start <= close && waiting->count <= 2 * MOST_CHOICES) {
        const size_t end = slice_find(slice_between(text, 0, close), start, slice_of(","));

        Buffer choice = {.arena = arena};
        buffer_add(&choice, slice_between(text, 0, open));
        buffer_add(&choice, slice_trim(slice_between(text, start, end)));
        buffer_add(&choice, slice_from(text, close + 1));
        PUSH(arena, waiting, buffer_slice(&choice));

        start = end + 1;
    }
}

Strings glob_alternatives(Arena *arena, Slice whole) {
    Strings alternatives = {0};
    Slices waiting = {0};
    PUSH(arena, &waiting, whole);

    for (int32_t next = 0; next < waiting.count; next++) {
        const Slice text = waiting.items[next];
        size_t open = slice_find(text, 0, slice_of("{"));
        const size_t close = slice_find(text, open, slice_of("}"));
        // The innermost pair goes first.
        for (size_t at = open; at < close; at++)
            if (text.bytes[at] == '{') open = at;

        if (close == text.length || waiting.count > MOST_CHOICES)
            PUSH(arena, &alternatives, slice_copy(arena, text));
        else
            add_alternatives(arena, text, open, close, &waiting);
    }
    return alternatives;
}

const char *glob_fault(Slice text) {
    if (slice_starts_with(text, "!"))
        return "a glob cannot be negated with `!`; list what to leave out under `exclude`";

    for (size_t at = 0; at < text.length; at++) {
        const Slice rest = slice_from(text, at);
        if (rest.bytes[0] == '\\') {
            const bool escapes_sign = rest.length > 1 && strchr("[]?!", rest.bytes[1]);
            if (!escapes_sign) return "a glob separates folders with `/`, not with a backslash";
        } else if (slice_starts_with(rest, "**")) {
            const bool starts_name = at == 0 || strchr("/{,", text.bytes[at - 1]);
            const bool ends_name = rest.length == 2 || strchr("/},", rest.bytes[2]);
            if (!starts_name || !ends_name)
                return "`**` must stand alone between slashes, as in levels/**/*.txt";
        }
    }
    return NULL;
}

Glob glob_make(Arena *arena, const char *folder, Slice text) {
    // A slash at the very end, as in `build/`, does not tie the glob to its folder.
    const bool one_name = slice_find(text, 0, slice_of("/")) + 1 >= text.length;
    const bool is_folder_itself = slice_is(text, ".") || slice_is(text, "./");
    Glob glob = {
        .text = slice_copy(arena, text),
        .folder = folder,
        .any_depth = one_name && !is_folder_itself,
    };

    if (path_is_absolute(glob.text)) {
        const size_t root = path_root_length(glob.text);
        glob.folder = path_absolute(arena, slice_copy(arena, slice_between(text, 0, root)));
        if (!slice_starts_with(text, "/") || root > 1) text = slice_from(text, root);
    }

    while (slice_starts_with(text, "./") || slice_starts_with(text, "../")) {
        if (slice_starts_with(text, "..")) glob.folder = path_folder(arena, glob.folder);
        text = slice_from(text, slice_find(text, 0, slice_of("/")) + 1);
    }

    const Strings alternatives = glob_alternatives(arena, text);
    FOR_EACH (const char *const, choice, &alternatives)
        PUSH(arena, &glob.choices, split_names(arena, slice_of(*choice)));
    return glob;
}

static const char *after_name(const char *path) {
    path += strcspn(path, "/");
    return *path ? path + 1 : path;
}

static bool name_matches(const char *pattern, const char *path) {
    const Slice name = {.bytes = path, .length = strcspn(path, "/")};
    return name.length > 0 && wildcard_matches(pattern, name);
}

// Whether the names match the start of the path. On a mismatch only the latest `**` needs to take
// one more folder; `any_depth` acts as a `**` in front.
static bool names_match(const Strings *names, const char *path, bool any_depth) {
    int32_t retry_at = 0;
    const char *retry_path = any_depth ? path : NULL;

    int32_t at = 0;
    while (at < names->count) {
        if (strcmp(names->items[at], "**") == 0) {
            at++;
            retry_at = at;
            retry_path = path;
        } else if (name_matches(names->items[at], path)) {
            at++;
            path = after_name(path);
        } else if (retry_path && *retry_path) {
            retry_path = after_name(retry_path);
            at = retry_at;
            path = retry_path;
        } else {
            return false;
        }
    }
    return true;
}

bool glob_matches(const Glob *glob, const char *absolute_path) {
    // Outside its folder, a glob such as `*.txt` still applies to the file's own name.
    const char *path = path_within(glob->folder, absolute_path);
    if (!path && glob->any_depth) path = path_name(absolute_path);
    return path && glob_matches_within(glob, path);
}

bool glob_matches_within(const Glob *glob, const char *path) {
    FOR_EACH (const Strings, names, &glob->choices)
        if (names_match(names, path, glob->any_depth)) return true;
    return false;
}

bool glob_match_any(const Globs *globs, const char *absolute_path) {
    FOR_EACH (const Glob, glob, globs)
        if (glob_matches(glob, absolute_path)) return true;
    return false;
}

// The path that a choice spells out before its first wildcard.
static const char *fixed_part(Arena *arena, const Glob *glob, const Strings *names) {
    const char *path = glob->folder;
    if (glob->any_depth) return path;

    for (int32_t i = 0; i < names->count; i++) {
        if (strpbrk(names->items[i], "*?[")) break;
        path = path_join(arena, path, names->items[i]);
    }
    return path;
}

bool glob_lies_in(Arena *arena, const Glob *glob, const char *folder) {
    FOR_EACH (const Strings, names, &glob->choices)
        if (!path_within(folder, fixed_part(arena, glob, names))) return false;
    return true;
}

static bool has_match_under(Arena *arena, const char *folder, const Strings *names, int32_t at) {
    if (at == names->count || strcmp(names->items[at], "**") == 0) return true;

    const char *pattern = names->items[at];
    if (!strpbrk(pattern, "*?[\\")) {
        const char *path = path_join(arena, folder, pattern);
        if (!file_name_is_taken(path)) return false;

        // Windows and macOS find `Levels` where there is only `levels`, which the glob won't match.
        if (strcmp(path_name(file_real_path(arena, path)), pattern) == 0)
            return has_match_under(arena, path, names, at + 1);
    }

    FolderEntries entries = {0};
    if (folder_list(arena, folder, &entries)) return false;
    FOR_EACH (const FolderEntry, entry, &entries) {
        if (!name_matches(pattern, entry->name)) continue;
        if (has_match_under(arena, path_join(arena, folder, entry->name), names, at + 1))
            return true;
    }
    return false;
}

bool glob_leads_anywhere(Arena *arena, const Glob *glob) {
    FOR_EACH (const Strings, names, &glob->choices)
        if (glob->any_depth || has_match_under(arena, glob->folder, names, 0)) return true;
    return false;
}

bool glob_is_impossible(const Glob *glob) {
    FOR_EACH (const Strings, names, &glob->choices)
        if (names_find(slice_of(".."), names->items, names->count) < 0) return false;
    return true;
}
