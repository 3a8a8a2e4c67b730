// `hoplint envelope`: tables of how high and how far the player jumps.
#include "cli/envelope.h"

#include "base/number.h"
#include "cli/inputs.h"
#include "engine/step.h"
#include "terrain/envelope.h"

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

    buffer_printf(out, "%s: %.2f px (%.3g tiles), with its apex on tick %d\n", name, 0 - top,
                  (0 - top) / world->physics.tile.height, ticks);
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
    return text_format(arena, "%d dash%s", dashes, dashes > 1 ? "es" : "");
}

static void write_gaps(Buffer *out, const Envelope *envelope) {
    enum { DEEPEST = -6 };
    buffer_puts(out, "\nWidest gap in tiles, in open air with a run-up:\n  rise");
    for (int32_t dashes = 0; dashes <= envelope->max_dashes; dashes++)
        buffer_printf(out, "%11s", dashes_heading(out->arena, envelope, dashes));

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

static const Settings *settings_of(Invocation *invocation) {
    int32_t number = 0;
    if (invocation->arguments.count > 0) {
        const Level *level = inputs_open_level(invocation, invocation->arguments.items[0], &number);
        return level ? level->settings : NULL;
    }

    const Config *config = inputs_working_config(invocation);
    return config ? &config->settings : NULL;
}

static ExitStatus run(Invocation *invocation) {
    const Settings *settings = settings_of(invocation);
    if (!settings) return EXIT_TROUBLE;
    const Physics *physics = &settings->physics;

    Envelopes envelopes = {0};
    const Envelope *envelope = envelope_of(&envelopes, physics);
    write_heights(&invocation->out, envelope, physics);
    write_moves(&invocation->out, settings);
    write_holds(&invocation->out, envelope);
    write_gaps(&invocation->out, envelope);

    arena_free(&envelopes.arena);
    return EXIT_PASSED;
}

static const Option OPTIONS[] = {
    OPTION_LEVEL,
    {0},
};

const Command ENVELOPE_COMMAND = {
    .name = "envelope",
    .arguments = "[LEVEL]",
    .summary = "Measure how high and far the player jumps",
    .details = "Runs the engine under the working folder's settings, or under "
               "those of LEVEL with its overrides.",
    .most_arguments = 1,
    .options = OPTIONS,
    .run = run,
};
