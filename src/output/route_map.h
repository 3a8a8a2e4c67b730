// A level in the terminal, in bands, with its route's path over it.
#pragma once

#include "lint/chart.h"
#include "output/terminal.h"

void route_map_write(Buffer *out, const Chart *chart, Style style);
