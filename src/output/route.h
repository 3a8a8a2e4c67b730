// The formats of `hoplint route`.
#pragma once

#include "lint/chart.h"
#include "output/output.h"

typedef void RouteWriter(Buffer *out, const Chart *chart, Style style);

RouteWriter route_text_write, route_json_write, route_svg_write;
