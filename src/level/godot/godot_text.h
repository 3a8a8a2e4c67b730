// The text of a Godot scene or resource, as a tree whose values know their place:
//
//     [node name="Door" parent="." instance=ExtResource("2")]    ; a section, with attributes
//     position = Vector2(96, 40)                                 ; one of its properties
#pragma once

#include "base/source.h"

typedef enum {
    VALUE_WORD,       // a number, `true`, `false` or `null`
    VALUE_STRING,     // also `&"name"` and `^"path"`
    VALUE_CALL,       // `Vector2(1, 2)`
    VALUE_ARRAY,      // also `Array[int]([1, 2])`
    VALUE_DICTIONARY, // its items are keys and values in turn
} ValueKind;

typedef struct Value Value;

struct Value {
    ValueKind kind;
    Range range;
    Slice text; // a word; a string, decoded; the name of a call
    VEC(Value) items;
    Slice numbers; // a call may have a million, so they stay text and are not among its items
};

typedef struct {
    Slice key;
    Value value;
} Field;

typedef VEC(Field) Fields; // in the order of their keys

typedef struct {
    Slice tag;
    Range range; // of the heading
    Fields attributes, properties;
} Section;

typedef VEC(Section) Sections;

// False, with a problem, unless all of the source is well formed. Sections borrow its text.
bool godot_text_parse(Arena *arena, const Source *source, Sections *sections, Problem *problem);
// The same for the first heading alone.
bool godot_text_heading(Arena *arena, const Source *source, Section *section, Problem *problem);

// The value under a key, or NULL. Of a repeated key the last counts.
const Value *godot_text_get(const Fields *fields, const char *key);
// The fields whose keys start so. They are borrowed.
Fields godot_text_starting(const Fields *fields, const char *prefix);
// The text of a string, or of a call with one such as `NodePath("a")`. Empty for any other, or
// NULL.
Slice godot_text_string(const Value *value);
// Takes the next of a call's `numbers`, which is NaN if it is no number. False at the end.
bool godot_text_next_number(Slice *rest, double *number);
