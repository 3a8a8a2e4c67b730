#include "author/ignore.h"
#include "support/support.h"

#define ROWS "[.P.C^.G., '########']"
#define ENTRY "{rule: marker-hazard, at: {column: 3, row: 0}}"

static void an_ignore_goes_where_each_form_keeps_it(void **state) {
    static const char *const CASES[][3] = {
        {"a.txt", "One\r\n.P.C^.G.\r\n########\r\n",
         "One\r\n; hoplint: {ignore: [" ENTRY "]}\r\n.P.C^.G.\r\n########\r\n"},
        {"a.yaml", "levels:\n  - tiles: " ROWS,
         "levels:\n  - hoplint: {ignore: [" ENTRY "]}\n    tiles: " ROWS},
        {"a.yaml", "hoplint: {}\ntiles: " ROWS, "hoplint: {ignore: [" ENTRY "]}\ntiles: " ROWS},
        {"a.yaml", "hoplint:\n  pacing: {}\ntiles: " ROWS,
         "hoplint:\n  ignore: [" ENTRY "]\n  pacing: {}\ntiles: " ROWS},
        {"a.yaml", "hoplint:\n  ignore:\n  - tight-hop\ntiles: " ROWS,
         "hoplint:\n  ignore:\n  - " ENTRY "\n  - tight-hop\ntiles: " ROWS},
        {"a.yaml", "hoplint: {ignore: tight-hop}\ntiles: " ROWS,
         "hoplint: {ignore: [" ENTRY ", tight-hop]}\ntiles: " ROWS},
        {"a.json", "{\"tiles\": \".P.C^.G.\\n########\"}",
         "{\"hoplint\": {\"ignore\": [{\"rule\": \"marker-hazard\", \"at\": {\"column\": 3, "
         "\"row\": 0}}]}, \"tiles\": \".P.C^.G.\\n########\"}"},
        {"a.py", "  a = <.P.C^.G.\n########>",
         "  # hoplint: {ignore: [" ENTRY "]}\n  a = <.P.C^.G.\n########>"},
    };
    const char *yaml = "source: {embedded: {files: a.py, level: '<(?<grid>[^>]*)>'}}";
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Document document = document_of(CASES[i][0], slice_of(CASES[i][1]), yaml);
        const Study *study = lint_level(
            arena, envelopes, document_level(arena, &document, 0, &(Failures){0}), &(Selection){0});
        Edit edit;
        assert_true(ignore_edit(arena, &document, 0, &LAST(&study->check.findings), &edit));
        assert_string_equal(edit_apply(arena, document.source->text, &(Edits){&edit, 1, 1}).bytes,
                            CASES[i][2]);
        assert_lacks(findings_in(CASES[i][0], CASES[i][2], yaml), "marker-hazard");
    }
}

static void an_ignore_of_a_flood_silences_all_that_it_stands_for(void **state) {
    Buffer text = {.arena = arena};
    buffer_puts(&text, "Long\n.P.G.");
    for (int i = 0; i < MAX_FINDINGS_PER_RULE + 5; i++)
        buffer_puts(&text, "C^.");
    buffer_puts(&text, "\n");
    buffer_repeat(&text, '#', 5 + 3 * (MAX_FINDINGS_PER_RULE + 5));

    const Document document = document_of("a.txt", buffer_slice(&text), "");
    const Level *level = document_level(arena, &document, 0, &(Failures){0});
    const Study *study = lint_level(arena, envelopes, level, &(Selection){0});
    Edits edits = {0};
    FOR_EACH (const Finding, finding, &study->check.findings) {
        if (finding->rule != &RULE_MARKER_HAZARD.info || finding->stands_for == 1) continue;
        Edit edit;
        assert_true(ignore_edit(arena, &document, 0, finding, &edit));
        PUSH(arena, &edits, edit);
    }
    assert_int_equal(edits.count, 1);

    const char *edited = edit_apply(arena, document.source->text, &edits).bytes;
    assert_lacks(findings_in("a.txt", edited, ""), "marker-hazard");
}

RUN_TESTS(TEST(an_ignore_goes_where_each_form_keeps_it),
          TEST(an_ignore_of_a_flood_silences_all_that_it_stands_for))
