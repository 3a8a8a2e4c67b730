// Code actions: `fix` for a level or the whole file, and an `ignore` for one finding.
#include "author/fix.h"
#include "author/ignore.h"
#include "lsp/diagnostics.h"
#include "lsp/position.h"
#include "lsp/requests.h"

enum { MOST_IGNORES = 10 };

static const char QUICK_FIX[] = "quickfix", FIX_ALL[] = "source.fixAll.hoplint";

// The kinds that the editor has narrowed its question to, or NULL.
static const json_t *kinds_wanted(const Request *request) {
    return json_object_get(json_object_get(request->params, "context"), "only");
}

static bool is_asked_for(const Request *request, const char *kind) {
    const json_t *only = kinds_wanted(request);
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *wanted = json_string_value(json_array_get(only, i));
        if (wanted && slice_starts_with(slice_of(kind), wanted)) return true;
    }
    return false;
}

static json_t *action(const Request *request, const char *title, const char *kind,
                      const Edits *edits) {
    json_t *changes = json_array();
    FOR_EACH (const Edit, edit, edits)
        json_array_append_new(
            changes,
            json_pack("{s:o, s:o}", "range", position_range(request->document->source, edit->range),
                      "newText", json_text(slice_copy(request->arena, edit->text))));
    return json_pack("{s:o, s:s, s:{s:{s:o}}}", "title", json_text(title), "kind", kind, "edit",
                     "changes", request->tab->uri, changes);
}

static void offer_repair(const Request *request, int32_t index, json_t *diagnostics,
                         json_t *actions) {
    const Fix fix = fix_document(request->arena, request->envelopes, request->document, index);
    const LevelFix *level = &fix.levels.items[index];
    const int32_t more = level->repairs.count - 1;
    if (fix.edits.count == 0) return;
    json_t *offer =
        action(request,
               text_format(request->arena, "Fix this level (%s%s)", level->repairs.items[0].text,
                           more > 0 ? text_format(request->arena, ", and %d more", more) : ""),
               QUICK_FIX, &fix.edits);
    json_object_update_new(
        offer, json_pack("{s:O, s:b}", "diagnostics", diagnostics, "isPreferred", true));
    json_array_insert_new(actions, 0, offer);
}

// Findings count if they are on the lines asked about, since a cursor is seldom on the very tile.
static void offer_quick_fixes(const Request *request, int32_t index, Range asked, json_t *actions) {
    const Source *source = request->document->source;
    const Level *level = document_level(request->arena, request->document, index, &(Failures){0});
    if (!level) return;
    const Study *study = lint_level(request->arena, request->envelopes, level, &(Selection){0});
    json_t *repairable = json_array();
    FOR_EACH (const Finding, finding, &study->check.findings) {
        if (finding->end.line < source_position(source, asked.start).line ||
            finding->start.line > source_position(source, asked.end).line)
            continue;
        if (rule_has_repair(finding->rule))
            json_array_append_new(repairable, diagnostic_of(request->tab, finding));
        Edit edit;
        if (json_array_size(actions) >= MOST_IGNORES ||
            !ignore_edit(request->arena, request->document, index, finding, &edit))
            continue;
        json_t *offer = action(request,
                               text_format(request->arena, "Ignore %s at %d:%d", finding->rule->id,
                                           finding->start.line, finding->start.column),
                               QUICK_FIX, &(Edits){&edit, 1, 1});
        json_object_set_new(offer, "diagnostics",
                            json_pack("[o]", diagnostic_of(request->tab, finding)));
        json_array_append_new(actions, offer);
    }
    if (json_array_size(repairable) > 0) offer_repair(request, index, repairable, actions);
    json_decref(repairable);
}

json_t *answer_code_action(const Request *request) {
    const Document *document = request->document;
    const json_t *range = json_object_get(request->params, "range");
    const Range asked = {position_offset(document->source, json_object_get(range, "start")),
                         position_offset(document->source, json_object_get(range, "end"))};
    json_t *actions = json_array();
    if (json_array_size(request->tab->diagnostics) == 0) return actions;
    if (json_array_size(kinds_wanted(request)) == 0 || is_asked_for(request, QUICK_FIX))
        for (int32_t index = document_level_at(document, asked.start),
                     last = document_level_at(document, asked.end);
             index <= last && json_array_size(actions) < MOST_IGNORES; index++)
            offer_quick_fixes(request, index, asked, actions);
    const Fix fix = is_asked_for(request, FIX_ALL)
                        ? fix_document(request->arena, request->envelopes, document, EVERY_LEVEL)
                        : (Fix){0};
    if (fix.edits.count > 0)
        json_array_append_new(actions,
                              action(request, "Fix every level in this file", FIX_ALL, &fix.edits));
    return actions;
}
