// A level is linted and repaired in turns until no repair changes anything, which is why a second
// run does nothing.
#include "author/fix.h"

#include "author/repair.h"
#include "author/rewrite.h"
#include "lint/report.h"

enum { MOST_TURNS = 200 };

typedef struct {
    Repair *repair;
    Cell cell; // of the original
} Attempt;

typedef struct {
    Arena *arena; // of the result
    Envelopes *envelopes;
    LevelFix *fix;
    EditableLevel *editable;
    VEC(Attempt) attempts;
} Fixer;

static Remark remark(const Fixer *fixer, const Finding *finding, const char *text) {
    const Level *level = fixer->editable->original;
    const Position at =
        finding->has_cell
            ? source_position(
                  level->source,
                  level_range(level, editable_level_origin(fixer->editable, finding->cell)).start)
            : finding->start;
    return (Remark){
        .rule = finding->rule,
        .at = at,
        .text = slice_copy(fixer->arena, slice_of(text)),
        .added = {.column = NONE, .row = NONE},
    };
}

// Returns whether the level changed.
static bool try_repair(Fixer *fixer, const Check *check, Repair *repair, const Finding *finding) {
    const Attempt attempt = {.repair = repair,
                             .cell = editable_level_origin(fixer->editable, finding->cell)};

    // A repair that is asked for twice at one cell has not worked, and would go on for ever.
    Remark note = remark(fixer, finding, "the finding is still there after its repair");
    FOR_EACH (const Attempt, earlier, &fixer->attempts)
        if (earlier->repair == repair && cell_equals(earlier->cell, attempt.cell))
            fixer->fix->refusal = note;

    RepairJob job = {.editable = fixer->editable, .check = check, .added = note.added};
    const char *done = fixer->fix->refusal.text ? NULL : repair(&job, finding);
    if (!done) return false;

    note.text = slice_copy(fixer->arena, slice_of(job.dead_end ? job.dead_end : done));
    note.added = job.added;
    if (job.dead_end) fixer->fix->refusal = note;
    PUSH(fixer->arena, &fixer->fix->repairs, note);
    PUSH(fixer->editable->arena, &fixer->attempts, attempt);
    return true;
}

static bool take_turn(Fixer *fixer, const Check *check) {
    bool changed = false;
    for (int32_t i = 0; i < REPAIR_KIND_COUNT && !changed; i++)
        FOR_EACH (const Finding, finding, &check->findings)
            if (finding->rule == &REPAIR_KINDS[i].rule->info && (!changed || REPAIR_KINDS[i].local))
                changed |= try_repair(fixer, check, REPAIR_KINDS[i].repair, finding);
    return changed;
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

static void repair_in_turns(Fixer *fixer, const Study *before) {
    LevelFix *fix = fixer->fix;
    Arena scratch = {0};
    const Study *study = before;
    for (int32_t turn = 1; take_turn(fixer, &study->check) && !fix->refusal.text; turn++) {
        arena_reset(&scratch);
        study = lint_level(&scratch, fixer->envelopes, &fixer->editable->level, &(Selection){0});
        if (turn < MOST_TURNS) continue;
        fix->refusal = LAST(&fix->repairs);
        fix->refusal.text = "it needs over 200 repairs";
        break;
    }

    if (fix->repairs.count > 0 && !fix->refusal.text) refuse_new_errors(fixer, before, study);
    FOR_EACH (const Finding, finding, &before->check.findings)
        if (fix->repairs.count == 0 && !fix->refusal.text && repair_exists_for(finding->rule))
            fix->refusal = remark(fixer, finding, repair_obstacle_for(finding->rule));
    fix->errors = lint_count_errors(study, NULL);
    arena_free(&scratch);
}

// Says at the first finding that has a repair why none is made.
static void refuse_editing(const Study *study, LevelFix *fix) {
    rewrite_leave_alone(fix);
    if (study->verdict == VERDICT_INVALID) return;

    FOR_EACH (const Finding, finding, &study->check.findings) {
        if (!repair_exists_for(finding->rule)) continue;
        fix->refusal =
            (Remark){.rule = finding->rule,
                     .at = finding->start,
                     .text = "hoplint does not write this format; edit the level by hand",
                     .added = {.column = NONE, .row = NONE}};
        return;
    }
}

static LevelFix fix_level(Arena *arena, Arena *scratch, Envelopes *envelopes, const Level *level,
                          Failures *failures) {
    const Study *before = lint_level(scratch, envelopes, level, &(Selection){0});
    report_add_failures(arena, failures, &before->check.failures);
    LevelFix fix = {.errors_before = lint_count_errors(before, NULL)};
    if (!level->editable) {
        refuse_editing(before, &fix);
        return fix;
    }

    bool wanted = false;
    FOR_EACH (const Finding, finding, &before->check.findings)
        wanted |= before->verdict != VERDICT_INVALID && repair_exists_for(finding->rule);

    Fixer fixer = {.arena = arena, .envelopes = envelopes, .fix = &fix};
    if (wanted) fixer.editable = editable_level_of(scratch, level);
    if (wanted) repair_in_turns(&fixer, before);
    if (!wanted || fix.refusal.text || fix.repairs.count == 0) {
        rewrite_leave_alone(&fix);
        return fix;
    }

    fix.edits = editable_level_edits(arena, fixer.editable);
    FOR_EACH (Edit, edit, &fix.edits)
        edit->text.bytes = slice_copy(arena, edit->text);
    FOR_EACH (Remark, repair, &fix.repairs)
        if (repair->added.row != NONE)
            repair->added = editable_level_present(fixer.editable, repair->added);
    fix.shape = rewrite_level_shape(&fixer.editable->level);
    fix.height = level->grid.height;
    return fix;
}

Fix fix_document(Arena *arena, Envelopes *envelopes, const Document *document, int32_t only) {
    Fix fix = {.text = document->source->text};
    Arena scratch = {0};
    for (int32_t i = 0; i < document->levels.count; i++) {
        Failures failures = {0};
        const Level *level = only == EVERY_LEVEL || only == i
                                 ? document_level(&scratch, document, i, &failures)
                                 : NULL;
        report_add_failures(arena, &fix.failures, &failures);
        PUSH(arena, &fix.levels,
             level ? fix_level(arena, &scratch, envelopes, level, &fix.failures) : (LevelFix){0});
        arena_reset(&scratch);
    }
    arena_free(&scratch);

    rewrite_document(arena, envelopes, document, &fix);
    return fix;
}
