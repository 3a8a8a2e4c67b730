// This is alone in its file, which the linker leaves out of a program that has its own.
#include <stdlib.h>

#include "base/arena.h"

_Noreturn void arena_out_of_memory(void) {
    abort();
}
