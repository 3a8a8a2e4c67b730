// The signs of comments are tiles too: `####` is a floor and `----` a platform. So a line comment
// counts only where it opens a line or follows a row, and it is sure only with a space, as `# a`.
#include "level/code/code_comment.h"

#include <assert.h>

#include "level/rows/row.h"

// What may stand between a row, or a line's start, and a comment.
static const char FILLER[] = " \t,+";

typedef struct {
    const char *opener, *closer;
    CodeCommentKind kind;
    bool needs_space; // to be sure
} Syntax;

static const Syntax SYNTAXES[] = {
    {.opener = "/*", .closer = "*/", .kind = CODE_COMMENT_BLOCK},
    {.opener = "--[[", .closer = "]]", .kind = CODE_COMMENT_BLOCK},
    {.opener = "//", .closer = "\n", .kind = CODE_COMMENT_LINE},
    {.opener = "--", .closer = "\n", .kind = CODE_COMMENT_LINE, .needs_space = true},
    {.opener = "#", .closer = "\n", .kind = CODE_COMMENT_LINE, .needs_space = true},
};

static const Syntax *syntax_at(Slice text) {
    for (int32_t i = 0; i < COUNT_OF(SYNTAXES); i++)
        if (slice_starts_with(text, SYNTAXES[i].opener)) return &SYNTAXES[i];
    return NULL;
}

// The comment at the very start of the text.
static CodeComment scan(Slice text) {
    const Syntax *syntax = syntax_at(text);
    if (!syntax) return (CodeComment){.kind = CODE_COMMENT_NONE};

    const size_t body_start = strlen(syntax->opener);
    const size_t body_end = slice_find(text, body_start, slice_of(syntax->closer));
    const Slice body = slice_between(text, body_start, body_end);

    const bool block = syntax->kind == CODE_COMMENT_BLOCK;
    const bool unclosed = block && body_end == text.length;
    const size_t end = block && !unclosed ? body_end + strlen(syntax->closer) : body_end;
    return (CodeComment){
        .kind = syntax->kind,
        .whole = slice_between(text, 0, end),
        .body = body,
        .doubtful = syntax->needs_space && !slice_starts_with(body, " "),
        .unclosed = unclosed,
    };
}

bool code_comment_may_start(char byte) {
    for (int32_t i = 0; i < COUNT_OF(SYNTAXES); i++)
        if (SYNTAXES[i].opener[0] == byte) return true;
    return false;
}

CodeComment code_comment_opening(Slice text) {
    return scan(row_drop_leading(text, FILLER));
}

Slice code_comment_of_line(Slice line) {
    const CodeComment comment = scan(slice_trim(line));
    return comment.kind == CODE_COMMENT_LINE && !comment.doubtful ? comment.body : slice_of("");
}

size_t code_comment_end_around(Slice text, size_t from, size_t offset) {
    assert(offset <= text.length);
    bool opens_line = true;
    bool blocks_close = true; // once one is never closed, no later one is

    size_t at = from;
    while (at < offset) {
        const Syntax *syntax = syntax_at(slice_between(text, at, offset));
        if (syntax && (syntax->kind == CODE_COMMENT_BLOCK ? blocks_close : opens_line)) {
            const CodeComment comment = scan(slice_from(text, at));
            const size_t end = at + comment.whole.length;
            const bool holds_offset =
                comment.kind == CODE_COMMENT_LINE ? offset <= end : offset < end;
            if (holds_offset && !comment.unclosed) return end;

            // A doubtful one, such as `#if`, does not hide a block that opens after it.
            if (comment.unclosed)
                blocks_close = false;
            else if (!comment.doubtful)
                at = end - 1;
            opens_line = false;
        } else if (text.bytes[at] == '\n') {
            opens_line = true;
        } else if (!strchr(FILLER, text.bytes[at])) {
            opens_line = false;
        }
        at++;
    }
    return 0;
}
