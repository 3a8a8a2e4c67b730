// Says in plain words why JSON is not valid, once a parser has found where.
#pragma once

#include "base/source.h"

// What had to come next.
typedef enum {
    JSON_DUE_VALUE,
    JSON_DUE_KEY,
    JSON_DUE_COLON,
    JSON_DUE_COMMA, // or the closing bracket
    JSON_DUE_END,
} JsonDue;

typedef struct {
    Slice text;    // from the start of the source to the end of the JSON
    size_t before; // the end of the last token that was taken, be it a comma or a colon
    size_t at;     // the start of the one that was not
    JsonDue due;
    char closer; // of the innermost array or object; 0 outside all
} JsonStop;

Problem json_slips_explain(Arena *arena, JsonStop stop);
