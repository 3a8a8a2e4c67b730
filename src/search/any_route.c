// Every link from a reached place is a lead. Leads take turns, the shortest and least tried first,
// for as long as they could reach a new surface, bring more SP to one, or touch a wanted marker.
// Any landing counts, aimed at or not. Part of the time goes to roaming.
#include "search/any_route.h"

#include "analysis/budget.h"
#include "base/heap.h"
#include "base/number.h"
#include "search/hop_attempt.h"
#include "search/hop_candidates.h"
#include "search/random_play.h"
#include "terrain/hop.h"

// Leads get this many steps to themselves, since they are far quicker on most levels.
enum { STEPS_BEFORE_ROAMING = 10000, ROAMING_PERCENT = 35 };
// Keeps its memory within bounds.
enum { MOST_LEADS = 1 << 20 };

typedef struct {
    int32_t from, node;
    const Link *link;
    int32_t tries;
} Lead;

struct Explorer {
    VEC(Lead) leads;
    Heap queue;
    int32_t absorbed; // of the search's improvements
    int64_t lead_steps, roam_steps;
    Roam roam;
};

// The most dashes with which the lead still gains something; less than 0 if it cannot.
static int32_t useful_dashes(const Search *search, const Lead *lead) {
    const int32_t to = lead->link->to, sp = search_state(search, lead->node)->sp;
    if (search->visits[lead->from].best != lead->node) return -1;
    if (!terrain_is_surface(search->terrain, to)) return search->visits[to].wanted ? sp : -1;
    const int32_t known = search_sp(search, to);
    return search_sp_after(search, to, 0) > known ? sp : sp - known - 1;
}

// With one dash fewer than the envelope asks for, speed from elsewhere may still do it.
static bool is_hopeful(const Search *search, const Lead *lead) {
    const int32_t most = useful_dashes(search, lead);
    return most >= 0 && most >= lead->link->dashes - 1;
}

static void queue_lead(Search *search, int32_t index) {
    const Lead *lead = &search->explorer->leads.items[index];
    const Link *link = lead->link;
    int64_t weight = 6 + hop_between(search->terrain, lead->from, link->to, 0).length;
    if (link->hidden) weight *= 64;
    if (link->doubtful || useful_dashes(search, lead) < link->dashes) weight *= 8;
    if (search->visits[link->to].best != NONE ||
        terrain_place(search->terrain, link->to)->surface != NONE)
        weight *= 2;
    heap_push(search->arena, &search->explorer->queue,
              (HeapEntry){weight * (lead->tries + 1), 0, index});
}

static void visit_markers(Search *search, int32_t place) {
    FOR_EACH (const int32_t, marker, &terrain_place(search->terrain, place)->markers) {
        if (!search->visits[*marker].wanted || search_finished(search)) continue;
        const Span x = terrain_place(search->terrain, *marker)->x;
        Pilot pilot = pilot_stage(search, search->visits[place].best, (x.low + x.high) / 2);
        pilot_visit(&pilot, place, *marker);
        pilot_arrive(&pilot);
    }
}

static void absorb(Search *search, int32_t place) {
    Explorer *explorer = search->explorer;
    const int32_t node = search->visits[place].best;
    if (explorer->leads.count > 0 && LAST(&explorer->leads).node == node) return;
    visit_markers(search, place);
    roam_add(search, &explorer->roam, node);
    FOR_EACH (const Link, link, links_of(search, place)) {
        const Lead lead = {place, node, link, 0};
        search->steps++;
        if (!is_hopeful(search, &lead) || explorer->leads.count == MOST_LEADS) continue;
        PUSH(search->arena, &explorer->leads, lead);
        queue_lead(search, explorer->leads.count - 1);
    }
}

static void follow_lead(Search *search) {
    const int32_t index = heap_pop(&search->explorer->queue).index;
    Lead *lead = &search->explorer->leads.items[index];
    if (!is_hopeful(search, lead)) return;
    const int32_t most = useful_dashes(search, lead), least = min_int(lead->link->dashes, most),
                  choices = most - least + 1;
    const Aim aim = {lead->from, lead->link->to, least + lead->tries % choices,
                     search_state(search, lead->node)->x};
    const Outcome outcome = attempt_hop(search, lead->node, aim, lead->tries++ / choices);
    if (!attempt_succeeded(&outcome, aim)) links_look(search, aim.from);
    queue_lead(search, index);
}

void explore(Search *search, int64_t steps, bool roaming) {
    if (!search->explorer) search->explorer = NEW(search->arena, Explorer);
    Explorer *explorer = search->explorer;
    const int64_t first_step = search->steps;
    while (!search_finished(search) && search->steps < first_step + steps) {
        const int64_t before = search->steps;
        const bool owed = explorer->roam_steps * (100 - ROAMING_PERCENT) <
                          (explorer->lead_steps - STEPS_BEFORE_ROAMING) * ROAMING_PERCENT;
        if (explorer->absorbed < search->improved.count) {
            absorb(search, search->improved.items[explorer->absorbed++]);
        } else if (explorer->queue.count == 0 && !roaming) {
            break;
        } else if (owed || explorer->queue.count == 0) {
            roam_once(search, &explorer->roam);
            explorer->roam_steps += search->steps - before;
        } else {
            follow_lead(search);
            explorer->lead_steps += search->steps - before;
        }
    }
    budget_spend(search->terrain, search->steps - first_step);
}
