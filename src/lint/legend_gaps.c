// A tile that is unknown in level after level is missing from the legend. The first finding of the
// first such level becomes the summary, so it still has a place to show.
#include "lint/legend_gaps.h"

#include "base/text_key.h"
#include "rules/reading.h"

enum { FEWEST_LEVELS = 4 }; // with one unknown tile, for it to be no slip

static Table count_levels_by_token(Arena *arena, const Report *report) {
    Table counts = {0};
    FOR_EACH (const FileReport, file, &report->files)
        FOR_EACH (const LevelReport, level, &file->levels)
            FOR_EACH (const char *const, token, &level->unknown_tokens) {
                int32_t *count = table_slot(arena, &counts, text_key(*token));
                *count = *count == NONE ? 1 : *count + 1;
            }
    return counts;
}

static bool has_common_token(const Table *counts, const LevelReport *level) {
    FOR_EACH (const char *const, token, &level->unknown_tokens)
        if (table_get(counts, text_key(*token)) >= FEWEST_LEVELS) return true;
    return false;
}

typedef struct {
    Finding *finding; // NULL until the first is met
    Strings tokens;
    Table seen; // of `tokens`
    int32_t levels;
} Summary;

static void take_in(Arena *arena, Summary *summary, LevelReport *level) {
    summary->levels++;
    FOR_EACH (const char *const, token, &level->unknown_tokens)
        if (table_add(arena, &summary->seen, text_key(*token)))
            PUSH(arena, &summary->tokens, *token);

    int32_t kept = 0;
    FOR_EACH (const Finding, finding, &level->findings) {
        if (finding->rule == &RULE_UNKNOWN_TILE.info) {
            if (summary->finding) continue;
            summary->finding = &level->findings.items[kept];
        }
        level->findings.items[kept++] = *finding;
    }
    level->findings.count = kept;
}

void legend_gaps_sum_up(Arena *arena, Report *report) {
    const Table counts = count_levels_by_token(arena, report);
    Summary summary = {0};
    FOR_EACH (FileReport, file, &report->files)
        FOR_EACH (LevelReport, level, &file->levels)
            if (has_common_token(&counts, level)) take_in(arena, &summary, level);
    if (!summary.finding) return;

    summary.finding->message =
        text_format(arena, "%s %s, so %d levels were not played; `--format short` lists them",
                    reading_list_tokens(arena, &summary.tokens),
                    summary.tokens.count == 1 ? "is not a tile" : "are not tiles", summary.levels);
}
