// Settings and levels, as the commands other than `check` need them.
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"
#include "cli/cli.h"

const Config *working_config(Invocation *invocation) {
    const Config *config =
        finder_config(&invocation->finder, path_absolute(invocation->arena, "."));
    if (config->failures.count == 0) return config;
    complain_of(invocation, &config->failures);
    return NULL;
}

bool read_standard_input(Invocation *invocation, const Discovery *discovery, Slice *bytes) {
    FOR_EACH (const Job, job, &discovery->jobs) {
        const char *error =
            job->from_stdin ? file_read_stream(invocation->arena, STDIN_FILENO, bytes) : NULL;
        if (!error) continue;
        complain(invocation, "cannot read standard input: %s", error);
        return false;
    }
    return true;
}

// The index of the level that --level names; NONE after a complaint.
static int32_t choose_level(Invocation *invocation, const Document *document) {
    const char *wanted = option_value(invocation, "level"), *path = document->source->path;
    const int32_t count = document->levels.count;
    if (!wanted && count == 1) return 0;
    double number = 0;
    if (wanted && slice_to_real(slice_of(wanted), &number) && number >= 1 && number <= count &&
        number == (int32_t)number)
        return (int32_t)number - 1;
    for (int32_t i = 0; wanted && i < count; i++)
        if (document->levels.items[i].name && strcmp(document->levels.items[i].name, wanted) == 0)
            return i;
    if (wanted)
        complain(invocation, "%s has no level %s; it holds %d, counted from 1", path,
                 utf8_quote(invocation->arena, slice_of(wanted)), count);
    else
        complain(invocation, "%s holds %d levels; choose one with --level N", path, count);
    return NONE;
}

const Level *open_level(Invocation *invocation, const char *path, int32_t *number) {
    Arena *arena = invocation->arena;
    const bool from_stdin = strcmp(path, "-") == 0;
    Job job = {.path = path,
               .absolute_path = path_absolute(arena, path),
               .claim = CLAIM_CERTAIN,
               .named = true,
               .from_stdin = from_stdin};
    job.config = finder_config(&invocation->finder, path_folder(arena, job.absolute_path));
    Slice bytes = {0};
    if (!read_standard_input(invocation, &(Discovery){.jobs = {&job, 1, 1}}, &bytes)) return NULL;
    Document document;
    FileReport file = {.failures = job.config->failures};
    const Level *level = NULL;
    if (file.failures.count == 0 && batch_open_job(arena, &job, bytes, &document, &file)) {
        *number = choose_level(invocation, &document) + 1;
        if (*number > 0) level = document_level(arena, &document, *number - 1, &file.failures);
    }
    complain_of(invocation, &file.failures);
    return level;
}
