// The files of a Godot project, and the references between them: `ExtResource`, `SubResource`,
// `res://` and `uid://`. A file is opened only when something in it is needed, so textures and
// sounds may be missing.
#pragma once

#include "level/godot/godot_text.h"
#include "level/map/map_files.h"

typedef struct {
    const char *uid, *path;
} UidPath;

// The reading of one scene, with all that it uses.
typedef struct {
    Arena *arena;
    MapFiles *files;
    const char *root; // absolute: what `res://` stands for
    bool has_uids;
    VEC(UidPath) uids;
    int64_t work;
} Project;

typedef struct {
    MapFile *file;
    Sections sections; // the first is the file's own heading
    Table by_id;
    const char **paths;      // for each `ext_resource`, once it has been looked for
    const Section *resource; // the main one of a .tres, or NULL
    const char *path;        // from the project's root
    bool is_instancing;      // to meet it again now is a circle
} GodotFile;

// A section, with the file that its references belong to. `section` is NULL if there is none.
typedef struct {
    GodotFile *file;
    const Section *section;
} Resource;

// A value, likewise. `value` is NULL if it is not set.
typedef struct {
    GodotFile *file;
    const Value *value;
} Saved;

Project godot_project_begin(MapFiles *files);
// NULL, with a problem, unless it is the text of a scene or a resource of Godot 4.
GodotFile *godot_project_parse(Project *project, MapFile *file);

// The heading that a reference names: an `ext_resource` or a `sub_resource`. NULL if there is none.
const Section *godot_project_heading(Saved reference);
// The absolute path of the file that an `ExtResource` names; NULL for any other value.
const char *godot_project_path(Project *project, Saved reference);
// Opens that file. NULL, with a problem, if it cannot be used.
GodotFile *godot_project_open(Project *project, Saved reference);
// What a reference leads to. There is no section if it is unset or `null`, or after a problem.
Resource godot_project_follow(Project *project, Saved reference);
Slice godot_project_type(Resource resource);
// A property of a resource, which may have no section.
Saved godot_project_get(Resource resource, const char *key);

// Counts work that instancing can multiply. False, with a problem, once there is too much; and
// after any other problem, since the result will not be used.
bool godot_project_spend(Project *project, int64_t steps);

static inline bool godot_project_failed(const Project *project) {
    return project->files->problems.count > 0;
}
