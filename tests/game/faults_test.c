// A game that goes wrong gives exit status 2 and the cause, and leaves nothing running.
#include "support/game_levels.h"
#include "support/support.h"

#define LOADED                                                                                     \
    "echo '@hoplint "                                                                              \
    "{\"x\":1.5,\"y\":2,\"status\":\"alive\",\"version\":1,\"buttons\":\"LRJ\",\"saves\":true}'"

static Result check_with(const char *script) {
    put_file("a.txt", "; Cellar\n.P.C....G.\n##########\n");
    put_file("game.sh", script);
    return shell("hoplint check a.txt --game-timeout 1 --game-ticks 3000 --game 'sh game.sh'");
}

static const char *fault_of(const char *script) {
    const Result result = check_with(script);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "a.txt: error: level 1");
    assert_contains(result.err, "the request: {\"do\":");
    return result.err;
}

static void a_crash_shows_its_last_words(void **state) {
    const char *said =
        fault_of("read l; " LOADED "; seq 100 >&2; printf 'Boom \\033[31m\\377\\n' >&2; exit 3");
    assert_contains(said, "the game exited with status 3 without answering");
    assert_contains(said, "{\"do\":\"play\",\"buttons\":");
    assert_contains(said, "    100\n    Boom ");
    assert_lacks(said, "    50\n");
    assert_lacks(said, "\x1b");

    assert_contains(fault_of("no-such-game"), "no-such-game: not found");
    assert_contains(fault_of("sleep 60 & exit 1"), "exited with status 1");
}

static void a_hang_is_timed_out(void **state) {
    assert_contains(fault_of("sleep 60"), "the game hangs: it gave no answer in 1 second");
    assert_contains(fault_of("printf 'Loading...@hoplint {}\\n'; sleep 60"),
                    "its last output: Loading...@hoplint {}");
    assert_contains(fault_of("while :; do echo tick; sleep 0.05; done"), "the game hangs");
}

static void a_flood_is_cut_off(void **state) {
    put_file("a.txt", ".P.C....G.\n##########\n");
    const char *const floods[] = {"yes", "yes >&2", "cat /dev/zero",
                                  "printf \"@hoplint \"; cat /dev/zero"};
    for (int i = 0; i < COUNT_OF(floods); i++)
        assert_contains(shell("hoplint check a.txt --game-timeout 60 --game '%s'", floods[i]).err,
                        "floods its output");
}

static void nonsense_is_quoted(void **state) {
    const char *said = fault_of("read l; echo '@hoplint {\"x\": NaN}'");
    assert_contains(said, "the game's answer makes no sense");
    assert_contains(said, "{\"x\": NaN}");
    assert_contains(fault_of("while read l; do " LOADED "; done"), "`ticks` must be");
    assert_contains(fault_of("read l; echo '@hoplint {\"error\": \"no such map\"}'"),
                    "the game says: no such map");
}

static void other_output_is_passed_over(void **state) {
    assert_int_equal(
        check_with("echo 'Hello from the game'; " ENGINE_GAME " | sed -u 's/$/\\r\\nframe/'")
            .status,
        0);
}

static void a_game_must_repeat_itself(void **state) {
    // Each load after the first has a wall more, and the one after that another.
    put_file("b.txt", ".P.C...#G.\n##########\n");
    put_file("c.txt", ".P.C.#..G.\n##########\n");
    const char *said = fault_of(
        "sed -u '1!{0,/a.txt/s/a.txt/b.txt/;}' | sed -u '1!s/a.txt/c.txt/' | " ENGINE_GAME);
    assert_contains(said, "the game is not deterministic: at tick");

    // A restore that goes to the start whatever the slot.
    said = fault_of("sed -u '/restore/s/[0-9][0-9]*/0/' | " ENGINE_GAME);
    assert_contains(said, "not deterministic across save and restore");
}

static void a_mute_game_is_not_started_for_every_file(void **state) {
    shell("hoplint generate --count 20 --quiet --out pack");
    const Result result = shell("hoplint check pack --jobs 1 --game 'echo >>starts; exit 1'");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "the other files were not checked");
    assert_string_equal(get_file("starts"), "\n");
}

// The game and its own child hold a pipe open, so its end shows that both are gone.
static void nothing_outlives_hoplint(void **state) {
    put_file("a.txt", ".P.C....G.\n##########\n");
    put_file("game.sh",
             "trap '' INT TERM HUP; exec 7>held; sleep 600 & echo >started; " ENGINE_GAME "; wait");
    const char *const endings[] = {"", "kill -INT $!", "kill -TERM $!", "kill -KILL $!"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const Result result =
            shell("rm -f held started; mkfifo held started\n"
                  "env --default-signal=INT hoplint check a.txt --game 'sh game.sh' &\n"
                  "exec 5<held; cat started; %s\n"
                  "timeout 30 cat <&5",
                  endings[i]);
        assert_int_equal(result.status, 0);
    }
}

static void of_many_lines_the_last_is_shown(void **state) {
    assert_contains(fault_of("printf 'a\\nb @hoplint c\\nd\\n e\\n \\n\\n'"),
                    "its last output:  e\n");
    assert_contains(fault_of("printf 'a\\nb\\nc\\n@hoplint {\"error\": \"no map\"}\\nd\\n'"),
                    "the game says: no map");
}

RUN_TESTS(TEST(a_crash_shows_its_last_words), TEST(a_hang_is_timed_out), TEST(a_flood_is_cut_off),
          TEST(nonsense_is_quoted), TEST(other_output_is_passed_over),
          TEST(a_game_must_repeat_itself), TEST(a_mute_game_is_not_started_for_every_file),
          TEST(nothing_outlives_hoplint), TEST(of_many_lines_the_last_is_shown))
