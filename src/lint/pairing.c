// Levels are paired in passes, the surest likeness first. Each pass gives a key to the levels that
// are still single, and pairs those that share one, in order.
#include "lint/pairing.h"

#include "base/path.h"
#include "base/random.h"
#include "base/text_key.h"

typedef enum {
    BY_NAME,         // in the same file
    BY_GRID_IN_FILE, // it was renamed, or levels were added before it
    BY_NUMBER,       // in the same file
    BY_GRID,         // its file was renamed or moved
    PASS_COUNT,
} Pass;

enum { NO_KEY = 0 };

const char *pairing_common_root(Arena *arena, const char *root, const char *path) {
    if (!root) return path;
    while (!path_within(root, path) && !path_is_root(root))
        root = path_folder(arena, root);
    return root;
}

static uint64_t path_key(RootedPack side, const PackLevel *level) {
    const char *within = path_within(side.root, level->absolute_path);
    const char *path = within ? within : level->absolute_path;
    return text_key_add(1, path);
}

static uint64_t key_of(RootedPack side, const PackLevel *level, Pass pass) {
    const LevelReport *report = level->report;
    const uint64_t path = path_key(side, level), grid = report->likeness.shapes[0];
    const bool has_grid = report->verdict != VERDICT_INVALID;

    switch (pass) {
    case BY_NAME: return report->name ? text_key_add(path, report->name) : NO_KEY;
    case BY_GRID_IN_FILE: return has_grid ? hash_add(path, grid) : NO_KEY;
    case BY_NUMBER: return hash_add(path, (uint64_t)report->number);
    default: return has_grid ? grid : NO_KEY;
    }
}

// Among several, a level with another name and another grid is another level.
static bool are_strangers(const PackLevel *a, const PackLevel *b) {
    return a->report->name && b->report->name &&
           (a->file->levels.count > 1 || b->file->levels.count > 1);
}

static void pair_by(Pass pass, RootedPack older, RootedPack newer, Partner *partners, bool *taken) {
    // For each key, a list of the older levels that have it.
    Arena scratch = {0};
    const PackLevels *olds = &older.pack->levels, *news = &newer.pack->levels;
    Table firsts = {0};
    int32_t *next = NEW_ARRAY(&scratch, int32_t, olds->count);
    for (int32_t i = olds->count - 1; i >= 0; i--) {
        const uint64_t key = key_of(older, &olds->items[i], pass);
        if (taken[i] || key == NO_KEY) continue;
        int32_t *first = table_slot(&scratch, &firsts, key);
        next[i] = *first;
        *first = i;
    }

    for (int32_t i = 0; i < news->count; i++) {
        if (partners[i].index != NONE) continue;
        int32_t *first = table_slot(&scratch, &firsts, key_of(newer, &news->items[i], pass));
        if (*first == NONE) continue;
        if (pass == BY_NUMBER && are_strangers(&ITEM(olds, *first), &news->items[i])) continue;

        partners[i] = (Partner){.index = *first, .moved = pass == BY_GRID};
        taken[*first] = true;
        *first = next[*first];
    }
    arena_free(&scratch);
}

static bool share_a_path(Arena *arena, RootedPack older, RootedPack newer) {
    Table paths = {0};
    FOR_EACH (const PackLevel, level, &older.pack->levels)
        table_add(arena, &paths, path_key(older, level));
    FOR_EACH (const PackLevel, level, &newer.pack->levels)
        if (table_get(&paths, path_key(newer, level)) != NONE) return true;
    return false;
}

// The same pack from the deepest folder that holds all its levels.
static RootedPack from_its_levels(Arena *arena, RootedPack side) {
    side.root = NULL;
    FOR_EACH (const PackLevel, level, &side.pack->levels)
        side.root = pairing_common_root(arena, side.root, path_folder(arena, level->absolute_path));
    return side;
}

Partner *pairing_find(Arena *arena, RootedPack older, RootedPack newer) {
    // One may have been named by its project's folder, and the other by the folder of its levels.
    if (!share_a_path(arena, older, newer)) {
        older = from_its_levels(arena, older);
        newer = from_its_levels(arena, newer);
    }

    Partner *partners = NEW_ARRAY(arena, Partner, newer.pack->levels.count);
    for (int32_t i = 0; i < newer.pack->levels.count; i++)
        partners[i].index = NONE;

    bool *taken = NEW_ARRAY(arena, bool, older.pack->levels.count);
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        pair_by(pass, older, newer, partners, taken);
    return partners;
}
