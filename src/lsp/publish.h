// Tells the editor what to show in each file.
#pragma once

#include "lsp/open_files.h"

// Publishes what is new since the last call.
void publish_diagnostics(OpenFiles *open_files, Buffer *out);
