#include "rules/blocked_way.h"

#include <assert.h>

#include "analysis/blame/obstacle.h"
#include "rules/doors.h"
#include "rules/hop_cure.h"
#include "rules/phrases.h"
#include "rules/rules.h"

static Tiles kind_of(const Check *check, int32_t place) {
    return terrain_place(&check->judgement->terrain, place)->kind;
}

// Of a target that is no surface.
static const char *marker_noun(const Check *check, const Hop *hop) {
    const Tiles kind = kind_of(check, hop->to);
    if (kind & TILE_LADDER) return "the ladder";
    if (kind & TILE_SPRING) return "the spring";
    if (kind & TILE_PORTAL) return "the portal";
    return kind & TILE_PORTAL_EXIT ? "the portal's exit" : "the goal";
}

void blocked_way_relate_target(Check *check, const Hop *hop) {
    if (terrain_is_surface(&check->judgement->terrain, hop->to)) {
        check_relate(check, check_tile(check, hop->landing), "where the hop would land");
        return;
    }

    // A landing is a floor tile, so anything else is the cell above it.
    const Cell cell = {.column = hop->landing.column, .row = hop->landing.row - 1};
    check_relate(check, check_tile(check, cell), marker_noun(check, hop));
}

// A ledge takes the feet to get there, but the head is enough to touch a goal in the air.
static const char *describe_reach(const Check *check, const Hop *hop) {
    const Envelope *envelope = check->judgement->envelope;
    const World *world = &check->judgement->terrain.world;

    if (kind_of(check, hop->from) & TILE_SPRING) {
        const double thrown = envelope->sprung->apex + envelope->ceiling - envelope->apex;
        const char *more = envelope->physics.air_jumps > 0 ? " with the jumps" : "";
        return text_format(check->arena, "the spring throws the player %.3g above its top%s",
                           phrases_tiles_high(check, thrown), more);
    }

    const char *jump_rises = envelope->physics.air_jumps > 0 ? "jumps rise" : "jump rises";
    const double feet_height = phrases_tiles_high(check, envelope->ceiling);
    const char *feet = text_format(check->arena, "the %s %.3g", jump_rises, feet_height);
    const double step = phrases_tiles_high(check, world->physics.step_up);
    if (step > 0 && terrain_is_surface(&check->judgement->terrain, hop->to))
        return text_format(check->arena, "%s, and `step_up` adds %.3g", feet, step);
    if (terrain_is_surface(&check->judgement->terrain, hop->to)) return feet;

    const double head_height = phrases_tiles_high(check, envelope->ceiling + world->down.size);
    return text_format(check->arena, "%s, and the player's head reaches %.3g", feet, head_height);
}

static const char *target_noun(const Check *check, const Hop *hop) {
    if (kind_of(check, hop->to) & TILE_LADDER) return "this ladder's foot";
    return terrain_is_surface(&check->judgement->terrain, hop->to) ? "this ledge"
                                                                   : marker_noun(check, hop);
}

static const char *destination_noun(const Check *check, const Hop *hop) {
    if (!terrain_is_surface(&check->judgement->terrain, hop->to)) return marker_noun(check, hop);
    return hop->rise < 0 && hop->gap == 0 ? "the floor below" : "the next platform";
}

// Makes the advice of the last report the hop's cure, if it has one.
static void advise_cure(Check *check, HopLedger *ledger, const Hop *hop, const char *or_else) {
    if (!check->kept) return;
    if (kind_of(check, hop->to) & TILE_LADDER) {
        check_advise(check, "bring the ladder within reach, or add a platform near it");
        return;
    }
    if ((kind_of(check, hop->from) | kind_of(check, hop->to)) & TILE_FIXTURE) {
        check_advise(check, "bring the two closer together, or add a platform between them");
        return;
    }

    const char *cure = hop_cure_text(check, hop, hop_cure_find(ledger, hop));
    if (cure) check_advise(check, "%s%s", cure, or_else);
}

typedef struct {
    const char *cause, *cure, *mark;
} ObstacleWords;

static const ObstacleWords OBSTACLE_WORDS[] = {
    [OBSTACLE_ONE_WAY] = {.cause = "a one-way floor is in the way",
                          .cure = "the player cannot drop through it; leave a hole in it",
                          .mark = "the one-way floor"},
    [OBSTACLE_HAZARD] = {.cause = "hazards seal the way",
                         .cure = "open a way between them",
                         .mark = "the first of them"},
    [OBSTACLE_NARROW] = {.cause = "an opening is too small for the hitbox",
                         .cure = "widen it until the player fits",
                         .mark = "the opening"},
};

static void advise_on_obstacle(Check *check, Obstacle obstacle) {
    assert(obstacle.kind > OBSTACLE_DOOR && obstacle.kind != OBSTACLE_WALLS);
    check_advise(check, "%s", OBSTACLE_WORDS[obstacle.kind].cure);
    if (grid_holds(check_played(check), obstacle.cell))
        check_relate(check, check_tile(check, obstacle.cell), OBSTACLE_WORDS[obstacle.kind].mark);
}

static void report_obstructed(Check *check, const Hop *hop, int32_t rise) {
    const Cell cell = check_takeoff_cell(check, hop);
    if (hop->gap > 0)
        check_report(check, cell, "no jump gets across this gap of %s: something is in the way",
                     phrases_columns(check, hop->gap));
    else
        check_report(check, cell, "the player cannot get from here to %s: something is in the way",
                     destination_noun(check, hop));

    const Envelope *envelope = check->judgement->envelope;
    const bool needs_dash = envelope->max_dashes > 0 && envelope_gap(envelope, rise, 0) < hop->gap;
    check_advise(check,
                 "in open air it could be done; look for a low ceiling, a hazard, a wall, or an "
                 "opening too small for the hitbox%s",
                 needs_dash ? ", or for too little SP on arrival" : "");
}

// Says why a hop cannot be made, by comparing it with what the player can do in open air.
static void report_block(Check *check, HopLedger *ledger, const Hop *hop) {
    const Terrain *terrain = &check->judgement->terrain;
    const Envelope *envelope = envelope_from(check->judgement->envelope, kind_of(check, hop->from));
    const int32_t rise = hop_feet_rise(terrain, hop->from, hop->to);
    const Cell cell = check_takeoff_cell(check, hop);
    const bool too_far = hop->gap > envelope_gap(envelope, rise, envelope->max_dashes);
    if (doors_report_on_hop(check, hop, !too_far)) return;

    const Obstacle obstacle = obstacle_of_hop(terrain, hop, ALL_KEYS);
    if (check->judgement->never_lands && hop->from == terrain->spawn) {
        check_report(check, cell,
                     "the player falls from the spawn, with nothing in reach to land on");
        check_advise(check, "put a floor under the spawn, or move it onto one");
    } else if (rise > envelope->max_rise) {
        const bool has_wall_jump = envelope->physics.wall_jump.speed > 0;
        check_report(check, cell, "%s is %s up; %s%s", target_noun(check, hop),
                     phrases_rows(check, hop->rise, "tile"), describe_reach(check, hop),
                     has_wall_jump ? ", and no wall jump gets there" : "");
        advise_cure(check, ledger, hop, ", or add a step on the way");
    } else if (obstacle.kind != OBSTACLE_NONE) {
        check_report(check, cell, "the player cannot get from here to %s: %s",
                     destination_noun(check, hop), OBSTACLE_WORDS[obstacle.kind].cause);
        advise_on_obstacle(check, obstacle);
    } else if (too_far) {
        check_report(check, cell, "no jump crosses this gap of %s",
                     phrases_columns(check, hop->gap));
        advise_cure(check, ledger, hop, "");
    } else {
        report_obstructed(check, hop, rise);
    }
    blocked_way_relate_target(check, hop);
}

static void report_wedged(Check *check) {
    // marker-blocked has said it already, unless its finding is milder than this one would be.
    FOR_EACH (const Finding, finding, &check->findings)
        if (finding->rule == &RULE_MARKER_BLOCKED.info &&
            finding->severity >= check->rule->severity &&
            cell_equals(finding->cell, check->grid->spawn))
            return;

    check_report(check, check->grid->spawn,
                 "the player starts inside a solid tile, and cannot move");
    check_advise(check, "clear the tiles around the spawn, so that the hitbox fits");
}

static void report_sealed(Check *check, Cell cell, const char *noun, bool spawn_shut_in) {
    if (spawn_shut_in) {
        check_report(check, cell, "%s is walled off: the spawn is in a sealed room", noun);
        check_relate(check, check->grid->spawn, "the spawn");
    } else {
        check_report(check, cell, "%s is walled in: it is in a sealed room", noun);
    }
    check_advise(check,
                 "open a way through; the player cannot slip between tiles that meet at a corner");
}

static void report_missed(Check *check, Cell cell, Obstacle obstacle) {
    const char *fault = "no play gets to the goal";
    if (check->grid->goal == GOAL_PICKUPS)
        fault = "no play touches this pickup, and it takes all of them to win";

    if (obstacle.kind != OBSTACLE_NONE) {
        check_report(check, cell, "%s: %s", fault, OBSTACLE_WORDS[obstacle.kind].cause);
        advise_on_obstacle(check, obstacle);
    } else if (check->judgement->walled_in) {
        check_report(check, cell,
                     "the goal is walled in: no path of open cells joins it to the spawn");
        check_advise(check, "open a way through");
    } else {
        check_report(check, cell, "%s", fault);
        check_advise(check, "move it within reach, or add a platform near it");
    }
}

static void report_all_missed(Check *check) {
    const Judgement *judgement = check->judgement;
    const Obstacles *obstacles =
        obstacles_from_spawn(check->arena, &judgement->terrain.world, judgement->keys_reached);
    const bool spawn_shut_in = obstacles_shut_spawn_in(obstacles);

    FOR_EACH (const Cell, cell, &judgement->missed) {
        // In a flood, the way back from every pickup would take long to walk, and go unread.
        Obstacle obstacle = {.kind = OBSTACLE_NONE};
        if (check->reported <= MAX_FINDINGS_PER_RULE) obstacle = obstacles_before(obstacles, *cell);

        if (obstacle.kind == OBSTACLE_WALLS)
            report_sealed(check, check_tile(check, *cell),
                          phrases_marker_noun(grid_at(check_played(check), *cell)), spawn_shut_in);
        else if (obstacle.kind == OBSTACLE_DOOR)
            doors_report(check, obstacle.cell);
        else
            report_missed(check, check_tile(check, *cell), obstacle);
    }
}

void blocked_way_report(Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->wedged) report_wedged(check);
    if (judgement->missed.count > 0) report_all_missed(check);
    if (judgement->blocks.count == 0) return;

    HopLedger *ledger = hop_cure_ledger(check, &judgement->way, &judgement->blocks);
    FOR_EACH (const Hop, hop, &judgement->blocks)
        report_block(check, ledger, hop);
}

void blocked_way_advise_on_doubt(Check *check) {
    const Judgement *judgement = check->judgement;
    const Hop *hop = &ITEM(&judgement->blocks, 0);
    HopLedger *ledger = judgement->way.count > 0
                            ? hop_cure_ledger(check, &judgement->way, &judgement->blocks)
                            : hop_cure_route_ledger(check, &judgement->blocks);
    const Obstacle obstacle = obstacle_of_hop(&judgement->terrain, hop, ALL_KEYS);
    if (obstacle.kind == OBSTACLE_NONE)
        advise_cure(check, ledger, hop,
                    ", or prove a way with `hoplint replay` and ignore this finding");
    else
        check_advise(check, "it looks as if %s: %s", OBSTACLE_WORDS[obstacle.kind].cause,
                     OBSTACLE_WORDS[obstacle.kind].cure);
    blocked_way_relate_target(check, hop);
}
