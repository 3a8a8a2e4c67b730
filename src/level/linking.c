// Cells that are tied alike share one link. A portal's exit is known only when the whole level has
// been read: it is the one group of touching tiles that its `to` stands for, such as a door that
// is two tiles high.
#include "level/linking.h"

#include "base/table.h"

static void fail(Linker *linker, Cell cell, const char *fault) {
    if (linker->fault) return;
    linker->fault = fault;
    linker->faulty = cell;
}

// NONE if there is no room for another.
static int32_t link_for(Linker *linker, Keys locks, int32_t portal) {
    Grid *grid = linker->grid;
    for (int32_t i = 0; i < grid->links.count; i++)
        if (grid->links.items[i].locks == locks && linker->portal_of.items[i] == portal) return i;
    if (grid->links.count == MAX_LINKS) return NONE;

    PUSH(linker->arena, &grid->links, (Link){.locks = locks});
    PUSH(linker->arena, &linker->portal_of, portal);
    return grid->links.count - 1;
}

void linking_tie(Linker *linker, Cell cell, Tiles kind, Ties ties) {
    assert(kind == TILE_KEY || kind == TILE_DOOR || kind == TILE_PORTAL);
    Grid *grid = linker->grid;
    if (!grid->link_of)
        grid->link_of = NEW_ARRAY(linker->arena, uint8_t, grid->width * grid->height);

    const int32_t at = grid_index(grid, cell);
    const Tiles before = grid->tiles[at] & TILE_LINKED;
    Keys locks = before ? grid_link_at(grid, cell)->locks : 0;
    int32_t portal = before ? ITEM(&linker->portal_of, grid->link_of[at]) : NONE;

    // A link has one set of locks, which cannot both be needed and be given, or be needed twice.
    const Tiles both = before | kind;
    if ((both & TILE_KEY) && (both & TILE_DOOR)) {
        fail(linker, cell, "a key and a door lie in the same cell");
        return;
    }
    if ((before & kind & TILE_DOOR) && locks != ties.locks) {
        fail(linker, cell, "the doors of two different locks lie in the same cell");
        return;
    }

    if (kind != TILE_PORTAL) locks |= ties.locks;
    if (kind == TILE_PORTAL && portal == NONE) portal = ties.portal;
    const int32_t link = link_for(linker, locks, portal);
    if (link == NONE) {
        fail(linker, cell, "the level is past the limit of 255 sorts of key, door and portal");
        return;
    }
    grid->tiles[at] |= kind;
    grid->link_of[at] = (uint8_t)link;
}

void linking_tie_row(Linker *linker, Cell first, int32_t count, Tiles kind, Ties ties) {
    Grid *grid = linker->grid;
    const int32_t start = grid_index(grid, first);

    for (int32_t at = start; at < start + count;) {
        const Tiles old_tiles = grid->tiles[at];
        const uint8_t old_link = grid->link_of ? grid->link_of[at] : 0;
        linking_tie(linker, (Cell){first.column + at - start, first.row}, kind, ties);

        // The cells that were as this one was become as it is.
        Tiles *tiles = grid->tiles;
        uint8_t *links = grid->link_of;
        const Tiles new_tiles = tiles[at];
        const uint8_t new_link = links[at];
        for (at++; at < start + count && tiles[at] == old_tiles && links[at] == old_link; at++) {
            tiles[at] = new_tiles;
            links[at] = new_link;
        }
    }
}

void linking_add_exit(Linker *linker, Cell cell, Portals portals) {
    linker->grid->tiles[grid_index(linker->grid, cell)] |= TILE_PORTAL_EXIT;
    PUSH(linker->arena, &linker->arrivals, (Arrival){.cell = cell, .portals = portals});
}

static int by_row_and_column(const void *left, const void *right) {
    const Cell *a = left, *b = right;
    return a->row != b->row ? compare_int(a->row, b->row) : compare_int(a->column, b->column);
}

// The cells that a portal leads to, in reading order.
static Cells arrivals_of(Arena *scratch, const Linker *linker, int32_t portal) {
    Cells cells = {0};
    FOR_EACH (const Arrival, arrival, &linker->arrivals)
        if (arrival->portals >> portal & 1) PUSH(scratch, &cells, arrival->cell);
    SORT(&cells, by_row_and_column);
    return cells;
}

// The first of the cells whose tile is not joined to that of the very first; NULL if all are.
static const Cell *first_apart(Arena *scratch, const Grid *grid, const Cells *cells) {
    Table wanted = {0};
    FOR_EACH (const Cell, cell, cells)
        table_add(scratch, &wanted, (uint64_t)grid_tile_key(grid, *cell));

    Table joined = {0};
    Cells tiles = {0};
    PUSH(scratch, &tiles, grid_tile_of(grid, cells->items[0]));
    table_add(scratch, &joined, (uint64_t)grid_tile_key(grid, cells->items[0]));
    for (int32_t i = 0; i < tiles.count; i++)
        for (int32_t side = 0; side < 4; side++) {
            const Cell next = cell_beside(tiles.items[i], side);
            const uint64_t key = (uint64_t)grid_index(grid, next);
            if (grid_holds(grid, next) && table_get(&wanted, key) != NONE &&
                table_add(scratch, &joined, key))
                PUSH(scratch, &tiles, next);
        }

    FOR_EACH (const Cell, cell, cells)
        if (table_get(&joined, (uint64_t)grid_tile_key(grid, *cell)) == NONE) return cell;
    return NULL;
}

static Cell lowest_middle(const Cells *cells) {
    int32_t first = cells->count - 1;
    while (first > 0 && cells->items[first - 1].row == LAST(cells).row)
        first--;
    return cells->items[(first + cells->count - 1) / 2];
}

// A portal with no exit leads to itself, in a level that is never played.
static Cell find_exit(const Linker *linker, int32_t portal, Cell entrance, Level *level) {
    const Grid *grid = linker->grid;
    Arena scratch = {0};
    const Cells cells = arrivals_of(&scratch, linker, portal);
    const Cell *apart = cells.count > 0 ? first_apart(&scratch, grid, &cells) : NULL;
    const Cell exit = cells.count > 0 ? lowest_middle(&cells) : entrance;

    BrokenPortal broken = {.portal = portal, .tile = grid_tile_of(grid, entrance)};
    if (apart) {
        broken.has_exits = true;
        broken.tile = grid_tile_of(grid, *apart);
        broken.first_exit = grid_tile_of(grid, cells.items[0]);
    }
    if (apart || cells.count == 0) PUSH(linker->arena, &level->broken_portals, broken);

    arena_free(&scratch);
    return exit;
}

void linking_finish(Linker *linker, Level *level) {
    Grid *grid = linker->grid;
    if (linker->fault)
        source_add_problem(linker->arena, &level->problems,
                           level_range(level, grid_tile_of(grid, linker->faulty)), "%s",
                           linker->fault);
    if (!grid->link_of) return;

    Cell exits[MAX_PORTALS];
    Portals found = 0;
    const int32_t end = grid->width * grid->height;
    for (int32_t at = 0; (at = grid_next(grid, at, end, TILE_PORTAL)) < end; at++) {
        const int32_t portal = ITEM(&linker->portal_of, grid->link_of[at]);
        if (!(found >> portal & 1))
            exits[portal] = find_exit(linker, portal, grid_cell(grid, at), level);
        found |= (Portals)1 << portal;

        Link *link = &ITEM(&grid->links, grid->link_of[at]);
        link->exit = exits[portal];
        link->press = ITEM(&level->settings->legend->portals, portal).press;
    }
}
