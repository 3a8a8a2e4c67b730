// Topsy without a window, for hoplint.
//
//   cc -O2 -o headless headless.c game.c -lm
//   hoplint check --game ./headless
#include "game.h"
#include "hoplint_driver.h"

static Level level;
static Player player;

static HoplintSighting sighting(HoplintStatus status) {
    return (HoplintSighting){
        .x = (player.x + WIDTH / 2.0) / TILE,
        .y = (player.y + HEIGHT) / TILE,
        .status = status,
        .tag = player.upside_down ? "upside down" : NULL,
    };
}

static HoplintSighting load(const char *path, int number, const char *name) {
    (void)number, (void)name; // a file holds one level

    const char *error = game_load(path, &level, &player);
    if (error) return (HoplintSighting){.error = error};
    return sighting(HOPLINT_ALIVE);
}

static HoplintSighting step(const char *held) {
    switch (game_step(&level, &player, held)) {
    case LOST: return sighting(HOPLINT_DEAD);
    case WON: return sighting(HOPLINT_GOAL);
    default: return sighting(HOPLINT_ALIVE);
    }
}

static void save(void *saved) {
    *(Player *)saved = player;
}

static void restore(const void *saved) {
    player = *(const Player *)saved;
}

int main(void) {
    hoplint_serve(&(HoplintGame){
        .buttons = "LRJF",
        .load = load,
        .step = step,
        .save = save,
        .restore = restore,
        .state_size = sizeof(Player),
    });
    return 0;
}
