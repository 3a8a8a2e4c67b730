// The YAML files of rules/, which the build turns into this table.
#pragma once

#include <stdint.h>

typedef struct {
    const char *name, *text;
} Preset;

extern const Preset PRESETS[];
extern const int32_t PRESET_COUNT;
