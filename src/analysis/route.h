// The route: a play retold as hops from station to station, with its SP ledger and positions.
#pragma once

#include "analysis/windows/window.h"
#include "engine/script.h"
#include "search/itinerary.h"
#include "terrain/hop.h"

// What a hop uses besides running, jumping and dashing.
typedef enum {
    MEANS_LADDER = 1 << 0,
    MEANS_SPRING = 1 << 1,
    MEANS_PORTAL = 1 << 2,
    MEANS_WALL_JUMP = 1 << 3,
} Means;

enum { MEANS_COUNT = 4 };

typedef struct {
    Hop hop;
    bool walked; // it only goes along steps; see hop_is_walk()
    uint8_t means;
    int32_t dashes;
    Keys keys;        // held at its end
    int32_t sp;       // left after it by the audit, before any refill; negative if overdrawn
    int32_t position; // of its take-off
    int32_t first_tick, last_tick; // of the flight, in the play
    // The last time before it that the player was at rest, or else when they came to its source.
    State start;
    int32_t start_tick;
    const Pickups *pickups; // left at its end
    HopWindow window;       // zero until route_windows.h has measured it
} RouteHop;

typedef VEC(RouteHop) RouteHops;

// A tile above the floor that the route walks, or on the straight line across a hop. Where the grid
// is cut, hops count in its cells, but these and their positions count in the editor's tiles.
typedef struct {
    Cell cell;
    int32_t position;
    bool walked;
} RouteCell;

// A waypoint, as the route passes it.
typedef struct {
    int32_t hop; // that comes next
    int32_t column;
    int32_t position;
} RouteStop;

typedef struct {
    Script script;
    bool floors_refill; // the script needs that to be so
    Status status;      // at the script's end
    int32_t start;      // a place
    RouteHops hops;
    VEC(RouteStop) stops;
    VEC(RouteCell) cells;
    int32_t turns;  // how many of its stops it turns back at
    int32_t length; // the last position + 1
} Route;

// Replays the script and reads the route off it. Detours that gain nothing are left out.
Route route_of(Arena *arena, const Terrain *terrain, const World *world, Script script);
// The same for a play through waypoints, none of which is left out.
Route route_through(Arena *arena, const Terrain *terrain, const World *world, const Trip *trip);
Route route_copy(Arena *arena, Route route);
// The first hop that overdraws SP, else the one that leaves the least. NULL if there are no hops.
const RouteHop *route_dearest_hop(const Route *route);
// The name of the means whose bit this is.
const char *route_means_name(int32_t bit);
// The same of all that a hop uses, with commas between; empty if there are none.
const char *route_means_text(Arena *arena, const RouteHop *leg);
bool route_has_place(const Route *route, int32_t place);

// The place where the route stands before this hop; the last place for the count of hops.
static inline int32_t route_place(const Route *route, int32_t hop) {
    return hop > 0 ? route->hops.items[hop - 1].hop.to : route->start;
}
