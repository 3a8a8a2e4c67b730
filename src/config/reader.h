// Reads typed values out of YAML. A wrong one adds a problem, leaves the result alone and gives
// false, so that reading can go on and report the rest.
#pragma once

#include "config/glob.h"
#include "config/yaml.h"
#include "engine/grid.h"

typedef struct {
    Arena *arena;
    const Source *source;
    const char *folder; // absolute; what globs and paths are relative to
    Problems problems;
} Reader;

typedef enum { NUMBER_REAL, NUMBER_POSITIVE, NUMBER_WHOLE, NUMBER_FLAG } NumberType;

// What a numeric key accepts. A flag is true or false, read as 1 or 0.
typedef struct {
    const char *name;
    NumberType type;
    double low, high;
    bool may_be_none;
    double none; // what `none` stands for
    const char *meaning;
} NumberSpec;

typedef enum {
    CELL_AMONG_OTHER_KEYS,
    CELL_ALONE,
    CELL_FROM_ANY_SIDE, // alone, and perhaps negative
} CellForm;

Problem *reader_fail(Reader *reader, const Yaml *node, const char *format, ...) PRINTF_LIKE(3, 4);
// Whether the node is a map, or null. Reports each key that is not in `names`, or is repeated.
bool reader_map(Reader *reader, const Yaml *node, const char *what, const char *const *names,
                int32_t count);
// Reports the first of `names` that a map lacks.
bool reader_require_keys(Reader *reader, const Yaml *map, const char *what,
                         const char *const *names, int32_t count);
// `none`, `null` or `~`; a value that is only left blank does not say so.
bool reader_says_none(const Yaml *node);
// A glob, or a list of them.
Globs reader_globs(Reader *reader, const Yaml *node);
// In the rest, a NULL node is a key that was left out: false, and no problem.
bool reader_number(Reader *reader, const Yaml *node, const NumberSpec *spec, double *value);
bool reader_text(Reader *reader, const Yaml *node, const char *what, Slice *text);
bool reader_choice(Reader *reader, const Yaml *node, const char *what, const char *const *names,
                   int32_t count, int32_t *choice);
// `{column, row}`, also spelled with `col`, or `x` and `y`.
bool reader_cell(Reader *reader, const Yaml *node, const char *what, CellForm form, Cell *cell);
// Reports a word that is not one of `names`, and offers one that resembles it.
void reader_unknown(Reader *reader, const Yaml *node, const char *what, const char *const *names,
                    int32_t count);
