// Findings, as the editor's diagnostics.
#pragma once

#include "lsp/open_files.h"

json_t *diagnostics_of_finding(const OpenFile *file, const Finding *finding);
// Lints the files whose text or settings have changed, and publishes what is new.
void diagnostics_publish(OpenFiles *open_files, Buffer *out);
