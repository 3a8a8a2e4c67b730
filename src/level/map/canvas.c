#include "level/map/canvas.h"

Window canvas_cells(const Canvas *canvas, Window tiles) {
    const Tiling *tiling = canvas->placer.tiling;
    const Cuts cuts = canvas->placer.cuts;
    return (Window){.left = clamp_int(tiles.left, 0, tiling->width) * cuts.across,
                    .top = clamp_int(tiles.top, 0, tiling->height) * cuts.down,
                    .right = clamp_int(tiles.right, 0, tiling->width) * cuts.across,
                    .bottom = clamp_int(tiles.bottom, 0, tiling->height) * cuts.down};
}

void canvas_fill(Canvas *canvas, Window cells, Tiles kind, Doubts doubts) {
    for (int32_t row = cells.top; row < cells.bottom; row++)
        for (int32_t column = cells.left; column < cells.right; column++) {
            const int32_t index = grid_index(canvas->grid, (Cell){column, row});
            canvas->grid->tiles[index] |= kind;
            if (doubts) canvas_doubt(canvas, index, doubts);
        }
}

int64_t canvas_forecast(Canvas *canvas, Tiles kinds,
                        void (*count)(void *forecast, const Piece *piece)) {
    Forecast forecast = {.canvas = canvas};
    FOR_EACH (PickedObject, object, &canvas->picks->objects)
        picks_walk_object(object, (Visitor){.kinds = kinds, .visit = count, .context = &forecast});
    return forecast.steps;
}
