#include "output/pack_words.h"

#include "base/utf8.h"

const PackRow PACK_WORDS_HEADINGS = {{"level", "verdict", "seconds", "hops", "dashes", "window",
                                      "stretch", "encounters", "curve", "findings"}};

// Adds "3 things" to a list, unless there are none.
static void list_count(Buffer *list, int32_t count, const char *word, const char *ending) {
    if (count > 0)
        buffer_printf(list, "%s%d %s%s", list->length > 0 ? ", " : "", count, word, ending);
}

static const char *findings_text(Arena *arena, const PackLevel *level) {
    Buffer list = {.arena = arena};
    for (Severity severity = SEVERITY_ERROR; severity > SEVERITY_OFF; severity--) {
        const int32_t count = pack_count_findings(level, severity);
        list_count(&list, count, SETTINGS_SEVERITY_NAMES[severity], plural(count));
    }
    return list.length > 0 ? buffer_text(&list) : "none";
}

PackRow pack_words_row(Arena *arena, const PackLevel *level) {
    PackRow row = {{[COLUMN_LEVEL] = pack_label(arena, level),
                    [COLUMN_VERDICT] = verdict_name(level->report->verdict),
                    [COLUMN_CURVE] = level->bend != BEND_NONE ? curve_bend_name(level->bend) : "",
                    [COLUMN_FINDINGS] = findings_text(arena, level)}};
    for (PackColumn column = 0; column < COLUMN_COUNT; column++)
        if (pack_words_is_number(column)) row.cells[column] = "-";

    const Profile *profile = &level->profile;
    if (!profile->measured) return row;

    row.cells[COLUMN_SECONDS] = text_format(arena, "%.1f", profile->seconds);
    row.cells[COLUMN_HOPS] = text_format(arena, "%d", profile->hops.count);
    row.cells[COLUMN_DASHES] = text_format(arena, "%d", profile->dashes);
    row.cells[COLUMN_WINDOW] =
        profile->window.ticks > 0 ? profile_leeway_text(arena, profile->window) : "any";
    row.cells[COLUMN_STRETCH] = text_format(arena, "%d", profile->stretch);
    row.cells[COLUMN_ENCOUNTERS] = text_format(arena, "%d", profile->encounters);
    return row;
}

const char *pack_words_bend(Arena *arena, const PackLevel *level) {
    assert(level->bends_from);
    const Profile *profile = &level->profile;
    const Leeway earlier = level->bends_from->profile.window;
    const char *before =
        earlier.ticks > 0 ? profile_leeway_text(arena, earlier) : "no press to time";

    if (profile->narrowest_hop == 0)
        return text_format(arena, "no press to time, after %s", before);
    return text_format(arena, "the narrowest window is %s, at hop %d, after %s",
                       profile_leeway_text(arena, profile->window), profile->narrowest_hop, before);
}

static void add_difference(Arena *arena, Strings *phrases, const char *what, const char *before,
                           const char *after) {
    if (strcmp(before, after) != 0)
        PUSH(arena, phrases, text_format(arena, "%s: %s -> %s", what, before, after));
}

static const char *route_text(Arena *arena, const PackRow *before, const PackRow *after) {
    Buffer list = {.arena = arena};
    for (PackColumn column = 0; column < COLUMN_COUNT; column++) {
        const char *was = before->cells[column], *is = after->cells[column];
        if (!pack_words_is_number(column) || column == COLUMN_WINDOW || strcmp(was, is) == 0)
            continue;
        buffer_printf(&list, "%s%s %s -> %s", list.length > 0 ? ", " : "",
                      PACK_WORDS_HEADINGS.cells[column], was, is);
    }
    return text_format(arena, "route: %s",
                       list.length > 0 ? buffer_text(&list) : "changed, with the same totals");
}

Strings pack_words_change(Arena *arena, const Change *change) {
    enum { MOST_WINDOWS = 5 };
    Strings phrases = {0};
    if (change->kind != CHANGE_CHANGED) return phrases;

    const PackRow before = pack_words_row(arena, change->before);
    const PackRow after = pack_words_row(arena, change->after);
    add_difference(arena, &phrases, "verdict", before.cells[COLUMN_VERDICT],
                   after.cells[COLUMN_VERDICT]);
    if (change->route) PUSH(arena, &phrases, route_text(arena, &before, &after));
    if (!change->verdict)
        add_difference(arena, &phrases, "narrowest window", before.cells[COLUMN_WINDOW],
                       after.cells[COLUMN_WINDOW]);

    for (int32_t i = 0; i < min_int(change->windows.count, MOST_WINDOWS); i++) {
        const WindowChange *window = &change->windows.items[i];
        add_difference(arena, &phrases, text_format(arena, "hop %d", window->hop),
                       profile_leeway_text(arena, window->before),
                       profile_leeway_text(arena, window->after));
    }
    const int32_t more = change->windows.count - MOST_WINDOWS;
    if (more > 0)
        PUSH(arena, &phrases, text_format(arena, "%d more window%s changed", more, plural(more)));

    add_difference(arena, &phrases, "findings", before.cells[COLUMN_FINDINGS],
                   after.cells[COLUMN_FINDINGS]);
    return phrases;
}

const char *pack_words_changes(Arena *arena, const Comparison *comparison) {
    if (comparison->changes.count == 0) return "no changes";

    Buffer list = {.arena = arena};
    for (ChangeKind kind = 0; kind < CHANGE_KINDS; kind++)
        list_count(&list, comparison->counts[kind], comparison_kind_name(kind), "");
    list_count(&list, comparison->unchanged, "unchanged", "");
    return buffer_text(&list);
}

const char *pack_words_summary(Arena *arena, const Pack *pack) {
    int32_t verdicts[VERDICT_COUNT] = {0}, spikes = 0, drops = 0;
    FOR_EACH (const PackLevel, level, &pack->levels) {
        verdicts[level->report->verdict]++;
        spikes += level->bend == BEND_SPIKE;
        drops += level->bend == BEND_DROP;
    }

    // The list starts after `invalid`, and ends with it.
    Buffer kinds = {.arena = arena}, bends = {.arena = arena};
    for (int32_t i = 1; i <= VERDICT_COUNT; i++) {
        const Verdict verdict = (Verdict)(i % VERDICT_COUNT);
        list_count(&kinds, verdicts[verdict], verdict_name(verdict), "");
    }
    list_count(&bends, spikes, "spike", plural(spikes));
    list_count(&bends, drops, "drop", plural(drops));

    Buffer text = {.arena = arena};
    buffer_printf(&text, "%d level%s", pack->levels.count, plural(pack->levels.count));
    if (kinds.length > 0) buffer_printf(&text, ": %s", buffer_text(&kinds));
    if (bends.length > 0) buffer_printf(&text, "; %s", buffer_text(&bends));
    if (pack->report.failures.count > 0) buffer_puts(&text, "; the run was not complete");
    return buffer_text(&text);
}

Strings pack_words_gaps(Arena *arena, const Report *report) {
    Strings lines = {0};
    FOR_EACH (const Failure, failure, &report->failures) {
        const char *place = failure->path ? failure->path : "hoplint";
        if (failure->start.line > 0)
            place = text_format(arena, "%s:%d", place, failure->start.line);
        PUSH(arena, &lines, text_format(arena, "%s: %s", place, failure->message));
    }
    FOR_EACH (const FileReport, file, &report->files)
        if (file->skip_is_notable)
            PUSH(arena, &lines,
                 text_format(arena, "%s: passed over: %s", file->path, file->skipped));

    FOR_EACH (const char *, line, &lines)
        *line = utf8_printable(arena, slice_of(*line));
    return lines;
}
