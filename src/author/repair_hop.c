// A hop that fails gets the least change with which it is landed. Changes are tried on an excerpt
// of the level, smallest first, so a try costs the same however long the level is.
#include "author/repair_hop.h"

#include "author/faulty_hops.h"
#include "author/repair_misfit.h"
#include "author/reshape.h"
#include "base/number.h"
#include "rules/hop_cure.h"
#include "rules/redrawn_hop.h"
#include "search/single_hop.h"

enum {
    MOST_ROWS = 10,
    MOST_COLUMNS = 16,
    WIDEST_LEDGE = 16, // that is lowered whole
    STEP_WIDTH = 3,
    AROUND = 20, // columns on each side of a hop that are in its excerpt
};

// What a repaired hop must keep to, so that no other rule objects to it.
typedef struct {
    const Check *check;
    Envelopes *envelopes;
    const Envelope *envelope; // of the weaker player of tight-hop
    int32_t dashes, widest, highest;
} Standard;

typedef struct {
    int32_t rows, columns;
} Change;

static Standard standard_of(const RepairJob *job) {
    const Physics weak = physics_weakened(&job->editable->level.settings->physics,
                                          repair_job_option(job, &RULE_TIGHT_HOP, 0));
    Envelopes *envelopes = job->check->judgement->envelopes;
    const Envelope *envelope = envelope_of(envelopes, &weak);
    const int32_t budget = (int32_t)repair_job_option(job, &RULE_HOP_BUDGET, envelope->max_dashes);
    return (Standard){.check = job->check,
                      .envelopes = envelopes,
                      .envelope = envelope,
                      .dashes = min_int(budget, envelope->max_dashes),
                      .widest = (int32_t)hop_cure_widest_allowed(job->editable->level.settings),
                      .highest =
                          (int32_t)repair_job_option(job, &RULE_LAYOUT_ROW_CHANGE, MAX_ROWS)};
}

// Where an end of a hop is now. An earlier repair may have lowered its floor.
static Cell present_end(const EditableLevel *editable, Cell origin, bool is_floor) {
    const Grid *grid = &editable->level.grid;
    Cell cell = editable_level_present(editable, origin);
    while (is_floor && grid_holds(grid, cell) && !(grid_at(grid, cell) & TILE_FLOOR))
        cell.row++;
    return cell;
}

// The whole target is lowered, unless it is long, or the next hop would then be too high. Then only
// the tiles that are landed on are, and they make a step up to the rest.
static Reshape reshape_of(EditableLevel *editable, const Standard *standard, const FaultyHop *hop,
                          int32_t rows) {
    Reshape reshape = {.editable = editable,
                       .takeoff = present_end(editable, hop->takeoff, hop->from_floor),
                       .landing = present_end(editable, hop->landing, hop->onto_floor),
                       .pinned = reshape_pinned_column(editable)};
    reshape.first = reshape.last = reshape.landing.column;
    if (!hop->onto_floor) return reshape;

    const Platform target = district_platform_at(&editable->level.grid, reshape.landing);
    const int32_t width = target.last - target.first + 1;
    const int32_t highest = min_int(standard->envelope->max_rise, standard->highest);
    const bool spoils_next = hop->next_rise <= highest && hop->next_rise + rows > highest;
    const bool makes_step = width > WIDEST_LEDGE || (spoils_next && width > STEP_WIDTH);
    const int32_t reach = makes_step ? min_int(STEP_WIDTH, width / 2) - 1 : width;
    reshape.first = max_int(target.first, reshape.landing.column - reach);
    reshape.last = min_int(target.last, reshape.landing.column + reach);
    return reshape;
}

static int32_t gap_of(const Reshape *reshape) {
    return max_int(abs(reshape->landing.column - reshape->takeoff.column) - 1, 0);
}

static bool fits_in_open_air(const Standard *standard, const FaultyHop *hop, const Reshape *reshape,
                             Change change) {
    const int32_t rise = reshape->takeoff.row - reshape->landing.row - change.rows;
    const int32_t gap = gap_of(reshape) - change.columns;
    if (gap > standard->widest || (hop->onto_floor && rise > standard->highest)) return false;
    return rise - hop->head_start <= standard->envelope->max_rise &&
           gap <= envelope_gap(standard->envelope, rise - hop->head_start, standard->dashes);
}

// The same reshaping, on a copy of the columns around it.
static Reshape on_excerpt(Arena *arena, Reshape reshape) {
    const int32_t left =
        max_int(min_int(reshape.takeoff.column, reshape.landing.column) - AROUND, 0);
    const int32_t end =
        min_int(max_int(reshape.takeoff.column, reshape.landing.column) + AROUND + 1,
                reshape.editable->level.grid.width);
    reshape.editable = editable_level_excerpt(arena, reshape.editable, left, end - left);
    reshape.takeoff.column -= left;
    reshape.landing.column -= left;
    reshape.first -= left;
    reshape.last -= left;
    reshape.pinned -= left;
    return reshape;
}

// Plays the hop on an excerpt, whose markers give way to a spawn at the take-off, and whose doors
// are shut.
static bool is_landed(const Standard *standard, const FaultyHop *hop, const Reshape *reshape) {
    Grid *grid = &reshape->editable->level.grid;
    const Cell target = {reshape->landing.column, reshape->landing.row - 1};
    for (int32_t at = 0; at < grid->width * grid->height; at++) {
        if (grid->tiles[at] & TILE_DOOR) grid->tiles[at] |= TILE_SOLID;
        grid->tiles[at] &= (Tiles)~FIXTURES;
        if (hop->onto_floor || !cell_equals(grid_cell(grid, at), target))
            grid->tiles[at] &= TILE_FLOOR | TILE_HAZARD;
    }

    grid->spawn =
        (Cell){reshape->takeoff.column, clamp_int(reshape->takeoff.row - 1, 0, grid->height - 1)};
    grid->tiles[grid_index(grid, grid->spawn)] |= TILE_SPAWN;
    const World world = world_make(&standard->envelope->physics, grid);
    return single_hop_lands(standard->envelopes, &world, reshape->takeoff, reshape->landing,
                            standard->dashes) &&
           redrawn_hop_is_fair(standard->check, grid, reshape->takeoff, reshape->landing,
                               standard->dashes);
}

static bool works(EditableLevel *editable, const Standard *standard, const FaultyHop *hop,
                  Change change) {
    const Reshape reshape = reshape_of(editable, standard, hop, change.rows);
    if (!fits_in_open_air(standard, hop, &reshape, change)) return false;

    Arena scratch = {0};
    Reshape trial = on_excerpt(&scratch, reshape);
    const bool landed =
        reshape_apply(&trial, change.rows, change.columns) && is_landed(standard, hop, &trial);
    arena_free(&scratch);
    return landed;
}

// Lowering alone comes first, since it leaves every column where it is. After it come the fewest
// rows and columns together.
static bool find_change(EditableLevel *editable, const Standard *standard, const FaultyHop *hop,
                        Change most, Change *change) {
    for (*change = (Change){0}; change->rows <= most.rows; change->rows++)
        if (works(editable, standard, hop, *change)) return true;

    for (int32_t total = 1; total <= most.rows + most.columns; total++)
        for (int32_t columns = max_int(total - most.rows, 1);
             columns <= min_int(total, most.columns); columns++) {
            *change = (Change){.rows = total - columns, .columns = columns};
            if (works(editable, standard, hop, *change)) return true;
        }
    return false;
}

static const char *describe(Arena *arena, const Reshape *reshape, Change change, bool is_step) {
    Buffer text = {.arena = arena};
    if (change.columns > 0)
        buffer_printf(&text, "narrowed the gap from %d to %d", gap_of(reshape) + change.columns,
                      gap_of(reshape));
    if (change.columns > 0 && change.rows > 0) buffer_puts(&text, ", and ");
    if (change.rows > 0)
        buffer_printf(&text, "lowered the %s by %d row%s",
                      is_step ? "edge of the target" : "target", change.rows, plural(change.rows));
    return buffer_text(&text);
}

// Returns why the hop is left as it is, or NULL.
static const char *repair_hop(RepairJob *job, const Standard *standard, const FaultyHop *hop) {
    EditableLevel *editable = job->editable;
    Reshape reshape = reshape_of(editable, standard, hop, 0);
    const Change most = {.rows = clamp_int(reshape.takeoff.row - reshape.landing.row, 0, MOST_ROWS),
                         .columns =
                             clamp_int(gap_of(&reshape) - REPAIR_NARROWEST_GAP, 0, MOST_COLUMNS)};
    if (!fits_in_open_air(standard, hop, &reshape, most))
        return text_format(editable->arena,
                           "the hop is too far out of reach: a target is lowered by %d rows at "
                           "most, and a gap narrowed by %d, down to %d",
                           MOST_ROWS, MOST_COLUMNS, REPAIR_NARROWEST_GAP);

    // A hop that is not too high or too far in open air may still be a gap under a low ceiling.
    const bool obstructed = fits_in_open_air(standard, hop, &reshape, (Change){0});
    const Change allowed = {.rows = obstructed ? 0 : most.rows, .columns = most.columns};
    Change change;
    if (!find_change(editable, standard, hop, allowed, &change))
        return obstructed ? REPAIR_MISFIT "something is in the way"
                          : "no lowering or narrowing that there is room for gets the hop landed";
    if (change.rows + change.columns == 0) return REPAIR_MISFIT "taken by itself, it can be made";

    reshape = reshape_of(editable, standard, hop, change.rows);
    const Platform target = district_platform_at(&editable->level.grid, reshape.landing);
    const bool is_step =
        hop->onto_floor && reshape.last - reshape.first < target.last - target.first;
    const bool applied = reshape_apply(&reshape, change.rows, change.columns);
    assert(applied); // as it was on the excerpt
    (void)applied;
    repair_job_done(job, hop->fault, describe(editable->arena, &reshape, change, is_step));
    return NULL;
}

void repair_hops(RepairJob *job) {
    const Standard standard = standard_of(job);
    const FaultyHops hops = faulty_hops_list(job);
    FOR_EACH (const FaultyHop, hop, &hops) {
        const char *reason = hop->misfit ? hop->misfit : repair_hop(job, &standard, hop);
        if (reason) repair_job_decline(job, hop->fault, reason);
    }
}
