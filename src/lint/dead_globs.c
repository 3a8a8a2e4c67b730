// A glob that leads nowhere leaves levels unchecked, or checked under the wrong settings. It is a
// warning and no failure, since it may name a folder that only another machine has.
#include "lint/dead_globs.h"

#include "base/path.h"
#include "base/utf8.h"

typedef struct {
    Arena *arena;
    const Discovery *discovery;
    Failures *warnings;
} Audit;

static bool is_accounted_for(const Discovery *discovery, const Glob *glob) {
    // One that was expected to yield a level has a failure of its own.
    FOR_EACH (const Glob, expected, &discovery->expected)
        if (expected->text == glob->text) return true;

    // The name given to standard input need not be on disk.
    FOR_EACH (const Job, job, &discovery->jobs)
        if (job->from_stdin && glob_matches(glob, job->absolute_path)) return true;
    return false;
}

static bool starts_outside(const Glob *glob) {
    return path_is_absolute(glob->text) || slice_starts_with(slice_of(glob->text), "~/");
}

static const char *advice_for(const Glob *glob) {
    if (glob_is_impossible(glob)) return "`..` works only in a `../` at the start of a glob";
    if (glob->text[0] == '/')
        return "a `/` at the start is the root of the disk; for the settings file's folder, write "
               "`./`";
    if (starts_outside(glob)) return "`~` does not stand for the home folder here";
    return "a glob is relative to its settings file, and case counts";
}

// `may_be_absent` is for globs that name what comes and goes, such as a build's output.
static void audit_globs(const Audit *audit, const Globs *globs, bool may_be_absent) {
    FOR_EACH (const Glob, glob, globs) {
        const bool must_exist = !may_be_absent || starts_outside(glob);
        const bool is_dead =
            glob_is_impossible(glob) || (must_exist && !glob_leads_anywhere(audit->arena, glob));
        if (!is_dead || is_accounted_for(audit->discovery, glob)) continue;

        Failure warning = glob->place;
        warning.message = text_format(audit->arena, "the glob %s matches nothing",
                                      utf8_quote(audit->arena, slice_of(glob->text)));
        warning.help = advice_for(glob);

        // Several settings files may extend the one that holds it.
        const Failures one = {.items = &warning, .count = 1, .capacity = 1};
        report_add_failures(audit->arena, audit->warnings, &one);
    }
}

void dead_globs_report(Arena *arena, const Discovery *discovery, Report *report) {
    const Audit audit = {.arena = arena, .discovery = discovery, .warnings = &report->warnings};
    FOR_EACH (const Config *const, loaded, &discovery->finder->loaded) {
        const Config *config = *loaded;
        if (config->failures.count > 0) continue;

        audit_globs(&audit, &config->settings.include, false);
        audit_globs(&audit, &config->settings.exclude, true);
        FOR_EACH (const Embedding, embedding, &config->settings.embeddings)
            audit_globs(&audit, &embedding->files, false);
        FOR_EACH (const Override, override, &config->overrides)
            audit_globs(&audit, &override->files, false);
    }
}
