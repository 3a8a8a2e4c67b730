// Any of a level's files can be read as the level, and then opens the others. A run reads only the
// first, so that a level is reported once, and always under one path. A cell of another layer is
// given the place of the same cell in the file that is read.
#include "level/csv/csv_format.h"

#include "base/file.h"
#include "base/number.h"
#include "base/table.h"
#include "level/csv/csv_names.h"
#include "level/csv/csv_sheet.h"

enum { CELL_SIZE = 16 }; // CSV has no pixels, and any size would do

typedef struct {
    const MapFile *file;
    const char *pattern; // NULL for a file that is a level by itself
    CsvSheet sheet;
} CsvLayer;

typedef VEC(CsvLayer) CsvLayers;

static bool is_listed(const Settings *settings, const char *absolute_path) {
    return csv_names_match(settings, absolute_path).matches;
}

// Any other CSV is rows of text, unless the legend has no tokens to read those with.
static bool takes(const LevelFile *file) {
    const Legend *legend = file->settings->legend;
    if (is_listed(file->settings, file->absolute_path)) return true;
    return text_has_suffix(file->source->path, ".csv") && legend_has_selectors(legend) &&
           legend->entries.count == 0;
}

static MainFile main_file(Arena *arena, const Settings *settings, const char *absolute_path) {
    const CsvName name = csv_names_match(settings, absolute_path);
    for (int32_t i = 0; name.matches && i < name.layer; i++) {
        const char *path = csv_names_path(arena, settings, &name, i);
        if (file_name_is_taken(path)) return (MainFile){.path = path};
    }
    return (MainFile){0};
}

static void open_layer(MapFiles *files, const CsvName *name, int32_t index, CsvLayers *layers) {
    Arena *arena = files->arena;
    const char *path = csv_names_path(arena, files->settings, name, index);
    const char *relative =
        path_relative(arena, path_folder(arena, files->map->absolute_path), path);

    const int32_t problems_before = files->problems.count;
    const CsvLayer layer = {.file = map_files_open(files, files->map, (Range){0}, relative),
                            .pattern = files->settings->layer_files.items[index]};
    if (layer.file)
        PUSH(arena, layers, layer);
    else if (files->problems.count > problems_before && !file_name_is_taken(path))
        LAST(&files->problems).help = "a level needs a file for each layer under `source.layers`; "
                                      "list fewer for this level under `overrides`";
}

static CsvLayers open_layers(MapFiles *files, const CsvName *name) {
    const Strings *patterns = &files->settings->layer_files;
    CsvLayers layers = {0};

    if (name->matches) {
        for (int32_t i = 0; i < patterns->count; i++)
            open_layer(files, name, i, &layers);
    } else if (patterns->count == 0) {
        PUSH(files->arena, &layers, (CsvLayer){.file = files->map});
    } else {
        Problem *problem = map_files_fail(files, files->map, (Range){0},
                                          "this file is none of the layers under `source.layers`");
        problem->help = "add it there, or leave it out with `exclude`";
    }
    return layers;
}

typedef struct {
    int32_t width, height;
} SheetSize;

// The level is as large as what is written in any layer, and each must cover that.
static SheetSize common_size(MapFiles *files, const CsvLayers *layers) {
    const CsvLayer *widest = layers->items;
    const CsvLayer *tallest = layers->items;
    FOR_EACH (const CsvLayer, layer, layers) {
        if (layer->sheet.width > widest->sheet.width) widest = layer;
        if (layer->sheet.height > tallest->sheet.height) tallest = layer;
    }

    const SheetSize size = {.width = max_int(widest->sheet.width, 1),
                            .height = max_int(tallest->sheet.height, 1)};
    FOR_EACH (const CsvLayer, layer, layers) {
        const CsvSheet *sheet = &layer->sheet;
        const bool narrow = sheet->most_width < size.width;
        if (!narrow && sheet->rows.count >= size.height) continue;

        const CsvLayer *other = narrow ? widest : tallest;
        Problem *problem = map_files_fail(
            files, files->map, (Range){0},
            "the layers differ in size: %s is %d by %d cells, but %s is %d by %d",
            path_name(layer->file->absolute_path), sheet->width, sheet->height,
            path_name(other->file->absolute_path), other->sheet.width, other->sheet.height);
        problem->help = "export them again, or fill the smaller one up with -1";
        break;
    }

    if ((int64_t)size.width * size.height * layers->count > MAX_MAP_CELLS)
        map_files_fail(files, files->map, (Range){0},
                       "the layers together are past the limit of 32 million cells");
    return size;
}

// Turns tile numbers into what a patch's cells hold.
static const MapTiles *make_palette(Arena *arena, int32_t *cells, SheetSize size, bool foreign) {
    MapTiles *palette = NEW(arena, MapTiles);
    Table entries = {0};
    for (int32_t i = 0; i < size.width * size.height; i++) {
        if (cells[i] == CSV_EMPTY) {
            cells[i] = 0;
            continue;
        }

        int32_t *entry = table_slot(arena, &entries, pair_key(cells[i], 0));
        if (*entry == NONE) {
            const Traits traits = {.id_kind = TILE_ID_NUMBER, .id = cells[i], .foreign = foreign};
            PUSH(arena, palette, (MapTile){.traits = traits});
            *entry = palette->count;
        }
        cells[i] = *entry;
    }
    return palette;
}

// Its `layout` is the sheet of the file that is read.
static Range cell_range(const Patch *patch, const Source *source, int32_t index) {
    const Cell cell = {.column = index % patch->width, .row = index / patch->width};
    return source_range(source, csv_sheet_cell(patch->layout, cell));
}

static void add_layer(MapFiles *files, const CsvLayer *layer, const CsvSheet *own_sheet,
                      SheetSize size, Map *map) {
    Arena *arena = files->arena;
    int32_t *cells = csv_sheet_tiles(files, layer->file, &layer->sheet, size.width, size.height);
    if (!cells) return;

    MapLayer *named = NEW(arena, MapLayer);
    named->name = path_name(layer->file->absolute_path);
    const char *short_name = csv_names_short(arena, layer->pattern ? layer->pattern : named->name);
    if (short_name[0] != '\0') PUSH(arena, &named->parents, short_name);
    PUSH(arena, &map->layers, named);

    const Patch patch = {.layer = named,
                         .cell_width = CELL_SIZE,
                         .cell_height = CELL_SIZE,
                         .width = size.width,
                         .height = size.height,
                         .palette = make_palette(arena, cells, size, layer->file->foreign),
                         .cells = cells,
                         .cell_range = cell_range,
                         .layout = own_sheet};
    PUSH(arena, &map->patches, patch);
}

static Maps load(MapFiles *files) {
    Maps maps = {0};
    const CsvName name = csv_names_match(files->settings, files->map->absolute_path);
    CsvLayers layers = open_layers(files, &name);
    FOR_EACH (CsvLayer, layer, &layers)
        csv_sheet_read(files, layer->file, &layer->sheet);
    if (files->problems.count > 0 || layers.count == 0) return maps;

    const SheetSize size = common_size(files, &layers);
    if (files->problems.count > 0) return maps;

    Map map = {.tile_width = CELL_SIZE,
               .tile_height = CELL_SIZE,
               .bounded = true,
               .bounds = {.right = (double)size.width * CELL_SIZE,
                          .bottom = (double)size.height * CELL_SIZE}};
    if (name.level.length > 0) map.name = slice_copy(files->arena, name.level);

    const CsvSheet *own_sheet = &ITEM(&layers, name.layer).sheet;
    FOR_EACH (const CsvLayer, layer, &layers)
        add_layer(files, layer, own_sheet, size, &map);
    PUSH(files->arena, &maps, map);
    return maps;
}

const MapFormat CSV_FORMAT = {
    .editor = "CSV", .is_listed = is_listed, .takes = takes, .main_file = main_file, .load = load};
