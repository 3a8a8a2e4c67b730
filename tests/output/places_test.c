// Findings on a map, in every format. The reader here takes rows of tiles and, like a compressed
// layer, gives every cell the same line and column.
#include "output/output.h"
#include "support/support.h"

// The grid's bottom right tile is at x 100, y 0, so it grows to the left and upward.
static EditorPlace place(const Level *level, Cell cell) {
    const Cell tile = {.column = cell.column - level->grid.width + 101,
                       .row = cell.row - level->grid.height + 1};
    if (grid_at(&level->grid, cell) & TILE_CHECKPOINT)
        return (EditorPlace){
            .known = true, .layer = "Things", .tile = tile, .is_object = true, .x = 16.1, .y = -32};
    return (EditorPlace){.known = true,
                         .layer = "<Ground>\n",
                         .room = "Cave",
                         .tile = tile,
                         .x = tile.column,
                         .y = tile.row};
}

static Range cell_range(const Level *level, Cell cell) {
    return (Range){.start = 0, .end = 1};
}

static FileContents split(Arena *memory, const LevelFile *file) {
    FileContents contents = {0};
    PUSH(memory, &contents.levels, (LevelEntry){0});
    return contents;
}

static void read_grid(Arena *memory, Level *level) {
    level->grid = level_of(level->source->text.bytes, "")->grid;
}

static const LevelReader MAP = {
    .split = split, .read_grid = read_grid, .locator = {.cell_range = cell_range, .place = place}};

static Report report_of(const char *rows) {
    const Source source = source_make(arena, "a.map", slice_of(rows));
    const Document document =
        document_split_with(arena, config_of("extends: classic\nrules: {marker-support: warning}"),
                            &source, "/game/a.map", &MAP);
    const Level *level = document_level(arena, &document, 0, &(Failures){0});

    FileReport file = {.path = "a.map"};
    report_add_level(arena, &file, lint_level(arena, envelopes, level, &(Selection){0}), 1);
    Report report = {.fail_on = SEVERITY_ERROR};
    PUSH(arena, &report.files, file);
    return report;
}

static const char *written(Writer *writer, const char *rows) {
    const Report report = report_of(rows);
    Buffer out = {.arena = arena};
    writer(&out, &report, (Style){.width = 100});
    return buffer_text(&out);
}

static const char GAP[] = ".P..................G\n"
                          "###.................#\n";
static const char STACKED[] = "....C....\n"
                              ".........\n"
                              "....C....\n"
                              ".........\n"
                              ".P.....G.\n"
                              "#########\n";

static void text_draws_the_grid_with_the_editors_numbers(void **state) {
    assert_contains(written(text_report_write, GAP),
                    " (room 'Cave', layer '<Ground>␊', x 82, y 0)\n"
                    "   |\n"
                    "-1 | .P..................G\n");
    assert_contains(written(text_report_write, GAP), " 0 | ###.................#\n"
                                                     "   |   ^");
    assert_contains(written(text_report_write_short, STACKED),
                    " (layer 'Things', object at x 16.1, y -32 px)\n");
}

static void json_has_a_place_for_a_finding_and_what_is_related(void **state) {
    const char *json = written(json_report_write, STACKED);
    assert_contains(json, "\"place\": {\"layer\": \"Things\", \"room\": null, \"object\": true, "
                          "\"x\": 16.1, \"y\": -32, \"tile\": {\"x\": 96, \"y\": -5}}");
    assert_contains(json,
                    "\"column\": 1, \"place\": {\"layer\": \"<Ground>\\n\", \"room\": \"Cave\", "
                    "\"object\": false, \"x\": 96, \"y\": 0, \"tile\": {\"x\": 96, \"y\": 0}}}");
}

static void the_other_formats_say_it_in_words(void **state) {
    Writer *const writers[] = {sarif_write, github_write, gitlab_write};
    for (int32_t i = 0; i < COUNT_OF(writers); i++)
        assert_contains(written(writers[i], GAP), "(room 'Cave', layer '<Ground>␊', x 82, y 0)");
    assert_contains(written(junit_write, GAP), "Ground&gt;␊&apos;, x 82, y 0)\">");
}

static Findings findings_on(const char *rows) {
    const Report report = report_of(rows);
    return ITEM(&ITEM(&report.files, 0).levels, 0).findings;
}

static void findings_at_one_position_are_distinct_and_stay_as_the_map_grows(void **state) {
    const Findings before = findings_on(STACKED);
    assert_int_equal(before.count, 2);
    assert_int_equal(ITEM(&before, 0).cell.row, 0);
    assert_int_not_equal(ITEM(&before, 0).fingerprint, ITEM(&before, 1).fingerprint);

    const Findings after = findings_on("...........\n"
                                       "......C....\n"
                                       "...........\n"
                                       "......C....\n"
                                       "...........\n"
                                       "...P.....G.\n"
                                       "###########\n");
    assert_int_equal(after.count, 2);
    for (int32_t i = 0; i < 2; i++)
        assert_int_equal(ITEM(&after, i).fingerprint, ITEM(&before, i).fingerprint);
}

RUN_TESTS(TEST(text_draws_the_grid_with_the_editors_numbers),
          TEST(json_has_a_place_for_a_finding_and_what_is_related),
          TEST(the_other_formats_say_it_in_words),
          TEST(findings_at_one_position_are_distinct_and_stay_as_the_map_grows))
