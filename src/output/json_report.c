// The `json` format. Levels are written one at a time, a line each, so a large pack needs no more
// memory than its text.
#include "output/json_report.h"

#include <math.h>

#include "lint/findings.h"

static json_t *coordinate_json(double value) {
    if (!isfinite(value)) return json_null();
    const bool is_whole = fabs(value) <= INT32_MAX && value == floor(value);
    return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

void json_report_add_place(json_t *object, const EditorPlace *place) {
    if (!place) return;

    json_t *tile = json_pack("{s:i, s:i}", "x", place->tile.column, "y", place->tile.row);
    json_t *json = json_pack("{s:o, s:o, s:b, s:o, s:o, s:o}", //
                             "layer", json_text(place->layer), //
                             "room", json_text(place->room),   //
                             "object", place->is_object,       //
                             "x", coordinate_json(place->x),   //
                             "y", coordinate_json(place->y),   //
                             "tile", tile);
    json_object_set_new(object, "place", json);
}

static json_t *related_json(const Related *related) {
    json_t *place = json_pack("{s:o, s:i, s:i}",                      //
                              "message", json_text(related->message), //
                              "line", related->start.line,            //
                              "column", related->start.column);
    if (related->path) json_object_set_new(place, "path", json_text(related->path));
    json_report_add_place(place, related->place);
    return place;
}

static json_t *cell_json(const Finding *finding) {
    if (!finding->has_cell) return json_null();
    return json_pack("{s:i, s:i}", "column", finding->cell.column, "row", finding->cell.row);
}

// The entry of `ignore` that silences the finding.
static json_t *ignore_json(const Finding *finding) {
    json_t *entry = json_pack("{s:s}", "rule", finding->rule->id);
    if (findings_is_ignored_by_cell(finding)) json_object_set_new(entry, "at", cell_json(finding));
    return entry;
}

static json_t *finding_json(const Finding *finding) {
    json_t *related = json_array();
    FOR_EACH (const Related, other, &finding->related)
        json_array_append_new(related, related_json(other));

    json_t *json = json_pack("{s:s, s:s, s:o, s:o, s:i, s:i, s:i, s:i, s:o, s:o}",   //
                             "rule", finding->rule->id,                              //
                             "severity", SETTINGS_SEVERITY_NAMES[finding->severity], //
                             "message", json_text(finding->message),                 //
                             "help", json_text(finding->help),                       //
                             "line", finding->start.line,                            //
                             "column", finding->start.column,                        //
                             "end_line", finding->end.line,                          //
                             "end_column", finding->end.column,                      //
                             "cell", cell_json(finding),                             //
                             "related", related);
    json_report_add_place(json, finding->place);
    if (finding->inputs) json_object_set_new(json, "inputs", json_text(finding->inputs));
    if (!finding->rule->fatal) json_object_set_new(json, "ignore", ignore_json(finding));
    return json;
}

json_t *json_report_level(const FileReport *file, const LevelReport *level) {
    json_t *findings = json_array();
    FOR_EACH (const Finding, finding, &level->findings)
        json_array_append_new(findings, finding_json(finding));

    return json_pack("{s:o, s:o, s:s, s:s*, s:o, s:o}",        //
                     "path", json_text(file->path),            //
                     "name", json_text(level->name),           //
                     "verdict", verdict_name(level->verdict),  //
                     "engine", level->in_game ? "game" : NULL, //
                     "inputs", json_text(level->inputs),       //
                     "findings", findings);
}

void json_report_begin(Buffer *out) {
    buffer_puts(out, "{\"version\": 1, \"levels\": [\n");
}

static json_t *skipped_json(const Report *report) {
    json_t *skipped = json_array();
    FOR_EACH (const FileReport, file, &report->files) {
        if (!file->skipped) continue;
        json_t *entry = json_pack("{s:o, s:o}",                  //
                                  "path", json_text(file->path), //
                                  "reason", json_text(file->skipped));
        json_array_append_new(skipped, entry);
    }
    return skipped;
}

static json_t *errors_json(const Report *report) {
    json_t *errors = json_array();
    FOR_EACH (const Failure, failure, &report->failures) {
        json_t *error = json_pack("{s:o, s:o}",                     //
                                  "path", json_text(failure->path), //
                                  "message", json_text(failure->message));
        if (failure->start.line > 0) {
            json_object_set_new(error, "line", json_integer(failure->start.line));
            json_object_set_new(error, "column", json_integer(failure->start.column));
        }
        if (failure->details) json_object_set_new(error, "details", json_text(failure->details));
        json_array_append_new(errors, error);
    }
    return errors;
}

void json_report_end(Buffer *out, const Report *report) {
    buffer_puts(out, "\n], \"skipped\": ");
    json_emit(out, skipped_json(report), 0);

    // Only a run that exits 2 has this key.
    if (report->failures.count > 0) {
        buffer_puts(out, ", \"errors\": ");
        json_emit(out, errors_json(report), 0);
    }
    buffer_puts(out, "}\n");
}

void json_report_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    const char *separator = "";

    json_report_begin(out);
    FOR_EACH (const FileReport, file, &report->files)
        FOR_EACH (const LevelReport, level, &file->levels) {
            buffer_puts(out, separator);
            json_emit(out, json_report_level(file, level), 0);
            separator = ",\n";
        }
    json_report_end(out, report);
}
