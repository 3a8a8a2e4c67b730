#include "author/init/yaml_text.h"

#include <ctype.h>

#include "base/utf8.h"

// What YAML takes for a line break or a tab is not printable. Nor may it hold a byte order mark.
static bool is_printable(Arena *arena, Slice text) {
    return slice_is(text, utf8_printable(arena, text)) && !slice_contains(text, "\ufeff");
}

static const char *with_escapes(Arena *arena, Slice text) {
    Buffer quoted = {.arena = arena};
    while (text.length > 0) {
        const int32_t code_point = utf8_next(&text);
        if (code_point == '\t')
            buffer_puts(&quoted, "\\t");
        else if (code_point < ' ' || code_point > '~' || strchr("\"\\", code_point))
            buffer_printf(&quoted, "\\U%08x",
                          (unsigned)(code_point < 0 ? REPLACEMENT_CHARACTER : code_point));
        else
            buffer_repeat(&quoted, (char)code_point, 1);
    }
    return text_format(arena, "\"%s\"", buffer_text(&quoted));
}

const char *yaml_text_quote(Arena *arena, Slice text) {
    if (!is_printable(arena, text)) return with_escapes(arena, text);

    Buffer quoted = {.arena = arena};
    for (size_t i = 0; i < text.length; i++)
        buffer_repeat(&quoted, text.bytes[i], text.bytes[i] == '\'' ? 2 : 1);
    return text_format(arena, "'%s'", buffer_text(&quoted));
}

const char *yaml_text_word(Arena *arena, const char *text) {
    const Slice word = slice_of(text);
    bool is_plain = isalpha((uint8_t)text[0]) && !slice_is_caseless(word, "null") &&
                    !slice_is_caseless(word, "none");
    for (const char *at = text; *at; at++)
        is_plain &= isalnum((uint8_t)*at) || *at == '_';
    return is_plain ? text : yaml_text_quote(arena, word);
}

const char *yaml_text_list(Arena *arena, const Strings *items) {
    Buffer list = {.arena = arena};
    FOR_EACH (const char *const, item, items)
        buffer_printf(&list, "%s%s", list.length > 0 ? ", " : "",
                      yaml_text_quote(arena, slice_of(*item)));
    return text_format(arena, "[%s]", buffer_text(&list));
}
