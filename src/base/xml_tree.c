// Built from expat's events. expat judges the syntax and says where each tag and each piece of text
// is. Names, values and text are slices of the source wherever decoding leaves them as they are, so
// a layer of a million numbers is not copied.
#include "base/xml_tree.h"

#include <assert.h>
#include <expat.h>

#include "base/xml_limits.h"

enum { MAX_DEPTH = 1000 };

static const char NO_ENTITIES[] = "XML entities and other declarations are not expanded";

// An element that is not closed yet.
typedef struct {
    XmlElement *element, *last_child;
} Open;

typedef struct {
    Arena *arena;
    Slice text;
    XML_Parser parser;
    XmlElement *root;
    VEC(Open) open;
    Buffer decoded; // the innermost element's text, once it is not verbatim
    Problem problem;
} Builder;

static Range event_range(const Builder *builder) {
    const size_t start = (size_t)XML_GetCurrentByteIndex(builder->parser);
    return (Range){.start = start, .end = start + (size_t)XML_GetCurrentByteCount(builder->parser)};
}

static void stop(Builder *builder, Range range, const char *message) {
    if (builder->problem.message) return;
    builder->problem = (Problem){.range = range, .message = message};
    XML_StopParser(builder->parser, XML_FALSE);
}

// Under a DOCTYPE that names a file, expat drops an unknown entity from a value without a word.
static bool has_unknown_entity(Slice written) {
    static const char *const KNOWN[] = {"&#", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (size_t at = 0; at < written.length; at++) {
        bool known = written.bytes[at] != '&';
        for (int32_t i = 0; !known && i < COUNT_OF(KNOWN); i++)
            known = slice_starts_with(slice_from(written, at), KNOWN[i]);
        if (!known) return true;
    }
    return false;
}

// Finds the attribute that follows `from` in a tag that expat has found well formed.
static XmlAttribute read_attribute(Builder *builder, size_t from, const char *name,
                                   const char *value) {
    const Slice text = builder->text;
    const size_t name_start = slice_find(text, from, slice_of(name));
    size_t opening = name_start;
    while (text.bytes[opening] != '"' && text.bytes[opening] != '\'')
        opening++;
    const size_t closing = slice_find(text, opening + 1, slice_between(text, opening, opening + 1));

    XmlAttribute attribute = {.name = slice_between(text, name_start, name_start + strlen(name)),
                              .value = slice_between(text, opening + 1, closing),
                              .range = {.start = opening, .end = closing + 1}};
    if (slice_is(attribute.value, value)) return attribute;

    if (has_unknown_entity(attribute.value)) stop(builder, attribute.range, NO_ENTITIES);
    attribute.value = slice_of(slice_copy(builder->arena, slice_of(value)));
    return attribute;
}

static void attach(Builder *builder, XmlElement *element) {
    if (builder->open.count == 0) {
        builder->root = element;
        return;
    }

    Open *parent = &LAST(&builder->open);
    if (parent->last_child)
        parent->last_child->next = element;
    else
        parent->element->first_child = element;
    parent->last_child = element;
    parent->element->text = slice_of("");
    parent->element->verbatim = false;
}

static void on_start(void *context, const char *name, const char **pairs) {
    Builder *builder = context;
    const Range tag = event_range(builder);
    const int32_t count = XML_GetSpecifiedAttributeCount(builder->parser) / 2;
    if (builder->open.count == MAX_DEPTH)
        stop(builder, tag, "the XML is nested past the limit of 1,000 deep");
    if (builder->problem.message) return;

    size_t done = tag.start + strlen("<") + strlen(name);
    XmlElement *element = NEW(builder->arena, XmlElement);
    *element = (XmlElement){
        .name = slice_between(builder->text, tag.start + strlen("<"), done),
        .range = tag,
        .attributes = {NEW_ARRAY(builder->arena, XmlAttribute, count), count, count},
        .text = slice_between(builder->text, tag.end, tag.end),
        .verbatim = true,
    };
    for (int32_t i = 0; i < count; i++) {
        element->attributes.items[i] =
            read_attribute(builder, done, pairs[2 * i], pairs[2 * i + 1]);
        done = element->attributes.items[i].range.end;
    }

    attach(builder, element);
    PUSH(builder->arena, &builder->open, (Open){.element = element});
}

static void on_end(void *context, const char *name) {
    (void)name;
    Builder *builder = context;
    if (builder->problem.message) return;
    assert(builder->open.count > 0);
    builder->open.count--;
}

static void on_text(void *context, const char *bytes, int length) {
    Builder *builder = context;
    if (builder->problem.message || LAST(&builder->open).last_child) return;
    XmlElement *element = LAST(&builder->open).element;

    const Range range = event_range(builder);
    const Slice written = slice_between(builder->text, range.start, range.end);
    const Slice decoded = {.bytes = bytes, .length = (size_t)length};
    const bool as_written = slice_equals(written, decoded) || slice_starts_with(written, "\r");
    const bool adjoins = element->text.bytes + element->text.length == written.bytes;
    if (element->verbatim && as_written && adjoins) {
        element->text.length += written.length;
        return;
    }

    if (element->verbatim) {
        builder->decoded = (Buffer){.arena = builder->arena};
        buffer_add(&builder->decoded, element->text);
        element->verbatim = false;
    }
    buffer_add(&builder->decoded, as_written ? written : decoded);
    element->text = buffer_slice(&builder->decoded);
}

static void on_doctype(void *builder, const char *name, const char *system_id,
                       const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) stop(builder, event_range(builder), NO_ENTITIES);
}

static void on_skipped_entity(void *builder, const char *name, int is_parameter) {
    (void)name;
    (void)is_parameter;
    stop(builder, event_range(builder), NO_ENTITIES);
}

static Problem parser_problem(const Builder *builder) {
    const enum XML_Error error = XML_GetErrorCode(builder->parser);
    if (error == XML_ERROR_NO_MEMORY) arena_out_of_memory();

    const char *reason = XML_ErrorString(error);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        reason = "the text ends too early";
    if (error == XML_ERROR_INVALID_TOKEN) reason = "this character cannot stand here";

    const XML_Index index = XML_GetCurrentByteIndex(builder->parser);
    const size_t at = index > 0 ? (size_t)index : 0;
    return (Problem){.range = {.start = at, .end = at},
                     .message = text_format(builder->arena, "not valid XML: %s", reason)};
}

const XmlElement *xml_tree_parse(Arena *arena, const Source *source, Problem *problem) {
    assert(source->text.length <= MAX_FILE_BYTES);
    if (!xml_limits_check(source->text, problem)) return NULL;

    Builder builder = {.arena = arena, .text = source->text, .parser = XML_ParserCreate("UTF-8")};
    if (!builder.parser) arena_out_of_memory();

    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    XML_SetSkippedEntityHandler(builder.parser, on_skipped_entity);

    const bool parsed = XML_Parse(builder.parser, source->text.bytes, (int)source->text.length,
                                  XML_TRUE) == XML_STATUS_OK;
    if (!parsed) *problem = builder.problem.message ? builder.problem : parser_problem(&builder);
    XML_ParserFree(builder.parser);
    return parsed ? builder.root : NULL;
}

const XmlAttribute *xml_tree_attribute(const XmlElement *element, const char *name) {
    if (!element) return NULL;
    FOR_EACH (const XmlAttribute, attribute, &element->attributes)
        if (slice_is(attribute->name, name)) return attribute;
    return NULL;
}

static const XmlElement *first_named(const XmlElement *element, Slice name) {
    while (element && !slice_equals(element->name, name))
        element = element->next;
    return element;
}

const XmlElement *xml_tree_child(const XmlElement *parent, const char *name) {
    return parent ? first_named(parent->first_child, slice_of(name)) : NULL;
}

const XmlElement *xml_tree_next(const XmlElement *element) {
    return element ? first_named(element->next, element->name) : NULL;
}
