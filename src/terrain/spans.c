#include "terrain/spans.h"

#include <assert.h>

void spans_add(Arena *arena, Spans *spans, Span span) {
    assert(span.low <= span.high);

    // Take in those that it overlaps or touches.
    const int32_t first = spans_seek(spans, next_down(span.low));
    int32_t end = first;
    for (; end < spans->count && spans->items[end].low <= next_up(span.high); end++)
        span = (Span){min_real(span.low, spans->items[end].low),
                      max_real(span.high, spans->items[end].high)};

    // Put it in their place.
    const int32_t after = spans->count - end;
    if (end == first) PUSH(arena, spans, span);
    memmove(spans->items + first + 1, spans->items + end, (size_t)after * sizeof(Span));
    spans->items[first] = span;
    spans->count = first + 1 + after;
}

void spans_subtract(Arena *arena, Span span, const Spans *removed, Spans *rest) {
    for (int32_t at = spans_seek(removed, span.low);
         at < removed->count && removed->items[at].low <= span.high; at++) {
        const Span hole = removed->items[at];
        if (hole.low > span.low) PUSH(arena, rest, (Span){span.low, next_down(hole.low)});
        if (hole.high >= span.high) return;
        span.low = next_up(hole.high);
    }
    PUSH(arena, rest, span);
}

void spans_remove(Arena *arena, Spans *spans, const Spans *removed, Spans *spare) {
    spare->count = 0;
    FOR_EACH (const Span, span, spans)
        spans_subtract(arena, *span, removed, spare);
    const Spans swapped = *spans;
    *spans = *spare;
    *spare = swapped;
}
