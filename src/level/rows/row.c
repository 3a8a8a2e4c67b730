// Splits a row into cells, and judges whether a line is tiles or words. The judgements are loose on
// purpose: a row with a slip in it must still be a row, so that the slip is reported.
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

static bool next_character(Slice *rest, Slice *cell) {
    if (rest->length == 0) return false;

    // A combining mark may follow even an ASCII byte, so the next byte is looked at too.
    const bool ascii =
        (uint8_t)rest->bytes[0] < 0x80 && (rest->length == 1 || (uint8_t)rest->bytes[1] < 0x80);
    if (ascii) {
        *cell = slice_between(*rest, 0, 1);
        *rest = slice_from(*rest, 1);
    } else {
        *cell = utf8_next_character(rest);
    }
    return true;
}

static bool next_token(Slice *rest, Slice separator, Slice *cell) {
    // Spaces as the separator may be repeated, to line the columns up.
    while (separator.bytes[0] == ' ' && rest->length > 0 && rest->bytes[0] == ' ')
        *rest = slice_from(*rest, 1);
    const Slice sign = slice_trim(separator);
    if (sign.length > 0) separator = sign;

    const size_t end = slice_find(*rest, 0, separator);
    const bool separated = end < rest->length;
    *cell = slice_trim(slice_between(*rest, 0, end));
    *rest = slice_from(*rest, separated ? end + separator.length : end);
    return separated || cell->length > 0;
}

bool row_next_cell(Slice *rest, Slice separator, Slice *cell) {
    return separator.length == 0 ? next_character(rest, cell) : next_token(rest, separator, cell);
}

// Rows of one byte a cell, with no blanks, are most of what is ever read. False for any other.
static bool count_plain_row(const Legend *legend, Slice row, RowCensus *census) {
    if (row.length > MAX_COLUMNS || memchr(row.bytes, ' ', row.length) ||
        memchr(row.bytes, '\t', row.length))
        return false;

    int32_t kinds = 0;
    int32_t air = 0;
    for (size_t i = 0; i < row.length; i++) {
        kinds |= legend->by_byte[(uint8_t)row.bytes[i]];
        air += legend->by_byte[(uint8_t)row.bytes[i]] == TILE_EMPTY;
    }
    // NOT_A_TILE is negative, and its sign survives.
    if (kinds < 0) return false;

    const int32_t width = (int32_t)row.length;
    *census = (RowCensus){
        .width = width, .marks = width, .tiles = width, .air = air, .kinds = (Tiles)kinds};
    return true;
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
    enum { FIRST_IDEOGRAPH = 0x2e80, ENOUGH = 3 };
    int32_t unknown[ENOUGH] = {0}; // the letters that are not tiles
    int32_t distinct = 0, letters = 0, digits = 0, length = 0;
    bool after_letter = false, joined = false;

    while (token.length > 0 && (distinct < ENOUGH || !joined)) {
        Slice character = utf8_next_character(&token);
        const bool tile = legend_find(legend, character) != NOT_A_TILE;
        const int32_t code_point = utf8_next(&character);
        const bool letter = utf8_is_letter(code_point);

        length++;
        letters += letter;
        digits += code_point >= '0' && code_point <= '9';
        joined = joined || (letter && after_letter);
        after_letter = letter;

        const bool seen = code_point == unknown[0] || code_point == unknown[1];
        if (letter && !tile && !seen && distinct < ENOUGH) unknown[distinct++] = code_point;
    }

    const bool spelled = distinct == ENOUGH && joined;
    const bool stands_apart = 2 * (letters + digits) > length;
    if (distinct == 0 || !(spelled || stands_apart)) return false;

    const bool ideograph = length == 1 && unknown[0] >= FIRST_IDEOGRAPH;
    return distinct > 1 || digits > 0 || ideograph;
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
    const bool mostly_tokens = settings->separator.length > 0 && 2 * census.tiles > census.marks;
    if (census.tiles == census.marks || mostly_tokens) return false;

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

        const bool marked = kinds & (TILE_SPAWN | TILE_GOAL | TILE_CHECKPOINT);
        const bool floored = kinds & TILE_SOLID;
        const bool airy = air >= 3;
        const bool varied = marked + floored + airy >= 2;
        if (varied && (rows >= 2 || marked) && census.width >= 3) return true;
    }
    return false;
}
