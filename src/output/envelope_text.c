#include "output/envelope_text.h"

#include <math.h>

#include "analysis/windows/fair_widths.h"
#include "base/number.h"
#include "engine/step.h"
#include "rules/rules.h"

// The lowest rise in a table.
enum { DEEPEST = -6 };

static void write_heights(Buffer *out, const Envelope *envelope, const Physics *physics) {
    buffer_printf(out, "Full jump: %.2f px (%.3g tiles), with its apex on tick %d\n",
                  envelope->apex, envelope->apex / physics->tile.height, envelope->apex_ticks);
    if (physics->air_jumps > 0)
        buffer_printf(out, "With %d air jump%s: %.2f px (%.3g tiles)\n", physics->air_jumps,
                      plural(physics->air_jumps), envelope->ceiling,
                      envelope->ceiling / physics->tile.height);
}

// How far a player who has just been launched rises, with jump held.
static void write_rise(Buffer *out, const char *name, const World *world, State state) {
    state.held = BUTTON_JUMP;
    double top = 0;
    int32_t ticks = -1;
    do {
        top = state.y;
        ticks++;
        step_in_open_air(world, &state, BUTTON_JUMP);
    } while (state.y < top);

    const double rise = 0 - top; // -top would print a rise of none as -0
    buffer_printf(out, "%s: %.2f px (%.3g tiles), with its apex on tick %d\n", name, rise,
                  rise / world->physics.tile.height, ticks);
}

static void write_moves(Buffer *out, const Settings *settings) {
    const Physics *physics = &settings->physics;
    const Grid nothing = {0};
    const World world = world_make(physics, &nothing);

    if (physics->spring_speed > 0) {
        State state = {.motion = controller_at_rest(&world)};
        controller_spring(&world, &state.motion);
        write_rise(out, "Spring", &world, state);
    }
    if (physics->wall_jump.speed > 0) {
        State state = {.motion = controller_at_rest(&world)};
        controller_wall_jump(&world, &state.motion, 1);
        write_rise(out, "Wall jump", &world, state);
    }
    if (physics->climb_speed > 0 || (settings->legend->kinds & TILE_LADDER))
        buffer_printf(out, "Climbing: %.2f px a second (%.3g tiles)\n", world.climb_speed,
                      world.climb_speed / physics->tile.height);
}

static void write_holds(Buffer *out, const Envelope *envelope) {
    enum { EVERY_HOLD_UP_TO = 6, MOST_HOLDS = 16 };
    const Physics *physics = &envelope->physics;
    const bool is_cut = physics->has_release_speed ? physics->release_speed < physics->jump_speed
                                                   : physics->jump_cut < 1;
    if (!is_cut && physics->jump_hold_ticks == 0) {
        buffer_puts(out, "Every jump is a full one, however long it is held.\n");
        return;
    }

    // Short taps differ most, so each is shown. The longer holds of a slow jump are sampled.
    const int32_t stride = max_int(envelope->apex_ticks / MOST_HOLDS, 1);
    buffer_puts(out, "\nApex by ticks held:\n  hold        px   tiles\n");
    int32_t hold = 1;
    while (hold <= envelope->apex_ticks) {
        int32_t ticks = 0;
        const double height = envelope_apex(physics, hold, &ticks);
        buffer_printf(out, "%6d %9.2f %7.2f\n", hold, height, height / physics->tile.height);
        hold += hold < EVERY_HOLD_UP_TO ? 1 : stride;
    }
}

static const char *dashes_heading(Arena *arena, const Envelope *envelope, int32_t dashes) {
    if (envelope->max_dashes == 0) return "gap";
    if (dashes == 0) return "no dash";
    return text_format(arena, "%d dash%s", dashes, plural_es(dashes));
}

static void write_headings(Buffer *out, const Envelope *envelope, int32_t most_dashes) {
    buffer_puts(out, "  rise");
    for (int32_t dashes = 0; dashes <= most_dashes; dashes++)
        buffer_printf(out, "%11s", dashes_heading(out->arena, envelope, dashes));
}

static void write_gaps(Buffer *out, const Envelope *envelope) {
    buffer_puts(out, "\nWidest gap in tiles, in open air with a run-up:\n");
    write_headings(out, envelope, envelope->max_dashes);

    for (int32_t rise = envelope->max_rise; rise >= DEEPEST; rise--) {
        buffer_printf(out, rise ? "\n%+6d" : "\n%6d", rise);
        for (int32_t dashes = 0; dashes <= envelope->max_dashes; dashes++)
            buffer_printf(out, "%11d", envelope_gap(envelope, rise, dashes));
    }
    buffer_puts(out, "\n");

    if (envelope->max_dashes > 0)
        buffer_printf(out, "\nGround dash-jump, no air dash: %d tiles on the flat\n",
                      envelope_dash_jump_gap(&envelope->physics));
}

static const char *width_text(Arena *arena, int32_t width) {
    return width < 0 ? "-" : text_format(arena, "%d", width);
}

static void write_fair_gaps(Buffer *out, Envelopes *envelopes, const Physics *physics,
                            double window_ms) {
    enum { MOST_DASHES = 3 };
    const Envelope *envelope = envelope_of(envelopes, physics);
    const int32_t most_dashes = min_int(envelope->max_dashes, MOST_DASHES);
    buffer_printf(out, "\nWidest fair gap, which has a window of %.6g ms or more:\n", window_ms);
    write_headings(out, envelope, most_dashes);

    for (Crossing gap = {.rise = envelope->max_rise}; gap.rise >= DEEPEST; gap.rise--) {
        buffer_printf(out, gap.rise ? "\n%+6d" : "\n%6d", gap.rise);
        for (gap.dashes = 0; gap.dashes <= most_dashes; gap.dashes++)
            buffer_printf(
                out, "%11s",
                width_text(out->arena, fair_widths_widest(envelopes, physics, gap, window_ms)));
    }
    buffer_puts(out, "\n");
}

static void write_ceiling(Buffer *out, Envelopes *envelopes, const Physics *physics,
                          int32_t headroom, double window_ms) {
    buffer_printf(out, "%10s", headroom > 0 ? width_text(out->arena, headroom) : "open");

    const Crossing crossings[] = {{.headroom = headroom}, {.headroom = headroom, .spikes = true}};
    for (int32_t i = 0; i < COUNT_OF(crossings); i++) {
        const int32_t widest = fair_widths_widest(envelopes, physics, crossings[i], 0);
        const int32_t fair = fair_widths_widest(envelopes, physics, crossings[i], window_ms);
        buffer_printf(out, "%9s%9s", width_text(out->arena, widest), width_text(out->arena, fair));
    }
    buffer_puts(out, "\n");
}

// From the highest ceiling that a jump meets, down to the lowest that the player fits under.
static void write_ceilings(Buffer *out, Envelopes *envelopes, const Physics *physics,
                           double window_ms) {
    const double top = envelope_of(envelopes, physics)->ceiling + physics->hitbox.height;
    const int32_t lowest = (int32_t)ceil(physics->hitbox.height / physics->tile.height);

    buffer_printf(out,
                  "\nWidest gap, and row of spikes on the floor, on the flat%s:\n"
                  "  headroom      gap     fair   spikes     fair\n",
                  physics->dash.pool > 0 ? " with no dash" : "");
    write_ceiling(out, envelopes, physics, 0, window_ms);
    for (int32_t rows = (int32_t)ceil(top / physics->tile.height) - 1; rows >= lowest; rows--)
        write_ceiling(out, envelopes, physics, rows, window_ms);
}

void envelope_text_write(Buffer *out, const Settings *settings) {
    const Physics *physics = &settings->physics;
    Envelopes envelopes = {0};
    const Envelope *envelope = envelope_of(&envelopes, physics);
    write_heights(out, envelope, physics);
    write_moves(out, settings);
    write_holds(out, envelope);
    write_gaps(out, envelope);

    const double window_ms = settings_rule(settings, RULE_HARD_HOP.info.id)->options[0];
    write_fair_gaps(out, &envelopes, physics, window_ms);
    write_ceilings(out, &envelopes, physics, window_ms);

    arena_free(&envelopes.arena);
}
