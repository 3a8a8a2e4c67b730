// `res://` is the nearest folder above the scene that has a project.godot. A reference has a path,
// a uid or both. Godot goes by the uid, so the path may be out of date; the project is searched for
// a uid only where the path does not lead to it.
#include "level/godot/godot_project.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/random.h"
#include "base/utf8.h"

enum { GODOT_3_FORMAT = 2, NEWEST_FORMAT = 4, MAX_WORK = 40000000 };

static const char *find_root(const MapFiles *files) {
    Arena *arena = files->arena;
    const char *own_folder = path_folder(arena, files->map->absolute_path);
    for (const char *folder = own_folder;; folder = path_folder(arena, folder)) {
        if (file_name_is_taken(path_join(arena, folder, "project.godot"))) return folder;
        if (path_is_root(folder)) break;
    }

    const bool within = path_within(files->project, file_real_path(arena, own_folder));
    return within ? files->project : own_folder;
}

Project godot_project_begin(MapFiles *files) {
    return (Project){.arena = files->arena, .files = files, .root = find_root(files)};
}

bool godot_project_spend(Project *project, int64_t steps) {
    MapFiles *files = project->files;
    project->work += steps;
    if (project->work > MAX_WORK && !godot_project_failed(project))
        map_files_fail(files, files->map, (Range){0},
                       "with its instances, this scene is past the limit of 40,000,000 cells, "
                       "points and properties");
    return !godot_project_failed(project);
}

static uint64_t id_key(bool external, Slice id) {
    return hash_bytes(hash_mix(external), id.bytes, id.length);
}

static bool check_heading(Project *project, const MapFile *file, const Section *heading) {
    const Value *format = godot_text_get(&heading->attributes, "format");
    double version = NEWEST_FORMAT;
    if (format) slice_to_real(format->text, &version);

    if (!slice_is(heading->tag, "gd_scene") && !slice_is(heading->tag, "gd_resource")) {
        map_files_fail(project->files, file, heading->range,
                       "a Godot file starts with `[gd_scene` or `[gd_resource`");
    } else if (version <= GODOT_3_FORMAT) {
        map_files_fail(project->files, file, heading->range,
                       "this file is from Godot 3 or older, and hoplint reads only Godot 4")
            ->help = "convert the project in Godot 4, and save its scenes again";
    } else if (version > NEWEST_FORMAT) {
        map_files_fail(project->files, file, heading->range,
                       "this file has a newer format than Godot 4's formats 3 and 4");
    } else {
        return true;
    }
    return false;
}

GodotFile *godot_project_parse(Project *project, MapFile *file) {
    if (file->parsed) return file->parsed;

    Arena *arena = project->arena;
    GodotFile *parsed = NEW(arena, GodotFile);
    parsed->file = file;
    parsed->path = path_relative(arena, project->root, file->absolute_path);

    // The heading is checked first, since an older Godot's text need not parse.
    Section heading = {0};
    Problem problem = {0};
    const bool has_heading = godot_text_heading(arena, file->source, &heading, &problem);
    if (has_heading && !check_heading(project, file, &heading)) return NULL;
    if (!godot_text_parse(arena, file->source, &parsed->sections, &problem)) {
        map_files_fail(project->files, file, problem.range, "%s", problem.message);
        return NULL;
    }

    for (int32_t i = 0; i < parsed->sections.count; i++) {
        const Section *section = &parsed->sections.items[i];
        const Value *id = godot_text_get(&section->attributes, "id");
        const bool external = slice_is(section->tag, "ext_resource");
        if (id) *table_slot(arena, &parsed->by_id, id_key(external, id->text)) = i;
        if (slice_is(section->tag, "resource")) parsed->resource = section;
    }
    file->parsed = parsed;
    return parsed;
}

static Slice attribute(const Section *section, const char *key) {
    return godot_text_string(godot_text_get(&section->attributes, key));
}

static bool is_text_resource(const char *path) {
    return text_has_suffix(path, ".tscn") || text_has_suffix(path, ".tres");
}

// The uid of a scene or a resource; empty if it has none or cannot be read.
static const char *read_uid(Arena *arena, const char *path) {
    Arena scratch = {0};
    Source source = {.path = path};
    Section heading = {0};
    const char *uid = "";
    if (!file_read(&scratch, path, &source.text) && source.text.length <= MAX_FILE_BYTES) {
        if (slice_starts_with(source.text, "\xef\xbb\xbf"))
            source.text = slice_from(source.text, 3);
        if (godot_text_heading(&scratch, &source, &heading, &(Problem){0}))
            uid = slice_copy(arena, attribute(&heading, "uid"));
    }
    arena_free(&scratch);
    return uid;
}

// Like Godot, this passes over hidden folders and those with a .gdignore.
static void collect_uids(Project *project, const char *folder) {
    Arena *arena = project->arena;
    FolderEntries entries = {0};
    if (file_name_is_taken(path_join(arena, folder, ".gdignore"))) return;
    if (folder_list(arena, folder, &entries)) return;

    FOR_EACH (const FolderEntry, entry, &entries) {
        if (entry->name[0] == '.' || !godot_project_spend(project, 100)) continue;

        const char *path = path_join(arena, folder, entry->name);
        if (is_text_resource(path))
            PUSH(arena, &project->uids, (UidPath){.uid = read_uid(arena, path), .path = path});
        else if (!entry->is_plain_file && !entry->is_link)
            collect_uids(project, path);
    }
}

static const char *find_uid(Project *project, Slice uid) {
    if (!project->has_uids) collect_uids(project, project->root);
    project->has_uids = true;

    godot_project_spend(project, project->uids.count);
    FOR_EACH (const UidPath, known, &project->uids)
        if (slice_is(uid, known->uid)) return known->path;
    return NULL;
}

static const char *locate(Project *project, const GodotFile *from, const Section *heading) {
    Arena *arena = project->arena;
    const Slice written = attribute(heading, "path");
    Slice uid = attribute(heading, "uid");
    const char *path = NULL;
    if (slice_starts_with(written, "uid://")) {
        uid = written;
    } else if (slice_starts_with(written, "res://")) {
        const char *inside = slice_copy(arena, slice_from(written, strlen("res://")));
        path = path_as_spelt(arena, text_format(arena, "%s/%s", project->root, inside));
    } else if (written.length > 0) {
        const char *folder = path_folder(arena, from->file->absolute_path);
        path = path_as_spelt(arena, path_join(arena, folder, slice_copy(arena, written)));
    }
    if (uid.length == 0 || (path && !is_text_resource(path))) return path;

    if (path && file_name_is_taken(path)) {
        const char *own = read_uid(arena, path);
        if (!*own || slice_is(uid, own)) return path;
    }
    const char *found = find_uid(project, uid);
    return found ? found : path;
}

const Section *godot_project_heading(Saved reference) {
    const Value *value = reference.value;
    if (!value || value->kind != VALUE_CALL) return NULL;
    const bool external = slice_is(value->text, "ExtResource");
    if (!external && !slice_is(value->text, "SubResource")) return NULL;

    const Slice id = value->items.count > 0 ? godot_text_string(value) : slice_trim(value->numbers);
    const int32_t index = table_get(&reference.file->by_id, id_key(external, id));
    return index == NONE ? NULL : &reference.file->sections.items[index];
}

const char *godot_project_path(Project *project, Saved reference) {
    const Section *heading = godot_project_heading(reference);
    if (!heading || !slice_is(heading->tag, "ext_resource")) return NULL;

    GodotFile *file = reference.file;
    if (!file->paths) file->paths = NEW_ARRAY(project->arena, const char *, file->sections.count);
    const char **path = &file->paths[heading - file->sections.items];
    if (!*path) *path = locate(project, file, heading);
    return *path;
}

GodotFile *godot_project_open(Project *project, Saved reference) {
    MapFiles *files = project->files;
    const MapFile *from = reference.file->file;
    const Section *heading = godot_project_heading(reference);
    if (!heading) {
        map_files_fail(files, from, reference.value->range,
                       "this is not the id of a resource in this file");
        return NULL;
    }

    const char *path = godot_project_path(project, reference);
    if (!path) {
        map_files_fail(files, from, heading->range,
                       "no .tscn or .tres file in the project has this resource's uid");
        return NULL;
    }

    const char *relative =
        path_relative(project->arena, path_folder(project->arena, from->absolute_path), path);
    if (text_has_suffix(path, ".scn") || text_has_suffix(path, ".res")) {
        map_files_fail(files, from, heading->range,
                       "%s is in Godot's binary format, which hoplint does not read",
                       utf8_quote(project->arena, slice_of(path_name(path))))
            ->help = "save it as .tscn or .tres";
        return NULL;
    }

    MapFile *file = map_files_open(files, from, heading->range, relative);
    return file ? godot_project_parse(project, file) : NULL;
}

Resource godot_project_follow(Project *project, Saved reference) {
    if (!reference.value || slice_is(reference.value->text, "null")) return (Resource){0};

    const Section *heading = godot_project_heading(reference);
    if (heading && slice_is(heading->tag, "sub_resource"))
        return (Resource){.file = reference.file, .section = heading};

    if (!godot_project_spend(project, 100)) return (Resource){0};
    GodotFile *file = godot_project_open(project, reference);
    if (!file) return (Resource){0};
    if (!file->resource)
        map_files_fail(project->files, file->file, file->sections.items[0].range,
                       "this file has no `[resource]`");
    return (Resource){.file = file, .section = file->resource};
}

Slice godot_project_type(Resource resource) {
    if (!resource.section) return slice_of("");
    const bool is_main = resource.section == resource.file->resource;
    return attribute(is_main ? &resource.file->sections.items[0] : resource.section, "type");
}

Saved godot_project_get(Resource resource, const char *key) {
    if (!resource.section) return (Saved){0};
    return (Saved){.file = resource.file,
                   .value = godot_text_get(&resource.section->properties, key)};
}
