#include "author/init/kind_guess.h"

#include "author/init/name_hints.h"

static const char SCENERY[] = "background bg back backdrop decor decoration deco parallax sky "
                              "shadow camera light text label ui hud gui menu music sound audio "
                              "animation counter ";

// The first that fits wins, so an `EnemySpawn` is no spawn, and `MovingPlatforms` are not solid.
static const struct {
    Tiles kind;
    const char *words;
} GUESSES[] = {
    {.kind = TILE_EMPTY, .words = SCENERY},
    {.kind = TILE_CHECKPOINT, .words = "checkpoint savepoint respawn "},
    {.kind = TILE_ENCOUNTER, .words = "enemy enemies mob monster boss slime baddie foe "},
    {.kind = TILE_MOVING, .words = "moving elevator lift crumble crumbling "},
    {.kind = TILE_LADDER, .words = "ladder climbable vine "},
    {.kind = TILE_SPRING, .words = "spring springboard trampoline bouncer "},
    {.kind = TILE_UNMODELLED, .words = "rope water teleport teleporter "},
    {.kind = TILE_HAZARD,
     .words = "spike lava hazard kill killzone death deadly damage hurt saw trap acid danger "},
    {.kind = TILE_PICKUP,
     .words =
         "coin gem star key item pickup collectible collectable treasure fruit diamond heart "},
    {.kind = TILE_GOAL, .words = "goal exit finish end door portal flag win "},
    {.kind = TILE_SPAWN, .words = "player spawn spawnpoint start hero entrance "},
    {.kind = TILE_ONE_WAY, .words = "oneway way semisolid semi jumpthru through thru bridge "},
    {.kind = TILE_SOLID,
     .words = "solid ground wall terrain collision collider collide collidable platform block "
              "floor dirt stone rock brick "},
};

Tiles kind_guess_of(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(GUESSES); i++)
        if (name_hints_has_word(slice_of(name), GUESSES[i].words)) return GUESSES[i].kind;
    return TILE_EMPTY;
}

bool kind_guess_is_no_floor(const char *name) {
    return name_hints_has_word(slice_of(name), SCENERY) || (kind_guess_of(name) & ~TILE_FLOOR);
}
