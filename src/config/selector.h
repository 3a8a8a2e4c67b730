// A selector picks tiles and objects out of a map: `{layer: Terrain, tile: [3, 26-51]}`. It is a
// list of tests, all of which must pass. A test is one or more terms, of which one must match.
#pragma once

#include "config/glob.h"
#include "config/reader.h"
#include "config/ties.h"

typedef enum {
    SELECTOR_LAYER,
    SELECTOR_TILE,
    SELECTOR_TILESET,
    SELECTOR_VALUE,
    SELECTOR_NAME,
    SELECTOR_CLASS,
    SELECTOR_PROPERTY,
    SELECTOR_SCENE,
    SELECTOR_GROUP,
    SELECTOR_COLLISION,
    SELECTOR_KEY_COUNT
} SelectorKey;

extern const char *const SELECTOR_KEYS[SELECTOR_KEY_COUNT];

typedef enum { COLLISION_SOLID, COLLISION_ONE_WAY, COLLISION_COUNT } Collision;

extern const char *const SELECTOR_COLLISIONS[COLLISION_COUNT];

// Both ends are included.
typedef struct {
    int64_t low, high;
} IdRange;

typedef enum { TERM_TEXT, TERM_IDS, TERM_ATLAS } TermKind;

// One value under a key.
typedef struct {
    SelectorKey key;
    TermKind kind;
    const char *text;     // as written
    const char *property; // the name that `text` is a value of; else NULL
    Strings patterns;     // `text` with its braces multiplied out; none if it is a plain name
    Glob path;            // of a scene, or of a layer if `text` has a slash
    Collision collision;
    IdRange ids, rows; // in an atlas, `ids` are the columns
    int32_t number;    // among all the terms of its legend
    Failure place;
} Term;

typedef VEC(Term) Terms;

// How far a term has got in a map, from the least up.
typedef enum {
    TERM_IDLE,      // its selector has matched nothing through it
    TERM_OUTRANKED, // it has, but another kind took all of that
    TERM_USED,
} TermUse;

typedef struct {
    const char *kind; // its key in the legend
    Tiles tiles;
    Ties ties;
    VEC(Terms) tests;
    uint32_t keys; // a bit for each SelectorKey that it has
} Selector;

typedef VEC(Selector) Selectors;

static inline bool selector_has(const Selector *selector, SelectorKey key) {
    return selector->keys & 1U << key;
}

// Reads a mapping into `selector`, whose `kind` and `tiles` are set. Terms are numbered on from
// `term_count`. False, with a problem, if it is no selector.
bool selector_read(Reader *reader, const Yaml *node, Selector *selector, int32_t *term_count);
// Whether a term's text is this name, or is a glob for it. `name` may be NULL.
bool selector_names(const Term *term, const char *name);
// Whether `narrow` repeats every test of `broad`, and has more.
bool selector_narrows(const Selector *narrow, const Selector *broad);
