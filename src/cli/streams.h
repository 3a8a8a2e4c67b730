// Standard input, output and error.
#pragma once

#include "base/stream.h"
#include "cli/invocation.h"
#include "output/output.h"

// In place of a descriptor, for text that goes to a file.
enum { STREAMS_FILE = -1 };

// How to write to this descriptor, under --color and NO_COLOR.
Style streams_style(const Invocation *invocation, int descriptor);
// Writes and empties `invocation->out`. False after a complaint.
bool streams_flush(Invocation *invocation);
// The same, but only once much has gathered.
bool streams_flush_if_full(Invocation *invocation);
// Writes to standard output at once. False after a complaint.
bool streams_write(const Invocation *invocation, Slice text);
void streams_write_error(Slice text);
// Reads standard input to its end. False after a complaint.
bool streams_read(const Invocation *invocation, Slice *bytes);

// These write to standard error, and return EXIT_TROUBLE.
ExitStatus streams_complain(const Invocation *invocation, const char *format, ...)
    PRINTF_LIKE(2, 3);
ExitStatus streams_complain_of(const Invocation *invocation, Failure failure);
ExitStatus streams_complain_of_all(const Invocation *invocation, const Failures *failures);
