#include "cli/inputs.h"

#include "base/path.h"
#include "base/utf8.h"
#include "cli/streams.h"
#include "lint/job.h"

const Config *inputs_working_config(Invocation *invocation) {
    const Config *config =
        finder_config(&invocation->finder, path_absolute(invocation->arena, "."));
    if (config->failures.count == 0) return config;

    streams_complain_of_all(invocation, &config->failures);
    return NULL;
}

bool inputs_read_stdin(Invocation *invocation, const Discovery *discovery, Slice *bytes) {
    FOR_EACH (const Job, job, &discovery->jobs)
        if (job->from_stdin && !streams_read(invocation, bytes)) return false;
    return true;
}

int32_t inputs_choose_level(Invocation *invocation, const Document *document) {
    const char *wanted = invocation_option(invocation, "level");
    const char *path = document->source->path;
    const int32_t count = document->levels.count;
    if (!wanted) {
        if (count == 1) return 0;
        streams_complain(invocation, "%s holds %d levels; choose one with --level N", path, count);
        return NONE;
    }

    // A number comes before a name that looks like one.
    double number = 0;
    const bool in_range =
        slice_to_real(slice_of(wanted), &number) && number >= 1 && number <= count;
    if (in_range && number == (int32_t)number) return (int32_t)number - 1;

    for (int32_t i = 0; i < count; i++) {
        const char *name = document->levels.items[i].name;
        if (name && strcmp(name, wanted) == 0) return i;
    }

    streams_complain(invocation, "%s has no level %s; it holds %d, counted from 1", path,
                     utf8_quote(invocation->arena, slice_of(wanted)), count);
    return NONE;
}

bool inputs_open_document(Invocation *invocation, const char *path, Document *document) {
    Arena *arena = invocation->arena;
    const bool from_stdin = strcmp(path, "-") == 0;
    Job job = {.path = path,
               .absolute_path = path_absolute(arena, path),
               .claim = CLAIM_CERTAIN,
               .named = true,
               .from_stdin = from_stdin};
    job.config = finder_config(&invocation->finder, path_folder(arena, job.absolute_path));

    Slice bytes = {0};
    if (from_stdin && !streams_read(invocation, &bytes)) return false;

    FileReport file = {.failures = job.config->failures};
    const bool opened = file.failures.count == 0 && job_open(arena, &job, bytes, document, &file);
    streams_complain_of_all(invocation, &file.failures);
    return opened;
}

const Level *inputs_open_level(Invocation *invocation, const char *path, int32_t *number) {
    Document document;
    if (!inputs_open_document(invocation, path, &document)) return NULL;

    const int32_t index = inputs_choose_level(invocation, &document);
    if (index == NONE) return NULL;
    *number = index + 1;

    Failures failures = {0};
    const Level *level = document_level(invocation->arena, &document, index, &failures);
    streams_complain_of_all(invocation, &failures);
    return level;
}

bool inputs_is_playable(Invocation *invocation, const Level *level) {
    const Findings findings = lint_reading(invocation->arena, level);
    Failures failures = {0};
    FOR_EACH (const Finding, finding, &findings) {
        if (!finding->rule->fatal || finding->rule == &RULE_GOAL_COUNT.info) continue;
        const Failure failure = {.path = level->source->path,
                                 .start = finding->start,
                                 .end = finding->end,
                                 .message = finding->message,
                                 .help = finding->help};
        PUSH(invocation->arena, &failures, failure);
    }

    streams_complain_of_all(invocation, &failures);
    return failures.count == 0;
}
