#include "fuzz/targets.h"

#include "author/init/code_grids.h"
#include "author/init/data_grids.h"
#include "base/utf8.h"
#include "calibration/fit.h"
#include "calibration/proposals.h"
#include "engine/replay.h"
#include "fuzz/map_targets.h"
#include "fuzz/reading.h"
#include "game/answers.h"
#include "lint/baseline.h"
#include "lsp/server.h"
#include "output/route.h"

static void fuzz_text(Arena *arena, Slice input) {
    const Config *config = reading_config(arena, slice_of(QUICK));
    reading_check(arena, config, "/game/a.txt", input, true);
    reading_check(
        arena,
        reading_config(arena,
                       slice_of("source: {separator: ','}\nlegend: {empty: [0, ''], solid: [11, "
                                "é], spawn: [2], goal: [3]}")),
        "/game/a.lvl", input, false);
    const Source source = source_make(arena, "/game/a.txt", input);
    if (source_check(arena, &source, &(Problem){0})) data_grids_in_text(arena, &source);
}

static void fuzz_yaml(Arena *arena, Slice input) {
    const Config *config = reading_config(arena, slice_of(QUICK));
    reading_check(arena, config, "/game/a.yaml", input, true);
    const Source source = source_make(arena, "/game/a.yaml", input);
    if (source_check(arena, &source, &(Problem){0})) data_grids_in_values(arena, &source);
    reading_check(
        arena,
        reading_config(
            arena,
            slice_of(QUICK "source: {separator: ',', goal: {key: exit}, spawn: {key: start}}")),
        "/game/a.json", input, true);
    reading_check(arena, reading_config(arena, slice_of(QUICK "source: {grid: tiles, width: w}")),
                  "/game/a.json", input, true);
}

static void fuzz_embedded(Arena *arena, Slice input) {
    const char *settings =
        QUICK "source: {embedded: [{files: a.js, level: '(?s)(?<name>\\w*)`(?<grid>.*?)`'},"
              " {files: a.js, level: '(?s)\\[(?<grid>.*?)\\]', row: '\"(?<row>[^\"]*)\"'}]}";
    reading_check(arena, reading_config(arena, slice_of(settings)), "/game/a.js", input, true);

    static const char *const PATHS[] = {"a.js", "a.py", "a.lua"};
    for (int32_t i = 0; i < COUNT_OF(PATHS); i++) {
        const Source source = source_make(arena, PATHS[i], input);
        if (source_check(arena, &source, &(Problem){0})) code_grids_find(arena, &source);
    }
}

// Any physics that is accepted must also be safe to measure and to play for a moment.
static void fuzz_settings(Arena *arena, Slice input) {
    const Config *config = reading_config(arena, input);
    if (config->failures.count > 0) return;
    const char *text = "One\n.P..C^.G*\n####.####\n";
    discover_claim(config, "/game/levels/a.txt", NULL);
    reading_check(arena, config, "/game/levels/a.txt", slice_of(text), false);
    const Source source = source_make(arena, "/game/a.txt", slice_of(text));
    const Document document = document_split(arena, config, &source, source.path);
    const Level *level =
        document.levels.count > 0 ? document_level(arena, &document, 0, &(Failures){0}) : NULL;
    if (!level || !level->grid.tiles) return;
    const World world = world_make(&level->settings->physics, &level->grid);
    terrain_make(arena, &world);
    State state = step_appear_at(&world, (Cell){1, 0});
    for (int32_t tick = 0; tick < 64 && state.status == STATUS_ALIVE; tick++)
        step_advance(&world, &state, (Buttons)(tick / 3 % 16));
    FOR_EACH (const RuleSetting, rule, &level->settings->rules)
        if (rule->rows.count > 0)
            RULE_PATTERN.check(
                &(Check){.arena = arena,
                         .level = level,
                         .grid = &level->grid,
                         .rule = rule,
                         .ignores_used = NEW_ARRAY(arena, bool, level->settings->ignores.count)});
}

static void fuzz_script(Arena *arena, Slice input) {
    Script script, again;
    Problem problem;
    if (!script_parse(arena, input, &script, &problem)) {
        REQUIRE(problem.range.end <= input.length);
        return;
    }
    const char *text = script_format(arena, &script);
    REQUIRE(script_parse(arena, slice_of(text), &again, &problem) &&
            strcmp(script_format(arena, &again), text) == 0);
    const Source source =
        source_make(arena, "/game/a.txt", slice_of("..#.-....\n.P..C.^.G\n####.####\n"));
    const Document document =
        document_split(arena, reading_config(arena, slice_of("")), &source, source.path);
    const Level *level = document_level(arena, &document, 0, &(Failures){0});
    const World world = world_make(&level->settings->physics, &level->grid);
    for (Replay replay = replay_start(arena, &world, &script);
         replay.tick < 500 && replay_tick(&replay);)
        REQUIRE(!(replay.state.touching & TILE_SOLID));
}

static void fuzz_baseline(Arena *arena, Slice input) {
    const Source source = source_make(arena, "/game/known.json", input);
    Finding finding = {.rule = &RULE_TIGHT_HOP.info, .stands_for = 1, .fingerprint = 1};
    LevelReport level = {.findings = {&finding, 1, 1}};
    FileReport file = {.path = "/game/a.txt", .levels = {&level, 1, 1}};
    Report report = {.files = {&file, 1, 1}};
    Baseline baseline;
    Failure failure;
    if (baseline_read(arena, &source, &baseline, &failure))
        baseline_apply(arena, &baseline, &report);
    else
        REQUIRE(failure.message);
    REQUIRE(report.baselined + level.findings.count == 1);
}

// What is read back is written the same again.
static void fuzz_runs(Arena *arena, Slice input) {
    Source source = source_make(arena, "/game/runs.json", input);
    StoredRuns runs;
    Failure failure;
    if (!runs_read(arena, &source, &runs, &failure)) {
        REQUIRE(failure.message);
        return;
    }

    Win win = {.level = {.path = "/game/a.txt", .number = 1}, .inputs = "1R"};
    runs_update(arena, &runs, &(Wins){&win, 1, 1});
    source = source_make(arena, "/game/runs.json", runs_text(arena, &runs));
    REQUIRE(runs_read(arena, &source, &runs, &failure) && runs_find(arena, &runs, win.level));
}

// The answers in a game's output, a line each, when it arrives in pieces of this size.
static Slice answers_in(Arena *arena, Slice output, size_t piece) {
    Answers answers = {.line.arena = arena, .last_line.arena = arena};
    Buffer found = {.arena = arena};
    for (size_t at = 0; at < output.length; at += piece) {
        const size_t end = at + piece < output.length ? at + piece : output.length;
        answers.unread = slice_between(output, at, end);
        for (Slice answer; answers_pick(&answers, &answer);) {
            buffer_add(&found, answer);
            buffer_add(&found, slice_of("\n"));
        }
    }
    return buffer_slice(&found);
}

static void read_answer(Arena *arena, Slice input) {
    const GameRequest requests[] = {{.kind = REQUEST_LOAD}, {.kind = REQUEST_PLAY, .run.ticks = 5}};
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        GameAnswer answer;
        if (protocol_read(arena, input, requests[i], &answer) || answer.error) continue;
        REQUIRE(answer.sighting.status <= STATUS_GOAL &&
                answer.sighting.ticks <= requests[i].run.ticks);
    }
}

// The input is one answer, and then all that a game prints. How a pipe cuts that makes no
// difference.
static void fuzz_answer(Arena *arena, Slice input) {
    read_answer(arena, input);

    const Slice answers = answers_in(arena, input, input.length);
    REQUIRE(slice_equals(answers, answers_in(arena, input, 1)));
    REQUIRE(slice_equals(answers, answers_in(arena, input, 7)));
    for (Slice rest = answers, line; slice_next_line(&rest, &line);)
        read_answer(arena, line);
}

// The input is sent as it is, and then each line as a frame of its own, since a change to a message
// seldom leaves its length right.
static void fuzz_lsp(Arena *arena, Slice input) {
    Buffer framed = {.arena = arena}, out = {.arena = arena};
    for (Slice rest = input, line; slice_next_line(&rest, &line);) {
        buffer_printf(&framed, "Content-Length: %zu\r\n\r\n", line.length);
        buffer_add(&framed, line);
    }
    const Slice streams[] = {input, buffer_slice(&framed)};
    for (int32_t i = 0; i < COUNT_OF(streams); i++) {
        Server server = {.agenda.open_files.forced = "classic"};
        Slice pending = streams[i];
        server_receive(&server, &pending, &out);
        server_rest(&server, &out);
        server_free(&server);
    }
    REQUIRE(utf8_first_invalid(buffer_slice(&out)) == out.length);
}

static void fuzz_trace(Arena *arena, Slice input) {
    const Source source = source_make(arena, "play.csv", input);
    Trace trace;
    Problem problem;
    if (!trace_parse(arena, &source, &trace, &problem)) {
        REQUIRE(problem.message && problem.range.end <= source.text.length);
        return;
    }

    const Source room =
        source_make(arena, "/game/a.txt", slice_of("..#.-....\n.P..C.^.G\n####.####\n"));
    const Document document =
        document_split(arena, reading_config(arena, slice_of("")), &room, room.path);
    const Level *level = document_level(arena, &document, 0, &(Failures){0});
    const Traces traces = {.items = &trace, .count = 1, .capacity = 1};
    const Evidence evidence =
        evidence_gather(arena, &level->settings->physics, &level->grid, traces);

    // Whatever the numbers, a search ends with physics that can be played.
    const Guess first = proposals_first(&evidence);
    const Fit fit = fit_search(arena, &evidence, &first, ~(KeySet)0, 30000);
    const Physics physics = unknowns_physics(&fit.guess, evidence.settings);
    REQUIRE(fit.match.reach >= 0 && fit.match.reach <= trace.ticks.count);
    REQUIRE(fit.match.reach == 0 || !physics_fault(&physics));
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"text", fuzz_text},         {"yaml", fuzz_yaml},     {"settings", fuzz_settings},
    {"embedded", fuzz_embedded}, {"script", fuzz_script}, {"baseline", fuzz_baseline},
    {"runs", fuzz_runs},         {"answer", fuzz_answer}, {"lsp", fuzz_lsp},
    {"tiled", fuzz_tiled},       {"ldtk", fuzz_ldtk},     {"csv", fuzz_csv},
    {"trace", fuzz_trace},       {"godot", fuzz_godot},   {NULL, NULL},
};
