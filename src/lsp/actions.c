// Code actions: `fix` for a level or the whole file, and an `ignore` for one finding.
#include "lsp/actions.h"

#include "author/fix.h"
#include "author/ignore.h"
#include "lsp/diagnostics.h"
#include "lsp/position.h"

enum { MOST_IGNORES = 10 };

static const char QUICK_FIX[] = "quickfix";
static const char FIX_ALL[] = "source.fixAll.hoplint";
// Editors run `source` actions on saving, so repairs that redraw a level have a kind outside it.
static const char REDRAW_ALL[] = "refactor.rewrite.hoplint";

// The kinds that the editor has narrowed its question to, or NULL.
static const json_t *kinds_wanted(const Request *request) {
    return json_object_get(json_object_get(request->params, "context"), "only");
}

// Kinds nest by prefix: to ask for `source.fixAll` is to ask for `source.fixAll.hoplint`.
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
    FOR_EACH (const Edit, edit, edits) {
        json_t *range = position_range(request->document->source, edit->range);
        json_t *text = json_text(slice_copy(request->arena, edit->text));
        json_array_append_new(changes, json_pack("{s:o, s:o}", "range", range, "newText", text));
    }

    return json_pack("{s:o, s:s, s:{s:{s:o}}}", "title", json_text(title), "kind", kind, "edit",
                     "changes", request->file->uri, changes);
}

// The repair goes first in the list, ahead of any offer to ignore.
static void offer_repair(const Request *request, int32_t index, json_t *diagnostics,
                         json_t *actions) {
    const Fix fix =
        fix_document(request->arena, request->envelopes, request->document, index, (FixScope){0});
    if (fix.edits.count == 0) return;

    const LevelFix *level = &ITEM(&fix.levels, index);
    const int32_t more = level->repairs.count - 1;
    Buffer title = {.arena = request->arena};
    buffer_printf(&title, "Fix this level (%s", ITEM(&level->repairs, 0).text);
    if (more > 0) buffer_printf(&title, ", and %d more", more);
    buffer_puts(&title, ")");

    // An editor may apply a preferred action without showing it.
    bool safe = true;
    FOR_EACH (const Remark, repair, &level->repairs)
        safe &= repair_kind_for(repair->rule)->safe;

    json_t *offer = action(request, buffer_text(&title), QUICK_FIX, &fix.edits);
    json_object_update_new(
        offer, json_pack("{s:O, s:b}", "diagnostics", diagnostics, "isPreferred", safe));
    json_array_insert_new(actions, 0, offer);
}

static void offer_ignore(const Request *request, int32_t index, const Finding *finding,
                         json_t *actions) {
    Edit edit;
    if (!ignore_edit(request->arena, request->document, index, finding, &edit)) return;

    const char *title = text_format(request->arena, "Ignore %s at %d:%d", finding->rule->id,
                                    finding->start.line, finding->start.column);
    const Edits edits = {.items = &edit, .count = 1, .capacity = 1};
    json_t *offer = action(request, title, QUICK_FIX, &edits);
    json_object_set_new(offer, "diagnostics",
                        json_pack("[o]", diagnostics_of_finding(request->file, finding)));
    json_array_append_new(actions, offer);
}

// Findings count if they are on the lines asked about, since a cursor is seldom on the very tile.
static void offer_quick_fixes(const Request *request, int32_t index, Range asked, json_t *actions) {
    const Source *source = request->document->source;
    const Level *level = document_level(request->arena, request->document, index, &(Failures){0});
    if (!level) return;
    const Study *study = lint_level(request->arena, request->envelopes, level, &(Selection){0});

    const int32_t first_line = source_position(source, asked.start).line;
    const int32_t last_line = source_position(source, asked.end).line;
    json_t *repairable = json_array();
    FOR_EACH (const Finding, finding, &study->check.findings) {
        if (finding->end.line < first_line || finding->start.line > last_line) continue;
        if (repair_kind_for(finding->rule))
            json_array_append_new(repairable, diagnostics_of_finding(request->file, finding));
        if (json_array_size(actions) < MOST_IGNORES) offer_ignore(request, index, finding, actions);
    }

    if (json_array_size(repairable) > 0) offer_repair(request, index, repairable, actions);
    json_decref(repairable);
}

static void offer_whole_file(const Request *request, const char *title, const char *kind,
                             FixScope scope, json_t *actions) {
    const Fix fix =
        fix_document(request->arena, request->envelopes, request->document, EVERY_LEVEL, scope);
    if (fix.edits.count > 0)
        json_array_append_new(actions, action(request, title, kind, &fix.edits));
}

json_t *actions_answer(const Request *request) {
    const Document *document = request->document;
    const json_t *range = json_object_get(request->params, "range");
    const Range asked = {.start =
                             position_offset(document->source, json_object_get(range, "start")),
                         .end = position_offset(document->source, json_object_get(range, "end"))};

    json_t *actions = json_array();
    const bool editable = document->reader && document->reader->editing;
    if (!editable || json_array_size(request->file->diagnostics) == 0) return actions;

    const bool any_kind = json_array_size(kinds_wanted(request)) == 0;
    if (any_kind || is_asked_for(request, QUICK_FIX)) {
        const int32_t first = document_level_at(document, asked.start);
        const int32_t last = document_level_at(document, asked.end);
        for (int32_t i = first; i <= last && json_array_size(actions) < MOST_IGNORES; i++)
            offer_quick_fixes(request, i, asked, actions);
    }

    // To fix a whole file takes long, and editors ask for actions whenever the cursor moves.
    if (is_asked_for(request, FIX_ALL))
        offer_whole_file(request, "Make the safe repairs in this file", FIX_ALL,
                         (FixScope){.safe_only = true}, actions);
    if (is_asked_for(request, REDRAW_ALL))
        offer_whole_file(request, "Fix every level in this file", REDRAW_ALL, (FixScope){0},
                         actions);
    return actions;
}
