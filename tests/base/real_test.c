#include <math.h>

#include "base/random.h"
#include "base/real.h"
#include "support/support.h"

static void assert_close(double found, double expected) {
    if (!(fabs(found - expected) <= 1e-13 * fabs(expected)))
        fail_msg("%a is not %a", found, expected);
}

static void they_are_close_to_libm(void **state) {
    Random random = {1};
    for (int32_t i = 0; i < 10000; i++) {
        const double a = exp(random_real(&random, -20, 20)), b = random_real(&random, -4, 4);
        assert_close(real_log(a), log(a));
        assert_close(real_pow(a, b), pow(a, b));
        assert_close(real_hypot(a, b), hypot(a, b));
    }
}

static void the_edges_are_exact(void **state) {
    assert_true(real_log(1) == 0 && real_log(0) == -INFINITY && real_log(INFINITY) == INFINITY);
    assert_true(real_pow(7, 0) == 1 && real_pow(10, 900) == INFINITY && real_pow(10, -900) == 0);
    assert_true(real_hypot(0, 0) == 0 && real_hypot(0, -1e300) == 1e300 && real_hypot(3, 4) == 5);
}

RUN_TESTS(TEST(they_are_close_to_libm), TEST(the_edges_are_exact))
