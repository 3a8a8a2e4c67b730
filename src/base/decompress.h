// Unpacks data whose size is known beforehand, so that a few bytes cannot grow without end.
#pragma once

#include "base/slice.h"

typedef enum {
    COMPRESSION_DEFLATE, // inside zlib's or gzip's header
    COMPRESSION_ZSTD,
} Compression;

typedef enum { UNPACKED_WHOLE, UNPACKED_TOO_SHORT, UNPACKED_TOO_LONG, UNPACKED_DAMAGED } Unpacked;

// Writes no more than `size` bytes, which must be under 4 GiB.
Unpacked decompress_exactly(Compression compression, Slice packed, void *bytes, size_t size);
