// expat takes in a whole tag before it reports any of it, and keeps every name that it meets. So
// millions of names would cost seconds before they could be counted. This walk only tells tags from
// the rest, and leaves the syntax to expat.
#include "base/xml_limits.h"

#include "base/random.h"
#include "base/table.h"

enum { MAX_ELEMENTS = 4500000, MAX_ATTRIBUTES = 4500000, MAX_NAMES = 10000 };

typedef struct {
    Arena scratch;
    Slice text;
    size_t at;
    int32_t elements, attributes;
    Table names;
    const char *fault;
} Census;

static bool ends_name(char byte) {
    return (uint8_t)byte <= ' ' || byte == '=' || byte == '/' || byte == '>' || byte == '<' ||
           byte == '"' || byte == '\'';
}

static void count_name(Census *census, int32_t *count) {
    const Slice text = census->text;
    const size_t start = census->at;
    while (census->at < text.length && !ends_name(text.bytes[census->at]))
        census->at++;

    ++*count;
    table_add(&census->scratch, &census->names,
              hash_bytes(0, text.bytes + start, census->at - start));
    if (census->elements > MAX_ELEMENTS || census->attributes > MAX_ATTRIBUTES)
        census->fault = "the XML is past the limit of 4.5 million elements or attributes";
    if (census->names.count > MAX_NAMES)
        census->fault = "the XML is past the limit of 10,000 different names";
}

static void skip_past(Census *census, Slice end) {
    const size_t found = slice_find(census->text, census->at, end);
    census->at = found < census->text.length ? found + end.length : found;
}

// Starts after the `<`. A DOCTYPE passes for an element, so that its quotes are heeded.
static void count_tag(Census *census) {
    const Slice text = census->text;
    count_name(census, &census->elements);

    while (!census->fault && census->at < text.length && text.bytes[census->at] != '>') {
        const char byte = text.bytes[census->at];
        if (byte == '<') return;

        if (!ends_name(byte)) {
            count_name(census, &census->attributes);
            continue;
        }
        census->at++;
        if (byte == '"' || byte == '\'') skip_past(census, (Slice){.bytes = &byte, .length = 1});
    }
}

bool xml_limits_check(Slice text, Problem *problem) {
    Census census = {.text = text};
    size_t start = 0;

    while (!census.fault &&
           (start = slice_find(text, census.at, slice_of("<"))) + 1 < text.length) {
        census.at = start + 1;
        const Slice rest = slice_from(text, census.at);
        if (rest.bytes[0] == '?')
            skip_past(&census, slice_of("?>"));
        else if (slice_starts_with(rest, "!--"))
            skip_past(&census, slice_of("-->"));
        else if (slice_starts_with(rest, "![CDATA["))
            skip_past(&census, slice_of("]]>"));
        else if (rest.bytes[0] != '/')
            count_tag(&census);
    }

    arena_free(&census.scratch);
    if (census.fault)
        *problem = (Problem){.range = {.start = start, .end = start}, .message = census.fault};
    return !census.fault;
}
