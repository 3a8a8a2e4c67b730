// A backdrop fills every cell. Each other layer has runs of tiles, one to eight long, in about half
// of its cells. Tiles are drawn at random from 256, so the data packs badly, and one in 16 is
// flipped.
#include "support/large_map.h"

#include <endian.h>
#include <zlib.h>

#include "base/random.h"

enum { SIDE = 1000, CELLS = SIDE * SIDE };

static const char *const LAYERS[] = {"Backdrop", "Ground", "Bridges", "Spikes"};

const char LARGE_MAP_SETTINGS[] =
    "extends: classic\n"
    "legend: {solid: {layer: Ground}, one_way: {layer: Bridges}, hazard: {layer: Spikes}}\n";

static void draw_layer(uint32_t *gids, int32_t layer) {
    Random random = {.state = (uint64_t)layer};
    for (int32_t i = 0; i < CELLS;) {
        const bool filled = layer == 0 || random_percent(&random, 50);
        for (int32_t run = random_int(&random, 1, 8); run > 0 && i < CELLS; run--, i++) {
            const uint32_t flip = random_int(&random, 0, 15) == 0 ? 0x80000000 : 0;
            gids[i] = filled ? flip | (uint32_t)random_int(&random, 1, 256) : 0;
        }
    }
}

static void add_numbers(Buffer *out, const uint32_t *gids, const char *comma) {
    for (int32_t i = 0; i < CELLS; i++)
        buffer_printf(out, "%s%s%u", i > 0 ? comma : "", i % SIDE == 0 ? "\n" : "", gids[i]);
}

static void add_zlib(Buffer *out, uint32_t *gids) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int32_t i = 0; i < CELLS; i++)
        gids[i] = htole32(gids[i]);
    uLongf size = compressBound(CELLS * sizeof *gids);
    Bytef *packed = NEW_ARRAY(out->arena, Bytef, size + 1);
    if (compress(packed, &size, (const Bytef *)gids, CELLS * sizeof *gids) != Z_OK) abort();

    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const int pair = packed[bit / 8] << 8 | packed[bit / 8 + 1];
        buffer_repeat(out, DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
}

static void add_layer(Buffer *out, LargeMapForm form, int32_t layer) {
    uint32_t *gids = NEW_ARRAY(out->arena, uint32_t, CELLS);
    draw_layer(gids, layer);

    if (form == LARGE_MAP_JSON) {
        buffer_puts(out, layer > 0 ? ", {\"data\": [" : "{\"data\": [");
        add_numbers(out, gids, ", ");
        buffer_printf(
            out, "], \"name\": \"%s\", \"type\": \"tilelayer\", \"width\": %d, \"height\": %d}\n",
            LAYERS[layer], SIDE, SIDE);
        return;
    }

    buffer_printf(out, "<layer name='%s' width='%d' height='%d'>", LAYERS[layer], SIDE, SIDE);
    if (form == LARGE_MAP_CSV) {
        buffer_puts(out, "<data encoding='csv'>");
        add_numbers(out, gids, ",");
    } else {
        buffer_puts(out, "<data encoding='base64' compression='zlib'>");
        add_zlib(out, gids);
    }
    buffer_puts(out, "</data></layer>\n");
}

const char *large_map_text(Arena *arena, LargeMapForm form) {
    Buffer out = {.arena = arena};
    if (form == LARGE_MAP_JSON)
        buffer_printf(&out,
                      "{\"width\": %d, \"height\": %d, \"tilewidth\": 16, \"tileheight\": 16, "
                      "\"tilesets\": [{\"firstgid\": 1, \"tilewidth\": 16, \"tileheight\": 16}], "
                      "\"layers\": [",
                      SIDE, SIDE);
    else
        buffer_printf(&out,
                      "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
                      "<tileset firstgid='1' tilewidth='16' tileheight='16'/>\n",
                      SIDE, SIDE);

    for (int32_t layer = 0; layer < COUNT_OF(LAYERS); layer++)
        add_layer(&out, form, layer);
    buffer_puts(&out, form == LARGE_MAP_JSON ? "]}\n" : "</map>\n");
    return buffer_text(&out);
}
