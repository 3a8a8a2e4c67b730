// Over a platform, or what stands on it: the hops of the route that leave it and land on it. In
// a map, whose text does not show it, also where the tile is.
#include "lsp/hover.h"

#include "lint/chart.h"
#include "lint/places.h"
#include "lsp/position.h"

// The highest surface that the tile is a part of, or else the one that it stands on; or NONE.
static int32_t surface_at(const Terrain *terrain, Cell tile) {
    const Grid *grid = terrain->world.grid;
    const Box cells = grid_cells_of(grid, tile);

    for (Cell cell = {.row = cells.top}; cell.row <= cells.bottom + 1; cell.row++) {
        for (cell.column = cells.left; cell.column <= cells.right; cell.column++) {
            const int32_t place = terrain_place_at(terrain, cell);
            if (place != NONE && terrain_is_surface(terrain, place)) return place;
        }
    }
    return NONE;
}

static void write_hop(Buffer *text, const Chart *chart, const RouteHop *leg, const char *way) {
    const int32_t number = (int32_t)(leg - chart->hops.items) + 1;
    if (text->length > 0) buffer_puts(text, "\n");
    buffer_printf(text, "Hop %d %s: gap %d, rise %d", number, way, leg->hop.gap, leg->hop.rise);

    if (leg->means) buffer_printf(text, ", by %s", route_means_text(text->arena, leg));

    const Dash *dash = &chart->level->settings->physics.dash;
    if (dash->pool > 0)
        buffer_printf(text, ", budget %d dash%s", leg->dashes, plural_es(leg->dashes));
    if (dash->pool > 0 && !dash->free)
        buffer_printf(text, ", %d SP left of %d", leg->sp, dash->pool);
    if (!chart->has_windows) return;

    const Physics *physics = &chart->level->settings->physics;
    buffer_printf(text, "; window: %s",
                  window_text(text->arena, physics, leg->window, leg->dashes));
}

// The surface is on the route.
static const char *describe(Arena *arena, const Chart *chart, int32_t surface) {
    Buffer text = {.arena = arena};
    FOR_EACH (const RouteHop, leg, &chart->hops)
        if (leg->hop.from == surface) write_hop(&text, chart, leg, "leaves from here");
    FOR_EACH (const RouteHop, leg, &chart->hops)
        if (leg->hop.to == surface) write_hop(&text, chart, leg, "lands here");

    if (surface == route_place(&chart->route, chart->route.hops.count)) {
        const bool reaches_goal = chart->pacing;
        if (text.length > 0) buffer_puts(&text, "\n");
        buffer_puts(&text,
                    reaches_goal ? "The route ends here." : "The route gets no farther than this.");
    }
    return text.length > 0 ? buffer_text(&text) : "The route walks over this.";
}

// For each place, the index of its text in the memo. Most share the first.
static int32_t *describe_places(Arena *scratch, Memo *memo, const Chart *chart) {
    const bool open = chart_report(chart)->verdict == VERDICT_OPEN;
    PUSH(&memo->arena, &memo->texts,
         open ? "A level without a goal has no route." : "This platform is not on the route.");
    int32_t *text_of = NEW_ARRAY(scratch, int32_t, chart->terrain->places.count);

    for (int32_t i = 0; !open && i <= chart->route.hops.count; i++) {
        const int32_t place = route_place(&chart->route, i);
        if (place == NONE || text_of[place] != 0) continue;

        const Slice text = slice_of(describe(scratch, chart, place));
        text_of[place] = memo->texts.count;
        PUSH(&memo->arena, &memo->texts, slice_copy(&memo->arena, text));
        memo->weight += text.length;
    }
    return text_of;
}

void hover_prepare(Memo *memo, Study *study) {
    Arena *scratch = study->check.arena;
    const Chart chart = chart_of_study(scratch, study, memo->key.level + 1);
    if (!chart.terrain) return;

    const Grid *grid = &chart.level->grid;
    const int32_t area = grid->width * grid->height;
    const int32_t *text_of = describe_places(scratch, memo, &chart);
    memo->text_of_tiles = NEW_ARRAY(&memo->arena, int32_t, area);
    memo->weight += (size_t)area * sizeof(int32_t);
    for (int32_t at = 0; at < area; at++) {
        const int32_t surface = surface_at(chart.terrain, grid_cell(grid, at));
        memo->text_of_tiles[at] = surface == NONE ? NONE : text_of[surface];
    }
}

void hover_read_level(Memo *memo, const Document *document) {
    // Reading leaves more than the grid behind, and a map knows what painted each cell.
    enum { BYTES_A_CELL = 16 };
    memo->level = document_level(&memo->arena, document, memo->key.level, &(Failures){0});
    if (!memo->level) return;

    const Grid *grid = level_played_grid(memo->level);
    memo->weight += (size_t)grid->width * (size_t)grid->height * BYTES_A_CELL;
}

// The memo of the level that has a cell at the offset, or NULL. A map does not know where its text
// ends, so each of a file's maps is asked.
static const Memo *find_cell(Request *request, size_t offset, Cell *cell) {
    const Document *document = &request->snapshot->document;
    const int32_t likely = document_level_at(document, offset);
    const bool is_map = document->reader && document->reader->locator.place;

    for (int32_t index = is_map ? 0 : likely; index <= likely && !request->waits; index++) {
        const Memo *memo = request_memo(request, (MemoKey){.kind = MEMO_LEVEL, .level = index});
        if (memo && memo->level && level_cell_at(memo->level, offset, cell)) return memo;
    }
    return NULL;
}

// NULL unless the cell is on a platform.
static const char *text_at(const Memo *hover, const Grid *grid, Cell cell) {
    if (!hover->text_of_tiles || !grid_holds(grid, cell)) return NULL;
    const int32_t index = hover->text_of_tiles[grid_index(grid, cell)];
    return index == NONE ? NULL : ITEM(&hover->texts, index);
}

json_t *hover_answer(Request *request) {
    const size_t offset = position_offset(request->snapshot->document.source,
                                          json_object_get(request->params, "position"));
    Cell cell = {0};
    const Memo *read = find_cell(request, offset, &cell);
    if (!read) return json_null();
    const Memo *hover =
        request_memo(request, (MemoKey){.kind = MEMO_HOVER, .level = read->key.level});
    if (!hover) return json_null();

    const char *hops = text_at(hover, &read->level->grid, cell);
    const EditorPlace *place = places_find(request->arena, read->level, cell);
    if (!hops && !place) return json_null();

    Buffer text = {.arena = request->arena};
    if (place) buffer_puts(&text, places_text(request->arena, place));
    if (place && hops) buffer_puts(&text, "\n");
    if (hops) buffer_puts(&text, hops);
    return json_pack("{s:{s:s, s:o}}", "contents", "kind", "plaintext", "value",
                     json_text(buffer_text(&text)));
}
