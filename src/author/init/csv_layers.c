// `level_1_terrain.csv` and `level_1_coins.csv` are layers, but `level_easy.csv` and
// `level_hard.csv` are levels. So the files of a set must be of one size, and one of them must be
// named as layers are.
#include "author/init/csv_layers.h"

#include <ctype.h>

#include "author/init/kind_guess.h"
#include "author/init/name_hints.h"
#include "base/path.h"
#include "base/random.h"
#include "level/rows/row.h"

// The files whose paths start alike.
typedef struct {
    Slice start;
    Strings ends; // each with its joint: `_terrain.csv`, or `/terrain.csv`
} LayerSet;

typedef VEC(LayerSet) LayerSets;

static bool is_joint(char byte) {
    return byte == '_' || byte == '-' || byte == '.';
}

// The level's name ends after its number, or else after its first word, or else it is the folder's.
static size_t start_of_layer(const char *path) {
    const size_t name = (size_t)(path_name(path) - path);
    const size_t end = strlen(path) - strlen(".csv");

    size_t first_joint = 0;
    for (size_t at = name + 1; at + 1 < end; at++) {
        if (!is_joint(path[at]) || !isalpha((uint8_t)path[at + 1])) continue;
        if (isdigit((uint8_t)path[at - 1])) return at;
        if (first_joint == 0) first_joint = at;
    }

    if (first_joint > 0) return first_joint;
    return name > 0 ? name - 1 : 0;
}

static LayerSets gather_sets(Arena *arena, const Strings *paths) {
    LayerSets sets = {0};
    Table by_start = {0};
    FOR_EACH (const char *const, path, paths) {
        if (!text_has_suffix(*path, ".csv") || strpbrk(path_name(*path), "*?[{")) continue;

        const Slice start = {.bytes = *path, .length = start_of_layer(*path)};
        int32_t *index = table_slot(arena, &by_start, hash_bytes(0, start.bytes, start.length));
        if (*index == NONE) {
            *index = sets.count;
            PUSH(arena, &sets, (LayerSet){.start = start});
        }
        PUSH(arena, &ITEM(&sets, *index).ends, *path + start.length);
    }
    return sets;
}

static const char *path_of(Arena *arena, const LayerSet *set, const char *end) {
    return text_format(arena, "%s%s", slice_copy(arena, set->start), end);
}

// A number that stands for its columns and rows. 0 unless it is a sheet of whole numbers.
static uint64_t size_of(const char *path) {
    Arena scratch = {0};
    const char *error = NULL;
    const Source *source = survey_read(&scratch, path, &error);

    int32_t columns = 0, rows = 0;
    if (source && row_drop_leading(source->text, "-0123456789,;\" \t\r\n").length == 0) {
        for (Slice rest = source->text, line; slice_next_line(&rest, &line);)
            rows += slice_trim(line).length > 0;
        const Slice first = source_line(source, 1);
        for (size_t i = 0; i < first.length; i++)
            columns += strchr(",;\t", first.bytes[i]) != NULL;
    }

    arena_free(&scratch);
    return rows >= 2 && columns >= 2 ? pair_key(columns, rows) : 0;
}

// Levels too may be called `lava` and `sky`, so it takes a word that only layers have.
static bool is_layer_set(Arena *arena, const LayerSet *set) {
    if (set->ends.count < 2) return false;

    bool is_named = false;
    FOR_EACH (const char *const, end, &set->ends)
        is_named |= name_hints_has_word(
            slice_of(*end),
            "layer terrain ground collision solid wall platform tile background bg "
            "foreground fg entity entities object player enemy enemies coin spike ");
    if (!is_named) return false;

    const uint64_t size = size_of(path_of(arena, set, set->ends.items[0]));
    FOR_EACH (const char *const, end, &set->ends)
        if (size == 0 || size_of(path_of(arena, set, *end)) != size) return false;
    return true;
}

static bool has_end(const LayerSet *set, const char *end) {
    return names_find(slice_of(end), set->ends.items, set->ends.count) >= 0;
}

// The layers that every level has. Findings are placed in the first, so that is the terrain.
static Strings common_ends(Arena *arena, const LayerSets *sets) {
    Strings ends = {0};
    FOR_EACH (const char *const, end, &ITEM(sets, 0).ends) {
        bool is_common = true;
        FOR_EACH (const LayerSet, set, sets)
            is_common &= has_end(set, *end);
        if (!is_common) continue;

        PUSH(arena, &ends, *end);
        if (kind_guess_of(*end) != TILE_SOLID) continue;
        LAST(&ends) = ends.items[0];
        ends.items[0] = *end;
    }
    return ends;
}

// The map that Tiled exported these layers from, or NULL.
static const char *original_of(Arena *arena, const Survey *survey, const LayerSet *set) {
    const char *name = path_name(path_of(arena, set, ".tmx"));
    FOR_EACH (const SavedMap, map, &survey->maps)
        if (map->census.levels > 0 && strcmp(path_name(map->path), name) == 0) return map->path;
    return NULL;
}

static LayerSets find_sets(Survey *survey, Strings *spare) {
    Arena *arena = survey->arena;
    const LayerSets all = gather_sets(arena, &survey->paths);
    LayerSets sets = {0};
    FOR_EACH (const LayerSet, set, &all) {
        if (!is_layer_set(arena, set)) continue;
        const char *original = original_of(arena, survey, set);
        if (!original) {
            PUSH(arena, &sets, *set);
            continue;
        }

        survey_remark(survey, path_of(arena, set, "*.csv"), 0,
                      "left out, since they are an export of %s", original);
        FOR_EACH (const char *const, end, &set->ends)
            PUSH(arena, spare, path_of(arena, set, *end));
    }
    return sets;
}

Strings csv_layers_find(Survey *survey, Strings *spare) {
    Arena *arena = survey->arena;
    const LayerSets sets = find_sets(survey, spare);
    Strings paths = {0};
    if (sets.count == 0) return paths;

    const LayerSet common = {.ends = common_ends(arena, &sets)};
    FOR_EACH (const char *const, end, &common.ends)
        PUSH(arena, &survey->layers,
             text_format(arena, "%s%s", sets.items[0].start.length > 0 ? "*" : "", *end));

    FOR_EACH (const LayerSet, set, &sets)
        FOR_EACH (const char *const, end, &set->ends) {
            const char *path = path_of(arena, set, *end);
            const bool is_common = has_end(&common, *end);
            PUSH(arena, is_common ? &paths : spare, path);
            if (!is_common)
                survey_remark(survey, path, 0,
                              "left out a layer that other levels lack; if it matters, give this "
                              "level its own `source.layers` under `overrides`");
        }
    return paths;
}
