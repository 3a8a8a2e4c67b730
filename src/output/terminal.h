// What the formats for people share: colour, wrapping, failures and the summary.
#pragma once

#include "lint/report.h"

typedef struct {
    bool color;
    int32_t width; // of the terminal
} Style;

typedef enum {
    INK_PLAIN,
    INK_BOLD,
    INK_FAINT,
    INK_RED,
    INK_YELLOW,
    INK_CYAN,
    INK_GREEN,
    INK_BLUE
} Ink;

void terminal_paint(Buffer *out, Style style, Ink ink, const char *text);
Ink terminal_severity_ink(Severity severity);
// Adds words, starting at column `indent` and wrapped to the style's width, and ends the line.
void terminal_write_wrapped(Buffer *out, Style style, int32_t indent, const char *text);

void terminal_write_failure(Buffer *out, const Failure *failure, Style style);
void terminal_write_warnings(Buffer *out, const Report *report, Style style);
// The closing lines for people: what was checked, found, silenced and passed over.
void terminal_write_summary(Buffer *out, const Report *report, Style style);
