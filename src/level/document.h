// A file split into levels, by whichever reader its name and settings call for.
#pragma once

#include "config/config.h"
#include "level/level_reader.h"

typedef struct {
    const Source *source;
    const char *absolute_path;
    const char *project; // see LevelFile
    const Config *config;
    const Settings *settings;  // for the file as a whole; NULL after a failure
    const LevelReader *reader; // NULL if the file could not be given to one
    LevelEntries levels;
    int32_t stray_grid; // in source code, the line of a grid that no pattern takes; or 0
    Strings named;      // see FileContents
    const char *doubt;  // see FileContents
    Failures failures;
    // May be NULL. It goes to the grid of each level, and once it is set no level is read.
    const atomic_bool *abandoned;
} Document;

// The two everyday reasons to pass a file over.
#define DOCUMENT_NOT_CLAIMED "the settings do not take a file of this name for a level"
#define DOCUMENT_NO_TILES "it has no lines that are mostly tiles"

Claim document_claim(const Settings *settings, const char *absolute_path);
// Why a file that might be a level is not taken for one, or NULL if it is. A map is known by the
// source's path and text, and may still be doubted once it is split.
const char *document_doubt(Arena *arena, const Settings *settings, const Source *source);
// The folder that a map's other files must lie in to be quoted.
const char *document_project(Arena *arena, const Config *config);

// Only source code can hold no level at all; any other file gives at least one, if only a broken
// one.
Document document_split(Arena *arena, const Config *config, const Source *source,
                        const char *absolute_path);
// The same with a given reader; with NULL, by the first in the table that takes the file.
Document document_split_with(Arena *arena, const Config *config, const Source *source,
                             const char *absolute_path, const LevelReader *reader);

// Reads a level, counted from 0. NULL, with a failure, if the overrides for it clash or the
// document is abandoned.
Level *document_level(Arena *arena, const Document *document, int32_t index, Failures *failures);
// The index of the level that an offset belongs to.
int32_t document_level_at(const Document *document, size_t offset);
// Where a level's own settings can be written. False if the reader does not offer editing.
bool document_settings_place(const Document *document, int32_t index, SettingsPlace *place);
