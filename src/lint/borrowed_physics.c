// A verdict is only as true as the physics. This is said once for each settings file, as a warning
// about it and no finding, so that it changes neither the exit status nor a baseline.
#include "lint/borrowed_physics.h"

#include <assert.h>

#include "base/path.h"
#include "config/stand_ins.h"

// An override may fill in the physics of some levels, so each is asked.
static Strings keys_left_in(Arena *arena, const Job *job, const FileReport *file) {
    Arena scratch = {0};
    Strings left = {0};
    FOR_EACH (const LevelReport, level, &file->levels) {
        if (level->verdict == VERDICT_INVALID) continue;

        const LevelId id = {
            .absolute_path = job->absolute_path, .number = level->number, .name = level->name};
        const Settings *settings = config_resolve(&scratch, job->config, id, &(Failures){0});
        if (settings) left = stand_ins_left(arena, settings->stand_ins);
        arena_reset(&scratch);
        if (left.count > 0) break;
    }

    arena_free(&scratch);
    return left;
}

static Failure warning_for(Arena *arena, const Config *config, const Strings *keys) {
    Buffer help = {.arena = arena};
    buffer_puts(&help, "under `physics`, set ");
    for (int32_t i = 0; i < keys->count; i++) {
        if (i > 0) buffer_puts(&help, i + 1 < keys->count ? ", " : " and ");
        buffer_printf(&help, "`%s`", keys->items[i]);
    }

    return (Failure){
        .path = path_shorten(arena, config->files.items[0]),
        .message = "the physics are not the game's yet, so the verdicts may not hold in it",
        .help = buffer_text(&help),
    };
}

void borrowed_physics_report(Arena *arena, const Discovery *discovery, Report *report) {
    assert(report->files.count == discovery->jobs.count);
    Table warned = {0};

    for (int32_t i = 0; i < report->files.count; i++) {
        const Job *job = &discovery->jobs.items[i];
        const uint64_t key = (uint64_t)(uintptr_t)job->config;

        // To name a preset with --config is to ask for its numbers.
        if (!job->config || job->config->files.count == 0) continue;
        if (table_get(&warned, key) != NONE) continue;

        const Strings left = keys_left_in(arena, job, &report->files.items[i]);
        if (left.count == 0) continue;
        table_add(arena, &warned, key);
        PUSH(arena, &report->warnings, warning_for(arena, job->config, &left));
    }
}
