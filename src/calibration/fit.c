// An iterated local search. A sweep takes each key in turn: it tries other values, refits the real
// numbers around the best of them by least squares, and keeps the change if it pays for any key
// that it adds. Sweeps go on until one gains nothing, first on a tight tether, which forgives a
// poor guess, and then on a slack one, which sees small errors add up. Then the guess is shaken,
// and all that is done again, until a free play is as near as the recording's rounding allows.
#include "calibration/fit.h"

#include "base/real.h"
#include "calibration/least_squares.h"
#include "calibration/proposals.h"
#include "calibration/round_numbers.h"

enum { FIRST_HORIZON = 250, USUAL_HORIZON = 1200 };
// What an extra key must gain, as twice a log likelihood.
static const double PRICE_OF_KEY = 10;

typedef enum { TETHER_TIGHT, TETHER_SLACK } TetherKind;

typedef struct {
    Tracker tracker;
    const Evidence *evidence;
    KeySet keys;
    int64_t budget;
    Random random;
    Proposals proposals;
    Guess guess; // the present one,
    double cost; // and its cost on the present tether
    Fit best;
    double nearest_score;
} Search;

static bool is_over(const Search *search) {
    const Evidence *evidence = search->evidence;
    const double enough = max_real(0.7 * evidence->resolution, evidence_floor(evidence));
    return search->best.match.error <= enough || search->tracker.steps >= search->budget;
}

// The axis that is nearer counts too, or its keys could be anything.
static double distance_of(Match match) {
    return match.error + (match.errors.width + match.errors.height) / 2;
}

// Keeps the guess as the result if its free play is the best so far.
static void offer(Search *search, const Guess *guess) {
    const Match best = search->best.match;
    const Match match =
        tracking_match(&search->tracker, guess, tracking_stray_limits(search->evidence));
    const bool holds = match.reach == search->evidence->ticks;
    if (match.reach > best.reach || (holds && distance_of(match) < distance_of(best))) {
        search->best.guess = *guess;
        search->best.match = match;
    }
}

// The cost of a play that is as good as exact. It keeps the score from chasing nothing.
static double cost_floor(const Search *search) {
    const Tether *tether = &search->tracker.tether;
    const double error = (evidence_floor(search->evidence) + tether->band) / 4 / tether->scale;
    return search->tracker.horizon * error * error;
}

// Lower is better. It is Schwarz's criterion, but for the robust cost and a fixed price.
static double score_of(const Search *search, const Guess *guess, double cost) {
    return search->tracker.horizon * real_log(cost + cost_floor(search)) +
           PRICE_OF_KEY * unknowns_extras(guess);
}

static bool take_if_better(Search *search, const Guess *guess, double cost) {
    if (score_of(search, guess, cost) > score_of(search, &search->guess, search->cost) ||
        isinf(cost))
        return false;
    search->guess = *guess;
    search->cost = cost;
    return true;
}

static double refine(Search *search, Guess *guess, Along along, int32_t rounds) {
    const KeySet keys = search->keys & least_squares_keys(along);
    return least_squares_refine(&search->tracker, guess, keys, rounds);
}

// A change of `takeoff_gravity` is the same as one of the jump's speed.
static bool may_change(const Search *search, Key key) {
    return (search->keys & search->evidence->shown & KEY_BIT(key)) &&
           guess_uses(&search->guess, key) && key < KEY_ORIGIN_X && key != KEY_TAKEOFF_GRAVITY;
}

static void try_key(Search *search, Key key) {
    Proposals *proposals = &search->proposals;
    proposals_for_key(search->evidence, &search->random, &search->guess, key, proposals);

    // A proposal that changes nothing is taken at once, so that the search drifts over level
    // ground.
    const Guess *best = NULL;
    double least = 2 * search->cost + 100;
    const double cost_before = search->cost;
    for (const Guess *each = proposals->items; each < proposals->items + proposals->count; each++) {
        const double cost = tracking_cost(&search->tracker, each, least, NULL);
        if (fabs(cost - cost_before) <= 1e-9 * cost_before) {
            const int32_t more = unknowns_extras(each) - unknowns_extras(&search->guess);
            if (more < 0 || (more == 0 && random_percent(&search->random, 25)))
                search->guess = *each;
        } else if (cost < least) {
            best = each;
            least = cost;
        }
    }
    if (!best) return;

    // Least squares has already been near the present value of a real number.
    const bool reshapes =
        UNKNOWNS[key].form != FORM_REAL || guess_has(best, key) != guess_has(&search->guess, key);
    if (!reshapes && least >= search->cost) return;

    Guess guess = *best;
    double cost = refine(search, &guess, UNKNOWNS[key].along, 1);
    if (cost - search->cost < (least - search->cost) / 2 || cost < 0.97 * search->cost)
        cost = refine(search, &guess, UNKNOWNS[key].along, 3);
    take_if_better(search, &guess, cost);
}

// A game with round numbers often stops exactly on a tile's edge, where nearly right is wrong.
static void try_round_numbers(Search *search) {
    const double near = real_pow(10, random_real(&search->random, -3.3, -1.5));
    Guess guess = search->guess;
    for (Key key = 0; key < KEY_ORIGIN_X; key++) {
        const double value = guess.values[key];
        if (!may_change(search, key) || UNKNOWNS[key].form != FORM_REAL || isnan(value)) continue;

        const double size = key >= KEY_START_X ? search->evidence->units.of[UNIT_WIDTH] : value;
        const RoundNumbers numbers = round_numbers_near(search->evidence, key, value);
        for (int32_t i = numbers.count - 1; i >= 0; i--)
            if (fabs(numbers.items[i] - value) <= near * size) guess.values[key] = numbers.items[i];
    }

    offer(search, &guess);
    const KeySet origin = KEY_BIT(KEY_ORIGIN_X) | KEY_BIT(KEY_ORIGIN_Y);
    take_if_better(search, &guess, least_squares_refine(&search->tracker, &guess, origin, 1));
}

// Tries all the real numbers a little off at once. That can move a near miss to its other side.
static void try_jitter(Search *search) {
    const double size = real_pow(10, random_real(&search->random, -3.5, -2));
    Guess guess = search->guess;
    for (Key key = 0; key < KEY_ORIGIN_X; key++) {
        if (!may_change(search, key) || UNKNOWNS[key].form != FORM_REAL) continue;
        const Span limits = unknowns_limits(&search->evidence->units, key);
        const double value = guess.values[key] * (1 + random_real(&search->random, -size, size));
        if (span_holds(limits, value) && random_percent(&search->random, 50))
            guess.values[key] = value;
    }
    take_if_better(search, &guess, tracking_cost(&search->tracker, &guess, search->cost, NULL));
}

// The mean error along each axis, with outliers cut down.
static Size mean_errors(Search *search) {
    Tracker *tracker = &search->tracker;
    Size means = {0};
    if (isinf(tracking_cost(tracker, &search->guess, INFINITY, tracker->errors))) return means;

    const double leash = tracker->tether.leash;
    for (int32_t i = 0; i < 2 * tracker->horizon; i += 2) {
        means.width += min_real(fabs(tracker->errors[i]), leash) / tracker->horizon;
        means.height += min_real(fabs(tracker->errors[i + 1]), leash) / tracker->horizon;
    }
    return means;
}

// The scale of the cost shrinks with the errors, so that what is still wrong stands out.
static void use_tether(Search *search, TetherKind kind) {
    const Evidence *evidence = search->evidence;
    Tether *tether = &search->tracker.tether;
    *tether =
        kind == TETHER_TIGHT ? tracking_tight_tether(evidence) : tracking_slack_tether(evidence);

    const Size means = mean_errors(search);
    const double least = max_real(0.7 * evidence->resolution, 8 * evidence_floor(evidence));
    tether->scale = max_real(least, (means.width + means.height) / 2);
    search->cost = refine(search, &search->guess, ALONG_BOTH, 5);
}

static void descend(Search *search, TetherKind kind, int32_t sweeps) {
    for (int32_t sweep = 0; sweep < sweeps && !is_over(search); sweep++) {
        use_tether(search, kind);
        offer(search, &search->guess);
        const double before = search->cost;
        for (Key key = 0; key < KEY_COUNT && !is_over(search); key++)
            if (may_change(search, key)) try_key(search, key);

        for (int32_t i = 0; i < 4; i++)
            try_round_numbers(search);
        for (int32_t i = 0; i < 60 && kind == TETHER_SLACK && !is_over(search); i++)
            try_jitter(search);
        offer(search, &search->guess);
        if (search->cost > 0.93 * before) break;
    }
}

// Starts one axis afresh, or draws a move again, or changes a few keys at random.
static Guess shaken(Search *search, Along along) {
    Random *random = &search->random;
    if ((search->keys & PHYSICS_KEYS) && random_percent(random, 35))
        return proposals_restart(search->evidence, random, &search->guess, along);

    Guess guess = search->guess;
    Proposals *proposals = &search->proposals;
    const Key move = random_percent(random, 50) ? KEY_DASH_SPEED : KEY_WALL_JUMP_SPEED;
    if (may_change(search, move) && random_percent(random, guess_has(&guess, move) ? 60 : 15)) {
        guess.values[move] = random_percent(random, 30) ? UNSET : guess.values[move];
        proposals_for_key(search->evidence, random, &guess, move, proposals);
        return proposals
            ->items[random_int(random, 0, min_int(proposals->count, MOVE_PROPOSALS) - 1)];
    }

    int32_t changes = random_int(random, 2, 3);
    for (int32_t tries = 0; tries < 100 && changes > 0; tries++) {
        const Key key = (Key)random_int(random, 0, KEY_COUNT - 1);
        if (!may_change(search, key) || !(UNKNOWNS[key].along & along)) continue;

        proposals_for_key(search->evidence, random, &guess, key, proposals);
        if (proposals->count == 0) continue;
        const bool drops = UNKNOWNS[key].optional && random_percent(random, 40);
        guess = proposals->items[drops ? 0 : random_int(random, 0, proposals->count - 1)];
        changes--;
    }
    return guess;
}

// Mostly along the axis that is further out.
static Along draw_axis(Search *search) {
    const Size means = mean_errors(search);
    const double rounding = search->evidence->resolution / 5;
    const double across = max_real(means.width - rounding, 0);
    const double down = max_real(means.height - rounding, 0);
    const double share = across + down > 0 ? clamp_real(across / (across + down), 0.1, 0.9) : 0.5;
    return random_real(&search->random, 0, 1) < share ? ALONG_X : ALONG_Y;
}

static void try_shakes(Search *search, int32_t count) {
    use_tether(search, TETHER_TIGHT);
    for (int32_t i = 0; i < count && !is_over(search); i++) {
        const Along along = draw_axis(search);
        Guess guess = shaken(search, along);
        take_if_better(search, &guess, refine(search, &guess, along, 8));
    }
}

// Leaves the present guess for another, however poor, and goes back if that leads nowhere.
static void try_elsewhere(Search *search, bool flips) {
    const Guess home = search->guess;
    if (flips || random_percent(&search->random, 25)) {
        search->guess = proposals_first(search->evidence);
        search->guess.y_up = home.y_up != flips;
        for (Key key = 0; key < KEY_COUNT; key++)
            if (!(search->keys & KEY_BIT(key))) search->guess.values[key] = home.values[key];
        tracking_anchor(search->evidence, &search->guess);
    } else {
        search->guess = shaken(search, draw_axis(search));
    }
    descend(search, TETHER_TIGHT, 6);
    take_if_better(search, &home, tracking_cost(&search->tracker, &home, INFINITY, NULL));
}

// Keeps the present guess if it is the nearest so far, by one tether and horizon for all rounds.
static void offer_as_nearest(Search *search) {
    Tracker *tracker = &search->tracker;
    const int32_t horizon = tracker->horizon;
    tracker->tether = tracking_tight_tether(search->evidence);
    tracker->horizon = min_int(search->evidence->ticks, 2 * USUAL_HORIZON);

    const double cost = tracking_cost(tracker, &search->guess, INFINITY, NULL);
    const double score = score_of(search, &search->guess, cost);
    if (score < search->nearest_score) {
        search->best.nearest = search->guess;
        search->nearest_score = score;
    }
    tracker->horizon = horizon;
}

static void start(Search *search, const Guess *first) {
    search->guess = *first;
    tracking_anchor(search->evidence, &search->guess);
    offer(search, &search->guess);

    Guess flipped = *first;
    flipped.y_up = !first->y_up;
    tracking_anchor(search->evidence, &flipped);
    offer(search, &flipped);
}

Fit fit_search(Arena *arena, const Evidence *evidence, const Guess *first, KeySet keys,
               int64_t budget) {
    Search *search = NEW(arena, Search);
    search->tracker = tracking_start(arena, evidence);
    search->evidence = evidence;
    search->keys = keys;
    search->budget = budget;
    search->best =
        (Fit){.guess = *first, .match = {.error = INFINITY, .reach = -1}, .nearest = *first};
    search->nearest_score = INFINITY;

    Tracker *tracker = &search->tracker;
    tracker->horizon = min_int(evidence->ticks, USUAL_HORIZON);
    start(search, first);

    // Short plays are cheap. Every third round also ends soon after the first tick that is wrong,
    // since what comes later may be something that no physics explains.
    for (int32_t round = 0, usual = FIRST_HORIZON; !is_over(search); round++) {
        const int32_t reach = search->best.match.reach;
        const bool focuses = round % 3 == 2 && reach >= FIRST_HORIZON / 4;
        const int32_t wanted = focuses ? reach + 40 : max_int(usual, reach + reach / 4);
        tracker->horizon = min_int(wanted, evidence->ticks);
        usual = min_int(3 * usual, USUAL_HORIZON);

        descend(search, TETHER_TIGHT, 6);
        offer_as_nearest(search);
        const Guess tethered = search->guess;
        if (round > 0 || tracker->horizon == evidence->ticks) descend(search, TETHER_SLACK, 3);
        if (is_over(search)) break;

        use_tether(search, TETHER_TIGHT);
        take_if_better(search, &tethered, tracking_cost(tracker, &tethered, INFINITY, NULL));
        try_shakes(search, 10);
        if (round >= 2) try_elsewhere(search, round % 12 == 2);
    }

    search->best.match = tracking_match(tracker, &search->best.guess, TRACKING_NO_LIMIT);
    return search->best;
}
