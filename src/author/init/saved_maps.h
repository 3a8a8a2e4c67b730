// Finds the files that editors saved, and tells which of them are the levels.
#pragma once

#include "author/init/survey.h"

// Whether a file of this name is worth a look.
bool saved_maps_may_be(const char *path);
// Returns whether the file is an editor's, and adds it to the survey if it may be a level.
bool saved_maps_look_at(Survey *survey, Arena *scratch, const Settings *settings,
                        const Source *source);
// Once all are seen, drops those that only repeat or wrap another.
void saved_maps_settle(Survey *survey);
