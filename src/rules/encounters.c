// Rules about the pacing of encounters. pacing.c gives each encounter its `pace`, and each rule
// here reports those of one kind.
#include <assert.h>

#include "rules/pacing.h"
#include "rules/rules.h"

static void report_encounter(Check *check, const Encounter *encounter, const char *fault) {
    if (encounter->drawn)
        check_report(check, encounter->cell, "this encounter, at position %d, %s",
                     encounter->position, fault);
    else
        check_report_range(check, encounter->range, "this encounter, at position %d, %s",
                           encounter->position, fault);
}

static void advise_move(Check *check, const Encounter *encounter) {
    const RouteCell *better = &encounter->better;
    if (better->position == NONE) {
        check_advise(check,
                     "there is no room for it between here and the next rest, encounter or goal; "
                     "remove it, or move it to another stretch");
        return;
    }

    check_advise(check, "move it %d farther along the route, to position %d",
                 better->position - encounter->position, better->position);
    check_relate(check, better->cell, "where it can go");
}

static void check_encounter_bounds(Check *check) {
    const int32_t goal = check->judgement->route.length - 1;
    FOR_EACH (const Encounter, encounter, &pacing_if_needed(check)->encounters) {
        if (encounter->pace != PACE_OUT_OF_BOUNDS) continue;

        const bool early = encounter->position < 1;
        report_encounter(check, encounter,
                         early ? "is at or before the spawn" : "is at or past the goal");
        check_advise(
            check, "the route runs from the spawn at 0 to the goal at %d; move it between the two",
            goal);
    }
}

const Rule RULE_ENCOUNTER_BOUNDS = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_encounter_bounds,
    .info = {.id = "encounter-bounds",
             .severity = SEVERITY_ERROR,
             .summary = "An encounter is not between the spawn and the goal.",
             .explanation = "Positions count tiles along the route from the spawn, which is 0. An "
                            "encounter must lie "
                            "from 1 to one short of the goal. `hoplint route` shows the positions.",
             .bad = ".P....C.....G.E.\n"
                    "################\n",
             .good = ".P....C...E.G...\n"
                     "################\n"},
};

static void check_encounter_on_rest(Check *check) {
    const Settings *settings = check->level->settings;
    FOR_EACH (const Encounter, encounter, &pacing_if_needed(check)->encounters) {
        if (encounter->pace != PACE_ON_REST) continue;

        const bool regular =
            settings->rest_every > 0 && encounter->position % settings->rest_every == 0;
        const char *fault = "is on a rest: a checkpoint is there";
        if (regular)
            fault = text_format(check->arena, "is on a rest: there is one every %d tiles",
                                settings->rest_every);

        report_encounter(check, encounter, fault);
        advise_move(check, encounter);
    }
}

const Rule RULE_ENCOUNTER_ON_REST = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_encounter_on_rest,
    .info = {.id = "encounter-on-rest",
             .severity = SEVERITY_ERROR,
             .summary = "An encounter is on a rest.",
             .explanation = "Rests are the checkpoints that the route passes, and each multiple of "
                            "`pacing.rest_every` when that is above 0.",
             .bad = "........E.......\n"
                    ".P......C.....G.\n"
                    "################\n",
             .good = ".....E..........\n"
                     ".P......C.....G.\n"
                     "################\n"},
};

static const char *predecessor_noun(const Encounter *encounter) {
    if (encounter->after_rest) return "a rest";
    return encounter->after == 0 ? "the spawn" : "the last one";
}

static void check_encounter_gap(Check *check) {
    const int32_t least = check->level->settings->min_gap;
    FOR_EACH (const Encounter, encounter, &pacing_if_needed(check)->encounters) {
        if (encounter->pace != PACE_TOO_SOON) continue;

        const int32_t gap = encounter->position - encounter->after;
        assert(gap < least);
        const char *fault = text_format(check->arena, "comes %d tile%s after %s; the least is %d",
                                        gap, plural(gap), predecessor_noun(encounter), least);
        report_encounter(check, encounter, fault);
        advise_move(check, encounter);
    }
}

const Rule RULE_ENCOUNTER_GAP = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_encounter_gap,
    .info = {.id = "encounter-gap",
             .severity = SEVERITY_ERROR,
             .summary = "An encounter comes too soon after the spawn, a rest or another encounter.",
             .explanation =
                 "It must come at least `pacing.min_gap` tiles after the later of the last rest "
                 "and the last accepted encounter. A rejected encounter does not count against "
                 "the next. Encounter tiles that touch are one encounter.",
             .bad = ".P...E.E....C.....G.\n"
                    "####################\n",
             .good = ".P...E...E..C.....G.\n"
                     "####################\n"},
};

static void check_encounter_duplicate(Check *check) {
    FOR_EACH (const Encounter, encounter, &pacing_if_needed(check)->encounters) {
        if (encounter->pace != PACE_DUPLICATE) continue;
        report_encounter(check, encounter, "shares its position with another");
        check_advise(check, "the two count as one; remove this one, or move it");
    }
}

const Rule RULE_ENCOUNTER_DUPLICATE = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_encounter_duplicate,
    .info = {.id = "encounter-duplicate",
             .severity = SEVERITY_WARNING,
             .summary = "Two encounters have the same position.",
             .explanation =
                 "They are paced as one. Often a position is listed under `encounters:` and "
                 "also drawn in the grid.",
             .bad = "tiles: |\n"
                    "  .P...E...C....G.\n"
                    "  ################\n"
                    "encounters: [4]\n",
             .good = "tiles: |\n"
                     "  .P...E...C....G.\n"
                     "  ################\n"
                     "encounters: [12]\n"},
};
