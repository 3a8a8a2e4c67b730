// The rule about pickups that cost the player the level.
#include "analysis/traps/fatal_pickups.h"
#include "rules/rules.h"

static Cell tile_of(const Check *check, int32_t pickup) {
    return check_tile(check,
                      terrain_marker_cell(terrain_place(&check->judgement->terrain, pickup)));
}

static void check_fatal_pickup(Check *check) {
    // Where every pickup is needed, the winning play has taken them all.
    const Terrain *terrain = &check->judgement->terrain;
    if (!(terrain->kinds & TILE_PICKUP) || check->grid->goal == GOAL_PICKUPS) return;

    Indexes pickups = {0};
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++)
        if ((terrain_place(terrain, index)->kind & TILE_PICKUP) &&
            !check_is_explained(check, tile_of(check, index)))
            PUSH(check->arena, &pickups, index);

    const Traps *traps = check_traps(check);
    if (traps->unsupported) {
        check_omit(check, check->grid->spawn, OMISSION_MOVE);
        return;
    }

    const FatalPickups found = fatal_pickups_find(check->judgement, traps, &pickups);
    FOR_EACH (const FatalPickup, pickup, &found) {
        const Cell cell = tile_of(check, pickup->place);
        if (pickup->fate == FATE_UNKNOWN) check_omit(check, cell, OMISSION_BUDGET);
        if (pickup->fate == FATE_UNKNOWN || !check_is_provable(check, cell)) continue;

        check_report(check, cell, "this pickup can be taken only by %s",
                     pickup->fate == FATE_DEATH ? "dying" : "being trapped, or dying");
        check_advise(check, "move it to where a jump passes, or add a way back from it");
        check_give_inputs(check, script_format(check->arena, &pickup->inputs));
    }
}

const Rule RULE_FATAL_PICKUP = {
    .runs = RUNS_ON_EXPLORABLE,
    .check = check_fatal_pickup,
    .info = {.id = "fatal-pickup",
             .severity = SEVERITY_NOTE,
             .summary = "This pickup can be taken only by dying or being trapped.",
             .explanation =
                 "Players take a pickup for a promise that there is a way back. Both halves are "
                 "proved, by a play that takes it and a bound that shows no way out after any "
                 "touch, even with full SP. The pickups on the floors of one trap are one finding.",
             .bad = ".P..C.......G.\n"
                    "######...#####\n"
                    "######...#####\n"
                    "######...#####\n"
                    "######...#####\n"
                    "######.*.#####\n"
                    "######...#####\n"
                    "######^^^#####\n",
             .good = ".......*......\n"
                     ".P..C.......G.\n"
                     "######...#####\n"
                     "######...#####\n"
                     "######^^^#####\n"},
};
