// The file is edited and read again, and must give the repaired grids and leave the others as they
// were.
#include "author/rewrite.h"

#include "author/repair.h"
#include "base/number.h"
#include "base/random.h"

uint64_t rewrite_level_shape(const Level *level) {
    Grid grid = level->grid;
    const int32_t first_tile = grid_next(&grid, 0, grid.width * grid.height, UINT16_MAX);
    const int32_t top = first_tile / max_int(grid.width, 1);
    grid.tiles += (ptrdiff_t)top * grid.width;
    grid.height -= top;

    uint64_t shape = grid_shape(&grid, false);
    for (int32_t row = 0; row < level->grid.height && !level->air_as_spaces; row++)
        shape = hash_add(shape, (uint64_t)level->widths[row]);
    return shape;
}

void rewrite_leave_alone(LevelFix *fix) {
    fix->repairs.count = fix->edits.count = 0;
    fix->errors = fix->errors_before;
}

static int by_place(const void *left, const void *right) {
    const Edit *a = left, *b = right;
    if (a->range.start != b->range.start)
        return compare_int((int64_t)a->range.start, (int64_t)b->range.start);
    if (a->range.end != b->range.end)
        return compare_int((int64_t)a->range.end, (int64_t)b->range.end);
    return strcmp(a->text.bytes, b->text.bytes);
}

// Levels that share a grid through a YAML alias ask for the same edits, which are made once.
static Edits gather_edits(Arena *arena, const Fix *fix) {
    Edits all = {0};
    FOR_EACH (const LevelFix, level, &fix->levels)
        FOR_EACH (const Edit, edit, &level->edits)
            PUSH(arena, &all, *edit);
    SORT(&all, by_place);

    Edits kept = {0};
    FOR_EACH (const Edit, edit, &all)
        if (kept.count == 0 ||
            (edit->range.start >= LAST(&kept).range.end && by_place(&LAST(&kept), edit) != 0))
            PUSH(arena, &kept, *edit);
    return kept;
}

// NULL unless it can be read whole.
static const Level *whole_level(Arena *arena, const Document *document, int32_t index) {
    const Level *level = document_level(arena, document, index, &(Failures){0});
    return level && level->problems.count + level->unknown_run_count == 0 ? level : NULL;
}

static bool is_undisturbed(const Level *before, const Level *after) {
    if (!before || !after) return before == after;
    return rewrite_level_shape(before) == rewrite_level_shape(after) &&
           before->grid.height == after->grid.height;
}

// Where air is drawn with spaces, a top row that loses its last tile is blank, and is no longer
// read. That does no harm if no setting counts rows, and the lower grid needs no other repair.
static bool is_repaired(Arena *arena, Envelopes *envelopes, const LevelFix *fix,
                        const Level *level) {
    if (!level || rewrite_level_shape(level) != fix->shape) return false;
    if (level->grid.height == fix->height) return true;

    FOR_EACH (const Ignore, ignore, &level->settings->ignores)
        if (ignore->has_cell) return false;

    const Study *study = lint_level(arena, envelopes, level, &(Selection){0});
    return repair_count_findings(&study->check) <= fix->repairable &&
           lint_count_errors(study, NULL) <= fix->errors;
}

static void locate_additions(Arena *arena, const Document *edited, int32_t index, LevelFix *fix) {
    Arena scratch = {0};
    const Level *level = NULL;
    FOR_EACH (Remark, repair, &fix->repairs) {
        if (repair->added.row == NONE) continue;
        if (!level) level = document_level(&scratch, edited, index, &(Failures){0});

        // Rows that went blank are lost from the top.
        const int32_t lost_rows = fix->height - level->grid.height;
        const Cell cell = {.column = repair->added.column, .row = repair->added.row - lost_rows};
        const Position at = source_position(level->source, level_range(level, cell).start);
        repair->text = text_format(arena, "%s at %d:%d", repair->text, at.line, at.column);
    }
    arena_free(&scratch);
}

static void refuse_rewriting(LevelFix *level) {
    if (level->edits.count == 0) return;

    level->refusal = level->repairs.items[0];
    level->refusal.text =
        "as the grid is written, the repaired one would not read back; draw air one way only, "
        "leave no top row blank, and in YAML put quotes around every row";
    rewrite_leave_alone(level);
}

// Drops the repairs of levels that do not read back, or all of them if other levels are disturbed.
static bool reads_back(Arena *arena, Envelopes *envelopes, const Document *document, Fix *fix) {
    Arena scratch = {0}, levels = {0};
    const Document edited = edit_document(&scratch, document, fix->text);
    bool sound = edited.levels.count == document->levels.count;
    bool disturbed = !sound;

    for (int32_t i = 0; i < fix->levels.count && !disturbed; i++) {
        LevelFix *level = &fix->levels.items[i];
        arena_reset(&levels);
        const Level *after = whole_level(&levels, &edited, i);
        const bool changed = level->edits.count > 0;
        const bool as_meant = changed ? is_repaired(&levels, envelopes, level, after)
                                      : is_undisturbed(whole_level(&levels, document, i), after);
        if (as_meant) continue;

        disturbed = !changed;
        sound = false;
        refuse_rewriting(level);
    }

    for (int32_t i = 0; disturbed && i < fix->levels.count; i++)
        refuse_rewriting(&fix->levels.items[i]);
    for (int32_t i = 0; sound && i < fix->levels.count; i++)
        locate_additions(arena, &edited, i, &fix->levels.items[i]);

    arena_free(&levels);
    arena_free(&scratch);
    return sound;
}

void rewrite_document(Arena *arena, Envelopes *envelopes, const Document *document, Fix *fix) {
    // Each failed round drops the repairs of at least one level, so this ends.
    do {
        fix->edits = gather_edits(arena, fix);
        fix->text = edit_apply(arena, document->source->text, &fix->edits);
    } while (fix->edits.count > 0 && !reads_back(arena, envelopes, document, fix));
}
