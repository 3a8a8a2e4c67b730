// Work that another thread abandons, at any moment, must end without tripping an assertion, and
// must not come to a false verdict. The clock only picks the moments.
#include "author/fix.h"
#include "base/clock.h"
#include "base/thread.h"
#include "lint/chart.h"
#include "support/castle.h"
#include "support/districts.h"
#include "support/random_levels.h"
#include "support/stress.h"
#include "support/support.h"

enum { MOMENTS = 8 };

typedef struct {
    atomic_bool raised;
    double due;
} Alarm;

static void raise_when_due(void *argument) {
    Alarm *alarm = argument;
    while (clock_seconds() < alarm->due)
        continue;
    atomic_store(&alarm->raised, true);
}

// Returns the verdict, or for a fix VERDICT_UNDECIDED.
static Verdict work_on(const Document *document, bool fixes) {
    Arena scratch = {0};
    Envelopes own = {0};
    const Level *level = document_level(&scratch, document, 0, &(Failures){0});

    Verdict verdict = VERDICT_UNDECIDED;
    if (fixes)
        fix_document(&scratch, &own, document, EVERY_LEVEL, (FixScope){0});
    else if (level)
        verdict = chart_make(&scratch, &own, level, 1).study->verdict;
    arena_free(&own.arena);
    arena_free(&scratch);
    return verdict;
}

static void abandon_at_many_moments(const char *text, const char *settings) {
    Document document = document_of("a.txt", slice_of(text), settings);
    for (int fixes = 0; fixes < 2; fixes++) {
        document.abandoned = NULL;
        const double start = clock_seconds();
        const Verdict whole = work_on(&document, fixes);
        const double seconds = clock_seconds() - start;

        for (int i = 0; i < MOMENTS; i++) {
            const double part = (double)i / MOMENTS;
            Alarm alarm = {.due = clock_seconds() + seconds * part * part};
            document.abandoned = &alarm.raised;
            Thread thread;
            assert_true(thread_start(&thread, raise_when_due, &alarm));
            const Verdict verdict = work_on(&document, fixes);
            thread_join(&thread);
            assert_true(verdict == whole || verdict == VERDICT_UNDECIDED);
        }
    }
}

static void districts_can_be_abandoned(void **state) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        abandon_at_many_moments(draw_grid(district_of(seed)), "");
        abandon_at_many_moments(draw_grid(with_wide_gap(district_of(seed), seed)), "");
    }
}

static void castles_can_be_abandoned(void **state) {
    for (CastleFlaw flaw = CASTLE_SOUND; flaw < CASTLE_FLAWS; flaw++)
        abandon_at_many_moments(castle_text(arena, 1, flaw), CASTLE_SETTINGS);
}

static void caves_can_be_abandoned(void **state) {
    for (uint64_t seed = 0; seed < 3; seed++)
        abandon_at_many_moments(draw_grid(cave_of(seed, 32)), "");
}

static void a_level_that_is_abandoned_before_it_is_played_is_undecided(void **state) {
    atomic_bool raised = false;
    Document document = document_of("a.txt", slice_of(draw_grid(long_district(3))), "");
    document.abandoned = &raised;
    const Level *level = document_level(arena, &document, 0, &(Failures){0});

    atomic_store(&raised, true);
    assert_int_equal(chart_make(arena, envelopes, level, 1).study->verdict, VERDICT_UNDECIDED);
    assert_null(document_level(arena, &document, 0, &(Failures){0}));
}

RUN_TESTS(TEST(districts_can_be_abandoned), TEST(castles_can_be_abandoned),
          TEST(caves_can_be_abandoned),
          TEST(a_level_that_is_abandoned_before_it_is_played_is_undecided))
