// Topsy in an SDL window. Arrows run, space jumps, and F turns gravity over.
//
//   cc -O2 -o topsy window.c game.c -lm $(pkg-config --cflags --libs sdl2)
//   ./topsy levels/ceiling.txt
#include <SDL.h>
#include <stdio.h>

#include "game.h"

enum { SCALE = 2 };

static void fill(SDL_Renderer *renderer, SDL_Rect box, Uint8 red, Uint8 green, Uint8 blue) {
    SDL_SetRenderDrawColor(renderer, red, green, blue, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(renderer, &box);
}

static void draw(SDL_Renderer *renderer, const Level *level, const Player *player) {
    SDL_SetRenderDrawColor(renderer, 25, 25, 25, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);

    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            const SDL_Rect box = {.x = column * TILE, .y = row * TILE, .w = TILE, .h = TILE};
            const char tile = level->tiles[row][column];
            if (tile == '#') fill(renderer, box, 128, 128, 128);
            if (tile == '^') fill(renderer, box, 205, 0, 0);
            if (tile == 'G') fill(renderer, box, 0, 205, 0);
        }
    }

    const SDL_Rect box = {.x = (int)player->x, .y = (int)player->y, .w = WIDTH, .h = HEIGHT};
    fill(renderer, box, 255, 255, 255);
    SDL_RenderPresent(renderer);
}

static Outcome step_with_keyboard(const Level *level, Player *player) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    char held[5] = {0}, *end = held;
    if (keys[SDL_SCANCODE_LEFT]) *end++ = 'L';
    if (keys[SDL_SCANCODE_RIGHT]) *end++ = 'R';
    if (keys[SDL_SCANCODE_SPACE]) *end++ = 'J';
    if (keys[SDL_SCANCODE_F]) *end = 'F';
    return game_step(level, player, held);
}

static void play(SDL_Renderer *renderer, const Level *level, Player start) {
    Player player = start;
    const Uint64 began = SDL_GetTicks64();

    for (Uint64 tick = 1;; tick++) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_QUIT) return;

        const Outcome outcome = step_with_keyboard(level, &player);
        if (outcome == LOST) player = start;
        if (outcome == WON) {
            puts("You win!");
            return;
        }

        draw(renderer, level, &player);
        const Uint64 due = began + tick * 1000 / TICK_RATE, now = SDL_GetTicks64();
        if (now < due) SDL_Delay((Uint32)(due - now));
    }
}

static int fail(const char *reason) {
    (void)fprintf(stderr, "topsy: %s\n", reason);
    return 1;
}

int main(int argc, char **argv) {
    static Level level;
    Player start;
    if (argc != 2) return fail("name one level");
    const char *error = game_load(argv[1], &level, &start);
    if (error) return fail(error);

    SDL_Window *window;
    SDL_Renderer *renderer;
    const int width = level.columns * TILE * SCALE, height = level.rows * TILE * SCALE;
    if (SDL_Init(SDL_INIT_VIDEO) < 0 ||
        SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) < 0)
        return fail(SDL_GetError());
    SDL_SetWindowTitle(window, "Topsy");
    SDL_RenderSetScale(renderer, SCALE, SCALE);

    play(renderer, &level, start);
    SDL_Quit();
    return 0;
}
