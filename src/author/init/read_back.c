#include "author/init/read_back.h"

#include "base/number.h"
#include "base/path.h"
#include "level/map/map_formats.h"
#include "lint/discover.h"

static void remark_on(Survey *survey, const Source *source, const Problem *problem) {
    const int32_t line = source_position(source, problem->range.start).line;
    if (problem->help)
        survey_remark(survey, source->path, line, "%s; %s", problem->message, problem->help);
    else
        survey_remark(survey, source->path, line, "%s", problem->message);
}

// Until a legend has selectors, its maps can be loaded but not drawn. False if the file is no map.
static bool read_map(Survey *survey, Arena *scratch, const Document *document, GlobYield *yield) {
    const LevelFile file = {.source = document->source,
                            .absolute_path = document->absolute_path,
                            .project = document->project,
                            .settings = document->settings};
    const LoadedMaps loaded = map_formats_load(scratch, &file);
    if (!loaded.format) return false;

    const Problem *first = loaded.problems.count > 0 ? loaded.problems.items : NULL;
    FOR_EACH (const Map, map, &loaded.maps) {
        yield->levels += map->problems.count == 0;
        if (!first && map->problems.count > 0) first = map->problems.items;
    }
    if (first) remark_on(survey, file.source, first);
    return true;
}

static void read_levels(Survey *survey, const Document *document, GlobYield *yield) {
    Arena scratch = {0};
    bool has_remark = false;
    for (int32_t i = 0; i < document->levels.count; i++) {
        const Level *level = document_level(&scratch, document, i, &(Failures){0});
        if (level && level->problems.count == 0) {
            yield->levels++;
            yield->width = max_int(yield->width, level->grid.width);
            yield->height = max_int(yield->height, level->grid.height);
        } else if (level && !has_remark) {
            remark_on(survey, document->source, level->problems.items);
            has_remark = true;
        }
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

static void read_file(Survey *survey, Arena *scratch, const Config *config, const char *path,
                      GlobYield *yield) {
    const char *absolute_path = path_absolute(scratch, path);
    if (map_formats_main_file(scratch, &config->settings, absolute_path).path) return;

    const char *error = "the settings do not match its name";
    const Source *source = NULL;
    if (discover_claim(config, absolute_path, NULL) != CLAIM_NONE)
        source = survey_read(scratch, path, &error);
    if (!source) {
        survey_remark(survey, path, 0, "was not read back: %s", error);
        return;
    }

    const Document document = document_split(scratch, config, source, absolute_path);
    if (document.failures.count == 0)
        read_levels(survey, &document, yield);
    else if (!document.settings || !read_map(survey, scratch, &document, yield))
        survey_remark(survey, path, 0, "was not read back: %s", document.failures.items[0].message);
}

ReadBack read_back_run(Survey *survey, const char *settings, const Strings *paths) {
    const Config *config = survey_settings(survey->arena, survey, settings);
    ReadBack result = {.failures = config->failures};
    if (result.failures.count > 0) return result;

    const Globs *globs = &config->settings.include;
    FOR_EACH (const Glob, glob, globs)
        PUSH(survey->arena, &result.yields, (GlobYield){.glob = glob->text});

    Arena scratch = {0};
    FOR_EACH (const char *const, path, paths) {
        const char *absolute_path = path_absolute(&scratch, *path);
        int32_t index = 0;
        while (index + 1 < globs->count && !glob_matches(&globs->items[index], absolute_path))
            index++;

        GlobYield *yield = &ITEM(&result.yields, index);
        const int32_t levels_before = yield->levels;
        read_file(survey, &scratch, config, *path, yield);
        result.levels += yield->levels - levels_before;
        yield->files++;
        result.files++;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return result;
}
