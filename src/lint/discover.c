#include "lint/discover.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/random.h"

typedef struct Folder {
    const char *path, *absolute_path;
    const char *root; // the absolute folder that the user named
    uint64_t identity;
    const struct Folder *parent;
} Folder;

static bool first_sight(Discovery *discovery, uint64_t key) {
    return table_add(discovery->finder->arena, &discovery->seen, key);
}

static void fail(Discovery *discovery, const char *path, const char *action) {
    Arena *arena = discovery->finder->arena;
    const char *message = text_format(arena, "cannot %s: %m", action);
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
    if (first_sight(discovery,
                    hash_bytes(job.from_stdin, job.absolute_path, strlen(job.absolute_path))))
        PUSH(discovery->finder->arena, &discovery->jobs, job);
}

// To name a folder lifts the globs that exclude the whole of it; the others still apply inside.
// `named` may be NULL.
static Globs excludes_within(Arena *arena, const Settings *settings, const char *named) {
    Globs kept = {0};
    FOR_EACH (const Glob, glob, &settings->exclude)
        if (!named || !glob_matches(glob, named)) PUSH(arena, &kept, *glob);
    return kept;
}

Claim discover_claim(const Config *config, const char *absolute_path, const char *named) {
    Arena scratch = {0};
    Failures failures = {0};
    const Settings *resolved =
        config_resolve(&scratch, config, (LevelId){absolute_path, 0, NULL}, &failures);
    Settings settings = resolved ? *resolved : config->settings;
    settings.exclude = excludes_within(&scratch, &settings, named);
    const Claim claim = document_claim(&settings, absolute_path);
    arena_free(&scratch);
    return claim;
}

static void expect_globs(Discovery *discovery, const Globs *globs, const char *root) {
    Arena *arena = discovery->finder->arena;
    FOR_EACH (const Glob, glob, globs)
        if (!discovery->only_levels && glob_lies_in(arena, glob, root) &&
            first_sight(discovery, (uint64_t)(uintptr_t)glob))
            PUSH(arena, &discovery->expected, *glob);
}

static void walk(Discovery *discovery, Folder folder);

static void visit_entry(Discovery *discovery, const Folder *folder, const Config *config,
                        const struct dirent *entry) {
    Arena *arena = discovery->finder->arena;
    const char *path = path_join(arena, folder->path, entry->d_name),
               *absolute_path = path_join(arena, folder->absolute_path, entry->d_name);
    // A hook passes on whatever has changed, which is no request to lint it.
    const char *named = discovery->only_levels ? NULL : folder->root;
    struct stat status = {.st_mode = S_IFREG};
    const bool looped = entry->d_type != DT_REG && stat(path, &status) != 0 && errno == ELOOP;
    if (S_ISDIR(status.st_mode)) {
        const Globs exclude =
            config ? excludes_within(arena, &config->settings, named) : (Globs){0};
        if (entry->d_name[0] != '.' && !glob_match_any(&exclude, absolute_path))
            walk(discovery, (Folder){path, absolute_path, folder->root, 0, folder});
        return;
    }
    Job job = {.path = path,
               .absolute_path = absolute_path,
               .config = config,
               .claim = config ? discover_claim(config, absolute_path, named) : CLAIM_NONE};
    if (job.claim == CLAIM_IF_IT_LOOKS_SO && !S_ISREG(status.st_mode))
        job.skipped = S_ISFIFO(status.st_mode) ? "it is a pipe (FIFO), not a regular file"
                                               : "it is not a regular file";
    if (job.claim == CLAIM_NONE && looped)
        job.skipped = "it is a symbolic link that goes in a loop";
    if (job.claim != CLAIM_NONE || job.skipped) add_job(discovery, job);
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

// False if the folder has been walked already, under this name or another.
static bool enter(Discovery *discovery, Folder *folder) {
    struct stat status = {0};
    if (stat(folder->path, &status) != 0) return true;
    folder->identity = hash_add(status.st_dev, status.st_ino);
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
    struct dirent **entries = NULL;
    const int count = scandir(folder.path, &entries, NULL, by_name);
    if (count < 0) {
        fail(discovery, folder.path, "read the folder");
        return;
    }
    const Config *config = config_for(discovery, folder.absolute_path);
    if (config) {
        expect_globs(discovery, &config->settings.include, folder.root);
        FOR_EACH (const Embedding, embedding, &config->settings.embeddings)
            expect_globs(discovery, &embedding->files, folder.root);
    }
    // Links come last, so that a folder is met under its own name first.
    for (int links = 0; links <= 1; links++)
        for (int i = 0; i < count; i++)
            if ((entries[i]->d_type == DT_LNK) == links)
                visit_entry(discovery, &folder, config, entries[i]);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free((void *)entries);
}

static void walk_from(Discovery *discovery, const char *path) {
    const char *absolute_path = path_absolute(discovery->finder->arena, path);
    walk(discovery, (Folder){path, absolute_path, absolute_path, 0, NULL});
}

static bool in_hidden_folder(const char *path) {
    for (const char *slash = strchr(path, '/'); slash; path = slash + 1, slash = strchr(path, '/'))
        if (path[0] == '.' && strspn(path, ".") < (size_t)(slash - path)) return true;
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
    if (discovery->only_levels && (!from_stdin || discovery->stdin_name)) {
        // New settings can break levels that nobody touched.
        const char *root = config_folder_using(arena, job.config, job.absolute_path),
                   *shown = path_shorten(arena, job.absolute_path);
        if (root && !from_stdin) {
            walk_from(discovery, path_shorten(arena, root));
            return;
        }
        job.claim = shown[0] != '/' && in_hidden_folder(shown)
                        ? CLAIM_NONE
                        : discover_claim(job.config, job.absolute_path, NULL);
        if (job.claim == CLAIM_NONE) job.skipped = NOT_CLAIMED;
    }
    add_job(discovery, job);
}

static int compare_jobs(const void *a, const void *b) {
    return strcmp(((const Job *)a)->path, ((const Job *)b)->path);
}

static const char *without_dot(const char *path) {
    while (path[0] == '.' && path[1] == '/' && path[strspn(path + 1, "/") + 1])
        path += strspn(path + 1, "/") + 1;
    return strcmp(path, "./") == 0 ? "." : path;
}

void discover_levels(Discovery *discovery, const Strings *paths) {
    Strings folders = {0};
    // Files go first, so that one named beside its folder still must be a level.
    FOR_EACH (const char *const, given, paths) {
        const char *path = without_dot(*given);
        struct stat status;
        if (strcmp(*given, "-") == 0)
            add_named_file(discovery, discovery->stdin_name ? discovery->stdin_name : "-", true);
        else if (stat(path, &status) != 0)
            fail(discovery, path, "read it");
        else if (S_ISDIR(status.st_mode))
            PUSH(discovery->finder->arena, &folders, path);
        else
            add_named_file(discovery, path, false);
    }
    FOR_EACH (const char *const, folder, &folders)
        walk_from(discovery, *folder);
    SORT(&discovery->jobs, compare_jobs);
}
