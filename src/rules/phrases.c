#include "rules/phrases.h"

#include <math.h>

#include "base/utf8.h"

static const char *in_tiles(Arena *arena, int32_t cells, int32_t cuts, const char *noun) {
    const double tiles = round(100.0 * cells / cuts) / 100;
    return text_format(arena, "%.8g %s%s", tiles, noun, cells == cuts ? "" : "s");
}

const char *phrases_columns(const Check *check, int32_t columns) {
    return in_tiles(check->arena, columns, grid_cuts(check_played(check)).across, "tile");
}

const char *phrases_rows(const Check *check, int32_t rows, const char *noun) {
    return in_tiles(check->arena, rows, grid_cuts(check_played(check)).down, noun);
}

double phrases_tiles_high(const Check *check, double height) {
    return height / check->level->settings->physics.tile.height;
}

const char *phrases_marker_noun(Tiles tiles) {
    if (tiles & TILE_SPAWN) return "the spawn";
    if (tiles & TILE_GOAL) return "the goal";
    if (tiles & TILE_KEY) return "this key";
    return tiles & TILE_CHECKPOINT ? "this checkpoint" : "this pickup";
}

const char *phrases_token(const Check *check, Tiles tiles) {
    const Slice token = legend_token(check->level->settings->legend, tiles);
    return token.length > 0 ? utf8_quote(check->arena, token) : "";
}

const char *phrases_dashes(const Check *check, int32_t dashes) {
    if (dashes == 0) return "no dash";
    return text_format(check->arena, "%d dash%s", dashes, plural_es(dashes));
}
