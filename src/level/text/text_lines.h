// Tells what each line of a text file is: blank, a comment, a header or a row.
#pragma once

#include "level/rows/draft.h"

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_HEADER, LINE_ROW } LineKind;

typedef struct {
    Drafter *drafter;
    const Settings *settings;
    uint8_t *kinds; // LineKind, by line from 1; blank just outside the file
    int32_t count;
} TextLines;

static inline Slice text_lines_at(const TextLines *lines, int32_t line) {
    return source_line(lines->drafter->source, line);
}

TextLines text_lines_classify(Drafter *drafter);
// A comment that follows tiles on their line, or an empty slice.
Slice text_lines_comment_after_tiles(const Settings *settings, Slice line);
