// What the source code around an embedded level says of it. A pattern knows no language, so it can
// miss a row, stop early or take a piece of an expression; none of that may pass in silence.
#pragma once

#include "level/rows/draft.h"

// Gives the draft a problem if a row was missed in `skipped`, a part of its grid that gave none.
void code_lines_check_skipped(const Drafter *drafter, Slice skipped, bool between_rows,
                              Draft *draft);
// Gives the draft a problem if the string `written` is only a piece of an expression.
void code_lines_check_literal(const Drafter *drafter, Slice written, bool ends_in_newline,
                              Draft *draft);
// Gives a problem to each draft whose rows go on past its match. Returns the line of the first
// grid that no draft holds, or 0.
int32_t code_lines_check_rest(Drafter *drafter);
