// What a gate must survive. A level that was not checked never counts as passed.
#include "support/support.h"

typedef struct {
    const char *setup, *arguments, *cause;
    int status;
} Trouble;

static void check_troubles(const Trouble *cases, int count) {
    for (const Trouble *each = cases; each < cases + count; each++) {
        put_file("a.txt", "....\n.PCG.\n#####\n");
        const Result result =
            shell("%s; hoplint check --format short %s 2>&1", each->setup, each->arguments);
        assert_contains(result.out, each->cause);
        assert_contains(result.out, "a.txt:1:5: warning[ragged-row]");
        assert_int_equal(result.status, each->status);
        shell_teardown();
    }
}

static void trouble_is_named_and_hides_nothing(void **state) {
    static const Trouble CASES[] = {
        {": >x.lvl", ".", "the file is empty", 1},
        {"printf 'PK\\3\\4\\0\\0' >x.lvl", ".", "NUL byte", 1},
        {"mkdir d; ln -s .. d/up", ".", "loops back", 0},
        {"mkdir d; cp a.txt d; echo 'extends: b.yaml' >d/.hoplint.yaml; echo 'extends: "
         ".hoplint.yaml' >d/b.yaml",
         ".", "in a circle", 2},
        {"truncate -s 65M x.lvl", ".", "limit of 64 MiB", 1},
        {"yes '' | head -n 4000001 >x.lvl", ".", "limit of 4 million lines", 1},
        {"(echo PG; yes \"$(printf '%01000d' 0 | tr 0 '*')\" | head -n 500) >x.lvl", ".",
         "x.lvl:1:1: error[unproven-goal]: the level was not played", 1},
    };
    check_troubles(CASES, COUNT_OF(CASES));
}

static void special_files_are_named_and_hide_nothing(void **state) {
    skip_under_wine("Windows has no FIFOs and no /dev/full, and wine hides a broken link");
    static const Trouble CASES[] = {
        {"mkfifo x.lvl", ".", "a pipe (FIFO)", 2},
        {"ln -s gone x.lvl", ".", "x.lvl: error: cannot read it: No such file", 2},
        {"ln -s gone x.txt", ".", "x.txt: error: cannot read it: No such file", 2},
        {"ln -s x.lvl x.lvl", ".", "levels of symbolic links", 2},
        {":", ". --write-baseline /dev/full", "No space left", 2},
    };
    check_troubles(CASES, COUNT_OF(CASES));
}

static void a_flood_is_summed_up(void **state) {
    shell(
        "for i in $(seq 600); do printf 'PG\\n##\\n\\n'; done >a.lvl; printf 'PG\\n##\\n' >b.lvl");
    const char *out = shell("hoplint check").out;
    assert_contains(out, "\na.lvl: and 100 more of missing-checkpoint; `--format short` lists "
                         "them\n\nb.lvl:1:1: error");
    assert_contains(out, "Checked 601 levels: 601 errors.");
}

// Each way of saving is a filter over the files and their settings. Verdicts and inputs must hold.
static void examples_read_the_same_however_they_are_saved(void **state) {
    static const char *const WAYS[] = {
        "sed 's/$/\\r/'", "sed '1s/^/\\xef\\xbb\\xbf/'",      "head -c -1",
        "sed 's/$/  /'",  "sed '1s/^/\\n\\n/; $s/$/\\n\\n/'", "sed 's/Rooftops/Крыши 屋上 🌆/'",
    };
    const char *check = "hoplint check --format json | grep -o '\"verdict.*'";
    const char *copy = "cp \"$PROJECT\"/examples/levels/* .; printf 'extends: [skyline, "
                       "fairness]\\nphysics:\\n  run_speed: 150\\n' >.hoplint.yaml";
    const char *clean = shell("%s; %s", copy, check).out;
    assert_contains(clean, "completable");
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        assert_string_equal(
            shell("%s; for f in * .hoplint.yaml; do %s <$f >../saved; cp ../saved $f; done; %s",
                  copy, WAYS[i], check)
                .out,
            clean);
}

static void any_number_of_threads_gives_the_same_bytes(void **state) {
    shell("cp \"$PROJECT\"/examples/broken/* .; hoplint generate --count 40 --out a; hoplint "
          "generate --count 5 --out b");
    const char *one = shell("hoplint check --config skyline-district --format json --jobs 1").out;
    assert_contains(one, "duplicate-level");
    assert_string_equal(shell("hoplint check --config skyline-district --format json --jobs 7").out,
                        one);
}

RUN_TESTS(TEST(trouble_is_named_and_hides_nothing), TEST(special_files_are_named_and_hide_nothing),
          TEST(a_flood_is_summed_up), TEST(examples_read_the_same_however_they_are_saved),
          TEST(any_number_of_threads_gives_the_same_bytes))
