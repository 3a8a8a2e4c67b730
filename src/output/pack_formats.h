// The formats of `hoplint report`.
#pragma once

#include "lint/comparison.h"
#include "output/terminal.h"

// `comparison` is NULL without --against.
typedef void PackWriter(Buffer *out, const Pack *pack, const Comparison *comparison, Style style);

// The page needs a pack that was surveyed with sketch_level().
PackWriter pack_text_write, pack_json_write, pack_markdown_write, pack_html_write;
