// libyaml says what it expected, and often far from the slip. The text around that place tells some
// causes, and a table of libyaml's words tells the rest.
#include "config/yaml_slips.h"

#include "base/utf8.h"

typedef struct {
    size_t at;
    const char *cause; // NULL if none is known
    const char *help;  // may be NULL
} Slip;

static const char BAD_ESCAPE[] = "in double quotes a backslash starts an escape";
static const char USE_SINGLE_QUOTES[] = "use single quotes, as in '\\^'";
static const char SPECIAL_SIGN[] = "this sign has a meaning of its own in YAML";
static const char QUOTE_IT[] = "put quotes around text that starts with it";

// The first whose words are in libyaml's fault or context.
static const struct {
    const char *words, *cause, *help;
    bool blames_start;
} FAULTS[] = {
    {"unknown escape", BAD_ESCAPE, USE_SINGLE_QUOTES, false},
    {"hexdecimal", BAD_ESCAPE, USE_SINGLE_QUOTES, false},
    {"an alias", "YAML reads `*` as an alias", QUOTE_IT, true},
    {"an anchor", SPECIAL_SIGN, QUOTE_IT, true},
    {"a tag", SPECIAL_SIGN, QUOTE_IT, true},
    {"a directive", SPECIAL_SIGN, QUOTE_IT, true},
    {"cannot start any token", SPECIAL_SIGN, QUOTE_IT, false},
    {"mapping keys are not", SPECIAL_SIGN, QUOTE_IT, false},
    {"sequence entries are not", "an item of a list must start its own line",
     "if `-` is text, put quotes around it", false},
    {"comment or line break", "`|` and `>` start a block, whose text goes on the lines below",
     "if this is text, put quotes around it", true},
    {"simple key", "a colon and a space must follow a key", NULL, true},
    {"node content", "a value is missing here", NULL, false},
    {"<document start>", "this belongs to nothing above it; check its indent and the brackets",
     NULL, false},
};

static bool says(YamlStop stop, const char *words) {
    return strstr(stop.fault, words) || strstr(stop.context, words);
}

static Slice text_of(YamlStop stop) {
    return slice_between(stop.source->text, 0, stop.range.end);
}

// Rows of tiles may look like one of the marks, but hardly like both with a name after each.
static Slip conflict_in(YamlStop stop) {
    const Slice text = text_of(stop);
    size_t at = stop.range.start;
    if (!slice_starts_with(slice_from(text, at), "<<<<<<< "))
        at = slice_find(text, at, slice_of("\n<<<<<<< ")) + 1;

    if (slice_find(text, at, slice_of("\n>>>>>>> ")) == text.length) return (Slip){0};
    return (Slip){at, "this marks a merge conflict", "resolve it, and remove the marks"};
}

// What stands before an offset on its line, without the indent.
static Slice line_before(YamlStop stop, size_t at) {
    const int32_t line = source_position(stop.source, at).line;
    const size_t start = (size_t)ITEM(&stop.source->line_starts, line - 1);
    return slice_trim(slice_between(stop.source->text, start, at));
}

// From a `//` that is no part of a URL to the end of the line; or empty.
static Slice slash_comment_in(Slice line) {
    line = slice_trim(line);
    if (slice_starts_with(line, "//")) return line;
    return slice_trim(slice_from(line, slice_find(line, 0, slice_of(" //"))));
}

// What is often pasted from elsewhere, on the line of the fault or the one above.
static Slip pasted_text_near(YamlStop stop, size_t at) {
    const int32_t number = source_position(stop.source, at).line;
    const Slice line = source_line(stop.source, number);
    const Slice above = source_line(stop.source, number - 1);

    if (slice_starts_with(slice_from(stop.source->text, at), "\t"))
        return (Slip){at, "a tab cannot stand here", "indent with spaces"};
    if (slice_starts_with(slice_trim(line), "```"))
        return (Slip){at, "this is a Markdown fence", "remove the ``` lines"};
    if (slice_contains(line, NO_BREAK_SPACE) || slice_contains(above, NO_BREAK_SPACE))
        return (Slip){at, "there is a no-break space (U+00A0) on this line or the one above",
                      "type a plain space in its place"};
    if (says(stop, "quoted scalar")) return (Slip){0};

    // Only within brackets does a comment run on into the next line.
    Slice comment = slash_comment_in(line);
    if (says(stop, "flow") && slash_comment_in(above).length > 0) comment = slash_comment_in(above);
    if (comment.length > 0 && source_range(stop.source, comment).start <= at)
        return (Slip){source_range(stop.source, comment).start, "`//` starts no comment",
                      "in YAML, `#` does"};

    if (slice_contains(line_before(stop, at), "“"))
        return (Slip){at, "curly quotes, as on this line, do not quote", "type straight ones"};
    return (Slip){0};
}

static bool is_never_closed(YamlStop stop) {
    const Slice rest = slice_from(text_of(stop), stop.start);
    const char *pair = says(stop, "sequence") ? "[]" : "{}";
    int32_t depth = 0;
    for (size_t i = 0; i < rest.length; i++) {
        depth += (rest.bytes[i] == pair[0]) - (rest.bytes[i] == pair[1]);
        if (depth == 0) return false;
    }
    return true;
}

// These faults have several causes.
static Slip slip_of_layout(YamlStop stop) {
    const Slice before = line_before(stop, stop.at);

    if (says(stop, "expected ','")) {
        if (is_never_closed(stop)) return (Slip){stop.start, "this bracket is never closed", NULL};
        if (stop.at == stop.range.end)
            return (Slip){stop.start, "this bracket is never closed",
                          "put quotes around signs such as # and ?"};
        return (Slip){stop.at, "a comma or a closing bracket is missing here or just before", NULL};
    }

    if (says(stop, "mapping values are not")) {
        if (slice_contains(before, ": "))
            return (Slip){stop.at, "this is a second colon after a key",
                          "put quotes around text that holds one, or give each key its own line"};
        return (Slip){stop.at,
                      "this key is indented too far, or the one above lacks a colon and a space",
                      NULL};
    }

    if (!says(stop, "expected key") && !says(stop, "expected '-'")) return (Slip){0};
    if (before.length == 0)
        return (Slip){stop.at,
                      "this line fits none above it: check its indent, and whether it needs a `-`",
                      NULL};
    return (Slip){
        stop.at,
        "the value has already ended before this: look for a stray quote, comma or bracket", NULL};
}

static Slip find_slip(YamlStop stop) {
    int32_t known = 0;
    while (known < COUNT_OF(FAULTS) && !says(stop, FAULTS[known].words))
        known++;
    const bool is_known = known < COUNT_OF(FAULTS);
    const size_t at = is_known && FAULTS[known].blames_start ? stop.start : stop.at;

    const Slip pasted = pasted_text_near(stop, at);
    if (pasted.cause) return pasted;
    return is_known ? (Slip){at, FAULTS[known].cause, FAULTS[known].help} : slip_of_layout(stop);
}

Problem yaml_slips_explain(Arena *arena, YamlStop stop) {
    Slip slip = conflict_in(stop);
    const bool ran_out = says(stop, "end of stream") || says(stop, "document indicator");
    if (!slip.cause && ran_out && says(stop, "quoted scalar"))
        return (Problem){.range = {.start = stop.start, .end = stop.start},
                         .message = "this quote is never closed"};

    if (!slip.cause) slip = find_slip(stop);
    if (!slip.cause) slip = (Slip){.at = stop.at, .cause = stop.fault};
    return (Problem){.range = {.start = slip.at, .end = slip.at},
                     .message = text_format(arena, "not valid YAML: %s", slip.cause),
                     .help = slip.help};
}
