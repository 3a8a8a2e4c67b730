#include "lsp/diagnostics.h"

#include "lint/places.h"
#include "lsp/position.h"

static json_t *diagnostic(json_t *range, Severity severity, const char *code, const char *message) {
    // The protocol counts from 1 for an error down to 3 for a note.
    const int rank = 1 + SEVERITY_ERROR - (int)severity;
    return json_pack("{s:o, s:i, s:s, s:s, s:o}", "range", range, "severity", rank, "source",
                     "hoplint", "code", code, "message", json_text(message));
}

json_t *diagnostics_of_finding(const char *uri, const Source *source, const Finding *finding) {
    Arena scratch = {0};
    json_t *range = position_span(source, finding->start, finding->end);
    const char *message = report_finding_text(&scratch, finding, "\n");
    json_t *made = diagnostic(range, finding->severity, finding->rule->id, message);

    json_t *related = json_array();
    FOR_EACH (const Related, other, &finding->related) {
        json_t *span = position_span(source, other->start, other->end);
        json_t *location = json_pack("{s:s, s:o}", "uri", uri, "range", span);
        json_t *text = json_text(places_after(&scratch, other->message, other->place));
        json_array_append_new(related,
                              json_pack("{s:o, s:o}", "location", location, "message", text));
    }
    json_object_set_new(made, "relatedInformation", related);
    arena_free(&scratch);
    return made;
}

json_t *diagnostics_of_settings(json_t *range, const char *message) {
    return diagnostic(range, SEVERITY_ERROR, "settings", message);
}
