// What the suites share. Everything here allocates from `arena`, which lasts for one test.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "lint/batch.h"

extern Arena *const arena;
extern Envelopes *const envelopes;

int test_teardown(void **state);
#define TEST(function) cmocka_unit_test_teardown(function, test_teardown)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

// Settings as if `yaml` were /game/.hoplint.yaml. They may have failures.
const Config *config_of(const char *yaml);
// Splits `text` as if it were the file /game/NAME. The settings must be valid.
Document document_of(const char *name, Slice text, const char *yaml);
// The first level of a text file, and what the linter makes of it.
const Level *level_of(const char *text, const char *yaml);
Study *study_of(const char *text, const char *yaml);
// Every finding of every level of a file, as "rule@line:column rule@line:column".
const char *findings_in(const char *name, const char *text, const char *yaml);
const char *findings_of(const char *text, const char *yaml);
// The state one tick later.
State step(const World *world, State state, Buttons buttons);
// Whether these inputs win.
bool wins(const World *world, const char *inputs);

typedef struct {
    int status;
    const char *out, *err;
} Result;

// Runs a shell command in this test's own empty folder, with the built hoplint and engine-game on
// the PATH and the project's folder in $PROJECT.
Result shell(const char *format, ...) PRINTF_LIKE(1, 2);
// Ends the test as skipped if that hoplint is hoplint.exe, as it is under `./dev wine`.
void skip_under_wine(const char *reason);
// Write and read a file in that folder; an absolute path can be read too.
void put_file(const char *name, const char *text);
const char *get_file(const char *name);
// Removes the folder.
void shell_teardown(void);
