// What `check` does with its report: the baseline, the output and the exit status.
#pragma once

#include "cli/invocation.h"
#include "lint/baseline.h"

#define DELIVERY_FORMATS "text|short|json|sarif|github|gitlab|junit"

// Reads the file of --baseline, if there is one. False after a complaint.
bool delivery_load_baseline(Invocation *invocation, Baseline *baseline);
// Applies the baseline, writes the report, and says how the run ends.
ExitStatus delivery_finish(Invocation *invocation, Baseline *baseline, Report *report);

// The file that --output names; NULL for standard output.
const char *delivery_file(const Invocation *invocation);
// Writes `out` there and frees it, and then `notes` to standard error. False after a complaint.
bool delivery_send(Invocation *invocation, Buffer *out, Slice notes);
