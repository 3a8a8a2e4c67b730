#include "cli/destinations.h"

#include "base/file.h"
#include "cli/streams.h"
#include "lint/discover.h"

static bool same_file(Arena *arena, const char *a, const char *b) {
    return strcmp(file_real_path(arena, a), file_real_path(arena, b)) == 0;
}

static bool holds_settings(const Invocation *invocation, const char *path) {
    Arena *arena = invocation->arena;
    if (strcmp(path_name(file_real_path(arena, path)), SETTINGS_FILE) == 0) return true;

    const char *absolute = path_absolute(arena, path);
    FOR_EACH (const Config *const, loaded, &invocation->finder.loaded)
        if (config_folder_using(arena, *loaded, absolute)) return true;
    return false;
}

// Why a file must not be replaced by a report or a baseline, or NULL.
static const char *reason_to_keep(Invocation *invocation, const char *path) {
    Arena *arena = invocation->arena;
    Slice bytes = {0};
    const char *error = file_read(arena, path, &bytes);
    if (error || bytes.length == 0) return NULL;

    FOR_EACH (const char *const, named, &invocation->arguments)
        if (same_file(arena, *named, path)) return "it is one of the files to check";

    const char *older = invocation_option(invocation, "against");
    if (older && same_file(arena, older, path)) return "it is the older copy";

    // The settings of the file's own folder are loaded first, since it may be a part of them.
    const char *absolute = path_absolute(arena, path);
    const Config *config = finder_config(&invocation->finder, path_folder(arena, absolute));
    if (holds_settings(invocation, path)) return "it holds settings";

    // A stream is only added to, and a log of earlier reports may well look like a level.
    if (file_is_stream(arena, path)) return NULL;
    if (config->failures.count > 0)
        return "the settings for its folder are broken, so it may be a level";

    const Source source = source_make(arena, path, bytes);
    const bool is_level = discover_claim(config, absolute, NULL) == CLAIM_CERTAIN ||
                          !document_doubt(arena, &config->settings, &source);
    return is_level ? "it is a level" : NULL;
}

static bool may_write(Invocation *invocation, const char *option) {
    const char *path = invocation_option(invocation, option);
    if (!path) return true;

    const char *reason = reason_to_keep(invocation, path);
    if (reason) streams_complain(invocation, "--%s would overwrite %s: %s", option, path, reason);
    return !reason;
}

static bool spares(const Invocation *invocation, const char *writer, const char *other) {
    const char *written = invocation_option(invocation, writer);
    const char *kept = invocation_option(invocation, other);
    if (!written || !kept || !same_file(invocation->arena, kept, written)) return true;

    streams_complain(invocation, "--%s would overwrite %s: it is the %s", writer, written,
                     strcmp(other, "runs") == 0 ? "runs file" : "baseline");
    return false;
}

bool destinations_are_safe(Invocation *invocation) {
    return may_write(invocation, "output") && may_write(invocation, "write-baseline") &&
           spares(invocation, "output", "baseline") &&
           spares(invocation, "output", "write-baseline") && spares(invocation, "output", "runs") &&
           spares(invocation, "write-baseline", "runs");
}
