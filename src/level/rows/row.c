#include "level/rows/row.h"

#include <ctype.h>

#include "base/utf8.h"

Slice row_drop_leading(Slice text, const char *signs) {
    while (text.length > 0 && strchr(signs, text.bytes[0]))
        text = slice_from(text, 1);
    return text;
}

Slice row_drop_trailing(Slice text, const char *signs) {
    while (text.length > 0 && strchr(signs, text.bytes[text.length - 1]))
        text.length--;
    return text;
}

bool row_next_cell(Slice *rest, Slice separator, Slice *cell) {
    if (separator.length == 0) {
        if (rest->length == 0) return false;
        const bool ascii =
            (uint8_t)rest->bytes[0] < 0x80 && (rest->length == 1 || (uint8_t)rest->bytes[1] < 0x80);
        *cell = ascii ? slice_between(*rest, 0, 1) : utf8_next_character(rest);
        if (ascii) *rest = slice_from(*rest, 1);
        return true;
    }
    // Spaces as the separator may be repeated, to line the columns up.
    const Slice sign = slice_trim(separator);
    while (separator.bytes[0] == ' ' && rest->length > 0 && rest->bytes[0] == ' ')
        *rest = slice_from(*rest, 1);
    if (sign.length > 0) separator = sign;
    const size_t end = slice_find(*rest, 0, separator);
    *cell = slice_trim(slice_between(*rest, 0, end));
    const bool found = end < rest->length || cell->length > 0;
    *rest = slice_from(*rest, end < rest->length ? end + separator.length : end);
    return found;
}

// Rows of one byte a cell, with no blanks, are most of what is ever read. False for any other.
static bool count_plain_row(const Legend *legend, Slice row, RowCensus *census) {
    int32_t kinds = 0, air = 0;
    if (row.length > MAX_COLUMNS || memchr(row.bytes, ' ', row.length) ||
        memchr(row.bytes, '\t', row.length))
        return false;
    for (size_t i = 0; i < row.length; i++) {
        kinds |= legend->by_byte[(uint8_t)row.bytes[i]];
        air += legend->by_byte[(uint8_t)row.bytes[i]] == TILE_EMPTY;
    }
    const int32_t width = (int32_t)row.length;
    if (kinds >= 0) *census = (RowCensus){width, width, width, air, (Tiles)kinds};
    return kinds >= 0;
}

RowCensus row_census(const Settings *settings, Slice row) {
    RowCensus census = {0};
    if (settings->separator.length == 0 && count_plain_row(settings->legend, row, &census))
        return census;
    Slice cell;
    for (int32_t column = 1;
         column <= 2 * MAX_COLUMNS && row_next_cell(&row, settings->separator, &cell); column++) {
        if (cell.length == 1 && isblank((uint8_t)cell.bytes[0])) continue;
        const int32_t tiles = legend_find(settings->legend, cell);
        census.width = column;
        census.marks++;
        census.tiles += tiles != NOT_A_TILE;
        census.air += tiles == TILE_EMPTY;
        if (tiles != NOT_A_TILE) census.kinds |= (Tiles)tiles;
    }
    return census;
}

// A word has two different letters that are not tiles, or one and a digit, or is one ideograph.
// Unless it has three such letters, with two side by side, it must also stand apart from the tiles
// around it.
static bool is_word(const Legend *legend, Slice token) {
    enum { FIRST_IDEOGRAPH = 0x2e80 };
    int32_t strangers[3] = {0}, distinct = 0, letters = 0, digits = 0, length = 0;
    bool after_letter = false, joined = false;
    for (; token.length > 0 && (distinct < 3 || !joined); length++) {
        Slice character = utf8_next_character(&token);
        const bool tile = legend_find(legend, character) != NOT_A_TILE;
        const int32_t code_point = utf8_next(&character);
        digits += code_point >= '0' && code_point <= '9';
        const bool letter = utf8_is_letter(code_point);
        joined = joined || (letter && after_letter);
        after_letter = letter;
        if (!letter) continue;
        letters++;
        if (!tile && distinct < 3 && code_point != strangers[0] && code_point != strangers[1])
            strangers[distinct++] = code_point;
    }
    if (distinct == 0 || ((distinct < 3 || !joined) && 2 * (letters + digits) <= length))
        return false;
    return distinct > 1 || digits > 0 || (length == 1 && strangers[0] >= FIRST_IDEOGRAPH);
}

static bool is_all_tiles(const Legend *legend, Slice row) {
    int32_t tiles = 0;
    for (size_t i = 0; i < row.length; i++)
        tiles |= legend->by_byte[(uint8_t)row.bytes[i]];
    return tiles >= 0;
}

bool row_has_word(const Settings *settings, Slice row) {
    // A line that is longer than any row can be is judged by its start.
    if (row.length > 4 * (size_t)MAX_COLUMNS) row.length = 4 * (size_t)MAX_COLUMNS;
    if (is_all_tiles(settings->legend, row)) return false;
    const RowCensus census = row_census(settings, row);
    if (census.tiles == census.marks ||
        (settings->separator.length > 0 && 2 * census.tiles > census.marks))
        return false;
    // Three slips in a long row of tiles do not make it a title.
    if (!memchr(row.bytes, ' ', row.length) && 4 * census.tiles >= 3 * census.marks) return false;
    for (Slice token; row_next_cell(&row, slice_of(" "), &token);)
        if (is_word(settings->legend, token)) return true;
    return false;
}

bool row_looks_like_tiles(const Settings *settings, Slice row) {
    const RowCensus census = row_census(settings, row);
    return census.marks > 0 && 3 * census.tiles >= 2 * census.marks && !row_has_word(settings, row);
}

// Takes off the next line, or the next quoted or bracketed piece of one.
static Slice next_piece(Slice *rest) {
    static const bool ENDS[256] = {[0] = true,    ['\r'] = true, ['\n'] = true, ['"'] = true,
                                   ['\''] = true, ['['] = true,  [']'] = true};
    size_t end = 0;
    while (end < rest->length && !ENDS[(uint8_t)rest->bytes[end]] &&
           !(rest->bytes[end] == '\\' && slice_starts_with(slice_from(*rest, end), "\\n")))
        end++;
    const Slice piece = slice_between(*rest, 0, end);
    if (end < rest->length) end += rest->bytes[end] == '\\' ? 2 : 1;
    *rest = slice_from(*rest, end);
    return slice_trim(piece);
}

// Rulers and comment banners are made of tiles too, so the lines must be more varied than those.
bool row_text_looks_like_level(const Settings *settings, Slice text) {
    int32_t rows = 0, air = 0;
    Tiles kinds = TILE_EMPTY;
    while (text.length > 0) {
        const Slice piece = next_piece(&text);
        if (piece.length == 0 || slice_is(piece, ",") || slice_is(piece, "-")) continue;
        const RowCensus census = row_census(settings, piece);
        if (!row_looks_like_tiles(settings, piece)) {
            rows = air = kinds = 0;
            continue;
        }
        rows++;
        air += census.air;
        kinds |= census.kinds;
        const bool marked = kinds & (TILE_SPAWN | TILE_GOAL | TILE_CHECKPOINT),
                   floored = kinds & TILE_SOLID;
        if (marked + floored + (air >= 3) >= 2 && (rows >= 2 || marked) && census.width >= 3)
            return true;
    }
    return false;
}
