#include "config/source_section.h"

static void read_placement_word(Reader *reader, const Yaml *node, const char *marker, bool is_goal,
                                Placement *placement) {
    static const char *const WORDS[] = {
        [GOAL_ANY] = "none",      [GOAL_ALL] = "all",  [GOAL_PICKUPS] = "pickups",
        [GOAL_OPEN] = "open",     [GOAL_TOP] = "top",  [GOAL_RIGHT] = "right",
        [GOAL_BOTTOM] = "bottom", [GOAL_LEFT] = "left"};
    const int32_t allowed = is_goal ? COUNT_OF(WORDS) : 1;
    const char *what = text_format(reader->arena, "%s (a cell, {key: NAME}, or a word)", marker);

    int32_t word = 0;
    if (reader_choice(reader, node, what, WORDS, allowed, &word))
        *placement = (Placement){.kind = PLACED_BY_TILE, .goal = (Goal)word};
}

static void read_placement(Reader *reader, const Yaml *node, bool is_goal, Placement *placement) {
    static const char *const KEYS[] = {"key"};
    if (!node) return;

    const char *marker = is_goal ? "`goal`" : "`spawn`";
    const Yaml *key = yaml_get(node, "key");
    if (node->kind == YAML_SCALAR) {
        read_placement_word(reader, node, marker, is_goal, placement);
    } else if (key) {
        Slice name = {0};
        if (reader_map(reader, node, marker, KEYS, COUNT_OF(KEYS)) &&
            reader_text(reader, key, "`key`", &name))
            *placement = (Placement){.kind = PLACED_BY_KEY, .key = slice_copy(reader->arena, name)};
    } else if (reader_cell(reader, node, marker, CELL_FROM_ANY_SIDE, &placement->cell)) {
        *placement = (Placement){.kind = PLACED_AT_CELL, .cell = placement->cell};
    }
}

static void read_embeddings(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"files", "level", "row"};
    enum { REQUIRED = 2 };
    const char *const what = "an `embedded` entry";

    // The list replaces the inherited one, whose items other settings may share.
    settings->embeddings.count = 0;
    settings->embeddings.capacity = 0;

    const YamlNodes items = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        if (!reader_map(reader, *item, what, KEYS, COUNT_OF(KEYS))) continue;
        if (!reader_require_keys(reader, *item, what, KEYS, REQUIRED)) continue;

        Embedding embedding = {0};
        embedding.files = reader_globs(reader, yaml_get(*item, "files"));
        embedding.level = regex_read(reader, yaml_get(*item, "level"));
        embedding.row = regex_read(reader, yaml_get(*item, "row"));
        if (embedding.level) PUSH(reader->arena, &settings->embeddings, embedding);
    }
}

// Why a pattern cannot name a layer beside those before it, or NULL. The files of a level are found
// by putting the same text in place of each `*`, so that is the only wildcard.
static const char *layer_file_fault(const Strings *earlier, const char *pattern) {
    const char *star = strchr(pattern, '*');
    if (pattern[0] == '\0' || pattern[0] == '/' || strstr(pattern, "../"))
        return "a layer is the end of a file's path, such as '*_terrain.csv'";
    if (strpbrk(pattern, "?[{") || star != strrchr(pattern, '*'))
        return "a layer may have one `*`, which stands for the level, and no other wildcard";

    FOR_EACH (const char *const, other, earlier) {
        if (strcmp(*other, pattern) == 0) return "this layer is listed twice";
        if (!strchr(*other, '*') != !star) return "either every layer has a `*`, or none has";
    }
    return NULL;
}

static void read_layer_files(Reader *reader, const Yaml *node, Settings *settings) {
    enum { MOST_LAYERS = 64 };
    settings->layer_files = (Strings){0};
    if (reader_says_none(node)) return;

    const YamlNodes items = yaml_items(reader->arena, node);
    if (items.count > MOST_LAYERS) {
        reader_fail(reader, node, "`layers` is past the limit of %d files", MOST_LAYERS);
        return;
    }

    FOR_EACH (const Yaml *const, item, &items) {
        Slice text = {0};
        if (!reader_text(reader, *item, "a layer", &text)) continue;

        // A pattern matches at any depth as it is.
        if (slice_starts_with(text, "./")) text = slice_from(text, strlen("./"));
        if (slice_starts_with(text, "**/")) text = slice_from(text, strlen("**/"));

        const char *pattern = slice_copy(reader->arena, text);
        const char *fault = layer_file_fault(&settings->layer_files, pattern);
        if (fault)
            reader_fail(reader, *item, "%s", fault);
        else
            PUSH(reader->arena, &settings->layer_files, pattern);
    }
}

static void read_width_key(Reader *reader, const Yaml *node, Settings *settings) {
    Slice key = {0};
    double number = 0;
    if (reader_says_none(node)) {
        settings->width_key = NULL;
    } else if (node->style == STYLE_PLAIN && slice_to_real(node->value.text, &number)) {
        Problem *problem = reader_fail(reader, node, "`width` is the name of a key, not a number");
        problem->help =
            "name the key under which each level gives its width, as in `width: columns`";
    } else if (reader_text(reader, node, "`width`", &key)) {
        settings->width_key = slice_copy(reader->arena, key);
    }
}

static void read_still(Reader *reader, const Yaml *node, Settings *settings) {
    settings->still = (Selectors){0};
    if (reader_says_none(node)) return;

    int32_t term_count = 0;
    const YamlNodes items = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        Selector selector = {.kind = "still"};
        if ((*item)->kind != YAML_MAP)
            reader_fail(reader, *item, "`still` takes selectors, such as {name: Bridge}");
        else if (selector_read(reader, *item, &selector, &term_count))
            PUSH(reader->arena, &settings->still, selector);
    }
}

static void read_physics_layers(Reader *reader, const Yaml *node, Settings *settings) {
    static const NumberSpec LAYER = {
        .name = "collides_with", .type = NUMBER_WHOLE, .low = 1, .high = 32};
    settings->collides_with = 0;
    if (reader_says_none(node)) return;

    const YamlNodes items = yaml_items(reader->arena, node);
    FOR_EACH (const Yaml *const, item, &items) {
        double layer = 0;
        if (reader_number(reader, *item, &LAYER, &layer))
            settings->collides_with |= 1U << ((uint32_t)layer - 1);
    }
}

void source_section_read(Reader *reader, const Yaml *node, Settings *settings) {
    static const char *const KEYS[] = {"separator", "grid",  "width",        "layers",
                                       "world",     "spawn", "goal",         "unmodelled",
                                       "embedded",  "still", "collides_with"};
    static const NumberSpec WORLD = {.name = "world", .type = NUMBER_FLAG};
    static const NumberSpec UNMODELLED = {.name = "unmodelled", .type = NUMBER_FLAG};
    reader_map(reader, node, "`source`", KEYS, COUNT_OF(KEYS));

    Slice text = {0};
    if (reader_text(reader, yaml_get(node, "separator"), "`separator`", &text))
        settings->separator = slice_is(text, "none") ? slice_of("") : text;
    if (reader_text(reader, yaml_get(node, "grid"), "`grid`", &text))
        settings->grid_key = slice_copy(reader->arena, text);

    read_placement(reader, yaml_get(node, "spawn"), false, &settings->spawn);
    read_placement(reader, yaml_get(node, "goal"), true, &settings->goal);

    double flag = 0;
    if (reader_number(reader, yaml_get(node, "unmodelled"), &UNMODELLED, &flag))
        settings->unmodelled = flag != 0;
    if (reader_number(reader, yaml_get(node, "world"), &WORLD, &flag)) settings->world = flag != 0;

    const Yaml *width = yaml_get(node, "width");
    const Yaml *layers = yaml_get(node, "layers");
    const Yaml *embedded = yaml_get(node, "embedded");
    const Yaml *still = yaml_get(node, "still");
    const Yaml *collides_with = yaml_get(node, "collides_with");
    if (width) read_width_key(reader, width, settings);
    if (layers) read_layer_files(reader, layers, settings);
    if (embedded) read_embeddings(reader, embedded, settings);
    if (still) read_still(reader, still, settings);
    if (collides_with) read_physics_layers(reader, collides_with, settings);
}
