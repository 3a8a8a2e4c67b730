#include "support/maps.h"

#include "support/support.h"

enum { SIZE = 16 };

// In the order of the tileset.
static const char TILES[] = "#_/\\";

const char MAPS_SETTINGS[] =
    "extends: classic\n"
    "legend: {solid: {collision: solid}, spawn: {name: P}, goal: {name: G}}\n";

const char *maps_tmx(const char *rows) {
    Buffer tiles = {.arena = arena}, objects = {.arena = arena};
    Cell cell = {0};
    for (const char *at = rows; *at; at++) {
        if (*at == '\n') {
            cell = (Cell){.column = 0, .row = cell.row + 1};
            buffer_puts(&tiles, "\n");
            continue;
        }

        const bool is_last = at[1] == '\n' && at[2] == '\0';
        const char *tile = strchr(TILES, *at);
        buffer_printf(&tiles, "%d%s", tile ? (int)(tile - TILES) + 1 : 0, is_last ? "" : ",");
        if (*at == 'P' || *at == 'G')
            buffer_printf(&objects, "<object name='%c' x='%d' y='%d' width='16' height='16'/>\n",
                          *at, cell.column * SIZE, cell.row * SIZE);
        cell.column++;
    }

    const char *size = text_format(arena, "width='%zu' height='%d'", strcspn(rows, "\n"), cell.row);
    return text_format(arena,
                       "<map orientation='orthogonal' %s tilewidth='16' tileheight='16'>\n"
                       "<tileset firstgid='1' source='ground.tsx'/>\n"
                       "<layer name='Ground' %s>\n"
                       "<data encoding='csv'>\n"
                       "%s</data></layer>\n"
                       "<objectgroup name='Things'>\n%s</objectgroup></map>\n",
                       size, size, buffer_text(&tiles), buffer_text(&objects));
}

const char *maps_tileset(bool collides) {
    return text_format(
        arena,
        "<tileset name='ground' tilewidth='16' tileheight='16' tilecount='4' columns='4'>\n"
        "<tile id='0'><objectgroup>%s</objectgroup></tile>\n"
        "<tile id='1'><objectgroup><object x='0' y='8' width='16' "
        "height='8'/></objectgroup></tile>\n"
        "<tile id='2'><objectgroup><object><polygon points='0,16 16,0 16,16'/></object>"
        "</objectgroup></tile>\n"
        "<tile id='3'><objectgroup><object><polygon points='0,0 16,16 0,16'/></object>"
        "</objectgroup></tile>\n"
        "</tileset>\n",
        collides ? "<object x='0' y='0' width='16' height='16'/>" : "");
}
