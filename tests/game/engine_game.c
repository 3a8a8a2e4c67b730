// A game made of hoplint's own engine, which speaks the protocol. It has what the engine lacks:
// a lift goes back and forth through each straight run of `moving` tiles.
//
//     engine-game [--config FILE] [--no-saves] [--no-tags] [--tally FILE]
//
// The tally gets a line at the end: the ticks played, the loads, and the highest slot.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/json.h"
#include "config/finder.h"
#include "game/mirror.h"
#include "level/document.h"
#include "rules/rules.h"

enum { LIFT_TICKS_A_TILE = 20, LIFT_PAUSE = 30, LIFT_TILES = 2 };

typedef struct {
    State player;
    int tick;
} Moment;

typedef struct {
    Finder finder;
    bool saves, tags;
    Arena arena; // of the level
    World world;
    VEC(Box) lifts;
    Moment now;
    VEC(Moment) slots;
    long ticks, loads, highest_slot;
} Engine;

// The top left of a platform, in px.
typedef struct {
    double x, y;
} Corner;

static Corner lift_at(const World *world, Box track, int tick) {
    const bool upright = track.bottom > track.top;
    const int tiles =
        upright ? track.bottom - track.top : track.right - track.left + 1 - LIFT_TILES;
    const int travel = max_int(tiles, 0) * LIFT_TICKS_A_TILE, leg = travel + LIFT_PAUSE;
    const int into_leg = min_int(tick % leg, travel);
    const double along =
        (double)(tick / leg % 2 ? travel - into_leg : into_leg) / LIFT_TICKS_A_TILE;
    return (Corner){.x = (track.left + (upright ? 0 : along)) * world->across.tile,
                    .y = (track.top + (upright ? along : 0)) * world->down.tile};
}

static void ride(const World *world, Box track, const Moment *before, State *player) {
    const Corner was = lift_at(world, track, before->tick);
    const Corner is = lift_at(world, track, before->tick + 1);
    const double feet_before = before->player.y + world->down.size;
    const bool riding = before->player.motion.grounded && fabs(feet_before - was.y) < 0.01;
    const bool lands = feet_before <= was.y + 0.01 && player->y + world->down.size >= is.y;
    const bool over =
        player->x + world->across.size > is.x && player->x < is.x + LIFT_TILES * world->across.tile;
    if (!over || player->motion.vy < 0 || !(riding || lands)) return;
    if (player->motion.grounded && player->y + world->down.size <= is.y) return;

    if (riding) player->x += is.x - was.x;
    player->y = is.y - world->down.size;
    controller_stop_vertically(&player->motion);
    controller_set_grounded(world, &player->motion, true);
}

static int play(Engine *engine, Buttons buttons, int ticks) {
    Moment *now = &engine->now;
    int played = 0;
    for (; played < ticks && now->player.status == STATUS_ALIVE; played++, now->tick++) {
        const Moment before = *now;
        step_advance(&engine->world, &now->player, buttons);
        FOR_EACH (const Box, track, &engine->lifts)
            ride(&engine->world, *track, &before, &now->player);
    }
    engine->ticks += played;
    return played;
}

static void find_lifts(Engine *engine) {
    const CellGroups groups = grid_groups(&engine->arena, engine->world.grid, TILE_MOVING, 0);
    FOR_EACH (const Cells, group, &groups) {
        Box track = {INT32_MAX, 0, INT32_MAX, 0};
        FOR_EACH (const Cell, cell, group)
            track = grid_box_around(track, (Box){cell->column, cell->column, cell->row, cell->row});
        PUSH(&engine->arena, &engine->lifts, track);
    }
}

static bool load(Engine *engine, const char *path, int number) {
    Arena *scratch = &engine->arena;
    arena_reset(scratch);
    engine->slots = (__typeof__(engine->slots)){0};
    engine->lifts = (__typeof__(engine->lifts)){0};
    engine->loads++;

    Slice bytes;
    if (file_read(scratch, path, &bytes)) return false;
    path = slice_copy(scratch, slice_of(path));
    Source *source = NEW(scratch, Source);
    *source = source_make(scratch, path, bytes);
    const Config *config = finder_config(&engine->finder, path_folder(engine->finder.arena, path));
    const Document document = document_split(scratch, config, source, path);
    const Level *level = document_level(scratch, &document, number - 1, &(Failures){0});
    if (!level) return false;

    engine->world = level_world(level);
    engine->now = (Moment){.player = step_spawn(scratch, &engine->world)};
    find_lifts(engine);
    return true;
}

static void start_answer(const Engine *engine) {
    const State *player = &engine->now.player;
    const Sighting seen = mirror_sighting(&engine->world, player);
    printf(PROTOCOL_MARK "{\"x\":%.17g,\"y\":%.17g,\"status\":\"%s\"", seen.x, seen.y,
           protocol_status_name(seen.status));
    if (engine->tags)
        printf(",\"tag\":\"%d %u %d\"", player->motion.sp, player->motion.keys,
               player->pickups ? pickups_count(player->pickups) : 0);
}

static const char *letters_of(const World *world, char *letters) {
    const bool climbs =
        world->physics.drop_through ||
        grid_next(world->grid, 0, world->grid->width * world->grid->height,
                  TILE_LADDER | TILE_PORTAL) < world->grid->width * world->grid->height;
    return script_letters(BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP |
                              (world->physics.dash.pool > 0 ? BUTTON_DASH : 0) |
                              (climbs ? BUTTON_UP | BUTTON_DOWN : 0),
                          letters);
}

static void obey(Engine *engine, json_t *request) {
    const char *verb = "", *path = "", *letters = "";
    int number = 0, ticks = 0, slot = 0;
    json_unpack(request, "{s:s, s?s, s?s, s?i, s?i, s?i}", "do", &verb, "path", &path, "buttons",
                &letters, "number", &number, "ticks", &ticks, "slot", &slot);

    if (strcmp(verb, "play") == 0) {
        if (!engine->world.grid) abort(); // hoplint must load first
        Buttons buttons = 0;
        script_parse_letters(slice_of(letters), &buttons);
        const int played = play(engine, buttons, ticks);
        start_answer(engine);
        printf(",\"ticks\":%d}\n", played);
    } else if (strcmp(verb, "save") == 0) {
        while (engine->slots.count <= slot)
            PUSH(&engine->arena, &engine->slots, engine->now);
        ITEM(&engine->slots, slot) = engine->now;
        engine->highest_slot = max_int(engine->highest_slot, slot);
    } else if (strcmp(verb, "restore") == 0) {
        engine->now = ITEM(&engine->slots, slot);
    } else if (load(engine, path, number)) {
        char all[SCRIPT_LETTERS_SIZE];
        start_answer(engine);
        printf(",\"version\":1,\"buttons\":\"%s\",\"saves\":%s}\n", letters_of(&engine->world, all),
               engine->saves ? "true" : "false");
    } else {
        puts(PROTOCOL_MARK "{\"error\":\"cannot load the level\"}");
    }
    (void)fflush(stdout);
}

int main(int argc, char **argv) {
    Arena settings = {0};
    Engine engine = {
        .finder = {.arena = &settings, .catalog = rules_catalog()}, .saves = true, .tags = true};
    const char *tally_path = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--config") == 0) engine.finder.forced = argv[i + 1];
        if (strcmp(argv[i], "--tally") == 0) tally_path = argv[i + 1];
        engine.saves &= strcmp(argv[i], "--no-saves") != 0;
        engine.tags &= strcmp(argv[i], "--no-tags") != 0;
    }

    for (char line[1 << 14]; fgets(line, sizeof line, stdin);) {
        json_t *request = json_loads(line, 0, NULL);
        obey(&engine, request);
        json_decref(request);
    }

    FILE *tally = tally_path ? fopen(tally_path, "a") : NULL;
    if (tally) {
        (void)fprintf(tally, "%ld %ld %ld\n", engine.ticks, engine.loads, engine.highest_slot);
        (void)fclose(tally);
    }
    arena_free(&engine.arena);
    arena_free(&settings);
    return 0;
}
