// A level is linted in scratch memory, so whatever enters a report is copied.
#include "lint/report.h"

#include <assert.h>

#include "base/optional_text.h"
#include "base/random.h"
#include "lint/places.h"
#include "rules/reading.h"

bool report_walk_next(FindingWalk *walk) {
    while (walk->file_at < walk->report->files.count) {
        walk->file = &walk->report->files.items[walk->file_at];
        if (walk->level_at == walk->file->levels.count) {
            walk->file_at++;
            walk->level_at = 0;
            continue;
        }

        walk->level = &walk->file->levels.items[walk->level_at];
        if (walk->finding_at == walk->level->findings.count) {
            walk->level_at++;
            walk->finding_at = 0;
            continue;
        }

        walk->finding = &walk->level->findings.items[walk->finding_at++];
        return true;
    }
    return false;
}

Totals report_totals(const Report *report) {
    Totals totals = {0};
    FOR_EACH (const FileReport, file, &report->files) {
        totals.levels += file->levels.count;
        totals.skipped += file->skipped && file->levels.count == 0;
        totals.silenced += file->silenced;
    }

    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk))
        totals.findings[walk.finding->severity] += walk.finding->stands_for;
    return totals;
}

bool report_fails_on(const Report *report, Severity severity) {
    return report->fail_on != SEVERITY_OFF && severity >= report->fail_on;
}

const char *report_finding_message(Arena *arena, const Finding *finding) {
    return places_after(arena, finding->message, finding->place);
}

const char *report_finding_text(Arena *arena, const Finding *finding, const char *between) {
    const char *message = report_finding_message(arena, finding);
    return finding->help ? text_format(arena, "%s%s%s", message, between, finding->help) : message;
}

uint64_t report_unique_fingerprint(Arena *arena, Table *repeats, uint64_t key) {
    int32_t *earlier = table_slot(arena, repeats, key);
    *earlier += 1; // a new slot holds NONE, so the first gets 0
    return hash_add(key, (uint64_t)*earlier);
}

// A pattern of an override is compiled anew for each level, so its description must be kept too.
static const RuleInfo *keep_rule(Arena *arena, const RuleInfo *rule) {
    const Catalog catalog = rules_catalog();
    for (int32_t i = 0; i < catalog.count; i++)
        if (catalog.rules[i] == rule) return rule;

    RuleInfo *kept = NEW(arena, RuleInfo);
    *kept = (RuleInfo){.id = optional_text_copy(arena, rule->id),
                       .severity = rule->severity,
                       .summary = optional_text_copy(arena, rule->summary),
                       .explanation = optional_text_copy(arena, rule->explanation)};
    return kept;
}

static Finding keep_finding(Arena *arena, const Finding *finding) {
    Finding kept = *finding;
    kept.rule = keep_rule(arena, finding->rule);
    kept.message = optional_text_copy(arena, finding->message);
    kept.help = optional_text_copy(arena, finding->help);
    kept.inputs = optional_text_copy(arena, finding->inputs);
    kept.place = places_copy(arena, finding->place);

    // With no capacity, the first push moves the list into `arena`.
    kept.related.count = kept.related.capacity = 0;
    FOR_EACH (const Related, related, &finding->related)
        PUSH(arena, &kept.related, *related);
    FOR_EACH (Related, related, &kept.related)
        related->place = places_copy(arena, related->place);
    return kept;
}

void report_add_level(Arena *arena, FileReport *file, const Study *study, int32_t number) {
    assert(number >= 1);
    const Level *level = study->check.level;
    LevelReport kept = {.name = optional_text_copy(arena, level->name),
                        .number = number,
                        .verdict = study->verdict,
                        .in_game = study->in_game,
                        .inputs = optional_text_copy(arena, study->inputs),
                        .first_line = level->first_line,
                        .last_line = level->last_line};

    // A list that grew in the arena would leave all its smaller selves there.
    kept.findings = study->check.findings;
    UNSHARE(arena, &kept.findings);
    FOR_EACH (Finding, finding, &kept.findings)
        *finding = keep_finding(arena, finding);
    kept.drawing = drawing_make(arena, &level->grid, &kept.findings);

    kept.unknown_tokens = reading_unknown_tokens(study->check.arena, level);
    UNSHARE(arena, &kept.unknown_tokens);
    FOR_EACH (const char *, token, &kept.unknown_tokens)
        *token = optional_text_copy(arena, *token);

    kept.likeness = study->likeness;
    if (kept.likeness.finding) {
        Finding *finding = NEW(arena, Finding);
        *finding = keep_finding(arena, kept.likeness.finding);
        kept.likeness.finding = finding;
    }

    PUSH(arena, &file->levels, kept);
    if (level->term_uses)
        term_uses_add(arena, &file->term_uses, level->settings->legend, level->term_uses);
    Failures warnings = {0};
    FOR_EACH (const Problem, warning, &level->warnings)
        PUSH(study->check.arena, &warnings, source_failure(level->source, *warning));
    report_add_failures(arena, &file->warnings, &warnings);

    file->silenced += study->check.silenced;
    report_add_failures(arena, &file->failures, &study->check.failures);
}

static bool same_failure(const Failure *a, const Failure *b) {
    return a->start.line == b->start.line && a->start.column == b->start.column &&
           strcmp(a->message, b->message) == 0 && optional_text_equals(a->path, b->path);
}

// One fault in the settings comes up for level after level. Only the latest failures are searched,
// so that a long list does not take quadratic time.
static bool is_repeat(const Failures *failures, const Failure *failure) {
    enum { LOOK_BACK = 64 };
    const int32_t first = max_int(failures->count - LOOK_BACK, 0);
    for (int32_t i = first; i < failures->count; i++)
        if (same_failure(&failures->items[i], failure)) return true;
    return false;
}

void report_add_failures(Arena *arena, Failures *failures, const Failures *more) {
    FOR_EACH (const Failure, failure, more) {
        if (is_repeat(failures, failure)) continue;

        Failure kept = *failure;
        kept.path = optional_text_copy(arena, failure->path);
        kept.message = optional_text_copy(arena, failure->message);
        kept.help = optional_text_copy(arena, failure->help);
        kept.details = optional_text_copy(arena, failure->details);
        PUSH(arena, failures, kept);
    }
}
