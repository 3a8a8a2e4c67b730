// The table of built-in rules.
#pragma once

#include "rules/check.h"

// In the order in which they run: a cause comes before the rules that would trip over it.
// clang-format off
#define EACH_RULE(X) \
    X(SYNTAX) X(UNKNOWN_TILE) X(RAGGED_ROW) X(SPAWN_COUNT) X(GOAL_COUNT) X(PORTAL_EXIT) \
    X(MISSING_CHECKPOINT) X(ASSUMED_COLLISION) \
    X(MARKER_BLOCKED) X(MARKER_SUPPORT) X(MARKER_HAZARD) X(DEADLY_SPAWN) \
    X(UNREACHABLE_GOAL) X(SP_EXHAUSTED) X(UNPROVEN_GOAL) X(UNMODELLED_TILE) X(APPROXIMATE_SHAPE) \
    X(HAZARD_HEADROOM) X(HOP_BUDGET) X(TIGHT_HOP) X(HARD_HOP) X(CHECKPOINT_CADENCE) X(SP_AUDIT) \
    X(UNREACHABLE_MARKER) X(DEAD_END_CHECKPOINT) X(SOFT_LOCK) X(DEAD_END) \
    X(FATAL_PICKUP) X(UNREACHABLE_PLATFORM) \
    X(ENCOUNTER_BOUNDS) X(ENCOUNTER_ON_REST) X(ENCOUNTER_GAP) X(ENCOUNTER_DUPLICATE) \
    X(MISSED_VIA) X(OFF_ROUTE_ENCOUNTER) X(SHORTCUT) \
    X(LAYOUT_HEIGHT) X(LAYOUT_PLATFORM_COUNT) X(LAYOUT_PLATFORM_WIDTH) X(LAYOUT_PLATFORM_ROW) \
    X(LAYOUT_MARGIN) X(LAYOUT_GAP) X(LAYOUT_ROW_CHANGE) X(LAYOUT_MARKERS) X(LAYOUT_HAZARDS) \
    X(LAYOUT_ONE_WAY) X(DUPLICATE_LEVEL) X(PHYSICS_MISMATCH) X(INCOMPLETE) X(UNUSED_IGNORE)
// clang-format on

#define DECLARE_RULE(name) extern const Rule RULE_##name;
EACH_RULE(DECLARE_RULE)
#undef DECLARE_RULE

Catalog rules_catalog(void);
// The rule that a setting is for. Every pattern gives the same one, which reads the setting.
const Rule *rules_find(const RuleSetting *setting);

// Runs a team's own patterns. It is not in the catalog: each pattern has its own RuleInfo.
extern const Rule RULE_PATTERN;
