// The `gitlab` format: a Code Quality report.
#include <inttypes.h>

#include "base/file.h"
#include "base/json.h"
#include "base/random.h"
#include "output/output.h"

void gitlab_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    static const char *const SEVERITIES[SEVERITY_COUNT] = {"", "info", "minor", "major"};
    Arena scratch = {0};
    Table repeats = {0};
    const char *separator = "\n";
    buffer_puts(out, "[");
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk); separator = ",\n") {
        const Finding *finding = walk.finding;
        const char *path = path_from_here(&scratch, walk.file->path);
        // GitLab shows only one of the findings that share a fingerprint, so repeats are counted
        // in.
        const uint64_t key = hash_bytes(finding->fingerprint, path, strlen(path));
        const uint64_t fingerprint =
            hash_add(key, (uint64_t)++ * table_slot(out->arena, &repeats, key));
        buffer_puts(out, separator);
        json_emit(out,
                  json_pack("{s:o, s:s, s:s, s:s, s:{s:o, s:{s:i}}}", "description",
                            json_text(report_finding_text(&scratch, finding, "; ")), "check_name",
                            finding->rule->id, "fingerprint",
                            text_format(&scratch, "%016" PRIx64, fingerprint), "severity",
                            SEVERITIES[finding->severity], "location", "path", json_text(path),
                            "lines", "begin", finding->start.line),
                  0);
        arena_reset(&scratch);
    }
    buffer_puts(out, "\n]\n");
    arena_free(&scratch);
}
