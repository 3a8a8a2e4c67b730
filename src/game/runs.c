#include "game/runs.h"

#include "base/json.h"
#include "base/json_tree.h"
#include "base/optional_text.h"
#include "base/path.h"
#include "base/utf8.h"

enum { RUNS_VERSION = 1 };

static int by_place(const void *left, const void *right) {
    const StoredRun *a = left, *b = right;
    const int order = strcmp(a->path, b->path);
    if (order != 0) return order;
    return a->number != b->number ? compare_int(a->number, b->number)
                                  : strcmp(a->inputs, b->inputs);
}

StoredRuns runs_empty(Arena *arena, const char *path) {
    return (StoredRuns){.folder = path_folder(arena, path_absolute(arena, path))};
}

static const char *text_under(Arena *arena, const JsonNode *object, const char *key) {
    const JsonNode *node = json_tree_get(object, key);
    return node && node->kind == JSON_KIND_STRING ? slice_copy(arena, node->value.text) : NULL;
}

// Returns what is wrong with the entry, or NULL.
static const char *read_run(Arena *arena, const JsonNode *entry, StoredRun *run) {
    *run = (StoredRun){.path = text_under(arena, entry, "path"),
                       .name = text_under(arena, entry, "name"),
                       .inputs = text_under(arena, entry, "inputs")};
    int64_t number = 0;
    if (!run->path || !run->inputs || !json_tree_integer(json_tree_get(entry, "number"), &number) ||
        number < 1 || number > INT32_MAX)
        return "a run needs a `path`, a `number` from 1, and `inputs`";
    run->number = (int32_t)number;

    if (!utf8_is_ascii(slice_of(run->inputs)))
        return "`inputs` has a character that is not ASCII, such as a no-break space";

    Problem problem;
    return script_check(arena, slice_of(run->inputs), ALL_BUTTONS, &problem) ? NULL
                                                                             : problem.message;
}

static bool read_root(Arena *arena, const JsonNode *root, StoredRuns *runs, Problem *problem) {
    int64_t version = 0;
    const JsonNode *list = json_tree_get(root, "runs");
    *problem = (Problem){.range = {root->range.start, root->range.start + 1}};
    if (!json_tree_integer(json_tree_get(root, "version"), &version) || version < 1)
        problem->message = "it has no `version` that is a number from 1";
    else if (version > RUNS_VERSION)
        problem->message = text_format(arena, "its version is %lld, which takes a later hoplint",
                                       (long long)version);
    else if (!list || list->kind != JSON_KIND_ARRAY)
        problem->message = "it has no list of `runs`";

    JsonCursor cursor = json_tree_items(list);
    for (JsonNode entry; !problem->message && json_tree_next(&cursor, &entry);) {
        StoredRun run;
        *problem = (Problem){.range = entry.range, .message = read_run(arena, &entry, &run)};
        PUSH(arena, &runs->all, run);
    }
    return !problem->message;
}

static bool is_blank(Slice text) {
    if (slice_contains(text, "{")) return false;
    for (Slice line; slice_next_line(&text, &line);)
        if (utf8_trim(line).length > 0) return false;
    return true;
}

static bool read_source(Arena *arena, const Source *source, StoredRuns *runs, Problem *problem) {
    if (!source_check(arena, source, problem)) return false;
    if (is_blank(source->text)) return true;

    const JsonNode *root =
        json_tree_parse(arena, source, (Range){.end = source->text.length}, problem);
    return root && read_root(arena, root, runs, problem);
}

bool runs_read(Arena *arena, const Source *source, StoredRuns *runs, Failure *failure) {
    *runs = runs_empty(arena, source->path);
    Problem problem;
    if (read_source(arena, source, runs, &problem)) {
        SORT(&runs->all, by_place);
        return true;
    }

    *failure = source_failure(source, problem);
    failure->message = text_format(arena, "not a runs file: %s", problem.message);
    failure->help = "--runs makes the file if it is not there, and leaves any other alone";
    return false;
}

static const char *stored_path(Arena *arena, const StoredRuns *runs, const char *absolute_path) {
    return utf8_valid(arena, slice_of(path_relative(arena, runs->folder, absolute_path)));
}

// The index of a file's first run, or of where that would be.
static int32_t seek(const StoredRuns *runs, const char *path) {
    int32_t low = 0, high = runs->all.count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (strcmp(runs->all.items[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// NONE if the level has no run.
static int32_t index_of(const StoredRuns *runs, const char *path, GameLevel level) {
    int32_t found = NONE, best = 0;
    for (int32_t at = seek(runs, path);
         at < runs->all.count && strcmp(runs->all.items[at].path, path) == 0; at++) {
        const StoredRun *run = &runs->all.items[at];
        const bool same_name = level.name && optional_text_equals(run->name, level.name);
        const int32_t likeness = 2 * same_name + (run->number == level.number);
        if (likeness <= best) continue;
        best = likeness;
        found = at;
    }
    return found;
}

const char *runs_find(Arena *arena, const StoredRuns *runs, GameLevel level) {
    if (runs->all.count == 0) return NULL;
    const int32_t found = index_of(runs, stored_path(arena, runs, level.path), level);
    return found == NONE ? NULL : runs->all.items[found].inputs;
}

static bool are_same(const StoredRuns *before, const StoredRuns *after) {
    if (before->all.count != after->all.count) return false;
    for (int32_t at = 0; at < before->all.count; at++) {
        const StoredRun *a = &before->all.items[at], *b = &after->all.items[at];
        if (by_place(a, b) != 0 || !optional_text_equals(a->name, b->name)) return false;
    }
    return true;
}

bool runs_update(Arena *arena, StoredRuns *runs, const Wins *wins) {
    bool *replaced = NEW_ARRAY(arena, bool, runs->all.count);
    StoredRuns updated = {.folder = runs->folder};
    FOR_EACH (const Win, win, wins) {
        const StoredRun run = {.path = stored_path(arena, runs, win->level.path),
                               .number = win->level.number,
                               .name = win->level.name,
                               .inputs = win->inputs};
        const int32_t old = index_of(runs, run.path, win->level);
        if (old != NONE) replaced[old] = true;
        PUSH(arena, &updated.all, run);
    }

    for (int32_t at = 0; at < runs->all.count; at++)
        if (!replaced[at]) PUSH(arena, &updated.all, runs->all.items[at]);
    SORT(&updated.all, by_place);

    const bool changed = !are_same(runs, &updated);
    *runs = updated;
    return changed;
}

// A run a line, so that a change to the file is easy to review and to merge.
Slice runs_text(Arena *arena, const StoredRuns *runs) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "{\"version\": %d, \"runs\": [", RUNS_VERSION);
    FOR_EACH (const StoredRun, run, &runs->all) {
        buffer_puts(&text, run > runs->all.items ? ",\n" : "\n");
        json_emit(&text,
                  json_pack("{s:o, s:i, s:o, s:s}", "path", json_text(run->path), "number",
                            run->number, "name", json_text(run->name), "inputs", run->inputs),
                  0);
    }
    buffer_puts(&text, "\n]}\n");
    return buffer_slice(&text);
}
