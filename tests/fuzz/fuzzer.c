// libFuzzer's entry point. $HOPLINT_FUZZ names the target.
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *name = getenv("HOPLINT_FUZZ");
    const FuzzTarget *target = FUZZ_TARGETS;
    while (target->name && !(name && strcmp(target->name, name) == 0))
        target++;
    if (!target->name) abort();
    Arena arena = {0};
    target->run(&arena, (Slice){(const char *)bytes, length});
    arena_free(&arena);
    return 0;
}
