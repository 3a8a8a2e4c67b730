#include "lint/comparison.h"

const char *comparison_kind_name(ChangeKind kind) {
    static const char *const NAMES[CHANGE_KINDS] = {"changed", "added", "removed"};
    return NAMES[kind];
}

static bool same_hop(const ProfileHop *a, const ProfileHop *b) {
    return cell_equals(a->takeoff, b->takeoff) && cell_equals(a->landing, b->landing) &&
           a->dashes == b->dashes;
}

static bool same_route(const Profile *a, const Profile *b) {
    if (a->hops.count != b->hops.count || a->seconds != b->seconds || a->stretch != b->stretch ||
        a->encounters != b->encounters)
        return false;

    for (int32_t i = 0; i < a->hops.count; i++)
        if (!same_hop(&a->hops.items[i], &b->hops.items[i])) return false;
    return true;
}

static bool shares_an_end(const ProfileHop *a, const ProfileHop *b) {
    return cell_equals(a->takeoff, b->takeoff) || cell_equals(a->landing, b->landing);
}

// A gap that was widened at one end is still the same hop. Both routes are gone through in order.
static void compare_windows(Arena *arena, Change *change) {
    const Profile *before = &change->before->profile, *after = &change->after->profile;
    int32_t unpaired = 0;
    for (int32_t i = 0; i < after->hops.count; i++) {
        const ProfileHop *hop = &after->hops.items[i];
        int32_t at = unpaired;
        while (at < before->hops.count && !shares_an_end(&before->hops.items[at], hop))
            at++;
        if (at == before->hops.count) continue;

        unpaired = at + 1;
        const Leeway was = before->hops.items[at].window;
        if (was.milliseconds != hop->window.milliseconds)
            PUSH(arena, &change->windows,
                 (WindowChange){.hop = i + 1, .before = was, .after = hop->window});
    }
}

static bool was_renamed(const PackLevel *before, const PackLevel *after) {
    const char *old_name = before->report->name, *name = after->report->name;
    return strcmp(old_name ? old_name : "", name ? name : "") != 0;
}

// False if the level plays as it did.
static bool compare(Arena *arena, Change *change) {
    const PackLevel *before = change->before, *after = change->after;
    change->moved |= was_renamed(before, after);
    change->verdict = before->report->verdict != after->report->verdict;
    for (Severity severity = SEVERITY_NOTE; severity < SEVERITY_COUNT; severity++)
        change->findings |=
            pack_count_findings(before, severity) != pack_count_findings(after, severity);

    if (before->profile.measured && after->profile.measured) {
        change->route = !same_route(&before->profile, &after->profile);
        compare_windows(arena, change);
    }
    return change->moved || change->verdict || change->findings || change->route ||
           change->windows.count > 0;
}

Comparison comparison_make(Arena *arena, const char *path, RootedPack older, RootedPack newer) {
    const PackLevels *olds = &older.pack->levels, *news = &newer.pack->levels;
    const Partner *partners = pairing_find(arena, older, newer);
    bool *kept = NEW_ARRAY(arena, bool, olds->count);
    Comparison comparison = {.path = path,
                             .earlier = NEW_ARRAY(arena, const PackLevel *, news->count)};

    for (int32_t i = 0; i < news->count; i++) {
        Change change = {.kind = CHANGE_ADDED, .after = &news->items[i]};
        if (partners[i].index != NONE) {
            kept[partners[i].index] = true;
            change.kind = CHANGE_CHANGED;
            change.moved = partners[i].moved;
            change.before = comparison.earlier[i] = &ITEM(olds, partners[i].index);
        }

        if (!change.before || compare(arena, &change))
            PUSH(arena, &comparison.changes, change);
        else
            comparison.unchanged++;
    }

    for (int32_t i = 0; i < olds->count; i++)
        if (!kept[i])
            PUSH(arena, &comparison.changes,
                 (Change){.kind = CHANGE_REMOVED, .before = &olds->items[i]});

    FOR_EACH (const Change, change, &comparison.changes)
        comparison.counts[change->kind]++;
    return comparison;
}
