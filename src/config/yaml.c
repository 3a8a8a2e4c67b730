// Built from libyaml's events, which lets parsing stop at the depth limit.
#include "config/yaml.h"

#include <assert.h>
#include <ctype.h>
#include <yaml.h>

#include "base/random.h"
#include "base/table.h"
#include "config/yaml_json.h"
#include "config/yaml_slips.h"

enum { MOST_MERGED_KEYS = 128 };

typedef struct {
    Yaml *node;
    const char *anchor;
} Open;

typedef struct {
    Arena *arena;
    const Source *source;
    Range range;
    size_t code_point, offset; // a cursor, since libyaml counts code points
    Open open[MAX_YAML_DEPTH];
    int32_t depth, nodes;
    YamlNodes anchored;
    Table anchors;
    YamlNodes *documents;
    Problem *problem;
} Builder;

static bool continues_code_point(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

// Moves the cursor to a mark. Marks mostly come in order, so all the moves add up to about one
// pass.
static size_t offset_of(Builder *builder, yaml_mark_t mark) {
    if (mark.index < builder->code_point) {
        builder->code_point = 0;
        builder->offset = builder->range.start;
    }

    const char *bytes = builder->source->text.bytes;
    const size_t end = builder->range.end;
    while (builder->code_point < mark.index && builder->offset < end) {
        builder->code_point++;
        builder->offset++;
        while (builder->offset < end && continues_code_point(bytes[builder->offset]))
            builder->offset++;
    }
    return builder->offset;
}

static bool fail(Builder *builder, Range range, const char *message, const char *help) {
    *builder->problem = (Problem){.range = range, .message = message, .help = help};
    return false;
}

static int32_t *anchor_slot(Builder *builder, const char *name) {
    return table_slot(builder->arena, &builder->anchors, hash_bytes(0, name, strlen(name)));
}

// An anchor takes effect when its node is complete, so no alias can make a cycle.
static void attach(Builder *builder, const Yaml *node, const char *anchor) {
    if (anchor) {
        *anchor_slot(builder, anchor) = builder->anchored.count;
        PUSH(builder->arena, &builder->anchored, node);
    }

    if (builder->depth == 0) {
        PUSH(builder->arena, builder->documents, node);
        return;
    }

    Yaml *parent = builder->open[builder->depth - 1].node;
    PUSH(builder->arena, &parent->items, node);
    parent->weight =
        node->weight < INT32_MAX - parent->weight ? parent->weight + node->weight : INT32_MAX;
}

static Yaml *new_node(Builder *builder, YamlKind kind, Range range) {
    Yaml *node = NEW(builder->arena, Yaml);
    *node = (Yaml){
        .kind = kind,
        .weight = 1,
        .range = range,
        .value = {.text = slice_of(""), .start = range.start},
    };
    builder->nodes++;
    return node;
}

// Decodes from the source, since libyaml's value does not say where each byte came from.
static void set_quoted_value(Builder *builder, Yaml *node, bool single) {
    const Source *source = builder->source;
    const Range range = node->range;
    node->style = STYLE_QUOTED;

    // An anchor or a tag may stand before the quote.
    const Slice written = slice_between(source->text, range.start, range.end);
    const size_t opening = range.start + slice_find(written, 0, slice_of(single ? "'" : "\""));
    if (opening + 1 >= range.end) return;

    const Range inside = {.start = opening + 1, .end = range.end - 1};
    const Quoting quoting = single ? QUOTING_YAML_SINGLE : QUOTING_YAML_DOUBLE;
    node->value = passage_unquote(builder->arena, source, inside, quoting, &node->joins_lines);
}

static void add_scalar(Builder *builder, const yaml_event_t *event, Range range) {
    const yaml_scalar_style_t style = event->data.scalar.style;
    const Slice value = {.bytes = (const char *)event->data.scalar.value,
                         .length = event->data.scalar.length};
    const Slice written = slice_between(builder->source->text, range.start, range.end);

    Yaml *node = new_node(builder, YAML_SCALAR, range);
    node->decorated = event->data.scalar.anchor || event->data.scalar.tag;
    node->weight += (int32_t)value.length;

    if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE || style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
        set_quoted_value(builder, node, style == YAML_SINGLE_QUOTED_SCALAR_STYLE);
    } else if (style == YAML_PLAIN_SCALAR_STYLE && slice_ends_with(written, value)) {
        const Range place = {.start = range.end - value.length, .end = range.end};
        node->value = passage_verbatim(builder->source, place);
    } else {
        // A block, or plain text over several lines.
        node->value.text =
            (Slice){.bytes = slice_copy(builder->arena, value), .length = value.length};
        node->joins_lines = style != YAML_LITERAL_SCALAR_STYLE;
        if (style != YAML_PLAIN_SCALAR_STYLE)
            node->style = node->joins_lines ? STYLE_FOLDED : STYLE_LITERAL;
    }

    attach(builder, node, (const char *)event->data.scalar.anchor);
}

static bool is_open_anchor(const Builder *builder, const char *name) {
    for (int32_t i = 0; i < builder->depth; i++)
        if (builder->open[i].anchor && strcmp(builder->open[i].anchor, name) == 0) return true;
    return false;
}

static bool add_alias(Builder *builder, const char *name, Range range) {
    // An alias inside the node that it names reads as null.
    if (is_open_anchor(builder, name)) {
        attach(builder, new_node(builder, YAML_SCALAR, range), NULL);
        return true;
    }

    const int32_t known = *anchor_slot(builder, name);
    if (known == NONE)
        return fail(builder, range, "YAML reads `*` as an alias, and this one names no anchor",
                    "put quotes around text that starts with `*`");
    attach(builder, builder->anchored.items[known], NULL);
    return true;
}

static bool open_node(Builder *builder, YamlKind kind, const yaml_char_t *anchor, Range range) {
    if (builder->depth == MAX_YAML_DEPTH)
        return fail(builder, range, "the YAML is nested past the limit of 64 deep", NULL);

    // The name is copied, since libyaml frees it with the event.
    Open opened = {.node = new_node(builder, kind, range)};
    if (anchor) opened.anchor = slice_copy(builder->arena, slice_of((const char *)anchor));
    builder->open[builder->depth++] = opened;
    return true;
}

static bool has_key(const Yaml *map, Slice key) {
    for (int32_t i = 0; i < map->items.count; i += 2)
        if (slice_equals(map->items.items[i]->value.text, key)) return true;
    return false;
}

static void add_pair(Arena *arena, Yaml *map, const YamlNodes *pairs, int32_t key_at) {
    assert(key_at % 2 == 0 && key_at + 1 < pairs->count);
    PUSH(arena, &map->items, pairs->items[key_at]);
    PUSH(arena, &map->items, pairs->items[key_at + 1]);
}

// Replaces `<<: *other` with the pairs of the other map that this one lacks. The work grows with
// the square of the keys, hence the limits.
static void merge_keys(Arena *arena, Yaml *map) {
    const Yaml *merged = yaml_get(map, "<<");
    if (!merged || merged->kind == YAML_SCALAR) return;
    if (map->items.count + merged->items.count > 2 * MOST_MERGED_KEYS) return;

    const YamlNodes own = map->items;
    map->items = (YamlNodes){0};
    for (int32_t i = 0; i < own.count; i += 2)
        if (!yaml_is_word(own.items[i], "<<")) add_pair(arena, map, &own, i);

    const YamlNodes others = yaml_items(arena, merged);
    FOR_EACH (const Yaml *const, other, &others) {
        if ((*other)->kind != YAML_MAP) continue;
        const YamlNodes *pairs = &(*other)->items;
        for (int32_t i = 0; i < pairs->count; i += 2) {
            if (map->items.count >= 4 * MOST_MERGED_KEYS) return;
            if (!has_key(map, pairs->items[i]->value.text)) add_pair(arena, map, pairs, i);
        }
    }
}

static void close_node(Builder *builder, Range range) {
    if (builder->depth == 0) return;
    const Open closed = builder->open[--builder->depth];
    closed.node->range.end = range.end;
    if (closed.node->kind == YAML_MAP) merge_keys(builder->arena, closed.node);
    attach(builder, closed.node, closed.anchor);
}

static bool take_event(Builder *builder, const yaml_event_t *event) {
    const size_t start = offset_of(builder, event->start_mark);
    const size_t code_point = builder->code_point;
    const Range range = {.start = start, .end = offset_of(builder, event->end_mark)};

    // The next event may start where this one does.
    builder->code_point = code_point;
    builder->offset = start;

    if (builder->nodes > MAX_YAML_NODES)
        return fail(builder, range, "the YAML is past the limit of 4.5 million values", NULL);

    switch (event->type) {
    case YAML_ALIAS_EVENT: return add_alias(builder, (const char *)event->data.alias.anchor, range);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(builder, YAML_LIST, event->data.sequence_start.anchor, range);
    case YAML_MAPPING_START_EVENT:
        return open_node(builder, YAML_MAP, event->data.mapping_start.anchor, range);
    case YAML_SCALAR_EVENT: add_scalar(builder, event, range); return true;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT: close_node(builder, range); return true;
    default: return true;
    }
}

static bool report_parser(Builder *builder, const yaml_parser_t *parser) {
    if (parser->error == YAML_MEMORY_ERROR) arena_out_of_memory();

    YamlStop stop = {.source = builder->source,
                     .range = builder->range,
                     .fault = parser->problem,
                     .context = parser->context ? parser->context : ""};
    stop.at = parser->error == YAML_READER_ERROR ? builder->range.start + parser->problem_offset
                                                 : offset_of(builder, parser->problem_mark);
    stop.start = parser->context ? offset_of(builder, parser->context_mark) : stop.at;

    *builder->problem = yaml_slips_explain(builder->arena, stop);
    return false;
}

// JSON writes an emoji as two \u escapes, which libyaml refuses. Quoted text is decoded from the
// source and not taken from libyaml, so it is enough to show libyaml another escape there.
static Slice hide_surrogates(Arena *arena, Slice text) {
    const Slice escape = slice_of("\\u");
    char *copy = NULL;

    size_t at = slice_find(text, 0, escape);
    while (at + strlen("\\uXXXX") <= text.length) {
        const char *digits = text.bytes + at + escape.length;
        if (tolower((uint8_t)digits[0]) == 'd' && strchr("89abcdefABCDEF", digits[1])) {
            if (!copy) copy = slice_copy(arena, text);
            copy[at + escape.length] = '1';
        }
        at = slice_find(text, at + escape.length, escape);
    }

    if (copy) text.bytes = copy;
    return text;
}

static bool parse_events(Arena *arena, const Source *source, Range range, YamlNodes *documents,
                         Problem *problem) {
    Builder builder = {
        .arena = arena,
        .source = source,
        .range = range,
        .offset = range.start,
        .documents = documents,
        .problem = problem,
    };
    const Slice text = hide_surrogates(arena, slice_between(source->text, range.start, range.end));

    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) arena_out_of_memory();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.bytes, text.length);

    bool valid = true;
    bool ended = false;
    while (valid && !ended) {
        yaml_event_t event;
        valid = yaml_parser_parse(&parser, &event) ? take_event(&builder, &event)
                                                   : report_parser(&builder, &parser);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }

    yaml_parser_delete(&parser);
    return valid;
}

// A comment, a trailing comma, single quotes or a bare word.
static bool starts_yaml_only(const Source *source, size_t at) {
    if (at == source->text.length) return false;
    const char byte = source->text.bytes[at];
    return byte == '#' || byte == ',' || byte == '\'' || isalpha((uint8_t)byte);
}

bool yaml_parse(Arena *arena, const Source *source, Range range, YamlNodes *documents,
                Problem *problem) {
    Problem json_fault = {0};
    const Yaml *json = yaml_json_parse(arena, source, range, &json_fault);
    if (json) {
        PUSH(arena, documents, json);
        return true;
    }

    const int32_t earlier = documents->count;
    if (parse_events(arena, source, range, documents, problem)) return true;

    if (!text_has_suffix(source->path, ".json")) return false;

    // YAML takes most slips in JSON for text, and stops only later. But where JSON stopped at what
    // YAML is meant to allow, the real fault is the later one.
    const bool is_allowed =
        documents->count > earlier || starts_yaml_only(source, json_fault.range.start);
    if (!is_allowed || json_fault.range.start >= problem->range.start) *problem = json_fault;
    return false;
}

static int32_t find_key(const Yaml *map, const char *key, int32_t from) {
    if (!map || map->kind != YAML_MAP) return NONE;
    assert(map->items.count % 2 == 0);

    for (int32_t i = from; i < map->items.count; i += 2)
        if (slice_is(map->items.items[i]->value.text, key)) return i;
    return NONE;
}

const Yaml *yaml_get(const Yaml *map, const char *key) {
    const Yaml *value = NULL;
    for (int32_t at = find_key(map, key, 0); at != NONE; at = find_key(map, key, at + 2)) {
        value = map->items.items[at + 1];
        if (!map->json) break;
    }
    return value;
}

const Yaml *yaml_repeated_key(const Yaml *map, const char *key) {
    const int32_t first = find_key(map, key, 0);
    if (first == NONE) return NULL;

    const int32_t second = find_key(map, key, first + 2);
    return second == NONE ? NULL : map->items.items[second];
}

bool yaml_is_word(const Yaml *node, const char *word) {
    return node->kind == YAML_SCALAR && slice_is(node->value.text, word);
}

bool yaml_is_null(const Yaml *node) {
    return node->style == STYLE_PLAIN &&
           (yaml_is_word(node, "") || yaml_is_word(node, "~") || yaml_is_word(node, "null"));
}

YamlNodes yaml_items(Arena *arena, const Yaml *node) {
    if (node->kind == YAML_LIST) return node->items;
    YamlNodes items = {0};
    if (!yaml_is_null(node)) PUSH(arena, &items, node);
    return items;
}
