// The flags and exit statuses of check, replay, envelope and explain, through the real binary.
#include "support/support.h"

typedef struct {
    const char *command;
    int status;
    const char *out, *err; // a part of each; "" if it must be empty, NULL if it may be anything
} Case;

static void check_stream(const char *text, const char *part) {
    if (part && *part) assert_contains(text, part);
    if (part && !*part) assert_string_equal(text, "");
}

static void check_cases(const Case *cases, int32_t count) {
    put_file("good.txt", ".P.C.G.\n#######\n");
    put_file("warn.txt", "......\n.P.C.G.\n#######\n");
    put_file("gap.txt", ".PC.................G\n####................#\n");
    put_file("two.txt", "One\n.P.C.G.\n#######\n\nTwo\n.G.C.P.\n#######\n");
    put_file("team.yml", "patterns:\n- {id: long-floor, severity: note, message: a dull stretch, "
                         "rows: ['#{7}']}\n");
    for (const Case *each = cases; each < cases + count; each++) {
        const Result result = shell("%s", each->command);
        if (result.status != each->status)
            fail_msg("`%s` exits %d, not %d:\n%s%s", each->command, result.status, each->status,
                     result.out, result.err);
        check_stream(result.out, each->out);
        check_stream(result.err, each->err);
    }
}

#define CHECK_CASES(...)                                                                           \
    static const Case CASES[] = {__VA_ARGS__};                                                     \
    check_cases(CASES, COUNT_OF(CASES))

static void usage(void **state) {
    CHECK_CASES({"hoplint", 2, "", "Usage:"}, {"hoplint --help", 0, "check", ""},
                {"hoplint --version", 0, "hoplint ", ""},
                {"hoplint check --help", 0, "--fail-on", ""},
                {"hoplint lint", 2, "", "not a command; it can be check, "},
                {"hoplint check --banana", 2, "", "'banana'; `hoplint check --help` lists"},
                {"hoplint explain banana", 2, "", "'banana'; `hoplint explain` lists"},
                {"hoplint chek", 2, "", "did you mean `check`"},
                {"hoplint good.txt", 2, "", "hoplint check good.txt"},
                {"hoplint check --formt json", 2, "", "did you mean --format"},
                {"hoplint check --format", 2, "", "needs a value"},
                {"hoplint check --format pdf", 2, "", "not 'pdf'"},
                {"hoplint check --jobs 0", 2, "", "--jobs must be"},
                {"hoplint replay good.txt", 2, "", "too few arguments"});
}

static void exit_status(void **state) {
    CHECK_CASES(
        {"hoplint check good.txt", 0, "Checked 1 level: no findings.\n", ""},
        {"hoplint check", 1, "Checked 5 levels: 1 error, 1 warning", ""},
        {"hoplint check warn.txt", 0, "warning[ragged-row]", ""},
        {"hoplint check warn.txt --fail-on warning", 1, NULL, ""},
        {"hoplint check gap.txt --fail-on=never", 0, "error[unreachable-goal]", ""},
        {"hoplint check good.txt --config team.yml --fail-on warning", 0, "note[long-floor]", ""},
        {"hoplint check good.txt --config team.yml --fail-on note", 1, NULL, ""},
        {"hoplint check gone.txt gap.txt", 2, "gap.txt:2:4", "gone.txt: error"},
        {"hoplint check good.txt --config gone.yml", 2, NULL, "gone.yml"},
        {"mkdir empty && hoplint check empty", 2, "", "no level found"});
}

static void choosing_rules(void **state) {
    CHECK_CASES(
        {"hoplint check --select ragged-row", 0, "5 levels: 1 warning", ""},
        {"hoplint check --ignore 'ragged-*,unreachable-goal'", 0, "[incomplete]", ""},
        {"hoplint check --ignore 'ragged-*,unreachable-goal,incomplete'", 0, "no findings", ""},
        {"hoplint check gap.txt --select soft-lock --fail-on warning", 1, "`soft-lock` did not run",
         ""},
        {"hoplint check --select raged-row", 2, "", "did you mean `ragged-row`"},
        {"hoplint check --ignore syntax", 2, "", "cannot be ignored"},
        {"printf '.P.P.G.\\n#######' | hoplint check - --select ragged-row", 1, "spawn-count", ""},
        {"hoplint check warn.txt --config team.yml --select long-floor", 0, "level: 1 note.", ""},
        {"hoplint check good.txt --config team.yml --ignore long-floor", 0, "no findings", ""},
        {"printf '.P...G.\\n#######' | hoplint check - --config classic", 0, "no findings", ""});
}

static void streams(void **state) {
    CHECK_CASES({"hoplint check - <gap.txt", 1, "-:2:4: error", ""},
                {"hoplint check --stdin-filename roof.txt <gap.txt", 1, "roof.txt:2:4: error", ""},
                {"hoplint check good.txt --quiet", 0, "", ""},
                {"hoplint check gap.txt --format short", 1, "gap of 16 tiles\n", "1 error"},
                {"hoplint check gap.txt --format json", 1, "\"unreachable-goal\"", ""},
                {"hoplint check gap.txt --output report", 1, "", "1 error"},
                {"cat report", 0, "gap.txt:2:4: error", ""},
                {"hoplint check gap.txt --color always", 1, "\x1b[1;31merror", ""},
                {"NO_COLOR=1 hoplint check gap.txt --color auto", 1, "gap.txt:2:4: error[", ""},
                {"hoplint check gap.txt --color never", 1, "gap.txt:2:4: error[", ""},
                {"hoplint check --jobs 1 >one; hoplint check --jobs 4 | cmp - one", 0, "", ""});
}

static void failed_writes(void **state) {
    CHECK_CASES({"hoplint check good.txt >/dev/full", 2, "", "No space left"},
                {"hoplint envelope >/dev/full", 2, "", "No space left"},
                {"hoplint route good.txt >/dev/full", 2, "", "No space left"},
                {"hoplint check good.txt --output gone/report", 2, "", "cannot write gone/report"},
                // The trace is far more than a pipe holds, so the write must fail.
                {"{ hoplint replay good.txt 50000. --trace; echo \"status $?\" >&2; } | true", 0,
                 "", "Broken pipe\nstatus 2"});
}

static void excerpts(void **state) {
    CHECK_CASES(
        {"hoplint check gap.txt", 1,
         "gap.txt:2:4: error[unreachable-goal]: no jump crosses this gap of 16 tiles\n"
         "   |\n"
         " 1 | .PC.................G\n"
         " 2 | ####................#\n"
         "   |    ^----------------~\n"
         "   = ~ marks where the hop would land\n"
         "   = with 2 dashes the player safely crosses 11 tiles here; narrow the gap by 5\n",
         ""},
        {"COLUMNS=50 hoplint check gap.txt", 1, "crosses 11\n     tiles here;", ""},
        {"COLUMNS=20 hoplint check gap.txt", 1, "where the hop would land: gap.txt:2:21", ""},
        {"COLUMNS=20 hoplint check gap.txt", 1, " 2 | ####................…\n", ""});
}

static void replay(void **state) {
    CHECK_CASES({"hoplint replay good.txt 60R", 0, "goal ", ""},
                {"hoplint replay good.txt 2. 3.", 1, "alive 5 18.0000 2.0000 3\n", ""},
                {"hoplint replay gap.txt 200R", 1, "dead ", ""},
                {"echo 60R | hoplint replay good.txt -", 0, "goal ", ""},
                {"hoplint replay good.txt 1R --trace", 1,
                 "1\t18.5000\t2.0000\t30.0000\t0.0000\t1\t3\n", ""},
                {"hoplint replay good.txt 3X", 2, "", "inputs:1:"},
                {"hoplint replay two.txt 60L", 2, "", "holds 2 levels"},
                {"hoplint replay two.txt 60L --level 2", 0, "goal ", ""},
                {"hoplint replay two.txt 60L --level One", 1, "alive 60 ", ""},
                {"hoplint replay two.txt 60L --level 3", 2, "", "no level '3'"},
                {"printf '...G.\\n#####' | hoplint replay - 1R", 2, "", "no spawn"});
}

static void envelope(void **state) {
    CHECK_CASES({"hoplint envelope", 0, "56.00 px (3.5 tiles), with its apex on tick 14", ""},
                {"hoplint envelope | tr -s ' '", 0, "\n 0 5 8 11 14\n", ""},
                {"hoplint envelope --config classic", 0, "Every jump is a full one", ""},
                {"hoplint envelope two.txt --level 2", 0, "56.00 px", ""},
                {"hoplint envelope gone.txt", 2, "", "gone.txt"});
}

static void explain(void **state) {
    CHECK_CASES({"hoplint explain", 0, "\nsoft-lock ", ""},
                {"hoplint explain hop-budget", 0, "max_dashes", ""},
                {"hoplint explain hop-budget", 0, "######.............###", ""},
                {"hoplint explain soft-lock --format markdown", 0, "```", ""},
                {"hoplint explain softlock", 2, "", "did you mean `soft-lock`"},
                {"hoplint explain --config team.yml", 0, "\nlong-floor ", ""},
                {"hoplint explain long-floor --config team.yml", 0, "a dull stretch", ""},
                {"hoplint explain needle-landing --config fairness", 0, ".P.C..^.^...G.", ""});
}

RUN_TESTS(TEST(usage), TEST(exit_status), TEST(choosing_rules), TEST(streams), TEST(failed_writes),
          TEST(excerpts), TEST(replay), TEST(envelope), TEST(explain))
