#include "author/init/data_grids.h"

#include "config/yaml.h"
#include "level/rows/row.h"

// As in `20 15`, which some games put before the grid.
static bool is_sizes(Slice line) {
    enum { LONGEST = 12, MOST_DIGITS = 4 };
    line = slice_trim(line);
    if (line.length == 0 || line.length > LONGEST) return false;

    int32_t numbers = 0;
    for (; line.length > 0; numbers++) {
        const Slice after = row_drop_leading(line, "0123456789");
        const size_t digits = line.length - after.length;
        if (digits == 0 || digits > MOST_DIGITS) return false;
        line = row_drop_leading(after, " \t,x");
    }
    return numbers <= 3;
}

// A row may happen to spell, but then it is indented, or as wide as a line next to it.
static bool is_header(const Source *source, int32_t number) {
    const Slice line = source_line(source, number);
    if (!grid_shape_is_prose(line) || slice_starts_with(line, "  ")) return false;

    const bool as_above = number > 1 && source_line(source, number - 1).length == line.length;
    const bool as_below =
        number < source->line_starts.count && source_line(source, number + 1).length == line.length;
    return !as_above && !as_below;
}

static bool is_comment(Slice line) {
    line = slice_trim(line);
    return (slice_starts_with(line, ";") && !slice_starts_with(line, ";;;")) ||
           (slice_starts_with(line, "//") && !slice_starts_with(line, "///"));
}

SightedGrids data_grids_in_text(Arena *arena, const Source *source) {
    SightedGrid sighting = {.form = FORM_TEXT,
                            .range = {.end = source->text.length},
                            .name = slice_of(""),
                            .hint = name_hints_of_path(arena, source->path)};
    const int32_t count = source->line_starts.count;
    int32_t number = 1;
    for (; number <= 2 && number < count && is_sizes(source_line(source, number)); number++)
        sighting.form = FORM_AFTER_SIZES;

    Slices rows = {0};
    int32_t headers = 0;
    for (; number <= count; number++) {
        const Slice line = source_line(source, number);
        if (line.length == 0 || is_comment(line)) continue;
        if (is_header(source, number))
            headers++;
        else if (!slice_is(line, "---"))
            PUSH(arena, &rows, line);
    }

    // Notes may show a grid, but they are mostly words.
    SightedGrids sightings = {0};
    if (headers > rows.count) return sightings;
    sighting.shape = grid_shape_of(arena, &rows, NULL);
    if (2 * headers > rows.count + 1 && sighting.shape.likelihood > SHAPE_POSSIBLE)
        sighting.shape.likelihood = SHAPE_POSSIBLE;

    if (sighting.shape.likelihood != SHAPE_NONE) PUSH(arena, &sightings, sighting);
    return sightings;
}

// The cells, with commas between. False if one is no scalar.
static bool join_cells(Arena *arena, const Yaml *const *cells, int32_t count, Slices *rows) {
    Buffer row = {.arena = arena};
    for (int32_t i = 0; i < count; i++) {
        if (cells[i]->kind != YAML_SCALAR) return false;
        if (i > 0) buffer_puts(&row, ",");
        buffer_add(&row, cells[i]->value.text);
    }
    PUSH(arena, rows, buffer_slice(&row));
    return true;
}

// The key beside a flat list that holds its width, or NULL.
static const Yaml *find_width_key(const Yaml *map, const Yaml *list, int32_t *width) {
    for (int32_t i = 0; map && i + 1 < map->items.count; i += 2) {
        const Yaml *key = map->items.items[i], *value = map->items.items[i + 1];
        double number = 0;
        if (key->kind != YAML_SCALAR || value->kind != YAML_SCALAR ||
            !slice_to_real(value->value.text, &number) || number < 2 || number > list->items.count)
            continue;

        const Slice name = key->value.text;
        *width = (int32_t)number;
        if (name_hints_has_word(name, "width w column col wide ") && *width == number &&
            !name_hints_has_word(name, "tile cell pixel px ") && list->items.count % *width == 0)
            return key;
    }
    return NULL;
}

// The shape of a value as a grid: of its lines, its strings, its lists of cells, or its cells.
static void shape_value(Arena *arena, const Yaml *map, const Yaml *node, SightedGrid *sighting) {
    Slices rows = {0};
    const char *separator = NULL;
    int32_t width = 0;
    const Yaml *width_key = find_width_key(map, node, &width);

    if (node->kind == YAML_SCALAR) {
        for (Slice rest = node->value.text, line; slice_next_line(&rest, &line);)
            PUSH(arena, &rows, line);
    } else if (width_key && width < node->items.count) {
        separator = ",";
        sighting->width_key = slice_copy(arena, width_key->value.text);
        for (int32_t i = 0; i < node->items.count; i += width)
            if (!join_cells(arena, node->items.items + i, width, &rows)) return;
    } else {
        FOR_EACH (const Yaml *const, item, &node->items) {
            const YamlNodes *cells = &(*item)->items;
            if ((*item)->kind == YAML_MAP) return;
            if ((*item)->kind == YAML_LIST) separator = ",";
            if ((*item)->kind == YAML_SCALAR)
                PUSH(arena, &rows, (*item)->value.text);
            else if (!join_cells(arena, cells->items, cells->count, &rows))
                return;
        }
    }
    if (rows.count >= 2) sighting->shape = grid_shape_of(arena, &rows, separator);
}

// `map` is the mapping that has the node as a value, or NULL. `sighting` has its name and hint.
static void search_value(Arena *arena, const Yaml *map, const Yaml *node, SightedGrid sighting,
                         SightedGrids *sightings) {
    if (node->kind != YAML_MAP) {
        SightedGrid own = sighting;
        own.range = node->range;
        shape_value(arena, map, node, &own);
        if (own.shape.likelihood != SHAPE_NONE) {
            PUSH(arena, sightings, own);
            return;
        }

        sighting.name = slice_of("");
        FOR_EACH (const Yaml *const, item, &node->items)
            search_value(arena, NULL, *item, sighting, sightings);
        return;
    }

    for (int32_t i = 0; i + 1 < node->items.count; i += 2) {
        const Yaml *key = node->items.items[i];
        if (key->kind != YAML_SCALAR) continue;

        SightedGrid inner = sighting;
        inner.name = key->value.text;
        if (name_hints_of(inner.name) != HINT_NONE) inner.hint = name_hints_of(inner.name);
        search_value(arena, node, node->items.items[i + 1], inner, sightings);
    }
}

SightedGrids data_grids_in_values(Arena *arena, const Source *source) {
    YamlNodes documents = {0};
    Problem problem;
    yaml_parse(arena, source, (Range){.end = source->text.length}, &documents, &problem);

    const SightedGrid whole = {
        .form = FORM_VALUES, .name = slice_of(""), .hint = name_hints_of_path(arena, source->path)};
    SightedGrids sightings = {0};
    FOR_EACH (const Yaml *const, document, &documents)
        if ((*document)->weight <= MAX_FILE_BYTES)
            search_value(arena, NULL, *document, whole, &sightings);
    return sightings;
}
