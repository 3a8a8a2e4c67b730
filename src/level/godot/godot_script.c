// GDScript is scanned line by line for the usual ways to change a node:
//
//     position.x += 2
//     $Door/Shape.set_deferred("disabled", true)
//     tween.tween_property(lift, "position", top, 2)    # after `@onready var lift = $Lift`
//
// A change that is found only ever makes hoplint claim less, so a false one costs a note.
#include "level/godot/godot_script.h"

#include <ctype.h>

#include "base/file.h"
#include "base/random.h"

static const char *const PROPERTIES[] = {
    "position",        "global_position",   "rotation",          "rotation_degrees",
    "global_rotation", "transform",         "global_transform",  "scale",
    "shape",           "polygon",           "disabled",          "enabled",
    "collision_layer", "collision_enabled", "one_way_collision", "tile_set",
    "process_mode"};
static const char *const METHODS[] = {"queue_free",
                                      "free",
                                      "translate",
                                      "global_translate",
                                      "move_local_x",
                                      "move_local_y",
                                      "rotate",
                                      "move_and_slide",
                                      "move_and_collide",
                                      "set_position",
                                      "set_global_position",
                                      "set_disabled",
                                      "set_shape",
                                      "set_polygon",
                                      "set_collision_layer_value",
                                      "set_cell",
                                      "erase_cell",
                                      "set_pattern",
                                      "set_cells_terrain_connect",
                                      "set_cells_terrain_path",
                                      "set_layer_enabled"};

typedef struct {
    Arena *arena;
    GodotScript *script;
    Table by_variable; // to an index in `paths`
    Slices paths;
    Table noted; // the targets so far
} Scan;

static bool is_in_name(char byte) {
    return isalnum((uint8_t)byte) || byte == '_' || (uint8_t)byte >= 0x80;
}

// The start of the text, for as long as it has letters, digits or bytes of `others`.
static Slice leading(Slice text, const char *others) {
    size_t end = 0;
    while (end < text.length && (is_in_name(text.bytes[end]) || strchr(others, text.bytes[end])))
        end++;
    return slice_between(text, 0, end);
}

// What follows the first `mark`; empty if there is none.
static Slice after(Slice text, const char *mark) {
    const size_t at = slice_find(text, 0, slice_of(mark));
    return slice_trim(slice_from(text, at == text.length ? at : at + strlen(mark)));
}

static uint64_t key_of(Slice text) {
    return hash_bytes(0, text.bytes, text.length);
}

// The path of the node with which an expression starts; empty if it does not start with one.
static Slice node_path(Slice code) {
    if (slice_starts_with(code, "$\"") || slice_starts_with(code, "get_node(\""))
        return leading(after(code, "\""), "/%. -");
    if (slice_starts_with(code, "$")) return leading(slice_from(code, 1), "/%");
    if (slice_starts_with(code, "%")) return leading(code, "/%");
    if (slice_starts_with(code, "get_parent()")) return slice_of("..");
    return slice_of(slice_is(leading(code, ""), "self") ? "." : "");
}

// `code` starts with what is changed. A bare property or method is the script's own node's.
static void note_target(Scan *scan, Slice code) {
    ScriptTarget target = {.path = node_path(code)};
    const Slice name = leading(code, "");
    const bool is_own = names_find(name, PROPERTIES, COUNT_OF(PROPERTIES)) >= 0 ||
                        slice_starts_with(slice_from(code, name.length), "(") ||
                        names_find(name, METHODS, COUNT_OF(METHODS)) >= 0;

    if (target.path.length == 0) {
        const int32_t known = table_get(&scan->by_variable, key_of(name));
        if (known != NONE)
            target.path = ITEM(&scan->paths, known);
        else if (is_own)
            target.path = slice_of(".");
        else
            target = (ScriptTarget){.path = name, .is_variable = true};
    }
    if (table_add(scan->arena, &scan->noted, key_of(target.path) + target.is_variable))
        PUSH(scan->arena, &scan->script->targets, target);
}

// Whether what follows a property assigns to it or to a part of it, as `.size.x *= 2` does.
static bool assigns(Slice rest) {
    rest = slice_trim(slice_from(rest, leading(rest, ".").length));
    if (rest.length > 0 && strchr("+-*/|&^", rest.bytes[0])) rest = slice_from(rest, 1);
    return slice_starts_with(rest, "=") && !slice_starts_with(rest, "==");
}

// `code` has no spaces in it, and `rest` is it with the rest of its line.
static bool changes_something(Slice code, Slice rest) {
    for (size_t at = 0; at < code.length; at++) {
        const Slice word = leading(slice_from(code, at), "");
        const Slice before = slice_between(code, 0, at);
        const bool is_set_by_name =
            slice_contains(before, "set(") || slice_contains(before, "set_deferred(");
        at += word.length;

        if (names_find(word, METHODS, COUNT_OF(METHODS)) >= 0) return true;
        if (names_find(word, PROPERTIES, COUNT_OF(PROPERTIES)) >= 0 &&
            (is_set_by_name || assigns(slice_from(rest, at))))
            return true;
    }
    return false;
}

static void scan_changes(Scan *scan, Slice line) {
    const Slice tweened = after(line, "tween_property(");
    const Slice property = leading(after(after(tweened, ","), "\""), "");
    if (names_find(property, PROPERTIES, COUNT_OF(PROPERTIES)) >= 0) note_target(scan, tweened);
    if (tweened.length > 0) return;

    // A statement starts a line, or follows `if ...:`.
    while (line.length > 0) {
        if (changes_something(leading(line, "$%/.\"()&"), line)) note_target(scan, line);
        line = after(line, ": ");
    }
}

static void scan_variable(Scan *scan, Slice line) {
    const Slice declared = after(line, "var ");
    const Slice name = leading(declared, "");
    const Slice initial = after(declared, "=");

    const Slice path = node_path(initial);
    if (path.length > 0) {
        *table_slot(scan->arena, &scan->by_variable, key_of(name)) = scan->paths.count;
        PUSH(scan->arena, &scan->paths, path);
    }
    if (!slice_starts_with(line, "@export")) return;

    Slice value = leading(initial, ".-");
    if (slice_starts_with(initial, "\"") || slice_starts_with(initial, "&\"")) {
        value = after(initial, "\"");
        value.length = slice_find(value, 0, slice_of("\""));
    } else if (initial.length == 0 && slice_is(leading(after(declared, ":"), ""), "bool")) {
        value = slice_of("false");
    } else if (!slice_is(value, "true") && !slice_is(value, "false") &&
               !slice_to_real(value, &(double){0})) {
        return;
    }
    PUSH(
        scan->arena, &scan->script->defaults,
        (Property){.name = slice_copy(scan->arena, name), .value = slice_copy(scan->arena, value)});
}

static void scan_text(Arena *arena, GodotScript *script, Slice text, Slice type) {
    enum { LONGEST_LINE = 1000 }; // a longer one is data
    Scan scan = {.arena = arena, .script = script};

    // Variables come first, since a function may stand above one that it uses.
    for (int32_t pass = 0; pass < 2; pass++)
        for (Slice rest = text, line; slice_next_line(&rest, &line);) {
            line = slice_trim(slice_between(line, 0, slice_find(line, 0, slice_of("#"))));
            if (line.length > LONGEST_LINE) continue;

            const bool declares = slice_starts_with(line, "var ") || slice_contains(line, " var ");
            if (pass == 0 && declares) scan_variable(&scan, line);
            if (pass == 0) continue;

            const bool names_class = slice_starts_with(line, "class_name ");
            if (names_class) script->class_name = slice_copy(arena, leading(after(line, " "), ""));
            if (names_class || slice_starts_with(line, "extends ")) {
                const Slice base = after(line, "extends ");
                script->is_opaque |= base.length > 0 && !slice_equals(base, type) &&
                                     !slice_is(base, "Node2D") && !slice_is(base, "Node");
            } else if (!declares) {
                scan_changes(&scan, line);
            }
        }
}

static const GodotScript *read_script(Project *project, Saved reference, const Node *node) {
    Arena *arena = project->arena;
    GodotScript *script = NEW(arena, GodotScript);
    const Section *heading = godot_project_heading(reference);
    const Value *built_in = godot_text_get(&heading->properties, "script/source");
    const char *path = godot_project_path(project, reference);

    if (built_in) {
        scan_text(arena, script, godot_text_string(built_in), node->type);
    } else if (path && text_has_suffix(path, ".gd") && file_name_is_taken(path)) {
        const MapFile *file =
            map_files_open(project->files, reference.file->file, heading->range, path);
        if (file && godot_project_spend(project, (int64_t)file->source->text.length)) {
            scan_text(arena, script, file->source->text, node->type);
            script->foreign = file->foreign;
        }
    } else {
        script->is_opaque = true;
    }
    return script;
}

const GodotScript *godot_script_of(GodotScripts *scripts, const Node *node) {
    const Saved reference = godot_tree_get(node, "script");
    const Section *heading = godot_project_heading(reference);
    if (!heading) return NULL;

    Arena *arena = scripts->project->arena;
    int32_t *slot = table_slot(arena, &scripts->by_heading, (uintptr_t)heading);
    if (*slot == NONE) {
        *slot = scripts->read.count;
        PUSH(arena, &scripts->read, read_script(scripts->project, reference, node));
    }
    return ITEM(&scripts->read, *slot);
}
