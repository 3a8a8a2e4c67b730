// Loading flattens `extends` into a list of layers that starts with the `skyline` preset. Each
// override is a list of layers too. It is checked once here, and applied again for each level.
#include "config/config.h"

#include <math.h>

#include "base/file.h"
#include "base/random.h"
#include "base/utf8.h"
#include "config/presets.h"

enum { MOST_DEPTH = 32, MOST_FILES = 256 };

typedef struct {
    Arena *arena;
    Unsaved unsaved;
    Config *config;
    Strings open; // the files being read, outermost first
    int32_t files;
} Loader;

static void check_report(Arena *arena, const Reader *reader, Failures *failures) {
    FOR_EACH (const Problem, problem, &reader->problems)
        PUSH(arena, failures, source_failure(reader->source, *problem));
}

static Reader reader_of(Arena *arena, const Layer *layer) {
    return (Reader){arena, layer->source, layer->folder, {0}};
}

static const Preset *find_preset(const char *name) {
    for (int32_t i = 0; i < PRESET_COUNT; i++)
        if (strcmp(PRESETS[i].name, name) == 0) return &PRESETS[i];
    return NULL;
}

// Returns what stops the file from being read, or NULL.
static const char *fetch(Loader *loader, const char *path, const char *identity, Slice *text) {
    Arena *arena = loader->arena;
    const char *shown = utf8_printable(arena, slice_of(path));
    if (names_find(slice_of(identity), loader->open.items, loader->open.count) >= 0)
        return text_format(arena, "`extends` goes in a circle: it comes back to %s", shown);
    if (loader->open.count == MOST_DEPTH || ++loader->files > MOST_FILES)
        return "`extends` goes through too many files, or in a circle";
    const Preset *preset = find_preset(identity);
    if (preset) *text = slice_of(preset->text);
    if (preset ||
        (loader->unsaved.find && loader->unsaved.find(loader->unsaved.context, identity, text)))
        return NULL;
    const char *error = file_read(arena, path, text);
    if (!error) return NULL;
    if (strchr(path_name(path), '.'))
        return text_format(arena, "cannot read the settings file %s: %s", shown, error);
    Strings names = {0};
    for (int32_t i = 0; i < PRESET_COUNT; i++)
        PUSH(arena, &names, PRESETS[i].name);
    const Slice name = slice_of(path_name(path));
    return text_format(
        arena, "%s is neither a preset nor a file that can be read (%s); did you mean `%s`?",
        utf8_quote(arena, name), error, names_nearest(name, names.items, names.count));
}

static const Yaml *parse(Loader *loader, const Source *source) {
    YamlNodes documents = {0};
    Problem problem = {0};
    if (source_check(loader->arena, source, &problem) &&
        yaml_parse(loader->arena, source, (Range){0, source->text.length}, &documents, &problem)) {
        while (documents.count > 0 && yaml_is_null(LAST(&documents)))
            documents.count--;
        if (documents.count <= 1) return documents.count ? documents.items[0] : NULL;
        problem = (Problem){documents.items[1]->range,
                            "a settings file holds one YAML document, and this is a second", NULL};
    }
    PUSH(loader->arena, &loader->config->failures, source_failure(source, problem));
    return NULL;
}

static void add_layer(Loader *loader, Layer layer, Layers *layers);

static const char *add_file(Loader *loader, const char *folder, const char *name, Layers *layers) {
    Arena *arena = loader->arena;
    const bool preset = find_preset(name);
    const char *path = preset ? name : path_join(arena, folder, name),
               *identity = preset ? name : path_absolute(arena, path);
    Slice text = {0};
    const char *error = fetch(loader, path, identity, &text);
    if (error) return error;
    if (!preset) PUSH(arena, &loader->config->files, identity);
    loader->config->stamp = hash_bytes(
        hash_bytes(loader->config->stamp, identity, strlen(identity)), text.bytes, text.length);
    Source *source = NEW(arena, Source);
    *source = source_make(arena, path, text);
    const Yaml *map = parse(loader, source);
    PUSH(arena, &loader->open, identity);
    if (map)
        add_layer(loader, (Layer){source, path_folder(arena, identity), map, SCOPE_FILE}, layers);
    loader->open.count--;
    return NULL;
}

// Adds what a layer extends, and then the layer.
static void add_layer(Loader *loader, Layer layer, Layers *layers) {
    Reader reader = reader_of(loader->arena, &layer);
    const Yaml *extends = yaml_get(layer.map, "extends");
    const YamlNodes bases = extends ? yaml_items(loader->arena, extends) : (YamlNodes){0};
    FOR_EACH (const Yaml *const, base, &bases) {
        Slice name = {0};
        if (!reader_text(&reader, *base, "`extends`", &name)) continue;
        const char *error = add_file(loader, path_folder(loader->arena, layer.source->path),
                                     slice_copy(loader->arena, name), layers);
        if (error) reader_fail(&reader, *base, "%s", error);
    }
    check_report(loader->arena, &reader, &loader->config->failures);
    PUSH(loader->arena, layers, layer);
}

static void apply_layers(Arena *arena, const Layers *layers, Settings *settings,
                         Failures *failures) {
    const int32_t before = failures->count;
    const Layer *last_physics = NULL;
    FOR_EACH (const Layer, layer, layers) {
        Reader reader = reader_of(arena, layer);
        settings_apply(&reader, layer->map, layer->scope, settings);
        check_report(arena, &reader, failures);
        if (yaml_get(layer->map, "physics")) last_physics = layer;
    }
    const char *fault =
        last_physics && failures->count == before ? physics_fault(&settings->physics) : NULL;
    if (!fault) return;
    Reader reader = reader_of(arena, last_physics);
    reader_fail(&reader, yaml_get(last_physics->map, "physics"), "%s", fault);
    check_report(arena, &reader, failures);
}

static bool is_numbered(const Yaml *level, double *number) {
    return level->style == STYLE_PLAIN && slice_to_real(level->value.text, number);
}

static void add_override(Loader *loader, Reader *reader, const Yaml *map) {
    const Yaml *files = yaml_get(map, "files"), *level = yaml_get(map, "level");
    if (!files && !level)
        reader_fail(reader, map,
                    "an override needs `files`, as in {files: \"levels/moon/*\", physics: ...}");
    if (map->kind != YAML_MAP) return;
    Override override = {0};
    Slice name = {0};
    if (files) override.files = settings_read_globs(reader, files);
    if (files && override.files.count == 0)
        reader_fail(reader, files, "`files` needs at least one glob");
    if (level) override.levels = yaml_items(loader->arena, level);
    if (level && override.levels.count == 0)
        reader_fail(reader, level, "`level` needs at least one number or name");
    FOR_EACH (const Yaml *const, item, &override.levels) {
        double number = 0;
        if (reader_text(reader, *item, "`level`", &name) && is_numbered(*item, &number) &&
            (number < 1 || number != floor(number)))
            reader_fail(reader, *item, "levels are numbered 1, 2, 3 and so on")->help =
                "if this is a level's name, put quotes around it";
    }
    add_layer(loader, (Layer){reader->source, reader->folder, map, SCOPE_OVERRIDE},
              &override.layers);
    PUSH(loader->arena, &loader->config->overrides, override);
}

static void add_overrides(Loader *loader, const Layer *layer) {
    Reader reader = reader_of(loader->arena, layer);
    const Yaml *list = yaml_get(layer->map, "overrides");
    const YamlNodes items = list ? yaml_items(loader->arena, list) : (YamlNodes){0};
    FOR_EACH (const Yaml *const, item, &items)
        add_override(loader, &reader, *item);
    check_report(loader->arena, &reader, &loader->config->failures);
}

// Each override is tried alone over the file's settings, with the patterns of those before it.
static void check_overrides(Arena *arena, Config *config) {
    Settings known = settings_copy(arena, &config->settings);
    FOR_EACH (const Override, override, &config->overrides) {
        known.physics = config->settings.physics;
        known.ignores = settings_copy(arena, &config->settings).ignores;
        apply_layers(arena, &override->layers, &known, &config->failures);
    }
    config->everything = known;
}

const Config *config_load(Arena *arena, Catalog catalog, const char *name, Unsaved unsaved) {
    Config *config = NEW(arena, Config);
    Loader loader = {arena, unsaved, config, {0}, 0};
    Layers layers = {0};
    config->settings = settings_initial(arena, catalog);
    if (strcmp(name, "skyline") != 0) add_file(&loader, ".", "skyline", &layers);
    const char *error = add_file(&loader, ".", name, &layers);
    if (error) PUSH(arena, &config->failures, (Failure){.message = error});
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

static bool override_matches(const Override *override, LevelId level) {
    if (override->files.count > 0 && !glob_match_any(&override->files, level.absolute_path))
        return false;
    FOR_EACH (const Yaml *const, item, &override->levels) {
        double number = 0;
        const bool numbered = is_numbered(*item, &number);
        if (level.number > 0 &&
            (numbered ? number == level.number : level.name && yaml_is_word(*item, level.name)))
            return true;
    }
    return override->levels.count == 0;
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
    const int32_t before = failures->count;
    Settings *settings = NEW(arena, Settings);
    *settings = settings_copy(arena, &config->settings);
    apply_layers(arena, &layers, settings, failures);
    return failures->count == before ? settings : NULL;
}
