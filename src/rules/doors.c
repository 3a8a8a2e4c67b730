#include "rules/doors.h"

#include "analysis/blame/obstacle.h"
#include "analysis/traps/locks.h"

static bool is_reported(const Check *check, Cell tile) {
    FOR_EACH (const Finding, finding, &check->findings)
        if (finding->rule == check->rule->info && cell_equals(finding->cell, tile)) return true;
    return false;
}

void doors_report(Check *check, Cell door) {
    const Terrain *terrain = &check->judgement->terrain;
    const Keys locks = grid_link_at(terrain->world.grid, door)->locks;
    const int32_t key = locks_first_key(terrain, locks);
    const Cell tile = check_tile(check, door);
    if (is_reported(check, tile)) return;

    if (key == NONE) {
        check_report(check, tile, "this door blocks the way, and the level has no key to it");
        check_advise(check, "add its key, or take the door away");
        return;
    }

    if (locks & check->judgement->keys_reached) {
        check_report(check, tile, "no play that takes the key to this door gets back to it");
        check_advise(check, "add a way back from the key, or move it");
    } else if (locks_hide_their_keys(terrain, locks)) {
        check_report(check, tile, "the key to this door is behind it");
        check_advise(check, "move the key to this side of the door");
    } else {
        check_report(check, tile, "no play gets to the key to this door");
        check_advise(check, "move the key within reach, or add a way to it");
    }
    check_relate(check, check_tile(check, terrain_marker_cell(terrain_place(terrain, key))),
                 "the key");
}

bool doors_report_on_hop(Check *check, const Hop *hop, bool in_reach) {
    const Terrain *terrain = &check->judgement->terrain;
    if (!(terrain->kinds & TILE_DOOR)) return false;

    Obstacle obstacle = obstacle_of_hop(terrain, hop, check->judgement->keys_reached);
    if (obstacle.kind == OBSTACLE_NONE && in_reach) obstacle = obstacle_of_hop(terrain, hop, 0);
    if (obstacle.kind != OBSTACLE_DOOR) return false;

    doors_report(check, obstacle.cell);
    return true;
}
