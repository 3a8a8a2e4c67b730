#include "level/tiled/tiled_file.h"

#include <ctype.h>
#include <math.h>

#include "base/utf8.h"
#include "level/tiled/tiled_json.h"

static const struct {
    int64_t most;
    const char *words;
} LIMITS[TILED_LIMIT_COUNT] = {
    [TILED_CELLS] = {MAX_MAP_CELLS, "32 million cells in all its layers"},
    [TILED_OBJECTS] = {MAX_MAP_OBJECTS, "200,000 objects"},
    [TILED_TILES] = {200000, "200,000 different tiles"},
    [TILED_PARTS] = {8000000, "8 million points and properties, counted wherever they are used"},
};

// A file's name says little: `.json` can be anything, and games give maps endings of their own.
static const XmlElement *parse(MapFiles *files, const MapFile *file) {
    const Slice text = file->source->text;
    size_t first = 0;
    while (first < text.length && isspace((uint8_t)text.bytes[first]))
        first++;
    if (first == text.length) {
        map_files_fail(files, file, (Range){0}, "the file is empty");
        return NULL;
    }

    Problem problem = {0};
    const XmlElement *root = NULL;
    if (text.bytes[first] == '<')
        root = xml_tree_parse(files->arena, file->source, &problem);
    else if (text.bytes[first] == '{')
        root = tiled_json_parse(files->arena, file->source, &problem);
    else if (slice_starts_with(text, "version https://git-lfs"))
        problem.message = "this only points to a file in Git LFS; run `git lfs pull`";
    else
        problem.message = "this is neither XML nor a JSON object, as Tiled's files are";
    if (root) return root;

    const size_t conflict = slice_find(text, 0, slice_of("\n<<<<<<< "));
    if (conflict < text.length)
        problem = (Problem){.range = {.start = conflict + 1, .end = conflict + strlen("\n<<<<<<<")},
                            .message = "a merge conflict is not resolved"};
    map_files_fail(files, file, problem.range, "%s", problem.message);
    return NULL;
}

static TiledFile *read_once(MapFiles *files, MapFile *file, int64_t *used) {
    if (file->parsed) return file->parsed;

    TiledFile *tiled = NEW(files->arena, TiledFile);
    *tiled = (TiledFile){.arena = files->arena, .files = files, .file = file};
    tiled->root = parse(files, file);
    tiled->used = used;
    file->parsed = tiled;
    return tiled;
}

static TiledFile *check_root(TiledFile *file, const char *root_name) {
    static const char *const ROOTS[] = {"map", "tileset", "template", "world"};
    if (!file->root) return NULL;
    if (slice_is(file->root->name, root_name)) return file;

    const int32_t index = names_find(file->root->name, ROOTS, COUNT_OF(ROOTS));
    if (index >= 0)
        TILED_FAIL(file, file->root->range, "this is a Tiled %s, not a %s", ROOTS[index],
                   root_name);
    else
        TILED_FAIL(file, file->root->range, "this is not a Tiled %s", root_name);
    return NULL;
}

TiledFile *tiled_file_begin(MapFiles *files, const char *root_name) {
    int64_t *used = NEW_ARRAY(files->arena, int64_t, TILED_LIMIT_COUNT);
    return check_root(read_once(files, files->map, used), root_name);
}

TiledFile *tiled_file_open(const TiledFile *from, Range range, Slice path, const char *root_name) {
    MapFile *file = map_files_open(from->files, from->file, range, slice_copy(from->arena, path));
    if (!file) return NULL;
    return check_root(read_once(from->files, file, from->used), root_name);
}

bool tiled_file_failed(const TiledFile *file) {
    return file->files->problems.count > 0;
}

bool tiled_file_spend(const TiledFile *file, Range range, TiledLimit limit, int64_t amount) {
    assert(amount >= 0);
    if (file->used[limit] > LIMITS[limit].most) return false;
    file->used[limit] += amount;
    if (file->used[limit] <= LIMITS[limit].most) return true;

    TILED_FAIL(file, range, "the map is past the limit of %s", LIMITS[limit].words);
    return false;
}

static const XmlAttribute *find(const XmlElement *element, const char *name) {
    const XmlAttribute *attribute = xml_tree_attribute(element, name);
    return attribute && attribute->value.length > 0 ? attribute : NULL;
}

const char *tiled_file_text(const TiledFile *file, const XmlElement *element, const char *name,
                            const char *fallback) {
    const XmlAttribute *attribute = find(element, name);
    return attribute ? slice_copy(file->arena, attribute->value) : fallback;
}

const char *tiled_file_class(const TiledFile *file, const XmlElement *element,
                             const char *fallback) {
    return tiled_file_text(file, element, "class",
                           tiled_file_text(file, element, "type", fallback));
}

typedef struct {
    double least, most;
    bool whole;
} Allowed;

static double read_number(const TiledFile *file, const XmlElement *element, const char *name,
                          Allowed allowed, double fallback) {
    const XmlAttribute *attribute = find(element, name);
    if (!attribute) return fallback;

    double value = 0;
    const bool is_number = slice_to_real(slice_trim(attribute->value), &value) &&
                           (!allowed.whole || value == floor(value));
    if (is_number && value >= allowed.least && value <= allowed.most) return value;

    const char *found = utf8_quote(file->arena, attribute->value);
    if (!is_number)
        TILED_FAIL(file, attribute->range, "`%s` must be a %snumber, not %s", name,
                   allowed.whole ? "whole " : "", found);
    else if (value < allowed.least)
        TILED_FAIL(file, attribute->range, "`%s` must be at least %.0f, not %s", name,
                   allowed.least, found);
    else
        TILED_FAIL(file, attribute->range, "`%s` must be at most %.0f, not %s", name, allowed.most,
                   found);
    return fallback;
}

double tiled_file_real(const TiledFile *file, const XmlElement *element, const char *name,
                       double fallback) {
    const Allowed allowed = {.least = -TILED_LARGEST, .most = TILED_LARGEST};
    return read_number(file, element, name, allowed, fallback);
}

int32_t tiled_file_integer(const TiledFile *file, const XmlElement *element, const char *name,
                           int32_t fallback) {
    const Allowed allowed = {.least = -TILED_LARGEST, .most = TILED_LARGEST, .whole = true};
    return (int32_t)read_number(file, element, name, allowed, fallback);
}

int32_t tiled_file_count(const TiledFile *file, const XmlElement *element, const char *name,
                         int32_t least) {
    assert(element);
    if (!find(element, name))
        TILED_FAIL(file, element->range, "this %s has no `%s`",
                   slice_copy(file->arena, element->name), name);

    const Allowed allowed = {.least = least, .most = TILED_LARGEST, .whole = true};
    return (int32_t)read_number(file, element, name, allowed, least);
}

uint32_t tiled_file_gid(const TiledFile *file, const XmlElement *element) {
    const Allowed allowed = {.least = 0, .most = UINT32_MAX, .whole = true};
    return (uint32_t)read_number(file, element, "gid", allowed, 0);
}
