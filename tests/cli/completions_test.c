#include "support/support.h"

static const char *completed(const char *words) {
    return shell("bash -c 'source <(hoplint completions bash); COMP_WORDS=(hoplint %s); "
                 "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hoplint; echo \"${COMPREPLY[*]}\"'",
                 words)
        .out;
}

static void bash_completes_commands_options_and_values(void **state) {
    assert_string_equal(completed("ro"), "route\n");
    assert_string_equal(completed("check --fo"), "--format\n");
    assert_string_equal(completed("check --format g"), "github gitlab\n");
    assert_string_equal(completed("explain soft"), "soft-lock\n");
    assert_string_equal(completed("check lev"), "\n");
}

static void the_others_list_the_options(void **state) {
    assert_contains(shell("hoplint completions zsh").out, ":value:(train holdout)'");
    assert_contains(shell("hoplint completions fish").out, "-x -a 'train holdout'");
    assert_contains(shell("hoplint man").out, ".B \\&\\-\\-namespace train|holdout\n");
    assert_int_equal(shell("hoplint completions csh").status, 2);
}

RUN_TESTS(TEST(bash_completes_commands_options_and_values), TEST(the_others_list_the_options))
