// Built from libyaml's events, which lets parsing stop at the depth limit.
#include "config/yaml.h"

#include <ctype.h>
#include <yaml.h>

#include "base/random.h"
#include "base/table.h"
#include "base/utf8.h"

enum { MAX_NODES = 4500000, MOST_MERGED_KEYS = 128 };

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

static size_t offset_of(Builder *builder, yaml_mark_t mark) {
    const Slice text = builder->source->text;
    if (mark.index < builder->code_point) {
        builder->code_point = 0;
        builder->offset = builder->range.start;
    }
    for (; builder->code_point < mark.index && builder->offset < builder->range.end;
         builder->code_point++)
        do
            builder->offset++;
        while (builder->offset < builder->range.end &&
               ((uint8_t)text.bytes[builder->offset] & 0xc0) == 0x80);
    return builder->offset;
}

static bool fail(Builder *builder, Range range, const char *message, const char *help) {
    *builder->problem = (Problem){range, message, help};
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
        .kind = kind, .weight = 1, .range = range, .value = {slice_of(""), range.start, NULL}};
    builder->nodes++;
    return node;
}

static void add_scalar(Builder *builder, const yaml_event_t *event, Range range) {
    const Source *source = builder->source;
    const yaml_scalar_style_t style = event->data.scalar.style;
    const Slice value = {(const char *)event->data.scalar.value, event->data.scalar.length};
    const Slice written = slice_between(source->text, range.start, range.end);
    Yaml *node = new_node(builder, YAML_SCALAR, range);
    node->decorated = event->data.scalar.anchor || event->data.scalar.tag;
    node->weight += (int32_t)value.length;
    if (style == YAML_SINGLE_QUOTED_SCALAR_STYLE || style == YAML_DOUBLE_QUOTED_SCALAR_STYLE) {
        const bool single = style == YAML_SINGLE_QUOTED_SCALAR_STYLE;
        const size_t opening = range.start + slice_find(written, 0, slice_of(single ? "'" : "\""));
        node->style = STYLE_QUOTED;
        if (opening + 1 < range.end)
            node->value = passage_unquote(
                builder->arena, source, (Range){opening + 1, range.end - 1},
                single ? QUOTING_YAML_SINGLE : QUOTING_YAML_DOUBLE, &node->joins_lines);
    } else if (style == YAML_PLAIN_SCALAR_STYLE && value.length <= written.length &&
               slice_equals(value, slice_from(written, written.length - value.length))) {
        node->value = passage_verbatim(source, (Range){range.end - value.length, range.end});
    } else {
        node->value.text = (Slice){slice_copy(builder->arena, value), value.length};
        node->joins_lines = style != YAML_LITERAL_SCALAR_STYLE;
        if (style != YAML_PLAIN_SCALAR_STYLE)
            node->style = node->joins_lines ? STYLE_FOLDED : STYLE_LITERAL;
    }
    attach(builder, node, (const char *)event->data.scalar.anchor);
}

static bool add_alias(Builder *builder, const char *name, Range range) {
    const int32_t known = *anchor_slot(builder, name);
    bool inside_itself = false;
    for (int32_t i = 0; i < builder->depth; i++)
        inside_itself |= builder->open[i].anchor && strcmp(builder->open[i].anchor, name) == 0;
    if (known == NONE && !inside_itself)
        return fail(builder, range, "YAML reads `*` as an alias, and this one names no anchor",
                    "put quotes around text that starts with `*`");
    attach(builder,
           inside_itself ? new_node(builder, YAML_SCALAR, range) : builder->anchored.items[known],
           NULL);
    return true;
}

static bool open_node(Builder *builder, YamlKind kind, const yaml_char_t *anchor, Range range) {
    if (builder->depth == MAX_YAML_DEPTH)
        return fail(builder, range, "the YAML is nested past the limit of 64 deep", NULL);
    builder->open[builder->depth++] =
        (Open){new_node(builder, kind, range),
               anchor ? slice_copy(builder->arena, slice_of((const char *)anchor)) : NULL};
    return true;
}

static bool has_key(const Yaml *map, Slice key) {
    for (int32_t i = 0; i < map->items.count; i += 2)
        if (slice_equals(map->items.items[i]->value.text, key)) return true;
    return false;
}

// Replaces `<<: *other` with the pairs of the other map that this one lacks.
static void merge_keys(Arena *arena, Yaml *map) {
    const Yaml *merged = yaml_get(map, "<<");
    if (!merged || merged->kind == YAML_SCALAR ||
        map->items.count + merged->items.count > 2 * MOST_MERGED_KEYS)
        return;
    const YamlNodes own = map->items, others = yaml_items(arena, merged);
    map->items = (YamlNodes){0};
    for (int32_t i = 0; i < own.count; i++)
        if (!yaml_is_word(own.items[i - i % 2], "<<")) PUSH(arena, &map->items, own.items[i]);
    FOR_EACH (const Yaml *const, other, &others) {
        const YamlNodes pairs = (*other)->items;
        for (int32_t i = 0; (*other)->kind == YAML_MAP && i < pairs.count &&
                            map->items.count < 4 * MOST_MERGED_KEYS;
             i += 2) {
            if (has_key(map, pairs.items[i]->value.text)) continue;
            PUSH(arena, &map->items, pairs.items[i]);
            PUSH(arena, &map->items, pairs.items[i + 1]);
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
    const Range range = {start, offset_of(builder, event->end_mark)};
    // The next event may start where this one does.
    builder->code_point = code_point;
    builder->offset = start;
    if (builder->nodes > MAX_NODES)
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

// libyaml says what it expected. This says what people have usually written there; else NULL.
static const char *likely_cause(const Source *source, size_t at, const char *fault,
                                const char *context) {
    const int32_t number = source_position(source, at).line;
    const Slice rest = slice_from(source->text, at), line = source_line(source, number),
                above = source_line(source, number - 1);
    if (slice_starts_with(rest, "\t")) return "indent with spaces: YAML does not allow a tab here";
    if (slice_starts_with(slice_trim(line), "```"))
        return "remove the ``` lines: they are a Markdown fence, not YAML";
    if (strstr(fault, "unknown escape"))
        return "in double quotes a backslash starts an escape; use single quotes, as in '\\^'";
    if (strstr(context, "alias"))
        return "YAML reads `*` as an alias; put quotes around text that starts with it";
    if (slice_contains(line, NO_BREAK_SPACE) || slice_contains(above, NO_BREAK_SPACE))
        return "there is a no-break space (U+00A0) on this line or the one above; type a plain "
               "space in its place";
    if (strstr(context, "flow") && (slice_contains(line, "//") || slice_contains(above, "//")))
        return "`//` starts no comment in JSON or YAML; remove it";
    return NULL;
}

static bool report_parser(Builder *builder, const yaml_parser_t *parser) {
    if (parser->error == YAML_MEMORY_ERROR) arena_out_of_memory();
    const char *context = parser->context ? parser->context : "";
    const bool unclosed =
        strstr(context, "quoted scalar") &&
        (strstr(parser->problem, "end of stream") || strstr(parser->problem, "document indicator"));
    size_t at = builder->range.start + parser->problem_offset;
    if (parser->error != YAML_READER_ERROR)
        at = offset_of(builder, unclosed || strstr(context, "simple key") ? parser->context_mark
                                                                          : parser->problem_mark);
    const Range range = {at, at};
    if (unclosed) return fail(builder, range, "this quote is never closed", NULL);
    const char *language = text_has_suffix(builder->source->path, ".json") ? "JSON" : "YAML";
    return fail(builder, range,
                text_format(builder->arena, "not valid %s: %s%s%s", language, parser->problem,
                            *context ? " " : "", context),
                likely_cause(builder->source, at, parser->problem, context));
}

// JSON writes an emoji as two \u escapes, which libyaml refuses. Quoted text is decoded from the
// source and not taken from libyaml, so it is enough to show libyaml another escape there.
static Slice hide_surrogates(Arena *arena, Slice text) {
    char *copy = NULL;
    for (size_t at = 0; (at = slice_find(text, at, slice_of("\\u"))) + 5 < text.length; at += 2) {
        if (tolower((uint8_t)text.bytes[at + 2]) != 'd' ||
            !strchr("89abcdefABCDEF", text.bytes[at + 3]))
            continue;
        if (!copy) copy = slice_copy(arena, text);
        copy[at + 2] = '1';
    }
    return copy ? (Slice){copy, text.length} : text;
}

bool yaml_parse(Arena *arena, const Source *source, Range range, YamlNodes *documents,
                Problem *problem) {
    Builder builder = {
        arena, source, range, .offset = range.start, .documents = documents, .problem = problem};
    const Slice text = hide_surrogates(arena, slice_between(source->text, range.start, range.end));
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) arena_out_of_memory();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.bytes, text.length);
    bool valid = true;
    for (bool ended = false; valid && !ended;) {
        yaml_event_t event;
        valid = yaml_parser_parse(&parser, &event) ? take_event(&builder, &event)
                                                   : report_parser(&builder, &parser);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return valid;
}

static int32_t find_key(const Yaml *map, const char *key, int32_t from) {
    for (int32_t i = from; map && map->kind == YAML_MAP && i < map->items.count; i += 2)
        if (slice_is(map->items.items[i]->value.text, key)) return i;
    return NONE;
}

const Yaml *yaml_get(const Yaml *map, const char *key) {
    const int32_t at = find_key(map, key, 0);
    return at == NONE ? NULL : map->items.items[at + 1];
}

const Yaml *yaml_repeated_key(const Yaml *map, const char *key) {
    const int32_t first = find_key(map, key, 0),
                  second = first == NONE ? NONE : find_key(map, key, first + 2);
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
