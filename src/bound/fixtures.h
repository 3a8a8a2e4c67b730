// Keys, springs, portals and moving areas.
#pragma once

#include "bound/stepper.h"

// Steps 13 and 14. False if nothing is left of the flight but its forks.
bool fixtures_use(Stepper *stepper, Flight *flight);
// Forks a flight for every place that the ride may take its player to.
void fixtures_ride(Stepper *stepper, const Ride *ride);
