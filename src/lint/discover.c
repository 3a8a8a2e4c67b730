// Named files are taken at the user's word. Folders are walked, and each file in them is put to the
// settings of its own folder. Whatever might have been a level but is not read stays in the list,
// with the reason, so that nothing is passed over in silence.
#include "lint/discover.h"

#include "base/folder.h"
#include "base/git.h"
#include "base/path.h"
#include "base/text_key.h"
#include "base/wildcard.h"
#include "level/code/embedded_levels.h"
#include "lint/main_files.h"

// A folder that is being walked.
typedef struct Folder {
    const char *path, *absolute_path;
    const char *root; // the absolute folder that the user named
    uint64_t identity;
    const struct Folder *parent;
} Folder;

static bool first_sight(Discovery *discovery, uint64_t key) {
    return table_add(discovery->finder->arena, &discovery->seen, key);
}

static void fail(Discovery *discovery, const char *path, const char *action, const char *cause) {
    Arena *arena = discovery->finder->arena;
    const char *message = text_format(arena, "cannot %s: %s", action, cause);
    PUSH(arena, &discovery->failures, (Failure){.path = path, .message = message});
}

// The settings for a folder; NULL if they are broken, which is reported once.
static const Config *config_for(Discovery *discovery, const char *absolute_folder) {
    const Config *config = finder_config(discovery->finder, absolute_folder);
    if (config->failures.count == 0) return config;

    if (first_sight(discovery, (uint64_t)(uintptr_t)config))
        FOR_EACH (const Failure, failure, &config->failures)
            PUSH(discovery->finder->arena, &discovery->failures, *failure);
    return NULL;
}

static void add_job(Discovery *discovery, Job job) {
    const uint64_t key = text_key_add(job.from_stdin, job.absolute_path);
    if (first_sight(discovery, key)) PUSH(discovery->finder->arena, &discovery->jobs, job);
}

// To name a folder lifts the globs that exclude the whole of it; the others still apply inside.
// `named` may be NULL.
static Globs excludes_within(Arena *arena, const Settings *settings, const char *named) {
    Globs kept = {0};
    FOR_EACH (const Glob, glob, &settings->exclude)
        if (!named || !glob_matches(glob, named)) PUSH(arena, &kept, *glob);
    return kept;
}

// What editors and file managers leave beside a file, often under its own extension.
static bool is_side_file(const char *name) {
    static const char *const PATTERNS[] = {
        "._*",
        ".DS_Store",
        "Icon\r", // macOS
        "Thumbs.db",
        "[Dd]esktop.ini",
        "~$*", // Windows
        ".#*",
        "#*#",
        "*~",
        ".*.sw[a-p]",
        ".*.kate-swp",
        ".~*",             // locks, backups and swap files
        ".hoplint-??????", // a file that is being replaced
    };
    for (int32_t i = 0; i < COUNT_OF(PATTERNS); i++)
        if (wildcard_matches(PATTERNS[i], slice_of(name))) return true;
    return false;
}

Claim discover_claim(const Config *config, const char *absolute_path, const char *named) {
    const char *name = path_name(absolute_path);
    if (is_side_file(name)) return CLAIM_NONE;

    Arena scratch = {0};
    Failures failures = {0};
    const LevelId whole_file = {.absolute_path = absolute_path};
    const Settings *resolved = config_resolve(&scratch, config, whole_file, &failures);

    // A broken override is reported when the file is opened.
    Settings settings = resolved ? *resolved : config->settings;
    settings.exclude = excludes_within(&scratch, &settings, named);

    // Any other hidden file, such as .gitkeep, is judged by its text.
    Claim claim = document_claim(&settings, absolute_path);
    const bool is_hidden = name[0] == '.' && !embedded_levels_are_in(&settings, absolute_path);
    if (is_hidden && claim == CLAIM_CERTAIN) claim = CLAIM_IF_IT_LOOKS_SO;

    arena_free(&scratch);
    return claim;
}

// Notes the globs that point into the named folder, since each should then find a level.
static void expect_globs(Discovery *discovery, const Globs *globs, const char *root) {
    if (discovery->only_levels) return;

    Arena *arena = discovery->finder->arena;
    FOR_EACH (const Glob, glob, globs)
        if (glob_lies_in(arena, glob, root) && first_sight(discovery, (uint64_t)(uintptr_t)glob))
            PUSH(arena, &discovery->expected, *glob);
}

static void walk(Discovery *discovery, Folder folder);

// `config` is NULL if the folder's settings are broken; those further down may still be sound.
static void visit_entry(Discovery *discovery, const Folder *folder, const Config *config,
                        const FolderEntry *entry) {
    Arena *arena = discovery->finder->arena;
    const char *path = path_join(arena, folder->path, entry->name);
    const char *absolute_path = path_join(arena, folder->absolute_path, entry->name);
    if (table_get(&discovery->git_ignored, text_key(absolute_path)) != NONE) return;

    // A hook passes on whatever has changed, which is no request to lint it.
    const char *named = discovery->only_levels ? NULL : folder->root;

    EntryStatus status = {.kind = ENTRY_FILE};
    if (!entry->is_plain_file) status = folder_entry_status(arena, path);
    if (status.kind == ENTRY_FOLDER) {
        const Globs exclude =
            config ? excludes_within(arena, &config->settings, named) : (Globs){0};
        if (entry->name[0] == '.' || glob_match_any(&exclude, absolute_path)) return;

        walk(discovery, (Folder){.path = path,
                                 .absolute_path = absolute_path,
                                 .root = folder->root,
                                 .parent = folder});
        return;
    }

    Job job = {.path = path,
               .absolute_path = absolute_path,
               .config = config,
               .claim = config ? discover_claim(config, absolute_path, named) : CLAIM_NONE};
    if (job.claim == CLAIM_IF_IT_LOOKS_SO && status.kind != ENTRY_FILE)
        job.skipped = status.kind == ENTRY_PIPE ? "it is a pipe (FIFO), not a regular file"
                                                : "it is not a regular file";
    if (job.claim == CLAIM_NONE && status.link_loops)
        job.skipped = "it is a symbolic link that goes in a loop";
    if (job.claim != CLAIM_NONE || job.skipped) add_job(discovery, job);
}

// False if the folder has been walked already, under this name or another.
static bool enter(Discovery *discovery, Folder *folder) {
    const EntryStatus status = folder_entry_status(discovery->finder->arena, folder->path);
    if (status.error) return true; // listing it fails too, and that is reported
    folder->identity = status.identity;

    for (const Folder *outer = folder->parent; outer; outer = outer->parent)
        if (outer->identity == folder->identity)
            add_job(discovery,
                    (Job){.path = folder->path,
                          .absolute_path = folder->absolute_path,
                          .skipped = "it is a symbolic link that loops back to a folder above it"});
    return first_sight(discovery, folder->identity);
}

static void walk(Discovery *discovery, Folder folder) {
    if (!enter(discovery, &folder)) return;

    FolderEntries entries = {0};
    const char *error = folder_list(discovery->finder->arena, folder.path, &entries);
    if (error) {
        fail(discovery, folder.path, "read the folder", error);
        return;
    }

    const Config *config = config_for(discovery, folder.absolute_path);
    if (config) {
        expect_globs(discovery, &config->settings.include, folder.root);
        FOR_EACH (const Embedding, embedding, &config->settings.embeddings)
            expect_globs(discovery, &embedding->files, folder.root);
    }

    // Links come last, so that a folder is met under its own name first.
    FOR_EACH (const FolderEntry, entry, &entries)
        if (!entry->is_link) visit_entry(discovery, &folder, config, entry);
    FOR_EACH (const FolderEntry, entry, &entries)
        if (entry->is_link) visit_entry(discovery, &folder, config, entry);
}

static void walk_from(Discovery *discovery, const char *path) {
    Arena *arena = discovery->finder->arena;

    // What git ignores is in no commit, so it must not hold one up.
    const Strings ignored = discovery->only_levels ? git_ignored(arena, path) : (Strings){0};
    FOR_EACH (const char *const, entry, &ignored)
        table_add(arena, &discovery->git_ignored, text_key(*entry));

    const char *absolute_path = path_absolute(arena, path);
    walk(discovery, (Folder){.path = path, .absolute_path = absolute_path, .root = absolute_path});
}

static bool in_hidden_folder(const char *path) {
    for (;;) {
        const size_t length = strcspn(path, "/");
        if (path[length] == '\0') break; // the file's own name

        const bool only_dots = strspn(path, ".") == length;
        if (path[0] == '.' && !only_dots) return true;
        path += length + 1;
    }
    return false;
}

static void add_named_file(Discovery *discovery, const char *path, bool from_stdin) {
    Arena *arena = discovery->finder->arena;
    Job job = {.path = path,
               .absolute_path = path_absolute(arena, path),
               .claim = CLAIM_CERTAIN,
               .named = !discovery->only_levels,
               .from_stdin = from_stdin};
    job.config = config_for(discovery, path_folder(arena, job.absolute_path));
    if (!job.config) return;

    // Standard input with no name has no path to judge it by.
    if (discovery->only_levels && (!from_stdin || discovery->stdin_name)) {
        // New settings can break levels that nobody touched.
        const char *root = config_folder_using(arena, job.config, job.absolute_path);
        if (root && !from_stdin) {
            walk_from(discovery, path_shorten(arena, root));
            return;
        }

        // Hidden folders above the working folder do not count.
        const char *shown = path_shorten(arena, job.absolute_path);
        const bool hidden = !path_is_absolute(shown) && in_hidden_folder(shown);
        job.claim = hidden ? CLAIM_NONE : discover_claim(job.config, job.absolute_path, NULL);
        if (job.claim == CLAIM_NONE) job.skipped = DOCUMENT_NOT_CLAIMED;
    }
    add_job(discovery, job);
}

static int compare_jobs(const void *a, const void *b) {
    return strcmp(((const Job *)a)->path, ((const Job *)b)->path);
}

// `./levels` and `.//levels` are both shown as `levels`.
static const char *without_dot(const char *path) {
    while (path[0] == '.' && path[1] == '/') {
        const char *rest = path + 1 + strspn(path + 1, "/");
        if (!*rest) break;
        path = rest;
    }
    return strcmp(path, "./") == 0 ? "." : path;
}

void discover_levels(Discovery *discovery, const Strings *paths) {
    Strings folders = {0};

    // Files go first, so that one named beside its folder still must be a level.
    FOR_EACH (const char *const, given, paths) {
        if (strcmp(*given, "-") == 0) {
            add_named_file(discovery, discovery->stdin_name ? discovery->stdin_name : "-", true);
            continue;
        }

        const char *path = without_dot(*given);
        const EntryStatus status = folder_entry_status(discovery->finder->arena, path);

        // A side file may be gone by now, or be a link to nowhere, as the lock of Emacs is.
        if (discovery->only_levels && status.error && is_side_file(path_name(path))) continue;

        if (status.error)
            fail(discovery, path, "read it", status.error);
        else if (status.kind == ENTRY_FOLDER)
            PUSH(discovery->finder->arena, &folders, path);
        else
            add_named_file(discovery, path, false);
    }

    FOR_EACH (const char *const, folder, &folders)
        walk_from(discovery, *folder);
    main_files_choose(discovery);
    SORT(&discovery->jobs, compare_jobs);
}
