// `hoplint route`: plays one level, and draws the way through it.
#include "cli/route.h"

#include "cli/game_options.h"
#include "cli/inputs.h"
#include "cli/progress.h"
#include "cli/route_to.h"
#include "cli/streams.h"
#include "output/route.h"

static const Option OPTIONS[] = {
    {.name = "format", .value = "text|json|svg", .help = "how to show it; the default is text"},
    {.name = "to",
     .value = "LINE:COLUMN",
     .help = "show the way to this tile, and not to the goal; in a map, X,Y"},
    OPTION_LEVEL,
    OPTION_GAME,
    OPTION_GAME_TICKS,
    OPTION_GAME_TIMEOUT,
    OPTION_RUNS,
    {0},
};

// In the order of --format.
static RouteWriter *const WRITERS[] = {route_text_write, route_json_write, route_svg_write};

static Chart chart_in_game(Invocation *invocation, Envelopes *envelopes, const Level *level,
                           GamePlan *plan, GameLevel named) {
    Progress progress = progress_begin(invocation->arena);
    GameOptions options = plan->options;
    options.count_ticks = stream_is_terminal(STREAM_ERRORS) ? progress_count_ticks : NULL;
    options.context = &progress;

    const Sitting sitting = {.game = game_new(options), .plan = plan, .level = named};
    Chart chart = chart_make_in_game(invocation->arena, envelopes, level, &sitting);
    game_free(sitting.game);
    progress_end(&progress);

    Report report = report_of_file(&chart.file);
    report.failures = chart.file.failures;
    const Failure unstored = game_options_store(invocation, plan, &report);
    if (unstored.message) PUSH(invocation->arena, &chart.file.failures, unstored);
    return chart;
}

static ExitStatus run(Invocation *invocation) {
    const bool to_a_tile = invocation_option(invocation, "to");
    if (to_a_tile && invocation_option(invocation, "game"))
        return streams_complain(invocation,
                                "--to plays hoplint's engine, and cannot go with --game");

    GamePlan plan;
    if (!game_options_read(invocation, &plan)) return EXIT_TROUBLE;

    int32_t number = 0;
    const Level *level = inputs_open_level(invocation, invocation->arguments.items[0], &number);
    if (!level) return EXIT_TROUBLE;

    GameLevel named = {0};
    if (plan.options.command && !game_options_level(invocation, level, number, &named))
        return EXIT_TROUBLE;

    Envelopes envelopes = {0};
    Chart chart;
    if (plan.options.command) {
        chart = chart_in_game(invocation, &envelopes, level, &plan, named);
    } else if (!to_a_tile) {
        chart = chart_make(invocation->arena, &envelopes, level, number);
    } else if (!route_to_chart(invocation, &envelopes, level, number, &chart)) {
        arena_free(&envelopes.arena);
        return EXIT_TROUBLE;
    }

    RouteWriter *const writer = WRITERS[invocation_choice(invocation, "format", 0)];
    if (chart.destination && writer == route_svg_write) route_to_redraw(invocation->arena, &chart);
    writer(&invocation->out, &chart, streams_style(invocation, STREAM_OUTPUT));
    arena_free(&envelopes.arena);

    if (chart.file.failures.count > 0)
        return streams_complain_of_all(invocation, &chart.file.failures);
    if (chart.destination)
        return chart.destination->answer == DESTINATION_REACHED ? EXIT_PASSED : EXIT_FINDINGS;
    const Report report = report_of_file(&chart.file);
    return report_totals(&report).findings[SEVERITY_ERROR] > 0 ? EXIT_FINDINGS : EXIT_PASSED;
}

const Command ROUTE_COMMAND = {
    .name = "route",
    .arguments = "LEVEL",
    .summary = "Show the way through a level",
    .details = "Draws the easiest route over the level, and lists its hops, the SP ledger, the "
               "pacing positions and the inputs that win. On a broken level it shows how far the "
               "player gets, and the best attempt to go on. Exits 1 if the level has an error, or "
               "with --to, if no way to the tile was found.",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = OPTIONS,
    .run = run,
};
