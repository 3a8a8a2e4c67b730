// A term is idle because nothing has its name, because nothing with that name passes the other
// tests, or because another kind takes all that does. Each has its own advice.
#include "lint/idle_term.h"

#include <ctype.h>

#include "base/number.h"
#include "base/optional_text.h"
#include "base/utf8.h"
#include "lint/term_uses.h"

enum { MOST_LISTED = 40 };

static const char *const PLURALS[SELECTOR_KEY_COUNT] = {
    [SELECTOR_LAYER] = "layers",        [SELECTOR_TILE] = "tiles",
    [SELECTOR_TILESET] = "tilesets",    [SELECTOR_VALUE] = "IntGrid values",
    [SELECTOR_NAME] = "names",          [SELECTOR_CLASS] = "classes",
    [SELECTOR_PROPERTY] = "properties", [SELECTOR_SCENE] = "scenes",
    [SELECTOR_GROUP] = "groups",        [SELECTOR_COLLISION] = "collision shapes",
};

IdleTerm idle_term_make(Arena *arena, const Selector *selector, const Term *term, TermUse use) {
    IdleTerm idle = {.key = term_uses_key(selector, term),
                     .selector = term_uses_key(selector, &ITEM(&selector->tests, 0).items[0]),
                     .use = use,
                     .kind = selector->kind,
                     .selector_key = term->key,
                     .text = optional_text_copy(arena, term->text),
                     .property = optional_text_copy(arena, term->property),
                     .stands_alone = selector->tests.count == 1,
                     .place = term->place,
                     .inventory = {.arena = arena}};
    idle.place.path = optional_text_copy(arena, term->place.path);
    return idle;
}

// Numbers come first, and 9 before 10.
static int compare_names(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    const size_t digits[] = {strspn(a, "0123456789"), strspn(b, "0123456789")};
    if ((digits[0] == 0) != (digits[1] == 0)) return digits[0] == 0 ? 1 : -1;
    if (digits[0] != digits[1]) return compare_int((int64_t)digits[0], (int64_t)digits[1]);
    return strcmp(a, b);
}

static const char *list_of(Arena *arena, Strings names) {
    UNSHARE(arena, &names);
    SORT(&names, compare_names);

    Buffer list = {.arena = arena};
    for (int32_t i = 0; i < min_int(names.count, MOST_LISTED); i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "",
                      utf8_quote(arena, slice_of(names.items[i])));
    if (names.count > MOST_LISTED) buffer_puts(&list, " and more");
    return buffer_text(&list);
}

static const char *guess_for(Arena *arena, const IdleTerm *idle) {
    const Inventory *inventory = &idle->inventory;
    const bool knows_property = inventory->values.count > 0;
    const Strings *names = knows_property ? &inventory->values : &inventory->names;
    const char *word = idle->property && !knows_property ? idle->property : idle->text;
    if (inventory->matches || inventory->is_empty_layer || isdigit((uint8_t)word[0])) return "";

    const char *nearest = names_nearest(slice_of(word), names->items, names->count);
    if (!nearest || strcmp(nearest, word) == 0) return "";
    return text_format(arena, "; did you mean %s?", utf8_quote(arena, slice_of(nearest)));
}

static const char *help_for(Arena *arena, const IdleTerm *idle) {
    const Inventory *inventory = &idle->inventory;
    if (idle->use == TERM_OUTRANKED)
        return "a tile or object is of one kind only; to take it from the other kind, repeat that "
               "kind's selector here and add a key";
    if (inventory->matches && idle->stands_alone)
        return "all that it matches are points or pictures, and a floor needs a shape";
    if (inventory->matches)
        return "each key matches something, but all keys of a selector must match the same tile or "
               "object; for alternatives, write a list of selectors";
    if (inventory->is_empty_layer)
        return "that layer is empty; remove the selector until it is not";

    if (inventory->values.count > 0)
        return text_format(arena, "its values are %s", list_of(arena, inventory->values));
    const char *plural_noun = PLURALS[idle->selector_key];
    if (inventory->names.count == 0)
        return text_format(arena, "the project's own files have no %s in use", plural_noun);
    return text_format(arena, "the %s are %s", plural_noun, list_of(arena, inventory->names));
}

static const char *written(Arena *arena, const IdleTerm *idle) {
    const char *key = idle->property ? idle->property : SELECTOR_KEYS[idle->selector_key];
    return utf8_quote(arena, slice_of(text_format(arena, "%s: %s", key, idle->text)));
}

Failure idle_term_describe(Arena *arena, const IdleTerm *idle, bool missed_a_map) {
    const char *where = "the project's only map";
    if (idle->maps > 1) where = text_format(arena, "any of the project's %d maps", idle->maps);
    if (missed_a_map) where = "the maps that could be read";

    Failure failure = idle->place;
    failure.help = help_for(arena, idle);
    if (idle->use == TERM_OUTRANKED)
        failure.message = text_format(arena, "other kinds take all that %s selects for `%s`",
                                      written(arena, idle), idle->kind);
    else
        failure.message =
            text_format(arena, "%s selects nothing for `%s` in %s%s", written(arena, idle),
                        idle->kind, where, guess_for(arena, idle));
    return failure;
}
