#include "lint/places.h"

#include "base/optional_text.h"
#include "base/utf8.h"

const EditorPlace *places_copy(Arena *arena, const EditorPlace *place) {
    if (!place) return NULL;

    EditorPlace *kept = NEW(arena, EditorPlace);
    *kept = *place;
    kept->layer = optional_text_copy(arena, place->layer);
    kept->room = optional_text_copy(arena, place->room);
    return kept;
}

const EditorPlace *places_find(Arena *arena, const Level *level, Cell cell) {
    const EditorPlace place = level_place(level, cell);
    return place.known ? places_copy(arena, &place) : NULL;
}

const char *places_text(Arena *arena, const EditorPlace *place) {
    Buffer text = {.arena = arena};
    if (place->room) buffer_printf(&text, "room %s, ", utf8_quote(arena, slice_of(place->room)));
    if (place->layer) buffer_printf(&text, "layer %s, ", utf8_quote(arena, slice_of(place->layer)));

    if (place->is_object)
        buffer_printf(&text, "object at x %.10g, y %.10g px", place->x, place->y);
    else
        buffer_printf(&text, "x %d, y %d", place->tile.column, place->tile.row);
    return buffer_text(&text);
}

const char *places_after(Arena *arena, const char *text, const EditorPlace *place) {
    return place ? text_format(arena, "%s (%s)", text, places_text(arena, place)) : text;
}

// Nothing lies off the grid, so the place of this cell is in no room and counted like the ground.
static const Cell OFF_THE_GRID = {.column = -1, .row = -1};

bool places_is_map(const Level *level) {
    return level_place(level, OFF_THE_GRID).known;
}

Cell places_origin(const Level *level) {
    const EditorPlace place = level_place(level, OFF_THE_GRID);
    if (!place.known) return (Cell){0};
    return (Cell){.column = place.tile.column + 1, .row = place.tile.row + 1};
}
