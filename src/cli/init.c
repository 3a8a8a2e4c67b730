// `hoplint init`: writes first settings, from the levels that it finds under the working folder.
#include "cli/init.h"

#include <fts.h>
#include <sys/stat.h>

#include "author/init_settings.h"
#include "base/file.h"
#include "cli/streams.h"

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

// Hidden, or put there by a tool.
static bool is_passed_over(const char *name) {
    static const char *const NOT_OURS[] = {"node_modules", "build",  "dist",
                                           "target",       "vendor", "venv"};
    return name[0] == '.' || names_find(slice_of(name), NOT_OURS, COUNT_OF(NOT_OURS)) >= 0;
}

// The user's files under the working folder, in the order of their names.
static Strings list_files(Arena *arena) {
    Strings paths = {0};
    FTS *walk = fts_open((char *[]){".", NULL}, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    if (!walk) return paths;

    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        if (entry->fts_level == FTS_ROOTLEVEL) continue;
        if (is_passed_over(entry->fts_name))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_F || entry->fts_info == FTS_SL)
            PUSH(arena, &paths, slice_copy(arena, slice_of(entry->fts_path + strlen("./"))));
    }

    fts_close(walk);
    return paths;
}

static ExitStatus run(Invocation *invocation) {
    Arena *arena = invocation->arena;

    // A link that leads nowhere is in the way too, hence lstat().
    struct stat status;
    if (lstat(SETTINGS_FILE, &status) == 0)
        return streams_complain(
            invocation, SETTINGS_FILE
            " is there already, and is left as it is; to start again, move it away first");

    const Strings paths = list_files(arena);
    const Config *preset = config_load(arena, rules_catalog(), "skyline", (Unsaved){0});
    const InitSettings settings = init_settings_make(arena, &preset->settings, &paths);
    const char *error = file_create(arena, SETTINGS_FILE, slice_of(settings.text));
    if (error) return streams_complain(invocation, "cannot write " SETTINGS_FILE ": %s", error);

    Buffer *out = &invocation->out;
    buffer_printf(out, "Wrote " SETTINGS_FILE ", with levels found in %d file%s.\n", settings.files,
                  plural(settings.files));
    if (settings.files == 0)
        buffer_puts(out,
                    "Next: say under `include` which files are levels, and run `hoplint check`.\n");
    else if (settings.unplaced > 0)
        buffer_printf(out,
                      "Next: place %d character%s in its `legend`, fill in its `physics`, and run "
                      "`hoplint check`.\n",
                      settings.unplaced, plural(settings.unplaced));
    else
        buffer_puts(out, "Next: run `hoplint check`.\n");
    return EXIT_PASSED;
}

const Command INIT_COMMAND = {
    .name = "init",
    .arguments = "",
    .summary = "Write a commented .hoplint.yaml",
    .details = "Looks for levels under the working folder, in files of their own or inside source "
               "code, and "
               "lists their characters in a legend to fill in. It never overwrites.",
    .run = run,
};
