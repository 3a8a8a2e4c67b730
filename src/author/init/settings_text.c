// Files that are stored and drawn alike make a group. The maps, or else the group with the most
// levels, get the top of the settings, and any other group an override for whatever differs.
#include "author/init/settings_text.h"

#include "author/init/file_globs.h"
#include "author/init/map_legend.h"
#include "author/init/source_keys.h"
#include "author/init/token_legend.h"
#include "author/init/yaml_text.h"
#include "base/number.h"

typedef struct {
    Storage storage;
    Strings paths;
    TokenTally tally;
    bool has_own_legend; // in its override
} Group;

typedef struct {
    Arena *arena;
    const Survey *survey;
    const Settings *usual; // the `classic` preset
    VEC(Group) groups;     // the largest first
    MapCensus census;      // of all the maps
    bool has_maps;
    bool lacks_spawn, lacks_goal;
    Buffer text;
    SettingsText result;
} Writer;

static int by_size(const void *left, const void *right) {
    const Group *a = left, *b = right;
    const int order = compare_int(b->tally.grids, a->tally.grids);
    return order != 0 ? order : strcmp(a->paths.items[0], b->paths.items[0]);
}

static bool is_plain_air(const TokenCount *air) {
    return slice_is(air->token, ".") || slice_is(air->token, " ");
}

// Grids that draw air alike can share a legend, whatever stands between their cells.
static bool has_same_air(const TokenTally *a, const TokenTally *b) {
    const TokenCount *one = token_tally_air(a), *other = token_tally_air(b);
    if (!one || !other) return true;
    return slice_equals(one->token, other->token) || (is_plain_air(one) && is_plain_air(other));
}

static Group *group_for(Writer *writer, const RowFile *file) {
    FOR_EACH (Group, group, &writer->groups)
        if (source_keys_same(group->storage, file->storage) &&
            has_same_air(&group->tally, &file->tally))
            return group;
    PUSH(writer->arena, &writer->groups, (Group){.storage = file->storage});
    return &LAST(&writer->groups);
}

static void gather(Writer *writer) {
    FOR_EACH (const RowFile, file, &writer->survey->row_files) {
        Group *group = group_for(writer, file);
        PUSH(writer->arena, &group->paths, file->path);
        token_tally_add(writer->arena, &group->tally, &file->tally);
    }
    SORT(&writer->groups, by_size);

    FOR_EACH (const SavedMap, map, &writer->survey->maps)
        map_census_add(writer->arena, &writer->census, &map->census);
    writer->has_maps = writer->survey->maps.count > 0;
}

static void write_lines(Writer *writer, int32_t indent, const char *lines) {
    for (Slice rest = slice_of(lines), line; slice_next_line(&rest, &line);) {
        buffer_repeat(&writer->text, ' ', indent);
        buffer_add(&writer->text, line);
        buffer_puts(&writer->text, "\n");
    }
}

static void write_includes(Writer *writer, const Strings *levels) {
    const Strings globs = file_globs_choose(writer->arena, levels, &writer->survey->paths);
    buffer_puts(&writer->text, "\n# Which files are levels.\n");
    buffer_puts(&writer->text, globs.count > 0 ? "include:\n" : "# include: ['levels/**/*.txt']\n");
    FOR_EACH (const char *const, glob, &globs)
        buffer_printf(&writer->text, "  - %s\n", yaml_text_quote(writer->arena, slice_of(*glob)));
}

static void write_map_legend(Writer *writer) {
    const MapLegend legend = map_legend_make(writer->arena, &writer->census);
    buffer_puts(&writer->text,
                "\n# What the maps hold. A comment is only a guess from a name: take away the `#` "
                "before each\n# that is right, and see the result with `hoplint show`.\nlegend:\n");
    write_lines(writer, 2, legend.entries);

    writer->lacks_spawn = !(legend.suggested & TILE_SPAWN);
    writer->lacks_goal = !(legend.suggested & TILE_GOAL);
    if (writer->census.levels > 0)
        writer->result.needed = (TILE_SOLID | TILE_SPAWN | TILE_GOAL) & (Tiles)~legend.filled;
}

static void write_token_legend(Writer *writer) {
    TokenTally tally = {0};
    bool has_separator = false;
    FOR_EACH (Group, group, &writer->groups) {
        group->has_own_legend = !has_same_air(&group->tally, &writer->groups.items[0].tally);
        if (group->has_own_legend) continue;
        token_tally_add(writer->arena, &tally, &group->tally);
        has_separator |= *group->storage.separator != '\0';
    }

    const TokenLegend legend =
        token_legend_make(writer->arena, writer->usual->legend, &tally, has_separator);
    buffer_printf(&writer->text, "\n# What each %s is.%s\nlegend:\n",
                  has_separator ? "token" : "character",
                  legend.is_usual ? " These are hoplint's usual meanings: check them." : "");
    write_lines(writer, 2, legend.entries);

    writer->lacks_spawn = legend.lacks_spawn;
    writer->lacks_goal = legend.lacks_goal;
    writer->result.unplaced += legend.unplaced;
}

static bool has_one_group(const Writer *writer) {
    return writer->groups.count == 1 && !writer->has_maps;
}

// Rooms can be joined only where a file holds several.
static void propose_world(Writer *writer) {
    int32_t rooms = 0, spawned = 0;
    FOR_EACH (const SavedMap, map, &writer->survey->maps) {
        if (map->census.levels < 2 || map->census.spawned == map->census.levels) continue;
        rooms += map->census.levels;
        spawned += map->census.spawned;
    }

    if (rooms > 0)
        buffer_printf(&writer->text,
                      "  # %d of %d rooms seem to have no spawn. If the player walks from one into "
                      "the next:\n  # world: true\n",
                      rooms - spawned, rooms);
}

static void propose_markers(Writer *writer) {
    if (writer->lacks_spawn)
        buffer_puts(&writer->text,
                    "  # If no spawn is drawn, give its cell, counted from 0 at the top left:\n"
                    "  # spawn: {column: 2, row: 2}\n");
    if (writer->lacks_goal)
        buffer_puts(&writer->text, "  # If no goal is drawn, choose one of these:\n"
                                   "  # goal: right     # to win is to reach that edge; or left, "
                                   "top, bottom\n"
                                   "  # goal: pickups   # to win is to collect them all\n"
                                   "  # goal: open      # there is no winning; traps and pickups "
                                   "are still checked\n");
    else
        buffer_puts(&writer->text, "  # goal: all       # if every goal must be reachable; `open` "
                                   "if there is no winning\n");
}

static void write_source(Writer *writer) {
    Arena *arena = writer->arena;
    const Survey *survey = writer->survey;
    buffer_puts(&writer->text, "\n# How the levels are stored, and how they are won.\nsource:\n");

    if (has_one_group(writer)) {
        const Strings keys = source_keys_of(arena, ITEM(&writer->groups, 0).storage);
        FOR_EACH (const char *const, key, &keys)
            write_lines(writer, 2, *key);
    }
    if (survey->layers.count > 0)
        buffer_printf(&writer->text, "  layers: %s\n", yaml_text_list(arena, &survey->layers));

    propose_world(writer);
    propose_markers(writer);
    source_keys_write_embedded(&writer->text, &survey->row_files, &survey->paths);
}

static void write_physics(Writer *writer) {
    Buffer *text = &writer->text;
    buffer_puts(
        text, "\n# A verdict is only as true as these numbers: put in your game's.\n"
              "# Lengths are pixels and times seconds. From pixels a frame at 60 frames a second, "
              "multiply\n"
              "# speeds by 60 and gravity by 3600. Then compare `hoplint envelope` with the game.\n"
              "physics:\n");

    const Physics *physics = &writer->usual->physics;
    const MapCensus *census = &writer->census;
    if (census->levels > 0 && writer->survey->layers.count == 0)
        buffer_printf(text, "  # tile: [%g, %g]   # as in the maps\n", census->tile_width,
                      census->tile_height);
    else
        buffer_printf(text, "  # tile: %g\n", physics->tile.width);

    buffer_printf(text, "  # hitbox: [%g, %g]\n", physics->hitbox.width, physics->hitbox.height);
    buffer_printf(text, "  # run_speed: %g\n", physics->run_speed);
    buffer_printf(text, "  # gravity: %g\n", physics->gravity);
    buffer_printf(text, "  # jump_speed: %g\n", physics->jump_speed);
    buffer_printf(text, "  # air_jumps: %d\n", physics->air_jumps);
}

static void write_override(Writer *writer, const Group *group, const Strings *keys) {
    Arena *arena = writer->arena;
    const Strings globs = file_globs_choose(arena, &group->paths, &writer->survey->paths);
    buffer_printf(&writer->text, "  - files: %s\n", yaml_text_list(arena, &globs));

    if (keys->count > 0) write_lines(writer, 4, "source:");
    FOR_EACH (const char *const, key, keys)
        write_lines(writer, 6, *key);
    if (!group->has_own_legend) return;

    const TokenLegend legend = token_legend_make(arena, writer->usual->legend, &group->tally,
                                                 *group->storage.separator != '\0');
    write_lines(writer, 4, "legend:");
    write_lines(writer, 6, legend.entries);
    writer->result.unplaced += legend.unplaced;
}

static void write_overrides(Writer *writer) {
    if (has_one_group(writer)) return;

    const size_t length_before = writer->text.length;
    FOR_EACH (Group, group, &writer->groups) {
        const Strings keys = source_keys_of(writer->arena, group->storage);
        group->has_own_legend |= writer->has_maps;
        if (keys.count == 0 && !group->has_own_legend) continue;

        if (writer->text.length == length_before)
            buffer_puts(&writer->text,
                        "\n# Levels that are stored or drawn in another way.\noverrides:\n");
        write_override(writer, group, &keys);
    }
}

SettingsText settings_text_write(const Survey *survey, const Strings *levels) {
    Arena *arena = survey->arena;
    Writer writer = {.arena = arena,
                     .survey = survey,
                     .usual = &survey_settings(arena, survey, "extends: classic")->settings,
                     .text = {.arena = arena}};
    gather(&writer);

    buffer_puts(&writer.text,
                "# Settings for hoplint. They apply to the levels in this folder and below.\n\n"
                "# A plain run and jump. For Skyline Run's physics, dash and rules, write "
                "`skyline`.\nextends: classic\n");
    write_includes(&writer, levels);
    if (writer.has_maps)
        write_map_legend(&writer);
    else
        write_token_legend(&writer);
    write_source(&writer);
    write_physics(&writer);
    buffer_puts(&writer.text, "\n# Each rule is off, note, warning or error. `hoplint explain` "
                              "lists them.\nrules:\n  # tight-hop: off\n");
    write_overrides(&writer);

    writer.result.text = buffer_text(&writer.text);
    return writer.result;
}
