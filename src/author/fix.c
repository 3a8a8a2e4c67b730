// A level is linted and repaired in turns until no repair changes anything, which is why a second
// run does nothing. The file is then edited and read again, and must give the repaired grids.
#include "author/fix.h"

#include "author/repair.h"
#include "base/number.h"
#include "base/random.h"
#include "lint/report.h"

enum { MOST_TURNS = 200 };

// In the order in which they are tried. A local repair does not change what the others look at.
static const struct {
    const Rule *rule;
    Repair *repair;
    bool local;
} REPAIRS[] = {
    {&RULE_RAGGED_ROW, repair_short_row, true},
    {&RULE_MARKER_SUPPORT, repair_floating_marker, true},
    {&RULE_UNREACHABLE_GOAL, repair_hop, false},
    {&RULE_UNPROVEN_GOAL, repair_hop, false},
    {&RULE_HOP_BUDGET, repair_hop, false},
    {&RULE_SP_EXHAUSTED, repair_long_stretch, false},
    {&RULE_CHECKPOINT_CADENCE, repair_long_stretch, false},
    {&RULE_MISSING_CHECKPOINT, repair_missing_checkpoint, false},
};

bool rule_has_repair(const RuleInfo *rule) {
    for (int32_t i = 0; i < COUNT_OF(REPAIRS); i++)
        if (rule == &REPAIRS[i].rule->info) return true;
    return false;
}

typedef struct {
    Repair *repair;
    Cell cell; // of the original
} Attempt;

typedef struct {
    Arena *arena; // of the result
    Envelopes *envelopes;
    LevelFix *fix;
    Sheet *sheet;
    VEC(Attempt) attempts;
} Mender;

static Remark remark(const Mender *mender, const Finding *finding, const char *text) {
    const Level *level = mender->sheet->original;
    const Position at =
        finding->has_cell
            ? source_position(level->source,
                              level_range(level, sheet_origin(mender->sheet, finding->cell)).start)
            : finding->start;
    return (Remark){finding->rule, at, slice_copy(mender->arena, slice_of(text))};
}

// Returns whether the sheet changed.
static bool try_repair(Mender *mender, const Check *check, Repair *repair, const Finding *finding) {
    const Attempt attempt = {repair, sheet_origin(mender->sheet, finding->cell)};
    Remark note = remark(mender, finding, "the finding is still there after its repair");
    FOR_EACH (const Attempt, earlier, &mender->attempts)
        if (earlier->repair == repair && cell_equals(earlier->cell, attempt.cell))
            mender->fix->refusal = note;
    Bench bench = {mender->sheet, check, NULL};
    const char *done = mender->fix->refusal.text ? NULL : repair(&bench, finding);
    if (!done) return false;
    note.text = slice_copy(mender->arena, slice_of(bench.dead_end ? bench.dead_end : done));
    if (bench.dead_end) mender->fix->refusal = note;
    PUSH(mender->arena, &mender->fix->repairs, note);
    PUSH(mender->sheet->arena, &mender->attempts, attempt);
    return true;
}

static bool take_turn(Mender *mender, const Check *check) {
    bool changed = false;
    for (int32_t i = 0; i < COUNT_OF(REPAIRS) && !changed; i++)
        FOR_EACH (const Finding, finding, &check->findings)
            if (finding->rule == &REPAIRS[i].rule->info && (!changed || REPAIRS[i].local))
                changed |= try_repair(mender, check, REPAIRS[i].repair, finding);
    return changed;
}

// The errors of one rule, or for NULL of all.
static int32_t count_errors(const Study *study, const RuleInfo *rule) {
    int32_t count = 0;
    FOR_EACH (const Finding, finding, &study->check.findings)
        if (finding->severity == SEVERITY_ERROR && (!rule || finding->rule == rule))
            count += finding->stands_for;
    return count;
}

static void refuse_new_errors(const Mender *mender, const Study *before, const Study *after) {
    const bool was_completable = before->verdict == VERDICT_COMPLETABLE;
    FOR_EACH (const Finding, finding, &after->check.findings) {
        const bool could_run =
            was_completable ||
            rule_of(settings_rule(before->check.level->settings, finding->rule->id))->runs !=
                RUNS_ON_COMPLETABLE;
        if (!could_run || count_errors(after, finding->rule) <= count_errors(before, finding->rule))
            continue;
        mender->fix->refusal = mender->fix->repairs.items[0];
        mender->fix->refusal.text =
            text_format(mender->arena, "the repairs would bring a new error, %s: %s",
                        finding->rule->id, finding->message);
        return;
    }
    if (!was_completable || after->verdict == VERDICT_COMPLETABLE) return;
    mender->fix->refusal = mender->fix->repairs.items[0];
    mender->fix->refusal.text = "after the repairs, no way to the goal would be found";
}

static void mend(Mender *mender, const Study *before) {
    LevelFix *fix = mender->fix;
    Arena scratch = {0};
    const Study *study = before;
    for (int32_t turn = 1; take_turn(mender, &study->check) && !fix->refusal.text; turn++) {
        arena_reset(&scratch);
        study = lint_level(&scratch, mender->envelopes, &mender->sheet->level, &(Selection){0});
        if (turn < MOST_TURNS) continue;
        fix->refusal = LAST(&fix->repairs);
        fix->refusal.text = "it needs over 200 repairs";
        break;
    }
    if (fix->repairs.count > 0 && !fix->refusal.text) refuse_new_errors(mender, before, study);
    fix->errors = count_errors(study, NULL);
    arena_free(&scratch);
}

// A hash of all that the rules see of a level's grid.
static uint64_t level_shape(const Level *level) {
    uint64_t shape = grid_shape(&level->grid, false);
    for (int32_t row = 0; row < level->grid.height && !level->air_as_spaces; row++)
        shape = hash_add(shape, (uint64_t)level->widths[row]);
    return shape;
}

static void leave_alone(LevelFix *fix) {
    fix->repairs.count = fix->edits.count = 0;
    fix->errors = fix->errors_before;
}

static LevelFix fix_level(Arena *arena, Arena *scratch, Envelopes *envelopes, const Level *level,
                          Failures *failures) {
    const Study *before = lint_level(scratch, envelopes, level, &(Selection){0});
    report_add_failures(arena, failures, &before->check.failures);
    LevelFix fix = {.errors_before = count_errors(before, NULL)};
    bool wanted = false;
    FOR_EACH (const Finding, finding, &before->check.findings)
        wanted |= before->verdict != VERDICT_INVALID && rule_has_repair(finding->rule);
    Mender mender = {arena, envelopes, &fix, wanted ? sheet_of(scratch, level) : NULL, {0}};
    if (wanted) mend(&mender, before);
    if (!wanted || fix.refusal.text || fix.repairs.count == 0) {
        leave_alone(&fix);
        return fix;
    }
    fix.edits = sheet_edits(arena, mender.sheet);
    FOR_EACH (Edit, edit, &fix.edits)
        edit->text.bytes = slice_copy(arena, edit->text);
    fix.shape = level_shape(&mender.sheet->level);
    return fix;
}

static int by_place(const void *left, const void *right) {
    const Edit *a = left, *b = right;
    if (a->range.start != b->range.start)
        return compare_int((int64_t)a->range.start, (int64_t)b->range.start);
    return a->range.end != b->range.end ? compare_int((int64_t)a->range.end, (int64_t)b->range.end)
                                        : strcmp(a->text.bytes, b->text.bytes);
}

// Levels that share a grid through a YAML alias ask for the same edits, which are made once.
static Edits gather_edits(Arena *arena, const Fix *fix) {
    Edits all = {0}, kept = {0};
    FOR_EACH (const LevelFix, level, &fix->levels)
        FOR_EACH (const Edit, edit, &level->edits)
            PUSH(arena, &all, *edit);
    SORT(&all, by_place);
    FOR_EACH (const Edit, edit, &all)
        if (kept.count == 0 ||
            (edit->range.start >= LAST(&kept).range.end && by_place(&LAST(&kept), edit) != 0))
            PUSH(arena, &kept, *edit);
    return kept;
}

static uint64_t shape_of(const Document *document, int32_t index) {
    Arena scratch = {0};
    const Level *level = document_level(&scratch, document, index, &(Failures){0});
    const uint64_t shape =
        level && level->problems.count + level->stranger_count == 0 ? level_shape(level) : 0;
    arena_free(&scratch);
    return shape;
}

static void refuse_rewriting(LevelFix *level) {
    if (level->edits.count == 0) return;
    level->refusal = level->repairs.items[0];
    level->refusal.text = "as the grid is written, the repaired one would not read back; draw air "
                          "one way only, and in YAML put quotes around every row";
    leave_alone(level);
}

// Drops the repairs of levels that do not read back, or all of them if other levels are disturbed.
static bool reads_back(const Document *document, Fix *fix) {
    Arena scratch = {0};
    const Document edited = document_with_text(&scratch, document, fix->text);
    bool sound = edited.drafts.count == document->drafts.count, disturbed = !sound;
    for (int32_t i = 0; i < fix->levels.count && !disturbed; i++) {
        LevelFix *level = &fix->levels.items[i];
        if (shape_of(&edited, i) == (level->edits.count > 0 ? level->shape : shape_of(document, i)))
            continue;
        disturbed = level->edits.count == 0;
        sound = false;
        refuse_rewriting(level);
    }
    for (int32_t i = 0; disturbed && i < fix->levels.count; i++)
        refuse_rewriting(&fix->levels.items[i]);
    arena_free(&scratch);
    return sound;
}

Fix fix_document(Arena *arena, Envelopes *envelopes, const Document *document, int32_t only) {
    Fix fix = {.text = document->source->text};
    Arena scratch = {0};
    for (int32_t i = 0; i < document->drafts.count; i++) {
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
    do {
        fix.edits = gather_edits(arena, &fix);
        fix.text = edits_apply(arena, document->source->text, &fix.edits);
    } while (fix.edits.count > 0 && !reads_back(document, &fix));
    return fix;
}
