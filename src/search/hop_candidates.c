#include "search/hop_candidates.h"

#include "search/sight.h"
#include "terrain/hop.h"

// Below ENOUGH_DEPTH rows, the look for targets ends once there are ENOUGH_CANDIDATES.
enum { ENOUGH_CANDIDATES = 24, ENOUGH_DEPTH = 8, MOST_CANDIDATES = 4096 };
// Above the highest jump, it ends after so many more.
enum { ENOUGH_BY_WALLS = 12 };
// A level is a maze if its first looks hide so many candidates each.
enum { LOOKS_TO_TELL = 32, HIDDEN_IN_A_MAZE = 6 };

typedef struct {
    Candidates candidates;
    bool listed; // `candidates` is filled in
    bool looked; // and so is `hidden` in each
} Outlook;

struct HopCandidates {
    Outlook *by_place;
    int32_t place_count;
    int32_t looks, hidden; // so far
    Candidates found;      // while they are being listed
};

HopCandidates *hop_candidates_new(Arena *arena, const Terrain *terrain) {
    HopCandidates *candidates = NEW(arena, HopCandidates);
    candidates->place_count = terrain->places.count;
    candidates->by_place = NEW_ARRAY(arena, Outlook, candidates->place_count);
    return candidates;
}

HopCandidates *hop_candidates_copy(Arena *arena, const HopCandidates *candidates) {
    HopCandidates *copy = NEW(arena, HopCandidates);
    copy->place_count = candidates->place_count;
    copy->looks = candidates->looks;
    copy->hidden = candidates->hidden;
    copy->by_place = COPY_ARRAY(arena, candidates->by_place, copy->place_count);

    // Those that have been looked at never change again, and can be shared.
    for (int32_t place = 0; place < copy->place_count; place++)
        if (!copy->by_place[place].looked) UNSHARE(arena, &copy->by_place[place].candidates);
    return copy;
}

// As far as a hop is still worth a try: speed carried over a landing can beat the envelope.
// Negative if the rise is too much.
static double farthest(const Search *search, int32_t from, int32_t rise) {
    const Envelope *envelope = search_envelope_from(search, from);
    if (search->world.physics.wall_jump.speed > 0 && rise > envelope->max_rise) rise = 0;
    const double distance = envelope_reach(envelope, rise, envelope->max_dashes).distance;
    return distance < 0 ? distance : distance * 1.1 + search->world.across.tile;
}

static void add_candidate(Search *search, int32_t from, int32_t to) {
    Candidates *found = &search->candidates->found;
    if (to == from || found->count >= MOST_CANDIDATES) return;

    const Envelope *envelope = search_envelope_from(search, from);
    const int32_t rise = hop_feet_rise(search->terrain, from, to);
    if (rise > envelope->max_rise) {
        PUSH(search->arena, found, (Candidate){.to = to, .by_walls = true});
        return;
    }

    const double leeway = search->world.across.tile / 32;
    const double distance = max_real(hop_distance(search->terrain, from, to) - leeway, 0);

    Candidate candidate = {.to = to};
    while (candidate.dashes < envelope->max_dashes &&
           envelope_reach(envelope, rise, candidate.dashes).distance < distance)
        candidate.dashes++;
    candidate.doubtful = envelope_reach(envelope, rise, candidate.dashes).distance < distance;
    PUSH(search->arena, found, candidate);
}

static void list_surfaces(Search *search, int32_t from, int32_t row) {
    const Terrain *terrain = search->terrain;
    const Place *source = terrain_place(terrain, from);
    const TerrainRow *floor = terrain_row(terrain, row);
    if (floor->first_surface == floor->end_surface) return;
    const double reach = farthest(search, from, hop_launch_row(source) - row);
    if (reach < 0) return;

    for (int32_t to = terrain_seek(terrain, row, source->x.low - reach);
         to < floor->end_surface && terrain_place(terrain, to)->x.low <= source->x.high + reach;
         to++)
        add_candidate(search, from, to);
}

// Those in the cells just above `row`.
static void list_markers(Search *search, int32_t from, int32_t row) {
    const Terrain *terrain = search->terrain;
    const World *world = &search->world;
    const Place *source = terrain_place(terrain, from);
    const Spans *markers = &terrain_row(terrain, row - 1)->marker;
    if (markers->count == 0) return;

    const double reach =
        farthest(search, from, hop_launch_row(source) - row - hop_head_rows(world));
    const Span near = {source->x.low - reach, source->x.high + reach};
    if (reach < 0 || !spans_meet(markers, near)) return;

    const int32_t first = max_int(axis_first(&world->across, near.low), 0);
    const int32_t last = min_int(axis_last(&world->across, near.high), world->grid->width - 1);
    for (int32_t column = first; column <= last; column++) {
        const int32_t index = terrain_marker_at(terrain, (Cell){column, row - 1});
        if (index == NONE) continue;
        const Place *marker = terrain_place(terrain, index);
        const bool its_foot = cell_equals(terrain_marker_cell(marker), (Cell){column, row - 1});
        if (its_foot && marker->surface != from && marker->kind != TILE_SPAWN)
            add_candidate(search, from, index);
    }
}

static bool is_listed(const Candidates *found, int32_t place) {
    FOR_EACH (const Candidate, candidate, found)
        if (candidate->to == place) return true;
    return false;
}

// Those in the cells just above `row`. A ladder is in many rows.
static void list_fixtures(Search *search, int32_t from, int32_t row) {
    const Place *source = terrain_place(search->terrain, from);
    const TerrainRow *cells = terrain_row(search->terrain, row - 1);
    if (!(cells->kinds & TILE_FIXTURE)) return;

    const double reach =
        farthest(search, from, hop_launch_row(source) - row - hop_head_rows(&search->world));
    const Span near = {source->x.low - reach, source->x.high + reach};
    if (reach < 0) return;
    FOR_EACH_FITTING (fitting, cells, near)
        if ((fitting->kind & TILE_FIXTURE) &&
            !is_listed(&search->candidates->found, fitting->place))
            add_candidate(search, from, fitting->place);
}

static void list_row(Search *search, int32_t from, int32_t row) {
    list_surfaces(search, from, row);
    list_markers(search, from, row);
    list_fixtures(search, from, row);
}

static int32_t highest_row(const Search *search, const Place *source) {
    const int32_t rise = envelope_from(search->envelope, source->kind)->max_rise;
    return max_int(hop_launch_row(source) - rise - hop_head_rows(&search->world), 0);
}

// Goes on upward for as long as there are walls to jump from.
static void list_above_walls(Search *search, int32_t from) {
    const Place *source = terrain_place(search->terrain, from);
    const Candidates *found = &search->candidates->found;
    const double reach = farthest(search, from, 0);
    const Span near = {source->x.low - reach, source->x.high + reach};
    const int32_t enough = found->count + ENOUGH_BY_WALLS;
    const int32_t longest_leap = 2 * search->envelope->max_rise + hop_head_rows(&search->world);

    int32_t last_wall = hop_launch_row(source);
    for (int32_t row = last_wall - 1;
         row >= 0 && last_wall - row <= longest_leap && found->count < enough; row--) {
        if (row < highest_row(search, source)) list_row(search, from, row);
        if (spans_meet(&terrain_row(search->terrain, row)->solid, near)) last_wall = row;
    }
}

const Candidates *hop_candidates_from(Search *search, int32_t place) {
    Outlook *outlook = &search->candidates->by_place[place];
    if (outlook->listed) return &outlook->candidates;

    const Place *source = terrain_place(search->terrain, place);
    Candidates *found = &search->candidates->found;
    found->count = 0;
    const int32_t enough_depth = ENOUGH_DEPTH * grid_cuts(search->world.grid).down;
    for (int32_t row = highest_row(search, source); row <= search->world.grid->height; row++) {
        if (row > source->row + enough_depth && found->count >= ENOUGH_CANDIDATES) break;
        list_row(search, place, row);
        search->steps += row > source->row + 4 * enough_depth;
    }
    if (search->world.physics.wall_jump.speed > 0) list_above_walls(search, place);

    *outlook = (Outlook){.candidates = *found, .listed = true};
    UNSHARE(search->arena, &outlook->candidates);

    // In a maze most hops are hidden, and it is cheaper to look before any is tried.
    const HopCandidates *all = search->candidates;
    if (all->looks >= LOOKS_TO_TELL && all->hidden >= all->looks * HIDDEN_IN_A_MAZE)
        hop_candidates_look(search, place);
    return &outlook->candidates;
}

// The cells that take in a place, the nearest part of each candidate, and some room to the sides.
static Box window_for(Search *search, int32_t place) {
    const int32_t side_room = 4 * grid_cuts(search->world.grid).across;
    const Place *source = terrain_place(search->terrain, place);
    Box box = {.left = source->first,
               .right = source->last,
               .top = highest_row(search, source) - 1,
               .bottom = source->row - 1};

    FOR_EACH (const Candidate, candidate, hop_candidates_from(search, place)) {
        const Place *target = terrain_place(search->terrain, candidate->to);
        box.left = min_int(box.left, target->last);
        box.right = max_int(box.right, target->first);
        if (candidate->by_walls) box.top = max_int(min_int(box.top, target->row - 2), -1);
        box.bottom = max_int(box.bottom, target->row - 1);
    }

    const Edge *edges = search->world.physics.edges;
    box.left = max_int(box.left - side_room, -(edges[SIDE_LEFT] != EDGE_WALL));
    box.right = min_int(box.right + side_room,
                        search->world.grid->width - (edges[SIDE_RIGHT] == EDGE_WALL));
    return box;
}

void hop_candidates_look(Search *search, int32_t place) {
    Outlook *outlook = &search->candidates->by_place[place];
    if (outlook->looked) return;

    assert(outlook->listed);
    const Box window = window_for(search, place);
    Arena scratch = {0};
    const Sight sight =
        sight_from(&scratch, &search->world, window, terrain_place(search->terrain, place));
    FOR_EACH (Candidate, candidate, &outlook->candidates) {
        candidate->hidden = !sight_meets(&sight, terrain_place(search->terrain, candidate->to));
        search->candidates->hidden += candidate->hidden;
    }
    search->candidates->looks++;
    arena_free(&scratch);

    outlook->looked = true;
    search->steps += (window.right - window.left + 1) * (window.bottom - window.top + 1) / 8;
}
