// `hoplint report`: measures every level of a pack, and of an older copy, and tells how they play.
#include "cli/report.h"

#include "base/path.h"
#include "cli/batches.h"
#include "cli/delivery.h"
#include "cli/destinations.h"
#include "cli/inputs.h"
#include "cli/streams.h"
#include "output/pack_formats.h"
#include "output/pack_words.h"
#include "output/sketch.h"

static const Option OPTIONS[] = {
    {.name = "format",
     .value = "text|json|markdown|html",
     .help = "how to report; the default is text, or what the ending of --output calls for"},
    OPTION_OUTPUT,
    {.name = "against",
     .value = "PATH",
     .help = "say what has changed since this older copy of the pack"},
    OPTION_STDIN_FILENAME,
    {.name = "jobs",
     .value = "N",
     .help = "how many threads to use; the default is one for each core"},
    {.name = "quiet", .help = "print the report, and no progress or summary beside it"},
    {0},
};

// In the order of --format.
static const struct {
    PackWriter *writer;
    const char *ending;
} FORMATS[] = {{pack_text_write, ".txt"},
               {pack_json_write, ".json"},
               {pack_markdown_write, ".md"},
               {pack_html_write, ".html"}};

static PackWriter *choose_writer(const Invocation *invocation) {
    const char *path = delivery_file(invocation);
    int32_t by_ending = 0;
    for (int32_t i = 0; path && i < COUNT_OF(FORMATS); i++)
        if (text_has_suffix(path, FORMATS[i].ending)) by_ending = i;
    return FORMATS[invocation_choice(invocation, "format", by_ending)].writer;
}

static Pack measure(Invocation *invocation, Batch batch, const Discovery *discovery,
                    Sketcher *sketcher) {
    batch.discovery = discovery;
    const PackSurvey *survey = pack_survey(invocation->arena, &batch, sketcher);
    return pack_make(invocation->arena, survey, batches_run(invocation, &batch));
}

static const char *root_of_arguments(const Invocation *invocation) {
    Arena *arena = invocation->arena;
    const char *stdin_name = invocation_option(invocation, "stdin-filename");
    const char *root = NULL;
    FOR_EACH (const char *const, path, &invocation->arguments) {
        const char *name = stdin_name && strcmp(*path, "-") == 0 ? stdin_name : *path;
        root = pairing_common_root(arena, root, path_absolute(arena, name));
    }
    return root;
}

// An older copy that lies inside the pack is no part of it.
static void leave_out(Arena *arena, Discovery *discovery, const char *root, const char *older) {
    const char *older_root = path_absolute(arena, older);
    if (path_within(older_root, root)) return;

    int32_t jobs = 0, globs = 0;
    FOR_EACH (const Job, job, &discovery->jobs)
        if (job->named || !path_within(older_root, job->absolute_path))
            discovery->jobs.items[jobs++] = *job;
    FOR_EACH (const Glob, glob, &discovery->expected)
        if (!glob_lies_in(arena, glob, older_root)) discovery->expected.items[globs++] = *glob;
    discovery->jobs.count = jobs;
    discovery->expected.count = globs;
}

// --config stands in only for settings that the older copy does not have.
static Discovery discover_older(Invocation *invocation, const char *path) {
    Arena *arena = invocation->arena;
    const Strings paths = {.items = &path, .count = 1, .capacity = 1};

    Finder *own = NEW(arena, Finder);
    *own = (Finder){.arena = arena, .catalog = invocation->finder.catalog};
    Discovery discovery = {.finder = own};
    discover_levels(&discovery, &paths);

    bool has_settings = false;
    FOR_EACH (const Config *const, config, &own->loaded) {
        has_settings |= (*config)->files.count > 0 || (*config)->failures.count > 0;

        // So that --output spares them too.
        PUSH(arena, &invocation->finder.loaded, *config);
    }
    if (has_settings || !invocation->finder.forced) return discovery;

    discovery = (Discovery){.finder = &invocation->finder};
    discover_levels(&discovery, &paths);
    return discovery;
}

// The older copy's failures are the run's too, since they make levels look new.
static const Comparison *compare(Invocation *invocation, Batch batch, const Discovery *discovery,
                                 Pack *pack) {
    Arena *arena = invocation->arena;
    const char *path = invocation_option(invocation, "against");
    Pack *older = NEW(arena, Pack);
    *older = measure(invocation, batch, discovery, NULL);

    FOR_EACH (Failure, failure, &older->report.failures)
        if (!failure->path) failure->path = path;
    report_add_failures(arena, &pack->report.failures, &older->report.failures);
    if (older->levels.count == 0) return NULL;

    Comparison *comparison = NEW(arena, Comparison);
    *comparison = comparison_make(
        arena, path, (RootedPack){.pack = older, .root = path_absolute(arena, path)},
        (RootedPack){.pack = pack, .root = root_of_arguments(invocation)});
    return comparison;
}

static ExitStatus deliver(Invocation *invocation, const Pack *pack, const Comparison *comparison) {
    Arena *arena = invocation->arena;
    const bool to_file = delivery_file(invocation);
    Buffer out = buffer_on_heap(arena);
    choose_writer(invocation)(&out, pack, comparison,
                              streams_style(invocation, to_file ? STREAMS_FILE : STREAM_OUTPUT));

    Buffer notes = {.arena = arena};
    terminal_write_warnings(&notes, &pack->report, streams_style(invocation, STREAM_ERRORS));
    if (to_file && !invocation_option(invocation, "quiet"))
        buffer_printf(&notes, "%s.\n", pack_words_summary(arena, pack));

    const bool sent = delivery_send(invocation, &out, buffer_slice(&notes));
    if (sent && pack->report.failures.count == 0) return EXIT_PASSED;
    return streams_complain_of_all(invocation, &pack->report.failures);
}

static ExitStatus run(Invocation *invocation) {
    Batch batch;
    if (!batches_begin(invocation, &batch)) return EXIT_TROUBLE;

    const char *against = invocation_option(invocation, "against");
    if (against && strcmp(against, "-") == 0)
        return streams_complain(invocation,
                                "--against takes a file or a folder, not standard input");

    Discovery discovery = batches_discover(invocation), older = {0};
    if (against) {
        leave_out(invocation->arena, &discovery, root_of_arguments(invocation), against);
        older = discover_older(invocation, against);
    }

    const bool ready = destinations_are_safe(invocation) &&
                       inputs_read_stdin(invocation, &discovery, &batch.standard_input);
    if (!ready) return streams_complain_of_all(invocation, &discovery.failures);

    const bool draws = choose_writer(invocation) == pack_html_write;
    Pack pack = measure(invocation, batch, &discovery, draws ? sketch_level : NULL);
    const Comparison *comparison = against ? compare(invocation, batch, &older, &pack) : NULL;
    const ExitStatus status = deliver(invocation, &pack, comparison);

    batches_end(&batch);
    return status;
}

const Command REPORT_COMMAND = {
    .name = "report",
    .arguments = "[PATH...]",
    .summary = "Tell how a pack's levels play, and where its curve breaks",
    .details = "Gives a row for each level, in natural order, and marks where the narrowest window "
               "spikes or drops. The html format is one page that also draws and replays each "
               "level. Finds levels as `check` does, but exits 0 whatever their findings.",
    .most_arguments = INT32_MAX,
    .options = OPTIONS,
    .run = run,
};
