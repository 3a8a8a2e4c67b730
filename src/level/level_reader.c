// The steps of reading a level that no format has to repeat.
#include "level/level_reader.h"

#include <assert.h>

#include "config/settings_keys.h"
#include "level/markers.h"

static void apply_own_settings(Reader *values, const LevelEntry *entry, Level *level) {
    if (entry->own_settings.count == 0) return;

    Settings *own = NEW(values->arena, Settings);
    *own = settings_copy(values->arena, level->settings);
    FOR_EACH (const Yaml *const, map, &entry->own_settings)
        settings_keys_apply(values, *map, SCOPE_LEVEL, own);
    level->settings = own;
}

static void read_encounters(Reader *values, const Yaml *keys, Level *level) {
    const Yaml *node = yaml_get(keys, "encounters");
    if (!node) return;

    const NumberSpec spec = {.name = "encounters", .type = NUMBER_WHOLE, .low = -1e9, .high = 1e9};
    const YamlNodes items = yaml_items(values->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        double position = 0;
        if (!reader_number(values, *item, &spec, &position)) continue;
        PUSH(values->arena, &level->encounters,
             (ListedEncounter){.position = (int32_t)position, .range = (*item)->range});
    }
}

static int32_t *whole_widths(Arena *arena, const Grid *grid) {
    int32_t *widths = NEW_ARRAY(arena, int32_t, grid->height);
    for (int32_t row = 0; row < grid->height; row++)
        widths[row] = grid->width;
    return widths;
}

Level *level_reader_read(Arena *arena, const LevelReader *reader, const Source *source,
                         const LevelEntry *entry, const Settings *settings) {
    Level *level = NEW(arena, Level);
    *level = (Level){
        .source = source,
        .name = entry->name,
        .settings = settings,
        .problems = entry->problems,
        .layout = entry->layout,
        .first_line = entry->first_line,
        .last_line = entry->last_line,
    };
    if (entry->problems.count > 0) return level;

    Reader values = {.arena = arena, .source = source, .folder = "/"};
    apply_own_settings(&values, entry, level);
    read_encounters(&values, entry->keys, level);

    level->problems = values.problems;
    level->locator = &reader->locator;
    level->editable = reader->editing != NULL;
    reader->read_grid(arena, level);
    if (!level->grid.tiles) {
        assert(level->problems.count > 0);
        return level;
    }
    assert(!level->editable || level->text_rows.count == level->grid.height);
    if (!level->widths) level->widths = whole_widths(arena, &level->grid);

    values.problems = level->problems;
    markers_place(&values, entry->keys, level);
    level->problems = values.problems;
    return level;
}
