// The files are surveyed: first for editors' maps, then for layers in CSV, and what is left for
// rows of characters or tokens. Settings are written for what was found, and the levels read with
// them.
#include "author/init/init_settings.h"

#include "author/init/csv_layers.h"
#include "author/init/name_hints.h"
#include "author/init/row_files.h"
#include "author/init/saved_maps.h"
#include "author/init/yaml_text.h"
#include "base/text_key.h"

// Adds each file that is an editor's to `taken`.
static void find_maps(Survey *survey, const char *settings, const Strings *paths, Table *taken) {
    const Config *config = survey_settings(survey->arena, survey, settings);
    if (config->failures.count > 0) return;

    Arena scratch = {0};
    FOR_EACH (const char *const, path, paths) {
        const char *error = NULL;
        const Source *source = survey_read(&scratch, *path, &error);
        if (source && saved_maps_look_at(survey, &scratch, &config->settings, source))
            table_add(survey->arena, taken, text_key(*path));
        if (!source && name_hints_has_suffix(*path, ".tmx .tmj .ldtk "))
            survey_remark(survey, *path, 0, "left out: %s", error);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

// Returns the files that are layers.
static Strings find_layers(Survey *survey, Table *taken) {
    Arena *arena = survey->arena;
    Strings spare = {0};
    const Strings paths = csv_layers_find(survey, &spare);
    FOR_EACH (const char *const, path, &spare)
        table_add(arena, taken, text_key(*path));

    const char *settings =
        text_format(arena, "source: {layers: %s}", yaml_text_list(arena, &survey->layers));
    find_maps(survey, settings, &paths, taken);
    return paths;
}

static void find_rows(Survey *survey, const Table *taken) {
    Arena scratch = {0};
    FOR_EACH (const char *const, path, &survey->paths) {
        arena_reset(&scratch);
        if (table_get(taken, text_key(*path)) != NONE || !row_files_may_be(&scratch, *path))
            continue;

        const char *error = NULL;
        const Source *source = survey_read(&scratch, *path, &error);
        if (source)
            row_files_look_at(survey, &scratch, source);
        else if (row_files_is_named_level(&scratch, *path))
            survey_remark(survey, *path, 0, "left out: %s", error);
    }
    arena_free(&scratch);
    row_files_settle(survey);
}

// In the order of the survey's paths.
static Strings level_paths(const Survey *survey, const Strings *layers) {
    Arena *arena = survey->arena;
    Table is_level = {0};
    FOR_EACH (const char *const, path, layers)
        table_add(arena, &is_level, text_key(*path));
    FOR_EACH (const SavedMap, map, &survey->maps)
        table_add(arena, &is_level, text_key(map->path));
    FOR_EACH (const RowFile, file, &survey->row_files)
        table_add(arena, &is_level, text_key(file->path));

    Strings paths = {0};
    FOR_EACH (const char *const, path, &survey->paths)
        if (table_get(&is_level, text_key(*path)) != NONE) PUSH(arena, &paths, *path);
    return paths;
}

InitSettings init_settings_make(Arena *arena, Catalog catalog) {
    Survey survey = survey_begin(arena, catalog);
    Table taken = {0};
    Strings candidates = {0};
    FOR_EACH (const char *const, path, &survey.paths)
        if (saved_maps_may_be(*path)) PUSH(arena, &candidates, *path);

    find_maps(&survey, "", &candidates, &taken);
    saved_maps_settle(&survey);
    const Strings layers = find_layers(&survey, &taken);
    find_rows(&survey, &taken);

    const Strings paths = level_paths(&survey, &layers);
    InitSettings result = {.settings = settings_text_write(&survey, &paths)};
    result.read_back = read_back_run(&survey, result.settings.text, &paths);
    result.remarks = survey.remarks;
    return result;
}
