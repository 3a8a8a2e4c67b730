// The `text` and `short` formats. `short` gives each finding one line. `text` adds an excerpt of
// the level, and holds back when there are more findings than anyone would read.
#include <assert.h>

#include "base/utf8.h"
#include "output/excerpt.h"
#include "output/output.h"

enum {
    MOST_EXCERPTS = 20,   // for one rule in one level; the rest get only their first line
    MOST_IN_A_FILE = 500, // the rest are only counted
};

static void write_headline(Buffer *out, const FileReport *file, const Finding *finding,
                           Style style) {
    const char *path = utf8_printable(out->arena, slice_of(file->path));
    const char *place =
        text_format(out->arena, "%s:%d:%d: ", path, finding->start.line, finding->start.column);
    const char *label = text_format(out->arena, "%s[%s]",
                                    SETTINGS_SEVERITY_NAMES[finding->severity], finding->rule->id);

    terminal_paint(out, style, INK_BOLD, place);
    terminal_paint(out, style, terminal_severity_ink(finding->severity), label);
    buffer_printf(out, ": %s\n", report_finding_message(out->arena, finding));
}

void text_report_write_finding(Buffer *out, const FileReport *file, const LevelReport *level,
                               const Finding *finding, Style style) {
    write_headline(out, file, finding, style);
    excerpt_write(out, file, level, finding, style);
    buffer_puts(out, "\n");
}

// Counts the rest of a file's findings, from this one on, and leaves the walk on the last of them.
static void sum_up_file(Buffer *out, FindingWalk *walk) {
    Strings ids = {0};
    Indexes counts = {0}; // by index in `ids`
    FindingWalk next = *walk;
    do {
        *walk = next;
        const char *id = walk->finding->rule->id;
        int32_t index = names_find(slice_of(id), ids.items, ids.count);
        if (index < 0) {
            index = ids.count;
            PUSH(out->arena, &ids, id);
            PUSH(out->arena, &counts, 0);
        }
        ITEM(&counts, index) += walk->finding->stands_for;
    } while (report_walk_next(&next) && next.file == walk->file);

    buffer_printf(out, "%s: and", utf8_printable(out->arena, slice_of(walk->file->path)));
    for (int32_t i = 0; i < ids.count; i++)
        buffer_printf(out, "%s %d more of %s", i > 0 ? "," : "", counts.items[i], ids.items[i]);
    buffer_puts(out, "; `--format short` lists them\n\n");
}

static int32_t count_earlier_of_same_rule(const FindingWalk *walk) {
    const Findings *findings = &walk->level->findings;
    assert(walk->finding >= findings->items && walk->finding <= &LAST(findings));

    int32_t count = 0;
    for (const Finding *other = findings->items; other < walk->finding; other++)
        if (strcmp(other->rule->id, walk->finding->rule->id) == 0) count++;
    return count;
}

// An excerpt takes many small strings to make, so each has an arena that is freed at once.
static void write_walked_finding(Buffer *out, const FindingWalk *walk, Style style) {
    Arena scratch = {0};
    Buffer text = {.arena = &scratch};
    if (count_earlier_of_same_rule(walk) < MOST_EXCERPTS)
        text_report_write_finding(&text, walk->file, walk->level, walk->finding, style);
    else
        write_headline(&text, walk->file, walk->finding, style);

    buffer_add(out, buffer_slice(&text));
    arena_free(&scratch);
}

void text_report_write(Buffer *out, const Report *report, Style style) {
    int32_t file_at = NONE;
    int32_t written = 0; // in that file

    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk)) {
        if (walk.file_at != file_at) {
            file_at = walk.file_at;
            written = 0;
        }

        if (written < MOST_IN_A_FILE)
            write_walked_finding(out, &walk, style);
        else
            sum_up_file(out, &walk);
        written++;
    }
}

void text_report_write_short(Buffer *out, const Report *report, Style style) {
    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk))
        write_headline(out, walk.file, walk.finding, style);
}
