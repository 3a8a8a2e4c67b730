// The parts of `report --format json` that the page has too.
#pragma once

#include "output/json_report.h"
#include "output/pack_formats.h"

// Null where there is no press to time.
json_t *pack_json_leeway(Leeway leeway);
// Null unless the level is completable.
json_t *pack_json_measures(const Profile *profile);
