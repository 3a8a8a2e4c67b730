// The repairs that add checkpoints. Each lists the platforms that would do, best first, and the
// checkpoint goes in the first cell on them that has no drawback, or else the mildest.
#include "author/repair_checkpoint.h"

#include "base/number.h"
#include "rules/pacing.h"

enum { FIRST_LOOK = 8 }; // hops

typedef enum {
    DRAWBACK_NONE,
    DRAWBACK_CROWDED, // it touches the spawn or the goal
    DRAWBACK_PACING,  // as a rest, it comes too shortly before an encounter
    DRAWBACK_NO_ROOM,
} Drawback;

// 0, -1, 1, -2, 2, ...: the offsets that try a middle first, and then each side in turn.
static int32_t outward_offset(int32_t step) {
    return step % 2 ? -(step + 1) / 2 : step / 2;
}

// The position of the nearest cell that the route walks on this surface; NONE if there is none.
static int32_t position_on_route(const Route *route, const Place *surface, Cell cell) {
    int32_t position = NONE, least = INT32_MAX;
    FOR_EACH (const RouteCell, step, &route->cells) {
        const int32_t column = step->cell.column;
        if (step->cell.row != cell.row || column < surface->first || column > surface->last ||
            abs(column - cell.column) >= least)
            continue;
        least = abs(column - cell.column);
        position = step->position;
    }
    return position;
}

static bool breaks_pacing(Check *check, const Place *surface, Cell cell) {
    const Route *route = &check->judgement->route;
    if (route->status != STATUS_GOAL || pacing_of(check)->encounters.count == 0) return false;

    const int32_t rest = position_on_route(route, surface, cell);
    const int32_t gap = max_int(check->level->settings->min_gap, 1);
    FOR_EACH (const Encounter, encounter, &pacing_of(check)->encounters)
        if (rest != NONE && encounter->position >= rest && encounter->position - rest < gap)
            return true;
    return false;
}

static Drawback drawback_at(const RepairJob *job, const Place *surface, Cell cell) {
    const World *world = &job->check->judgement->terrain.world;
    if (!editable_level_is_air(job->editable, cell) ||
        !(world_at(world, (Cell){cell.column, cell.row + 1}) & TILE_SOLID) ||
        step_appear_at(world, cell).wedged)
        return DRAWBACK_NO_ROOM;

    const Tiles around =
        world_tiles(world, (Box){cell.column - 1, cell.column + 1, cell.row - 1, cell.row + 1});
    if (around & TILE_HAZARD) return DRAWBACK_NO_ROOM;
    if (breaks_pacing(job->check, surface, cell)) return DRAWBACK_PACING;
    return around & (TILE_SPAWN | TILE_GOAL) ? DRAWBACK_CROWDED : DRAWBACK_NONE;
}

typedef struct {
    int32_t place;
    Cell cell;
    Drawback drawback;
} Site;

// On each surface, cells are tried from its centre outward.
static Site best_site(const RepairJob *job, const Indexes *places) {
    const Terrain *terrain = &job->check->judgement->terrain;
    Site best = {.place = NONE, .drawback = DRAWBACK_NO_ROOM};
    FOR_EACH (const int32_t, place, places) {
        if (!terrain_is_surface(terrain, *place)) continue;
        const Place *surface = terrain_place(terrain, *place);
        const Cell centre = district_platform_centre(
            (Platform){.row = surface->row, .first = surface->first, .last = surface->last});

        for (int32_t i = 0; i <= surface->last - surface->first; i++) {
            const Cell cell = {centre.column + outward_offset(i), centre.row};
            const Drawback drawback = drawback_at(job, surface, cell);
            if (drawback < best.drawback)
                best = (Site){.place = *place, .cell = cell, .drawback = drawback};
            if (drawback == DRAWBACK_NONE) return best;
        }
    }
    return best;
}

static bool pacing_is_binding(const Settings *settings) {
    return settings_rule(settings, RULE_ENCOUNTER_GAP.info.id)->severity == SEVERITY_ERROR ||
           settings_rule(settings, RULE_ENCOUNTER_ON_REST.info.id)->severity == SEVERITY_ERROR;
}

// For the finding at `fault`. Returns the place that got the checkpoint, or NONE.
static int32_t add_checkpoint(RepairJob *job, Cell fault, const Indexes *places) {
    EditableLevel *editable = job->editable;
    const int32_t stamp = editable_level_stamp(editable, TILE_CHECKPOINT);
    const Site site = best_site(job, places);

    const char *hindrance = NULL;
    if (stamp == NONE)
        hindrance = "the legend has no checkpoint";
    else if (site.drawback == DRAWBACK_NO_ROOM)
        hindrance = "no platform that would do has room for a checkpoint";
    else if (site.drawback == DRAWBACK_PACING && pacing_is_binding(editable->level.settings))
        hindrance = "wherever a checkpoint would do, it would come too shortly before an encounter";
    if (hindrance) {
        repair_job_decline(job, editable_level_origin(editable, fault), hindrance);
        return NONE;
    }

    editable_level_put(editable, site.cell, stamp);
    repair_job_done(job, editable_level_origin(editable, fault), "added a checkpoint");
    LAST(&job->done).added = editable_level_origin(editable, site.cell);
    return site.place;
}

// The route, with places of its own in which each new checkpoint is entered.
static Judgement with_own_places(const Check *check) {
    Judgement judgement = *check->judgement;
    UNSHARE(check->arena, &judgement.terrain.places);
    return judgement;
}

static bool refills_before(const Judgement *judgement, int32_t hop) {
    const int32_t place = route_place(&judgement->route, hop);
    return terrain_place(&judgement->terrain, place)->bears & TILE_REFILL;
}

static Cell takeoff_of(const RepairJob *job, int32_t hop) {
    return check_takeoff_cell(job->check, &ITEM(&job->check->judgement->route.hops, hop).hop);
}

// Adds a checkpoint on a hop's take-off platform, or on one before it since the last refill from
// which `sp` lasts to over the hop. Returns the hop that leaves the checkpoint, or NONE.
static int32_t split_stretch(RepairJob *job, Judgement *judgement, int32_t faulty, int32_t sp) {
    Indexes places = {0};
    for (int32_t hop = faulty; hop >= 0 && !refills_before(judgement, hop); hop--) {
        sp -= ITEM(&judgement->route.hops, hop).dashes;
        if (sp < 0) break;
        PUSH(job->check->arena, &places, route_place(&judgement->route, hop));
    }

    const int32_t place = add_checkpoint(job, takeoff_of(job, faulty), &places);
    if (place == NONE) return NONE;
    ITEM(&judgement->terrain.places, place).bears |= TILE_CHECKPOINT;

    int32_t hop = faulty;
    while (!refills_before(judgement, hop))
        hop--;
    return hop;
}

// An undecided level that is won when floors refill is short of SP too, though that is not proved.
void repair_checkpoint_overdrafts(RepairJob *job) {
    Judgement judgement = with_own_places(job->check);
    const Route *route = &judgement.route;
    if (route->status != STATUS_GOAL) return;

    const int32_t pool = judgement.terrain.world.physics.dash.pool;
    int32_t sp = pool;
    bool overdrawn = false;
    for (int32_t hop = 0; hop < route->hops.count; hop++) {
        if (refills_before(&judgement, hop)) sp = pool;
        sp -= route->hops.items[hop].dashes;
        if (sp >= 0) continue;

        // The ledger goes on from the new checkpoint, or else as if this platform had one.
        overdrawn = true;
        const bool ignored = repair_job_is_ignored(job, takeoff_of(job, hop));
        const int32_t refill = ignored ? NONE : split_stretch(job, &judgement, hop, pool);
        sp = pool;
        for (int32_t i = refill == NONE ? hop : refill; i <= hop; i++)
            sp -= route->hops.items[i].dashes;
    }

    // The ledger counts a refill anywhere on a platform, but the player may not get to stand at it.
    const RouteHop *dearest = route_dearest_hop(route);
    if (!overdrawn && dearest && judgement.verdict == VERDICT_SP_EXHAUSTED)
        split_stretch(job, &judgement, (int32_t)(dearest - route->hops.items), pool);
}

// Runs the job's rule on the hops from `since` up to `end`, and does not play the level again.
// Returns the first hop after `done` that it objects to, or NONE.
static int32_t faulty_hop_among(const RepairJob *job, Judgement part, int32_t since, int32_t end,
                                int32_t done) {
    Arena scratch = {0};
    part.arena = &scratch;
    part.route.start = route_place(&part.route, since);
    part.route.hops.items += since;
    part.route.hops.count = end - since;

    const Check *check = job->check;
    Check again = {.arena = &scratch,
                   .level = check->level,
                   .grid = check->grid,
                   .judgement = &part,
                   .rule = settings_rule(check->level->settings, job->rule->id),
                   .ignores_used = check->ignores_used};
    rules_find(again.rule)->check(&again);

    int32_t faulty = NONE;
    for (int32_t hop = done + 1; faulty == NONE && hop < end; hop++)
        FOR_EACH (const Finding, finding, &again.findings)
            if (cell_equals(finding->cell, takeoff_of(job, hop))) faulty = hop;
    arena_free(&scratch);
    return faulty;
}

// Looks from the last refill on, twice as far each time, so the cost is that of the stretch.
static int32_t next_faulty_hop(const RepairJob *job, const Judgement *judgement, int32_t done) {
    const int32_t count = judgement->route.hops.count;
    int32_t since = max_int(done, 0);
    while (since > 0 && !refills_before(judgement, since))
        since--;

    int32_t faulty = NONE;
    for (int32_t end = done + 1; faulty == NONE && end < count;) {
        end = min_int(end + max_int(end - since, FIRST_LOOK), count);
        faulty = faulty_hop_among(job, *judgement, since, end, done);
    }
    return faulty;
}

void repair_checkpoint_stretches(RepairJob *job) {
    Judgement judgement = with_own_places(job->check);
    for (int32_t hop = next_faulty_hop(job, &judgement, -1); hop != NONE;
         hop = next_faulty_hop(job, &judgement, hop))
        split_stretch(job, &judgement, hop, INT32_MAX);
}

// Halfway along the route; without a route, as far on as the player was found to get.
void repair_checkpoint_missing(RepairJob *job) {
    const Judgement *judgement = job->check->judgement;
    const Route *route = &judgement->route;
    Indexes places = {0};

    if (route->status == STATUS_GOAL) {
        const int32_t middle = (route->hops.count + 1) / 2;
        for (int32_t i = 0; i <= route->hops.count; i++)
            PUSH(job->check->arena, &places, route_place(route, middle + outward_offset(i)));
    } else if (judgement->search) {
        for (int32_t i = search_improvement_count(judgement->search); i-- > 0;)
            PUSH(job->check->arena, &places, search_improved_place(judgement->search, i));
    }
    add_checkpoint(job, job->check->grid->spawn, &places);
}
