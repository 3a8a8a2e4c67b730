// UTF-8: decoding, user-perceived characters, and making any bytes safe to show.
#pragma once

#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

#define NO_BREAK_SPACE "\xc2\xa0"

// Takes one code point off a slice that is not empty. An invalid byte gives -1.
int32_t utf8_next(Slice *rest);
// Takes one grapheme cluster (a letter with its accents, a whole emoji) off a slice.
Slice utf8_next_character(Slice *rest);
void utf8_add(Buffer *buffer, int32_t code_point);
bool utf8_is_ascii(Slice text);
// The offset of the first invalid byte; the length if there is none.
size_t utf8_first_invalid(Slice text);
size_t utf8_count(Slice text);
// Columns on a terminal, for text that utf8_printable() has made.
int32_t utf8_width(Slice text);
bool utf8_is_letter(int32_t code_point);
// Drops every kind of space, and what is invisible, from both ends.
Slice utf8_trim(Slice text);
// Replaces invalid bytes with U+FFFD.
const char *utf8_valid(Arena *arena, Slice text);
// Also swaps control and direction characters for visible ones, one code point for one.
const char *utf8_printable(Arena *arena, Slice text);
// Printable, cut short if long, and in quotes: a user's word inside a message.
const char *utf8_quote(Arena *arena, Slice text);
// One spelling for characters that look alike: composed, without variation selectors.
Slice utf8_canonical(Arena *arena, Slice text);
