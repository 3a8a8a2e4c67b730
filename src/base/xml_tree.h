// XML as a tree whose elements know their place.
//
// No entity is ever expanded but XML's own five and characters by number, and no other file is
// read: a document that declares or uses any other is refused.
#pragma once

#include "base/source.h"

typedef struct {
    Slice name;
    Slice value; // decoded
    Range range; // of the value, with its quotes
} XmlAttribute;

typedef struct XmlElement XmlElement;

struct XmlElement {
    Slice name;
    Range range; // of its start tag
    VEC(XmlAttribute) attributes;
    Slice text;    // decoded, but with line ends as written; empty if it has children
    bool verbatim; // the text is a part of the source's
    XmlElement *first_child, *next;
};

// Parses a source that passed source_check(). NULL, with a problem, unless it is well formed and
// within the limits. The tree borrows the source's text.
const XmlElement *xml_tree_parse(Arena *arena, const Source *source, Problem *problem);

// Each of these takes NULL too, and gives NULL if there is no such thing.

const XmlAttribute *xml_tree_attribute(const XmlElement *element, const char *name);
// The first child of this name.
const XmlElement *xml_tree_child(const XmlElement *parent, const char *name);
// The next sibling of the same name.
const XmlElement *xml_tree_next(const XmlElement *element);

#define FOR_EACH_CHILD(child, parent, name)                                                        \
    for (const XmlElement *child = xml_tree_child(parent, name); child;                            \
         child = xml_tree_next(child))
