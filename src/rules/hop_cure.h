// How much easier a hop must be made, so that no rule of the level's settings objects to it.
#pragma once

#include "rules/check.h"

typedef struct {
    int32_t lower;   // rows
    int32_t narrow;  // columns
    int32_t dashes;  // that the cured hop may take
    bool obstructed; // even then no play was found: the numbers are for open air
    // How many of the next places must come down with the target, since the hop on from it would
    // else be too hard; and whether that is all of them.
    int32_t followers;
    bool all_follow;
} HopCure;

// One way through the level, and the SP that is left along it for the hops to be cured.
typedef struct HopLedger HopLedger;

// `faulty` are those hops of `way` that will be cured. The others keep the dashes that they need.
HopLedger *hop_cure_ledger(Check *check, const Hops *way, const Hops *faulty);
// The same along the route.
HopLedger *hop_cure_route_ledger(Check *check, const Hops *faulty);
// The least change to a faulty hop. The dashes that it then takes are no longer there for others.
HopCure hop_cure_find(HopLedger *ledger, const Hop *hop);
// "lower it by 1 row and narrow the gap by 2", and so on. NULL if the cure changes nothing.
const char *hop_cure_text(const Check *check, const Hop *hop, HopCure cure);
// The widest gap, in tiles, that `layout-gap` and `sp-audit` allow where they are on.
double hop_cure_widest_allowed(const Settings *settings);
