// `hoplint route --to`: the place that the user names.
#pragma once

#include "cli/invocation.h"
#include "lint/chart.h"

// The chart of the way to that place. False after a complaint.
bool route_to_chart(Invocation *invocation, Envelopes *envelopes, const Level *level,
                    int32_t number, Chart *chart);
// For a picture: moves the goal of the chart's level to its destination, and says so in its name.
void route_to_redraw(Arena *arena, Chart *chart);
