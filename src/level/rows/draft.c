// Gathers rows into drafts and drafts into a file's entries, within the limits on both.
#include "level/rows/draft.h"

Drafter drafter_make(Arena *arena, const LevelFile *file) {
    return (Drafter){.arena = arena, .source = file->source, .settings = file->settings};
}

void drafter_fail(Drafter *drafter, Problem problem) {
    Draft draft = {0};
    PUSH(drafter->arena, &draft.problems, problem);
    PUSH(drafter->arena, &drafter->drafts, draft);
}

// The lines after a bare CR would be read as one.
bool drafter_check_line_ends(Drafter *drafter) {
    const Slice text = drafter->source->text;
    size_t at = slice_find(text, 0, slice_of("\r"));
    while (at + 1 < text.length && text.bytes[at + 1] == '\n')
        at = slice_find(text, at + 1, slice_of("\r"));
    if (at + 1 >= text.length) return true;

    drafter_fail(drafter, (Problem){.range = {.start = at, .end = at + 1},
                                    .message = "this line ends in a bare carriage return (CR)",
                                    .help = "save the file with LF or CRLF line ends"});
    return false;
}

bool drafter_add(Drafter *drafter, Draft draft) {
    if (drafter->drafts.count < MAX_LEVELS) {
        PUSH(drafter->arena, &drafter->drafts, draft);
        return true;
    }

    drafter->drafts.count = 0;
    drafter_fail(drafter, (Problem){.message = "the file is past the limit of 100,000 levels",
                                    .help = "split it into smaller files"});
    return false;
}

static LevelEntry entry_of(const Source *source, const Draft *draft) {
    LevelEntry entry = {
        .name = draft->name,
        .problems = draft->problems,
        .layout = draft,
        .own_settings = draft->own_settings,
        .keys = draft->keys,
    };
    if (draft->rows.count == 0) return entry;

    const Passage last_row = LAST(&draft->rows);
    entry.has_extent = true;
    entry.extent.start = passage_offset(draft->rows.items[0], 0);
    entry.extent.end = passage_range(last_row).end;
    // A mapping's keys may go on after its grid.
    if (draft->keys && draft->keys->kind == YAML_MAP) entry.extent.end = draft->keys->range.end - 1;

    entry.first_line = source_position(source, entry.extent.start).line;
    entry.last_line = source_position(source, passage_offset(last_row, 0)).line;
    return entry;
}

FileContents drafter_finish(const Drafter *drafter) {
    FileContents contents = {.failures = drafter->failures};
    FOR_EACH (const Draft, draft, &drafter->drafts)
        PUSH(drafter->arena, &contents.levels, entry_of(drafter->source, draft));
    return contents;
}

static bool is_blank(Passage row) {
    return slice_trim(row.text).length == 0;
}

void draft_add_row(Arena *arena, Draft *draft, Passage row) {
    if (draft->rows.count < MAX_ROWS)
        PUSH(arena, &draft->rows, row);
    else if (draft->problems.count == 0 && !is_blank(row))
        source_add_problem(arena, &draft->problems, passage_range(row),
                           "the grid is past the limit of 4,096 rows");
}

void draft_trim(Draft *draft) {
    Passages *rows = &draft->rows;
    while (rows->count > 0 && is_blank(LAST(rows)))
        rows->count--;

    while (rows->count > 0 && is_blank(rows->items[0])) {
        rows->items++;
        rows->count--;
        rows->capacity--;
    }
}

void draft_add_lines(Arena *arena, Draft *draft, Passage lines) {
    Slice rest = lines.text;
    for (Slice line; slice_next_line(&rest, &line);)
        draft_add_row(arena, draft, passage_part(lines, line));
    draft_trim(draft);
}

void draft_read_comment(const Drafter *drafter, Draft *draft, Slice comment) {
    comment = slice_trim(comment);
    const size_t colon = slice_find(comment, 0, slice_of(":"));
    const Slice label = slice_between(comment, 0, colon);
    if (colon == comment.length || !slice_is_caseless(label, "hoplint")) return;

    const Slice settings = slice_from(comment, colon + 1);
    if (settings.length == 0) {
        Problem *problem = source_add_problem(drafter->arena, &draft->problems,
                                              source_range(drafter->source, comment),
                                              "no settings follow `hoplint:` on its line");
        problem->help = "write them on one line, as in `hoplint: {pacing: {min_gap: 3}}`";
        return;
    }

    Problem problem = {0};
    const Range range = source_range(drafter->source, settings);
    if (!yaml_parse(drafter->arena, drafter->source, range, &draft->own_settings, &problem))
        PUSH(drafter->arena, &draft->problems, problem);
}
