// A floor or a wall that may move is played as air, since a way that leans on it may not be there.
// A moving hazard and a whole layer are played where they are saved. A no still holds if everywhere
// that the thing can go is marked unmodelled; if that is not known, there is no no.
#include "level/map/assumptions.h"

#include "base/utf8.h"

enum {
    HARMLESS_KINDS = POINT_KINDS | TILE_GOAL,
    // These act on the player where they are, whether or not they collide.
    ACTIVE_KINDS = TILE_HAZARD | TILE_LADDER | TILE_SPRING | TILE_PORTAL,
};

typedef struct {
    Arena *arena;
    Picks *picks;
    const Settings *settings;
    uint32_t mask;   // the physics layers that stop the player
    uint32_t shared; // those that every floor and wall so far is on
    Role *roles;     // for each of the map's objects
    Table by_layer;  // the kinds of each layer's tiles
    bool *is_still;  // for each of the map's `unplaced`
} Settling;

static const MapObject *whole_of(const Settling *settling, const MapObject *object) {
    return object->whole ? &ITEM(&settling->picks->map->objects, object->whole - 1) : NULL;
}

// Whether a selector for air, which all of `source.still` are, matches it or what it lies in.
static bool is_selected(Settling *settling, const Selectors *selectors, const MapObject *object) {
    for (; object && settling->picks->steps <= MAX_MAP_STEPS; object = whole_of(settling, object))
        FOR_EACH (const Selector, selector, selectors) {
            bool matches = selector->tiles == TILE_EMPTY;
            FOR_EACH (const Terms, test, &selector->tests) {
                bool holds = false;
                for (int32_t i = 0; matches && !holds && i < test->count; i++)
                    holds = matching_term(&test->items[i], thing_of_object(object));
                matches &= holds;
                settling->picks->steps += test->count;
            }
            if (matches) return true;
        }
    return false;
}

// The kinds of the objects that it lies in, each as a whole.
static Tiles kinds_around(const Settling *settling, const MapObject *object) {
    Tiles kinds = 0;
    for (; object->whole; object = whole_of(settling, object))
        kinds |= settling->roles[object->whole - 1].whole;
    return kinds;
}

static void add_kinds(Settling *settling, const MapLayer *layer, Tiles kinds) {
    int32_t *slot = table_slot(settling->arena, &settling->by_layer, (uintptr_t)layer);
    *slot = *slot == NONE ? kinds : *slot | kinds;
}

// Also takes the mask from the spawn, unless the settings give one.
static void note_roles(Settling *settling) {
    const Picks *picks = settling->picks;
    FOR_EACH (const PickedPatch, picked, &picks->patches)
        add_kinds(settling, picked->patch->layer, picked->kinds);

    FOR_EACH (const PickedObject, picked, &picks->objects) {
        const MapObject *object = picked->object;
        settling->roles[object - picks->map->objects.items] = picked->role;
        if (object->traits.id_kind != TILE_ID_NONE)
            add_kinds(settling, object->layer, role_kinds(picked->role));
        if (picked->role.whole == TILE_SPAWN && !settling->mask) settling->mask = object->mask;
    }
}

static bool is_unplaced(const Settling *settling, const Outline *outline) {
    return outline->unplaced && !settling->is_still[outline->unplaced - 1];
}

// Drops the collision shapes that are picked as floors but are none to the player, and any role
// that is left with no shape.
static Outlines firm_collision(Settling *settling, const Outlines *outlines, Role *role) {
    Outlines kept = {0};
    Role left = {.whole = role->whole, .ties = role->ties};
    FOR_EACH (const Outline, outline, outlines) {
        const Collision sort = outline->one_way ? COLLISION_ONE_WAY : COLLISION_SOLID;
        if (outline->layers && (role->shapes[sort] & TILE_FLOOR)) {
            if (is_unplaced(settling, outline) || !(outline->layers & settling->mask)) continue;
            settling->shared &= outline->layers;
        }
        PUSH(settling->arena, &kept, *outline);
        left.shapes[sort] = role->shapes[sort];
    }
    *role = left;
    return kept;
}

static void settle_patch(Settling *settling, PickedPatch *picked) {
    Arena *arena = settling->arena;
    MapTiles *palette = NEW(arena, MapTiles);
    *palette = *picked->patch->palette;
    UNSHARE(arena, palette);

    TileRole *roles = COPY_ARRAY(arena, picked->roles, palette->count + 1);
    for (int32_t i = 0; i < palette->count; i++)
        palette->items[i].collision =
            firm_collision(settling, &palette->items[i].collision, &roles[i + 1].role);

    Patch *patch = COPY_ARRAY(arena, picked->patch, 1);
    patch->palette = palette;
    picked->patch = patch;
    picked->roles = roles;
}

// A role may come out empty.
static void settle_object(Settling *settling, PickedObject *picked) {
    MapObject *object = COPY_ARRAY(settling->arena, picked->object, 1);
    picked->object = object;

    // A body inside the player, an enemy, a one-way platform or a door is not also a wall.
    const Tiles overruling = TILE_SPAWN | TILE_ENCOUNTER | TILE_ONE_WAY | TILE_UNMODELLED |
                             TILE_LADDER | TILE_SPRING | TILE_MOVING | TILE_DOOR;
    const MapObject *whole = whole_of(settling, object);
    if (!picked->role.whole &&
        ((kinds_around(settling, object) & overruling) ||
         is_selected(settling, &settling->settings->legend->selectors, whole)))
        picked->role = (Role){0};

    object->collision = firm_collision(settling, &object->collision, &picked->role);
    if (!(picked->role.whole & TILE_FLOOR)) return;

    Outlines kept = {0};
    FOR_EACH (const Outline, outline, &object->shape)
        if (!is_unplaced(settling, outline)) PUSH(settling->arena, &kept, *outline);
    object->shape = kept;
    if (kept.count == 0) picked->role.whole = 0;
}

// How it is played, in words; NULL if it makes no difference to the player.
static const char *treatment_of(Settling *settling, const Unplaced *unplaced) {
    Tiles kinds = kinds_around(settling, &unplaced->object);
    if (unplaced->object.whole)
        kinds |= role_kinds(settling->roles[unplaced->object.whole - 1]) & TILE_HAZARD;
    if (unplaced->has_tiles) {
        const int32_t own = table_get(&settling->by_layer, (uintptr_t)unplaced->object.layer);
        kinds = own == NONE ? 0 : (Tiles)(own & ~HARMLESS_KINDS);
    }
    if ((kinds & HARMLESS_KINDS) && !(kinds & TILE_HAZARD)) return NULL;
    if (is_selected(settling, &settling->settings->legend->selectors, &unplaced->object))
        return NULL;

    // What changes a door is its lock, which is played.
    if (kinds == TILE_DOOR) return NULL;

    const bool collides = unplaced->layers & settling->mask;
    if (kinds & ACTIVE_KINDS) return "it was played where it is saved";
    if (!collides && !(kinds & (TILE_FLOOR | TILE_MOVING | TILE_UNMODELLED))) return NULL;
    return unplaced->has_tiles ? "it was played as it is saved" : "the level was played without it";
}

static void mark_reach(Settling *settling, const Unplaced *unplaced) {
    MapObject *object = COPY_ARRAY(settling->arena, &unplaced->object, 1);
    object->shape = unplaced->reach;
    PUSH(settling->arena, &settling->picks->objects,
         (PickedObject){.object = object, .role.whole = TILE_UNMODELLED, .tile = {NONE, NONE}});
    settling->picks->kinds |= TILE_UNMODELLED;
}

static void note_unplaced(Arena *arena, const Unplaced *unplaced, const char *treatment,
                          Problems *notes) {
    const MapObject *object = &unplaced->object;
    const char *message = text_format(arena, "something here may move, so %s", treatment);
    if (!object->traits.foreign)
        message = text_format(
            arena, "%s at x %g, y %g %s, so %s", utf8_quote(arena, slice_of(object->traits.name)),
            object->position.x + 0.0, object->position.y + 0.0, unplaced->cause, treatment);

    // Each shape of a body is unplaced for the same cause.
    if (notes->count > 0 && strcmp(LAST(notes).message, message) == 0) return;
    source_add_problem(arena, notes, object->range, "%s", message)->help =
        text_format(arena,
                    "%s; if it stays as saved, select it under `source.still`, or to leave it out, "
                    "under `empty`",
                    unplaced->reach.count > 0 ? "nothing near it is called impossible"
                                              : "nothing in this level is called impossible");
}

static void note_unknown_mask(Arena *arena, const Map *map, Problems *notes) {
    Problem *note =
        source_add_problem(arena, notes, map->range,
                           "floors and walls here are on different physics layers, and the player "
                           "was taken to collide with all of them");
    note->help = "list the layers of the player's mask, as in `source: {collides_with: [1, 3]}`; "
                 "until then nothing in this level is called impossible";
}

bool assumptions_apply(Arena *arena, Picks *picks, const Settings *settings, Problems *notes) {
    const Map *map = picks->map;
    if (!map->has_physics_layers) return false;

    Settling settling = {.arena = arena,
                         .picks = picks,
                         .settings = settings,
                         .mask = settings->collides_with,
                         .shared = UINT32_MAX,
                         .roles = NEW_ARRAY(arena, Role, map->objects.count),
                         .is_still = NEW_ARRAY(arena, bool, map->unplaced.count)};
    note_roles(&settling);
    const bool knows_mask = settling.mask != 0;
    if (!knows_mask) settling.mask = UINT32_MAX;

    for (int32_t i = 0; i < map->unplaced.count; i++)
        settling.is_still[i] =
            is_selected(&settling, &settings->still, &map->unplaced.items[i].object);
    FOR_EACH (PickedPatch, picked, &picks->patches)
        settle_patch(&settling, picked);

    int32_t kept = 0;
    FOR_EACH (PickedObject, picked, &picks->objects) {
        settle_object(&settling, picked);
        if (role_kinds(picked->role)) picks->objects.items[kept++] = *picked;
    }
    picks->objects.count = kept;

    bool anywhere = !knows_mask && settling.shared == 0;
    if (anywhere) note_unknown_mask(arena, map, notes);

    for (int32_t i = 0; i < map->unplaced.count; i++) {
        const Unplaced *unplaced = &map->unplaced.items[i];
        const char *treatment = settling.is_still[i] ? NULL : treatment_of(&settling, unplaced);
        if (!treatment) continue;

        note_unplaced(arena, unplaced, treatment, notes);
        if (unplaced->reach.count > 0)
            mark_reach(&settling, unplaced);
        else
            anywhere = true;
    }
    return anywhere;
}
