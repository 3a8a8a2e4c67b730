// A file's text, and the way from a byte offset in it to a line and column. Everything else keeps
// byte offsets, and converts only to report.
#pragma once

#include "base/text.h"

enum { MAX_FILE_BYTES = 64 << 20, MAX_LINES = 4000000 };

// From 1; columns count code points.
typedef struct {
    int32_t line, column;
} Position;

// Bytes of a Source's text, the end excluded.
typedef struct {
    size_t start, end;
} Range;

typedef struct {
    const char *path;
    Slice text; // without the byte order mark
    bool has_byte_order_mark;
    bool ascii;
    Indexes line_starts;
    Indexes code_points; // the number before each block of bytes; empty for ASCII
} Source;

// Something wrong at a place in a Source.
typedef struct {
    Range range;
    const char *message;
    const char *help; // may be NULL
} Problem;

typedef VEC(Problem) Problems;

// Something wrong with a whole file or at a place in it, ready to show.
typedef struct {
    const char *path;
    Position start, end; // line 0: the whole file
    const char *message;
    const char *help;    // may be NULL
    const char *details; // may be NULL; whole lines, safe to print, such as a game's last words
} Failure;

typedef VEC(Failure) Failures;

// Borrows `bytes`.
Source source_make(Arena *arena, const char *path, Slice bytes);
// False, with the cause, unless the source is UTF-8 text within the size limit.
bool source_check(Arena *arena, const Source *source, Problem *problem);
Position source_position(const Source *source, size_t offset);
// A line, from 1, without its line end.
Slice source_line(const Source *source, int32_t line);
// The range of a slice that lies within the source's text.
Range source_range(const Source *source, Slice part);
Failure source_failure(const Source *source, Problem problem);
// Adds a problem, and returns it so that help can be added.
Problem *source_add_problem(Arena *arena, Problems *problems, Range range, const char *format, ...)
    PRINTF_LIKE(4, 5);
