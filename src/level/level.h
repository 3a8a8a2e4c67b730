// A level is a grid of tiles, and a way to find where in its file each cell came from. It need not
// be text: only some readers give rows of text as well.
#pragma once

#include "config/settings.h"
#include "engine/world.h"

typedef struct Level Level;

// Cells side by side that hold the same token, which is not in the legend.
typedef struct {
    Cell cell; // the leftmost
    int32_t length;
    Slice token;
} UnknownRun;

enum { MAX_UNKNOWN_RUNS = 1000 };

// A position listed under `encounters:`.
typedef struct {
    int32_t position;
    Range range;
} ListedEncounter;

// A spawn or goal that a key of the level places, so that it is not written at its cell.
typedef struct {
    Cell cell;
    Range range; // empty if no key places it
} KeyedMarker;

// A portal that has no exit, or more than one.
typedef struct {
    int32_t portal; // among the legend's
    bool has_exits;
    Cell tile;       // its second exit, or else the portal itself
    Cell first_exit; // if it has any
} BrokenPortal;

// Where a cell is in the editor that made its map.
typedef struct {
    bool known;        // false in a level that is no map, and then the rest is zero
    const char *layer; // of what is in the cell, or for air of the ground; may be NULL
    const char *room;  // NULL but in a room of a joined world
    Cell tile;         // as the editor counts the cells of that layer or room
    bool is_object;
    double x, y; // as the editor shows them: an object's position in pixels, else `tile`
} EditorPlace;

// How a reader's cells map to its file.
typedef struct {
    // Cells may share a range, such as their layer's. The cell may lie outside the grid.
    Range (*cell_range)(const Level *level, Cell cell);
    // False if no cell is written at the offset. NULL if cells have no places of their own.
    bool (*cell_at)(const Level *level, size_t offset, Cell *cell);
    // NULL unless the level is a map. The cell may lie outside the grid.
    EditorPlace (*place)(const Level *level, Cell cell);
} CellLocator;

struct Level {
    const Source *source;
    const char *name;         // may be NULL
    const Settings *settings; // with the level's own
    Problems problems;        // with any, the grid is not to be trusted

    Grid grid;                    // in the editor's tiles
    Grid *cut_grid;               // what is played, if the tiles are cut finer; else NULL
    int32_t *widths;              // of each row, before it was padded with air
    VEC(UnknownRun) unknown_runs; // the first MAX_UNKNOWN_RUNS
    int32_t unknown_run_count;
    VEC(ListedEncounter) encounters;
    VEC(BrokenPortal) broken_portals; // with any, the level cannot be played

    // Of a map. In any other level these are zero.
    const TermUse *term_uses; // by the number of each term in the legend's selectors
    Problems warnings;        // about what was left out; the grid is still good
    Problems assumptions;     // about what the player collides with
    bool unprovable;          // one of them could matter anywhere

    const CellLocator *locator; // NULL if the level was too broken to read
    const void *layout;         // the reader's own data, for its locator
    KeyedMarker keyed_spawn, keyed_goal;

    // What a reader of text offers. All of it is zero for any other level.
    Passages text_rows;            // without what trails them and is no cell
    int32_t first_line, last_line; // on which rows start
    Range width_range;             // where the width of a flat list is written; else empty
    bool air_as_spaces;            // so a row may stop short
    bool editable;                 // a cell is changed by changing its text in `text_rows`
};

static inline const Grid *level_played_grid(const Level *level) {
    return level->cut_grid ? level->cut_grid : &level->grid;
}

// The level as it is played.
static inline World level_world(const Level *level) {
    return world_of_tiles(&level->settings->physics, level_played_grid(level));
}

// Where a cell is written. In text, one past the end of its row gives an empty range there.
Range level_range(const Level *level, Cell cell);
// Where a cell is in its editor. The text lasts as long as the level's document.
EditorPlace level_place(const Level *level, Cell cell);
// Stretches a range at `first` over `count` cells, if those are written side by side.
Range level_widen_range(const Level *level, Range range, Cell first, int32_t count);
// The offset at which a row starts.
size_t level_row_start(const Level *level, int32_t row);
// False if no cell is known to be written at the offset.
bool level_cell_at(const Level *level, size_t offset, Cell *cell);
// Sorts cells as they are written. In text it compares with the offsets of other things.
int32_t level_cell_order(const Level *level, Cell cell);
// The commonest width of its rows; the widest, if several are as common.
int32_t level_usual_width(Arena *arena, const Level *level);

// For readers: records a cell that is not in the legend. Cells must come in reading order.
// `run` is the reader's to keep between calls, and starts zeroed.
void level_add_unknown(Arena *arena, Level *level, UnknownRun *run, Cell cell, Slice token);
