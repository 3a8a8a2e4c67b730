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
        buffer_printf(text, ", budget %d dash%s", leg->dashes, leg->dashes == 1 ? "" : "es");
    if (dash->pool > 0 && !dash->free)
        buffer_printf(text, ", %d SP left of %d", leg->sp, dash->pool);
    if (!chart->has_windows) return;

    const char *takes = window_takes_text(text->arena, leg->window, leg->dashes);
    buffer_printf(text, "; window: %s%s%s",
                  window_text(text->arena, &chart->level->settings->physics, leg->window),
                  *takes ? ", with " : "", takes);
}

static const char *describe(Arena *arena, const Chart *chart, int32_t surface) {
    if (chart->file.levels.items[0].verdict == VERDICT_OPEN)
        return "A level without a goal has no route.";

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
    if (text.length > 0) return buffer_text(&text);

    FOR_EACH (const RouteHop, leg, &chart->route.hops)
        if (leg->hop.from == surface) return "The route walks over this.";
    return "This platform is not on the route.";
}

// The index of the level that has a cell at the offset, or NONE. A map does not know where its text
// ends, so each of a file's maps is asked.
static int32_t find_cell(const Document *document, size_t offset, Cell *cell) {
    const int32_t likely = document_level_at(document, offset);
    const bool is_map = document->reader && document->reader->locator.place;

    int32_t found = NONE;
    for (int32_t index = is_map ? 0 : likely; index <= likely && found == NONE; index++) {
        Arena scratch = {0};
        const Level *level = document_level(&scratch, document, index, &(Failures){0});
        if (level && level_cell_at(level, offset, cell)) found = index;
        arena_free(&scratch);
    }
    return found;
}

json_t *hover_answer(const Request *request) {
    const size_t offset =
        position_offset(request->document->source, json_object_get(request->params, "position"));
    Cell cell = {0};
    const int32_t index = find_cell(request->document, offset, &cell);
    if (index == NONE) return json_null();

    const Level *level = document_level(request->arena, request->document, index, &(Failures){0});
    const Chart chart = chart_make(request->arena, request->envelopes, level, index + 1);
    const int32_t surface = chart.terrain ? surface_at(chart.terrain, cell) : NONE;
    const EditorPlace *place = places_find(request->arena, level, cell);
    if (surface == NONE && !place) return json_null();

    Buffer text = {.arena = request->arena};
    if (place) buffer_puts(&text, places_text(request->arena, place));
    if (place && surface != NONE) buffer_puts(&text, "\n");
    if (surface != NONE) buffer_puts(&text, describe(request->arena, &chart, surface));
    return json_pack("{s:{s:s, s:o}}", "contents", "kind", "plaintext", "value",
                     json_text(buffer_text(&text)));
}
