// Findings are counted under a key, not matched one by one, so that lines may move. The loose key
// is the path, level name, rule and fingerprint. The exact key adds the number of a nameless level.
#include "lint/baseline.h"

#include <inttypes.h>

#include "base/file.h"
#include "base/json.h"
#include "base/json_tree.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text_key.h"
#include "base/utf8.h"

enum {
    BASELINE_VERSION = 1,
    MOST_COUNT = INT32_MAX / 2, // so that two can be added
};

// The texts are valid UTF-8, as they must be in the file.
typedef struct {
    const char *path, *level, *rule, *fingerprint; // `level` is empty if it has no name
    int32_t number, of; // which of how many levels, for one of several with no name; else 0
    int32_t count;
} Entry;

static uint64_t loose_key_of(const Entry *entry) {
    const char *const parts[] = {entry->path, entry->level, entry->rule, entry->fingerprint};
    uint64_t key = 0;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        key = text_key_add(key, parts[i]);
    return key;
}

static uint64_t key_of(const Entry *entry) {
    return hash_add(loose_key_of(entry), (uint64_t)entry->number);
}

static uint64_t file_key_of(const Entry *entry) {
    return text_key_add(hash_mix((uint64_t)entry->of), entry->path);
}

static void allow(Arena *arena, Table *allowed, uint64_t key, int32_t count) {
    int32_t *slot = table_slot(arena, allowed, key);
    const int32_t before = *slot == NONE ? 0 : *slot;
    *slot = min_int(before + count, MOST_COUNT);
}

// Stored baselines hold paths as they were spelt, so no link is followed.
static const char *path_from(Arena *arena, const char *folder, const FileReport *file) {
    const char *relative = path_relative(arena, folder, path_as_spelt(arena, file->path));
    return utf8_valid(arena, slice_of(relative));
}

static Entry entry_of(Arena *arena, const char *path, const FileReport *file,
                      const LevelReport *level, const Finding *finding) {
    Entry entry = {.path = path,
                   .level = level->name ? utf8_valid(arena, slice_of(level->name)) : "",
                   .rule = finding->rule->id,
                   .fingerprint = text_format(arena, "%016" PRIx64, finding->fingerprint),
                   .count = finding->stands_for};

    if (!level->name && file->levels.count > 1) {
        entry.number = level->number;
        entry.of = file->levels.count;
    }
    return entry;
}

// Returns what is wrong with the entry, or NULL.
static const char *read_entry(Arena *arena, json_t *object, Baseline *baseline) {
    Entry entry = {.level = ""};
    json_int_t count = 0;
    json_error_t error;
    if (json_unpack_ex(object, &error, 0, "{s:s, s?s, s?i, s?i, s:s, s:s, s:I}", "path",
                       &entry.path, "level", &entry.level, "number", &entry.number, "of", &entry.of,
                       "rule", &entry.rule, "fingerprint", &entry.fingerprint, "count",
                       &count) != 0)
        return slice_copy(arena, slice_of(error.text));
    if (count < 1 || count > MOST_COUNT) return "the count is out of range";

    // A numbered entry goes under both keys; which applies depends on the file as it is found.
    allow(arena, &baseline->allowed, loose_key_of(&entry), (int32_t)count);
    if (entry.of != 0) {
        allow(arena, &baseline->allowed, key_of(&entry), (int32_t)count);
        table_add(arena, &baseline->numbered, file_key_of(&entry));
    }
    return NULL;
}

static const char *read_entries(Arena *arena, json_t *root, Baseline *baseline) {
    int version = 0;
    if (json_unpack(root, "{s:i}", "version", &version) != 0 || version < 1)
        return "it has no `version`";
    if (version > BASELINE_VERSION)
        return text_format(arena, "its version is %d, which takes a later hoplint", version);

    json_t *findings = json_object_get(root, "findings");
    if (!json_is_array(findings)) return "it has no list of `findings`";
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const char *fault = read_entry(arena, json_array_get(findings, i), baseline);
        if (fault) return text_format(arena, "in finding %zu: %s", i + 1, fault);
    }
    return NULL;
}

// In the words that a level's JSON would get, unless that would be let pass, as a repeated key is.
static Failure syntax_failure(Arena *arena, const Source *source, const json_error_t *error) {
    Problem problem;
    if (!json_tree_parse(arena, source, (Range){.end = source->text.length}, &problem))
        return source_failure(source, problem);

    const Position at = {.line = max_int(error->line, 1), .column = max_int(error->column, 1)};
    return (Failure){.path = source->path,
                     .message = slice_copy(arena, slice_of(error->text)),
                     .start = at,
                     .end = at};
}

bool baseline_read(Arena *arena, const Source *source, Baseline *baseline, Failure *failure) {
    *baseline = (Baseline){.folder = path_folder(arena, path_as_spelt(arena, source->path))};
    Problem problem;
    if (!source_check(arena, source, &problem)) {
        *failure = source_failure(source, problem);
        return false;
    }

    json_error_t error;
    json_t *root =
        json_loadb(source->text.bytes, source->text.length, JSON_REJECT_DUPLICATES, &error);
    *failure = root
                   ? (Failure){.path = source->path, .message = read_entries(arena, root, baseline)}
                   : syntax_failure(arena, source, &error);
    json_decref(root);
    if (!failure->message) return true;

    failure->message = text_format(arena, "not a baseline: %s", failure->message);
    failure->help = "`hoplint check --write-baseline FILE` writes one";
    return false;
}

typedef VEC(Entry) Entries;

// In the report's order, with the findings that share a key counted in one entry.
static Entries entries_of(Arena *arena, const Report *report, const char *folder) {
    Entries entries = {0};
    Table by_key = {0};
    int32_t file_at = NONE;
    const char *file_path = "";

    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk)) {
        // A level that was never played must not pass, whatever a baseline says.
        if (walk.finding->rule->fatal) continue;
        if (walk.file_at != file_at) file_path = path_from(arena, folder, walk.file);
        file_at = walk.file_at;

        const Entry entry = entry_of(arena, file_path, walk.file, walk.level, walk.finding);
        int32_t *index = table_slot(arena, &by_key, key_of(&entry));
        if (*index != NONE) {
            ITEM(&entries, *index).count += entry.count;
        } else {
            *index = entries.count;
            PUSH(arena, &entries, entry);
        }
    }
    return entries;
}

static json_t *entry_json(const Entry *entry) {
    // `*` leaves out a key whose value is NULL.
    const char *level = *entry->level ? entry->level : NULL;
    json_t *number = entry->of ? json_integer(entry->number) : NULL;
    json_t *of = entry->of ? json_integer(entry->of) : NULL;
    return json_pack("{s:s, s:s*, s:o*, s:o*, s:s, s:s, s:i}", "path", entry->path, "level", level,
                     "number", number, "of", of, "rule", entry->rule, "fingerprint",
                     entry->fingerprint, "count", entry->count);
}

// An entry a line, so that a change to the file is easy to review.
Slice baseline_text(Arena *arena, const Report *report, const char *path) {
    const char *folder = path_folder(arena, path_as_spelt(arena, path));
    const Entries entries = entries_of(arena, report, folder);

    Buffer text = {.arena = arena};
    buffer_printf(&text, "{\"version\": %d, \"findings\": [", BASELINE_VERSION);
    FOR_EACH (const Entry, entry, &entries) {
        buffer_puts(&text, entry > entries.items ? ",\n" : "\n");
        json_emit(&text, entry_json(entry), 0);
    }
    buffer_puts(&text, "\n]}\n");
    return buffer_slice(&text);
}

// Takes the entry's count off what the baseline allows. False if that much is not left.
static bool use_allowance(Arena *arena, Baseline *baseline, const Entry *entry) {
    // Numbers mean nothing once a level has been added or removed.
    const bool by_number = table_get(&baseline->numbered, file_key_of(entry)) != NONE;
    const uint64_t key = by_number ? key_of(entry) : loose_key_of(entry);

    int32_t *allowed = table_slot(arena, &baseline->allowed, key);
    if (*allowed < entry->count) return false;
    *allowed -= entry->count;
    return true;
}

void baseline_apply(Arena *arena, Baseline *baseline, Report *report) {
    FOR_EACH (FileReport, file, &report->files) {
        const char *path = NULL; // worked out only for a file with findings
        FOR_EACH (LevelReport, level, &file->levels) {
            int32_t kept = 0;
            FOR_EACH (const Finding, finding, &level->findings) {
                if (!path) path = path_from(arena, baseline->folder, file);
                const Entry entry = entry_of(arena, path, file, level, finding);

                if (!finding->rule->fatal && use_allowance(arena, baseline, &entry))
                    report->baselined += entry.count;
                else
                    level->findings.items[kept++] = *finding;
            }
            level->findings.count = kept;
        }
    }
}
