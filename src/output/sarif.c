// The `sarif` format: SARIF 2.1.0, within the limits of GitHub's code scanning.
#include <inttypes.h>

#include "base/json.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text_key.h"
#include "base/uri.h"
#include "base/utf8.h"
#include "lint/places.h"
#include "output/manual.h"
#include "output/output.h"

enum { MOST_RESULTS = 25000, LONGEST_DESCRIPTION = 1024 };

static const char SCHEMA[] =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

// Braces would be placeholders, and `](` would end a link.
static json_t *sarif_message(Arena *arena, const char *text) {
    Buffer plain = {.arena = arena};
    for (const char *at = text; *at; at++) {
        if (at[0] == ']' && at[1] == '(') buffer_puts(&plain, "\\");
        const bool brace = *at == '{' || *at == '}';
        buffer_repeat(&plain, *at, brace ? 2 : 1);
    }
    return json_pack("{s:o}", "text", json_text(buffer_text(&plain)));
}

// A region has one line, since a pull request shows an alert only if all of it is in the diff.
static json_t *sarif_location(Arena *arena, const char *path, Position start, Position end) {
    const char *way = path_from_here(arena, path);
    const char *uri = path_is_absolute(way) ? uri_of_file(arena, way) : uri_escape(arena, way);
    json_t *place = json_pack("{s:{s:s}}", "artifactLocation", "uri", uri);

    if (start.line > 0) {
        const bool ends_on_line = end.line == start.line && end.column > start.column;
        json_t *region = json_pack("{s:i, s:i, s:i, s:i}",      //
                                   "startLine", start.line,     //
                                   "startColumn", start.column, //
                                   "endLine", start.line,       //
                                   "endColumn", ends_on_line ? end.column : start.column + 1);
        json_object_set_new(place, "region", region);
    }
    return json_pack("{s:o}", "physicalLocation", place);
}

static const char *shortened(Arena *arena, const char *text) {
    Slice rest = slice_of(text);
    // Room is left for every character to be a brace, or to take two UTF-16 units.
    for (int32_t i = 0; i < LONGEST_DESCRIPTION / 2 && rest.length > 0; i++)
        utf8_next(&rest);
    return slice_copy(arena, (Slice){.bytes = text, .length = strlen(text) - rest.length});
}

static json_t *sarif_rule(Arena *arena, const RuleInfo *info) {
    const RuleSetting rule = settings_rule_at_default(info);
    Buffer help = {.arena = arena};
    manual_write_rule(&help, &rule, false, (Style){.width = INT32_MAX});

    const char *description = info->explanation ? info->explanation : info->summary;
    return json_pack("{s:s, s:o, s:o, s:o, s:{s:s}}",                                           //
                     "id", info->id,                                                            //
                     "shortDescription", sarif_message(arena, shortened(arena, info->summary)), //
                     "fullDescription", sarif_message(arena, shortened(arena, description)),    //
                     "help", sarif_message(arena, buffer_text(&help)),                          //
                     "defaultConfiguration", "level", SETTINGS_SEVERITY_NAMES[info->severity]);
}

// What an alert is known by from one commit to the next: its file, its level's name and the
// baseline's fingerprint, none of which changes when lines move.
static uint64_t alert_key(Arena *arena, const FindingWalk *walk) {
    const char *path = path_from_here(arena, walk->file->path);
    const char *name = walk->level->name ? walk->level->name : "";
    const uint64_t in_file = text_key_add(walk->finding->fingerprint, path);
    return text_key_add(in_file, name);
}

static json_t *sarif_result(Arena *arena, const FindingWalk *walk, int32_t rule_index,
                            uint64_t fingerprint) {
    const Finding *finding = walk->finding;
    json_t *related = json_array();
    for (int32_t i = 0; i < finding->related.count; i++) {
        const Related *other = &finding->related.items[i];
        const char *path = other->path ? other->path : walk->file->path;
        json_t *place = sarif_location(arena, path, other->start, other->end);
        json_object_set_new(place, "id", json_integer(i + 1));
        const char *message = places_after(arena, other->message, other->place);
        json_object_set_new(place, "message", sarif_message(arena, message));
        json_array_append_new(related, place);
    }

    json_t *location = sarif_location(arena, walk->file->path, finding->start, finding->end);

    // GitHub reads a fingerprint under this key alone.
    json_t *fingerprints = json_pack("{s:s}", "primaryLocationLineHash",
                                     text_format(arena, "%016" PRIx64 ":1", fingerprint));
    return json_pack("{s:s, s:i, s:s, s:o, s:[o], s:o, s:o}",                                    //
                     "ruleId", finding->rule->id,                                                //
                     "ruleIndex", rule_index,                                                    //
                     "level", SETTINGS_SEVERITY_NAMES[finding->severity],                        //
                     "message", sarif_message(arena, report_finding_text(arena, finding, "\n")), //
                     "locations", location,                                                      //
                     "relatedLocations", related,                                                //
                     "partialFingerprints", fingerprints);
}

static json_t *sarif_notification(Arena *arena, const char *level, const char *text) {
    return json_pack("{s:s, s:o}", "level", level, "message", sarif_message(arena, text));
}

static void add_notifications(Arena *arena, json_t *notes, const char *level,
                              const Failures *failures) {
    FOR_EACH (const Failure, failure, failures) {
        json_t *note = sarif_notification(arena, level, failure->message);
        if (failure->path) {
            json_t *location = sarif_location(arena, failure->path, failure->start, failure->end);
            json_object_set_new(note, "locations", json_pack("[o]", location));
        }
        json_array_append_new(notes, note);
    }
}

static json_t *sarif_invocation(Arena *arena, const Report *report, int32_t left_out) {
    json_t *notes = json_array();
    add_notifications(arena, notes, "error", &report->failures);
    add_notifications(arena, notes, "warning", &report->warnings);

    if (left_out > 0) {
        const char *text = text_format(
            arena, "the %d least severe findings are left out, to keep within 25,000", left_out);
        json_array_append_new(notes, sarif_notification(arena, "warning", text));
    }

    return json_pack("{s:b, s:o}",                                       //
                     "executionSuccessful", report->failures.count == 0, //
                     "toolExecutionNotifications", notes);
}

// How many of each severity there is room for, the gravest first. Returns how many are left out.
static int32_t share_room(const Report *report, int32_t room[SEVERITY_COUNT]) {
    int32_t wanted[SEVERITY_COUNT] = {0};
    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk))
        wanted[walk.finding->severity]++;

    int32_t spare = MOST_RESULTS;
    int32_t left_out = 0;
    for (Severity severity = SEVERITY_ERROR; severity > SEVERITY_OFF; severity--) {
        room[severity] = min_int(wanted[severity], spare);
        spare -= room[severity];
        left_out += wanted[severity] - room[severity];
    }
    return left_out;
}

static json_t *sarif_log(json_t *rules, json_t *invocation, json_t *results) {
    json_t *driver = json_pack("{s:s, s:s, s:o}",          //
                               "name", "hoplint",          //
                               "version", HOPLINT_VERSION, //
                               "rules", rules);
    json_t *run = json_pack("{s:{s:o}, s:s, s:[o], s:o}",      //
                            "tool", "driver", driver,          //
                            "columnKind", "unicodeCodePoints", //
                            "invocations", invocation,         //
                            "results", results);
    return json_pack("{s:s, s:s, s:[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run);
}

void sarif_write(Buffer *out, const Report *report, Style style) {
    (void)style;
    int32_t room[SEVERITY_COUNT] = {0};
    const int32_t left_out = share_room(report, room);

    Arena scratch = {0};
    Strings rule_ids = {0}; // of `rules`, which lists only those that fired
    Table repeats = {0};
    json_t *rules = json_array();
    json_t *results = json_array();
    FindingWalk walk = {.report = report};
    while (report_walk_next(&walk)) {
        if (room[walk.finding->severity] == 0) continue;
        room[walk.finding->severity]--;

        const RuleInfo *rule = walk.finding->rule;
        int32_t rule_index = names_find(slice_of(rule->id), rule_ids.items, rule_ids.count);
        if (rule_index < 0) {
            rule_index = rule_ids.count;
            PUSH(out->arena, &rule_ids, rule->id);
            json_array_append_new(rules, sarif_rule(&scratch, rule));
        }

        const uint64_t fingerprint =
            report_unique_fingerprint(out->arena, &repeats, alert_key(&scratch, &walk));
        json_array_append_new(results, sarif_result(&scratch, &walk, rule_index, fingerprint));
        arena_reset(&scratch);
    }

    json_emit(out, sarif_log(rules, sarif_invocation(&scratch, report, left_out), results), 0);
    buffer_puts(out, "\n");
    arena_free(&scratch);
}
