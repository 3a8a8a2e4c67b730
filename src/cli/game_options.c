#include "cli/game_options.h"

#include "base/file.h"
#include "cli/arguments.h"
#include "cli/streams.h"

enum { MOST_SECONDS = 86400 };

static bool read_runs(Invocation *invocation, const char *path, StoredRuns *runs) {
    Arena *arena = invocation->arena;
    *runs = runs_empty(arena, path);
    if (!file_name_is_taken(path)) return true;

    Slice bytes = {0};
    const char *error = file_read(arena, path, &bytes);
    if (error) {
        streams_complain(invocation, "cannot read the runs in %s: %s", path, error);
        return false;
    }

    const Source source = source_make(arena, path, bytes);
    Failure failure;
    if (runs_read(arena, &source, runs, &failure)) return true;
    streams_complain_of(invocation, failure);
    return false;
}

static bool is_complete(const Invocation *invocation, const char *command) {
    static const char *const DEPENDENT[] = {"game-ticks", "game-timeout", "runs"};
    for (int32_t i = 0; i < COUNT_OF(DEPENDENT) && !command; i++) {
        if (!invocation_option(invocation, DEPENDENT[i])) continue;
        streams_complain(invocation, "--%s needs --game", DEPENDENT[i]);
        return false;
    }

    const bool is_blank = command && slice_trim(slice_of(command)).length == 0;
    if (is_blank) streams_complain(invocation, "--game needs a command");
    return !is_blank;
}

bool game_options_read(Invocation *invocation, GamePlan *plan) {
    const char *command = invocation_option(invocation, "game");
    uint64_t ticks = PLAYTHROUGH_DEFAULT_TICKS, timeout = GAME_DEFAULT_TIMEOUT;
    if (!is_complete(invocation, command) ||
        !arguments_number(invocation, "game-ticks", 0, MAX_SCRIPT_TICKS, &ticks) ||
        !arguments_number(invocation, "game-timeout", 1, MOST_SECONDS, &timeout))
        return false;

    *plan = (GamePlan){.options = {.command = command, .timeout = (int32_t)timeout},
                       .budget = (int64_t)ticks};
    const char *runs = invocation_option(invocation, "runs");
    return !runs || read_runs(invocation, runs, &plan->runs);
}

bool game_options_level(Invocation *invocation, const Level *level, int32_t number,
                        GameLevel *named) {
    const char *path = level->source->path;
    *named = (GameLevel){
        .path = path_absolute(invocation->arena, path), .number = number, .name = level->name};
    if (strcmp(invocation->arguments.items[0], "-") != 0) return true;

    streams_complain(invocation, PLAYTHROUGH_NEEDS_A_FILE);
    return false;
}

Failure game_options_store(Invocation *invocation, GamePlan *plan, const Report *report) {
    Arena *arena = invocation->arena;
    const char *path = invocation_option(invocation, "runs");
    if (!path) return (Failure){0};

    Wins wins = {0};
    FOR_EACH (const FileReport, file, &report->files)
        FOR_EACH (const LevelReport, level, &file->levels)
            if (level->inputs)
                PUSH(arena, &wins,
                     (Win){.level = {.path = path_absolute(arena, file->path),
                                     .number = level->number,
                                     .name = level->name},
                           .inputs = level->inputs});

    // A file that would say the same is left as it is, with its line ends and its time.
    const bool changed = runs_update(arena, &plan->runs, &wins);
    if (!changed && (file_name_is_taken(path) || report->failures.count > 0)) return (Failure){0};

    const char *error = file_replace(arena, path, runs_text(arena, &plan->runs));
    return (Failure){.path = path,
                     .message =
                         error ? text_format(arena, "cannot write the runs: %s", error) : NULL};
}
