#include "game/archive.h"

#include <math.h>

#include "base/random.h"

struct Niche {
    int32_t moment;
    int32_t picks;
    int32_t region, tagged_region; // a few tiles around it, with any tag and with its own
};

enum { REGION_TILES = 3 };

static const Buttons FREE_BUTTONS =
    BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP | BUTTON_UP | BUTTON_DOWN;

// A wait is kept up to this many tiles' worth of running, and then begun again.
static const double LONGEST_WAIT = 200;

// Lower is picked sooner. It only rises, until the niche gets a better moment.
static int64_t score_of(const Archive *archive, const Niche *niche, Appeal appeal) {
    const Moment *moment = archive_moment(archive, niche->moment);
    const double crowd = ITEM(&archive->region_picks, niche->region);
    const double tagged_crowd = ITEM(&archive->region_picks, niche->tagged_region);
    const double own = niche->picks * (moment->supported ? 0.25 : 1) + (moment->supported ? 0 : 1) +
                       (!moment->supported && moment->vy > 0 ? 1 : 0);

    if (appeal == APPEAL_NOVELTY)
        return (int64_t)(16 * (own + 0.25 * tagged_crowd + 0.25 * sqrt(crowd)));
    return (int64_t)(16 * (moment->distance + 3 * moment->extras + 2 * own + 0.2 * tagged_crowd));
}

// Of two that score alike, the newer comes first.
static void enqueue(Archive *archive, int32_t index, Appeal appeal) {
    const Niche *niche = &ITEM(&archive->niches, index);
    heap_push(archive->arena, &archive->queues[appeal],
              (HeapEntry){.major = score_of(archive, niche, appeal),
                          .minor = -niche->moment,
                          .index = index});
}

static uint64_t patch_key(const Sighting *seen, double size) {
    // Feet on a floor are at a whole number, give or take the game's rounding.
    return pair_key((int32_t)floor(seen->x / size), (int32_t)floor((seen->y - 0.1) / size));
}

static uint64_t niche_key(const Moment *moment) {
    const Sighting *seen = &moment->beat.seen;
    const int32_t motion = moment->supported ? 0 : 1 + (moment->vy > 0);
    const uint64_t key =
        hash_add(hash_add(hash_mix(patch_key(seen, 0.5)), seen->tag), moment->haul);
    return hash_add(key, pair_key(motion, moment->waited > 0));
}

static int32_t region_of(Archive *archive, uint64_t key) {
    int32_t *index = table_slot(archive->arena, &archive->region_by_key, key);
    if (*index == NONE) {
        *index = archive->region_picks.count;
        PUSH(archive->arena, &archive->region_picks, 0);
    }
    return *index;
}

static Niche new_niche(Archive *archive, const Moment *moment) {
    const uint64_t around = hash_mix(patch_key(&moment->beat.seen, REGION_TILES));
    const uint64_t tagged = hash_add(hash_add(around, moment->beat.seen.tag), moment->haul);
    Niche niche = {.moment = NONE, .region = region_of(archive, around)};
    niche.tagged_region = region_of(archive, tagged);
    return niche;
}

// The niche of a wait keeps the latest, so that time moves on there and lifts come by.
static bool is_better(const Moment *moment, const Moment *old, double pace) {
    if (moment->waited > 0)
        return moment->waited > old->waited || old->waited > LONGEST_WAIT * pace;
    if (moment->extras != old->extras) return moment->extras < old->extras;
    return moment->ticks + 3 * pace < old->ticks;
}

static News find_niche(Archive *archive, double pace, int32_t *ousted) {
    Moment *moment = &LAST(&archive->moments);
    int32_t *index = table_slot(archive->arena, &archive->niche_by_key, niche_key(moment));
    if (*index == NONE) {
        *index = archive->niches.count;
        const Niche niche = new_niche(archive, moment);
        PUSH(archive->arena, &archive->niches, niche);
    }

    Niche *niche = &ITEM(&archive->niches, *index);
    if (niche->moment != NONE) {
        Moment *old = &ITEM(&archive->moments, niche->moment);
        if (!is_better(moment, old, pace)) return NEWS_NONE;
        if (moment->extras < old->extras) niche->picks = 0;
        old->niche = NONE;
    }

    *ousted = niche->moment;
    niche->moment = archive->moments.count - 1;
    moment->niche = *index;
    for (int32_t appeal = 0; appeal < APPEALS; appeal++)
        enqueue(archive, *index, (Appeal)appeal);
    return *ousted == NONE ? NEWS_NEW : NEWS_BETTER;
}

void archive_start(Archive *archive, Sighting start) {
    PUSH(archive->arena, &archive->moments,
         (Moment){.parent = NONE,
                  .beat.seen = start,
                  .supported = true,
                  .distance = guide_distance(archive->guide, &start, 0)});
    int32_t ousted = NONE;
    find_niche(archive, 1, &ousted);
}

// A fall at top speed is steady too, but seldom slower than running.
static bool is_supported(const Moment *before, const Moment *moment, double pace) {
    const double slight = 0.01 / pace;
    if (fabs(moment->vy) < slight) return true;
    return fabs(moment->vy - before->vy) < slight && fabs(moment->vy) < 0.8 / pace;
}

static Moment moment_after(const Archive *archive, int32_t parent, Beat beat, double pace) {
    const Moment *before = archive_moment(archive, parent);
    const Sighting *from = &before->beat.seen, *to = &beat.seen;
    const Buttons pressed = beat.run.buttons & ~before->beat.run.buttons;

    Moment moment = {.parent = parent,
                     .beat = beat,
                     .ticks = before->ticks + beat.run.ticks,
                     .extras = before->extras + ((pressed & ~FREE_BUTTONS) != 0),
                     .vx = (to->x - from->x) / beat.run.ticks,
                     .vy = (to->y - from->y) / beat.run.ticks,
                     .haul = guide_haul_after(archive->guide, from, to, before->haul),
                     .niche = NONE};
    moment.supported = is_supported(before, &moment, pace);
    moment.distance = guide_distance(archive->guide, to, moment.haul);
    if (!beat.run.buttons && fabs(to->x - from->x) + fabs(to->y - from->y) < 0.01)
        moment.waited = before->waited + beat.run.ticks;
    return moment;
}

News archive_add(Archive *archive, int32_t parent, Beat beat, double pace, int32_t *ousted) {
    const Moment moment = moment_after(archive, parent, beat, pace);
    PUSH(archive->arena, &archive->moments, moment);
    *ousted = NONE;
    if (beat.seen.status != STATUS_ALIVE) return NEWS_NONE;

    if (moment.supported && moment.distance < archive_moment(archive, archive->nearest)->distance)
        archive->nearest = archive->moments.count - 1;
    return find_niche(archive, pace, ousted);
}

int32_t archive_pick(Archive *archive, Appeal appeal) {
    for (;;) {
        const HeapEntry entry = heap_pop(&archive->queues[appeal]);
        Niche *niche = &ITEM(&archive->niches, entry.index);
        if (entry.minor != -niche->moment) continue;

        const bool is_due = score_of(archive, niche, appeal) <= entry.major;
        if (is_due) {
            niche->picks++;
            ITEM(&archive->region_picks, niche->region)++;
            ITEM(&archive->region_picks, niche->tagged_region)++;
        }
        enqueue(archive, entry.index, appeal);
        if (is_due) return niche->moment;
    }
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
