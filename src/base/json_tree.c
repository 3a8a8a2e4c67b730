// Built from yajl's events. yajl judges the syntax and says where each token ends; a token starts
// after the blanks and the `,` or `:` that follow the one before. Finished nodes wait on a stack
// until their parent closes, and are then copied to an array of just their size.
#include "base/json_tree.h"

#include <assert.h>
#include <math.h>
#include <yajl/yajl_parse.h>

#include "base/json_slips.h"

enum { MAX_DEPTH = 1000, MAX_NODES = 4500000 };

// An array or object that is not closed yet.
typedef struct {
    JsonNode node;
    bool plain; // an array whose items so far are all plain, and so are not on the stack
} Open;

typedef struct {
    Arena *arena;
    Arena scratch;
    const Source *source;
    Range range;
    yajl_handle parser;
    size_t done; // the end of the last token
    bool past_text;
    VEC(Open) open;
    VEC(JsonNode) finished; // on the heap: an arena would keep each smaller copy too
    int32_t nodes;
    Problem *problem;
} Builder;

// yajl also takes a vertical tab and a form feed for blanks.
static bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static size_t skip_blanks(Slice text, size_t at) {
    while (at < text.length && is_blank(text.bytes[at]))
        at++;
    return at;
}

static size_t next_token(Slice text, size_t at) {
    at = skip_blanks(text, at);
    const bool separated = at < text.length && (text.bytes[at] == ',' || text.bytes[at] == ':');
    return separated ? skip_blanks(text, at + 1) : at;
}

static JsonKind kind_of(char first) {
    switch (first) {
    case 'n': return JSON_KIND_NULL;
    case 'f': return JSON_KIND_FALSE;
    case 't': return JSON_KIND_TRUE;
    case '"': return JSON_KIND_STRING;
    case '[': return JSON_KIND_ARRAY;
    case '{': return JSON_KIND_OBJECT;
    default: return JSON_KIND_NUMBER;
    }
}

// Reads the next item of an array of plain items, which yajl has found valid.
static void rescan(JsonCursor *cursor, JsonNode *item) {
    const Passage array = cursor->parent->value;
    const Slice text = array.text;
    const size_t start = next_token(text, cursor->offset);
    const JsonKind kind = kind_of(text.bytes[start]);
    const size_t quotes = kind == JSON_KIND_STRING ? 1 : 0;

    size_t end = start + 1;
    if (quotes)
        end = slice_find(text, end, slice_of("\"")) + 1;
    else
        while (end < text.length && text.bytes[end] != ',' && text.bytes[end] != ']' &&
               !is_blank(text.bytes[end]))
            end++;

    cursor->offset = end;
    *item = (JsonNode){
        .kind = kind,
        .range = {.start = array.start + start, .end = array.start + end},
        .value = {.text = slice_between(text, start + quotes, end - quotes),
                  .start = array.start + start + quotes},
    };
}

static size_t token_start(const Builder *builder) {
    return next_token(slice_between(builder->source->text, 0, builder->range.end), builder->done);
}

static size_t token_end(const Builder *builder) {
    return builder->range.start + yajl_get_bytes_consumed(builder->parser);
}

static bool fail(Builder *builder, const char *message) {
    const size_t at = token_start(builder);
    *builder->problem = (Problem){.range = {.start = at, .end = at}, .message = message};
    return false;
}

static void grow_finished(Builder *builder) {
    const int32_t capacity = 2 * builder->finished.capacity + 16;
    JsonNode *items = realloc(builder->finished.items, (size_t)capacity * sizeof *items);
    if (!items) arena_out_of_memory();

    builder->finished.items = items;
    builder->finished.capacity = capacity;
}

static bool push(Builder *builder, JsonNode node) {
    if (++builder->nodes > MAX_NODES)
        return fail(builder, "the JSON is past the limit of 4.5 million values");

    if (builder->finished.count == builder->finished.capacity) grow_finished(builder);
    builder->finished.items[builder->finished.count++] = node;
    return true;
}

// Ahead of an item that is not plain, gives a node to each of the plain ones before it.
static bool unpack_parent(Builder *builder) {
    if (builder->open.count == 0 || !LAST(&builder->open).plain) return true;
    Open *parent = &LAST(&builder->open);
    parent->plain = false;

    const Range so_far = {.start = parent->node.range.start, .end = builder->done};
    parent->node.value = passage_verbatim(builder->source, so_far);
    JsonCursor cursor = json_tree_items(&parent->node);
    for (JsonNode item; json_tree_next(&cursor, &item);)
        if (!push(builder, item)) return false;
    return true;
}

static bool attach(Builder *builder, JsonNode node) {
    if (!push(builder, node)) return false;
    if (builder->open.count > 0) LAST(&builder->open).node.count++;
    builder->done = node.range.end;
    return true;
}

// Counts a plain item that ends at `end`. False if its parent keeps nodes.
static bool count_plain(Builder *builder, size_t end) {
    if (builder->open.count == 0 || !LAST(&builder->open).plain) return false;
    LAST(&builder->open).node.count++;
    builder->done = end;
    return true;
}

static bool add_scalar(Builder *builder, Range range) {
    JsonNode node = {
        .kind = kind_of(builder->source->text.bytes[range.start]),
        .range = range,
        .value = passage_verbatim(builder->source, range),
    };
    // yajl's own decoding does not say where each byte came from.
    if (node.kind == JSON_KIND_STRING) {
        const Range inside = {.start = range.start + 1, .end = range.end - 1};
        bool folded = false;
        node.value =
            passage_unquote(builder->arena, builder->source, inside, QUOTING_CODE, &folded);
    }
    return unpack_parent(builder) && attach(builder, node);
}

static int add_word(Builder *builder, size_t length) {
    // yajl sees that a number ends the text only once it is past it, and then knows no offset.
    const size_t end = builder->past_text ? builder->range.end : token_end(builder);
    const Range range = {.start = end - length, .end = end};
    return count_plain(builder, end) || add_scalar(builder, range);
}

static int on_null(void *builder) {
    return add_word(builder, strlen("null"));
}

static int on_boolean(void *builder, int value) {
    return add_word(builder, strlen(value ? "true" : "false"));
}

static int on_number(void *builder, const char *digits, size_t length) {
    (void)digits;
    return add_word(builder, length);
}

static int on_string(void *context, const unsigned char *decoded, size_t length) {
    (void)decoded;
    (void)length;
    Builder *builder = context;
    const Range range = {.start = token_start(builder), .end = token_end(builder)};
    const Slice written = slice_between(builder->source->text, range.start, range.end);
    const bool plain = !memchr(written.bytes, '\\', written.length);
    return (plain && count_plain(builder, range.end)) || add_scalar(builder, range);
}

static int on_open(void *context) {
    Builder *builder = context;
    if (builder->open.count == MAX_DEPTH)
        return fail(builder, "the JSON is nested past the limit of 1,000 deep");
    if (!unpack_parent(builder)) return false;

    const size_t start = token_start(builder);
    const JsonKind kind = kind_of(builder->source->text.bytes[start]);
    const Open opened = {.node = {.kind = kind, .range.start = start},
                         .plain = kind == JSON_KIND_ARRAY};
    PUSH(&builder->scratch, &builder->open, opened);
    builder->done = start + 1;
    return true;
}

static int on_close(void *context) {
    Builder *builder = context;
    assert(builder->open.count > 0);
    const Open closed = builder->open.items[--builder->open.count];

    JsonNode node = closed.node;
    node.range.end = token_end(builder);
    node.value = passage_verbatim(builder->source, node.range);
    if (!closed.plain && node.count > 0) {
        builder->finished.count -= node.count;
        const JsonNode *children = builder->finished.items + builder->finished.count;
        node.children = COPY_ARRAY(builder->arena, children, node.count);
    }
    return attach(builder, node);
}

static const yajl_callbacks CALLBACKS = {
    .yajl_null = on_null,
    .yajl_boolean = on_boolean,
    .yajl_number = on_number,
    .yajl_string = on_string,
    .yajl_start_map = on_open,
    .yajl_map_key = on_string,
    .yajl_end_map = on_close,
    .yajl_start_array = on_open,
    .yajl_end_array = on_close,
};

// What had to follow the last value, key or opening bracket.
static JsonDue next_due(const Builder *builder) {
    if (builder->open.count == 0)
        return builder->finished.count > 0 ? JSON_DUE_END : JSON_DUE_VALUE;

    const JsonNode *parent = &LAST(&builder->open).node;
    const bool is_object = parent->kind == JSON_KIND_OBJECT;
    if (parent->count == 0) return is_object ? JSON_DUE_KEY : JSON_DUE_VALUE;
    return is_object && parent->count % 2 == 1 ? JSON_DUE_COLON : JSON_DUE_COMMA;
}

static void report_syntax(Builder *builder) {
    const Slice text = slice_between(builder->source->text, 0, builder->range.end);
    JsonStop stop = {.text = text,
                     .before = builder->done,
                     .at = skip_blanks(text, builder->done),
                     .due = next_due(builder)};
    if (builder->open.count > 0)
        stop.closer = LAST(&builder->open).node.kind == JSON_KIND_OBJECT ? '}' : ']';

    // yajl has no event for a comma or a colon.
    const Slice rest = slice_from(text, stop.at);
    const bool took_comma = stop.due == JSON_DUE_COMMA && slice_starts_with(rest, ",");
    const bool took_colon = stop.due == JSON_DUE_COLON && slice_starts_with(rest, ":");
    if (took_comma || took_colon) {
        stop.due = took_comma && stop.closer == '}' ? JSON_DUE_KEY : JSON_DUE_VALUE;
        stop.before = stop.at + 1;
        stop.at = skip_blanks(text, stop.before);
    }
    *builder->problem = json_slips_explain(builder->arena, stop);
}

const JsonNode *json_tree_parse(Arena *arena, const Source *source, Range range, Problem *problem) {
    Builder builder = {
        .arena = arena, .source = source, .range = range, .done = range.start, .problem = problem};
    builder.parser = yajl_alloc(&CALLBACKS, NULL, &builder);
    if (!builder.parser) arena_out_of_memory();

    const Slice text = slice_between(source->text, range.start, range.end);
    yajl_status status = yajl_parse(builder.parser, (const unsigned char *)text.bytes, text.length);
    builder.past_text = true;
    if (status == yajl_status_ok) status = yajl_complete_parse(builder.parser);

    // yajl overlooks a quote that opens after the value and is never closed.
    if (status == yajl_status_ok && token_start(&builder) < range.end) status = yajl_status_error;

    const JsonNode *root = NULL;
    if (status == yajl_status_error)
        report_syntax(&builder);
    else if (status == yajl_status_ok)
        root = COPY_ARRAY(arena, builder.finished.items, 1);

    yajl_free(builder.parser);
    free(builder.finished.items);
    arena_free(&builder.scratch);
    return root;
}

const JsonNode *json_tree_get(const JsonNode *object, const char *key) {
    if (!object || object->kind != JSON_KIND_OBJECT) return NULL;
    for (int32_t i = object->count - 2; i >= 0; i -= 2)
        if (slice_is(object->children[i].value.text, key)) return &object->children[i + 1];
    return NULL;
}

JsonCursor json_tree_items(const JsonNode *parent) {
    return (JsonCursor){.parent = parent, .offset = strlen("[")};
}

bool json_tree_next(JsonCursor *cursor, JsonNode *item) {
    const JsonNode *parent = cursor->parent;
    if (!parent || cursor->index >= parent->count) return false;

    if (parent->children)
        *item = parent->children[cursor->index];
    else
        rescan(cursor, item);
    cursor->index++;
    return true;
}

bool json_tree_item(const JsonNode *parent, int32_t index, JsonNode *item) {
    JsonCursor cursor = json_tree_items(parent);
    while (cursor.index <= index)
        if (!json_tree_next(&cursor, item)) return false;
    return index >= 0;
}

// The quick way, for a few digits and nothing else.
static bool read_digits(Slice text, int64_t *value) {
    enum { MOST_DIGITS = 15 };
    const bool negative = text.bytes[0] == '-';
    if (text.length > MOST_DIGITS) return false;

    int64_t size = 0;
    for (size_t i = negative ? 1 : 0; i < text.length; i++) {
        if (text.bytes[i] < '0' || text.bytes[i] > '9') return false;
        size = 10 * size + (text.bytes[i] - '0');
    }
    *value = negative ? -size : size;
    return true;
}

bool json_tree_integer(const JsonNode *node, int64_t *value) {
    if (!node || node->kind != JSON_KIND_NUMBER) return false;
    if (read_digits(node->value.text, value)) return true;

    double real = 0;
    if (!json_tree_real(node, &real) || real != floor(real) || fabs(real) >= 0x1p53) return false;
    *value = (int64_t)real;
    return true;
}

bool json_tree_real(const JsonNode *node, double *value) {
    return node && node->kind == JSON_KIND_NUMBER && slice_to_real(node->value.text, value);
}
