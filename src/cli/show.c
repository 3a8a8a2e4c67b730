// `hoplint show`: draws the levels of a file as they were read. Nothing is played, so a level needs
// neither a spawn nor a goal.
#include "cli/show.h"

#include "cli/inputs.h"
#include "cli/streams.h"
#include "output/json_report.h"
#include "output/picture.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON } Format;

static const Option OPTIONS[] = {
    {.name = "format", .value = "text|json", .help = "how to show it; the default is text"},
    {.name = "cells",
     .help = "draw the cells that a map's tiles are cut into, and mark those that are not exact"},
    OPTION_LEVEL,
    {0},
};

typedef struct {
    Invocation *invocation;
    Document document;
    Format format;
    int32_t written;
    Failures failures;
} Showing;

static void write_picture(Showing *showing, Arena *scratch, const Picture *picture) {
    Buffer text = {.arena = scratch};
    if (showing->format == FORMAT_JSON) {
        if (showing->written > 0) buffer_puts(&text, ",\n");
        json_emit(&text, picture_json(scratch, picture), 0);
    } else if (picture->level->grid.tiles) {
        if (showing->written > 0) buffer_puts(&text, "\n");
        picture_write_text(&text, picture, streams_style(showing->invocation, STREAM_OUTPUT));
    }

    buffer_add(&showing->invocation->out, buffer_slice(&text));
    if (text.length > 0) showing->written++;
}

static void show_level(Showing *showing, int32_t index) {
    Arena scratch = {0};
    Failures failures = {0};
    const Level *level = document_level(&scratch, &showing->document, index, &failures);

    if (level) {
        const Picture picture = {
            .level = level,
            .number = showing->document.levels.count > 1 ? index + 1 : 0,
            .cells = invocation_option(showing->invocation, "cells") != NULL,
        };
        write_picture(showing, &scratch, &picture);
        FOR_EACH (const Problem, problem, &level->problems)
            PUSH(&scratch, &failures, source_failure(level->source, *problem));
    }

    report_add_failures(showing->invocation->arena, &showing->failures, &failures);
    arena_free(&scratch);
}

static ExitStatus run(Invocation *invocation) {
    Showing showing = {.invocation = invocation,
                       .format = (Format)invocation_choice(invocation, "format", FORMAT_TEXT)};
    if (!inputs_open_document(invocation, invocation->arguments.items[0], &showing.document))
        return EXIT_TROUBLE;

    int32_t first = 0;
    int32_t end = showing.document.levels.count;
    if (invocation_option(invocation, "level")) {
        first = inputs_choose_level(invocation, &showing.document);
        if (first == NONE) return EXIT_TROUBLE;
        end = first + 1;
    }

    if (showing.format == FORMAT_JSON) json_report_begin(&invocation->out);
    for (int32_t index = first; index < end; index++) {
        show_level(&showing, index);
        if (!streams_flush(invocation)) return EXIT_TROUBLE;
    }
    if (showing.format == FORMAT_JSON)
        json_report_end(&invocation->out, &(Report){.failures = showing.failures});

    if (showing.failures.count == 0) return EXIT_PASSED;
    return streams_complain_of_all(invocation, &showing.failures);
}

const Command SHOW_COMMAND = {
    .name = "show",
    .arguments = "LEVEL",
    .summary = "Draw a level as it was read",
    .details = "Draws each level of the file in the default tile characters, under a ruler, to "
               "show what the legend makes of it. Nothing is played, so it needs no spawn or goal. "
               "Exits 2 if a level cannot be read.",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = OPTIONS,
    .run = run,
};
