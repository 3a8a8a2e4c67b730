// Findings, as the editor's diagnostics.
#pragma once

#include "lsp/open_files.h"

json_t *diagnostic_of(const OpenFile *tab, const Finding *finding);
// Lints the tabs whose text or settings have changed, and publishes what is new.
void publish_diagnostics(OpenFiles *desk, Buffer *out);
