// A settings file with all that it extends, and its overrides.
#pragma once

#include "config/settings_keys.h"

#define SETTINGS_FILE ".hoplint.yaml"

// One mapping of settings, and where it is written.
typedef struct {
    const Source *source;
    const char *folder;
    const Yaml *map;
    Scope scope;
} Layer;

typedef VEC(Layer) Layers;

typedef struct {
    Globs files;      // none: every file
    YamlNodes levels; // numbers or names; none: every level
    Layers layers;
} Override;

typedef struct {
    Settings settings;
    VEC(Override) overrides;
    Settings everything; // with every override applied, for the sake of their patterns
    Strings files;       // absolute: the settings file, then those that it extends
    uint64_t stamp;      // a hash of their names and texts
    Failures failures;   // with any, the rest must not be used
} Config;

// Lets unsaved text stand in for files. `find` gives false for a file that is not open.
typedef struct {
    bool (*find)(void *context, const char *absolute_path, Slice *text);
    void *context;
} Unsaved;

// `name` is a preset or the path of a file.
const Config *config_load(Arena *arena, Catalog catalog, const char *name, Unsaved unsaved);

// The folder of the settings file, if the file at this path is that one or one that it extends.
const char *config_folder_using(Arena *arena, const Config *config, const char *absolute_path);

// Which level of a file: its number from 1 and its name, which may be NULL. Number 0 is the file.
typedef struct {
    const char *absolute_path;
    int32_t number;
    const char *name;
} LevelId;

// The settings with the overrides that match. NULL, with a failure, if those clash.
const Settings *config_resolve(Arena *arena, const Config *config, LevelId level,
                               Failures *failures);
