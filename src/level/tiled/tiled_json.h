// Tiled's JSON, turned into the elements that the same file has as XML, so that only one reader
// needs to know what they mean.
#pragma once

#include "base/xml_tree.h"

// The root is a `map`, `tileset`, `template` or `world`, or else is nameless. NULL, with a problem,
// if the text is not JSON or a member is not of the kind that Tiled writes.
const XmlElement *tiled_json_parse(Arena *arena, const Source *source, Problem *problem);
