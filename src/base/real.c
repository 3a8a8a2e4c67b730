// These use only the operations whose result IEEE 754 lays down.
#include "base/real.h"

#include <math.h>
#include <stdint.h>

#include "base/number.h"

static const double LN_2 = 0.6931471805599453, ROOT_OF_HALF = 0.7071067811865476;

// With s = (m - 1) / (m + 1), log m is 2 (s + s³/3 + s⁵/5 + ...).
double real_log(double value) {
    static const double TERMS[] = {1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                   1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    if (!isfinite(value) || value <= 0) return log(value); // an infinity, or NaN

    int twos = 0;
    double mantissa = frexp(value, &twos);
    if (mantissa < ROOT_OF_HALF) {
        mantissa *= 2;
        twos--;
    }

    const double s = (mantissa - 1) / (mantissa + 1), square = s * s;
    double sum = 0;
    for (size_t i = 0; i < sizeof TERMS / sizeof *TERMS; i++)
        sum = sum * square + TERMS[i];
    return 2 * s * sum + twos * LN_2;
}

// Whole powers of two are taken out, and the rest is Taylor's series.
static double exponential(double power) {
    enum { TERMS = 14, PAST_RANGE = 1000 };
    if (!(fabs(power) < PAST_RANGE)) return exp(power); // zero, infinity or NaN

    const double twos = floor(power / LN_2 + 0.5), rest = power - twos * LN_2;
    double sum = 1;
    for (int32_t n = TERMS; n > 0; n--)
        sum = 1 + sum * rest / n;
    return ldexp(sum, (int)twos);
}

double real_pow(double base, double exponent) {
    return exponential(exponent * real_log(base));
}

// It is scaled, so that no square overflows.
double real_hypot(double x, double y) {
    const double longer = max_real(fabs(x), fabs(y)), shorter = min_real(fabs(x), fabs(y));
    if (longer == 0 || !isfinite(x) || !isfinite(y)) return fabs(x) + fabs(y);

    const double ratio = shorter / longer;
    return longer * sqrt(1 + ratio * ratio);
}
