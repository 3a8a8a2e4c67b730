// Globs over paths: `*`, `?` and `[a-z]` within a name, `**` for any folders, `{a,b}` for either.
// A glob with no slash matches a name at any depth. One that matches a folder matches all in it.
#pragma once

#include "base/source.h"

typedef struct {
    const char *text;     // as written
    const char *folder;   // absolute
    VEC(Strings) choices; // each a list of names
    bool any_depth;
    Failure place; // where it is written
} Glob;

typedef VEC(Glob) Globs;

// Why a glob would not do what it seems to, or NULL.
const char *glob_fault(Slice text);
// `folder` is the absolute one that the glob is relative to.
Glob glob_make(Arena *arena, const char *folder, Slice text);
// The text with its braces multiplied out: `a{b,c}` gives `ab` and `ac`.
Strings glob_alternatives(Arena *arena, Slice whole);
bool glob_matches(const Glob *glob, const char *absolute_path);
// The same for a path from the glob's folder.
bool glob_matches_within(const Glob *glob, const char *path);
bool glob_match_any(const Globs *globs, const char *absolute_path);
// Whether everything that the glob could match lies in this absolute folder.
bool glob_lies_in(Arena *arena, const Glob *glob, const char *folder);
// Whether anything on disk matches it, as far as its first `**`.
bool glob_leads_anywhere(Arena *arena, const Glob *glob);
// Whether it has a `..` that is not part of a leading `../`, which no path does.
bool glob_is_impossible(const Glob *glob);
