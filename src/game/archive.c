#include "game/archive.h"

#include <math.h>

#include "base/random.h"

struct Niche {
    int32_t moment;
    int32_t picks;
    int32_t front;
    int32_t region, own_region; // a few tiles around it: for all, and for its front alone
};

// Scores are in tiles from the goal, and are queued in parts of one.
enum { REGION_TILES = 3, SCORE_PARTS = 16 };

// A wait is kept up to this many tiles' worth of running, and then begun again.
static const double LONGEST_WAIT = 300;

// Lower is picked sooner. It only rises, until the niche gets a better moment.
static int64_t score_of(const Archive *archive, const Niche *niche, Appeal appeal) {
    const Moment *moment = archive_moment(archive, niche->moment);
    const double crowd = ITEM(&archive->region_picks, niche->region);
    const double own_crowd = ITEM(&archive->region_picks, niche->own_region);

    // Most of the air is on the way to a fall, and there is more to try from the ground.
    double wear = niche->picks * (moment->waited > 0 ? 0.04 : 0.2);
    if (moment->stance == STANCE_AIRBORNE) wear = niche->picks + (moment->vy > 0 ? 8 : 3);

    const double distance = appeal == APPEAL_GOAL ? moment->distance : moment->item_distance;
    const double score = appeal == APPEAL_NOVELTY ? wear + 0.25 * own_crowd + 0.25 * sqrt(crowd)
                                                  : distance + 2 * wear + 0.15 * own_crowd;
    return (int64_t)(SCORE_PARTS * score);
}

// Of two that score alike, the newer comes first.
static void enqueue(Archive *archive, int32_t index, Appeal appeal) {
    const Niche *niche = &ITEM(&archive->niches, index);
    if (appeal == APPEAL_ITEM && isinf(archive_moment(archive, niche->moment)->item_distance))
        return;

    Heap *const queues[APPEALS] = {&archive->fronts[niche->front].queue, &archive->by_item,
                                   &archive->by_novelty};
    heap_push(archive->arena, queues[appeal],
              (HeapEntry){.major = score_of(archive, niche, appeal),
                          .minor = -niche->moment,
                          .index = index});
}

static uint64_t patch_key(const Sighting *seen, double size) {
    // Feet on a floor are at a whole number, give or take the game's rounding.
    return hash_mix(
        pair_key((int32_t)floor(seen->x / size), (int32_t)floor((seen->y - 0.1) / size)));
}

static int32_t sign_of(double value) {
    return (value > 0) - (value < 0);
}

// A lift is another place on its way back. Those who wait share a niche, so that its time moves on.
// `way` need only differ for each way of moving: -2 to wait, -1 to 1 by itself, more if carried.
static uint64_t niche_key(const Moment *moment) {
    const Sighting *seen = &moment->beat.seen;
    const bool is_carried = moment->stance == STANCE_HELD && !moment->beat.run.buttons;
    int32_t way = moment->stance == STANCE_STANDING ? 0 : sign_of(moment->vy);
    if (is_carried) way += 4 + 3 * (2 + sign_of(moment->vx));
    if (moment->waited > 0) way = -2;

    const uint64_t place = patch_key(seen, moment->waited > 0 ? REGION_TILES : 0.5);
    return hash_add(hash_add(hash_add(place, seen->tag), moment->haul),
                    pair_key(way, (int32_t)moment->stance));
}

static int32_t region_of(Archive *archive, uint64_t key) {
    int32_t *index = table_slot(archive->arena, &archive->region_by_key, key);
    if (*index == NONE) {
        *index = archive->region_picks.count;
        PUSH(archive->arena, &archive->region_picks, 0);
    }
    return *index;
}

static void join_front(Archive *archive, Niche *niche, const Moment *moment) {
    const uint64_t key =
        hash_add(hash_add(moment->beat.seen.tag, moment->haul), (uint64_t)moment->extras);
    int32_t *index = table_slot(archive->arena, &archive->front_by_key, key);
    if (*index == NONE) {
        *index = (int32_t)((archive->front_by_key.count - 1) % FRONTS);
        archive->fronts[*index].least_distance = INFINITY;
    }
    niche->front = *index;

    Front *front = &archive->fronts[niche->front];
    if (moment->stance != STANCE_AIRBORNE && moment->distance < front->least_distance) {
        front->least_distance = moment->distance;
        front->idle_picks = 0;
        archive->last_advance = archive->moments.count - 1;
    }
    if (moment->stance != STANCE_AIRBORNE && moment->item_distance < archive->least_item_distance) {
        archive->least_item_distance = moment->item_distance;
        archive->last_advance = archive->moments.count - 1;
    }

    const uint64_t around = patch_key(&moment->beat.seen, REGION_TILES);
    niche->region = region_of(archive, around);
    niche->own_region = region_of(archive, hash_add(around, key));
}

static bool is_better(const Moment *moment, const Moment *old, double pace) {
    if (moment->extras != old->extras) return moment->extras < old->extras;
    if (moment->waited > 0)
        return moment->waited > old->waited || old->waited > LONGEST_WAIT * pace;
    return moment->ticks + 3 * pace < old->ticks;
}

static News find_niche(Archive *archive, double pace, int32_t *ousted) {
    Moment *moment = &LAST(&archive->moments);
    int32_t *index = table_slot(archive->arena, &archive->niche_by_key, niche_key(moment));
    if (*index == NONE) {
        *index = archive->niches.count;
        PUSH(archive->arena, &archive->niches, (Niche){.moment = NONE});
    }

    Niche *niche = &ITEM(&archive->niches, *index);
    News news = NEWS_NEW;
    if (niche->moment != NONE) {
        Moment *old = &ITEM(&archive->moments, niche->moment);
        if (!is_better(moment, old, pace)) return NEWS_NONE;
        if (moment->extras < old->extras) niche->picks = 0;
        old->niche = NONE;
        news = NEWS_BETTER;
    }

    *ousted = niche->moment;
    niche->moment = archive->moments.count - 1;
    moment->niche = *index;
    join_front(archive, niche, moment);
    for (int32_t appeal = 0; appeal < APPEALS; appeal++)
        enqueue(archive, *index, (Appeal)appeal);
    return news;
}

void archive_start(Archive *archive, Sighting start) {
    archive->least_item_distance = INFINITY;
    PUSH(archive->arena, &archive->moments, moment_first(archive->grid, archive->guide, start));

    int32_t ousted = NONE;
    find_niche(archive, 1, &ousted);
}

News archive_add(Archive *archive, int32_t parent, Beat beat, double pace, int32_t *ousted) {
    Moment moment =
        moment_after(archive->grid, archive->guide, archive_moment(archive, parent), beat, pace);
    moment.parent = parent;
    PUSH(archive->arena, &archive->moments, moment);
    *ousted = NONE;
    if (beat.seen.status != STATUS_ALIVE) return NEWS_NONE;

    const bool is_settled =
        moment.stance == STANCE_STANDING ||
        (moment.stance == STANCE_HELD && archive_moment(archive, parent)->stance == STANCE_HELD);
    if (is_settled && moment.distance < archive_moment(archive, archive->nearest)->distance)
        archive->nearest = archive->moments.count - 1;
    return find_niche(archive, pace, ousted);
}

// Entries are brought up to date only when they come to the head. NONE if none is left.
static int32_t pick_from(Archive *archive, Heap *queue, Appeal appeal) {
    while (queue->count > 0) {
        const HeapEntry entry = heap_pop(queue);
        Niche *niche = &ITEM(&archive->niches, entry.index);
        if (entry.minor != -niche->moment) continue;

        const bool is_due = score_of(archive, niche, appeal) <= entry.major;
        if (is_due) {
            niche->picks++;
            ITEM(&archive->region_picks, niche->region)++;
            ITEM(&archive->region_picks, niche->own_region)++;
        }
        enqueue(archive, entry.index, appeal);
        if (is_due) return niche->moment;
    }
    return NONE;
}

static int32_t best_front(const Archive *archive) {
    int32_t best = NONE;
    double least = INFINITY;
    for (int32_t i = 0; i < FRONTS; i++) {
        const Front *front = &archive->fronts[i];
        if (front->queue.count == 0) continue;
        const double score = (double)front->queue.items[0].major / SCORE_PARTS +
                             front->idle_picks * (0.5 + front->idle_picks / 200.0);
        if (score >= least) continue;
        least = score;
        best = i;
    }
    assert(best != NONE);
    return best;
}

int32_t archive_tries(const Archive *archive) {
    return archive->fronts[best_front(archive)].idle_picks;
}

static Pick pick_for_goal(Archive *archive) {
    for (;;) {
        Front *front = &archive->fronts[best_front(archive)];
        const int32_t moment = pick_from(archive, &front->queue, APPEAL_GOAL);
        if (moment != NONE) return (Pick){.moment = moment, .tries = front->idle_picks++};
    }
}

Pick archive_pick(Archive *archive, Appeal appeal) {
    if (appeal == APPEAL_GOAL) return pick_for_goal(archive);

    int32_t moment = appeal == APPEAL_ITEM ? pick_from(archive, &archive->by_item, appeal) : NONE;
    if (moment == NONE) {
        appeal = APPEAL_NOVELTY;
        moment = pick_from(archive, &archive->by_novelty, appeal);
    }

    const Niche *niche = &ITEM(&archive->niches, archive_moment(archive, moment)->niche);
    return (Pick){.moment = moment,
                  .tries = 2 * ITEM(&archive->region_picks, niche->region),
                  .appeal = appeal};
}

int32_t archive_picks(const Archive *archive, int32_t moment) {
    const int32_t niche = archive_moment(archive, moment)->niche;
    return niche == NONE ? 0 : ITEM(&archive->niches, niche).picks;
}

Take archive_take(Arena *arena, const Archive *archive, int32_t moment) {
    Take take = {.start = archive_moment(archive, 0)->beat.seen};
    for (int32_t at = moment; at != 0; at = archive_moment(archive, at)->parent)
        PUSH(arena, &take.beats, archive_moment(archive, at)->beat);

    for (int32_t low = 0, high = take.beats.count - 1; low < high; low++, high--) {
        const Beat beat = take.beats.items[low];
        take.beats.items[low] = take.beats.items[high];
        take.beats.items[high] = beat;
    }
    return take;
}
