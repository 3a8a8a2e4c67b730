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
        source_add_problem(arena, &draft->problems, passage_range(row),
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
    const size_t colon = slice_find(comment, 0, slice_of(":"));
    if (colon == comment.length || !slice_is_caseless(slice_between(comment, 0, colon), "hoplint"))
        return;
    if (colon + 1 == comment.length) {
        source_add_problem(splitter->arena, &draft->problems,
                           source_range(splitter->source, comment),
                           "no settings follow `hoplint:` on its line")
            ->help = "write them on one line, as in `hoplint: {pacing: {min_gap: 3}}`";
        return;
    }
    Problem problem = {0};
    const Range range = source_range(splitter->source, slice_from(comment, colon + 1));
    if (!yaml_parse(splitter->arena, splitter->source, range, &draft->own_settings, &problem))
        PUSH(splitter->arena, &draft->problems, problem);
}
