// How long an editor waits for the language server.
#pragma once

void editing_bench(void);
