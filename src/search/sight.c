#include "search/sight.h"

static bool *open_at(const Sight *sight, int32_t column, int32_t row) {
    const Box box = sight->window;
    return &sight->open[(row - box.top) * (box.right - box.left + 1) + column - box.left];
}

// Lets sight into a row from the row `behind` it, and then along the row both ways.
static void spread(const Sight *sight, int32_t row, int32_t behind) {
    const Box box = sight->window;
    const Tiles stops = sight->obstacles | (behind < row ? sight->floors : TILE_EMPTY);

    for (int32_t column = box.left; column <= box.right; column++) {
        Tiles tiles = grid_at(sight->grid, (Cell){column, row});
        if (tiles & TILE_LADDER) tiles &= (Tiles)~TILE_ONE_WAY;
        const bool from_behind = *open_at(sight, column, behind) && !(tiles & stops);
        const bool from_left =
            column > box.left && *open_at(sight, column - 1, row) && !(tiles & sight->obstacles);
        *open_at(sight, column, row) |= from_behind || from_left;
    }

    for (int32_t column = box.right - 1; column >= box.left; column--) {
        const Tiles tiles = grid_at(sight->grid, (Cell){column, row});
        *open_at(sight, column, row) |=
            *open_at(sight, column + 1, row) && !(tiles & sight->obstacles);
    }
}

Sight sight_from(Arena *arena, const World *world, Box window, const Place *source) {
    const double rims = world->across.inset_low + world->across.inset_high + world->down.inset_low +
                        world->down.inset_high;
    const int32_t area = (window.right - window.left + 1) * (window.bottom - window.top + 1);
    const Sight sight = {.grid = world->grid,
                         .window = window,
                         .obstacles = rims == 0 ? TILE_SOLID | TILE_HAZARD : TILE_SOLID,
                         .floors = world->physics.drop_through ? TILE_EMPTY : TILE_ONE_WAY,
                         .open = NEW_ARRAY(arena, bool, area)};

    const int32_t standing = source->row - 1;
    for (int32_t column = source->first; column <= source->last; column++)
        *open_at(&sight, column, standing) = true;

    // A flight goes up and then down, so sight does too.
    for (int32_t row = standing; row >= window.top; row--)
        spread(&sight, row, min_int(row + 1, standing));
    for (int32_t row = window.top + 1; row <= window.bottom; row++)
        spread(&sight, row, row - 1);
    return sight;
}

bool sight_meets(const Sight *sight, const Place *target) {
    const int32_t last = min_int(target->last, sight->window.right);
    for (int32_t column = max_int(target->first, sight->window.left); column <= last; column++)
        if (*open_at(sight, column, target->row - 1)) return true;
    return false;
}
