#include "fuzz/targets.h"

#include <stdio.h>

#include "author/fix.h"
#include "author/ignore.h"
#include "author/init/code_grids.h"
#include "author/init/data_grids.h"
#include "base/utf8.h"
#include "calibration/fit.h"
#include "calibration/proposals.h"
#include "engine/replay.h"
#include "lint/baseline.h"
#include "lsp/server.h"
#include "output/route.h"

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : ((void)fputs("broken: " #condition "\n", stderr), abort()))

// Short, stiff jumps keep the analysis's share of the time small.
#define QUICK                                                                                      \
    "physics: {tick_rate: 15, dash: {ticks: 2, cooldown_ticks: 2, pool: 1}, coyote_ticks: "        \
    "1}\nrules: {tight-hop: off}\n"

enum { LARGEST_PLAYED = 96 };

// No file is ever read: the settings are the only one, and any other is empty.
static bool find_settings(void *settings, const char *path, Slice *text) {
    *text = strcmp(path, "/game/" SETTINGS_FILE) == 0 ? *(const Slice *)settings : slice_of("");
    return true;
}

static const Config *load(Arena *arena, Slice settings) {
    return config_load(arena, rules_catalog(), "/game/" SETTINGS_FILE,
                       (Unsaved){find_settings, &settings});
}

static void write_formats(Arena *arena, FileReport *file) {
    Writer *const writers[] = {text_report_write, json_report_write, sarif_write,
                               github_write,      gitlab_write,      junit_write};
    for (int32_t i = 0; i < COUNT_OF(writers); i++) {
        Buffer out = {.arena = arena};
        writers[i](&out, &(Report){.files = {file, 1, 1}}, (Style){.width = 40});
        REQUIRE(utf8_first_invalid(buffer_slice(&out)) == out.length &&
                !strchr(buffer_text(&out), '\x1b'));
    }
}

static void play(Arena *arena, Envelopes *envelopes, const Document *document, const Level *level) {
    Chart chart = chart_make(arena, envelopes, level, 1);
    Buffer out = {.arena = arena};
    route_text_write(&out, &chart, (Style){.width = 40});
    route_svg_write(&out, &chart, (Style){0});
    route_json_write(&out, &chart, (Style){0});
    write_formats(arena, &chart.file);
    const Findings *findings = &chart.file.levels.items[0].findings;
    Edit edit;
    if (findings->count > 0) ignore_edit(arena, document, 0, &LAST(findings), &edit);
    const Fix fix = fix_document(arena, envelopes, document, 0, (FixScope){0});
    const Document fixed = edit_document(arena, document, fix.text);
    REQUIRE(fix.edits.count == 0 ||
            fix_document(arena, envelopes, &fixed, 0, (FixScope){0}).edits.count == 0);
}

// Every level is read, and the first is played if it is small.
static void read_file(Arena *arena, const Config *config, const char *path, Slice input,
                      bool playing) {
    const Source source = source_make(arena, path, input);
    document_doubt(arena, &config->settings, &source);
    const Document document = document_split(arena, config, &source, path);
    Envelopes envelopes = {0};
    for (int32_t i = 0; i < document.levels.count; i++) {
        const Level *level = document_level(arena, &document, i, &(Failures){0});
        const Findings findings = level ? lint_reading(arena, level) : (Findings){0};
        FOR_EACH (const Finding, finding, &findings)
            REQUIRE(finding->range.start <= finding->range.end &&
                    finding->range.end <= source.text.length);
        if (level && playing && i == 0 && level->grid.width * level->grid.height <= LARGEST_PLAYED)
            play(arena, &envelopes, &document, level);
    }
    arena_free(&envelopes.arena);
}

static void fuzz_text(Arena *arena, Slice input) {
    const Config *config = load(arena, slice_of(QUICK));
    read_file(arena, config, "/game/a.txt", input, true);
    read_file(arena,
              load(arena, slice_of("source: {separator: ','}\nlegend: {empty: [0, ''], solid: [11, "
                                   "é], spawn: [2], goal: [3]}")),
              "/game/a.lvl", input, false);
    const Source source = source_make(arena, "/game/a.txt", input);
    if (source_check(arena, &source, &(Problem){0})) data_grids_in_text(arena, &source);
}

static void fuzz_yaml(Arena *arena, Slice input) {
    const Config *config = load(arena, slice_of(QUICK));
    read_file(arena, config, "/game/a.yaml", input, true);
    const Source source = source_make(arena, "/game/a.yaml", input);
    if (source_check(arena, &source, &(Problem){0})) data_grids_in_values(arena, &source);
    read_file(
        arena,
        load(arena,
             slice_of(QUICK "source: {separator: ',', goal: {key: exit}, spawn: {key: start}}")),
        "/game/a.json", input, true);
    read_file(arena, load(arena, slice_of(QUICK "source: {grid: tiles, width: w}")), "/game/a.json",
              input, true);
}

static void fuzz_embedded(Arena *arena, Slice input) {
    const char *settings =
        QUICK "source: {embedded: [{files: a.js, level: '(?s)(?<name>\\w*)`(?<grid>.*?)`'},"
              " {files: a.js, level: '(?s)\\[(?<grid>.*?)\\]', row: '\"(?<row>[^\"]*)\"'}]}";
    read_file(arena, load(arena, slice_of(settings)), "/game/a.js", input, true);

    static const char *const PATHS[] = {"a.js", "a.py", "a.lua"};
    for (int32_t i = 0; i < COUNT_OF(PATHS); i++) {
        const Source source = source_make(arena, PATHS[i], input);
        if (source_check(arena, &source, &(Problem){0})) code_grids_find(arena, &source);
    }
}

static void fuzz_map(Arena *arena, const char *path, const char *settings, Slice input) {
    const Config *config = load(arena, slice_of(settings));
    REQUIRE(config->failures.count == 0);
    read_file(arena, config, path, input, true);
}

#define MARKERS "spawn: {name: P}, goal: {name: G}"

static void fuzz_tiled(Arena *arena, Slice input) {
    const char *settings =
        QUICK "legend: {solid: {collision: solid}, one_way: {collision: one_way},"
              " hazard: [{tile: 2}, {property: {p: 1}}], " MARKERS "}";
    fuzz_map(arena, "/game/a.tmx", settings, input);
    fuzz_map(arena, "/game/a.world", settings, input);
}

static void fuzz_ldtk(Arena *arena, Slice input) {
#define LDTK_LEGEND                                                                                \
    QUICK "legend: {solid: [{value: 1}, {class: Solid}], one_way: {value: 2},"                     \
          " hazard: {property: {a: 2}}, " MARKERS "}\n"
    fuzz_map(arena, "/game/a.ldtk", LDTK_LEGEND, input);
    fuzz_map(arena, "/game/a.ldtk", LDTK_LEGEND "source: {world: true}", input);
    fuzz_map(arena, "/game/a/A.ldtkl", LDTK_LEGEND, input);
}

static void fuzz_csv(Arena *arena, Slice input) {
    fuzz_map(arena, "/game/a_ground.csv",
             QUICK "source: {layers: ['*_ground.csv']}\n"
                   "legend: {solid: {tile: 0-1}, spawn: {tile: 2}, goal: {tile: 3}}",
             input);
}

// Any physics that is accepted must also be safe to measure and to play for a moment.
static void fuzz_settings(Arena *arena, Slice input) {
    const Config *config = load(arena, input);
    if (config->failures.count > 0) return;
    const char *text = "One\n.P..C^.G*\n####.####\n";
    discover_claim(config, "/game/levels/a.txt", NULL);
    read_file(arena, config, "/game/levels/a.txt", slice_of(text), false);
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
        document_split(arena, load(arena, slice_of("")), &source, source.path);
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

static void fuzz_answer(Arena *arena, Slice input) {
    const GameRequest requests[] = {{.kind = REQUEST_LOAD}, {.kind = REQUEST_PLAY, .run.ticks = 5}};
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        GameAnswer answer;
        if (protocol_read(arena, input, requests[i], &answer) || answer.error) continue;
        REQUIRE(answer.sighting.status <= STATUS_GOAL &&
                answer.sighting.ticks <= requests[i].run.ticks);
    }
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
    const Document document = document_split(arena, load(arena, slice_of("")), &room, room.path);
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
    {"text", fuzz_text},         {"yaml", fuzz_yaml},
    {"settings", fuzz_settings}, {"embedded", fuzz_embedded},
    {"script", fuzz_script},     {"baseline", fuzz_baseline},
    {"runs", fuzz_runs},         {"answer", fuzz_answer},
    {"lsp", fuzz_lsp},           {"tiled", fuzz_tiled},
    {"ldtk", fuzz_ldtk},         {"csv", fuzz_csv},
    {"trace", fuzz_trace},       {NULL, NULL},
};
