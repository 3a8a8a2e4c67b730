// How large a document may be, found out before anything is built from it.
#pragma once

#include "base/source.h"

// False, with a problem, if the text is past a limit. It need not be well formed.
bool xml_limits_check(Slice text, Problem *problem);
