// Which memos to make before anyone asks: those of the levels nearest to where the user is at work.
#pragma once

#include "lsp/open_files.h"

// The file must be linted.
bool lead_is_done(const OpenFile *file);
// Moves on past the next memo that is lacking. False if there is none, and then the lead is done.
bool lead_next(OpenFile *file, Memos *memos, MemoKey *key);
