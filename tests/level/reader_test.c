// A level that is not text: a list of objects, one to a line, as `TILE COLUMN ROW WIDTH`.
#include <stdlib.h>

#include "author/fix.h"
#include "author/ignore.h"
#include "level/reading.h"
#include "lint/chart.h"

enum { WIDTH = 30, HEIGHT = 4 };

typedef struct {
    Slice token;
    Cell cell;
    int32_t width;
    Range range;
} Object;

typedef VEC(Object) Objects;

static FileContents split(Arena *memory, const LevelFile *file) {
    Objects *objects = NEW(memory, Objects);
    Slice rest = file->source->text;
    for (Slice line; slice_next_line(&rest, &line);) {
        Object object = {.token = slice_between(line, 0, 1),
                         .range = source_range(file->source, line)};
        char *numbers = slice_copy(memory, slice_from(line, 1));
        object.cell.column = (int32_t)strtol(numbers, &numbers, 10);
        object.cell.row = (int32_t)strtol(numbers, &numbers, 10);
        object.width = (int32_t)strtol(numbers, &numbers, 10);
        PUSH(memory, objects, object);
    }

    FileContents contents = {0};
    PUSH(memory, &contents.levels, (LevelEntry){.name = "Objects", .layout = objects});
    return contents;
}

static void read_grid(Arena *memory, Level *level) {
    const Objects *objects = level->layout;
    level->grid = grid_make(memory, WIDTH, HEIGHT);
    FOR_EACH (const Object, object, objects) {
        Tiles *tiles = level->grid.tiles + grid_index(&level->grid, object->cell);
        for (int32_t i = 0; i < object->width; i++)
            tiles[i] = (Tiles)legend_find(level->settings->legend, object->token);
    }
}

static Range cell_range(const Level *level, Cell cell) {
    const Objects *objects = level->layout;
    FOR_EACH (const Object, object, objects) {
        const int32_t along = cell.column - object->cell.column;
        if (cell.row == object->cell.row && along >= 0 && along < object->width)
            return object->range;
    }
    return (Range){0};
}

static const LevelReader OBJECTS = {
    .split = split, .read_grid = read_grid, .locator = {.cell_range = cell_range}};

static Document objects_of(const char *text, const char *yaml) {
    Source *source = NEW(arena, Source);
    *source = source_make(arena, "a.objects", slice_of(text));
    return document_split_with(arena, config_of(yaml), source, "/game/a.objects", &OBJECTS);
}

static const Study *lint_first(const Document *document) {
    const Level *level = document_level(arena, document, 0, &(Failures){0});
    return lint_level(arena, envelopes, level, &(Selection){0});
}

// Its checkpoint floats, which `fix` repairs in text.
static const char FLOATING[] = "# 0 3 30\nP 1 2 1\nC 12 0 1\nG 28 2 1\n";
static const char FLOATING_AS_TEXT[] = "............C.................\n"
                                       "..............................\n"
                                       ".P..........................G.\n"
                                       "##############################\n";

static void it_is_judged_like_the_same_grid_in_text(void **state) {
    const Document document = objects_of(FLOATING, "");
    const Study *study = lint_first(&document);
    const Study *in_text = study_of(FLOATING_AS_TEXT, "");
    assert_int_equal(study->verdict, VERDICT_COMPLETABLE);
    assert_string_equal(study->inputs, in_text->inputs);

    const Findings *findings = &study->check.findings;
    assert_int_equal(findings->count, in_text->check.findings.count);
    bool at_checkpoint = false;
    FOR_EACH (const Finding, finding, findings)
        if (cell_equals(finding->cell, (Cell){.column = 12, .row = 0}))
            at_checkpoint = finding->start.line == 3;
    assert_true(at_checkpoint);
}

static void a_gap_is_proved_too_wide(void **state) {
    const Document document = objects_of("# 0 3 2\n# 28 3 2\nP 0 2 1\nG 29 2 1\n", "");
    const Study *study = lint_first(&document);
    assert_int_equal(study->verdict, study_of("..............................\n"
                                              "..............................\n"
                                              "P............................G\n"
                                              "##..........................##\n",
                                              "")
                                         ->verdict);
    assert_int_not_equal(study->verdict, VERDICT_COMPLETABLE);
    assert_int_not_equal(study->verdict, VERDICT_INVALID);
}

static void settings_place_its_markers(void **state) {
    const Document document =
        objects_of("# 0 3 30\nG 28 2 1\n", "source: {spawn: {column: 1, row: 2}}");
    assert_int_equal(lint_first(&document)->verdict, VERDICT_COMPLETABLE);
}

static void it_is_charted_but_has_no_cell_under_a_cursor(void **state) {
    const Document document = objects_of(FLOATING, "");
    const Level *level = document_level(arena, &document, 0, &(Failures){0});
    assert_non_null(chart_make(arena, envelopes, level, 1).terrain);
    assert_int_equal(document_level_at(&document, 3), 0);
    assert_false(level_cell_at(level, 3, &(Cell){0}));
}

static void it_is_never_edited(void **state) {
    const Document document = objects_of(FLOATING, "");
    const Fix fix = fix_document(arena, envelopes, &document, EVERY_LEVEL, (FixScope){0});
    assert_int_equal(fix.edits.count, 0);
    assert_contains(fix.levels.items[0].refusal.text, "does not write this format");

    const Finding *finding = &ITEM(&lint_first(&document)->check.findings, 0);
    assert_false(ignore_edit(arena, &document, 0, finding, &(Edit){0}));
}

RUN_TESTS(TEST(it_is_judged_like_the_same_grid_in_text), TEST(a_gap_is_proved_too_wide),
          TEST(settings_place_its_markers), TEST(it_is_charted_but_has_no_cell_under_a_cursor),
          TEST(it_is_never_edited))
