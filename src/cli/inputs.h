// Settings and levels, as the commands read them. Each function complains of what goes wrong.
#pragma once

#include "cli/invocation.h"
#include "lint/discover.h"

// The settings for the working folder. NULL after a complaint.
const Config *inputs_working_config(Invocation *invocation);
// Reads standard input, if a job needs it. False after a complaint.
bool inputs_read_stdin(Invocation *invocation, const Discovery *discovery, Slice *bytes);
// Splits the file at `path`, or `-`, into one level or more. False after a complaint.
bool inputs_open_document(Invocation *invocation, const char *path, Document *document);
// The index of the level that --level names, or of the only one. NONE after a complaint.
int32_t inputs_choose_level(Invocation *invocation, const Document *document);
// The level that `path` and --level name, and its number. NULL after a complaint.
const Level *inputs_open_level(Invocation *invocation, const char *path, int32_t *number);
// Explains why a level cannot be played, if it cannot. One with no goal can.
bool inputs_is_playable(Invocation *invocation, const Level *level);
