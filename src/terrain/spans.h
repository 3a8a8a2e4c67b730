// Sets of positions along one axis, as sorted spans that neither overlap nor touch.
#pragma once

#include <stddef.h>

#include "base/vec.h"
#include "engine/axis.h"

typedef VEC(Span) Spans;

// The index of the first span that ends at or after `position`; the count if there is none.
static inline int32_t spans_seek(const Spans *spans, double position) {
    int32_t low = 0, high = spans->count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (spans->items[middle].high < position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The first span that meets `span`, or NULL.
static inline const Span *spans_meet(const Spans *spans, Span span) {
    const int32_t at = spans_seek(spans, span.low);
    return at < spans->count && spans->items[at].low <= span.high ? &spans->items[at] : NULL;
}

void spans_add(Arena *arena, Spans *spans, Span span);
// Appends to `rest` the parts of `span` that `removed` does not cover.
void spans_subtract(Arena *arena, Span span, const Spans *removed, Spans *rest);
// Takes all of `removed` out of `spans`. `spare` is room to work in.
void spans_remove(Arena *arena, Spans *spans, const Spans *removed, Spans *spare);
