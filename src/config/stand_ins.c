// Only the numbers that decide a jump's reach are asked for. A game may well share the preset's
// size of tile, or its plain way of moving, but hardly its speeds.
#include "config/stand_ins.h"

static const char *const KEYS[] = {"run_speed", "gravity", "jump_speed"};
// What may be given in place of each.
static const char *const OTHER_KEYS[] = {"run_speed", "jump_time", "jump_height"};

void stand_ins_track(StandIns *stand_ins, const char *origin, const Yaml *map) {
    if (strcmp(origin, "skyline") == 0) {
        *stand_ins = (StandIns){0};
        return;
    }
    if (strcmp(origin, "classic") == 0) stand_ins->in_use = true;

    const Yaml *physics = yaml_get(map, "physics");
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        if (yaml_get(physics, KEYS[i]) || yaml_get(physics, OTHER_KEYS[i]))
            stand_ins->replaced |= 1U << i;
}

Strings stand_ins_left(Arena *arena, StandIns stand_ins) {
    Strings left = {0};
    for (int32_t i = 0; stand_ins.in_use && i < COUNT_OF(KEYS); i++)
        if (!(stand_ins.replaced & 1U << i)) PUSH(arena, &left, KEYS[i]);
    return left;
}
