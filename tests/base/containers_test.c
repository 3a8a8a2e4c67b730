#include "base/heap.h"
#include "base/number.h"
#include "base/random.h"
#include "support/support.h"

static void a_table_keeps_its_values_as_it_grows(void **state) {
    Table table = {0};
    assert_int_equal(table_get(&table, 0), NONE);
    for (int32_t i = 0; i < 1000; i++)
        *table_slot(arena, &table, pair_key(i, -i)) = i;
    for (int32_t i = 0; i < 1000; i++)
        assert_int_equal(table_get(&table, pair_key(i, -i)), i);
    assert_int_equal(table_get(&table, pair_key(1, 1)), NONE);
}

// The second time, most of its room was unused.
static void a_cleared_table_is_empty(void **state) {
    static const int32_t COUNTS[] = {5000, 2, 3};
    Table table = {0};
    for (int32_t round = 0; round < COUNT_OF(COUNTS); round++) {
        for (int32_t i = 0; i < COUNTS[round]; i++)
            assert_true(table_add(arena, &table, (uint64_t)i));
        table_clear(&table);
        assert_int_equal(table_get(&table, 1), NONE);
    }
}

static void a_heap_orders_by_major_then_minor_then_index(void **state) {
    Heap heap = {0};
    for (int32_t i = 0; i < 1000; i++) {
        const int32_t rank = i * 377 % 1000;
        heap_push(arena, &heap, (HeapEntry){rank / 100, rank / 10 % 10, rank % 10});
    }
    for (int32_t rank = 0; rank < 1000; rank++) {
        const HeapEntry entry = heap_pop(&heap);
        assert_int_equal(entry.major * 100 + entry.minor * 10 + entry.index, rank);
    }
}

static void an_arena_gives_zeros_after_a_reset(void **state) {
    static const char ZEROS[64] = {0};
    memset(NEW_ARRAY(arena, char, sizeof ZEROS), 1, sizeof ZEROS);
    arena_reset(arena);
    assert_memory_equal(NEW_ARRAY(arena, char, sizeof ZEROS), ZEROS, sizeof ZEROS);
}

static void numbers_are_the_same_on_every_machine(void **state) {
    assert_int_equal(random_next(&(Random){0}), 0xe220a8397b1dcdafU);
    assert_true(next_up(1) == 1 + 0x1p-52 && next_down(-1) == -1 - 0x1p-52);
    assert_true(next_down(0) == -0x1p-1074);
}

RUN_TESTS(TEST(a_table_keeps_its_values_as_it_grows), TEST(a_cleared_table_is_empty),
          TEST(a_heap_orders_by_major_then_minor_then_index),
          TEST(an_arena_gives_zeros_after_a_reset), TEST(numbers_are_the_same_on_every_machine))
