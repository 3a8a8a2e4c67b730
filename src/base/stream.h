// Open descriptors: files, pipes and terminals. Bytes pass as they are, on Windows too.
#pragma once

#include "base/text.h"

enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS };

// Waits for some bytes. Returns how many, 0 at the end, or a negative code for system_error().
int32_t stream_read(int descriptor, char *room, size_t size);
// Writes it all, and allocates nothing of an arena. Returns 0, or such a code.
int32_t stream_write(int descriptor, Slice bytes);
bool stream_is_terminal(int descriptor);
// The columns of a terminal; 0 if they are not known.
int32_t stream_columns(int descriptor);
