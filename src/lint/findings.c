#include "lint/findings.h"

#include "base/number.h"
#include "base/random.h"
#include "base/text_key.h"
#include "lint/places.h"

static int compare_findings(const void *left, const void *right) {
    const Finding *a = left, *b = right;
    if (a->start.line != b->start.line) return compare_int(a->start.line, b->start.line);
    if (a->start.column != b->start.column) return compare_int(a->start.column, b->start.column);
    if (a->rule != b->rule) return strcmp(a->rule->id, b->rule->id);
    if (a->cell.column != b->cell.column) return compare_int(a->cell.column, b->cell.column);
    if (a->cell.row != b->cell.row) return compare_int(a->cell.row, b->cell.row);
    return strcmp(a->message, b->message);
}

void findings_sort(Findings *findings) {
    SORT(findings, compare_findings);
}

bool findings_is_ignored_by_cell(const Finding *finding) {
    return finding->has_cell && finding->stands_for == 1;
}

bool findings_any_fatal(const Findings *findings) {
    FOR_EACH (const Finding, finding, findings)
        if (finding->rule->fatal) return true;
    return false;
}

// Baselines store this, so it must never change.
// A finding is known by its rule, its column and the tiles around it, so that lines added above
// it, even rows of the grid, do not change it. One that has no cell is known by its text. In
// a map, the editor's x and y stand for the column, since they stay as the map grows.
static uint64_t fingerprint(const Check *check, const Finding *finding) {
    uint64_t hash = text_key(finding->rule->id);
    if (finding->stands_for > 1) return hash;

    if (!finding->has_cell) {
        const Slice text =
            slice_between(check->level->source->text, finding->range.start, finding->range.end);
        return hash_bytes(hash, text.bytes, text.length);
    }

    for (int32_t offset = -1; offset <= 1; offset++) {
        const Cell cell = {.column = finding->cell.column + offset, .row = finding->cell.row};
        hash = hash_add(hash, (uint64_t)legend_default_character(grid_at(check->grid, cell)));
    }

    const EditorPlace *place = finding->place;
    if (!place) return hash_add(hash, (uint64_t)finding->cell.column);
    if (place->room) hash = text_key_add(hash, place->room);
    return hash_add(hash, pair_key(place->tile.column, place->tile.row));
}

void findings_finish(Check *check) {
    const Source *source = check->level->source;
    FOR_EACH (Finding, finding, &check->findings) {
        finding->start = source_position(source, finding->range.start);
        finding->end = source_position(source, finding->range.end);
        if (finding->has_cell)
            finding->place = places_find(check->arena, check->level, finding->cell);
        finding->fingerprint = fingerprint(check, finding);
        FOR_EACH (Related, related, &finding->related) {
            related->start = source_position(source, related->range.start);
            related->end = source_position(source, related->range.end);
            related->place = places_find(check->arena, check->level, related->cell);
        }
    }
    findings_sort(&check->findings);
}
