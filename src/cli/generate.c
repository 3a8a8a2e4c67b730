// `hoplint generate`: makes levels from consecutive seeds, and stops at the first that fails.
#include "cli/generate.h"

#include <inttypes.h>

#include "author/generate.h"
#include "base/file.h"
#include "cli/arguments.h"
#include "cli/inputs.h"
#include "cli/streams.h"
#include "lint/job.h"

static const Option OPTIONS[] = {
    {.name = "seed", .value = "N", .help = "the first level's seed; the default is 0"},
    {.name = "count", .value = "N", .help = "how many levels; the default is 1"},
    {.name = "namespace",
     .value = "train|holdout",
     .help = "derive the levels' seeds from --seed, so that the two sets share none"},
    {.name = "out",
     .value = "DIR",
     .help = "write a file for each level in this folder, instead of to standard output"},
    {.name = "quiet", .help = "do not report the repairs and rebuilds"},
    {0},
};

// What was asked for, and what it has taken so far.
typedef struct {
    Invocation *invocation;
    const Config *config;
    const Settings *settings;
    Envelopes envelopes;
    uint64_t seed, repairs, rebuilds;
} Order;

// A file that is there already may have been edited, so it must be what would be written.
static bool save(const Order *order, Arena *arena, const char *path, Slice text) {
    const char *error = file_create(arena, path, text);

    Slice there;
    if (error && !file_read(arena, path, &there))
        error = slice_equals(there, text) ? NULL : "a different file of that name is there already";

    if (error) streams_complain(order->invocation, "cannot write %s: %s", path, error);
    return !error;
}

static uint64_t seed_of(const Order *order, uint32_t index) {
    if (!invocation_option(order->invocation, "namespace")) return order->seed + index;

    const bool holdout = invocation_choice(order->invocation, "namespace", 0) == 1;
    return generate_namespace_seed(order->seed, holdout ? NAMESPACE_HOLDOUT : NAMESPACE_TRAIN,
                                   index);
}

static const char *file_name_of(const Order *order, Arena *arena, uint32_t index) {
    const char *space = invocation_option(order->invocation, "namespace");
    if (!space) return text_format(arena, "district-%06" PRIu64 ".txt", seed_of(order, index));
    return text_format(arena, "%s-%" PRIu64 "-%06" PRIu32 ".txt", space, order->seed, index);
}

// Reads the text back and lints it, as `check` would at this path. Returns its first error, or
// NULL.
static const char *first_error(Order *order, Arena *arena, const char *path, Slice text) {
    const Job job = {.path = path,
                     .absolute_path = path_absolute(arena, path),
                     .config = order->config,
                     .claim = CLAIM_CERTAIN,
                     .named = true};
    Document document;
    FileReport file = {0};
    const bool opened = job_split(arena, &job, text, &document, &file);

    for (int32_t i = 0; opened && i < document.levels.count; i++) {
        const Level *level = document_level(arena, &document, i, &file.failures);
        if (!level) break;

        const Study *study = lint_level(arena, &order->envelopes, level, &(Selection){0});
        report_add_failures(arena, &file.failures, &study->check.failures);
        FOR_EACH (const Finding, finding, &study->check.findings)
            if (finding->severity == SEVERITY_ERROR)
                return text_format(arena, "%s: %s", finding->rule->id, finding->message);
    }
    return file.failures.count > 0 ? file.failures.items[0].message : NULL;
}

// False after a complaint.
static bool make_one(Order *order, Arena *arena, uint32_t index) {
    Invocation *invocation = order->invocation;
    const uint64_t seed = seed_of(order, index);
    District district;
    if (!generate_district(arena, &order->envelopes, order->settings, seed, &district)) {
        streams_complain(invocation,
                         "unsolvable seed %" PRIu64
                         ": none of its %d plans can be repaired under this physics",
                         seed, GENERATE_ATTEMPTS);
        return false;
    }

    Buffer text = {.arena = arena};
    buffer_printf(&text, "District %" PRIu64 "\n", seed);
    generate_write(&text, order->settings, &district.grid);

    // No other plan is tried, since a seed's level must not depend on the rules.
    const char *folder = invocation_option(invocation, "out");
    const char *path = path_join(arena, folder ? folder : ".", file_name_of(order, arena, index));
    const char *error = first_error(order, arena, path, buffer_slice(&text));
    if (error) {
        streams_complain(invocation, "the settings reject the district of seed %" PRIu64 ": %s",
                         seed, error);
        return false;
    }

    order->repairs += (uint64_t)district.repairs;
    order->rebuilds += (uint64_t)district.rebuilds;
    if (folder) return save(order, arena, path, buffer_slice(&text));

    if (index > 0) buffer_puts(&invocation->out, "\n");
    buffer_add(&invocation->out, buffer_slice(&text));
    return streams_flush(invocation);
}

static void write_totals(const Order *order, uint64_t made) {
    Buffer line = {.arena = order->invocation->arena};
    buffer_printf(&line, "Generated %" PRIu64 " district%s", made, plural((int64_t)made));
    buffer_printf(&line, ", with %" PRIu64 " repair%s", order->repairs,
                  plural((int64_t)order->repairs));
    buffer_printf(&line, " and %" PRIu64 " rebuild%s.\n", order->rebuilds,
                  plural((int64_t)order->rebuilds));
    streams_write_error(buffer_slice(&line));
}

static ExitStatus run(Invocation *invocation) {
    const Config *config = inputs_working_config(invocation);
    if (!config) return EXIT_TROUBLE;

    Order order = {.invocation = invocation, .config = config, .settings = &config->settings};
    uint64_t count = 1;
    if (!arguments_number(invocation, "seed", 0, UINT64_MAX, &order.seed)) return EXIT_TROUBLE;
    if (!arguments_number(invocation, "count", 1, UINT32_MAX, &count)) return EXIT_TROUBLE;

    const char *missing = generate_missing_kind(order.settings);
    if (missing)
        return streams_complain(
            invocation, "a district needs `%s` in the legend; add it, or use --config skyline",
            missing);

    const char *folder = invocation_option(invocation, "out");
    const char *error = folder ? file_create_folder(invocation->arena, folder) : NULL;
    if (error) return streams_complain(invocation, "cannot make the folder %s: %s", folder, error);

    Arena scratch = {0};
    uint64_t made = 0;
    while (made < count && make_one(&order, &scratch, (uint32_t)made)) {
        arena_reset(&scratch);
        made++;
    }
    arena_free(&scratch);
    arena_free(&order.envelopes.arena);

    if (made > 0 && !invocation_option(invocation, "quiet")) write_totals(&order, made);
    return made == count ? EXIT_PASSED : EXIT_TROUBLE;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .arguments = "",
    .summary = "Make sound levels from a seed",
    .details = "Makes Skyline Run districts that hoplint has played through, in the physics and "
               "legend of the working folder's settings. A seed gives the same level on every "
               "machine.",
    .options = OPTIONS,
    .run = run,
};
