// Replays the fuzzers' seeds, and the inputs with which they have found faults.
#include <glob.h>

#include "base/file.h"
#include "fuzz/targets.h"
#include "support/support.h"

static void every_input_keeps_the_promises(void **state) {
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        glob_t inputs;
        assert_int_equal(
            glob(text_format(arena, PROJECT_DIR "/tests/fuzz/corpus/%s/*", target->name), 0, NULL,
                 &inputs),
            0);
        for (size_t i = 0; i < inputs.gl_pathc; i++) {
            Slice bytes = {0};
            assert_null(file_read(arena, inputs.gl_pathv[i], &bytes));
            // With no spare byte after it, a read past the end is seen under AddressSanitizer.
            target->run(arena, (Slice){arena_grow(arena, bytes.bytes, bytes.length, bytes.length),
                                       bytes.length});
        }
        globfree(&inputs);
    }
}

RUN_TESTS(TEST(every_input_keeps_the_promises))
