// The cost is a sum of squared hop lengths, so that a way visits the platforms that a designer laid
// out. Above that come its dashes, and above those what the journey avoids. A play with more keys
// goes before all that, so that they are not tried in every order.
#include "search/labels.h"

#include "terrain/hop.h"

enum { DASH_SHIFT = 36, AVOIDED_SHIFT = 49, KEY_SHIFT = 57 };
enum { MOST_AVOIDED = (1 << (KEY_SHIFT - AVOIDED_SHIFT - 1)) - 1 };
// A detour is of so many platforms at most.
enum { LONGEST_DETOUR = 3 };

// Whether a plain jump makes it with time to spare, and nothing stands in its way.
static bool is_easy(const Search *search, const Hop *hop) {
    const double spare_seconds = 0.08;
    const Terrain *terrain = search->terrain;
    const double reach = envelope_reach(search->envelope, hop->rise, 0).distance;
    const double spare = search->world.ground.top_speed * spare_seconds;
    if (hop_distance(terrain, hop->from, hop->to) + spare > reach) return false;

    const int32_t floor = min_int(hop->takeoff.row, hop->landing.row);
    const Box between = {.left = min_int(hop->takeoff.column, hop->landing.column) + 1,
                         .right = max_int(hop->takeoff.column, hop->landing.column) - 1,
                         .top = floor - hop_head_rows(&search->world),
                         .bottom = floor - 1};
    return !(grid_kinds_in(search->world.grid, between) & (TILE_SOLID | TILE_DOOR));
}

// Two short hops cost less than one long one. Where they only split an easy hop, and make the way
// longer, they pay for that hop too.
static int64_t detour_toll(const Search *search, const Labels *labels, const Label *label) {
    const Terrain *terrain = search->terrain;
    if (!terrain_is_surface(terrain, label->place)) return 0;

    const Label *split = &labels->items[label->before];
    int32_t highest = INT32_MAX; // row of the detour
    for (int32_t count = 0; count < LONGEST_DETOUR && split->before != NONE; count++) {
        const Label *source = &labels->items[split->before];
        if (!terrain_is_surface(terrain, split->place) ||
            !terrain_is_surface(terrain, source->place) ||
            (terrain_place(terrain, split->place)->bears & (TILE_REFILL | TILE_KEY)))
            break;

        const Hop direct = hop_between(terrain, source->place, label->place, source->column);
        const int64_t taken = label->walk + label->flight - source->walk - source->flight;
        const int64_t needed = abs(direct.takeoff.column - source->column) + direct.length +
                               abs(label->column - direct.landing.column);
        highest = min_int(highest, terrain_place(terrain, split->place)->row);

        // Ground that dips is walked, and not jumped as if it were a gap.
        const bool dips = label->gaps == source->gaps &&
                          highest >= min_int(direct.takeoff.row, direct.landing.row);
        if (taken > needed && !dips && is_easy(search, &direct))
            return (int64_t)direct.length * direct.length;
        split = source;
    }
    return 0;
}

static bool is_avoided(const Journey *journey, const Label *from, const Hop *hop) {
    if (from->before == NONE && journey->heading * (hop->takeoff.column - from->column) < 0)
        return true;
    return journey->avoided && (table_get(journey->avoided, pair_key(NONE, hop->to)) != NONE ||
                                table_get(journey->avoided, pair_key(hop->from, hop->to)) != NONE);
}

Label labels_after(const Search *search, const Journey *journey, const Labels *labels,
                   const Leg *leg) {
    const Terrain *terrain = search->terrain;
    const Label *from = &labels->items[leg->from];
    const int32_t aim = leg->via != NONE ? leg->via : leg->to;
    const bool marker = !terrain_is_surface(terrain, aim);
    const int32_t home = marker ? terrain_home(terrain, aim) : aim;

    Label label = *from;
    label.place = leg->to;
    label.node = leg->node;
    label.before = leg->from;
    label.cost += (int64_t)leg->dashes << DASH_SHIFT;

    if (home != from->place) {
        const Hop hop = hop_between(terrain, from->place, home, label.column);
        label.cost += (int64_t)hop.length * hop.length;
        label.walk += abs(hop.takeoff.column - label.column);
        label.flight += hop.length;
        label.gaps += leg->node != NONE && hop_crosses_gap(search->world.grid, &hop);
        label.column = hop.landing.column;
        if (is_avoided(journey, from, &hop) && label.cost >> AVOIDED_SHIFT < MOST_AVOIDED)
            label.cost += INT64_C(1) << AVOIDED_SHIFT;
    }
    if (marker) label.walk += abs(terrain_place(terrain, aim)->first - label.column);

    if (leg->via != NONE)
        label.column =
            hop_column_under(&terrain->world, play_tree_state(search->tree, leg->node)->x);
    else if (leg->node != NONE)
        label.cost += detour_toll(search, labels, &label);
    return label;
}

// The least that a way through the label can come to.
static int64_t length_through(const Search *search, const Haste *haste, const Label *label) {
    const int32_t place = search_landing(search, label->place, ALL_KEYS);
    return label->walk + label->flight + haste->distances[place != NONE ? place : label->place];
}

bool labels_may_serve(const Search *search, const Journey *journey, const Label *label) {
    if (journey->haste)
        return length_through(search, journey->haste, label) <= journey->haste->longest;

    const Waypoint *to = &journey->to;
    return label->place != to->place || to->heading * (to->column - label->column) >= 0;
}

int64_t labels_priority(const Search *search, const Journey *journey, const Label *label,
                        Keys keys) {
    if (journey->haste) return length_through(search, journey->haste, label);
    return label->cost - ((int64_t)keys_count(keys) << KEY_SHIFT);
}
