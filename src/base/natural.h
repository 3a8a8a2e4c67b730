// The order in which people count: level2 comes before level10.
#pragma once

// As strcmp(), but runs of digits are numbers, the case of ASCII letters only breaks ties, and the
// paths in one folder stay together.
int natural_compare(const char *a, const char *b);
