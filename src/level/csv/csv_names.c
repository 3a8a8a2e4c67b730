// A pattern matches the last names of a path, as many as it has itself. Its `*` stands for text
// within one name, and the same text in the other patterns gives the level's other files.
#include "level/csv/csv_names.h"

#include "level/rows/row.h"

// Where the part of a path starts that has as many names as the pattern.
static size_t start_of_tail(Slice path, const char *pattern) {
    int32_t slashes = 0;
    for (const char *at = pattern; *at; at++)
        slashes += *at == '/';

    size_t start = path.length;
    for (; start > 0; start--) {
        if (path.bytes[start - 1] != '/') continue;
        if (slashes == 0) break;
        slashes--;
    }
    return start;
}

static CsvName match(Slice path, const char *pattern) {
    const size_t start = start_of_tail(path, pattern);
    const Slice tail = slice_from(path, start);
    CsvName name = {.folder = slice_between(path, 0, start), .level = slice_of("")};

    const char *star = strchr(pattern, '*');
    if (!star) {
        name.matches = slice_is(tail, pattern);
        return name;
    }

    const Slice before = {.bytes = pattern, .length = (size_t)(star - pattern)};
    const Slice after = slice_of(star + 1);
    if (tail.length < before.length + after.length) return name;

    const size_t end = tail.length - after.length;
    name.level = slice_between(tail, before.length, end);
    name.matches = slice_equals(slice_between(tail, 0, before.length), before) &&
                   slice_equals(slice_from(tail, end), after);
    return name;
}

// Of `*.csv` and `*_spikes.csv`, the longer one says what `one_spikes.csv` is.
CsvName csv_names_match(const Settings *settings, const char *absolute_path) {
    CsvName best = {0};
    size_t longest = 0;
    for (int32_t i = 0; i < settings->layer_files.count; i++) {
        const char *pattern = settings->layer_files.items[i];
        const CsvName name = match(slice_of(absolute_path), pattern);
        if (!name.matches || strlen(pattern) <= longest) continue;

        best = name;
        best.layer = i;
        longest = strlen(pattern);
    }
    return best;
}

const char *csv_names_path(Arena *arena, const Settings *settings, const CsvName *name,
                           int32_t layer) {
    Buffer path = {.arena = arena};
    buffer_add(&path, name->folder);
    for (const char *at = ITEM(&settings->layer_files, layer); *at; at++) {
        const Slice letter = {.bytes = at, .length = 1};
        buffer_add(&path, *at == '*' ? name->level : letter);
    }
    return buffer_text(&path);
}

const char *csv_names_short(Arena *arena, const char *pattern) {
    static const char JOINTS[] = "*/_-. ";
    Slice name = slice_of(pattern);
    const char *extension = strrchr(pattern, '.');
    if (extension) name.length = (size_t)(extension - pattern);

    return slice_copy(arena, row_drop_trailing(row_drop_leading(name, JOINTS), JOINTS));
}
