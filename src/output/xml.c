#include "output/xml.h"

#include "base/utf8.h"

const char *xml_text(Arena *arena, const char *text) {
    static const char SIGNS[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    Buffer escaped = {.arena = arena};
    for (const char *at = utf8_printable(arena, slice_of(text)); *at; at++) {
        const char *sign = strchr(SIGNS, *at);
        buffer_add(&escaped, sign ? slice_of(ENTITIES[sign - SIGNS]) : (Slice){at, 1});
    }
    return buffer_text(&escaped);
}
