// A thing is one kind, however many selectors match it: `one_way: {layer: Ground, tile: 7}` takes
// that tile from `solid: {layer: Ground}`. Only its solid and its one-way collision shapes may go
// separate ways, so each sort has a contest of its own, in which the whole thing takes part too.
#include "level/map/matching.h"

#include "base/wildcard.h"

Matching matching_begin(Arena *arena, const Legend *legend) {
    return (Matching){.legend = legend,
                      .uses = NEW_ARRAY(arena, TermUse, legend->term_count),
                      .found = NEW_ARRAY(arena, const Selector *, legend->selectors.count)};
}

static bool names_any(const Term *term, const Strings *names) {
    FOR_EACH (const char *const, name, names)
        if (selector_names(term, *name)) return true;
    return false;
}

// Whether the names are those of the layer's groups from `first` on, and perhaps its own after
// them.
static bool follows_path(const Strings *names, const MapLayer *layer, int32_t first) {
    for (int32_t i = 0; i < names->count; i++) {
        const int32_t depth = first + i;
        const char *name = depth < layer->parents.count ? layer->parents.items[depth] : layer->name;
        if (!name || !wildcard_matches(names->items[i], slice_of(name))) return false;
    }
    return names->count > 0;
}

static bool is_in_layer(const Term *term, const MapLayer *layer) {
    if (selector_names(term, layer->name) || names_any(term, &layer->parents)) return true;

    FOR_EACH (const Strings, names, &term->path.choices)
        for (int32_t first = 0; first + names->count <= layer->parents.count + 1; first++)
            if (follows_path(names, layer, first)) return true;
    return false;
}

static bool is_within(IdRange range, int64_t id) {
    return range.low <= id && id <= range.high;
}

static bool is_tile(const Term *term, const Traits *traits) {
    if (term->kind == TERM_IDS)
        return traits->id_kind == TILE_ID_NUMBER && is_within(term->ids, traits->id);
    return traits->id_kind == TILE_ID_ATLAS && is_within(term->ids, traits->atlas.column) &&
           is_within(term->rows, traits->atlas.row);
}

static bool is_value(const Term *term, const Traits *traits) {
    if (term->kind == TERM_IDS) return traits->value != 0 && is_within(term->ids, traits->value);
    return selector_names(term, traits->value_name);
}

// `1` is `1.0`, and `true` is `True`.
static bool is_same_value(const Term *term, const char *value) {
    if (!value) return false;
    if (selector_names(term, value)) return true;

    const Slice wanted = slice_of(term->text);
    if (slice_is_caseless(wanted, "true")) return slice_is_caseless(slice_of(value), "true");
    if (slice_is_caseless(wanted, "false")) return slice_is_caseless(slice_of(value), "false");

    double a = 0;
    double b = 0;
    return slice_to_real(wanted, &a) && slice_to_real(slice_of(value), &b) && a == b;
}

static bool has_property(const Term *term, Thing thing) {
    const Properties *const nearest_first[] = {&thing.traits->properties, &thing.layer->properties};
    for (int32_t i = 0; i < COUNT_OF(nearest_first); i++) {
        bool is_set = false;
        FOR_EACH (const Property, property, nearest_first[i]) {
            if (!property->name || strcmp(property->name, term->property) != 0) continue;
            if (is_same_value(term, property->value)) return true;
            is_set = true;
        }
        if (is_set) break;
    }
    return false;
}

static bool has_shapes(Thing thing, Collision sort) {
    FOR_EACH (const Outline, outline, thing.collision)
        if (outline->one_way == (sort == COLLISION_ONE_WAY)) return true;
    return false;
}

bool matching_term(const Term *term, Thing thing) {
    const Traits *traits = thing.traits;
    switch (term->key) {
    case SELECTOR_LAYER: return is_in_layer(term, thing.layer);
    case SELECTOR_TILE: return is_tile(term, traits);
    case SELECTOR_TILESET: return selector_names(term, traits->tileset);
    case SELECTOR_VALUE: return is_value(term, traits);
    case SELECTOR_NAME: return selector_names(term, traits->name);
    case SELECTOR_CLASS: return names_any(term, &traits->classes);
    case SELECTOR_PROPERTY: return has_property(term, thing);
    case SELECTOR_SCENE: return traits->scene && glob_matches_within(&term->path, traits->scene);
    case SELECTOR_GROUP: return names_any(term, &traits->groups);
    case SELECTOR_COLLISION: return has_shapes(thing, term->collision);
    case SELECTOR_KEY_COUNT: break;
    }
    return false;
}

// One contest: for the thing's collision shapes of one sort, or for a thing that has none.
typedef struct {
    Matching *matcher;
    Thing thing;
    Collision sort;
    int32_t steps_a_term;
} Contest;

static int32_t steps_a_term(const Thing *thing) {
    const Traits *traits = thing->traits;
    return 1 + thing->layer->parents.count + traits->classes.count + traits->groups.count +
           traits->properties.count;
}

static bool holds(const Contest *contest, const Term *term) {
    contest->matcher->steps += contest->steps_a_term;
    if (term->key == SELECTOR_COLLISION && term->collision != contest->sort) return false;
    return matching_term(term, contest->thing);
}

int64_t matching_least_steps(const Matching *matcher, Thing thing) {
    // Some selectors pass over these without a look.
    if (thing.is_point || thing.unlisted || thing.traits->is_artwork) return 0;
    return (int64_t)matcher->legend->selectors.count * steps_a_term(&thing);
}

static bool matches(const Contest *contest, const Selector *selector) {
    const bool wants_area = selector->tiles & TILE_FLOOR;
    if (wants_area && contest->thing.is_point && !selector_has(selector, SELECTOR_COLLISION))
        return false;
    const bool unlisted = contest->thing.unlisted || contest->thing.traits->is_artwork;
    if (unlisted && selector->keys == 1U << SELECTOR_LAYER) return false;

    FOR_EACH (const Terms, test, &selector->tests) {
        int32_t failed = 0;
        while (failed < test->count && !holds(contest, &test->items[failed]))
            failed++;
        if (failed == test->count) return false;
    }
    return true;
}

// The higher wins. docs/maps.md has the order.
static int32_t rank_of(const Selector *selector) {
    static const Tiles WEAKEST_FIRST[] = {TILE_ONE_WAY, TILE_HAZARD,      TILE_ENCOUNTER,
                                          TILE_PICKUP,  TILE_PORTAL_EXIT, TILE_CHECKPOINT,
                                          TILE_GOAL,    TILE_SPAWN};
    enum { OTHER_KIND = COUNT_OF(WEAKEST_FIRST), NAMES_THINGS = OTHER_KIND + 1 };
    if (selector->tiles == TILE_EMPTY) return INT32_MAX;
    if (selector->tiles == TILE_SOLID) return -1;

    int32_t rank = 0;
    while (rank < OTHER_KIND && WEAKEST_FIRST[rank] != selector->tiles)
        rank++;

    const uint32_t broad = 1U << SELECTOR_LAYER | 1U << SELECTOR_TILESET | 1U << SELECTOR_COLLISION;
    if (selector->keys & ~broad) rank += NAMES_THINGS;
    return rank;
}

// Whether a selector that matches counts, beside the one that won.
static bool joins(const Selector *selector, const Selector *winner) {
    if (selector->tiles == TILE_PORTAL)
        return selector->ties.portal == winner->ties.portal && winner->tiles == TILE_PORTAL;
    return selector->tiles == winner->tiles ||
           (selector->tiles == TILE_PORTAL_EXIT && (winner->tiles & EXIT_BEARERS));
}

static bool has_exception(Matching *matcher, int32_t count, const Selector *selector) {
    for (int32_t i = 0; i < count; i++) {
        const Selector *other = matcher->found[i];
        matcher->steps++;
        if (!joins(other, selector) && selector_narrows(other, selector)) return true;
    }
    return false;
}

// A list of ids may well hold some that no map has yet, so those count together.
static void note_use(const Contest *contest, const Selector *selector, TermUse use) {
    FOR_EACH (const Terms, test, &selector->tests)
        FOR_EACH (const Term, term, test) {
            TermUse *known = &contest->matcher->uses[term->number];
            if (*known < use && (term->kind != TERM_TEXT || holds(contest, term))) *known = use;
        }
}

// NULL if no selector matches. Adds to `ties` those of all that count.
static const Selector *winner_of(const Contest *contest, Ties *ties) {
    Matching *matcher = contest->matcher;
    int32_t count = 0;
    FOR_EACH (const Selector, selector, &matcher->legend->selectors)
        if (matches(contest, selector)) matcher->found[count++] = selector;

    const Selector *winner = NULL;
    for (int32_t i = 0; i < count; i++) {
        const Selector *selector = matcher->found[i];
        if (winner && rank_of(selector) <= rank_of(winner)) continue;
        if (!has_exception(matcher, count, selector)) winner = selector;
    }

    for (int32_t i = 0; winner && i < count; i++) {
        const Selector *selector = matcher->found[i];
        const bool counts = joins(selector, winner);
        note_use(contest, selector, counts ? TERM_USED : TERM_OUTRANKED);
        if (!counts) continue;

        ties->locks |= selector->ties.locks;
        ties->exits |= selector->ties.exits;
        if (selector->tiles == TILE_PORTAL) ties->portal = selector->ties.portal;
    }
    return winner;
}

// Alternatives of one kind add up: the whole of a thing, if any of them asks for that.
static bool wants_whole(const Contest *contest, Tiles kind) {
    FOR_EACH (const Selector, selector, &contest->matcher->legend->selectors) {
        if (selector->tiles != kind || selector_has(selector, SELECTOR_COLLISION)) continue;
        if (matches(contest, selector)) return true;
    }
    return false;
}

Role matching_role(Matching *matcher, Thing thing) {
    Role role = {0};
    for (Collision sort = 0; sort < COLLISION_COUNT; sort++) {
        const bool stands_for_whole = sort == COLLISION_SOLID && thing.collision->count == 0;
        if (!stands_for_whole && !has_shapes(thing, sort)) continue;

        const Contest contest = {
            .matcher = matcher, .thing = thing, .sort = sort, .steps_a_term = steps_a_term(&thing)};
        const Selector *winner = winner_of(&contest, &role.ties);
        if (!winner || winner->tiles == TILE_EMPTY) continue;

        if (selector_has(winner, SELECTOR_COLLISION) && !wants_whole(&contest, winner->tiles))
            role.shapes[sort] = winner->tiles;
        else
            role.whole = winner->tiles;
    }
    return role;
}
