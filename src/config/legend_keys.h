// The `legend` key of the settings.
#pragma once

#include "config/legend.h"

// Text is split into its characters; the items of a list are whole tokens. A mapping is a
// selector.
const Legend *legend_keys_read(Reader *reader, const Yaml *node);
