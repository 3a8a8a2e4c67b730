// The `text` and `short` formats. `text` shows a few rows around each fault, cropped to the
// terminal, with `^` under the fault and `~` under the places related to it.
#include "base/number.h"
#include "base/utf8.h"
#include "output/output.h"

enum {
    ROWS_ABOVE = 2,
    ROWS_BELOW = 1,
    FARTHEST_RELATED = 8,
    MOST_EXCERPTS = 20,
    MOST_IN_A_FILE = 500
};

static void write_headline(Buffer *out, const FileReport *file, const Finding *finding,
                           Style style) {
    terminal_paint(out, style, INK_BOLD,
                   text_format(out->arena,
                               "%s:%d:%d: ", utf8_printable(out->arena, slice_of(file->path)),
                               finding->start.line, finding->start.column));
    terminal_paint(
        out, style, terminal_severity_ink(finding->severity),
        text_format(out->arena, "%s[%s]", SEVERITY_NAMES[finding->severity], finding->rule->id));
    buffer_printf(out, ": %s\n", finding->message);
}

// The lines and columns that are shown.
typedef struct {
    const Source *source;
    const Finding *finding;
    int32_t top, bottom, left, right;
    int32_t gutter;
} Excerpt;

static bool is_shown(const Excerpt *excerpt, const Related *related) {
    const Position at = related->start;
    return !related->path && at.line >= excerpt->top && at.line <= excerpt->bottom &&
           at.column >= excerpt->left && at.column <= excerpt->right;
}

static Excerpt frame(const FileReport *file, const LevelReport *level, const Finding *finding,
                     Style style) {
    const Position at = finding->start;
    Excerpt excerpt = {&file->source, finding, at.line, at.line, at.column, at.column, 2};
    for (int32_t line = at.line + FARTHEST_RELATED; line >= 100; line /= 10)
        excerpt.gutter++;
    const Slice text = source_line(&file->source, at.line);
    const bool wide = !file->source.ascii &&
                      utf8_width(slice_between(text, 0, text.length < 400 ? text.length : 0)) * 2 >
                          (int32_t)utf8_count(text) * 3;
    const int32_t room = max_int(style.width - excerpt.gutter - 6, 20) / (wide ? 2 : 1);
    FOR_EACH (const Related, related, &finding->related) {
        const Position other = related->start;
        if (related->path || abs(other.line - at.line) > FARTHEST_RELATED ||
            abs(other.column - at.column) > room / 2)
            continue;
        excerpt = (Excerpt){excerpt.source,
                            finding,
                            min_int(excerpt.top, other.line),
                            max_int(excerpt.bottom, other.line),
                            min_int(excerpt.left, other.column),
                            max_int(excerpt.right, other.column),
                            excerpt.gutter};
    }
    if (at.line >= level->first_line && at.line <= level->last_line) {
        excerpt.top = max_int(excerpt.top - ROWS_ABOVE, min_int(level->first_line, excerpt.top));
        excerpt.bottom =
            min_int(excerpt.bottom + ROWS_BELOW, max_int(level->last_line, excerpt.bottom));
    }
    const int32_t length =
        source_position(&file->source, source_range(&file->source, text).end).column;
    excerpt.left =
        max_int(min_int((excerpt.left + excerpt.right - room) / 2, length - room + 1), 1);
    excerpt.right = excerpt.left + room - 1;
    return excerpt;
}

static char mark_at(const Excerpt *excerpt, Position at) {
    const Finding *finding = excerpt->finding;
    const bool on_line = at.line == finding->start.line;
    if (on_line && (at.column == finding->start.column ||
                    (at.column > finding->start.column && at.line == finding->end.line &&
                     at.column < finding->end.column)))
        return '^';
    char mark = ' ';
    FOR_EACH (const Related, related, &finding->related) {
        if (!is_shown(excerpt, related) || related->start.line != at.line) continue;
        if (related->start.column == at.column) return '~';
        if (on_line && (at.column < finding->start.column) == (at.column > related->start.column))
            mark = '-';
    }
    return mark;
}

static void write_gutter(Buffer *out, const Excerpt *excerpt, int32_t line, const char *sign,
                         Style style) {
    terminal_paint(out, style, INK_BLUE,
                   line > 0 ? text_format(out->arena, "%*d %s", excerpt->gutter, line, sign)
                            : text_format(out->arena, "%*s %s", excerpt->gutter, "", sign));
}

static void write_line(Buffer *out, const Excerpt *excerpt, int32_t line, Style style) {
    const Ink ink = terminal_severity_ink(excerpt->finding->severity);
    Buffer marks = {.arena = out->arena};
    size_t marked = 0;
    Slice rest = source_line(excerpt->source, line);
    Position at = {line, 1};
    if (excerpt->source->ascii)
        rest = slice_from(rest,
                          (size_t)min_int((at.column = excerpt->left) - 1, (int32_t)rest.length));
    for (; at.column < excerpt->left; at.column++)
        if (rest.length > 0) utf8_next(&rest);
    write_gutter(out, excerpt, line, excerpt->left > 1 ? "|…" : "| ", style);
    while (at.column <= excerpt->right) {
        const char mark = mark_at(excerpt, at);
        const Slice character = rest.length > 0 ? utf8_next_character(&rest) : slice_of("");
        const char *shown = utf8_printable(out->arena, character);
        terminal_paint(out, style, mark == '^' ? ink : (mark == '~' ? INK_BOLD : INK_PLAIN), shown);
        buffer_repeat(&marks, mark,
                      max_int(utf8_width(slice_of(shown)), mark != ' ' || character.length == 0));
        if (mark != ' ') marked = marks.length;
        at.column += max_int((int32_t)utf8_count(character), 1);
    }
    terminal_paint(out, style, INK_BLUE, rest.length > 0 ? "…" : "");
    buffer_puts(out, "\n");
    if (marked == 0) return;
    write_gutter(out, excerpt, 0, "| ", style);
    terminal_paint(out, style, ink, slice_copy(out->arena, (Slice){marks.bytes, marked}));
    buffer_puts(out, "\n");
}

static void write_note(Buffer *out, const Excerpt *excerpt, const char *text, Style style) {
    write_gutter(out, excerpt, 0, "= ", style);
    terminal_write_wrapped(out, style, excerpt->gutter + 3, text);
}

// Says what each `~` is, and where the places are that the excerpt leaves out.
static void write_related(Buffer *out, const Excerpt *excerpt, const FileReport *file,
                          const Finding *finding, Style style) {
    const char *named = "";
    FOR_EACH (const Related, related, &finding->related) {
        const char *path = related->path ? related->path : file->path;
        if (!is_shown(excerpt, related)) {
            write_gutter(out, excerpt, 0, "= ", style);
            buffer_printf(out, "%s: %s:%d:%d\n", related->message,
                          utf8_printable(out->arena, slice_of(path)), related->start.line,
                          related->start.column);
        } else if (mark_at(excerpt, related->start) == '~' &&
                   strcmp(named, related->message) != 0) {
            named = related->message;
            write_note(out, excerpt, text_format(out->arena, "~ marks %s", named), style);
        }
    }
}

void text_report_write_finding(Buffer *out, const FileReport *file, const LevelReport *level,
                               const Finding *finding, Style style) {
    write_headline(out, file, finding, style);
    Excerpt excerpt = {.finding = finding, .gutter = 2};
    if (file->source.text.length > 0) {
        excerpt = frame(file, level, finding, style);
        write_gutter(out, &excerpt, 0, "|", style);
        buffer_puts(out, "\n");
        for (int32_t line = excerpt.top; line <= excerpt.bottom; line++)
            write_line(out, &excerpt, line, style);
    }
    write_related(out, &excerpt, file, finding, style);
    if (finding->help) write_note(out, &excerpt, finding->help, style);
    buffer_puts(out, "\n");
}

// Counts the rest of a file's findings, from this one on, and leaves the walk on the last of them.
static void sum_up_file(Buffer *out, FindingWalk *walk) {
    Strings ids = {0};
    Indexes counts = {0};
    for (FindingWalk next = *walk; next.file == walk->file;) {
        *walk = next;
        const char *id = next.finding->rule->id;
        if (names_find(slice_of(id), ids.items, ids.count) < 0) {
            PUSH(out->arena, &ids, id);
            PUSH(out->arena, &counts, 0);
        }
        const int32_t index = names_find(slice_of(id), ids.items, ids.count);
        ITEM(&counts, index) += next.finding->stands_for;
        if (!report_walk_next(&next)) break;
    }
    buffer_printf(out, "%s: and", utf8_printable(out->arena, slice_of(walk->file->path)));
    for (int32_t i = 0; i < ids.count; i++)
        buffer_printf(out, "%s %d more of %s", i > 0 ? "," : "", counts.items[i], ids.items[i]);
    buffer_puts(out, "; `--format short` lists them\n\n");
}

// After a few findings of one rule in one level, the rest get only their first line. After many in
// one file, the rest are only counted.
void text_report_write(Buffer *out, const Report *report, Style style) {
    int32_t file_at = NONE, in_file = 0;
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk); file_at = walk.file_at) {
        in_file = walk.file_at == file_at ? in_file + 1 : 0;
        if (in_file == MOST_IN_A_FILE) {
            sum_up_file(out, &walk);
            continue;
        }
        int32_t earlier = 0;
        for (const Finding *other = walk.level->findings.items; other < walk.finding; other++)
            earlier += strcmp(other->rule->id, walk.finding->rule->id) == 0;
        Arena scratch = {0};
        Buffer text = {.arena = &scratch};
        if (earlier < MOST_EXCERPTS)
            text_report_write_finding(&text, walk.file, walk.level, walk.finding, style);
        else
            write_headline(&text, walk.file, walk.finding, style);
        buffer_add(out, buffer_slice(&text));
        arena_free(&scratch);
    }
}

void text_report_write_short(Buffer *out, const Report *report, Style style) {
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk);)
        write_headline(out, walk.file, walk.finding, style);
}
