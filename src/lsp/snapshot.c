#include "lsp/snapshot.h"

#include <assert.h>

#include "base/file.h"
#include "base/path.h"
#include "base/random.h"
#include "base/utf8.h"
#include "lint/duplicates.h"
#include "lint/idle_selectors.h"
#include "lsp/diagnostics.h"
#include "lsp/position.h"

Snapshot *snapshot_new(const Snapshot *model) {
    Arena arena = {0};
    Snapshot *snapshot = NEW(&arena, Snapshot);
    *snapshot = *model;
    snapshot->users = 1;
    snapshot->uri = slice_copy(&arena, slice_of(model->uri));
    snapshot->path = slice_copy(&arena, slice_of(model->path));
    snapshot->bytes.bytes = slice_copy(&arena, model->bytes);
    snapshot->arena = arena;
    return snapshot;
}

void snapshot_release(Snapshot *snapshot) {
    assert(snapshot->users > 0);
    if (--snapshot->users > 0) return;
    json_decref(snapshot->diagnostics);

    // This arena holds the snapshot, and so itself: it is freed through a copy.
    Arena own = snapshot->arena;
    arena_free(&own);
}

Document snapshot_document(const Snapshot *snapshot, const Workbench *bench) {
    Document document = snapshot->document;
    document.abandoned = &bench->abandoned;
    return document;
}

uint64_t snapshot_stamp_parts(const Snapshot *snapshot) {
    uint64_t stamp = 0;
    FOR_EACH (const char *const, path, &snapshot->document.named)
        stamp = hash_add(stamp, file_stamp(*path));
    return stamp;
}

// The unsaved text takes the place of standard input.
static Job job_of(const Snapshot *snapshot, Finder *finder) {
    const Config *config = finder_config(finder, path_folder(finder->arena, snapshot->path));
    Job job = {.path = snapshot->path,
               .absolute_path = snapshot->path,
               .config = config,
               .from_stdin = true};
    if (config->failures.count > 0) return job;

    // A buffer that was never saved has no name for a glob to match, so its text decides.
    job.claim = discover_claim(config, snapshot->path, NULL);
    if (job.claim == CLAIM_NONE && !snapshot->on_disk) job.claim = CLAIM_IF_IT_LOOKS_SO;
    return job;
}

// With broken settings there is no telling what a level is, so the default ones are asked.
static bool seems_a_level(const Snapshot *snapshot) {
    if (snapshot->is_level) return true;

    Arena scratch = {0};
    Finder plain = {.arena = &scratch, .catalog = rules_catalog(), .forced = "skyline"};
    const Job job = job_of(snapshot, &plain);
    const bool opened = job.claim != CLAIM_NONE && job_split(&scratch, &job, snapshot->bytes,
                                                             &(Document){0}, &(FileReport){0});
    arena_free(&scratch);
    return opened;
}

static Study *lint_levels(Snapshot *snapshot, Workbench *bench) {
    const Document document = snapshot_document(snapshot, bench);
    FileReport *report = &snapshot->report;

    Study *study = NULL;
    for (int32_t i = 0; i < document.levels.count && report->failures.count == 0; i++) {
        arena_reset(&bench->scratch);
        Failures failures = {0};
        const Level *level = document_level(&bench->scratch, &document, i, &failures);
        report_add_failures(&snapshot->arena, &report->failures, &failures);
        if (!level) return NULL;

        study = lint_level(&bench->scratch, &bench->envelopes, level, &(Selection){0});
        report_add_level(&snapshot->arena, report, study, i + 1);
    }
    return study;
}

static void check_selectors(Snapshot *snapshot, Finder *finder, Job job, Report *report) {
    job.claim = CLAIM_CERTAIN;
    const Discovery discovery = {.finder = finder, .jobs = {.items = &job, .count = 1}};
    idle_selectors_report(finder->arena, &discovery, snapshot->bytes, report);
    report_add_failures(finder->arena, &snapshot->report.failures, &report->failures);
}

// The error itself is shown in the settings, but the level must not look clean meanwhile.
static json_t *not_checked(Arena *arena, const Failure *failure) {
    const char *path = utf8_printable(arena, slice_of(path_shorten(arena, failure->path)));
    const Source empty = source_make(arena, "", slice_of(""));
    return diagnostics_of_settings(position_range(&empty, (Range){0}),
                                   text_format(arena, "not checked, for an error in %s", path));
}

static json_t *list_diagnostics(Snapshot *snapshot, const Report *report) {
    json_t *list = json_array();
    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk))
        json_array_append_new(
            list, diagnostics_of_finding(snapshot->uri, snapshot->document.source, walk.finding));

    const Failures *failures = &snapshot->report.failures;
    if (snapshot->is_level && failures->count > 0)
        json_array_append_new(list, not_checked(&snapshot->arena, &failures->items[0]));
    return list;
}

Study *snapshot_lint(Snapshot *snapshot, Finder *finder, Workbench *bench) {
    Arena *arena = &snapshot->arena;
    assert(finder->arena == arena);
    const Job job = job_of(snapshot, finder);
    snapshot->settings_stamp = job.config->stamp;

    FileReport *file = &snapshot->report;
    file->path = snapshot->path;
    report_add_failures(arena, &file->failures, &job.config->failures);
    snapshot->opened = job.claim != CLAIM_NONE &&
                       job_split(arena, &job, snapshot->bytes, &snapshot->document, file);
    snapshot->parts_stamp = snapshot_stamp_parts(snapshot);

    Study *study = snapshot->opened ? lint_levels(snapshot, bench) : NULL;
    if (atomic_load(&bench->abandoned)) return NULL;

    Report report = report_of_file(file);
    duplicates_report(arena, &report);
    if (file->failures.count == 0) check_selectors(snapshot, finder, job, &report);
    FOR_EACH (Failure, failure, &file->failures)
        failure->path = failure->path ? path_absolute(arena, failure->path) : snapshot->path;

    snapshot->is_level = snapshot->opened || (file->failures.count > 0 && seems_a_level(snapshot));
    snapshot->diagnostics = list_diagnostics(snapshot, &report);
    return study;
}
