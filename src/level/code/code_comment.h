// Finds the comments in source code whose language is not known: `//`, `#` and `--` to the end of
// the line, and the blocks `/* */` and `--[[ ]]`.
#pragma once

#include "base/text.h"

typedef enum { CODE_COMMENT_NONE, CODE_COMMENT_LINE, CODE_COMMENT_BLOCK } CodeCommentKind;

typedef struct {
    CodeCommentKind kind;
    Slice whole; // with its signs, and without a line's LF
    Slice body;
    bool doubtful; // `#` or `--` with no space after it, which may as well be tiles
    bool unclosed; // a block that runs to the end of the text
} CodeComment;

// Whether a comment can start with this byte.
bool code_comment_may_start(char byte);
// The comment that opens a text, past any blanks and the `,` or `+` after an earlier row.
CodeComment code_comment_opening(Slice text);
// The body of a line that is surely a line comment and nothing else; else an empty slice.
Slice code_comment_of_line(Slice line);
// The end of the comment that `offset` lies in, or 0. `from` must be outside comments and strings.
size_t code_comment_end_around(Slice text, size_t from, size_t offset);
