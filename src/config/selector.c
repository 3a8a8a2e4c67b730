// Each key gives one test, and each item of a list under it a term. `property` gives a test for
// each name under it.
#include "config/selector.h"

#include <ctype.h>

#include "base/utf8.h"
#include "base/wildcard.h"

const char *const SELECTOR_KEYS[SELECTOR_KEY_COUNT] = {
    [SELECTOR_LAYER] = "layer",         [SELECTOR_TILE] = "tile",   [SELECTOR_TILESET] = "tileset",
    [SELECTOR_VALUE] = "value",         [SELECTOR_NAME] = "name",   [SELECTOR_CLASS] = "class",
    [SELECTOR_PROPERTY] = "property",   [SELECTOR_SCENE] = "scene", [SELECTOR_GROUP] = "group",
    [SELECTOR_COLLISION] = "collision",
};

const char *const SELECTOR_COLLISIONS[COLLISION_COUNT] = {
    [COLLISION_SOLID] = "solid", [COLLISION_ONE_WAY] = "one_way"};

static bool parse_id(Slice text, int64_t *id) {
    enum { MOST_DIGITS = 10 };
    text = slice_trim(text);
    if (text.length == 0 || text.length > MOST_DIGITS) return false;

    *id = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!isdigit((unsigned char)text.bytes[i])) return false;
        *id = *id * 10 + (text.bytes[i] - '0');
    }
    return true;
}

// `7` or `26-51`.
static bool parse_range(Slice text, IdRange *range) {
    const size_t dash = slice_find(text, 0, slice_of("-"));
    if (!parse_id(slice_between(text, 0, dash), &range->low)) return false;

    range->high = range->low;
    if (dash == text.length) return true;
    return parse_id(slice_from(text, dash + 1), &range->high) && range->low <= range->high;
}

static bool read_tile(Reader *reader, const Yaml *node, Term *term) {
    const Slice text = node->value.text;
    const size_t comma = slice_find(text, 0, slice_of(","));
    term->kind = comma < text.length ? TERM_ATLAS : TERM_IDS;

    const bool has_ids = parse_range(slice_between(text, 0, comma), &term->ids);
    if (has_ids && term->kind == TERM_IDS) return true;
    if (has_ids && parse_range(slice_from(text, comma + 1), &term->rows)) return true;

    Problem *problem = reader_fail(reader, node, "%s is no tile", utf8_quote(reader->arena, text));
    problem->help = "write an id such as 7, a range such as 26-51, or in Godot a place in the "
                    "atlas such as \"3,0\"; several go in a list";
    return false;
}

static bool read_scene(Reader *reader, const Yaml *node, Term *term) {
    Slice text = node->value.text;
    const char *fault = glob_fault(text);
    if (fault) {
        reader_fail(reader, node, "%s", fault);
        return false;
    }

    // `res://exit.tscn` is at the root, whereas `exit.tscn` may be in any folder.
    if (slice_starts_with(text, "res://")) text = slice_from(text, strlen("res:/"));
    term->path = glob_make(reader->arena, "/", text);
    if (slice_starts_with(text, "/")) term->path.any_depth = false;
    return true;
}

// `term` comes with its key and its property.
static bool read_term(Reader *reader, const Yaml *node, Term *term) {
    Arena *arena = reader->arena;
    const char *what = text_format(arena, "`%s`", SELECTOR_KEYS[term->key]);
    if (term->property) what = "a property's value";

    Slice text = slice_of("");
    const bool is_blank = node->style == STYLE_QUOTED && node->value.text.length == 0;
    if (!(is_blank && term->property) && !reader_text(reader, node, what, &text)) return false;
    term->text = slice_copy(arena, text);
    if (strpbrk(term->text, "*?[{\\")) term->patterns = glob_alternatives(arena, text);
    term->place = source_failure(reader->source, (Problem){.range = node->range});

    if (term->key == SELECTOR_TILE) return read_tile(reader, node, term);
    if (term->key == SELECTOR_SCENE) return read_scene(reader, node, term);
    if (term->key == SELECTOR_LAYER && slice_contains(text, "/"))
        term->path = glob_make(arena, "/", text);
    if (term->key == SELECTOR_VALUE && parse_range(text, &term->ids)) term->kind = TERM_IDS;
    if (term->key != SELECTOR_COLLISION) return true;

    int32_t choice = 0;
    if (!reader_choice(reader, node, what, SELECTOR_COLLISIONS, COLLISION_COUNT, &choice))
        return false;
    term->collision = (Collision)choice;
    return true;
}

static void read_test(Reader *reader, const Yaml *node, Term blank, Selector *selector) {
    YamlNodes items = node->items;
    if (node->kind != YAML_LIST) items = (YamlNodes){.items = &node, .count = 1};
    if (items.count == 0)
        reader_fail(reader, node, "the list under `%s` is empty, and would match nothing",
                    SELECTOR_KEYS[blank.key]);

    Terms terms = {0};
    FOR_EACH (const Yaml *const, item, &items) {
        Term term = blank;
        if (read_term(reader, *item, &term)) PUSH(reader->arena, &terms, term);
    }
    if (terms.count > 0) PUSH(reader->arena, &selector->tests, terms);
}

static void read_properties(Reader *reader, const Yaml *node, Selector *selector) {
    if (node->kind != YAML_MAP || node->items.count == 0) {
        Problem *problem = reader_fail(reader, node, "`property` needs a name and a value");
        problem->help = "write it as `property: {collides: true}`; '*' stands for any value";
        return;
    }

    for (int32_t i = 0; i < node->items.count; i += 2) {
        Slice name = {0};
        if (!reader_text(reader, node->items.items[i], "a property's name", &name)) continue;
        const Term blank = {.key = SELECTOR_PROPERTY, .property = slice_copy(reader->arena, name)};
        read_test(reader, node->items.items[i + 1], blank, selector);
    }
}

// In `{tile: 3,0}` YAML takes the 0 for a key.
static bool has_split_tile(Reader *reader, const Yaml *node) {
    for (int32_t i = 2; i < node->items.count; i += 2) {
        IdRange range = {0};
        const Yaml *key = node->items.items[i];
        if (!yaml_is_word(node->items.items[i - 2], "tile")) continue;
        if (!parse_range(key->value.text, &range)) continue;

        Problem *problem = reader_fail(reader, key, "the comma before this ends `tile`");
        problem->help = "write several ids as a list, [3, 4], and a place in an atlas in quotes, "
                        "\"3,4\"";
        return true;
    }
    return false;
}

bool selector_read(Reader *reader, const Yaml *node, Selector *selector, int32_t *term_count) {
    assert(node->kind == YAML_MAP);
    if (has_split_tile(reader, node)) return false;
    if (node->items.count == 0) {
        Problem *problem = reader_fail(reader, node, "a selector needs a key, such as `layer`");
        problem->help = "{layer: '*'} selects everything";
        return false;
    }

    const int32_t problems = reader->problems.count;
    reader_map(reader, node, "a selector", SELECTOR_KEYS, SELECTOR_KEY_COUNT);
    for (SelectorKey key = 0; key < SELECTOR_KEY_COUNT; key++) {
        const Yaml *value = yaml_get(node, SELECTOR_KEYS[key]);
        if (!value) continue;

        selector->keys |= 1U << key;
        if (key == SELECTOR_PROPERTY)
            read_properties(reader, value, selector);
        else
            read_test(reader, value, (Term){.key = key}, selector);
    }

    FOR_EACH (Terms, terms, &selector->tests)
        FOR_EACH (Term, term, terms)
            term->number = (*term_count)++;
    return reader->problems.count == problems;
}

bool selector_names(const Term *term, const char *name) {
    if (!name) return false;

    // A name such as `Walls [old]` needs no escapes.
    if (strcmp(term->text, name) == 0) return true;
    FOR_EACH (const char *const, pattern, &term->patterns)
        if (wildcard_matches(*pattern, slice_of(name))) return true;
    return false;
}

static bool has_term(const Terms *test, const Term *wanted) {
    FOR_EACH (const Term, term, test) {
        if (term->key != wanted->key || strcmp(term->text, wanted->text) != 0) continue;
        if (!term->property || strcmp(term->property, wanted->property) == 0) return true;
    }
    return false;
}

// Whether the selector has a test whose terms are all among those of `test`.
static bool repeats_test(const Selector *selector, const Terms *test) {
    FOR_EACH (const Terms, own, &selector->tests) {
        int32_t shared = 0;
        while (shared < own->count && has_term(test, &own->items[shared]))
            shared++;
        if (shared == own->count) return true;
    }
    return false;
}

bool selector_narrows(const Selector *narrow, const Selector *broad) {
    if (narrow->tests.count <= broad->tests.count) return false;
    FOR_EACH (const Terms, test, &broad->tests)
        if (!repeats_test(narrow, test)) return false;
    return true;
}
