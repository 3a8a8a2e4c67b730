// A place is named as the rulers of `route` name it: LINE:COLUMN in text, and X,Y in a map.
#include "cli/route_to.h"

#include <math.h>

#include "base/utf8.h"
#include "cli/streams.h"
#include "lint/findings.h"
#include "lint/places.h"

static bool read_whole(Slice text, int32_t *number) {
    double value = 0;
    if (!slice_to_real(slice_trim(text), &value) || value != floor(value) || fabs(value) > 1e9)
        return false;
    *number = (int32_t)value;
    return true;
}

static bool read_pair(Slice text, const char *between, int32_t *first, int32_t *second) {
    const size_t at = slice_find(text, 0, slice_of(between));
    return at < text.length && read_whole(slice_between(text, 0, at), first) &&
           read_whole(slice_from(text, at + 1), second);
}

// The air that pads a short row counts on from its end.
static bool find_in_padding(const Level *level, Position wanted, Cell *cell) {
    for (int32_t row = 0; row < level->grid.height; row++) {
        const Cell first = {.column = level->widths[row], .row = row};
        const Position end = source_position(level->source, level_range(level, first).start);
        *cell = (Cell){.column = first.column + wanted.column - end.column, .row = row};
        if (end.line == wanted.line && wanted.column >= end.column &&
            grid_holds(&level->grid, *cell))
            return true;
    }
    return false;
}

static bool find_in_text(const Level *level, Position wanted, Cell *cell) {
    const Source *source = level->source;
    if (wanted.line < 1 || wanted.line > source->line_starts.count) return false;

    const Range line = source_range(source, source_line(source, wanted.line));
    for (size_t offset = line.start; offset < line.end; offset++)
        if (source_position(source, offset).column == wanted.column) {
            if (level_cell_at(level, offset, cell) && grid_holds(&level->grid, *cell)) return true;
            break;
        }
    return find_in_padding(level, wanted, cell);
}

// False after a complaint.
static bool find_tile(Invocation *invocation, const Level *level, Cell *tile) {
    Arena *arena = invocation->arena;
    const Slice text = slice_of(invocation_option(invocation, "to"));
    const bool is_map = places_is_map(level);
    int32_t first = 0, second = 0;
    if (!read_pair(text, is_map ? "," : ":", &first, &second)) {
        streams_complain(invocation, "--to takes %s, not %s",
                         is_map ? "the editor's X,Y in a map, such as 12,3"
                                : "LINE:COLUMN in a level that is text, such as 3:12",
                         utf8_quote(arena, text));
        return false;
    }

    const Grid *grid = &level->grid;
    const Cell origin = places_origin(level);
    *tile = (Cell){.column = first - origin.column, .row = second - origin.row};
    if (is_map ? grid_holds(grid, *tile) : find_in_text(level, (Position){first, second}, tile))
        return true;

    const Chart chart = {.level = level};
    const Cell last = {max_int(level->widths[grid->height - 1] - 1, 0), grid->height - 1};
    streams_complain(invocation, "%s is not a tile of the level, which runs from %s to %s",
                     utf8_printable(arena, text), chart_place_text(arena, &chart, (Cell){0}),
                     chart_place_text(arena, &chart, last));
    return false;
}

bool route_to_chart(Invocation *invocation, Envelopes *envelopes, const Level *level,
                    int32_t number, Chart *chart) {
    Arena *arena = invocation->arena;
    const Findings findings = lint_reading(arena, level);
    if (findings_any_fatal(&findings)) {
        *chart = chart_make(arena, envelopes, level, number);
        return true;
    }

    Cell tile;
    if (!find_tile(invocation, level, &tile)) return false;
    *chart = chart_make_to(arena, envelopes, level, number, tile);

    const char *place = chart_place_text(arena, chart, tile);
    const DestinationAnswer answer = chart->destination->answer;
    if (answer == DESTINATION_IN_ROCK)
        streams_complain(invocation,
                         "%s is inside solid rock; name the top tile of a floor, or an open cell",
                         place);
    if (answer == DESTINATION_NO_ROOM)
        streams_complain(
            invocation,
            "%s is a floor with no safe room to stand on; name another, or an open cell", place);
    return answer != DESTINATION_IN_ROCK && answer != DESTINATION_NO_ROOM;
}

void route_to_redraw(Arena *arena, Chart *chart) {
    const Destination *destination = chart->destination;
    LevelReport *report = &ITEM(&chart->file.levels, 0);
    report->name = text_format(
        arena, "%s, with the goal %s %s", report->name ? report->name : chart->file.path,
        destination->is_floor ? "on" : "at", chart_place_text(arena, chart, destination->tile));

    Level *level = NEW(arena, Level);
    *level = *chart->level;
    level->grid = exits_with_one_goal(arena, &level->grid, &(Cells){0});
    const Cell goal = {.column = destination->tile.column,
                       .row = max_int(destination->tile.row - destination->is_floor, 0)};
    level->grid.tiles[grid_index(&level->grid, goal)] |= TILE_GOAL;
    chart->level = level;
}
