// The files of output/page, which the build turns into this table. They are named without their
// extensions.
#pragma once

#include <stdint.h>

typedef struct {
    const char *name, *text;
} PageFile;

extern const PageFile PAGE_FILES[];
extern const int32_t PAGE_FILE_COUNT;
