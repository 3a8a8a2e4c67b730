// The windows of a route's hops. SP that the route leaves over goes to the narrowest hop that it
// widens, a dash at a time.
#pragma once

#include "analysis/budget.h"
#include "analysis/judgement.h"

// Sets the windows of a completable level's route. One that is wider than `enough_ms` may be given
// as only that wide. They are kept, so it costs nothing to ask again.
void route_windows_ensure(Judgement *judgement, double enough_ms);
// The same for another route through the level. False if the budget ran out, and some hops have
// only the window of the route's own play.
bool route_windows_measure(const Judgement *judgement, Budget *budget, double enough_ms,
                           Route *route);
// Whether a measured hop has a press to time, with less room than that.
bool route_windows_is_under(const Judgement *judgement, const RouteHop *leg, double enough_ms);
