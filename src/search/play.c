#include "search/play.h"

#include "engine/clear_way.h"

Play play_from(Search *search, int32_t node) {
    search->tape.count = 0;
    return (Play){
        .search = search, .now = *play_tree_node(search->tree, node), .node = node, .marker = NONE};
}

static void touch_markers(Play *play) {
    Search *search = play->search;
    const Box box = world_box(&search->world, play->now.state.x, play->now.state.y);

    FOR_EACH_CELL (cell, box) {
        const int32_t marker = terrain_marker_at(search->terrain, cell);
        if (marker == NONE) continue;

        if (marker == search->shunned) {
            play->now.state.status = STATUS_DEAD;
            return;
        }

        int32_t witness = NONE;
        if (play_tree_wants(search->tree, marker)) {
            const Quest quest = play_tree_quest(search->tree);
            play->marker = marker;
            play->now.has_pickup = quest == QUEST_PICKUP;
            if (quest == QUEST_SURVEY) witness = play_keep(play);
        }
        play_tree_see(search->tree, marker, witness);
    }
}

bool play_tick(Play *play, Buttons buttons) {
    Search *search = play->search;
    State *state = &play->now.state;
    if (!play_goes_on(play)) return false;

    step_advance(&search->world, state, buttons);
    search->steps++;
    script_add(search->arena, &search->tape, (Run){.ticks = 1, .buttons = buttons});
    play->dashes += (state->events & EVENT_DASH) != 0;
    play->events |= state->events;

    if (state->status == STATUS_DEAD)
        search->died = true;
    else if (state->motion.keys & search->shunned_keys)
        state->status = STATUS_DEAD;
    else if ((state->touching & (TILE_MARKER & ~TILE_SPAWN)) && !(state->events & EVENT_PORTAL))
        touch_markers(play);

    // Nothing more happens to a player who is wedged, and a caller may be waiting for a landing.
    return state->status == STATUS_ALIVE && !state->wedged;
}

int32_t play_walk_on(Play *play, double x) {
    Search *search = play->search;
    State *state = &play->now.state;
    const int32_t ticks =
        play_goes_on(play) ? clear_way_walk(&search->world, state, x, INT32_MAX) : 0;
    if (ticks > 0)
        script_add(search->arena, &search->tape, (Run){.ticks = ticks, .buttons = state->held});
    search->steps += ticks;
    return ticks;
}

int32_t play_keep(Play *play) {
    Search *search = play->search;
    const bool unchanged =
        search->tape.count == 0 &&
        play->now.delivered == play_tree_node(search->tree, play->node)->delivered;
    if (unchanged) return play->node;

    play->node = play_tree_add(search->tree, play->node, &search->tape, &play->now);
    search->tape.count = 0;
    return play->node;
}

bool play_is_at_start(const Play *play) {
    return play->node == 0 && play->search->tape.count == 0;
}
