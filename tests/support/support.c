#include "support/support.h"

#include "engine/replay.h"

static Arena test_arena;
static Envelopes test_envelopes;
Arena *const arena = &test_arena;
Envelopes *const envelopes = &test_envelopes;

int test_teardown(void **state) {
    shell_teardown();
    arena_free(arena);
    arena_free(&envelopes->arena);
    *envelopes = (Envelopes){0};
    return 0;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (text && (strstr(text, part) != NULL) == wanted) return;
    print_error("%s \"%s\" in:\n%s\n", wanted ? "expected" : "did not expect", part,
                text ? text : "(null)");
    _fail(file, line);
}

static bool find_settings(void *yaml, const char *path, Slice *text) {
    if (strcmp(path, "/game/" SETTINGS_FILE) != 0) return false;
    *text = slice_of(yaml);
    return true;
}

const Config *config_of(const char *yaml) {
    return config_load(arena, rules_catalog(), "/game/" SETTINGS_FILE,
                       (Unsaved){find_settings, slice_copy(arena, slice_of(yaml))});
}

Document document_of(const char *name, Slice text, const char *yaml) {
    const Config *config = config_of(yaml);
    if (config->failures.count > 0)
        fail_msg("bad settings: %s\n%s", config->failures.items[0].message, yaml);
    Source *source = NEW(arena, Source);
    *source = source_make(arena, name, text);
    return document_split(arena, config, source, text_format(arena, "/game/%s", name));
}

const Level *level_of(const char *text, const char *yaml) {
    const Document document = document_of("level", slice_of(text), yaml);
    Failures failures = {0};
    return document_level(arena, &document, 0, &failures);
}

Study *study_of(const char *text, const char *yaml) {
    return lint_level(arena, envelopes, level_of(text, yaml), &(Selection){0});
}

const char *findings_in(const char *name, const char *text, const char *yaml) {
    const Document document = document_of(name, slice_of(text), yaml);
    Buffer list = {.arena = arena};
    for (int32_t i = 0; i < document.levels.count; i++) {
        Failures failures = {0};
        const Study *study = lint_level(
            arena, envelopes, document_level(arena, &document, i, &failures), &(Selection){0});
        FOR_EACH (const Finding, finding, &study->check.findings)
            buffer_printf(&list, "%s%s@%d:%d", list.length ? " " : "", finding->rule->id,
                          finding->start.line, finding->start.column);
    }
    return buffer_text(&list);
}

const char *findings_of(const char *text, const char *yaml) {
    return findings_in("level", text, yaml);
}

bool wins(const World *world, const char *inputs) {
    Script script;
    Problem problem;
    assert_true(script_parse(arena, slice_of(inputs), &script, &problem));
    Replay replay = replay_start(arena, world, &script);
    return replay_finish(&replay) == STATUS_GOAL;
}

State step(const World *world, State state, Buttons buttons) {
    step_advance(world, &state, buttons);
    return state;
}
