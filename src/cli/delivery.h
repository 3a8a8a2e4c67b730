// What `check` does with its report: the baseline, the output and the exit status.
#pragma once

#include "cli/cli.h"
#include "lint/baseline.h"

#define FORMAT_CHOICES "text|short|json|sarif|github|gitlab|junit"

// Reads the file of --baseline, if there is one. False after a complaint.
bool load_baseline(Invocation *invocation, Baseline *baseline);
ExitStatus deliver_report(Invocation *invocation, Baseline *baseline, Report *report);
// False, after a complaint, if --output or --write-baseline would replace the user's own work.
bool check_destinations(Invocation *invocation);
