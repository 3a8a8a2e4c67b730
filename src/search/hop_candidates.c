#include "search/hop_candidates.h"

#include <math.h>

#include "base/number.h"

// Below ENOUGH_DEPTH rows, the look for targets ends once there are ENOUGH_LINKS.
enum { ENOUGH_LINKS = 24, ENOUGH_DEPTH = 8, MOST_LINKS = 4096 };

static int32_t head_rows(const Terrain *terrain) {
    return (int32_t)ceil(terrain->world.down.size / terrain->world.down.tile);
}

int32_t links_rise(const Terrain *terrain, int32_t from, int32_t to) {
    const int32_t rise = terrain_place(terrain, from)->row - terrain_place(terrain, to)->row;
    return terrain_is_surface(terrain, to) ? rise : rise - head_rows(terrain);
}

double links_distance(const Terrain *terrain, int32_t from, int32_t to) {
    const Span source = terrain_place(terrain, from)->x, target = terrain_place(terrain, to)->x;
    return max_real(0, max_real(target.low - source.high, source.low - target.high));
}

// As far as a hop is still worth a try: speed carried over a landing can beat the envelope.
static double farthest(const Search *search, int32_t rise, int32_t dashes) {
    const double distance = envelope_reach(search->envelope, rise, dashes).distance;
    return distance < 0 ? distance : distance * 1.1 + search->world.across.tile;
}

static void add_link(Search *search, int32_t from, int32_t to) {
    const int32_t rise = links_rise(search->terrain, from, to), most = search->envelope->max_dashes;
    const double distance =
        links_distance(search->terrain, from, to) - search->world.across.tile / 32;
    Link link = {.to = to};
    while (link.dashes < most &&
           envelope_reach(search->envelope, rise, link.dashes).distance < max_real(distance, 0))
        link.dashes++;
    link.doubtful =
        envelope_reach(search->envelope, rise, link.dashes).distance < max_real(distance, 0);
    Links *links = &search->new_links;
    if (to != from && links->count < MOST_LINKS) PUSH(search->arena, links, link);
}

static void link_row(Search *search, int32_t from, int32_t row) {
    const Terrain *terrain = search->terrain;
    const Place *source = terrain_place(terrain, from);
    const TerrainRow *floor = terrain_row(terrain, row);
    const int32_t most = search->envelope->max_dashes;
    double reach =
        floor->first_surface < floor->end_surface ? farthest(search, source->row - row, most) : -1;
    for (int32_t to = terrain_seek(terrain, row, source->x.low - reach);
         reach >= 0 && to < floor->end_surface &&
         terrain_place(terrain, to)->x.low <= source->x.high + reach;
         to++)
        add_link(search, from, to);

    const Spans *markers = &terrain_row(terrain, row - 1)->marker;
    reach =
        markers->count > 0 ? farthest(search, source->row - row - head_rows(terrain), most) : -1;
    const Span near = {source->x.low - reach, source->x.high + reach};
    if (reach < 0 || !spans_meet(markers, near)) return;
    const int32_t last =
        min_int(axis_last(&terrain->world.across, near.high), terrain->world.grid->width - 1);
    for (int32_t column = max_int(axis_first(&terrain->world.across, near.low), 0); column <= last;
         column++) {
        const int32_t marker = terrain_marker_at(terrain, (Cell){column, row - 1});
        if (marker != NONE && terrain_place(terrain, marker)->surface != from &&
            terrain_place(terrain, marker)->kind != TILE_SPAWN)
            add_link(search, from, marker);
    }
}

static int32_t highest_row(const Search *search, const Place *source) {
    return max_int(source->row - search->envelope->max_rise - head_rows(search->terrain), 0);
}

const Links *links_of(Search *search, int32_t place) {
    Visit *visit = &search->visits[place];
    const Place *source = terrain_place(search->terrain, place);
    Links *found = &search->new_links;
    if (visit->linked) return &visit->links;
    found->count = 0;
    for (int32_t row = highest_row(search, source); row <= search->world.grid->height; row++) {
        if (row > source->row + ENOUGH_DEPTH && found->count >= ENOUGH_LINKS) break;
        link_row(search, place, row);
        search->steps += row > source->row + 4 * ENOUGH_DEPTH;
    }
    const size_t size = (size_t)found->count * sizeof(Link);
    visit->links =
        (Links){arena_grow(search->arena, found->items, size, size), found->count, found->count};
    visit->linked = true;
    return &visit->links;
}

// The cells of a window on the grid that a flight from one place could pass through.
typedef struct {
    const World *world;
    Box box;
    Tiles obstacles;
    bool *open;
} Sight;

static bool *sight_at(const Sight *sight, int32_t column, int32_t row) {
    const Box box = sight->box;
    return &sight->open[(row - box.top) * (box.right - box.left + 1) + column - box.left];
}

// Lets sight into a row from the row `behind` it, and then along the row both ways.
static void sight_spread(const Sight *sight, int32_t row, int32_t behind) {
    const Box box = sight->box;
    const Tiles stops = sight->obstacles | (behind < row ? TILE_ONE_WAY : TILE_EMPTY);
    for (int32_t column = box.left; column <= box.right; column++) {
        const Tiles tiles = grid_at(sight->world->grid, (Cell){column, row});
        const bool along = column > box.left && *sight_at(sight, column - 1, row);
        *sight_at(sight, column, row) |= (*sight_at(sight, column, behind) && !(tiles & stops)) ||
                                         (along && !(tiles & sight->obstacles));
    }
    for (int32_t column = box.right - 1; column >= box.left; column--)
        *sight_at(sight, column, row) |=
            *sight_at(sight, column + 1, row) &&
            !(grid_at(sight->world->grid, (Cell){column, row}) & sight->obstacles);
}

static bool sight_meets(const Sight *sight, const Place *target) {
    for (int32_t column = max_int(target->first, sight->box.left);
         column <= min_int(target->last, sight->box.right); column++)
        if (*sight_at(sight, column, target->row - 1)) return true;
    return false;
}

// A flight goes up and then down, so sight does too.
void links_look(Search *search, int32_t place) {
    Visit *visit = &search->visits[place];
    if (visit->looked) return;
    visit->looked = true;
    const Terrain *terrain = search->terrain;
    const World *world = &search->world;
    const Place *source = terrain_place(terrain, place);
    Box box = {source->first, source->last, highest_row(search, source) - 1, source->row - 1};
    FOR_EACH (const Link, link, links_of(search, place)) {
        const Place *target = terrain_place(terrain, link->to);
        box = (Box){min_int(box.left, target->last), max_int(box.right, target->first), box.top,
                    max_int(box.bottom, target->row - 1)};
    }
    enum { SIDE_ROOM = 4 };
    box.left = max_int(box.left - SIDE_ROOM, -(world->physics.edges[SIDE_LEFT] != EDGE_WALL));
    box.right = min_int(box.right + SIDE_ROOM,
                        world->grid->width - (world->physics.edges[SIDE_RIGHT] == EDGE_WALL));
    const int32_t area = (box.right - box.left + 1) * (box.bottom - box.top + 1);
    const bool whole_hazards = world->across.inset_low + world->across.inset_high +
                                   world->down.inset_low + world->down.inset_high ==
                               0;
    Arena scratch = {0};
    const Sight sight = {world, box, TILE_SOLID | (whole_hazards ? TILE_HAZARD : TILE_EMPTY),
                         NEW_ARRAY(&scratch, bool, area)};
    for (int32_t column = source->first; column <= source->last; column++)
        *sight_at(&sight, column, source->row - 1) = true;
    for (int32_t row = source->row - 1; row >= box.top; row--)
        sight_spread(&sight, row, min_int(row + 1, source->row - 1));
    for (int32_t row = box.top + 1; row <= box.bottom; row++)
        sight_spread(&sight, row, row - 1);
    FOR_EACH (Link, link, &visit->links)
        link->hidden = !sight_meets(&sight, terrain_place(terrain, link->to));
    arena_free(&scratch);
    search->steps += area / 8;
}
