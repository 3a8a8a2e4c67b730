// What the commands that lint many files share: the threads, the paths and the progress.
#pragma once

#include "cli/invocation.h"
#include "lint/batch.h"

// Gives a batch the threads that --jobs asks for. False after a complaint.
bool batches_begin(Invocation *invocation, Batch *batch);
// Finds the files that the arguments name; with none, those in the working folder.
Discovery batches_discover(Invocation *invocation);
// To find no level is one of the report's failures.
Report batches_run(Invocation *invocation, const Batch *batch);
// Frees the report too.
void batches_end(const Batch *batch);
