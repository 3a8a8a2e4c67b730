#include "game/protocol.h"
#include "support/support.h"

static const GameRequest PLAY = {.kind = REQUEST_PLAY,
                                 .run = {.ticks = 5, .buttons = BUTTON_RIGHT | BUTTON_JUMP}};

static const char *written(GameRequest request) {
    Buffer out = {.arena = arena};
    protocol_write(&out, request, &(GameLevel){.path = "/a \"b\"/é.tmx", .number = 2});
    return buffer_text(&out);
}

static void requests_are_as_the_manual_has_them(void **state) {
    assert_string_equal(
        written((GameRequest){.kind = REQUEST_LOAD}),
        "{\"do\":\"load\",\"path\":\"/a \\\"b\\\"/é.tmx\",\"number\":2,\"name\":null}");
    assert_string_equal(written(PLAY), "{\"do\":\"play\",\"buttons\":\"RJ\",\"ticks\":5}");
    assert_string_equal(written((GameRequest){.kind = REQUEST_SAVE, .slot = 7}),
                        "{\"do\":\"save\",\"slot\":7}");
    assert_string_equal(written((GameRequest){.kind = REQUEST_RESTORE, .slot = 7}),
                        "{\"do\":\"restore\",\"slot\":7}");
}

static void answers_may_say_more_than_is_asked(void **state) {
    GameAnswer answer;
    assert_null(protocol_read(
        arena,
        slice_of("{\"ticks\": 3.0, \"hp\": [1], \"error\": null, \"x\": 1e1, \"y\": -2, "
                 "\"status\": \"dead\", \"tag\": 4}\r"),
        PLAY, &answer));
    assert_true(answer.sighting.x == 10 && answer.sighting.y == -2 && answer.sighting.ticks == 3);
    assert_int_equal(answer.sighting.status, STATUS_DEAD);
    assert_true(slice_is(answer.tag, "4"));

    char letters[SCRIPT_LETTERS_SIZE];
    assert_null(protocol_read(arena,
                              slice_of("{\"x\":0,\"y\":0,\"status\":\"alive\",\"version\":1,"
                                       "\"buttons\":\"ZAJL\",\"saves\":false}"),
                              (GameRequest){.kind = REQUEST_LOAD}, &answer));
    assert_string_equal(script_letters(answer.abilities.buttons, letters), "LJAZ");
}

static void each_mistake_is_named(void **state) {
    const char *const cases[][2] = {
        {"[]", "JSON object"},
        {"{\"x\":\"1\",\"y\":0}", "`x` and `y` must be numbers"},
        {"{\"x\":1e30,\"y\":0}", "within 100 million tiles"},
        {"{\"x\":0,\"y\":0,\"status\":\"won\"}", "`status`"},
        {"{\"x\":0,\"y\":0,\"status\":\"dead\",\"ticks\":6}", "no more than were asked for"},
        {"{\"x\":0,\"y\":0,\"status\":\"alive\",\"ticks\":4}", "only at death or the goal"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(protocol_read(arena, slice_of(cases[i][0]), PLAY, &(GameAnswer){0}),
                        cases[i][1]);

    const char *const loads[][2] = {
        {"\"version\":2", "`version`"},
        {"\"version\":1,\"buttons\":\"lr\"", "capital letters"},
        {"\"version\":1,\"buttons\":\"LR\",\"saves\":1", "`saves`"},
    };
    for (int i = 0; i < COUNT_OF(loads); i++) {
        const char *text =
            text_format(arena, "{\"x\":0,\"y\":0,\"status\":\"alive\",%s}", loads[i][0]);
        assert_contains(protocol_read(arena, slice_of(text), (GameRequest){.kind = REQUEST_LOAD},
                                      &(GameAnswer){0}),
                        loads[i][1]);
    }
}

RUN_TESTS(TEST(requests_are_as_the_manual_has_them), TEST(answers_may_say_more_than_is_asked),
          TEST(each_mistake_is_named))
