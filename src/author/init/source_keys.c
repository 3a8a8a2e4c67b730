#include "author/init/source_keys.h"

#include "author/init/file_globs.h"
#include "author/init/yaml_text.h"
#include "base/optional_text.h"

bool source_keys_same(Storage a, Storage b) {
    return optional_text_equals(a.separator, b.separator) &&
           optional_text_equals(a.grid_key, b.grid_key) &&
           optional_text_equals(a.width_key, b.width_key);
}

static void add_key(Arena *arena, Strings *keys, const char *key, const char *value) {
    if (value && *value)
        PUSH(arena, keys, text_format(arena, "%s: %s", key, yaml_text_word(arena, value)));
}

Strings source_keys_of(Arena *arena, Storage storage) {
    Strings keys = {0};
    add_key(arena, &keys, "separator", storage.separator);
    add_key(arena, &keys, "grid", storage.grid_key);
    add_key(arena, &keys, "width", storage.width_key);
    return keys;
}

// One entry under `embedded`.
typedef struct {
    Patterns patterns;
    Strings paths;
} Entry;

typedef VEC(Entry) Entries;

static Entry *entry_for(Arena *arena, Entries *entries, Patterns patterns) {
    FOR_EACH (Entry, entry, entries)
        if (optional_text_equals(entry->patterns.level, patterns.level) &&
            optional_text_equals(entry->patterns.row, patterns.row))
            return entry;

    PUSH(arena, entries, (Entry){.patterns = patterns});
    return &LAST(entries);
}

static void write_entry(Buffer *text, const Entry *entry, const Strings *all_paths) {
    Arena *arena = text->arena;
    const Strings globs = file_globs_choose(arena, &entry->paths, all_paths);
    buffer_printf(text, "    - files: %s\n", yaml_text_list(arena, &globs));

    const Patterns patterns = entry->patterns;
    buffer_printf(text, "      level: %s\n", yaml_text_quote(arena, slice_of(patterns.level)));
    if (patterns.row)
        buffer_printf(text, "      row: %s\n", yaml_text_quote(arena, slice_of(patterns.row)));
}

void source_keys_write_embedded(Buffer *text, const RowFiles *files, const Strings *all_paths) {
    Arena *arena = text->arena;
    Entries entries = {0};
    FOR_EACH (const RowFile, file, files)
        FOR_EACH (const Patterns, patterns, &file->patterns) {
            Entry *entry = entry_for(arena, &entries, *patterns);
            PUSH(arena, &entry->paths, file->path);
        }

    if (entries.count > 0)
        buffer_puts(text, "  embedded:   # levels inside other text, found by PCRE2 patterns\n");
    FOR_EACH (const Entry, entry, &entries)
        write_entry(text, entry, all_paths);
}
