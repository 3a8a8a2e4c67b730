// The grid that is played, while a map is being painted into it.
#pragma once

#include "level/linking.h"
#include "level/map/placing.h"

typedef struct {
    Arena *arena; // the grid's
    const Picks *picks;
    Placer placer; // its arena is for scratch, and is freed when the map is painted
    Grid *grid;
    Linker linker;
    int64_t steps; // past MAX_MAP_STEPS, the grid is unfinished
} Canvas;

static inline bool canvas_is_spent(const Canvas *canvas) {
    return canvas->steps > MAX_MAP_STEPS;
}

static inline Window canvas_window(const Canvas *canvas) {
    return (Window){.right = canvas->grid->width, .bottom = canvas->grid->height};
}

static inline void canvas_doubt(Canvas *canvas, int32_t index, Doubts doubts) {
    Grid *grid = canvas->grid;
    if (!grid->doubts) grid->doubts = NEW_ARRAY(canvas->arena, Doubts, grid->width * grid->height);
    grid->doubts[index] |= doubts;
}

static inline Doubts canvas_doubts_at(const Canvas *canvas, int32_t index) {
    return canvas->grid->doubts ? canvas->grid->doubts[index] : 0;
}

// The cells of these tiles that are in the grid.
Window canvas_cells(const Canvas *canvas, Window tiles);
// Adds a kind, and doubts if there are any, to each of these cells.
void canvas_fill(Canvas *canvas, Window cells, Tiles kind, Doubts doubts);

// The steps that painting is sure to take, while they are added up.
typedef struct {
    Canvas *canvas;
    int64_t steps;
} Forecast;

// Visits the objects of these kinds with a Forecast, and gives its steps. Tiles are left out: they
// are many, and each is small.
int64_t canvas_forecast(Canvas *canvas, Tiles kinds,
                        void (*count)(void *forecast, const Piece *piece));
