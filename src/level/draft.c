#include "level/draft.h"

void splitter_fail(Splitter *splitter, Problem problem) {
    Draft draft = {0};
    PUSH(splitter->arena, &draft.problems, problem);
    PUSH(splitter->arena, &splitter->drafts, draft);
}

bool splitter_add(Splitter *splitter, Draft draft) {
    if (splitter->drafts.count < MAX_LEVELS) {
        PUSH(splitter->arena, &splitter->drafts, draft);
        return true;
    }
    splitter->drafts.count = 0;
    splitter_fail(splitter, (Problem){{0, 0},
                                      "the file is past the limit of 100,000 levels",
                                      "split it into smaller files"});
    return false;
}

void draft_add_row(Arena *arena, Draft *draft, Passage row) {
    if (draft->rows.count < MAX_ROWS)
        PUSH(arena, &draft->rows, row);
    else if (draft->problems.count == 0 && slice_trim(row.text).length > 0)
        problem_add(arena, &draft->problems, passage_range(row),
                    "the grid is past the limit of 4,096 rows");
}

void draft_trim(Draft *draft) {
    Passages *rows = &draft->rows;
    while (rows->count > 0 && slice_trim(LAST(rows).text).length == 0)
        rows->count--;
    while (rows->count > 0 && slice_trim(rows->items[0].text).length == 0)
        *rows = (Passages){rows->items + 1, rows->count - 1, rows->capacity - 1};
}

void draft_add_lines(Arena *arena, Draft *draft, Passage lines) {
    for (Slice rest = lines.text, line; slice_next_line(&rest, &line);)
        draft_add_row(arena, draft, passage_part(lines, line));
    draft_trim(draft);
}

void draft_read_comment(const Splitter *splitter, Draft *draft, Slice comment) {
    comment = slice_trim(comment);
    if (!slice_starts_with(comment, "hoplint:")) return;
    Problem problem = {0};
    const Range range = source_range(splitter->source, slice_from(comment, strlen("hoplint:")));
    if (!yaml_parse(splitter->arena, splitter->source, range, &draft->own_settings, &problem))
        PUSH(splitter->arena, &draft->problems, problem);
}
