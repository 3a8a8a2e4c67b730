#include "lint/baseline.h"

#include <inttypes.h>

#include "base/file.h"
#include "base/json.h"
#include "base/number.h"
#include "base/random.h"
#include "base/utf8.h"

enum { BASELINE_VERSION = 1 };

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
        key = hash_bytes(key, parts[i], strlen(parts[i]));
    return key;
}

static uint64_t key_of(const Entry *entry) {
    return hash_add(loose_key_of(entry), (uint64_t)entry->number);
}

static uint64_t file_key_of(const Entry *entry) {
    return hash_bytes((uint64_t)entry->of, entry->path, strlen(entry->path));
}

static void allow(Arena *arena, Table *allowed, uint64_t key, int32_t count) {
    int32_t *slot = table_slot(arena, allowed, key);
    *slot = min_int(max_int(*slot, 0) + count, INT32_MAX / 2);
}

static const char *path_from(Arena *arena, const char *folder, const FileReport *file) {
    return utf8_valid(arena,
                      slice_of(path_relative(arena, folder, path_absolute(arena, file->path))));
}

static Entry entry_of(Arena *arena, const char *path, const FileReport *file,
                      const LevelReport *level, const Finding *finding) {
    const bool numbered = !level->name && file->levels.count > 1;
    return (Entry){path,
                   level->name ? utf8_valid(arena, slice_of(level->name)) : "",
                   finding->rule->id,
                   text_format(arena, "%016" PRIx64, finding->fingerprint),
                   numbered ? level->number : 0,
                   numbered ? file->levels.count : 0,
                   finding->stands_for};
}

static const char *read_entries(Arena *arena, json_t *root, Baseline *baseline) {
    int version = 0;
    json_t *findings = json_object_get(root, "findings");
    if (json_unpack(root, "{s:i}", "version", &version) != 0 || version < 1)
        return "it has no `version`";
    if (version > BASELINE_VERSION)
        return text_format(arena, "its version is %d, which takes a later hoplint", version);
    if (!json_is_array(findings)) return "it has no list of `findings`";
    for (size_t i = 0; i < json_array_size(findings); i++) {
        Entry entry = {.level = ""};
        json_int_t count = 0;
        json_error_t error;
        const bool whole =
            json_unpack_ex(json_array_get(findings, i), &error, 0,
                           "{s:s, s?s, s?i, s?i, s:s, s:s, s:I}", "path", &entry.path, "level",
                           &entry.level, "number", &entry.number, "of", &entry.of, "rule",
                           &entry.rule, "fingerprint", &entry.fingerprint, "count", &count) == 0;
        if (!whole || count < 1 || count > INT32_MAX / 2)
            return text_format(arena, "in finding %zu: %s", i + 1,
                               whole ? "the count is out of range" : error.text);
        allow(arena, &baseline->allowed, loose_key_of(&entry), (int32_t)count);
        if (entry.of == 0) continue;
        allow(arena, &baseline->allowed, key_of(&entry), (int32_t)count);
        table_add(arena, &baseline->numbered, file_key_of(&entry));
    }
    return NULL;
}

bool baseline_read(Arena *arena, const Source *source, Baseline *baseline, Failure *failure) {
    *baseline = (Baseline){path_folder(arena, path_absolute(arena, source->path)), {0}, {0}};
    Problem problem;
    if (!source_check(arena, source, &problem)) {
        *failure = source_failure(source, problem);
        return false;
    }
    json_error_t error;
    json_t *root =
        json_loadb(source->text.bytes, source->text.length, JSON_REJECT_DUPLICATES, &error);
    const char *fault = root ? read_entries(arena, root, baseline) : error.text;
    *failure = (Failure){.path = source->path,
                         .message = fault ? text_format(arena, "not a baseline: %s", fault) : NULL,
                         .help = "`hoplint check --write-baseline FILE` writes one"};
    if (!root)
        failure->start = failure->end =
            (Position){max_int(error.line, 1), max_int(error.column, 1)};
    json_decref(root);
    return !fault;
}

// An entry a line, in the report's order, so that a change to the file is easy to review.
Slice baseline_text(Arena *arena, const Report *report, const char *path) {
    const char *folder = path_folder(arena, path_absolute(arena, path)), *file_path = "";
    VEC(Entry) entries = {0};
    Table by_key = {0};
    int32_t file_at = NONE;
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk); file_at = walk.file_at) {
        if (walk.file_at != file_at) file_path = path_from(arena, folder, walk.file);
        if (walk.finding->rule->fatal) continue;
        const Entry entry = entry_of(arena, file_path, walk.file, walk.level, walk.finding);
        int32_t *index = table_slot(arena, &by_key, key_of(&entry));
        if (*index != NONE) {
            ITEM(&entries, *index).count += entry.count;
        } else {
            *index = entries.count;
            PUSH(arena, &entries, entry);
        }
    }
    Buffer text = {.arena = arena};
    buffer_printf(&text, "{\"version\": %d, \"findings\": [", BASELINE_VERSION);
    FOR_EACH (const Entry, entry, &entries) {
        buffer_puts(&text, entry > entries.items ? ",\n" : "\n");
        json_emit(&text,
                  json_pack("{s:s, s:s*, s:o*, s:o*, s:s, s:s, s:i}", "path", entry->path, "level",
                            *entry->level ? entry->level : NULL, "number",
                            entry->of ? json_integer(entry->number) : NULL, "of",
                            entry->of ? json_integer(entry->of) : NULL, "rule", entry->rule,
                            "fingerprint", entry->fingerprint, "count", entry->count),
                  0);
    }
    buffer_puts(&text, "\n]}\n");
    return buffer_slice(&text);
}

void baseline_apply(Arena *arena, Baseline *baseline, Report *report) {
    FOR_EACH (FileReport, file, &report->files) {
        const char *path = NULL;
        FOR_EACH (LevelReport, level, &file->levels) {
            int32_t kept = 0;
            FOR_EACH (const Finding, finding, &level->findings) {
                if (!path) path = path_from(arena, baseline->folder, file);
                const Entry entry = entry_of(arena, path, file, level, finding);
                // Numbers mean nothing once a level has been added or removed.
                const bool by_number = table_get(&baseline->numbered, file_key_of(&entry)) != NONE;
                int32_t *allowed = table_slot(arena, &baseline->allowed,
                                              by_number ? key_of(&entry) : loose_key_of(&entry));
                if (finding->rule->fatal || *allowed < entry.count) {
                    level->findings.items[kept++] = *finding;
                    continue;
                }
                *allowed -= entry.count;
                report->baselined += entry.count;
            }
            level->findings.count = kept;
        }
    }
}
