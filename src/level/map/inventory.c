// Only the tiles that some cell uses are listed, since no other can be selected.
#include "level/map/inventory.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/random.h"

enum { MOST_NAMES = 4000 };

static void add_to(Inventory *inventory, Strings *list, const char *name) {
    if (!name || !*name || list->count >= MOST_NAMES) return;

    const uint64_t key = hash_bytes(hash_mix(list == &inventory->values), name, strlen(name));
    if (table_add(inventory->arena, &inventory->seen, key))
        PUSH(inventory->arena, list, slice_copy(inventory->arena, slice_of(name)));
}

static void add_name(Inventory *inventory, const char *name) {
    add_to(inventory, &inventory->names, name);
}

static void add_names(Inventory *inventory, const Strings *names) {
    FOR_EACH (const char *const, name, names)
        add_name(inventory, *name);
}

static void add_properties(Inventory *inventory, const Term *term, const Properties *properties) {
    FOR_EACH (const Property, property, properties) {
        add_name(inventory, property->name);
        if (property->name && strcmp(property->name, term->property) == 0)
            add_to(inventory, &inventory->values, property->value);
    }
}

static void add_tile(Inventory *inventory, const Traits *traits) {
    char text[32] = "";
    if (traits->id_kind == TILE_ID_NUMBER)
        (void)snprintf(text, sizeof text, "%" PRId64, traits->id);
    if (traits->id_kind == TILE_ID_ATLAS)
        (void)snprintf(text, sizeof text, "%d,%d", traits->atlas.column, traits->atlas.row);
    add_name(inventory, text);
}

static void add_value(Inventory *inventory, const Traits *traits) {
    char text[16] = "";
    if (traits->value != 0) (void)snprintf(text, sizeof text, "%d", traits->value);
    add_name(inventory, text);
    add_name(inventory, traits->value_name);
}

static void add_thing(Inventory *inventory, const Terms *test, Thing thing) {
    FOR_EACH (const Term, term, test)
        inventory->matches = inventory->matches || matching_term(term, thing);

    const Term *term = &ITEM(test, 0);
    const Traits *traits = thing.traits;
    if (traits->foreign) return;

    switch (term->key) {
    case SELECTOR_TILE: add_tile(inventory, traits); break;
    case SELECTOR_TILESET: add_name(inventory, traits->tileset); break;
    case SELECTOR_VALUE: add_value(inventory, traits); break;
    case SELECTOR_NAME: add_name(inventory, traits->name); break;
    case SELECTOR_CLASS: add_names(inventory, &traits->classes); break;
    case SELECTOR_PROPERTY: add_properties(inventory, term, &traits->properties); break;
    case SELECTOR_SCENE: add_name(inventory, traits->scene); break;
    case SELECTOR_GROUP: add_names(inventory, &traits->groups); break;
    case SELECTOR_COLLISION:
        FOR_EACH (const Outline, outline, thing.collision)
            add_name(inventory, SELECTOR_COLLISIONS[outline->one_way]);
        break;
    case SELECTOR_LAYER:
    case SELECTOR_KEY_COUNT: break;
    }
}

static void add_layer(Inventory *inventory, const Term *term, const MapLayer *layer) {
    if (term->key == SELECTOR_LAYER) {
        const Thing nothing = {.layer = layer, .traits = &(Traits){0}};
        inventory->is_empty_layer |= matching_term(term, nothing);
    }
    if (layer->foreign) return;

    if (term->key == SELECTOR_PROPERTY) add_properties(inventory, term, &layer->properties);
    if (term->key != SELECTOR_LAYER) return;
    add_name(inventory, layer->name);
    add_names(inventory, &layer->parents);
}

static void add_tiles(Inventory *inventory, const Terms *test, const PickedPatch *picked) {
    for (int32_t cell = 1; cell <= picked->patch->palette->count; cell++)
        if (picked->roles[cell].known)
            add_thing(inventory, test, thing_of_tile(picked->patch, cell));
}

void inventory_add(Inventory *inventory, const Picks *picks, const Terms *test) {
    const Map *map = picks->map;
    FOR_EACH (const MapLayer *const, layer, &map->layers)
        add_layer(inventory, &ITEM(test, 0), *layer);

    // The chunks of a layer follow one another, and share their roles.
    const TileRole *last = NULL;
    FOR_EACH (const PickedPatch, picked, &picks->patches) {
        if (picked->roles != last) add_tiles(inventory, test, picked);
        last = picked->roles;
    }

    FOR_EACH (const MapObject, object, &map->objects)
        add_thing(inventory, test, thing_of_object(object));
}
