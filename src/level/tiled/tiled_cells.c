#include "level/tiled/tiled_cells.h"

#include "base/base64.h"
#include "base/decompress.h"
#include "base/utf8.h"

// In CSV the offset of one cell in so many is kept, and the others are counted from there.
enum { CELLS_PER_MARK = 64 };

typedef struct {
    const TiledFile *file;
    const XmlElement *holder;
    Patch *patch;
    uint32_t *gids;
    int32_t count;
} Reading;

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static size_t skip_blanks(Slice text, size_t at) {
    while (at < text.length && (uint8_t)text.bytes[at] <= ' ')
        at++;
    return at;
}

bool tiled_cells_has_text(const XmlElement *holder) {
    return skip_blanks(holder->text, 0) < holder->text.length;
}

// The place of some of the holder's text.
static Range place_of(const Reading *reading, size_t start, size_t end) {
    const XmlElement *holder = reading->holder;
    if (!holder->verbatim) return holder->range;
    return source_range(reading->file->file->source, slice_between(holder->text, start, end));
}

// `found` is "more", "fewer" or a number.
static bool fail_count(const Reading *reading, const char *found) {
    TILED_FAIL(reading->file, reading->holder->range, "%d by %d tiles make %d, but the data has %s",
               reading->patch->width, reading->patch->height, reading->count, found);
    return false;
}

static bool check_count(const Reading *reading, int32_t found) {
    if (found == reading->count) return true;
    return fail_count(reading, text_format(reading->file->arena, "%d", found));
}

static Range csv_cell_range(const Patch *patch, const Source *source, int32_t index) {
    const int32_t *marks = patch->layout;
    const Slice text = source->text;

    size_t start = (size_t)marks[index / CELLS_PER_MARK];
    for (int32_t commas = index % CELLS_PER_MARK; commas > 0; start++)
        commas -= text.bytes[start] == ',';
    start = skip_blanks(text, start);

    size_t end = start;
    while (is_digit(text.bytes[end]))
        end++;
    return (Range){.start = start, .end = end};
}

static bool fail_number(const Reading *reading, size_t start) {
    const Slice text = reading->holder->text;
    size_t end = start;
    while (end < text.length && text.bytes[end] != ',' && (uint8_t)text.bytes[end] > ' ')
        end++;

    const Range range = place_of(reading, start, end);
    if (end == start)
        TILED_FAIL(reading->file, range, "a tile's number is missing");
    else
        TILED_FAIL(reading->file, range, "%s is not a tile's number",
                   utf8_quote(reading->file->arena, slice_between(text, start, end)));
    return false;
}

static bool read_csv(const Reading *reading) {
    const Slice text = reading->holder->text;
    const size_t text_start = place_of(reading, 0, 0).start;
    int32_t *marks = NEW_ARRAY(reading->file->arena, int32_t, reading->count / CELLS_PER_MARK + 1);

    int32_t found = 0;
    for (size_t at = skip_blanks(text, 0); at < text.length; found++) {
        const size_t start = at;
        uint64_t gid = 0;
        for (; at < text.length && is_digit(text.bytes[at]) && gid <= UINT32_MAX; at++)
            gid = 10 * gid + (uint64_t)(text.bytes[at] - '0');
        if (at == start || gid > UINT32_MAX) return fail_number(reading, start);

        if (found < reading->count) {
            reading->gids[found] = (uint32_t)gid;
            if (found % CELLS_PER_MARK == 0)
                marks[found / CELLS_PER_MARK] = (int32_t)(text_start + start);
        }

        const size_t end = at;
        at = skip_blanks(text, at);
        if (at == text.length) continue;
        if (text.bytes[at] != ',') {
            if (at == end) return fail_number(reading, start);
            TILED_FAIL(reading->file, place_of(reading, end, end), "a comma is missing");
            return false;
        }
        at = skip_blanks(text, at + 1);
    }

    if (reading->holder->verbatim) {
        reading->patch->cell_range = csv_cell_range;
        reading->patch->layout = marks;
    }
    return check_count(reading, found);
}

static Range element_cell_range(const Patch *patch, const Source *source, int32_t index) {
    (void)source;
    const XmlElement *const *elements = patch->layout;
    return elements[index]->range;
}

static bool read_elements(const Reading *reading) {
    int32_t found = 0;
    FOR_EACH_CHILD (tile, reading->holder, "tile")
        found++;
    if (found == 0 && tiled_cells_has_text(reading->holder)) {
        TILED_FAIL(reading->file, reading->holder->range, "this data has no `encoding`");
        return false;
    }
    if (!check_count(reading, found)) return false;

    const XmlElement **elements = NEW_ARRAY(reading->file->arena, const XmlElement *, found);
    int32_t index = 0;
    FOR_EACH_CHILD (tile, reading->holder, "tile") {
        elements[index] = tile;
        reading->gids[index++] = tiled_file_gid(reading->file, tile);
        if (tiled_file_failed(reading->file)) return false;
    }

    reading->patch->cell_range = element_cell_range;
    reading->patch->layout = elements;
    return true;
}

static Unpacked copy_exactly(Slice bytes, void *result, size_t size) {
    if (bytes.length < size) return UNPACKED_TOO_SHORT;
    if (bytes.length > size) return UNPACKED_TOO_LONG;
    memcpy(result, bytes.bytes, size);
    return UNPACKED_WHOLE;
}

static bool unpack(const Reading *reading, const XmlElement *data, Slice bytes) {
    const TiledFile *file = reading->file;
    const Slice method = slice_of(tiled_file_text(file, data, "compression", ""));
    const size_t size = (size_t)reading->count * sizeof *reading->gids;

    Unpacked result = UNPACKED_DAMAGED;
    if (method.length == 0) {
        result = copy_exactly(bytes, reading->gids, size);
    } else if (slice_is(method, "zlib") || slice_is(method, "gzip")) {
        result = decompress_exactly(COMPRESSION_DEFLATE, bytes, reading->gids, size);
    } else if (slice_is(method, "zstd")) {
        result = decompress_exactly(COMPRESSION_ZSTD, bytes, reading->gids, size);
    } else {
        TILED_FAIL(file, xml_tree_attribute(data, "compression")->range,
                   "the compression must be gzip, zlib or zstd, not %s",
                   utf8_quote(file->arena, method));
        return false;
    }

    if (result == UNPACKED_TOO_SHORT) return fail_count(reading, "fewer");
    if (result == UNPACKED_TOO_LONG) return fail_count(reading, "more");
    if (result == UNPACKED_DAMAGED)
        TILED_FAIL(file, reading->holder->range, "this %s data is damaged", method.bytes);
    return result == UNPACKED_WHOLE;
}

static bool read_base64(const Reading *reading, const XmlElement *data) {
    Arena scratch = {0};
    Slice bytes = {0};
    size_t fault = 0;
    const bool decoded = base64_decode(&scratch, reading->holder->text, &bytes, &fault);
    if (!decoded) TILED_FAIL(reading->file, place_of(reading, fault, fault), "not valid base64");
    const bool unpacked = decoded && unpack(reading, data, bytes);
    arena_free(&scratch);

    for (int32_t i = 0; i < reading->count; i++) {
        const uint8_t *gid = (const uint8_t *)&reading->gids[i]; // the lowest first
        reading->gids[i] =
            gid[0] | (uint32_t)gid[1] << 8 | (uint32_t)gid[2] << 16 | (uint32_t)gid[3] << 24;
    }
    return unpacked;
}

uint32_t *tiled_cells_read(const TiledFile *file, const XmlElement *data, const XmlElement *holder,
                           Patch *patch) {
    const int64_t count = (int64_t)patch->width * patch->height;
    if (!tiled_file_spend(file, holder->range, TILED_CELLS, count)) return NULL;
    const Reading reading = {.file = file,
                             .holder = holder,
                             .patch = patch,
                             .gids = NEW_ARRAY(file->arena, uint32_t, count),
                             .count = (int32_t)count};

    const XmlAttribute *encoding = xml_tree_attribute(data, "encoding");
    bool whole = false;
    if (!encoding || encoding->value.length == 0)
        whole = read_elements(&reading);
    else if (slice_is(encoding->value, "csv"))
        whole = read_csv(&reading);
    else if (slice_is(encoding->value, "base64"))
        whole = read_base64(&reading, data);
    else
        TILED_FAIL(file, encoding->range, "the encoding must be csv or base64, not %s",
                   utf8_quote(file->arena, encoding->value));
    return whole ? reading.gids : NULL;
}
