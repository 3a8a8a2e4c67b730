#include <malloc.h>

#include "lsp/frame.h"
#include "lsp/server.h"
#include "support/maps.h"
#include "support/support.h"

static Server server;

// Sends a message in which ' stands for ". Returns all that the server says, with the same swap.
static const char *send(bool then_rest, const char *format, ...) PRINTF_LIKE(2, 3);
static const char *send(bool then_rest, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *body = slice_copy(arena, slice_of(text_vformat(arena, format, arguments)));
    va_end(arguments);
    for (char *at = body; (at = strchr(at, '\''));)
        *at = '"';
    Slice pending =
        slice_of(text_format(arena, "Content-Length: %zu\r\n\r\n%s", strlen(body), body));
    Buffer out = {.arena = arena};
    server_receive(&server, &pending, &out);
    if (then_rest) server_rest(&server, &out);
    for (char *at = out.bytes; at && (at = strchr(at, '"'));)
        *at = '\'';
    return buffer_text(&out);
}

static void start(void) {
    server_free(&server);
    server = (Server){0};
    assert_contains(send(true, "{'id':0,'method':'initialize'}"), "'hoverProvider':true");
}

static const char *open_file(const char *uri, const char *text) {
    return send(true,
                "{'method':'textDocument/didOpen',"
                "'params':{'textDocument':{'uri':'%s','version':1,'text':'%s'}}}",
                uri, text);
}

static const char *change(bool then_rest, const char *uri, int version, const char *text) {
    return send(then_rest,
                "{'method':'textDocument/didChange',"
                "'params':{'textDocument':{'uri':'%s','version':%d},"
                "'contentChanges':[{'text':'%s'}]}}",
                uri, version, text);
}

// Asks without letting the server work.
static const char *ask_at_once(int id, const char *method, const char *uri, int line,
                               int character) {
    const char *at = text_format(arena, "{'line':%d,'character':%d}", line, character);
    return send(false,
                "{'id':%d,'method':'textDocument/%s','params':{'textDocument':{'uri':'%s'},"
                "'position':%s,'range':{'start':%s,'end':%s}}}",
                id, method, uri, at, at, at);
}

static const char *rest(void) {
    return send(true, "{'method':'anything'}");
}

static const char *ask(const char *method, const char *uri, int line, int character) {
    const char *at_once = ask_at_once(1, method, uri, line, character);
    return text_format(arena, "%s%s", at_once, rest());
}

static const char A[] = "file:///no/such/a%20b.lvl";
static const char B[] = "file:///no/such/b.lvl";
static const char WIDE[] = ".PC.................G.\\n###................###\\n";

static void the_life_of_a_server(void **state) {
    assert_contains(send(true, "{'id':'x','method':'shutdown'}"),
                    "{'id':'x','error':{'code':-32002");
    assert_string_equal(open_file(A, WIDE), "");
    start();
    assert_contains(send(true, "{'id':2,'method':'dance'}"), "-32601");
    assert_contains(send(true, "{'id':2,"), "{'id':null,'error':{'code':-32700");
    assert_contains(send(true, "[]"), "-32600");
    assert_contains(send(true, "{'id':2,'method':'textDocument/hover'}"), "-32602");
    assert_string_equal(send(true, "{'method':'$/cancelRequest'}"), "");
    assert_contains(send(true, "{'id':3,'method':'shutdown'}"), "'result':null");
    assert_contains(ask("hover", A, 0, 0), "-32600");
    const char *frame = "f() { printf 'Content-Length: %d\\r\\n\\r\\n%s' ${#1} \"$1\"; }; "
                        "init='{\"id\":1,\"method\":\"initialize\"}' exit='{\"method\":\"exit\"}'";
    assert_int_equal(
        shell("%s; { f $init; f '{\"id\":1,\"method\":\"shutdown\"}'; f $exit; } | hoplint lsp",
              frame)
            .status,
        0);
    assert_int_equal(shell("%s; { f $init; f $exit; } | hoplint lsp", frame).status, 1);
    assert_int_equal(shell("printf 'Content-Length: 99999999999\\r\\n\\r\\n' | hoplint lsp").status,
                     2);
}

static void frames_may_come_in_any_pieces(void **state) {
    const Slice whole = slice_of("content-length:2\r\nContent-Type: x\r\n\r\n{}");
    Slice body = {0}, pending = {0};
    for (size_t length = 0; length <= whole.length; length++) {
        pending = slice_between(whole, 0, length);
        assert_int_equal(frame_take(&pending, &body),
                         length < whole.length ? FRAME_PARTIAL : FRAME_WHOLE);
    }
    assert_true(slice_is(body, "{}") && pending.length == 0);
}

static void findings_come_and_go(void **state) {
    start();
    const char *said = open_file(A, WIDE);
    assert_contains(said, "'uri':'file:///no/such/a%20b.lvl','diagnostics':[{'range':"
                          "{'start':{'line':1,'character':2},'end':{'line':1,'character':3}},"
                          "'severity':1");
    assert_contains(said, "'relatedInformation':[{'location':{'uri':'file:///no/such/a%20b.lvl',"
                          "'range':{'start':{'line':1,'character':19}");
    for (int version = 2; version < 9; version++)
        assert_string_equal(change(false, A, version, "x"), "");
    said = change(true, A, 9, ".PCG\\n####");
    assert_contains(said, "'diagnostics':[],'version':9");
    assert_lacks(said + 1, "Content-Length");
    assert_contains(change(true, A, 10, ".P\\ud83d\\ude00.x.G\\n#######"),
                    "{'start':{'line':0,'character':5},'end':{'line':0,'character':6}}");
    assert_contains(
        send(true, "{'method':'textDocument/didClose','params':{'textDocument':{'uri':'%s'}}}", A),
        "'diagnostics':[]");
    assert_null(server.agenda.open_files.first);
    assert_contains(open_file("file:///no/such/notes.txt", "Buy milk."), "'diagnostics':[]");
    assert_contains(open_file("file:///no/such/README.md", WIDE), "'diagnostics':[]");
    assert_contains(open_file("untitled:Untitled-1", WIDE), "unreachable-goal");
}

static void settings_on_disk_are_followed(void **state) {
    start();
    const char *folder = shell("printf %%s \"$PWD\"").out;
    assert_contains(open_file(text_format(arena, "file://%s/a.txt", folder), WIDE),
                    "unreachable-goal");
    put_file("base.yaml", "\nphysics: {gravty: 1}");
    put_file(SETTINGS_FILE, "extends: base.yaml");
    const char *said = rest();
    assert_contains(said, "/base.yaml','diagnostics':[{'range':{'start':{'line':1,'character':10}");
    assert_contains(said, "not checked");
    assert_string_equal(rest(), "");
    put_file("base.yaml", "physics: {run_speed: 500}");
    said = rest();
    assert_contains(said, "/base.yaml','diagnostics':[]");
    assert_contains(said, "/a.txt','diagnostics':[]");
}

// Opens a.tmx in the test's folder, and returns what the server says.
static const char *open_map(const char *rows, const char **uri) {
    start();
    put_file(SETTINGS_FILE, MAPS_SETTINGS);
    put_file("ground.tsx", maps_tileset(true));
    *uri = text_format(arena, "file://%s/a.tmx", shell("printf %%s \"$PWD\"").out);

    Buffer escaped = {.arena = arena};
    for (const char *at = maps_tmx(rows); *at; at++)
        buffer_printf(&escaped, *at == '\n' || *at == '\'' ? "\\u%04x" : "%c", *at);
    return open_file(*uri, buffer_text(&escaped));
}

static void a_map_is_linted_again_when_its_tileset_is_saved(void **state) {
    const char *uri = NULL;
    assert_contains(open_map(".P....G.\n########\n", &uri), "'diagnostics':[]");
    assert_string_equal(rest(), "");

    put_file("ground.tsx", "<tileset");
    assert_contains(rest(), "in ground.tsx:1:");
    assert_int_equal(shell("rm ground.tsx").status, 0);
    assert_contains(rest(), "cannot read 'ground.tsx'");
    put_file("ground.tsx", maps_tileset(true));
    assert_contains(rest(), "'diagnostics':[]");
}

static void a_selector_is_judged_with_the_maps_that_are_not_open(void **state) {
    const char *uri = NULL;
    open_map(".P....G.\n########\n", &uri);
    put_file("b.tmx", maps_tmx(".P.G.\n##_##\n"));

    static const char SETTINGS[] = "extends: classic\nlegend: {solid: {tile: 0}, spawn: {name: P}, "
                                   "goal: {name: G}, hazard: {tile: %d}}";
    put_file(SETTINGS_FILE, text_format(arena, SETTINGS, 99));
    assert_contains(rest(), "selects nothing for `hazard`");
    put_file(SETTINGS_FILE, text_format(arena, SETTINGS, 1));
    const char *said = rest();
    assert_contains(said, "/a.tmx','diagnostics':[]");
    assert_lacks(said, "selects nothing");
}

static void a_map_has_places_and_hover_but_no_edits(void **state) {
    const char *uri = NULL;
    const char *said = open_map(".P............G.\n###..........###\n", &uri);
    assert_contains(said, "(layer 'Ground', x 2, y 1)");
    assert_contains(said, "where the hop would land (layer 'Ground', x 13, y 1)");
    assert_contains(ask("codeAction", uri, 5, 4), "'result':[]");

    open_map(".P........G.\n####..______\n", &uri);
    assert_contains(ask("hover", uri, 5, 14), "layer 'Ground', x 7, y 1\\nHop 1 lands here: gap 2");
}

static void hover_and_actions_find_their_level(void **state) {
    start();
    open_file(A, text_format(arena, "One\\n.PC........G.\\n###.......###\\nTwo\\n%s", WIDE));
    assert_contains(
        ask("hover", A, 2, 1),
        "Hop 1 leaves from here: gap 7, rise 0, budget 1 dash, 2 SP left of 3; window: ");
    assert_contains(ask("hover", A, 1, 11), "Hop 1 lands here");
    assert_contains(ask("hover", A, 2, 5), "'result':null");
    assert_contains(ask("hover", A, 99, 99), "'result':null");
    assert_contains(ask("hover", A, 5, 0), "gets no farther");
    assert_contains(ask("codeAction", A, 2, 2), "'result':[]");
    const char *said = ask("codeAction", A, 5, 2);
    assert_contains(said, "[{'title':'Fix this level (narrowed the gap from 16 to 11)'");
    assert_contains(
        said,
        "'newText':'; hoplint: {ignore: [{rule: unreachable-goal, at: {column: 2, row: 1}}]}\\n'");
}

static const char *actions_of_kind(const char *kind) {
    return send(true,
                "{'id':1,'method':'textDocument/codeAction','params':{'textDocument':{'uri':'%s'},"
                "'range':{'start':{'line':0,'character':0},'end':{'line':0,'character':0}},"
                "'context':{'only':['%s']}}}",
                A, kind);
}

static void saving_makes_only_the_safe_repairs(void **state) {
    start();
    open_file(A, WIDE);
    assert_contains(actions_of_kind("source"), "'result':[]");
    assert_contains(actions_of_kind("refactor.rewrite"), "'kind':'refactor.rewrite.hoplint'");

    change(true, A, 2, text_format(arena, "...\\n%s", WIDE));
    const char *said = actions_of_kind("source.fixAll");
    assert_contains(said, "'kind':'source.fixAll.hoplint'");
    assert_contains(said, "'newText':'...................'");
    assert_null(strstr(said, "'line':1"));
    assert_null(strstr(said, "'line':2"));
    server_free(&server);
}

static void memory_is_flat(void **state) {
    start();
    open_file(A, WIDE);
    size_t early = 0;
    for (int edit = 0; edit < 10000; edit++) {
        change(true, A, edit,
               text_format(arena, "Take %d\\n.P%.*s.G.\\n########", edit, edit % 4, "C^x."));
        arena_free(arena);
        if (edit == 999) early = mallinfo2().uordblks;
    }
    assert_true(mallinfo2().uordblks <= early + 32768);
    server_free(&server);
}

static void a_lone_surrogate_is_one_unknown_tile(void **state) {
    static const char *const HALVES[] = {"\\ud83d", "\\uDE00", "\xed\xa0\xbd"};
    for (int i = 0; i < COUNT_OF(HALVES); i++) {
        start();
        const char *out = open_file(A, text_format(arena, ".PC%s.G.\\n#######\\n", HALVES[i]));
        assert_contains(out, "U+FFFD");
        assert_contains(out, "'end':{'line':0,'character':4}");
    }

    // A whole pair, and a backslash before `ud800`, are left as they are.
    const char *out = change(true, A, 2, "; \\\\ud800 \\ud800\\n.PC\\ud83d\\ude00.G.\\n#######\\n");
    assert_contains(out, "U+1F600");
    server_free(&server);
}

static void a_waiting_request_can_be_cancelled(void **state) {
    start();
    open_file(A, WIDE);
    assert_string_equal(ask_at_once(5, "hover", A, 1, 1), "");
    assert_string_equal(ask_at_once(6, "hover", A, 1, 1), "");
    assert_contains(send(false, "{'method':'$/cancelRequest','params':{'id':5}}"),
                    "{'id':5,'error':{'code':-32800");

    const char *said = rest();
    assert_contains(said, "{'id':6,'result':{'contents'");
    assert_lacks(said, "'id':5");
    assert_string_equal(send(true, "{'method':'$/cancelRequest','params':{'id':6}}"), "");
}

static void an_edit_abandons_the_lint_and_the_requests_before_it(void **state) {
    start();
    open_file(A, ".PCG\\n####");
    change(false, A, 2, WIDE);
    ask_at_once(5, "hover", A, 1, 1);
    Task *task = &server.agenda.tasks[0];
    assert_true(agenda_assign(&server.agenda, task));
    task_run(task, &server.agenda.open_files, NULL);

    assert_false(atomic_load(&task->bench.abandoned));
    assert_contains(change(false, A, 3, ".PCG\\n####"), "{'id':5,'error':{'code':-32801");
    assert_true(atomic_load(&task->bench.abandoned));

    Buffer out = {.arena = arena};
    assert_false(agenda_collect(&server.agenda, task, &out));
    task_tidy(task);
    assert_int_equal(out.length, 0);
    assert_contains(rest(), "'diagnostics':[],'version':3");
}

static void unchanged_text_is_answered_while_another_file_is_linted(void **state) {
    start();
    server.agenda.leads = true;
    open_file(B, ".PCG\\n####");
    open_file(A, WIDE);
    change(false, B, 2, WIDE);
    assert_contains(ask_at_once(5, "hover", A, 1, 1), "gets no farther");

    Task *task = &server.agenda.tasks[1];
    assert_true(agenda_assign(&server.agenda, task));
    assert_int_equal(task->kind, TASK_LINT);
    const char *said = ask_at_once(6, "codeAction", A, 1, 2);
    assert_contains(said, "Fix this level");
    assert_contains(said, "Ignore unreachable-goal");

    Buffer out = {.arena = arena};
    do
        task_run(task, &server.agenda.open_files, NULL);
    while (agenda_collect(&server.agenda, task, &out));
    assert_contains(buffer_text(&out), "unreachable-goal");
}

static void shutdown_is_answered_last(void **state) {
    start();
    open_file(A, ".PCG\\n####");
    change(false, A, 2, WIDE);
    assert_string_equal(ask_at_once(5, "hover", A, 1, 1), "");
    assert_string_equal(send(false, "{'id':6,'method':'shutdown'}"), "");

    const char *said = rest();
    assert_contains(said, "unreachable-goal");
    said = strstr(said, "unreachable-goal");
    assert_contains(said, "{'id':5,'result':{");
    assert_contains(strstr(said, "'id':5"), "{'id':6,'result':null");
}

static void memos_are_bounded(void **state) {
    enum { LEVELS = 2200 };
    Buffer pack = {.arena = arena};
    for (int i = 0; i < LEVELS; i++)
        buffer_printf(&pack, "Take %d\\n.PCG\\n####\\n", i);
    start();
    open_file(A, buffer_text(&pack));
    for (int i = 0; i <= LEVELS; i++)
        assert_contains(ask("hover", A, 3 * (i % LEVELS) + 2, 1), "The route ends here.");

    size_t weight = 0;
    int count = 0;
    for (const Memo *memo = server.agenda.open_files.memos.first; memo; memo = memo->next, count++)
        weight += memo->weight;
    assert_true(weight <= MEMOS_MOST_WEIGHT && count < 2 * LEVELS);
    server_free(&server);
}

RUN_TESTS(TEST(the_life_of_a_server), TEST(frames_may_come_in_any_pieces),
          TEST(findings_come_and_go), TEST(settings_on_disk_are_followed),
          TEST(a_map_is_linted_again_when_its_tileset_is_saved),
          TEST(a_selector_is_judged_with_the_maps_that_are_not_open),
          TEST(a_map_has_places_and_hover_but_no_edits), TEST(hover_and_actions_find_their_level),
          TEST(saving_makes_only_the_safe_repairs), TEST(memory_is_flat),
          TEST(a_lone_surrogate_is_one_unknown_tile), TEST(a_waiting_request_can_be_cancelled),
          TEST(an_edit_abandons_the_lint_and_the_requests_before_it),
          TEST(unchanged_text_is_answered_while_another_file_is_linted),
          TEST(shutdown_is_answered_last), TEST(memos_are_bounded))
