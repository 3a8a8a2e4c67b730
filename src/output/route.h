// The formats of `hoplint route`.
#pragma once

#include "lint/chart.h"
#include "output/output.h"

typedef void RouteWriter(Buffer *out, const Chart *chart, Style style);

RouteWriter write_route_text, write_route_json, write_route_svg;
