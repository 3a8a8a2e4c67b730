// The `gitlab` format: a Code Quality report.
#include <inttypes.h>

#include "base/json.h"
#include "base/path.h"
#include "base/text_key.h"
#include "output/output.h"

static const char *const GITLAB_SEVERITIES[SEVERITY_COUNT] = {
    [SEVERITY_OFF] = "",
    [SEVERITY_NOTE] = "info",
    [SEVERITY_WARNING] = "minor",
    [SEVERITY_ERROR] = "major",
};

static json_t *issue_json(Arena *arena, const Finding *finding, const char *path,
                          uint64_t fingerprint) {
    json_t *location =
        json_pack("{s:o, s:{s:i}}", "path", json_text(path), "lines", "begin", finding->start.line);
    return json_pack("{s:o, s:s, s:s, s:s, s:o}",                                         //
                     "description", json_text(report_finding_text(arena, finding, "; ")), //
                     "check_name", finding->rule->id,                                     //
                     "fingerprint", text_format(arena, "%016" PRIx64, fingerprint),       //
                     "severity", GITLAB_SEVERITIES[finding->severity],                    //
                     "location", location);
}

void gitlab_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    Arena scratch = {0};
    Table repeats = {0};
    const char *separator = "\n";

    buffer_puts(out, "[");
    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk)) {
        const char *path = path_from_here(&scratch, walk.file->path);

        // GitLab shows only one of the findings that share a fingerprint.
        const uint64_t key = text_key_add(walk.finding->fingerprint, path);
        const uint64_t fingerprint = report_unique_fingerprint(out->arena, &repeats, key);

        buffer_puts(out, separator);
        json_emit(out, issue_json(&scratch, walk.finding, path, fingerprint), 0);
        separator = ",\n";
        arena_reset(&scratch);
    }
    buffer_puts(out, "\n]\n");

    arena_free(&scratch);
}
