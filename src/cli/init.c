#include <fts.h>
#include <sys/stat.h>

#include "author/init_settings.h"
#include "base/file.h"
#include "cli/cli.h"

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

// The files under the working folder, less hidden ones and those that tools put there.
static Strings list_files(Arena *arena) {
    static const char *const NOT_OURS[] = {"node_modules", "build",  "dist",
                                           "target",       "vendor", "venv"};
    Strings paths = {0};
    FTS *walk = fts_open((char *[]){".", NULL}, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        if (entry->fts_level == 0) continue;
        if (entry->fts_name[0] == '.' ||
            names_find(slice_of(entry->fts_name), NOT_OURS, COUNT_OF(NOT_OURS)) >= 0)
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_F || entry->fts_info == FTS_SL)
            PUSH(arena, &paths, slice_copy(arena, slice_of(entry->fts_path + strlen("./"))));
    }
    if (walk) fts_close(walk);
    return paths;
}

static ExitStatus run(Invocation *invocation) {
    Arena *arena = invocation->arena;
    struct stat status;
    if (lstat(SETTINGS_FILE, &status) == 0)
        return complain(
            invocation, SETTINGS_FILE
            " is there already, and is left as it is; to start again, move it away first");
    const Strings paths = list_files(arena);
    const Starter starter = starter_make(
        arena, &config_load(arena, rule_catalog(), "skyline", (Unsaved){0})->settings, &paths);
    const char *error = file_create(arena, SETTINGS_FILE, slice_of(starter.text));
    if (error) return complain(invocation, "cannot write " SETTINGS_FILE ": %s", error);
    Buffer *out = &invocation->out;
    buffer_printf(out, "Wrote " SETTINGS_FILE ", with levels found in %d file%s.\n", starter.files,
                  plural(starter.files));
    if (starter.files == 0)
        buffer_puts(out,
                    "Next: say under `include` which files are levels, and run `hoplint check`.\n");
    else if (starter.unplaced > 0)
        buffer_printf(out,
                      "Next: place %d character%s in its `legend`, fill in its `physics`, and run "
                      "`hoplint check`.\n",
                      starter.unplaced, plural(starter.unplaced));
    else
        buffer_puts(out, "Next: run `hoplint check`.\n");
    return EXIT_PASSED;
}

const Command COMMAND_INIT = {
    "init",
    "",
    "Write a commented .hoplint.yaml",
    "Looks for levels under the working folder, in files of their own or inside source code, and "
    "lists their characters in a legend to fill in. It never overwrites.",
    0,
    0,
    NULL,
    run};
