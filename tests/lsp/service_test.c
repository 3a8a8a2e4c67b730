// The server with its threads. Whatever their timing, these must hold.
#include "base/clock.h"
#include "base/random.h"
#include "support/districts.h"
#include "support/editor.h"
#include "support/random_levels.h"
#include "support/support.h"

static const char PROGRAM[] = BINARY_DIR "/hoplint";
static const char *const URIS[] = {"file:///no/such/a.lvl", "file:///no/such/b.lvl",
                                   "file:///no/such/c.lvl"};
static const char SETTINGS_URI[] = "file:///no/such/.hoplint.yaml";

// An odd version has two levels, of which one is impossible.
static const char *text_of(int version) {
    const Grid *grid = district_of((uint64_t)version);
    if (version % 2 == 0) return draw_grid(grid);
    return text_format(arena, "%s\nTwo\n%s", draw_grid(with_wide_gap(grid, 1)), draw_grid(grid));
}

static void act_at_random(Editor *editor, Random *random, int *versions) {
    const int file = random_int(random, 0, COUNT_OF(URIS) - 1);
    const int action = versions[file] == 0 ? 0 : random_int(random, 0, 5);
    if (action == 0) {
        versions[file]++;
        editor_type(editor, URIS[file], versions[file], text_of(versions[file]));
    } else if (action == 1) {
        editor_cancel(editor, editor->last_id);
    } else {
        editor_ask(editor, action % 2 ? "hover" : "codeAction", URIS[file],
                   random_int(random, 0, 30), random_int(random, 0, 60));
    }
    clock_pause(random_int(random, 0, 6) / 1000.0);
}

static void every_request_gets_one_response_and_no_lint_is_cut_short(void **state) {
    Editor editor = editor_start(PROGRAM);
    Random random = {1};
    int versions[COUNT_OF(URIS)] = {0}, published[COUNT_OF(URIS)] = {0};
    for (int i = 0; i < 300; i++)
        act_at_random(&editor, &random, versions);
    const Strings messages = editor_stop(&editor);

    int *responses = NEW_ARRAY(arena, int, editor.last_id + 1);
    FOR_EACH (const char *const, text, &messages) {
        json_t *message = json_loads(*text, 0, NULL);
        const json_t *params = json_object_get(message, "params");
        responses[json_integer_value(json_object_get(message, "id"))]++;

        const int version = (int)json_integer_value(json_object_get(params, "version"));
        for (int file = 0; params && file < COUNT_OF(URIS); file++) {
            if (!strstr(*text, URIS[file])) continue;
            assert_true(version > published[file]);
            published[file] = version;
            assert_int_equal(strstr(*text, "unreachable-goal") != NULL, version % 2);
            assert_lacks(*text, "incomplete");
        }
        json_decref(message);
    }

    for (int id = 2; id <= editor.last_id; id++)
        assert_int_equal(responses[id], 1);
    assert_memory_equal(published, versions, sizeof versions);
    assert_contains(LAST(&messages), text_format(arena, "{\"id\":%d,", editor.last_id));
}

static void unsaved_settings_are_followed(void **state) {
    Editor editor = editor_start(PROGRAM);
    editor_type(&editor, URIS[0], 1, ".PC.................G.\n###................###\n");
    editor_await(&editor, "unreachable-goal");
    editor_type(&editor, SETTINGS_URI, 1, "physics: {gravty: 1}");
    editor_await(&editor, "not checked");
    editor_await(&editor, "gravty");

    editor_type(&editor, SETTINGS_URI, 2, "physics: {run_speed: 500}");
    assert_contains(editor_await_response(&editor, editor_ask(&editor, "hover", URIS[0], 1, 1)),
                    "Hop 1 leaves from here: gap 16");
    editor_stop(&editor);
}

static void the_end_of_input_loses_nothing(void **state) {
    put_file("in",
             "{\"id\":1,\"method\":\"initialize\"}\n"
             "{\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":{\"uri\":"
             "\"untitled:a\",\"text\":\".PC.................G.\\n###................###\"}}}\n"
             "{\"id\":2,\"method\":\"textDocument/hover\",\"params\":{\"textDocument\":"
             "{\"uri\":\"untitled:a\"},\"position\":{\"line\":1,\"character\":1}}}\n");
    const char *frames = "awk '{printf \"Content-Length: %d\\r\\n\\r\\n%s\", length, $0}' in";
    const Result result = shell("%s | hoplint lsp", frames);
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "unreachable-goal");
    assert_contains(strstr(result.out, "unreachable-goal"), "gets no farther");
    assert_int_equal(shell("%s | hoplint lsp >/dev/full", frames).status, 2);
}

RUN_TESTS(TEST(every_request_gets_one_response_and_no_lint_is_cut_short),
          TEST(unsaved_settings_are_followed), TEST(the_end_of_input_loses_nothing))
