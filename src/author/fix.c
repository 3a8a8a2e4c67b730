// A level is linted and repaired in turns until no repair changes anything, which is why a second
// run does nothing. A turn repairs all the findings of one rule, so turns are few.
#include "author/fix.h"

#include "author/cell_edits.h"
#include "author/rewrite.h"
#include "lint/places.h"
#include "lint/report.h"

enum { MOST_TURNS = 200 };

typedef struct {
    Arena *arena; // of the result
    Envelopes *envelopes;
    const FixScope *scope;
    Selection selection;
    LevelFix *fix;
    EditableLevel *editable;
    int32_t turn;
    Table attempts; // turns, by kind of repair and cell of the original
    int32_t *turns_by_kind;
    bool unblocking; // a repair was made to open the way to the goal
    bool blocked;    // and in the last turn, one that would was declined
    Remark declined; // in the last turn
} Fixer;

static bool is_wanted(const FixScope *scope, const RuleInfo *rule) {
    const RepairKind *kind = repair_kind_for(rule);
    if (!kind || (scope->safe_only && !kind->safe)) return false;
    return scope->select.count == 0 || selection_names(&scope->select, rule);
}

// Every rule that is on still guards the repairs, and to select one that is off turns it on.
static Selection selection_for(Arena *arena, const FixScope *scope, const Settings *settings) {
    Selection selection = {0};
    if (scope->select.count == 0) return selection;

    FOR_EACH (const RuleSetting, rule, &settings->rules)
        if (rule->severity != SEVERITY_OFF || is_wanted(scope, rule->info))
            PUSH(arena, &selection.select, rule->info->id);
    return selection;
}

static Remark remark(const Fixer *fixer, const RuleInfo *rule, const RepairNote *note) {
    const Level *level = fixer->editable->original;
    return (Remark){
        .rule = rule,
        .at = source_position(level->source, level_range(level, note->cell).start),
        .text = slice_copy(fixer->arena, slice_of(note->text)),
        .added = note->added,
    };
}

static void record_repairs(Fixer *fixer, int32_t kind, const RepairJob *job) {
    FOR_EACH (const RepairNote, note, &job->done) {
        PUSH(fixer->arena, &fixer->fix->repairs, remark(fixer, job->rule, note));

        // A repair that is asked for again in a later turn has failed, and would go on for ever.
        const uint64_t key = pair_key(note->cell.column, note->cell.row * REPAIR_KIND_COUNT + kind);
        int32_t *turn = table_slot(fixer->editable->arena, &fixer->attempts, key);
        if (*turn != NONE && *turn != fixer->turn) {
            fixer->fix->refusal = LAST(&fixer->fix->repairs);
            fixer->fix->refusal.text = "the finding is still there after its repair";
        }
        *turn = fixer->turn;
    }
    fixer->turns_by_kind[kind]++;
    fixer->unblocking |= REPAIR_KINDS[kind].blocking;
}

static bool has_finding(const Check *check, const RuleInfo *rule) {
    FOR_EACH (const Finding, finding, &check->findings)
        if (finding->rule == rule) return true;
    return false;
}

// Makes the first kind of repair that changes the level, and returns whether there was one.
static bool take_turn(Fixer *fixer, Check *check) {
    fixer->declined = (Remark){0};
    fixer->blocked = false;
    fixer->turn++;

    for (int32_t i = 0; i < REPAIR_KIND_COUNT; i++) {
        const RepairKind *kind = &REPAIR_KINDS[i];
        const RuleInfo *rule = &kind->rule->info;
        if (!is_wanted(fixer->scope, rule) || !has_finding(check, rule)) continue;
        // Until there is a way to the goal, nobody can say where a checkpoint belongs.
        if (fixer->blocked && !kind->blocking) break;

        RepairJob job = {.editable = fixer->editable,
                         .check = check,
                         .rule = rule,
                         .earlier_turns = fixer->turns_by_kind[i]};
        kind->repair(&job);
        if (job.done.count > 0) {
            record_repairs(fixer, i, &job);
            return true;
        }

        const bool matters_most = !fixer->declined.text || (kind->blocking && !fixer->blocked);
        if (job.declined.count == 0 || !matters_most) continue;
        fixer->declined = remark(fixer, rule, &job.declined.items[0]);
        fixer->blocked = kind->blocking;
    }
    return false;
}

static void refuse_new_errors(const Fixer *fixer, const Study *before, const Study *after) {
    const bool was_completable = before->verdict == VERDICT_COMPLETABLE;
    FOR_EACH (const Finding, finding, &after->check.findings) {
        const bool could_run =
            was_completable ||
            rules_find(settings_rule(before->check.level->settings, finding->rule->id))->runs !=
                RUNS_ON_COMPLETABLE;
        if (!could_run ||
            lint_count_errors(after, finding->rule) <= lint_count_errors(before, finding->rule))
            continue;
        fixer->fix->refusal = fixer->fix->repairs.items[0];
        fixer->fix->refusal.text =
            text_format(fixer->arena, "the repairs would bring a new error, %s: %s",
                        finding->rule->id, finding->message);
        return;
    }

    if (!was_completable || after->verdict == VERDICT_COMPLETABLE) return;
    fixer->fix->refusal = fixer->fix->repairs.items[0];
    fixer->fix->refusal.text = "after the repairs, no way to the goal would be found";
}

// Returns whether there are repairs to keep.
static bool repair_in_turns(Fixer *fixer, Study *before) {
    LevelFix *fix = fixer->fix;
    Arena scratch = {0};
    Study *study = before;
    while (take_turn(fixer, &study->check) && !fix->refusal.text) {
        arena_reset(&scratch);
        study = lint_level(&scratch, fixer->envelopes, &fixer->editable->level, &fixer->selection);
        if (fixer->turn < MOST_TURNS) continue;
        fix->refusal = LAST(&fix->repairs);
        fix->refusal.text = "its repairs keep calling for more";
        break;
    }

    // To open part of the way to the goal is to redraw a level for nothing.
    if (!fix->refusal.text && fixer->unblocking && fixer->blocked) fix->refusal = fixer->declined;
    if (!fix->refusal.text && fix->repairs.count > 0) refuse_new_errors(fixer, before, study);
    fix->errors = lint_count_errors(study, NULL);
    fix->repairable = repair_count_findings(&study->check);
    arena_free(&scratch);

    if (fix->refusal.text) return false;
    fix->refusal = fixer->declined;
    return fix->repairs.count > 0;
}

// Says at the first finding that has a repair why none is made.
static void refuse_editing(Arena *arena, const FixScope *scope, const Study *study, LevelFix *fix) {
    rewrite_leave_alone(fix);
    if (study->verdict == VERDICT_INVALID) return;

    FOR_EACH (const Finding, finding, &study->check.findings) {
        if (!is_wanted(scope, finding->rule)) continue;

        const char *reason = "hoplint does not write this format; change the level in its editor";
        fix->refusal = (Remark){.rule = finding->rule,
                                .at = finding->start,
                                .text = places_after(arena, reason, finding->place),
                                .added = {.column = NONE, .row = NONE}};
        return;
    }
}

static LevelFix fix_level(Arena *arena, Arena *scratch, Envelopes *envelopes, const Level *level,
                          const FixScope *scope, Failures *failures) {
    const Selection selection = selection_for(scratch, scope, level->settings);
    Study *before = lint_level(scratch, envelopes, level, &selection);
    report_add_failures(arena, failures, &before->check.failures);
    LevelFix fix = {.errors_before = lint_count_errors(before, NULL)};
    if (!level->editable) {
        refuse_editing(arena, scope, before, &fix);
        return fix;
    }

    bool wanted = false;
    FOR_EACH (const Finding, finding, &before->check.findings)
        wanted |= before->verdict != VERDICT_INVALID && is_wanted(scope, finding->rule);

    Fixer fixer = {.arena = arena,
                   .envelopes = envelopes,
                   .scope = scope,
                   .selection = selection,
                   .fix = &fix,
                   .turns_by_kind = NEW_ARRAY(scratch, int32_t, REPAIR_KIND_COUNT)};
    if (wanted) fixer.editable = editable_level_of(scratch, level);
    if (!wanted || !repair_in_turns(&fixer, before)) {
        rewrite_leave_alone(&fix);
        return fix;
    }

    fix.edits = cell_edits_of(arena, fixer.editable);
    FOR_EACH (Edit, edit, &fix.edits)
        edit->text.bytes = slice_copy(arena, edit->text);
    FOR_EACH (Remark, repair, &fix.repairs)
        if (repair->added.row != NONE)
            repair->added = editable_level_present(fixer.editable, repair->added);
    fix.shape = rewrite_level_shape(&fixer.editable->level);
    fix.height = level->grid.height;
    return fix;
}

Fix fix_document(Arena *arena, Envelopes *envelopes, const Document *document, int32_t only,
                 FixScope scope) {
    Fix fix = {.text = document->source->text};
    Arena scratch = {0};
    for (int32_t i = 0; i < document->levels.count; i++) {
        Failures failures = {0};
        const Level *level = only == EVERY_LEVEL || only == i
                                 ? document_level(&scratch, document, i, &failures)
                                 : NULL;
        report_add_failures(arena, &fix.failures, &failures);
        PUSH(arena, &fix.levels,
             level ? fix_level(arena, &scratch, envelopes, level, &scope, &fix.failures)
                   : (LevelFix){0});
        arena_reset(&scratch);
    }
    arena_free(&scratch);

    rewrite_document(arena, envelopes, document, &fix);
    return fix;
}
