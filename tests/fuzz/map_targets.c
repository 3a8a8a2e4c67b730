#include "fuzz/map_targets.h"

#include "base/file.h"
#include "fuzz/reading.h"

#define MARKERS "spawn: {name: P}, goal: {name: G}"
#define JOINED "source: {world: true}"

// An input's files, in a temporary folder.
typedef struct {
    Arena *arena;
    const char *folder;
    Slices parts;
    Strings made; // each after the folder that holds it
} Project;

// Names that the input has no part for become empty files.
static Project project_write(Arena *arena, Slice input, const char *const *names, int32_t count) {
    const char *temporary = getenv("TMPDIR");
    const char *pattern = path_join(arena, temporary ? temporary : "/tmp", "hoplint-fuzz-XXXXXX");
    Project project = {.arena = arena, .folder = mkdtemp(slice_copy(arena, slice_of(pattern)))};
    REQUIRE(project.folder);
    PUSH(arena, &project.made, project.folder);

    for (int32_t i = 0; i < count; i++) {
        const size_t end = slice_find(input, 0, slice_of("\f"));
        PUSH(arena, &project.parts, slice_between(input, 0, end));
        input = slice_from(input, end + (end < input.length));

        const char *path = path_join(arena, project.folder, names[i]);
        if (strchr(names[i], '/')) {
            PUSH(arena, &project.made, path_folder(arena, path));
            REQUIRE(!file_create_folder(arena, LAST(&project.made)));
        }
        PUSH(arena, &project.made, path);
        REQUIRE(!file_create(arena, path, LAST(&project.parts)));
    }
    return project;
}

static void project_remove(const Project *project) {
    for (int32_t i = project->made.count - 1; i >= 0; i--)
        REQUIRE(remove(project->made.items[i]) == 0);
}

// Lints one part as if it had this name.
static void project_check(const Project *project, int32_t part, const char *name,
                          const char *settings) {
    Arena *arena = project->arena;
    const Config *config = reading_config_in(arena, project->folder, slice_of(settings));
    REQUIRE(config->failures.count == 0);
    reading_check(arena, config, path_join(arena, project->folder, name),
                  project->parts.items[part], true);
}

void fuzz_tiled(Arena *arena, Slice input) {
#define TILED_LEGEND                                                                               \
    QUICK "legend: {solid: {collision: solid}, one_way: {collision: one_way},"                     \
          " hazard: [{tile: 2}, {property: {p: 1}}], " MARKERS "}\n"
    static const char *const NAMES[] = {"a.tmx", "b.tsx", "c.tx", "b.tmx", "1_0.tmx"};
    const Project project = project_write(arena, input, NAMES, COUNT_OF(NAMES));
    project_check(&project, 0, "a.tmx", TILED_LEGEND);
    project_check(&project, 0, "a.world", TILED_LEGEND);
    project_check(&project, 0, "a.world", TILED_LEGEND JOINED);
    project_remove(&project);
}

void fuzz_ldtk(Arena *arena, Slice input) {
#define LDTK_LEGEND                                                                                \
    QUICK "legend: {solid: [{value: 1}, {class: Solid}], one_way: {value: 2},"                     \
          " hazard: {property: {a: 2}}, " MARKERS "}\n"
    static const char *const NAMES[] = {"a.ldtk", "a/B.ldtkl"};
    const Project project = project_write(arena, input, NAMES, COUNT_OF(NAMES));
    project_check(&project, 0, "a.ldtk", LDTK_LEGEND);
    project_check(&project, 0, "a.ldtk", LDTK_LEGEND JOINED);
    project_check(&project, 0, "b/A.ldtkl", LDTK_LEGEND);
    project_check(&project, 1, "a/B.ldtkl", LDTK_LEGEND);
    project_remove(&project);
}

void fuzz_godot(Arena *arena, Slice input) {
    static const char *const NAMES[] = {"a.tscn", "b.tscn", "c.tres", "d.gd", "project.godot"};
    const Project project = project_write(arena, input, NAMES, COUNT_OF(NAMES));
    project_check(&project, 0, "a.tscn",
                  QUICK "legend: {solid: {collision: solid}, one_way: {collision: one_way},"
                        " hazard: [{group: h}, {property: {p: 1}}, {tile: '2,0'}],"
                        " pickup: {class: Coin}, ladder: {scene: c.tscn}, " MARKERS "}");
    project_remove(&project);
}

void fuzz_csv(Arena *arena, Slice input) {
#define CSV_LEGEND QUICK "legend: {solid: {tile: 0-1}, spawn: {tile: 2}, goal: {tile: 3}}\n"
    static const char *const NAMES[] = {"a_ground.csv", "a_things.csv"};
    const Project project = project_write(arena, input, NAMES, COUNT_OF(NAMES));
    project_check(&project, 0, "a_ground.csv",
                  project.parts.items[1].length > 0
                      ? CSV_LEGEND "source: {layers: ['*_ground.csv', '*_things.csv']}"
                      : CSV_LEGEND "source: {layers: ['*_ground.csv']}");
    project_remove(&project);
}
