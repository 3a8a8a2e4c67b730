// The `json` format. Levels are written one at a time, a line each, so a large pack needs no more
// memory than its text.
#include "output/json.h"

static json_t *json_finding(const Finding *finding) {
    json_t *related = json_array();
    FOR_EACH (const Related, other, &finding->related) {
        json_t *place = json_pack("{s:o, s:i, s:i}", "message", json_text(other->message), "line",
                                  other->start.line, "column", other->start.column);
        if (other->path) json_object_set_new(place, "path", json_text(other->path));
        json_array_append_new(related, place);
    }
    json_t *cell = finding->has_cell ? json_pack("{s:i, s:i}", "column", finding->cell.column,
                                                 "row", finding->cell.row)
                                     : json_null();
    return json_pack("{s:s, s:s, s:o, s:o, s:i, s:i, s:i, s:i, s:o, s:o}", "rule",
                     finding->rule->id, "severity", SEVERITY_NAMES[finding->severity], "message",
                     json_text(finding->message), "help", json_text(finding->help), "line",
                     finding->start.line, "column", finding->start.column, "end_line",
                     finding->end.line, "end_column", finding->end.column, "cell", cell, "related",
                     related);
}

json_t *json_level(const FileReport *file, const LevelReport *level) {
    json_t *findings = json_array();
    FOR_EACH (const Finding, finding, &level->findings)
        json_array_append_new(findings, json_finding(finding));
    return json_pack("{s:o, s:o, s:s, s:o, s:o}", "path", json_text(file->path), "name",
                     json_text(level->name), "verdict", verdict_name(level->verdict), "inputs",
                     json_text(level->inputs), "findings", findings);
}

void json_begin(Buffer *out) {
    buffer_puts(out, "{\"version\": 1, \"levels\": [\n");
}

void json_end(Buffer *out, const Report *report) {
    json_t *skipped = json_array(), *errors = json_array();
    FOR_EACH (const FileReport, file, &report->files)
        if (file->skipped)
            json_array_append_new(skipped, json_pack("{s:o, s:o}", "path", json_text(file->path),
                                                     "reason", json_text(file->skipped)));
    FOR_EACH (const Failure, failure, &report->failures) {
        json_t *error = json_pack("{s:o, s:o}", "path", json_text(failure->path), "message",
                                  json_text(failure->message));
        if (failure->start.line > 0)
            json_object_update_new(error, json_pack("{s:i, s:i}", "line", failure->start.line,
                                                    "column", failure->start.column));
        json_array_append_new(errors, error);
    }
    buffer_puts(out, "\n], \"skipped\": ");
    json_emit(out, skipped, 0);
    // Only a run that exits 2 has this key.
    if (report->failures.count > 0) {
        buffer_puts(out, ", \"errors\": ");
        json_emit(out, json_incref(errors), 0);
    }
    json_decref(errors);
    buffer_puts(out, "}\n");
}

void json_report_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    const char *separator = "";
    json_begin(out);
    FOR_EACH (const FileReport, file, &report->files)
        FOR_EACH (const LevelReport, level, &file->levels) {
            buffer_puts(out, separator);
            json_emit(out, json_level(file, level), 0);
            separator = ",\n";
        }
    json_end(out, report);
}
