// The `sarif` format: SARIF 2.1.0, within the limits of GitHub's code scanning.

#include "base/file.h"
#include "base/json.h"
#include "base/number.h"
#include "base/uri.h"
#include "base/utf8.h"
#include "output/manual.h"

enum { MOST_RESULTS = 25000, LONGEST_DESCRIPTION = 1024 };

// Braces would be placeholders, and `](` would end a link.
static json_t *sarif_message(Arena *arena, const char *text) {
    Buffer plain = {.arena = arena};
    for (const char *at = text; *at; at++) {
        if (at[0] == ']' && at[1] == '(') buffer_puts(&plain, "\\");
        buffer_repeat(&plain, *at, *at == '{' || *at == '}' ? 2 : 1);
    }
    return json_pack("{s:o}", "text", json_text(buffer_text(&plain)));
}

// A region has one line, since a pull request shows an alert only if all of it is in the diff.
static json_t *sarif_location(Arena *arena, const char *path, Position start, Position end) {
    json_t *place = json_pack("{s:{s:s}}", "artifactLocation", "uri",
                              uri_escape(arena, path_from_here(arena, path)));
    const bool spans = end.line == start.line && end.column > start.column;
    if (start.line > 0)
        json_object_set_new(place, "region",
                            json_pack("{s:i, s:i, s:i, s:i}", "startLine", start.line,
                                      "startColumn", start.column, "endLine", start.line,
                                      "endColumn", spans ? end.column : start.column + 1));
    return json_pack("{s:o}", "physicalLocation", place);
}

static const char *shortened(Arena *arena, const char *text) {
    Slice rest = slice_of(text);
    // Room is left for every character to be a brace, or to take two UTF-16 units.
    for (int32_t i = 0; i < LONGEST_DESCRIPTION / 2 && rest.length > 0; i++)
        utf8_next(&rest);
    return slice_copy(arena, (Slice){text, strlen(text) - rest.length});
}

static json_t *sarif_rule(Arena *arena, const RuleInfo *info) {
    const RuleSetting rule = settings_rule_at_default(info);
    Buffer help = {.arena = arena};
    manual_write_rule(&help, &rule, false, (Style){.width = INT32_MAX});
    return json_pack("{s:s, s:o, s:o, s:o, s:{s:s}}", "id", info->id, "shortDescription",
                     sarif_message(arena, shortened(arena, info->summary)), "fullDescription",
                     sarif_message(arena, shortened(arena, info->explanation ? info->explanation
                                                                             : info->summary)),
                     "help", sarif_message(arena, buffer_text(&help)), "defaultConfiguration",
                     "level", SEVERITY_NAMES[info->severity]);
}

static json_t *sarif_result(Arena *arena, const FindingWalk *walk, int32_t rule_index) {
    const Finding *finding = walk->finding;
    json_t *related = json_array();
    FOR_EACH (const Related, other, &finding->related) {
        json_t *place = sarif_location(arena, other->path ? other->path : walk->file->path,
                                       other->start, other->end);
        json_object_update_new(place,
                               json_pack("{s:i, s:o}", "id", (int)json_array_size(related) + 1,
                                         "message", sarif_message(arena, other->message)));
        json_array_append_new(related, place);
    }
    return json_pack("{s:s, s:i, s:s, s:o, s:[o], s:o}", "ruleId", finding->rule->id, "ruleIndex",
                     rule_index, "level", SEVERITY_NAMES[finding->severity], "message",
                     sarif_message(arena, report_finding_text(arena, finding, "\n")), "locations",
                     sarif_location(arena, walk->file->path, finding->start, finding->end),
                     "relatedLocations", related);
}

static json_t *sarif_invocation(Arena *arena, const Report *report, int32_t left_out) {
    json_t *notes = json_array();
    FOR_EACH (const Failure, failure, &report->failures) {
        json_t *note = json_pack("{s:s, s:o}", "level", "error", "message",
                                 sarif_message(arena, failure->message));
        if (failure->path)
            json_object_set_new(note, "locations",
                                json_pack("[o]", sarif_location(arena, failure->path,
                                                                failure->start, failure->end)));
        json_array_append_new(notes, note);
    }
    if (left_out > 0)
        json_array_append_new(
            notes,
            json_pack(
                "{s:s, s:o}", "level", "warning", "message",
                sarif_message(
                    arena,
                    text_format(arena,
                                "the %d least severe findings are left out, to keep within 25,000",
                                left_out))));
    return json_pack("{s:b, s:o}", "executionSuccessful", report->failures.count == 0,
                     "toolExecutionNotifications", notes);
}

// How many of each severity there is room for. Returns how many are left out.
static int32_t share_room(const Report *report, int32_t room[SEVERITY_COUNT]) {
    int32_t left = MOST_RESULTS;
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk);)
        room[walk.finding->severity]++;
    for (Severity severity = SEVERITY_ERROR; severity > SEVERITY_OFF; severity--) {
        const int32_t wanted = room[severity];
        room[severity] = clamp_int(left, 0, wanted);
        left -= wanted;
    }
    return max_int(-left, 0);
}

void sarif_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    Arena scratch = {0};
    Strings ids = {0};
    json_t *rules = json_array(), *results = json_array();
    int32_t room[SEVERITY_COUNT] = {0};
    const int32_t left_out = share_room(report, room);
    for (FindingWalk walk = {.report = report}; report_walk_next(&walk); arena_reset(&scratch)) {
        const RuleInfo *rule = walk.finding->rule;
        if (room[walk.finding->severity]-- <= 0) continue;
        if (names_find(slice_of(rule->id), ids.items, ids.count) < 0) {
            PUSH(out->arena, &ids, rule->id);
            json_array_append_new(rules, sarif_rule(&scratch, rule));
        }
        json_array_append_new(
            results,
            sarif_result(&scratch, &walk, names_find(slice_of(rule->id), ids.items, ids.count)));
    }
    json_emit(out,
              json_pack("{s:s, s:s, s:[{s:{s:{s:s, s:s, s:o}}, s:s, s:[o], s:o}]}", "$schema",
                        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                        "sarif-schema-2.1.0.json",
                        "version", "2.1.0", "runs", "tool", "driver", "name", "hoplint", "version",
                        HOPLINT_VERSION, "rules", rules, "columnKind", "unicodeCodePoints",
                        "invocations", sarif_invocation(&scratch, report, left_out), "results",
                        results),
              0);
    buffer_puts(out, "\n");
    arena_free(&scratch);
}
