// Functions that give the same bits on every machine, which those of libm do not. They are a little
// less exact than those.
#pragma once

double real_log(double value);
// `base` must be more than zero.
double real_pow(double base, double exponent);
double real_hypot(double x, double y);
