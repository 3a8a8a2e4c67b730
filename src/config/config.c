// Loading flattens `extends` into a list of layers that starts with the `skyline` preset. Each
// override is a list of layers too. It is checked once here, and applied again for each level.
#include "config/config.h"

#include <math.h>

#include "base/file.h"
#include "base/random.h"
#include "base/utf8.h"
#include "config/presets.h"
#include "config/stand_ins.h"

enum { MOST_DEPTH = 32, MOST_FILES = 256 };

typedef struct {
    Arena *arena;
    Unsaved unsaved;
    Config *config;
    Strings open; // the files being read, outermost first
    int32_t files;
} Loader;

static void report_problems(Arena *arena, const Reader *reader, Failures *failures) {
    FOR_EACH (const Problem, problem, &reader->problems)
        PUSH(arena, failures, source_failure(reader->source, *problem));
}

static Reader reader_of(Arena *arena, const Layer *layer) {
    return (Reader){.arena = arena, .source = layer->source, .folder = layer->folder};
}

static const Preset *find_preset(const char *name) {
    for (int32_t i = 0; i < PRESET_COUNT; i++)
        if (strcmp(PRESETS[i].name, name) == 0) return &PRESETS[i];
    return NULL;
}

static const char *explain_unreadable(Arena *arena, const char *path, const char *error) {
    const Slice name = slice_of(path_name(path));
    if (slice_contains(name, "."))
        return text_format(arena, "cannot read the settings file %s: %s",
                           utf8_printable(arena, slice_of(path)), error);

    // With no extension, it may be a preset's name misspelt.
    Strings presets = {0};
    for (int32_t i = 0; i < PRESET_COUNT; i++)
        PUSH(arena, &presets, PRESETS[i].name);
    return text_format(arena, "%s is neither a preset nor a file that can be read (%s); %s",
                       utf8_quote(arena, name), error, names_advice(arena, name, &presets, NULL));
}

// Returns what stops the file from being read, or NULL. `identity` is a preset's name or an
// absolute path, so that two spellings of a path are one file.
static const char *fetch(Loader *loader, const char *path, const char *identity, Slice *text) {
    Arena *arena = loader->arena;
    if (names_find(slice_of(identity), loader->open.items, loader->open.count) >= 0)
        return text_format(arena, "`extends` goes in a circle: it comes back to %s",
                           utf8_printable(arena, slice_of(path)));
    if (loader->open.count == MOST_DEPTH || ++loader->files > MOST_FILES)
        return "`extends` goes through too many files, or in a circle";

    const Preset *preset = find_preset(identity);
    if (preset) {
        *text = slice_of(preset->text);
        return NULL;
    }

    const Unsaved unsaved = loader->unsaved;
    if (unsaved.find && unsaved.find(unsaved.context, identity, text)) return NULL;

    const char *error = file_read(arena, path, text);
    return error ? explain_unreadable(arena, path, error) : NULL;
}

// The file's one document. NULL if it is empty, or after a failure.
static const Yaml *parse(Loader *loader, const Source *source) {
    const Range whole = {.end = source->text.length};
    YamlNodes documents = {0};
    Problem problem = {0};

    if (source_check(loader->arena, source, &problem) &&
        yaml_parse(loader->arena, source, whole, &documents, &problem)) {
        // A `---` at the end starts an empty document, which does no harm.
        while (documents.count > 0 && yaml_is_null(LAST(&documents)))
            documents.count--;
        if (documents.count == 0) return NULL;
        if (documents.count == 1) return documents.items[0];
        problem =
            (Problem){.range = documents.items[1]->range,
                      .message = "a settings file holds one YAML document, and this is a second"};
    }

    PUSH(loader->arena, &loader->config->failures, source_failure(source, problem));
    return NULL;
}

static void add_layer(Loader *loader, Layer layer, Layers *layers);

// Adds the layers of a preset or file. Returns why it cannot be read, or NULL: the caller knows
// where it was named.
static const char *add_file(Loader *loader, const char *folder, const char *name, Layers *layers) {
    Arena *arena = loader->arena;
    Config *config = loader->config;
    const bool is_preset = find_preset(name) != NULL;
    const char *path = is_preset ? name : path_join(arena, folder, name);
    const char *identity = is_preset ? name : path_absolute(arena, path);

    Slice text = {0};
    const char *error = fetch(loader, path, identity, &text);
    if (error) return error;

    if (!is_preset) PUSH(arena, &config->files, identity);
    config->stamp = hash_bytes(config->stamp, identity, strlen(identity));
    config->stamp = hash_bytes(config->stamp, text.bytes, text.length);

    Source *source = NEW(arena, Source);
    *source = source_make(arena, path, text);
    const Yaml *map = parse(loader, source);
    if (!map) return NULL;

    // Its globs are matched against paths as they were given, so they too stay on this side of a
    // link.
    const char *home = path_folder(arena, is_preset ? name : path_as_spelt(arena, path));
    const Layer layer = {.source = source, .folder = home, .map = map, .scope = SCOPE_FILE};
    PUSH(arena, &loader->open, identity);
    add_layer(loader, layer, layers);
    loader->open.count--;
    return NULL;
}

// Adds what a layer extends, and then the layer.
static void add_layer(Loader *loader, Layer layer, Layers *layers) {
    Arena *arena = loader->arena;
    Reader reader = reader_of(arena, &layer);
    const Yaml *extends = yaml_get(layer.map, "extends");
    const YamlNodes bases = extends ? yaml_items(arena, extends) : (YamlNodes){0};

    FOR_EACH (const Yaml *const, base, &bases) {
        Slice name = {0};
        if (!reader_text(&reader, *base, "`extends`", &name)) continue;

        const char *folder = path_folder(arena, layer.source->path);
        const char *error = add_file(loader, folder, slice_copy(arena, name), layers);
        if (error) reader_fail(&reader, *base, "%s", error);
    }

    report_problems(arena, &reader, &loader->config->failures);
    PUSH(arena, layers, layer);
}

static void fail_at(Arena *arena, const Layer *layer, const Yaml *node, const char *message,
                    Failures *failures) {
    Reader reader = reader_of(arena, layer);
    reader_fail(&reader, node, "%s", message);
    report_problems(arena, &reader, failures);
}

// Values need to fit together only once all are merged. The last layer to set any is blamed.
static void settle_game(Arena *arena, const Layers *layers, Settings *settings,
                        Failures *failures) {
    const Layer *last_physics = NULL;
    const Layer *last_legend = NULL;
    FOR_EACH (const Layer, layer, layers) {
        if (yaml_get(layer->map, "physics")) last_physics = layer;
        if (yaml_get(layer->map, "legend")) last_legend = layer;
    }

    if (last_physics) {
        const char *fault = jump_shape_solve(settings->jump, &settings->physics);
        if (!fault) fault = physics_fault(&settings->physics);
        if (fault)
            fail_at(arena, last_physics, yaml_get(last_physics->map, "physics"), fault, failures);
    }

    if (!(settings->legend->kinds & TILE_SPRING) || settings->physics.spring_speed > 0) return;
    const char *message = "the legend has a `spring`, so `physics` needs a `spring_speed`";
    if (last_legend)
        fail_at(arena, last_legend, yaml_get(yaml_get(last_legend->map, "legend"), "spring"),
                message, failures);
    else if (last_physics)
        fail_at(arena, last_physics, yaml_get(last_physics->map, "physics"), message, failures);
}

static void apply_layers(Arena *arena, const Layers *layers, Settings *settings,
                         Failures *failures) {
    const int32_t failures_before = failures->count;
    FOR_EACH (const Layer, layer, layers) {
        Reader reader = reader_of(arena, layer);
        settings_keys_apply(&reader, layer->map, layer->scope, settings);
        report_problems(arena, &reader, failures);
        stand_ins_track(&settings->stand_ins, layer->source->path, layer->map);
    }
    if (failures->count == failures_before) settle_game(arena, layers, settings, failures);
}

static bool is_numbered(const Yaml *level, double *number) {
    return level->style == STYLE_PLAIN && slice_to_real(level->value.text, number);
}

// Reads an override's `level`: numbers and names.
static YamlNodes read_levels(Reader *reader, const Yaml *node) {
    const YamlNodes levels = yaml_items(reader->arena, node);
    if (levels.count == 0) reader_fail(reader, node, "`level` needs at least one number or name");

    FOR_EACH (const Yaml *const, item, &levels) {
        Slice text = {0};
        double number = 0;
        if (!reader_text(reader, *item, "`level`", &text) || !is_numbered(*item, &number)) continue;
        if (number < 1 || number != floor(number)) {
            Problem *problem = reader_fail(reader, *item, "levels are numbered 1, 2, 3 and so on");
            problem->help = "if this is a level's name, put quotes around it";
        }
    }
    return levels;
}

static void add_override(Loader *loader, Reader *reader, const Yaml *map) {
    const Yaml *files = yaml_get(map, "files");
    const Yaml *level = yaml_get(map, "level");
    if (!files && !level)
        reader_fail(reader, map,
                    "an override needs `files`, as in {files: \"levels/moon/*\", physics: ...}");
    if (map->kind != YAML_MAP) return;

    Override override = {0};
    if (files) {
        override.files = reader_globs(reader, files);
        if (override.files.count == 0)
            reader_fail(reader, files, "`files` needs at least one glob");
    }
    if (level) override.levels = read_levels(reader, level);

    const Layer layer = {
        .source = reader->source, .folder = reader->folder, .map = map, .scope = SCOPE_OVERRIDE};
    add_layer(loader, layer, &override.layers);
    PUSH(loader->arena, &loader->config->overrides, override);
}

static void add_overrides(Loader *loader, const Layer *layer) {
    Reader reader = reader_of(loader->arena, layer);
    const Yaml *list = yaml_get(layer->map, "overrides");
    const YamlNodes items = list ? yaml_items(loader->arena, list) : (YamlNodes){0};
    FOR_EACH (const Yaml *const, item, &items)
        add_override(loader, &reader, *item);
    report_problems(loader->arena, &reader, &loader->config->failures);
}

// Each override is tried alone over the file's settings, with the patterns of those before it.
static void check_overrides(Arena *arena, Config *config) {
    Settings known = settings_copy(arena, &config->settings);
    FOR_EACH (const Override, override, &config->overrides) {
        known.physics = config->settings.physics;
        known.jump = config->settings.jump;
        known.legend = config->settings.legend;
        known.ignores = settings_copy(arena, &config->settings).ignores;
        apply_layers(arena, &override->layers, &known, &config->failures);
    }
    config->everything = known;
}

const Config *config_load(Arena *arena, Catalog catalog, const char *name, Unsaved unsaved) {
    Config *config = NEW(arena, Config);
    config->settings = settings_initial(arena, catalog);

    Loader loader = {.arena = arena, .unsaved = unsaved, .config = config};
    Layers layers = {0};
    if (strcmp(name, "skyline") != 0) add_file(&loader, ".", "skyline", &layers);
    const char *error = add_file(&loader, ".", name, &layers);
    if (error) PUSH(arena, &config->failures, (Failure){.message = error});

    // Each step builds on the last, so after a failure the rest would only repeat it.
    if (config->failures.count == 0)
        apply_layers(arena, &layers, &config->settings, &config->failures);
    FOR_EACH (const Layer, layer, &layers)
        if (config->failures.count == 0) add_overrides(&loader, layer);
    if (config->failures.count == 0) check_overrides(arena, config);
    return config;
}

const char *config_folder_using(Arena *arena, const Config *config, const char *absolute_path) {
    const bool used =
        names_find(slice_of(absolute_path), config->files.items, config->files.count) >= 0;
    return used ? path_folder(arena, config->files.items[0]) : NULL;
}

static bool names_level(const Yaml *item, LevelId level) {
    double number = 0;
    if (is_numbered(item, &number)) return number == level.number;
    return level.name && yaml_is_word(item, level.name);
}

static bool override_matches(const Override *override, LevelId level) {
    if (override->files.count > 0 && !glob_match_any(&override->files, level.absolute_path))
        return false;
    if (override->levels.count == 0) return true;

    // An override for certain levels says nothing of their file as a whole.
    if (level.number <= 0) return false;
    FOR_EACH (const Yaml *const, item, &override->levels)
        if (names_level(*item, level)) return true;
    return false;
}

const Settings *config_resolve(Arena *arena, const Config *config, LevelId level,
                               Failures *failures) {
    Layers layers = {0};
    FOR_EACH (const Override, override, &config->overrides) {
        if (!override_matches(override, level)) continue;
        FOR_EACH (const Layer, layer, &override->layers)
            PUSH(arena, &layers, *layer);
    }
    if (layers.count == 0) return &config->settings;

    const int32_t failures_before = failures->count;
    Settings *settings = NEW(arena, Settings);
    *settings = settings_copy(arena, &config->settings);
    apply_layers(arena, &layers, settings, failures);
    return failures->count == failures_before ? settings : NULL;
}
