// The `ignore` entry that a finding offers must silence it when pasted.
#include "output/json_report.h"
#include "rules/rules.h"
#include "support/support.h"

static const char WIDE_GAP[] = ".P..C...............G.\n"
                               "######.............###\n";

static json_t *findings_json(const Study *study) {
    FileReport file = {.path = "level.txt"};
    report_add_level(arena, &file, study, 1);
    json_t *level = json_report_level(&file, &file.levels.items[0]);
    json_t *findings = json_incref(json_object_get(level, "findings"));
    json_decref(level);
    return findings;
}

static void each_entry_in_json_silences_its_finding(void **state) {
    int tried = 0;
    const Catalog catalog = rules_catalog();
    for (int32_t i = 0; i < catalog.count; i++) {
        if (catalog.rules[i]->fatal || !catalog.rules[i]->bad) continue;
        if (catalog.rules[i] == &RULE_ASSUMED_COLLISION.info) continue; // it takes selectors
        const char *level = catalog.rules[i]->bad;
        json_t *findings = findings_json(study_of(level, ""));

        for (size_t at = 0; at < json_array_size(findings); at++) {
            const json_t *finding = json_array_get(findings, at);
            const json_t *entry = json_object_get(finding, "ignore");
            if (!entry) continue;
            Buffer yaml = {.arena = arena};
            buffer_puts(&yaml, "ignore:\n  - ");
            json_emit(&yaml, json_deep_copy(entry), 0);

            json_t *left = findings_json(study_of(level, buffer_text(&yaml)));
            for (size_t other = 0; other < json_array_size(left); other++)
                assert_false(json_equal(json_array_get(left, other), finding));
            json_decref(left);
            tried++;
        }
        json_decref(findings);
    }
    assert_true(tried >= 20);
}

static void the_entry_in_text_silences_its_finding(void **state) {
    put_file("level.txt", WIDE_GAP);
    const Result entries = shell("hoplint check level.txt | sed -n 's/.*add to `ignore`:/  -/p'");
    assert_contains(entries.out, "{rule: hop-budget, at: {column: 5, row: 1}}");

    put_file(".hoplint.yaml", text_format(arena, "ignore:\n%s", entries.out));
    assert_string_equal(shell("hoplint check --format short level.txt | grep '\\['").out, "");
}

static void a_fatal_finding_offers_none(void **state) {
    put_file("level.txt", ".P..C..\n#######\n");
    const Result result = shell("hoplint check --format json level.txt");
    assert_contains(result.out, "goal-count");
    assert_lacks(result.out, "\"ignore\"");
}

static void only_a_finding_with_inputs_has_the_key(void **state) {
    Study *study = study_of(WIDE_GAP, "");
    json_t *findings = findings_json(study);
    assert_null(json_object_get(json_array_get(findings, 0), "inputs"));
    json_decref(findings);

    study->check.findings.items[0].inputs = "R*3";
    findings = findings_json(study);
    assert_string_equal(json_string_value(json_object_get(json_array_get(findings, 0), "inputs")),
                        "R*3");
    json_decref(findings);
}

RUN_TESTS(TEST(each_entry_in_json_silences_its_finding),
          TEST(the_entry_in_text_silences_its_finding), TEST(a_fatal_finding_offers_none),
          TEST(only_a_finding_with_inputs_has_the_key))
