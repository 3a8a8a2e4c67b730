#include "author/faulty_hops.h"

#include "analysis/difficulty.h"
#include "author/repair_misfit.h"

enum { PATIENT_TURNS = 2 };

static FaultyHop faulty_hop_of(const RepairJob *job, const Hop *hop) {
    const Judgement *judgement = job->check->judgement;
    const Terrain *terrain = &judgement->terrain;
    FaultyHop faulty = {
        .fault = editable_level_origin(job->editable, check_takeoff_cell(job->check, hop)),
        .takeoff = editable_level_origin(job->editable, hop->takeoff),
        .landing = editable_level_origin(job->editable, hop->landing),
        .from_floor = terrain_is_surface(terrain, hop->from),
        .onto_floor = terrain_is_surface(terrain, hop->to),
        .head_start = hop->rise - hop_feet_rise(terrain, hop->from, hop->to),
        .misfit = repair_misfit_of(judgement, hop),
    };
    FOR_EACH (const Hop, next, &judgement->way)
        if (next->from == hop->to) faulty.next_rise = hop_feet_rise(terrain, next->from, next->to);
    return faulty;
}

// The hops that block the way. A list that was cut short goes on with those that not even open air
// allows, so that the level is not played again for each few.
static Hops blocks_of(const Judgement *judgement, bool cut_short) {
    if (!cut_short) return judgement->blocks;

    const Envelope *envelope = judgement->envelope;
    Hops hops = {0};
    FOR_EACH (const Hop, hop, &judgement->way) {
        const int32_t rise = hop_feet_rise(&judgement->terrain, hop->from, hop->to);
        bool blocks = rise > envelope->max_rise ||
                      hop->gap > envelope_gap(envelope, rise, envelope->max_dashes);
        if (hops.count < judgement->blocks.count) {
            const Hop *listed = &judgement->blocks.items[hops.count];
            blocks = hop->from == listed->from && hop->to == listed->to;
        }
        if (blocks) PUSH(judgement->arena, &hops, *hop);
    }
    return hops;
}

// The hops that the job's rule may have reported; if its list was cut short, all that it would.
static Hops hops_to_try(const RepairJob *job, bool cut_short) {
    Check *check = job->check;
    if (job->rule != &RULE_HOP_BUDGET.info) return blocks_of(check->judgement, cut_short);

    const Route *route = &check->judgement->route;
    Hops hops = {0};
    if (cut_short) {
        const int32_t most = (int32_t)repair_job_option(job, &RULE_HOP_BUDGET, 0);
        bool gave_up = false;
        const Indexes over = difficulty_hops_over_budget(check->judgement, most, &gave_up);
        FOR_EACH (const int32_t, index, &over)
            PUSH(check->arena, &hops, ITEM(&route->hops, *index).hop);
        return hops;
    }

    FOR_EACH (const RouteHop, leg, &route->hops)
        if (leg->dashes > 0) PUSH(check->arena, &hops, leg->hop);
    return hops;
}

FaultyHops faulty_hops_list(RepairJob *job) {
    Check *check = job->check;
    Table listed = {0};
    const Finding *first = NULL;
    int32_t count = 0;
    FOR_EACH (const Finding, finding, &check->findings) {
        if (finding->rule != job->rule) continue;
        table_add(check->arena, &listed, pair_key(finding->cell.column, finding->cell.row));
        count++;
        if (!first) first = finding;
    }
    assert(first);

    // A list also ends where a budget ran out, which shows when turn after turn brings another.
    const bool cut_short = count >= MAX_FINDINGS_PER_RULE || job->earlier_turns >= PATIENT_TURNS;
    FaultyHops found = {0};
    const Hops hops = hops_to_try(job, cut_short);
    FOR_EACH (const Hop, hop, &hops) {
        const Cell cell = check_takeoff_cell(check, hop);
        const bool is_listed = table_get(&listed, pair_key(cell.column, cell.row)) != NONE;
        if (is_listed || (cut_short && !repair_job_is_ignored(job, cell)))
            PUSH(check->arena, &found, faulty_hop_of(job, hop));
    }

    if (found.count == 0)
        repair_job_decline(
            job, editable_level_origin(job->editable, first->cell),
            text_format(job->editable->arena, "this is not a gap or a ledge: %s", first->message));
    return found;
}
