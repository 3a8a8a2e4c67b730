// Growable arrays in an arena. A zeroed vector is empty. A push may move the items.
#pragma once

#include <stdint.h>
#include <stdlib.h>

#include "base/arena.h"

#define VEC(type)                                                                                  \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count, capacity;                                                                   \
    }

static inline void *vec_grow(Arena *arena, const void *items, int32_t *capacity, size_t size) {
    if (*capacity > INT32_MAX / 2) arena_out_of_memory();
    const size_t old_size = (size_t)*capacity * size;
    *capacity = *capacity ? *capacity * 2 : 4;
    return arena_grow(arena, items, old_size, (size_t)*capacity * size);
}

#define PUSH(arena, vec, ...)                                                                      \
    do {                                                                                           \
        if ((vec)->count == (vec)->capacity)                                                       \
            (vec)->items = vec_grow(arena, (vec)->items, &(vec)->capacity, sizeof *(vec)->items);  \
        (vec)->items[(vec)->count] = (__VA_ARGS__);                                                \
        (vec)->count++;                                                                            \
    } while (0)

// An item, where the index comes from elsewhere. One that is out of range is a bug, and aborts.
#define ITEM(vec, index)                                                                           \
    (*((vec)->items && (index) >= 0 && (index) < (vec)->count ? (void)0 : abort(),                 \
       &(vec)->items[index]))
#define LAST(vec) ((vec)->items[(vec)->count - 1])

// Visits each item by pointer. The vector must not grow meanwhile. `vec` is evaluated twice.
#define FOR_EACH(type, item, vec)                                                                  \
    for (__typeof__(type *) item = (vec)->items, item##_end = item ? item + (vec)->count : item;   \
         item != item##_end; item++)

// The order must be total: qsort is not stable.
#define SORT(vec, compare)                                                                         \
    ((vec)->count > 1 ? qsort((vec)->items, (size_t)(vec)->count, sizeof *(vec)->items, compare)   \
                      : (void)0)

#define COPY_ARRAY(arena, items, count)                                                            \
    arena_grow(arena, items, (size_t)(count) * sizeof *(items), (size_t)(count) * sizeof *(items))

// Gives a vector that was copied by assignment items of its own.
#define UNSHARE(arena, vec)                                                                        \
    ((vec)->items = COPY_ARRAY(arena, (vec)->items, (vec)->count), (vec)->capacity = (vec)->count)

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

typedef VEC(int32_t) Indexes;
typedef VEC(const char *) Strings;
