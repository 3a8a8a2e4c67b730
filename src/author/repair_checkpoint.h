// The repairs that add checkpoints.
#pragma once

#include "author/repair_job.h"

void repair_checkpoint_overdrafts(RepairJob *job);
void repair_checkpoint_stretches(RepairJob *job);
void repair_checkpoint_missing(RepairJob *job);
