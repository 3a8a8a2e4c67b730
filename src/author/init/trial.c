// The readers tell rows from words by the legend, and levels from each other by their spawns. So a
// trial's legend has every token that was seen, and a guess at the spawn.
#include "author/init/trial.h"

#include "author/init/source_keys.h"
#include "author/init/yaml_text.h"
#include "base/path.h"
#include "level/document.h"

static void write_legend(Buffer *text, const SightedGrids *seen) {
    Arena *arena = text->arena;
    TokenTally tally = {0};
    FOR_EACH (const SightedGrid, sighting, seen)
        token_tally_add(arena, &tally, &sighting->shape.tally);
    const TokenCount *air = token_tally_air(&tally);

    Buffer empty = {.arena = arena}, spawn = {.arena = arena}, solid = {.arena = arena};
    FOR_EACH (const TokenCount, token, &tally.tokens) {
        Buffer *kind = &solid;
        if (token == air || slice_is(token->token, " "))
            kind = &empty;
        else if (slice_is(token->token, "P") || slice_is(token->token, "@"))
            kind = &spawn;
        buffer_printf(kind, "%s,", yaml_text_quote(arena, token->token));
    }

    buffer_printf(text, "legend: {empty: [%s], spawn: [%s], solid: [%s]}\n", buffer_text(&empty),
                  buffer_text(&spawn), buffer_text(&solid));
}

static const char *settings_for(Arena *arena, const RowFile *file, const SightedGrids *seen) {
    Buffer text = {.arena = arena};
    write_legend(&text, seen);

    buffer_puts(&text, "source:\n");
    const Strings keys = source_keys_of(arena, file->storage);
    FOR_EACH (const char *const, key, &keys)
        buffer_printf(&text, "  %s\n", *key);

    RowFile only = *file;
    const RowFiles files = {.items = &only, .count = 1, .capacity = 1};
    source_keys_write_embedded(&text, &files, &(Strings){0});
    return buffer_text(&text);
}

// Marks the first grid that a level lies in, and returns whether there is one. Only a text file is
// one grid of many levels.
static bool match_level(const SightedGrids *seen, Range extent, Trial *trial) {
    for (int32_t i = 0; i < seen->count; i++) {
        const Range range = seen->items[i].range;
        if (extent.start >= range.end || extent.end < range.start) continue;

        trial->found += !trial->is_found[i];
        trial->is_found[i] = true;
        return true;
    }
    return false;
}

static void tally_level(Arena *arena, Arena *scratch, const Level *level, const char *separator,
                        Trial *trial) {
    Slices rows = {0};
    FOR_EACH (const Passage, row, &level->text_rows)
        PUSH(scratch, &rows, row->text);

    const TokenTally tally = token_tally_of(scratch, &rows, separator);
    token_tally_add(arena, &trial->tally, &tally);
}

Trial trial_run(Arena *arena, const Survey *survey, const Source *source, const RowFile *file,
                const SightedGrids *seen) {
    Trial trial = {.is_found = NEW_ARRAY(arena, bool, seen->count)};
    const Config *config = survey_settings(arena, survey, settings_for(arena, file, seen));
    if (config->failures.count > 0) return trial;

    const Document document =
        document_split(arena, config, source, path_absolute(arena, file->path));
    Arena scratch = {0};
    for (int32_t i = 0; i < document.levels.count; i++) {
        const LevelEntry *entry = &document.levels.items[i];
        const Level *level = document_level(&scratch, &document, i, &(Failures){0});
        const bool is_broken = !level || level->problems.count > 0;
        trial.broken += is_broken;

        // A level that is only a problem has no extent, but the problem has a place.
        Range extent = entry->extent;
        if (!entry->has_extent && entry->problems.count > 0)
            extent = entry->problems.items[0].range;
        if (!match_level(seen, extent, &trial))
            trial.invented++;
        else if (level)
            tally_level(arena, &scratch, level, file->storage.separator, &trial);
        arena_reset(&scratch);
    }

    arena_free(&scratch);
    return trial;
}
