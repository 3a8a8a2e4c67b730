// Escapes text for the two formats that are XML: JUnit and SVG.
#include "output/xml.h"

#include "base/utf8.h"

const char *xml_text(Arena *arena, const char *text) {
    Buffer escaped = {.arena = arena};
    for (const char *at = utf8_printable(arena, slice_of(text)); *at; at++) {
        switch (*at) {
        case '&': buffer_puts(&escaped, "&amp;"); break;
        case '<': buffer_puts(&escaped, "&lt;"); break;
        case '>': buffer_puts(&escaped, "&gt;"); break;
        case '"': buffer_puts(&escaped, "&quot;"); break;
        case '\'': buffer_puts(&escaped, "&apos;"); break;
        default: buffer_repeat(&escaped, *at, 1);
        }
    }
    return buffer_text(&escaped);
}
