// Each mistake in the settings is reported at its place, with its cause.
#include "config/like.h"
#include "support/support.h"

typedef struct {
    const char *yaml, *expected; // `LINE:COLUMN MESSAGE = HELP`
} Mistake;

static void check_mistakes(const Mistake *mistakes, int32_t count) {
    int32_t wrong = 0;
    for (int32_t i = 0; i < count; i++) {
        Buffer shown = {.arena = arena};
        const Config *config = config_of(mistakes[i].yaml);
        FOR_EACH (const Failure, failure, &config->failures)
            buffer_printf(&shown, "%d:%d %s = %s\n", failure->start.line, failure->start.column,
                          failure->message, failure->help ? failure->help : "");
        if (is_like(buffer_text(&shown), text_format(arena, "%s%%", mistakes[i].expected)))
            continue;
        print_error("%s\nexpected: %s\n  actual: %s\n", mistakes[i].yaml, mistakes[i].expected,
                    buffer_text(&shown));
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

static void unknown_names_get_the_nearest(void **state) {
    static const Mistake MISTAKES[] = {
        {"phisics: {}\nignor: []", "1:1 %mean `physics`%\n2:1 %mean `ignore`"},
        {"physics: {runSpeed: 1}", "1:11 %mean `run_speed`"},
        {"physics:\ngravity: 900", "2:1 `gravity` belongs under `physics`"},
        {"legend: {oneway: '-'}", "1:10 %mean `one_way`"},
        {"rules: {tight_hop: off}", "1:9 unknown rule%mean `tight-hop`"},
        {"rules: {zz-*: off}", "1:9 unknown rule"},
        {"rules: {tight-hop: warn}", "1:20 %mean `warning`"},
        {"rules: {hop-budget: {dashes: 1}}", "1:22 %mean `max_dashes`"},
        {"physics: {stickiness: 3}", "1:11 %'stickiness' %it can be %gravity"},
        {"extends: banana", "1:10 %it can be %classic"},
        {"extends: clasic", "1:10 %mean `classic`"},
        {"overrides: [{files: a, include: b}]", "1:24 unknown key in an override"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void layers_and_width_are_checked(void **state) {
    static const Mistake MISTAKES[] = {
        {"source: {width: 20}", "1:17 `width` is the name of a key"},
        {"source: {layers: ['*_*.csv']}", "1:19 a layer may have one `*`"},
        {"source: {layers: ['{a,b}.csv']}", "1:19 %no other wildcard"},
        {"source: {layers: ['../*.csv']}", "1:19 a layer is the end of a file's path"},
        {"source: {layers: [a.csv, a.csv]}", "1:26 this layer is listed twice"},
        {"source: {layers: [a.csv, '*.csv']}", "1:26 either every layer has a `*`"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void moves_are_checked(void **state) {
    static const Mistake MISTAKES[] = {
        {"physics: {gravity: 9, jump_height: 40}", "1:36 `jump_height` and `gravity` cannot both"},
        {"physics: {jump_height: 40}", "1:10 a jump given by `jump_height` needs `jump_time`"},
        {"physics: {jump_height: 40, jump_time: 0.001}", "1:10 `jump_time` is under one tick"},
        {"physics: {jump_height: 40, jump_time: 300}", "1:10 %`jump_time` is in seconds"},
        {"physics: {jump_height: 40, jump_time: 0.1, jump_hold_ticks: 7}", "1:10 %is shorter than"},
        {"physics: {air_friction: 2}", "1:25 `air_friction` must be a number above 0"},
        {"physics: {wall_jump: true}", "1:22 `wall_jump` must be `none`, or a mapping"},
        {"physics: {wall_jump: {speed: 300}}", "1:22 %needs `push`"},
        {"physics: {dash: {refill: floor}}", "1:26 unknown refill%checkpoint or ground"},
        {"legend: {spring: S}", "1:18 %needs a `spring_speed`"},
        {"physics: {spring_speed: 9}\nlegend: {spring: S}\n"
         "overrides: {files: a, physics: {spring_speed: none}}",
         "3:32 %needs a `spring_speed`"},
        {"legend: {locks: [{key: k}]}", "1:18 a lock needs `door`"},
        {"legend: {locks: [{key: k, door: ''}]}", "1:33 the `door` of a lock needs a tile"},
        {"legend: {locks: [{key: k, door: k}]}", "1:33 'k' stands for two kinds"},
        {"legend: {solid: D, locks: {key: k, door: D}}", "1:42 'D' stands for two kinds"},
        {"legend: {locks: [kD]}", "1:18 a lock must be a mapping"},
        {"legend: {portals: {from: 1, to: 1}}", "1:33 '1' is both ends of one portal"},
        {"legend: {portals: [{from: 1, to: 2}, {from: 1, to: 3}]}", "1:45 %`from` of two portals"},
        {"legend: {solid: X, portals: {from: 1, to: X}}", "1:43 'X' stands for two kinds"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void broken_yaml_is_told_the_cause(void **state) {
    static const Mistake MISTAKES[] = {
        {"physics:\n\tgravity: 900", "2:1 %indent with spaces"},
        {"physics:\n\u00a0\u00a0gravity: 900", "2:1 %no-break space"},
        {"```yaml\nrules: {}\n```", "1:1 %Markdown fence"},
        {"include: *.txt", "1:10 %put quotes around"},
        {"include: \"\\^\"", "1:11 %use single quotes"},
        {"rules: {}\nrules: {}", "2:1 `rules` is given twice"},
        {"rules: {}\n---\nrules: {}", "3:1 %one YAML document"},
        {"- rules", "1:1 the settings must be a mapping"},
        {"# caf\xe9", "1:6 the file is not UTF-8"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void nonsense_physics_is_refused(void **state) {
    static const Mistake MISTAKES[] = {
        {"physics: {gravity: -900}", "1:20 `gravity` must be a number above 0"},
        {"physics: {gravity: .nan}", "1:20 `gravity` must be"},
        {"physics: {gravity: 0.5}", "1:10 %per second squared"},
        {"physics:\n  run_speed: 150,5", "2:14 %not '150,5'"},
        {"physics:\n  max_fall:", "2:12 %not nothing"},
        {"physics: {coyote_ticks: 0.1}", "1:25 %whole number"},
        {"physics: {tile: [16]}", "1:17 %[width, height]"},
        {"physics: {edges: {bottom: open}}", "1:27 the bottom cannot be `open`"},
        {"physics:\n  dash:", "2:8 `dash` must be `none`, or a mapping"},
        {"extends: classic\nphysics: {dash: {speed: 300}}", "2:17 %needs `ticks`"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void what_could_never_work_is_refused(void **state) {
    static const Mistake MISTAKES[] = {
        {"legend:", "1:8 `legend` is empty"},
        {"legend:\n  solid: #", "2:9 %put quotes around"},
        {"legend: {empty: 0, solid: 10}", "1:27 '0' stands for two kinds%as a list"},
        {"rules: {syntax: warning}", "1:17 `syntax` cannot be lowered"},
        {"ignore: [spawn-count]", "1:10 `spawn-count` cannot be lowered"},
        {"ignore: [{rule: tight-hop, at: {x: 1}}]", "1:32 `at` must be a cell"},
        {"source: {spawn: {col: 1, x: 2, y: 0}}", "1:29 `spawn` gives its column twice"},
        {"exclude: ['!keep.txt']", "1:11 a glob cannot be negated"},
        {"exclude: ['old\\*.txt']", "1:11 %not with a backslash"},
        {"exclude: ['old/**.txt']", "1:11 `**` must stand alone"},
        {"overrides: [{pacing: {}}]", "1:13 an override needs `files`"},
        {"overrides: [{level: 0}]", "1:21 levels are numbered 1"},
        {"overrides: [{level: 1.1}]", "1:21 %put quotes around it"},
        {"overrides: [{level: []}]", "1:21 `level` needs at least one"},
        {"extends: .hoplint.yaml", "1:10 `extends` goes in a circle"},
        {"extends: gone.yaml", "1:10 cannot read the settings file /game/gone.yaml"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

#define PATTERN(rest) "patterns:\n- message: m\n  " rest

static void patterns_are_checked_when_read(void **state) {
    static const Mistake MISTAKES[] = {
        {PATTERN("rows: ['^^^']\n  id: a"), "3:10 %matches empty text%\\^"},
        {PATTERN("rows: ['#*']\n  id: a"), "3:10 %matches empty text"},
        {PATTERN("rows: ['##(']\n  id: a"), "3:14 not a valid pattern"},
        {PATTERN("rows: ['\\C']\n  id: a"), "3:13 not a valid pattern"},
        {PATTERN("rows: |\n    #\n    #\n  id: a"), "3:9 %line break%as a list"},
        {PATTERN("rows: []\n  id: a"), "3:9 a pattern needs at least one row"},
        {PATTERN("id: a"), "2:3 a pattern needs `rows`"},
        {PATTERN("id: a b\n  rows: P"), "3:7 a pattern's id may hold only"},
        {PATTERN("id: tight-hop\n  rows: P"), "3:7 there is a rule `tight-hop` already"},
    };
    check_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

RUN_TESTS(TEST(moves_are_checked), TEST(unknown_names_get_the_nearest),
          TEST(layers_and_width_are_checked), TEST(broken_yaml_is_told_the_cause),
          TEST(nonsense_physics_is_refused), TEST(what_could_never_work_is_refused),
          TEST(patterns_are_checked_when_read))
