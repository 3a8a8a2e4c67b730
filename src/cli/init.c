// `hoplint init`: writes first settings, from the levels that it finds under the working folder.
#include "cli/init.h"

#include "author/init/init_settings.h"
#include "base/file.h"
#include "base/number.h"
#include "base/utf8.h"
#include "cli/streams.h"

enum { MOST_LINES = 12 }; // of each list

static const char *shown(Buffer *out, const char *text) {
    return utf8_printable(out->arena, slice_of(text));
}

static void write_yields(Buffer *out, const ReadBack *read) {
    if (read->files == 0) {
        buffer_puts(out, "Wrote " SETTINGS_FILE ", but found no levels.\n");
        return;
    }

    buffer_printf(out, "Wrote " SETTINGS_FILE ", and with it read %d level%s in %d file%s:\n",
                  read->levels, plural(read->levels), read->files, plural(read->files));
    for (int32_t i = 0; i < min_int(read->yields.count, MOST_LINES); i++) {
        const GlobYield *yield = &read->yields.items[i];
        buffer_printf(out, "  %s: %d level%s", shown(out, yield->glob), yield->levels,
                      plural(yield->levels));
        if (yield->width > 0)
            buffer_printf(out, " of %s%d by %d tiles", yield->levels > 1 ? "up to " : "",
                          yield->width, yield->height);
        buffer_puts(out, "\n");
    }
    if (read->yields.count > MOST_LINES)
        buffer_printf(out, "  and %d more under `include`\n", read->yields.count - MOST_LINES);
}

static void write_remarks(Buffer *out, const Failures *remarks) {
    FOR_EACH (const Failure, remark, remarks) {
        buffer_puts(out, shown(out, remark->path));
        if (remark->start.line > 0) buffer_printf(out, ":%d", remark->start.line);
        buffer_printf(out, ": %s\n", shown(out, remark->message));
    }
}

static void write_next_steps(Buffer *out, const InitSettings *init) {
    const SettingsText *settings = &init->settings;
    buffer_puts(out, "Next: ");
    if (init->read_back.files == 0)
        buffer_puts(out, "say under `include` which files are levels, ");

    if (settings->needed & TILE_SOLID)
        buffer_puts(out, "choose what is solid, the spawn and the goal in its `legend`, ");
    else if (settings->needed)
        buffer_puts(out, "choose the spawn and the goal in its `legend`, ");
    else if (settings->unplaced > 0)
        buffer_printf(out, "place %d tile%s in its `legend`, ", settings->unplaced,
                      plural(settings->unplaced));
    buffer_puts(out, "fill in its `physics`, and run `hoplint check`.\n");
}

static ExitStatus run(Invocation *invocation) {
    Arena *arena = invocation->arena;
    if (file_name_is_taken(SETTINGS_FILE))
        return streams_complain(
            invocation, SETTINGS_FILE
            " is there already, and is left as it is; to start again, move it away first");

    const InitSettings init = init_settings_make(arena, rules_catalog());
    const char *error = file_create(arena, SETTINGS_FILE, slice_of(init.settings.text));
    if (error) return streams_complain(invocation, "cannot write " SETTINGS_FILE ": %s", error);

    if (init.read_back.failures.count > 0) {
        streams_complain(invocation, "wrote " SETTINGS_FILE ", but it needs mending:");
        return streams_complain_of_all(invocation, &init.read_back.failures);
    }

    write_yields(&invocation->out, &init.read_back);
    write_remarks(&invocation->out, &init.remarks);
    write_next_steps(&invocation->out, &init);
    return EXIT_PASSED;
}

const Command INIT_COMMAND = {
    .name = "init",
    .arguments = "",
    .summary = "Write a commented .hoplint.yaml",
    .details = "Looks for levels under the working folder: in editors' maps, in files of their own "
               "or inside source code. It lists what they hold in a legend to fill in, reads them "
               "back, and says what it got. It never overwrites.",
    .run = run,
};
