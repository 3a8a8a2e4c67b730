#include "base/natural.h"
#include "support/support.h"

static void every_pair_of_a_sorted_list_is_in_order(void **state) {
    static const char *const SORTED[] = {"",
                                         "0",
                                         "00",
                                         "1",
                                         "02",
                                         "2",
                                         "10",
                                         "99999999999999999999998",
                                         "99999999999999999999999",
                                         "a/z",
                                         "a.txt",
                                         "a-2.txt",
                                         "B",
                                         "b",
                                         "level1.txt",
                                         "level1b.txt",
                                         "Level2.txt",
                                         "level2.txt",
                                         "level10.txt",
                                         "w2/level10",
                                         "w10/level2",
                                         "\xc3\xa9",
                                         "\xff"};
    for (int i = 0; i < COUNT_OF(SORTED); i++)
        for (int j = 0; j < COUNT_OF(SORTED); j++)
            assert_int_equal(compare_int(natural_compare(SORTED[i], SORTED[j]), 0),
                             compare_int(i, j));
}

RUN_TESTS(TEST(every_pair_of_a_sorted_list_is_in_order))
