#include <inttypes.h>

#include "author/generate.h"
#include "base/file.h"
#include "cli/cli.h"

static const Option OPTIONS[] = {
    {"seed", "N", "the first level's seed; the default is 0"},
    {"count", "N", "how many levels; the default is 1"},
    {"namespace", "train|holdout",
     "derive the levels' seeds from --seed, so that the two sets share none"},
    {"out", "DIR", "write a file for each level in this folder, instead of to standard output"},
    {"quiet", NULL, "do not report the repairs and rebuilds"},
    {0},
};

typedef struct {
    Invocation *invocation;
    const Settings *settings;
    Envelopes envelopes;
    uint64_t seed, repairs, rebuilds;
} Order;

// A file that is there already may have been edited, so it must be what would be written.
static bool save(const Order *order, Arena *arena, const char *name, Slice text) {
    const char *path = path_join(arena, option_value(order->invocation, "out"), name);
    const char *error = file_create(arena, path, text);
    Slice there;
    if (error && !file_read(arena, path, &there))
        error = slice_equals(there, text) ? NULL : "a different file of that name is there already";
    if (error) complain(order->invocation, "cannot write %s: %s", path, error);
    return !error;
}

static bool make_one(Order *order, Arena *arena, uint32_t index) {
    Invocation *invocation = order->invocation;
    const char *space = option_value(invocation, "namespace");
    const uint64_t seed = space ? generate_namespace_seed(order->seed,
                                                          option_choice(invocation, "namespace", 0)
                                                              ? NAMESPACE_HOLDOUT
                                                              : NAMESPACE_TRAIN,
                                                          index)
                                : order->seed + index;
    District district;
    if (!generate_district(arena, &order->envelopes, order->settings, seed, &district)) {
        complain(invocation,
                 "unsolvable seed %" PRIu64
                 ": none of its 8 plans can be repaired under this physics",
                 seed);
        return false;
    }
    order->repairs += (uint64_t)district.repairs;
    order->rebuilds += (uint64_t)district.rebuilds;
    Buffer text = {.arena = arena};
    buffer_printf(&text, "District %" PRIu64 "\n", seed);
    generate_write(&text, order->settings, &district.grid);
    if (option_value(invocation, "out"))
        return save(order, arena,
                    space ? text_format(arena, "%s-%" PRIu64 "-%06" PRIu32 ".txt", space,
                                        order->seed, index)
                          : text_format(arena, "district-%06" PRIu64 ".txt", seed),
                    buffer_slice(&text));
    buffer_puts(&invocation->out, index > 0 ? "\n" : "");
    buffer_add(&invocation->out, buffer_slice(&text));
    return flush_output(invocation);
}

static ExitStatus run(Invocation *invocation) {
    const Config *config = working_config(invocation);
    Order order = {.invocation = invocation};
    uint64_t count = 1, made = 0;
    if (!config || !option_number(invocation, "seed", 0, UINT64_MAX, &order.seed) ||
        !option_number(invocation, "count", 1, UINT32_MAX, &count))
        return EXIT_TROUBLE;
    order.settings = &config->settings;
    const char *missing = generate_missing_kind(order.settings),
               *folder = option_value(invocation, "out");
    if (missing)
        return complain(invocation,
                        "a district needs `%s` in the legend; add it, or use --config skyline",
                        missing);
    const char *error = folder ? file_create_folder(invocation->arena, folder) : NULL;
    if (error) return complain(invocation, "cannot make the folder %s: %s", folder, error);
    Arena scratch = {0};
    for (; made < count && make_one(&order, &scratch, (uint32_t)made); made++)
        arena_reset(&scratch);
    arena_free(&scratch);
    arena_free(&order.envelopes.arena);
    if (made > 0 && !option_value(invocation, "quiet"))
        write_error_stream(slice_of(text_format(invocation->arena,
                                                "Generated %" PRIu64 " district%s, with %" PRIu64
                                                " repair%s and %" PRIu64 " rebuild%s.\n",
                                                made, plural((int64_t)made), order.repairs,
                                                plural((int64_t)order.repairs), order.rebuilds,
                                                plural((int64_t)order.rebuilds))));
    return made == count ? EXIT_PASSED : EXIT_TROUBLE;
}

const Command COMMAND_GENERATE = {
    "generate",
    "",
    "Make sound levels from a seed",
    "Makes Skyline Run districts that the oracle has played through, in the physics and legend of "
    "the working folder's settings. A seed gives the same level on every machine.",
    0,
    0,
    OPTIONS,
    run};
