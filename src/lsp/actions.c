// Code actions: `fix` for a level or the whole file, and an `ignore` for one finding. Each is
// worked out in the background, and an answer only picks from the memos.
#include "lsp/actions.h"

#include "author/fix.h"
#include "author/ignore.h"
#include "lsp/diagnostics.h"
#include "lsp/position.h"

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

// What an action is made from.
typedef struct {
    Arena *arena;
    Envelopes *envelopes;
    const Snapshot *snapshot;
    Document document;
    Memo *memo;
} Maker;

static json_t *action(const Maker *maker, const char *title, const char *kind, const Edits *edits) {
    enum { BYTES_AN_EDIT = 2048 }; // as a tree of JSON
    json_t *changes = json_array();
    FOR_EACH (const Edit, edit, edits) {
        json_t *range = position_range(maker->document.source, edit->range);
        json_t *text = json_text(slice_copy(maker->arena, edit->text));
        json_array_append_new(changes, json_pack("{s:o, s:o}", "range", range, "newText", text));
        maker->memo->weight += BYTES_AN_EDIT + edit->text.length;
    }

    return json_pack("{s:o, s:s, s:{s:{s:o}}}", "title", json_text(title), "kind", kind, "edit",
                     "changes", maker->snapshot->uri, changes);
}

static json_t *diagnostic_of(const Snapshot *snapshot, const Finding *finding) {
    return diagnostics_of_finding(snapshot->uri, snapshot->document.source, finding);
}

static const Findings *findings_of(const Snapshot *snapshot, int32_t level) {
    return &ITEM(&snapshot->report.levels, level).findings;
}

static json_t *make_repair(const Maker *maker, int32_t index) {
    const Fix fix =
        fix_document(maker->arena, maker->envelopes, &maker->document, index, (FixScope){0});
    if (fix.edits.count == 0) return NULL;

    const LevelFix *level = &ITEM(&fix.levels, index);
    const int32_t more = level->repairs.count - 1;
    Buffer title = {.arena = maker->arena};
    buffer_printf(&title, "Fix this level (%s", ITEM(&level->repairs, 0).text);
    if (more > 0) buffer_printf(&title, ", and %d more", more);
    buffer_puts(&title, ")");

    // An editor may apply a preferred action without showing it.
    bool safe = true;
    FOR_EACH (const Remark, repair, &level->repairs)
        safe &= repair_kind_for(repair->rule)->safe;

    json_t *offer = action(maker, buffer_text(&title), ACTIONS_QUICK_FIX, &fix.edits);
    json_object_set_new(offer, "isPreferred", json_boolean(safe));
    return offer;
}

static json_t *make_ignore(const Maker *maker, int32_t index, const Finding *finding) {
    Edit edit;
    if (!ignore_edit(maker->arena, &maker->snapshot->document, index, finding, &edit)) return NULL;

    const char *title = text_format(maker->arena, "Ignore %s at %d:%d", finding->rule->id,
                                    finding->start.line, finding->start.column);
    const Edits edits = {.items = &edit, .count = 1, .capacity = 1};
    json_t *offer = action(maker, title, ACTIONS_QUICK_FIX, &edits);
    json_object_set_new(offer, "diagnostics",
                        json_pack("[o]", diagnostic_of(maker->snapshot, finding)));
    return offer;
}

static json_t *make_whole_file(const Maker *maker, bool safe_only) {
    const Fix fix = fix_document(maker->arena, maker->envelopes, &maker->document, EVERY_LEVEL,
                                 (FixScope){.safe_only = safe_only});
    if (fix.edits.count == 0) return NULL;
    if (safe_only)
        return action(maker, "Make the safe repairs in this file", ACTIONS_FIX_ALL, &fix.edits);
    return action(maker, "Fix every level in this file", ACTIONS_REDRAW_ALL, &fix.edits);
}

void actions_prepare(Memo *memo, const Snapshot *snapshot, Workbench *bench) {
    const Maker maker = {.arena = &bench->scratch,
                         .envelopes = &bench->envelopes,
                         .snapshot = snapshot,
                         .document = snapshot_document(snapshot, bench),
                         .memo = memo};
    const MemoKey key = memo->key;
    if (key.kind == MEMO_IGNORE)
        memo->action =
            make_ignore(&maker, key.level, &ITEM(findings_of(snapshot, key.level), key.finding));
    else if (key.kind == MEMO_REPAIR)
        memo->action = make_repair(&maker, key.level);
    else
        memo->action = make_whole_file(&maker, key.kind == MEMO_SAFE_REPAIRS);
}

bool actions_are_offered(const Snapshot *snapshot, int32_t level) {
    const LevelReader *reader = snapshot->document.reader;
    return reader && reader->editing && level < snapshot->report.levels.count;
}

bool actions_may_repair(const Snapshot *snapshot, int32_t level, bool safe_only) {
    if (!actions_are_offered(snapshot, level)) return false;

    FOR_EACH (const Finding, finding, findings_of(snapshot, level)) {
        const RepairKind *kind = repair_kind_for(finding->rule);
        if (kind && (kind->safe || !safe_only)) return true;
    }
    return false;
}

// NULL if there is none, or none yet.
static json_t *recall(Request *request, MemoKey key) {
    const Memo *memo = request_memo(request, key);
    return memo ? memo->action : NULL;
}

// Findings count if they are on the lines asked about, since a cursor is seldom on the very tile.
static void offer_quick_fixes(Request *request, int32_t index, Range asked, json_t *actions) {
    const Snapshot *snapshot = request->snapshot;
    const int32_t first_line = source_position(snapshot->document.source, asked.start).line;
    const int32_t last_line = source_position(snapshot->document.source, asked.end).line;
    const Findings *findings = findings_of(snapshot, index);

    json_t *repairable = json_array();
    for (int32_t i = 0; i < findings->count && !request->waits; i++) {
        const Finding *finding = &findings->items[i];
        if (finding->end.line < first_line || finding->start.line > last_line) continue;
        if (repair_kind_for(finding->rule))
            json_array_append_new(repairable, diagnostic_of(snapshot, finding));
        if (finding->rule->fatal || json_array_size(actions) >= MOST_IGNORES) continue;

        json_t *ignore =
            recall(request, (MemoKey){.kind = MEMO_IGNORE, .level = index, .finding = i});
        if (ignore) json_array_append(actions, ignore);
    }

    // The repair goes first in the list, ahead of any offer to ignore.
    const MemoKey key = {.kind = MEMO_REPAIR, .level = index};
    json_t *repair = json_array_size(repairable) > 0 ? json_copy(recall(request, key)) : NULL;
    if (repair) {
        json_object_set(repair, "diagnostics", repairable);
        json_array_insert_new(actions, 0, repair);
    }
    json_decref(repairable);
}

static void offer_whole_file(Request *request, MemoKind kind, json_t *actions) {
    bool may_repair = false;
    for (int32_t i = 0; i < request->snapshot->report.levels.count && !may_repair; i++)
        may_repair = actions_may_repair(request->snapshot, i, kind == MEMO_SAFE_REPAIRS);

    json_t *offer = may_repair ? recall(request, (MemoKey){.kind = kind}) : NULL;
    if (offer) json_array_append(actions, offer);
}

json_t *actions_answer(Request *request) {
    const Document *document = &request->snapshot->document;
    const json_t *range = json_object_get(request->params, "range");
    const Range asked = {.start =
                             position_offset(document->source, json_object_get(range, "start")),
                         .end = position_offset(document->source, json_object_get(range, "end"))};

    json_t *actions = json_array();
    const bool any_kind = json_array_size(kinds_wanted(request)) == 0;
    if (any_kind || is_asked_for(request, ACTIONS_QUICK_FIX)) {
        const int32_t first = document_level_at(document, asked.start);
        const int32_t last = document_level_at(document, asked.end);
        for (int32_t i = first; i <= last && json_array_size(actions) < MOST_IGNORES; i++)
            if (actions_are_offered(request->snapshot, i))
                offer_quick_fixes(request, i, asked, actions);
    }

    // To fix a whole file takes long, and editors ask for actions whenever the cursor moves.
    if (is_asked_for(request, ACTIONS_FIX_ALL))
        offer_whole_file(request, MEMO_SAFE_REPAIRS, actions);
    if (is_asked_for(request, ACTIONS_REDRAW_ALL))
        offer_whole_file(request, MEMO_ALL_REPAIRS, actions);
    return actions;
}
