// A pattern should also match the level that is written tomorrow, and one with a slip in it. So the
// plainest asks only for one row that is all tiles. If that takes too much, the next ask for the
// names that were seen, and then for the width; and each may step over comments.
#include "author/init/code_patterns.h"

#include <assert.h>
#include <ctype.h>

#include "author/init/code_grids.h"
#include "base/number.h"

enum { PLAIN_WIDTH = 5 };

static const char PATTERN_SIGNS[] = "\\^$.|?*+()[]{}";

typedef struct {
    Arena *arena;
    const SightedGrid *first;
    const char *comment;
    const char *tiles; // as they stand between the brackets of a class
    int32_t width;     // the least, in cells
} Recipe;

static void add_literal(Buffer *pattern, Slice text, const char *signs) {
    for (size_t i = 0; i < text.length; i++) {
        if (strchr(signs, text.bytes[i])) buffer_puts(pattern, "\\");
        buffer_add(pattern, slice_between(text, i, i + 1));
    }
}

static const char *literal(Arena *arena, const char *text) {
    Buffer pattern = {.arena = arena};
    add_literal(&pattern, slice_of(text), PATTERN_SIGNS);
    return buffer_text(&pattern);
}

static const char *tile_class(Arena *arena, const SightedGrids *sightings) {
    TokenTally tally = {0};
    FOR_EACH (const SightedGrid, sighting, sightings)
        token_tally_add(arena, &tally, &sighting->shape.tally);

    Buffer tiles = {.arena = arena};
    const char *separator = sightings->items[0].shape.separator;
    if (*separator) buffer_printf(&tiles, "\\d\\-\\h%s", isblank(*separator) ? "" : separator);

    // A class that opens with one of `.:=` could be taken for a POSIX class.
    FOR_EACH (const TokenCount, token, &tally.tokens) {
        if (*separator && slice_to_real(token->token, &(double){0})) continue;
        add_literal(&tiles, token->token, tiles.length == 0 ? "\\^-[].:=" : "\\^-[]");
    }
    return buffer_text(&tiles);
}

// For ["..P..", "#####", ...]. Strings and comments are stepped over whole, since they may hold
// brackets. Whatever else stands among the rows is matched too, so that it is reported.
static Patterns for_strings(const Recipe *recipe) {
    Arena *arena = recipe->arena;
    const char quote = recipe->first->opener[0];
    const char *string = text_format(arena, "%c[^%c\\n]*%c", quote, quote, quote);
    const char *gap = text_format(arena, "(?:[\\s,+\\\\]|%s)*+", recipe->comment);

    const char *has_tiles = text_format(arena, "(?=(?:%s%s)*?%c[%s]{%d,}(?:\\\\n)?%c)", string, gap,
                                        quote, recipe->tiles, recipe->width, quote);
    const char *later_row =
        text_format(arena, "(?:%s(?:%s|[^\\]});%c])*+)", string, recipe->comment, quote);
    return (Patterns){
        .level = text_format(arena, "[\\[{(=]%s%s(?<grid>%s%s%s++)", gap, has_tiles, string, gap,
                             later_row),
        .row = text_format(arena, "%c(?<row>[^%c\\n]*)%c", quote, quote, quote),
    };
}

// For one string of many lines. A closing quote starts no match, since no row of tiles follows it
// before the next.
static Patterns for_block(const Recipe *recipe) {
    Arena *arena = recipe->arena;
    const char *closer = literal(arena, recipe->first->closer);
    const char *line_end = "(?:\\R|\\\\n)";
    const char *has_tiles =
        text_format(arena, "(?=(?:(?!%s).)*?%s\\h*+[%s][%s]{%d,}\\h*(?:%s|%s))", closer, line_end,
                    recipe->tiles, recipe->tiles, recipe->width - 2, line_end, closer);
    return (Patterns){.level =
                          text_format(arena, "%s(?s)%s(?:\\\\\\R)?(?<grid>.*?)%s",
                                      literal(arena, recipe->first->opener), has_tiles, closer)};
}

// For [[0, 0, 0], [1, 1, 1], ...].
static Patterns for_nested(const Recipe *recipe) {
    const char *level = text_format(
        recipe->arena,
        "[\\[{(](?<grid>(?:(?:[,\\s]|%s)*+[\\[{(](?:\\s*-?\\d++\\s*+,?){%d,}+\\s*[\\]})]){2,})",
        recipe->comment, recipe->width);
    return (Patterns){.level = level, .row = "[\\[{(]\\s*(?<row>[-\\d,\\h]+)\\s*[\\]})]"};
}

// For [0, 0, 0,
//      1, 1, 1].
static Patterns for_lines(const Recipe *recipe) {
    return (Patterns){.level = text_format(
                          recipe->arena,
                          "[\\[{(]\\s*+(?<grid>(?:-?\\d++\\h*+,\\h*+){%d,}+\\R[-\\d,\\s]++)[\\]})]",
                          recipe->width)};
}

static Patterns patterns_for(const Recipe *recipe) {
    switch (recipe->first->form) {
    case FORM_STRINGS: return for_strings(recipe);
    case FORM_BLOCK: return for_block(recipe);
    case FORM_NESTED: return for_nested(recipe);
    case FORM_LINES: return for_lines(recipe);
    default:
        assert(recipe->first->form == FORM_AFTER_SIZES);
        return (Patterns){.level = "\\A(?:\\h*\\d{1,4}(?:[\\h,x]+\\d{1,4}){0,2}[\\h,]*\\R){1,2}"
                                   "(?<grid>(?s:.*))"};
    }
}

// `level1` also stands for `level2`.
static const char *name_pattern(Arena *arena, Slice name) {
    Buffer pattern = {.arena = arena};
    for (size_t i = 0; i < name.length; i++) {
        if (!isdigit((uint8_t)name.bytes[i]))
            add_literal(&pattern, slice_between(name, i, i + 1), PATTERN_SIGNS);
        else if (i == 0 || !isdigit((uint8_t)name.bytes[i - 1]))
            buffer_puts(&pattern, "\\d+");
    }
    return buffer_text(&pattern);
}

// What comes before a grid that has one of these names. NULL if none has a name.
static const char *named_start(Arena *arena, const SightedGrids *sightings) {
    Strings names = {0};
    Buffer choices = {.arena = arena};
    FOR_EACH (const SightedGrid, sighting, sightings) {
        const char *name = name_pattern(arena, sighting->name);
        if (!*name || names_find(slice_of(name), names.items, names.count) >= 0) continue;
        buffer_printf(&choices, "%s%s", names.count > 0 ? "|" : "", name);
        PUSH(arena, &names, name);
    }

    if (names.count == 0) return NULL;
    return text_format(arena, "\\b(?<name>%s)\\b[\"']?[^\\n\"'`(]*?\\s*", buffer_text(&choices));
}

static void propose(const Recipe *recipe, const char *start, PatternList *list) {
    Patterns patterns = patterns_for(recipe);
    patterns.level = text_format(recipe->arena, "%s%s", start, patterns.level);
    PUSH(recipe->arena, list, patterns);

    patterns.level = text_format(recipe->arena, "(?m:^)\\h*(?:%s)(*SKIP)(*FAIL)|%s",
                                 recipe->comment, patterns.level);
    PUSH(recipe->arena, list, patterns);
}

PatternList code_patterns_propose(Arena *arena, const char *path, const SightedGrids *sightings) {
    assert(sightings->count > 0);
    PatternList list = {0};
    Recipe recipe = {.arena = arena,
                     .first = &sightings->items[0],
                     .comment = code_grids_comment_pattern(path),
                     .tiles = tile_class(arena, sightings),
                     .width = PLAIN_WIDTH};
    if (recipe.first->form == FORM_AFTER_SIZES) {
        PUSH(arena, &list, patterns_for(&recipe));
        return list;
    }

    const char *any_name = "(?:\\b(?<name>\\w++)[\"']?(?:\\[\\w*\\])*\\h*[:=]\\s*)?";
    propose(&recipe, any_name, &list);

    const char *these_names = named_start(arena, sightings);
    if (these_names) propose(&recipe, these_names, &list);

    recipe.width = INT16_MAX;
    FOR_EACH (const SightedGrid, sighting, sightings)
        recipe.width = min_int(recipe.width, sighting->shape.width);
    propose(&recipe, any_name, &list);
    return list;
}
