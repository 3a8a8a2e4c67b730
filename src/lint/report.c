#include "lint/report.h"

bool report_walk_next(FindingWalk *walk) {
    for (; walk->file_at < walk->report->files.count;
         walk->file_at++, walk->document_level_at = 0) {
        walk->file = &walk->report->files.items[walk->file_at];
        for (; walk->document_level_at < walk->file->levels.count;
             walk->document_level_at++, walk->finding_at = 0) {
            walk->level = &walk->file->levels.items[walk->document_level_at];
            if (walk->finding_at == walk->level->findings.count) continue;
            walk->finding = &walk->level->findings.items[walk->finding_at++];
            return true;
        }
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
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk);)
        totals.findings[walk.finding->severity] += walk.finding->stands_for;
    return totals;
}

bool report_fails_on(const Report *report, Severity severity) {
    return report->fail_on != SEVERITY_OFF && severity >= report->fail_on;
}

const char *report_finding_text(Arena *arena, const Finding *finding, const char *between) {
    return finding->help ? text_format(arena, "%s%s%s", finding->message, between, finding->help)
                         : finding->message;
}

static const char *copy(Arena *arena, const char *text) {
    return text ? slice_copy(arena, slice_of(text)) : NULL;
}

// A pattern of an override is compiled anew for each level, so its description must be kept too.
static const RuleInfo *keep_rule(Arena *arena, const RuleInfo *rule) {
    const Catalog catalog = rule_catalog();
    for (int32_t i = 0; i < catalog.count; i++)
        if (catalog.rules[i] == rule) return rule;
    RuleInfo *kept = NEW(arena, RuleInfo);
    *kept = (RuleInfo){.id = copy(arena, rule->id),
                       .severity = rule->severity,
                       .summary = copy(arena, rule->summary),
                       .explanation = copy(arena, rule->explanation)};
    return kept;
}

static Finding keep_finding(Arena *arena, const Finding *finding) {
    Finding kept = *finding;
    kept.rule = keep_rule(arena, finding->rule);
    kept.message = copy(arena, finding->message);
    kept.help = copy(arena, finding->help);
    kept.related.count = kept.related.capacity = 0;
    FOR_EACH (const Related, related, &finding->related)
        PUSH(arena, &kept.related, *related);
    return kept;
}

void report_add_level(Arena *arena, FileReport *file, const Study *study, int32_t number) {
    const Level *level = study->check.level;
    LevelReport kept = {.name = copy(arena, level->name),
                        .number = number,
                        .verdict = study->verdict,
                        .inputs = copy(arena, study->inputs)};
    kept.first_line = level->first_line;
    kept.last_line = level->last_line;
    FOR_EACH (const Finding, finding, &study->check.findings)
        PUSH(arena, &kept.findings, keep_finding(arena, finding));
    kept.likeness = study->likeness;
    if (kept.likeness.finding) {
        Finding *finding = NEW(arena, Finding);
        *finding = keep_finding(arena, kept.likeness.finding);
        kept.likeness.finding = finding;
    }
    PUSH(arena, &file->levels, kept);
    file->silenced += study->check.silenced;
    report_add_failures(arena, &file->failures, &study->check.failures);
}

static bool same_failure(const Failure *a, const Failure *b) {
    return a->start.line == b->start.line && a->start.column == b->start.column &&
           strcmp(a->message, b->message) == 0 &&
           strcmp(a->path ? a->path : "", b->path ? b->path : "") == 0;
}

void report_add_failures(Arena *arena, Failures *failures, const Failures *more) {
    enum { LOOK_BACK = 64 };
    FOR_EACH (const Failure, failure, more) {
        bool known = false;
        for (int32_t i = failures->count - 1; i >= 0 && i >= failures->count - LOOK_BACK; i--)
            known |= same_failure(&failures->items[i], failure);
        if (!known)
            PUSH(arena, failures,
                 (Failure){copy(arena, failure->path), failure->start, failure->end,
                           copy(arena, failure->message), copy(arena, failure->help)});
    }
}
