// What `hoplint envelope` prints: tables of how high and how far the player jumps.
#pragma once

#include "config/settings.h"

void envelope_text_write(Buffer *out, const Settings *settings);
