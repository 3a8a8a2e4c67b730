#include "output/route.h"

#include <unistd.h>

#include "cli/cli.h"

static const Option OPTIONS[] = {
    {"format", "text|json|svg", "how to show it; the default is text"},
    LEVEL_OPTION,
    {0},
};

// In the order of --format.
static RouteWriter *const WRITERS[] = {route_text_write, route_json_write, route_svg_write};

static ExitStatus run(Invocation *invocation) {
    int32_t number = 0;
    const Level *level = open_level(invocation, invocation->arguments.items[0], &number);
    if (!level) return EXIT_TROUBLE;
    Envelopes envelopes = {0};
    Chart chart = chart_make(invocation->arena, &envelopes, level, number);
    WRITERS[option_choice(invocation, "format", 0)](&invocation->out, &chart,
                                                    style_for(invocation, STDOUT_FILENO));
    arena_free(&envelopes.arena);
    if (chart.file.failures.count > 0) return complain_of(invocation, &chart.file.failures);
    return report_totals(&(Report){.files = {&chart.file, 1, 1}}).findings[SEVERITY_ERROR] > 0
               ? EXIT_FINDINGS
               : EXIT_PASSED;
}

const Command COMMAND_ROUTE = {
    "route",
    "LEVEL",
    "Show the way through a level",
    "Draws the easiest route over the level, and lists its hops, the SP ledger, the pacing "
    "positions and the inputs that win. On a broken level it shows how far the player gets, and "
    "the best attempt to go on. Exits 1 if the level has an error.",
    1,
    1,
    OPTIONS,
    run};
