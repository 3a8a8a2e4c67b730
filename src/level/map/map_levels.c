// A format loads a file into maps, each of which is a level. The legend's selectors then say what
// its tiles and objects are.
#include "level/map/map_levels.h"

#include "level/map/locating.h"
#include "level/map/map_formats.h"
#include "level/map/painting.h"
#include "level/map/pointing.h"

static const char NO_SELECTORS[] =
    "`legend` has no selectors, which say what is solid in a map and where play starts";
static const char NO_SELECTORS_HELP[] =
    "`hoplint init` lists the map's layers and classes in a .hoplint.yaml; uncomment those that "
    "are right";

static bool takes(const LevelFile *file) {
    // A legend of tokens can read any JSON that has rows under `source.grid`.
    const Settings *settings = file->settings;
    const bool wants_rows = settings->grid_key && !legend_has_selectors(settings->legend);
    if (wants_rows && slice_starts_with(file->source->text, "{")) return false;

    return map_formats_find(file) != NULL;
}

// A game's folder holds many scenes, such as a player, a coin and a moving platform. One with no
// tiles is a level only if there is something to stand on, and somewhere to start or end.
static const char *doubt_of(const Map *map, const Legend *legend) {
    if (map->bounded || map->patches.count > 0 || map->problems.count > 0) return NULL;

    Arena scratch = {0};
    const Tiles kinds = picks_make(&scratch, map, legend).kinds;
    arena_free(&scratch);
    if ((kinds & TILE_FLOOR) && (kinds & (TILE_SPAWN | TILE_GOAL))) return NULL;
    return "it has no tiles, nor a floor with a spawn or a goal";
}

static FileContents split(Arena *arena, const LevelFile *file) {
    const LoadedMaps loaded = map_formats_load(arena, file);
    FileContents contents = {.named = loaded.named};
    if (loaded.problems.count > 0) {
        PUSH(arena, &contents.levels, (LevelEntry){.problems = loaded.problems});
        return contents;
    }

    FOR_EACH (const Map, map, &loaded.maps)
        PUSH(arena, &contents.levels,
             (LevelEntry){.name = map->name, .problems = map->problems, .layout = map});

    if (loaded.maps.count == 1)
        contents.doubt = doubt_of(&loaded.maps.items[0], file->settings->legend);
    if (!legend_has_selectors(file->settings->legend))
        PUSH(arena, &contents.failures,
             (Failure){
                 .path = file->source->path, .message = NO_SELECTORS, .help = NO_SELECTORS_HELP});
    return contents;
}

static void read_grid(Arena *arena, Level *level) {
    const Map *map = level->layout;
    level->layout = NULL;

    // An override for this level may have replaced the file's legend.
    if (legend_has_selectors(level->settings->legend)) {
        level->layout = painting_make(arena, map, level);
    } else {
        Problem *problem = source_add_problem(arena, &level->problems, map->range, NO_SELECTORS);
        problem->help = NO_SELECTORS_HELP;
    }
    if (!level->layout) level->locator = NULL;
}

const LevelReader MAP_LEVELS_READER = {
    .takes = takes,
    .split = split,
    .read_grid = read_grid,
    .locator = {.cell_range = locating_range, .cell_at = pointing_cell_at, .place = locating_place},
};
