// Districts, made as Skyline Run makes them: sample a plan, play it, repair what fails.
#pragma once

#include "config/settings.h"
#include "terrain/envelope.h"

enum { GENERATE_ATTEMPTS = 8 }; // plans, for one seed

typedef enum { NAMESPACE_TRAIN = 0x6e01, NAMESPACE_HOLDOUT = 0x6e02 } Namespace;

typedef struct {
    Grid grid;
    int32_t repairs;  // passes over hops, in the plan that was kept
    int32_t rebuilds; // plans that were rejected
} District;

// The seed of level `index` in a namespace. For one `seed`, no two of them are the same.
uint64_t generate_namespace_seed(uint64_t seed, Namespace space, uint32_t index);
// False if every attempt is rejected.
bool generate_district(Arena *arena, Envelopes *envelopes, const Settings *settings, uint64_t seed,
                       District *district);
// The first kind of tile that a district needs and the legend lacks, or NULL.
const char *generate_missing_kind(const Settings *settings);
// Adds the rows, in the settings' legend.
void generate_write(Buffer *out, const Settings *settings, const Grid *grid);
