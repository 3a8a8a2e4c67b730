// Findings, as the editor's diagnostics.
#pragma once

#include "lsp/desk.h"

json_t *diagnostic_of(const Tab *tab, const Finding *finding);
// Lints the tabs whose text or settings have changed, and publishes what is new.
void publish_diagnostics(Desk *desk, Buffer *out);
