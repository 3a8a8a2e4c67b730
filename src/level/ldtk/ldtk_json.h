// Typed values out of one of LDtk's files. A wrong one is reported at its place and gives a value
// that is safe to go on with, so callers need only look for problems before they allocate.
#pragma once

#include "base/json_tree.h"
#include "level/map/map_files.h"

typedef struct {
    MapFiles *files;
    const MapFile *file;
} LdtkJson;

enum { MAX_LDTK_PIXELS = 1 << 30 };

typedef struct {
    int32_t low, high;
} LdtkLimits;

#define LDTK_ANY_NUMBER ((LdtkLimits){.low = -MAX_LDTK_PIXELS, .high = MAX_LDTK_PIXELS})
#define LDTK_NOT_NEGATIVE ((LdtkLimits){.low = 0, .high = MAX_LDTK_PIXELS})
#define LDTK_POSITIVE ((LdtkLimits){.low = 1, .high = MAX_LDTK_PIXELS})

// The object that is the whole file; NULL, with a problem, if it is anything else.
const JsonNode *ldtk_json_parse(LdtkJson json);
Problem *ldtk_json_fail(LdtkJson json, const JsonNode *node, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool ldtk_json_failed(LdtkJson json);
// Where an object is in the map's own file: at its value for `key` if it has one.
Range ldtk_json_range(LdtkJson json, const JsonNode *object, const char *key);

// The value under a key; NULL if it is left out or null.
const JsonNode *ldtk_json_get(const JsonNode *object, const char *key);
int32_t ldtk_json_integer(LdtkJson json, const JsonNode *object, const char *key,
                          LdtkLimits limits);
// In the rest, a key may be left out or null.
int32_t ldtk_json_integer_or(LdtkJson json, const JsonNode *object, const char *key,
                             LdtkLimits limits, int32_t otherwise);
double ldtk_json_real_or(LdtkJson json, const JsonNode *object, const char *key, double otherwise);
const char *ldtk_json_text(LdtkJson json, const JsonNode *object, const char *key);
JsonCursor ldtk_json_items(LdtkJson json, const JsonNode *object, const char *key);

// `[x, y]`, which must be there.
Point ldtk_json_point(LdtkJson json, const JsonNode *object, const char *key);
