// Turns the paths that the user named into the files to read.
#pragma once

#include "config/finder.h"
#include "level/document.h"

typedef struct {
    const char *path; // as it is shown
    const char *absolute_path;
    const Config *config;
    Claim claim;
    bool named; // by the user, who then expects a level in it
    bool from_stdin;
    const char *skipped; // why it is not to be read, or NULL
} Job;

typedef struct {
    Finder *finder;
    bool only_levels;       // named files go through the same sieve as those in folders
    const char *stdin_name; // may be NULL
    VEC(Job) jobs;          // in path order
    Globs expected;         // each must yield a level
    Failures failures;
    Table seen;        // files and folders, and settings whose failures have been taken
    Table git_ignored; // absolute paths; only with `only_levels`
} Discovery;

// Set the first three fields, and zero the rest. `-` is standard input.
void discover_levels(Discovery *discovery, const Strings *paths);
// Whether the settings take a file for a level. `named` is the folder that the user named, or NULL.
Claim discover_claim(const Config *config, const char *absolute_path, const char *named);
