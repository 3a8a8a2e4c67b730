#include "lint/main_files.h"

#include "base/path.h"
#include "base/text_key.h"
#include "level/map/map_formats.h"

// Text from standard input is not what the other files would find on disk, so it is read itself.
static MainFile main_file_of(Arena *scratch, const Job *job) {
    if (job->skipped || job->from_stdin || !job->config) return (MainFile){0};

    Failures failures = {0};
    const LevelId whole_file = {.absolute_path = job->absolute_path};
    const Settings *settings = config_resolve(scratch, job->config, whole_file, &failures);
    if (!settings) return (MainFile){0};
    return map_formats_main_file(scratch, settings, job->absolute_path);
}

// A glob that finds a part has found a level.
static void fulfil_globs(Globs *expected, const char *absolute_path) {
    int32_t kept = 0;
    FOR_EACH (const Glob, glob, expected)
        if (!glob_matches(glob, absolute_path)) expected->items[kept++] = *glob;
    expected->count = kept;
}

// Its path is shown in the way that the part's was.
static Job job_of_main(Arena *arena, const Job *part, const char *absolute_path) {
    Job job = *part;
    job.absolute_path = slice_copy(arena, slice_of(absolute_path));
    job.path =
        path_is_absolute(part->path) ? job.absolute_path : path_from_here(arena, absolute_path);
    return job;
}

void main_files_choose(Discovery *discovery) {
    Arena *arena = discovery->finder->arena;
    Table linted = {0};
    FOR_EACH (const Job, job, &discovery->jobs)
        if (!job->skipped) table_add(arena, &linted, text_key(job->absolute_path));

    Arena scratch = {0};
    int32_t kept = 0;
    FOR_EACH (const Job, job, &discovery->jobs) {
        arena_reset(&scratch);
        const MainFile main = main_file_of(&scratch, job);
        const bool main_is_linted = main.path && table_get(&linted, text_key(main.path)) != NONE;
        if (!main.path || (main.part_stands_alone && !main_is_linted)) {
            discovery->jobs.items[kept++] = *job;
            continue;
        }

        fulfil_globs(&discovery->expected, job->absolute_path);
        // Discovery has the same key for a file that is not standard input.
        table_add(arena, &discovery->seen, text_key(main.path));
        if (table_add(arena, &linted, text_key(main.path)))
            discovery->jobs.items[kept++] = job_of_main(arena, job, main.path);
    }

    discovery->jobs.count = kept;
    arena_free(&scratch);
}
