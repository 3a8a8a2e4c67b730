// What `property` matches in LDtk: the fields of an entity, and the custom data of a tile.
#pragma once

#include "level/ldtk/ldtk_json.h"

Properties ldtk_properties_of_entity(LdtkJson json, const JsonNode *entity);
void ldtk_properties_add_custom_data(Arena *arena, Properties *properties, Slice data);
