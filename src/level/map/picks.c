// A tile is matched once for each layer that uses it, and not once for each cell: the cells then
// only look their roles up. Tiles that no cell uses are never matched, so they do not make a
// selector count as used.
#include "level/map/picks.h"

#include "base/number.h"
#include "base/random.h"

typedef struct {
    Arena *arena;
    Matching matcher;
    Table by_use; // from a layer and a palette to an index in `roles`
    VEC(TileRole *) roles;
} Picker;

static bool is_spent(const Picker *picker) {
    return picker->matcher.steps > MAX_MAP_STEPS;
}

// The chunks of a layer share one list.
static TileRole *roles_for(Picker *picker, const Patch *patch) {
    const uint64_t key = hash_add(hash_mix((uintptr_t)patch->layer), (uintptr_t)patch->palette);
    int32_t *index = table_slot(picker->arena, &picker->by_use, key);
    if (*index != NONE) return ITEM(&picker->roles, *index);

    const int32_t count = patch->palette->count + 1;
    picker->matcher.steps += (int64_t)count * (int64_t)sizeof(TileRole) * 4;
    *index = picker->roles.count;
    PUSH(picker->arena, &picker->roles, NEW_ARRAY(picker->arena, TileRole, count));
    return LAST(&picker->roles);
}

// Rows must come from the top down.
static void take_in(Window *window, int32_t column, int32_t row) {
    if (window->right == 0) *window = (Window){.left = column, .top = row};
    window->left = min_int(window->left, column);
    window->right = max_int(window->right, column + 1);
    window->bottom = row + 1;
}

static PickedPatch pick_patch(Picker *picker, const Patch *patch) {
    TileRole *roles = roles_for(picker, patch);
    PickedPatch picked = {.patch = patch, .roles = roles};

    const int32_t *cell = patch->cells;
    for (int32_t row = 0; row < patch->height; row++)
        for (int32_t column = 0; column < patch->width; column++, cell++) {
            if (*cell == 0) continue;
            assert(*cell > 0 && *cell <= patch->palette->count);
            take_in(&picked.drawn, column, row);

            TileRole *entry = &roles[*cell];
            if (!entry->known && !is_spent(picker)) {
                const Thing thing = thing_of_tile(patch, *cell);
                *entry = (TileRole){.role = matching_role(&picker->matcher, thing), .known = true};
            }

            const Tiles kinds = role_kinds(entry->role);
            if (!kinds) continue;
            take_in(&picked.picked, column, row);
            picked.kinds |= kinds;
            picked.has_shapes |= (entry->role.shapes[0] | entry->role.shapes[1]) != 0;
        }
    return picked;
}

static int64_t least_steps(const Matching *matcher, const Map *map) {
    int64_t steps = 0;
    FOR_EACH (const MapObject, object, &map->objects)
        steps += matching_least_steps(matcher, thing_of_object(object));
    return steps;
}

Picks picks_make(Arena *arena, const Map *map, const Legend *legend) {
    Picker picker = {.arena = arena, .matcher = matching_begin(arena, legend)};
    Picks picks = {.map = map, .uses = picker.matcher.uses};
    if (!steps_suffice(&picker.matcher.steps, least_steps(&picker.matcher, map))) {
        picks.steps = picker.matcher.steps;
        return picks;
    }

    FOR_EACH (const Patch, patch, &map->patches) {
        if (is_spent(&picker)) break;
        const PickedPatch picked = pick_patch(&picker, patch);
        PUSH(arena, &picks.patches, picked);
        picks.kinds |= picked.kinds;
    }

    FOR_EACH (const MapObject, object, &map->objects) {
        if (is_spent(&picker)) break;
        const Role role = matching_role(&picker.matcher, thing_of_object(object));
        if (!role_kinds(role)) continue;

        PUSH(arena, &picks.objects,
             (PickedObject){.object = object, .role = role, .tile = {NONE, NONE}});
        picks.kinds |= role_kinds(role);
    }

    picks.steps = picker.matcher.steps;
    return picks;
}

Rectangle picks_rectangle(const Patch *patch, Window cells) {
    return (Rectangle){.left = patch->corner.x + cells.left * patch->cell_width,
                       .top = patch->corner.y + cells.top * patch->cell_height,
                       .right = patch->corner.x + cells.right * patch->cell_width,
                       .bottom = patch->corner.y + cells.bottom * patch->cell_height};
}

static void visit_shapes(Piece piece, Role role, Visitor visitor) {
    piece.collides = true;
    for (piece.sort = 0; piece.sort < COLLISION_COUNT; piece.sort++) {
        piece.kind = role.shapes[piece.sort];
        if (piece.kind & visitor.kinds) visitor.visit(visitor.context, &piece);
    }
}

// Visits the cell at `column`, and any after it that make one floor with it. Gives how many.
static int32_t visit_cells(const PickedPatch *picked, const int32_t *cells, Cell cell,
                           Visitor visitor) {
    const Patch *patch = picked->patch;
    const Role role = picked->roles[cells[cell.column]].role;
    const bool is_plain_floor = (role.whole & TILE_FLOOR) && role_kinds(role) == role.whole;

    int32_t end = cell.column + 1;
    while (is_plain_floor && end < patch->width) {
        const Role next = picked->roles[cells[end]].role;
        if (next.whole != role.whole || role_kinds(next) != role.whole) break;
        end++;
    }

    const Window run = {.left = cell.column, .top = cell.row, .right = end, .bottom = cell.row + 1};
    Piece piece = {.kind = role.whole,
                   .ties = role.ties,
                   .layer = patch->layer,
                   .cells = picks_rectangle(patch, run)};
    if (role.whole & visitor.kinds) visitor.visit(visitor.context, &piece);
    if (role_kinds(role) == role.whole) return end - cell.column;

    piece.outlines = &patch->palette->items[cells[cell.column] - 1].collision;
    piece.shift = (Point){.x = piece.cells.left, .y = piece.cells.top};
    visit_shapes(piece, role, visitor);
    return 1;
}

void picks_walk_patch(const PickedPatch *picked, Visitor visitor) {
    if (!(picked->kinds & visitor.kinds)) return;

    for (int32_t row = picked->picked.top; row < picked->picked.bottom; row++) {
        const int32_t *cells = picked->patch->cells + (size_t)row * (size_t)picked->patch->width;
        int32_t column = picked->picked.left;
        while (column < picked->picked.right) {
            if (role_kinds(picked->roles[cells[column]].role) & visitor.kinds)
                column += visit_cells(picked, cells, (Cell){column, row}, visitor);
            else
                column++;
        }
    }
}

void picks_walk_object(PickedObject *picked, Visitor visitor) {
    Piece piece = {.kind = picked->role.whole,
                   .ties = picked->role.ties,
                   .layer = picked->object->layer,
                   .object = picked,
                   .outlines = &picked->object->shape};
    if (piece.kind & visitor.kinds) visitor.visit(visitor.context, &piece);

    piece.outlines = &picked->object->collision;
    visit_shapes(piece, picked->role, visitor);
}

void picks_walk(const Picks *picks, Visitor visitor) {
    if (!(picks->kinds & visitor.kinds)) return;

    FOR_EACH (const PickedPatch, patch, &picks->patches)
        picks_walk_patch(patch, visitor);
    FOR_EACH (PickedObject, object, &picks->objects)
        picks_walk_object(object, visitor);
}
