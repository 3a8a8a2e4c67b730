// The repair of hops that are too far, too high or too dear.
#pragma once

#include "author/repair_job.h"

void repair_hops(RepairJob *job);
