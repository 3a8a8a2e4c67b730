#include "base/decompress.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static Unpacked unpack_deflate(Slice packed, void *bytes, size_t size) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = (const Bytef *)packed.bytes,
                       .avail_in = (uInt)packed.length,
                       .next_out = bytes,
                       .avail_out = (uInt)size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) arena_out_of_memory();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);

    if (status == Z_MEM_ERROR) arena_out_of_memory();
    if (status == Z_BUF_ERROR && stream.avail_in > 0) return UNPACKED_TOO_LONG;
    if (status != Z_STREAM_END || stream.avail_in > 0) return UNPACKED_DAMAGED;
    return stream.avail_out == 0 ? UNPACKED_WHOLE : UNPACKED_TOO_SHORT;
}

static Unpacked unpack_zstd(Slice packed, void *bytes, size_t size) {
    const size_t result = ZSTD_decompress(bytes, size, packed.bytes, packed.length);
    switch (ZSTD_getErrorCode(result)) {
    case ZSTD_error_no_error: return result == size ? UNPACKED_WHOLE : UNPACKED_TOO_SHORT;
    case ZSTD_error_dstSize_tooSmall: return UNPACKED_TOO_LONG;
    case ZSTD_error_memory_allocation: arena_out_of_memory();
    default: return UNPACKED_DAMAGED;
    }
}

Unpacked decompress_exactly(Compression compression, Slice packed, void *bytes, size_t size) {
    assert(size <= UINT32_MAX && packed.length <= UINT32_MAX);
    if (compression == COMPRESSION_ZSTD) return unpack_zstd(packed, bytes, size);
    return unpack_deflate(packed, bytes, size);
}
