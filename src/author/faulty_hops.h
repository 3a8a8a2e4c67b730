// The hops that a repair job's findings are about.
#pragma once

#include "author/repair_job.h"

// Its cells are those of the original, since repairs before it may delete columns.
typedef struct {
    Cell fault; // of the finding
    Cell takeoff, landing;
    bool from_floor, onto_floor;
    int32_t head_start; // rows by which a goal in the air counts as lower
    int32_t next_rise;  // of the hop that follows it
    const char *misfit; // why it is not for this repair, or NULL
} FaultyHop;

typedef VEC(FaultyHop) FaultyHops;

// In the order of play. A finding that is not about a hop is declined.
FaultyHops faulty_hops_list(RepairJob *job);
