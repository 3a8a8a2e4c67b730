// A wide grid is drawn in bands, each under a ruler. Rulers and row numbers count tiles, as a map's
// editor does, also where each tile is drawn as the cells that it is cut into.
#include "output/picture.h"

#include <assert.h>

#include "base/number.h"
#include "base/utf8.h"
#include "lint/places.h"
#include "rules/reading.h"

enum { GUTTER = 6, RULER_STEP = 10 };

typedef struct {
    Doubt doubt;
    char mark;
    const char *meaning;
} DoubtMark;

// A cell with several doubts shows the first.
static const DoubtMark DOUBT_MARKS[] = {
    {.doubt = DOUBT_HAZARD, .mark = 'x', .meaning = "partly hazard"},
    {.doubt = DOUBT_FLOOR, .mark = '=', .meaning = "a floor runs through it, or ends on it"},
    {.doubt = DOUBT_SOLID, .mark = '%', .meaning = "partly solid"},
    {.doubt = DOUBT_GOAL, .mark = 'g', .meaning = "partly goal"},
};

static const Grid *drawn_grid(const Picture *picture) {
    return picture->cells ? level_played_grid(picture->level) : &picture->level->grid;
}

// In tiles, each of which is drawn so many characters across.
static int32_t ruler_step(int32_t across) {
    return (RULER_STEP + across - 1) / across;
}

// A dot for an exact cell.
static char doubt_mark(const Grid *grid, Cell cell) {
    if (!grid->doubts) return '.';
    for (int32_t i = 0; i < COUNT_OF(DOUBT_MARKS); i++)
        if (grid->doubts[grid_index(grid, cell)] & DOUBT_MARKS[i].doubt) return DOUBT_MARKS[i].mark;
    return '.';
}

static int32_t count_doubts(const Grid *grid, Doubts doubts) {
    int32_t count = 0;
    for (int32_t i = 0; grid->doubts && i < grid->width * grid->height; i++)
        if (grid->doubts[i] & doubts) count++;
    return count;
}

static char tile_character(const Grid *grid, Cell cell) {
    return legend_default_character(grid_at(grid, cell));
}

// A doubt hides a tile, but not a marker that is only one cell big.
static char drawn_character(const Picture *picture, Cell cell) {
    const Grid *grid = drawn_grid(picture);
    const Tiles markers = TILE_SPAWN | TILE_CHECKPOINT | TILE_PICKUP | TILE_ENCOUNTER;
    const char mark = doubt_mark(grid, cell);
    if (picture->cells && mark != '.' && !(grid_at(grid, cell) & markers)) return mark;
    return tile_character(grid, cell);
}

// Of the tiles from `left` up to `end`.
static void write_ruler(Buffer *out, const Picture *picture, int32_t left, int32_t end,
                        Style style) {
    const int32_t across = grid_cuts(drawn_grid(picture)).across;
    const int32_t step = ruler_step(across);
    const int32_t origin = places_origin(picture->level).column;

    Buffer ruler = {.arena = out->arena};
    for (int32_t column = left; column < end; column += step) {
        if (column > left && (end - column) * across < GUTTER) break;
        buffer_repeat(&ruler, ' ', GUTTER + (column - left) * across - (int32_t)ruler.length);
        buffer_printf(&ruler, "%d", origin + column);
    }

    terminal_paint(out, style, INK_BLUE, buffer_text(&ruler));
    buffer_puts(out, "\n");
}

static void write_band(Buffer *out, const Picture *picture, int32_t left, int32_t end,
                       Style style) {
    const Grid *grid = drawn_grid(picture);
    const Cuts size = grid_cuts(grid);
    const int32_t origin = places_origin(picture->level).row;
    write_ruler(out, picture, left, end, style);

    for (int32_t row = 0; row < grid->height; row++) {
        if (row % size.down == 0)
            terminal_paint(out, style, INK_BLUE,
                           text_format(out->arena, "%*d ", GUTTER - 1, origin + row / size.down));
        else
            buffer_repeat(out, ' ', GUTTER);

        for (int32_t column = left * size.across; column < end * size.across; column++)
            buffer_repeat(out, drawn_character(picture, (Cell){column, row}), 1);
        buffer_puts(out, "\n");
    }
}

static void write_bands(Buffer *out, const Picture *picture, Style style) {
    const int32_t width = picture->level->grid.width;
    const int32_t across = grid_cuts(drawn_grid(picture)).across;
    const int32_t step = ruler_step(across);

    // Several bands are each a whole number of steps wide, so that their rulers line up.
    int32_t band = max_int((style.width - GUTTER) / across, step);
    if (band < width) band -= band % step;
    for (int32_t left = 0; left < width; left += band) {
        buffer_puts(out, "\n");
        write_band(out, picture, left, min_int(left + band, width), style);
    }
}

static void write_title(Buffer *out, const Picture *picture, Style style) {
    const Level *level = picture->level;
    terminal_paint(out, style, INK_BOLD, utf8_printable(out->arena, slice_of(level->source->path)));
    if (picture->number > 0) buffer_printf(out, ", level %d", picture->number);
    if (level->name) buffer_printf(out, " (%s)", utf8_printable(out->arena, slice_of(level->name)));
    buffer_printf(out, ": %d×%d tiles\n", level->grid.width, level->grid.height);
}

// The characters that are in the picture, by the legend's names for them.
static const char *key_text(Arena *arena, const Picture *picture) {
    const Grid *grid = drawn_grid(picture);
    bool drawn[UINT8_MAX + 1] = {0};
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        drawn[(uint8_t)drawn_character(picture, grid_cell(grid, i))] = true;

    Buffer key = {.arena = arena};
    for (const LegendKind *kind = LEGEND_KINDS; kind < LEGEND_KINDS + LEGEND_KIND_COUNT; kind++)
        if (drawn[(uint8_t)kind->character])
            buffer_printf(&key, "%s%c %s", key.length > 0 ? "   " : "", kind->character, kind->key);
    for (const DoubtMark *each = DOUBT_MARKS; each < DOUBT_MARKS + COUNT_OF(DOUBT_MARKS); each++)
        if (drawn[(uint8_t)each->mark])
            buffer_printf(&key, "%s%c %s", key.length > 0 ? "   " : "", each->mark, each->meaning);
    return buffer_text(&key);
}

// Says how what is played differs from the picture.
static void write_remarks(Buffer *out, const Picture *picture, Style style) {
    const Level *level = picture->level;
    const Grid *played = level_played_grid(level);
    const int32_t doubts = count_doubts(played, UINT8_MAX);

    Buffer text = {.arena = out->arena};
    if (level->cut_grid)
        buffer_printf(&text, "Each tile is played as %d×%d cells. ", played->cuts.across,
                      played->cuts.down);
    if (doubts > 0)
        buffer_printf(&text, "The map's shapes are only approximated in %d cell%s. ", doubts,
                      plural(doubts));
    if (text.length > 0 && !picture->cells) buffer_puts(&text, "`--cells` draws them. ");

    const Strings unknown = reading_unknown_tokens(out->arena, level);
    if (unknown.count > 0)
        buffer_printf(&text, "Not in the legend, and drawn as air: %s. ",
                      reading_list_tokens(out->arena, &unknown));

    if (text.length == 0) return;
    terminal_write_wrapped(out, style, 0, slice_copy(out->arena, utf8_trim(buffer_slice(&text))));
}

void picture_write_text(Buffer *out, const Picture *picture, Style style) {
    assert(picture->level->grid.tiles);
    write_title(out, picture, style);
    write_bands(out, picture, style);

    buffer_puts(out, "\n");
    terminal_paint(out, style, INK_FAINT, key_text(out->arena, picture));
    buffer_puts(out, "\n");
    write_remarks(out, picture, style);
}

static json_t *rows_json(Arena *arena, const Grid *grid, char (*character)(const Grid *, Cell)) {
    json_t *rows = json_array();
    if (!grid->tiles) return rows;

    char *text = NEW_ARRAY(arena, char, grid->width + 1);
    for (int32_t row = 0; row < grid->height; row++) {
        for (int32_t column = 0; column < grid->width; column++)
            text[column] = character(grid, (Cell){column, row});
        json_array_append_new(rows, json_string(text));
    }
    return rows;
}

json_t *picture_json(Arena *arena, const Picture *picture) {
    const Level *level = picture->level;
    const Grid *grid = drawn_grid(picture);
    json_t *json = json_pack("{s:o, s:o}",                   //
                             "name", json_text(level->name), //
                             "rows", rows_json(arena, grid, tile_character));

    if (level->cut_grid) {
        const Cuts cuts = level->cut_grid->cuts;
        json_object_set_new(json, "cuts",
                            json_pack("{s:i, s:i}", "across", cuts.across, "down", cuts.down));
    }
    if (picture->cells && grid->doubts)
        json_object_set_new(json, "doubts", rows_json(arena, grid, doubt_mark));
    return json;
}
