#include "author/init/survey.h"

#include "base/file.h"
#include "base/folder.h"

// Hidden, or put there by a tool.
static bool is_passed_over(const char *name) {
    static const char *const NOT_OURS[] = {
        "node_modules", "build", "dist",    "target", "vendor",      "venv",
        "addons",       "obj",   "Library", "_build", "third_party", "site-packages"};
    return name[0] == '.' || names_find(slice_of(name), NOT_OURS, COUNT_OF(NOT_OURS)) >= 0;
}

// `prefix` is empty, or a folder's path with a slash after it.
static void list_files(Survey *survey, const char *prefix) {
    Arena *arena = survey->arena;
    FolderEntries entries = {0};
    const char *error = folder_list(arena, *prefix ? prefix : ".", &entries);
    if (error) survey_remark(survey, prefix, 0, "left out, since it cannot be read: %s", error);

    FOR_EACH (const FolderEntry, entry, &entries) {
        if (is_passed_over(entry->name)) continue;
        const char *path = text_format(arena, "%s%s", prefix, entry->name);
        const EntryKind kind =
            entry->is_plain_file ? ENTRY_FILE : folder_entry_status(arena, path).kind;
        if (kind == ENTRY_FILE) PUSH(arena, &survey->paths, path);
        if (kind != ENTRY_FOLDER || entry->is_link) continue;

        if (file_name_is_taken(path_join(arena, path, SETTINGS_FILE)))
            survey_remark(survey, path, 0, "left out, since it has a " SETTINGS_FILE " of its own");
        else
            list_files(survey, text_format(arena, "%s/", path));
    }
}

Survey survey_begin(Arena *arena, Catalog catalog) {
    Survey survey = {.arena = arena, .catalog = catalog};
    list_files(&survey, "");
    return survey;
}

void survey_remark(Survey *survey, const char *path, int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(survey->arena, format, arguments);
    va_end(arguments);

    PUSH(survey->arena, &survey->remarks,
         (Failure){.path = path, .start = {.line = line}, .message = message});
}

// The settings extend only presets, so no other file is asked for.
static bool find_text(void *context, const char *absolute_path, Slice *text) {
    (void)absolute_path;
    *text = *(const Slice *)context;
    return true;
}

const Config *survey_settings(Arena *arena, const Survey *survey, const char *text) {
    Slice settings = slice_of(text);
    return config_load(arena, survey->catalog, SETTINGS_FILE,
                       (Unsaved){.find = find_text, .context = &settings});
}

const Source *survey_read(Arena *arena, const char *path, const char **error) {
    Slice bytes = slice_of("");
    *error = file_read(arena, path, &bytes);
    if (*error) return NULL;

    Source *source = NEW(arena, Source);
    *source = source_make(arena, path, bytes);
    Problem problem;
    if (source_check(arena, source, &problem)) return source;
    *error = problem.message;
    return NULL;
}
