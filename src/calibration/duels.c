// Once there is a model of the game, hoplint can look for the play that it needs in its own engine:
// it explores the level under the fit and under a rival at once, until the two players part.
#include "calibration/duels.h"

#include "base/table.h"

enum {
    LONGEST_SECONDS = 20,
    STEPS_A_RIVAL = 60000,
    NEXT_WHOLE_VALUES = 4, // how many values of a count are told apart in one round
};

// The same inputs so far, under the two guesses.
typedef struct {
    State players[2];
    int32_t parent; // the node that it was played from; NONE at the spawn
    Run run;
    int32_t ticks;
} Node;

typedef struct {
    Arena *arena;
    Random *random;
    Buttons buttons;
    World worlds[2];
    double apart; // the distance that tells them apart
    VEC(Node) nodes;
    Indexes kept;    // the first node in each cell, on the ground and in the air
    uint8_t *visits; // for each cell, a bit for each of those
    int32_t steps;
} Duel;

typedef enum { RUN_TOGETHER, RUN_PARTED, RUN_LOST } RunEnd;

static RunEnd play_run(Duel *duel, Node *node) {
    const State *spawns = duel->nodes.items[0].players;
    State *players = node->players;
    for (int32_t tick = 0; tick < node->run.ticks; tick++) {
        duel->steps++;
        for (int32_t i = 0; i < 2; i++) {
            step_advance(&duel->worlds[i], &players[i], node->run.buttons);
            if (players[i].status != STATUS_ALIVE) return RUN_LOST;
        }

        const double across = (players[0].x - spawns[0].x) - (players[1].x - spawns[1].x);
        const double down = (players[0].y - spawns[0].y) - (players[1].y - spawns[1].y);
        if (max_real(fabs(across), fabs(down)) > duel->apart) return RUN_PARTED;
    }
    return RUN_TOGETHER;
}

// Keeps the last node to play on from if it is somewhere new. False if it is no place to play.
static bool visit(Duel *duel) {
    const World *world = &duel->worlds[0];
    const Node *node = &LAST(&duel->nodes);
    const State *player = &node->players[0];
    const double column = (player->x + world->across.size / 2) / world->across.tile;
    const double row = (player->y + world->down.size) / world->down.tile;
    if (node->ticks > probes_ticks(LONGEST_SECONDS, world->physics.tick_rate) ||
        probes_near_unmodelled(world->grid, column, row))
        return false;

    const Cell cell = {(int32_t)floor(column), (int32_t)floor(row - 0.5)};
    if (!grid_holds(world->grid, cell)) return true;
    uint8_t *visits = &duel->visits[grid_index(world->grid, cell)];
    const uint8_t bit = player->motion.grounded ? 2 : 1;
    if (!(*visits & bit)) PUSH(duel->arena, &duel->kept, duel->nodes.count - 1);
    *visits |= bit;
    return true;
}

// Plays a few random runs from a kept node. True if the last node is where the two have parted.
static bool explore(Duel *duel) {
    // Half the time from the newest, which lie furthest out, and else mostly from the first.
    const int32_t last = duel->kept.count - 1;
    const int32_t back = random_int(duel->random, 0, random_int(duel->random, 0, last));
    int32_t from = duel->kept.items[random_percent(duel->random, 50) ? back : last - back];

    for (int32_t runs = 0; runs < 10; runs++) {
        Node node = duel->nodes.items[from];
        node.parent = from;
        node.run =
            probes_random_run(duel->random, duel->worlds[0].physics.tick_rate, duel->buttons);
        node.ticks += node.run.ticks;

        const RunEnd end = play_run(duel, &node);
        if (end == RUN_LOST) return false;
        PUSH(duel->arena, &duel->nodes, node);
        if (!visit(duel)) return false;
        if (end == RUN_PARTED) return true;
        from = duel->nodes.count - 1;
    }
    return false;
}

static void add_runs(Arena *arena, const Duel *duel, int32_t index, Script *script) {
    const Node *node = &duel->nodes.items[index];
    if (node->parent == NONE) return;
    add_runs(arena, duel, node->parent, script);
    script_add(arena, script, node->run);
}

typedef struct {
    Arena *arena;
    const Calibration *calibration;
    Buttons buttons;
    Random random;
    Scripts scripts;
} Planner;

// Adds a play that tells the two apart. False if none is found.
static bool tell_apart(Planner *planner, const Guess *one, const Guess *other) {
    const Evidence *evidence = &planner->calibration->evidence;
    const Size tolerance = planner->calibration->tolerance.error;
    const double least = 2 * max_real(tolerance.width, tolerance.height) + evidence->resolution;
    Arena scratch = {0};
    Duel duel = {.arena = &scratch,
                 .random = &planner->random,
                 .buttons = planner->buttons,
                 .apart = max_real(least, evidence->settings->tile.width / 32)};
    Node spawn = {.parent = NONE};
    if (!tracking_spawn(evidence, one, &duel.worlds[0], &spawn.players[0]) ||
        !tracking_spawn(evidence, other, &duel.worlds[1], &spawn.players[1]))
        return false;

    duel.visits = NEW_ARRAY(&scratch, uint8_t, evidence->grid->width * evidence->grid->height);
    PUSH(&scratch, &duel.nodes, spawn);
    PUSH(&scratch, &duel.kept, 0);
    bool parted = false;
    while (!parted && duel.steps < STEPS_A_RIVAL)
        parted = explore(&duel);

    // The game is played a little further, to show what follows.
    if (parted) {
        Script script = {0};
        add_runs(planner->arena, &duel, duel.nodes.count - 1, &script);
        const Run further = {.ticks = probes_ticks(0.3, evidence->settings->tick_rate),
                             .buttons = LAST(&duel.nodes).run.buttons};
        script_add(planner->arena, &script, further);
        PUSH(planner->arena, &planner->scripts, script);
    }
    arena_free(&scratch);
    return parted;
}

Scripts duels_find(Arena *arena, const Calibration *calibration, Buttons buttons, uint64_t seed) {
    Planner planner = {
        .arena = arena, .calibration = calibration, .buttons = buttons, .random = {seed}};
    for (Key key = 0; key < PHYSICS_KEY_COUNT; key++) {
        const KeyCertainty *known = &calibration->keys[key];
        if (known->certainty <= CERTAINTY_MEASURED) continue;
        if (!tell_apart(&planner, &calibration->guess, &known->rival)) continue;

        // A count may be further off than its rival, which is the next one up.
        Guess lower = known->rival;
        for (int32_t i = 1; i < NEXT_WHOLE_VALUES && UNKNOWNS[key].form == FORM_WHOLE; i++) {
            const Guess higher = unknowns_with(&lower, key, lower.values[key] + 1);
            if (!tell_apart(&planner, &lower, &higher)) break;
            lower = higher;
        }
    }
    return planner.scripts;
}
