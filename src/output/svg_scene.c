// Where tiles are cut, floors and hazards are drawn from the cells that are played, so that the
// path meets what the player meets. Markers always stand in their tiles.
#include "output/svg_scene.h"

#include "output/xml.h"

const SvgMarker SVG_SCENE_MARKERS[SVG_MARKER_COUNT] = {
    {.kind = TILE_SPRING, .color = "#65a30d", .letter = "S", .name = "spring"},
    {.kind = TILE_PORTAL_EXIT, .color = "#a78bfa", .letter = "@", .name = "portal exit"},
    {.kind = TILE_PORTAL, .color = "#6d28d9", .letter = "O", .name = "portal"},
    {.kind = TILE_KEY, .color = "#b45309", .letter = "k", .name = "key"},
    {.kind = TILE_ENCOUNTER, .color = SVG_PINK, .letter = "E", .name = "encounter"},
    {.kind = TILE_PICKUP, .color = "#eab308", .name = "pickup"},
    {.kind = TILE_GOAL, .color = "#16a34a", .letter = "G", .name = "goal"},
    {.kind = TILE_CHECKPOINT, .color = "#0d9488", .letter = "C", .name = "checkpoint"},
    {.kind = TILE_SPAWN, .color = SVG_BLUE, .letter = "P", .name = "spawn"},
};

const SvgMarker SVG_SCENE_AREAS[SVG_AREA_COUNT] = {
    {.kind = TILE_MOVING, .color = "#bae6fd", .name = "moving"},
    {.kind = TILE_UNMODELLED, .color = "#c4b5fd", .name = "unmodelled"},
    {.kind = TILE_LADDER, .color = "#e7c9a0", .name = "ladder"},
    {.kind = TILE_DOOR, .color = "#b45309", .name = "door"},
};

void svg_scene_draw_badge(const SvgScene *scene, double x, double y, const char *color,
                          const char *text) {
    if (!text) {
        buffer_printf(scene->out, "<path fill=\"%s\" d=\"M%g %gl5 6l-5 6l-5 -6z\"/>\n", color, x,
                      y - 6);
        return;
    }
    buffer_printf(scene->out,
                  "<circle cx=\"%g\" cy=\"%g\" r=\"7\" fill=\"%s\" stroke=\"#fff\"/><text "
                  "class=\"badge\" x=\"%g\" y=\"%g\">%s</text>\n",
                  x, y, color, x, y + 3.5, text);
}

// All cells of a kind are one path, in runs along each row.
static void draw_blocks(const SvgScene *scene, const Grid *grid, Tiles kind, const char *color) {
    const int32_t area = grid->width * grid->height;
    const double across = grid_cuts(grid).across, down = grid_cuts(grid).down;
    const double height = scene->tile_height / (kind == TILE_ONE_WAY ? 4 : down);

    buffer_printf(scene->out, "<path fill=\"%s\" shape-rendering=\"crispEdges\" d=\"", color);
    int32_t at = grid_next(grid, 0, area, kind);
    while (at < area) {
        const Cell cell = grid_cell(grid, at);
        int32_t length = 1;
        while (cell.column + length < grid->width && (grid->tiles[at + length] & kind))
            length++;

        const double width = length * SVG_TILE / across;
        buffer_printf(scene->out, "M%.8g %.8gh%.8gv%gh%.8gz", svg_scene_x(cell.column / across),
                      svg_scene_y(scene, cell.row / down), width, height, -width);
        at = grid_next(grid, at + length, area, kind);
    }
    buffer_puts(scene->out, "\"/>\n");
}

// Each hazard is a spike, which points down if it hangs from a ceiling.
static void draw_spikes(const SvgScene *scene, const char *color) {
    const Grid *grid = &scene->chart->level->grid;
    const int32_t area = grid->width * grid->height;
    const double height = scene->tile_height;

    buffer_printf(scene->out, "<path fill=\"%s\" d=\"", color);
    int32_t at = grid_next(grid, 0, area, TILE_HAZARD);
    while (at < area) {
        const Cell cell = grid_cell(grid, at);
        const bool solid_above = grid_at(grid, (Cell){cell.column, cell.row - 1}) & TILE_SOLID;
        const bool solid_below = grid_at(grid, (Cell){cell.column, cell.row + 1}) & TILE_SOLID;
        const bool hangs = solid_above && !solid_below;

        const double top = svg_scene_y(scene, cell.row);
        const double base = hangs ? top : top + height;
        const double to_tip = hangs ? height : -height;
        buffer_printf(scene->out, "M%g %gh%dl%d %gz", svg_scene_x(cell.column), base, SVG_TILE,
                      -SVG_TILE / 2, to_tip);
        at = grid_next(grid, at + 1, area, TILE_HAZARD);
    }
    buffer_puts(scene->out, "\"/>\n");
}

void svg_scene_draw_tiles(const SvgScene *scene) {
    const Level *level = scene->chart->level;
    const Grid *played = level_played_grid(level);
    for (const SvgMarker *each = SVG_SCENE_AREAS; each < SVG_SCENE_AREAS + SVG_AREA_COUNT; each++)
        if (grid_has(played, each->kind)) draw_blocks(scene, played, each->kind, each->color);

    draw_blocks(scene, played, TILE_SOLID, "#475569");
    draw_blocks(scene, played, TILE_ONE_WAY, "#94a3b8");

    const char *const orange = "#f97316";
    if (level->cut_grid)
        draw_blocks(scene, played, TILE_HAZARD, orange);
    else
        draw_spikes(scene, orange);

    for (int32_t i = 0; i < SVG_MARKER_COUNT; i++) {
        const Cells cells = grid_find(scene->out->arena, &level->grid, SVG_SCENE_MARKERS[i].kind);
        FOR_EACH (const Cell, cell, &cells)
            svg_scene_draw_badge(scene, svg_scene_x(cell->column + 0.5),
                                 svg_scene_y(scene, cell->row + 0.5), SVG_SCENE_MARKERS[i].color,
                                 SVG_SCENE_MARKERS[i].letter);
    }

    // A tile that is not in the legend is shown as it was written.
    FOR_EACH (const UnknownRun, run, &level->unknown_runs) {
        const char *token = xml_text(scene->out->arena, slice_copy(scene->out->arena, run->token));
        const double y = svg_scene_y(scene, run->cell.row + 0.75);
        for (int32_t i = 0; i < run->length; i++)
            buffer_printf(scene->out, "<text class=\"label\" x=\"%g\" y=\"%g\">%s</text>\n",
                          svg_scene_x(run->cell.column + i + 0.5), y, token);
    }
}
