// Writes a first settings file. It looks through the files for grids and tallies their tiles, then
// writes each section with what it could tell, and comments that ask the user for the rest.
#include "author/init_settings.h"

#include <assert.h>
#include <ctype.h>

#include "author/detect_grids.h"
#include "base/file.h"
#include "base/number.h"
#include "base/utf8.h"
#include "level/document.h"
#include "level/yaml/yaml_levels.h"

typedef struct {
    const char *path;
    DetectedWriting writing;
} CodeFile;

typedef struct {
    Arena *arena;
    DetectedGrids detected;
    Strings globs; // of the files that are levels
    VEC(CodeFile) code;
    int32_t files;
    Buffer text;
} Author;

// Each of `suffixes` ends in a space, so that ".js" is not found in ".json ".
static bool has_any_suffix(const char *path, const char *suffixes) {
    const char *suffix = strrchr(path_name(path), '.');
    if (!suffix) return false;

    const char *found = strcasestr(suffixes, suffix);
    while (found && found[strlen(suffix)] != ' ')
        found = strcasestr(found + 1, suffix);
    return found;
}

static bool is_data_file(const char *path) {
    return has_any_suffix(path, ".txt .lvl .level .yaml .yml .json .csv .map .dat ");
}

static bool is_code_file(const char *path) {
    return has_any_suffix(path, ".js .mjs .ts .py .lua .cs .c .h .cpp .rs .go .java .gd .html ");
}

// Glob signs in a real name are matched by `?`.
static const char *literal_glob(Arena *arena, const char *path) {
    char *glob = slice_copy(arena, slice_of(utf8_valid(arena, slice_of(path))));
    for (char *at = glob; *at; at++)
        if (strchr("*[]{}\\", *at)) *at = '?';
    return glob;
}

// A name with no slash would match in every folder.
static const char *file_glob(Arena *arena, const char *path) {
    return text_format(arena, strchr(path, '/') ? "%s" : "./%s", literal_glob(arena, path));
}

static const char *folder_glob(Arena *arena, const char *path) {
    const char *suffix = strrchr(path, '.');
    assert(suffix); // only data files get here
    return text_format(arena, "%s/*%s", literal_glob(arena, path_folder(arena, path)), suffix);
}

static bool is_listed(const Strings *list, const char *text) {
    return names_find(slice_of(text), list->items, list->count) >= 0;
}

// A folder whose files of one type are all levels gets one glob; otherwise each level is named.
static void choose_globs(Author *author, const Strings *levels, const Strings *others) {
    Strings too_broad = {0};
    FOR_EACH (const char *const, path, others) {
        const char *glob = folder_glob(author->arena, *path);
        if (!is_listed(&too_broad, glob)) PUSH(author->arena, &too_broad, glob);
    }

    FOR_EACH (const char *const, path, levels) {
        const char *glob = folder_glob(author->arena, *path);
        if (is_listed(&too_broad, glob))
            PUSH(author->arena, &author->globs, file_glob(author->arena, *path));
        else if (!is_listed(&author->globs, glob))
            PUSH(author->arena, &author->globs, glob);
    }
}

static bool holds_grids(Author *author, const char *path, DetectedWritings *writings) {
    Arena scratch = {0};
    Slice bytes = slice_of("");
    Problem problem;
    const bool read = !file_read(&scratch, path, &bytes);
    const Source source = source_make(&scratch, path, bytes);

    bool found = false;
    if (read && source_check(&scratch, &source, &problem)) {
        if (document_has_yaml_name(path))
            found = detect_grids_in_values(&author->detected, &scratch, &source);
        if (!found)
            found = detect_grids_in_source(&author->detected, &scratch, source.text, writings);
    }

    arena_free(&scratch);
    return found;
}

static void find_levels(Author *author, const Strings *paths) {
    Strings levels = {0}, others = {0};
    FOR_EACH (const char *const, path, paths) {
        if (!is_data_file(*path) && !is_code_file(*path)) continue;
        DetectedWritings writings = {0};
        const bool found = holds_grids(author, *path, &writings);
        if (found) author->files++;

        if (is_data_file(*path))
            PUSH(author->arena, found ? &levels : &others, *path);
        else
            FOR_EACH (const DetectedWriting, writing, &writings)
                PUSH(author->arena, &author->code, (CodeFile){.path = *path, .writing = *writing});
    }
    choose_globs(author, &levels, &others);
}

// In YAML's single quotes. Control characters, which those cannot hold, are made visible.
static const char *quote(Arena *arena, Slice text) {
    Buffer quoted = {.arena = arena};
    for (const char *at = utf8_printable(arena, text); *at; at++)
        buffer_repeat(&quoted, *at, *at == '\'' ? 2 : 1);
    return text_format(arena, "'%s'", buffer_text(&quoted));
}

// In a grid of tokens, nothing has a default meaning.
static int32_t default_kind(const Author *author, Slice token) {
    return author->detected.commas ? NOT_A_TILE : legend_find(author->detected.base->legend, token);
}

static int32_t count_unplaced(const Author *author) {
    int32_t count = 0;
    FOR_EACH (const DetectedToken, tally, &author->detected.tallies)
        if (default_kind(author, tally->token) == NOT_A_TILE) count++;
    return count;
}

static void write_includes(Author *author) {
    buffer_puts(&author->text,
                "\n# Which files are levels. Without this, hoplint takes the .lvl and .level "
                "files, and the .txt,\n# .yaml and .json files that look like levels.\n");
    buffer_puts(&author->text,
                author->globs.count > 0 ? "include:\n" : "# include: ['levels/**/*.txt']\n");
    FOR_EACH (const char *const, glob, &author->globs)
        buffer_printf(&author->text, "  - %s\n", quote(author->arena, slice_of(*glob)));
}

static int by_count(const void *left, const void *right) {
    const DetectedToken *a = left, *b = right;
    return a->count != b->count ? compare_int(b->count, a->count)
                                : strcmp(a->token.bytes, b->token.bytes);
}

// A guess at what a token is, from how often it occurs. The tallies are sorted, commonest first.
static const char *hint_for(const DetectedGrids *detected, const DetectedToken *tally) {
    if (tally == detected->tallies.items) return ", the most of all: empty?";

    const bool once_a_level = tally->count == tally->grids && tally->grids == detected->grids;
    return once_a_level ? ", once a level: the spawn or the goal?" : "";
}

static void write_unplaced(Author *author) {
    buffer_puts(&author->text,
                "  # Found in the levels, and not placed yet. Add each to its kind above:\n");
    FOR_EACH (const DetectedToken, tally, &author->detected.tallies) {
        if (default_kind(author, tally->token) != NOT_A_TILE) continue;
        buffer_printf(&author->text, "  #   %s  %lld time%s%s\n",
                      quote(author->arena, tally->token), (long long)tally->count,
                      plural(tally->count), hint_for(&author->detected, tally));
    }
}

// NULL where the kind's key says enough.
static const char *meaning_of(Tiles kind) {
    switch (kind) {
    case 0: return "air, and decoration";
    case TILE_ONE_WAY: return "floors that can be jumped up through";
    case TILE_HAZARD: return "kills on touch";
    case TILE_ENCOUNTER: return "enemies and events, for pacing";
    case TILE_UNMODELLED: return "ladders, springs, moving platforms";
    default: return NULL;
    }
}

static bool was_seen(const Author *author, Slice token) {
    FOR_EACH (const DetectedToken, tally, &author->detected.tallies)
        if (slice_equals(tally->token, token)) return true;
    return false;
}

// A kind's value in the legend. Another game gets only those default characters that it uses.
static const char *legend_value(const Author *author, Tiles kind, bool other_game) {
    if (author->detected.commas) return "[]";

    Buffer tokens = {.arena = author->arena};
    FOR_EACH (const LegendEntry, entry, &author->detected.base->legend->entries) {
        if (other_game && !was_seen(author, entry->token)) continue;
        if (default_kind(author, entry->token) == kind) buffer_add(&tokens, entry->token);
    }
    return quote(author->arena, buffer_slice(&tokens));
}

static void write_legend(Author *author, bool other_game) {
    buffer_puts(&author->text, "\n# What each character is.");
    if (other_game)
        buffer_puts(&author->text, " Those filled in have hoplint's usual meaning: check them.");
    buffer_puts(&author->text, "\nlegend:\n");

    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++) {
        const char *value = legend_value(author, LEGEND_KINDS[i].tiles, other_game);
        const char *line = text_format(author->arena, "%s: %s", LEGEND_KINDS[i].key, value);
        const char *meaning = meaning_of(LEGEND_KINDS[i].tiles);
        if (meaning)
            buffer_printf(&author->text, "  %-18s # %s\n", line, meaning);
        else
            buffer_printf(&author->text, "  %s\n", line);
    }

    if (other_game) write_unplaced(author);
}

static const char *comment_pattern(const char *path) {
    if (has_any_suffix(path, ".py .gd ")) return "#.*";
    return text_has_suffix(path, ".lua") ? "--.*" : "//.*|/\\*(?s:.*?)\\*/";
}

// The regular expressions that find a level in source code, and a row in that level.
typedef struct {
    const char *level;
    const char *row; // NULL if each line is a row
} Patterns;

// The characters seen in the levels, as they can stand between the brackets of a class.
static const char *tile_class(const Author *author) {
    Buffer tiles = {.arena = author->arena};
    FOR_EACH (const DetectedToken, tally, &author->detected.tallies) {
        if (ispunct((uint8_t)tally->token.bytes[0])) buffer_puts(&tiles, "\\");
        buffer_puts(&tiles, tally->token.bytes);
    }
    return buffer_text(&tiles);
}

// For [[0, 0, 0], [1, 1, 1], ...].
static Patterns patterns_for_numbers(Arena *arena, const char *comment) {
    const char *level = text_format(
        arena, "[\\[{](?<grid>(?:(?:[,\\s]|%s)*+[\\[{][-\\d,\\s]{9,}[\\]}]){3,})", comment);
    return (Patterns){.level = level, .row = "[\\[{](?<row>[-\\d, ]+)[\\]}]"};
}

// For ["..P..", "#####", ...]. A level starts with a row that has a run of the characters seen,
// which keeps other strings from being taken. Strings and comments are stepped over whole, since
// they may hold brackets.
static Patterns patterns_for_strings(Arena *arena, char mark, const char *tiles,
                                     const char *comment) {
    const char *inside = text_format(arena, "[^%c\\n]*", mark);
    const char *string = text_format(arena, "%c%s%c", mark, inside, mark);
    const char *gap = text_format(arena, "(?:[\\s,+\\\\]|%s)*+", comment);

    const char *before_tiles = text_format(arena, "(?=%c%s?[%s]{5})", mark, inside, tiles);
    const char *later_row = text_format(arena, "(?:%s(?:%s|[^\\]});%c])*+)", string, comment, mark);
    return (Patterns){
        .level = text_format(arena, "[\\[{(=]%s%s(?<grid>%s%s%s++)", gap, before_tiles, string, gap,
                             later_row),
        .row = text_format(arena, "%c(?<row>%s)%c", mark, inside, mark),
    };
}

// For one string of many lines, between quotes, backticks or Lua's double brackets.
static Patterns patterns_for_block(Arena *arena, char fence, const char *tiles) {
    const char *opening = fence == '`' ? "`" : "[\"']";
    const char *closing = opening;
    if (fence == '[') {
        opening = "\\[\\[";
        closing = "\\]\\]";
    }

    const char *level =
        text_format(arena, "(?s)%s\\\\?\\R(?<grid>\\s*[%s]{5,}\\R.*?)%s", opening, tiles, closing);
    return (Patterns){.level = level};
}

static Patterns patterns_for(const Author *author, const CodeFile *file) {
    const DetectedWriting *writing = &file->writing;
    const char *comment = comment_pattern(file->path);
    if (writing->commas) return patterns_for_numbers(author->arena, comment);

    const char *tiles = tile_class(author);
    if (writing->row_quote)
        return patterns_for_strings(author->arena, writing->row_quote, tiles, comment);
    return patterns_for_block(author->arena, writing->fence, tiles);
}

static void write_embedding(Author *author, const CodeFile *file) {
    Arena *arena = author->arena;
    const char *glob = file_glob(arena, file->path);
    const Patterns patterns = patterns_for(author, file);

    buffer_printf(&author->text, "    - files: %s\n", quote(arena, slice_of(glob)));
    buffer_printf(&author->text, "      level: %s\n", quote(arena, slice_of(patterns.level)));
    if (patterns.row)
        buffer_printf(&author->text, "      row: %s\n", quote(arena, slice_of(patterns.row)));
}

static void write_source(Author *author) {
    buffer_puts(&author->text, "\n# How the levels are written.\nsource:\n");
    if (author->detected.commas) buffer_puts(&author->text, "  separator: ','\n");

    const char *key = author->detected.grid_key;
    if (key && !yaml_levels_is_usual_key(slice_of(key)))
        buffer_printf(&author->text, "  grid: %s\n", quote(author->arena, slice_of(key)));
    buffer_puts(
        &author->text,
        "  # spawn: {column: 2, row: 17}   # if the spawn is not in the grid; counted from 0\n"
        "  # goal: pickups                 # if the player wins by collecting them all\n");

    if (author->code.count > 0)
        buffer_puts(
            &author->text,
            "  embedded:                       # levels inside source code, found by PCRE2\n");
    FOR_EACH (const CodeFile, file, &author->code)
        write_embedding(author, file);
}

static void write_physics(Author *author, bool other_game) {
    Buffer *text = &author->text;
    if (other_game)
        buffer_puts(text, "\n# A verdict is only as true as these numbers: put in your game's.\n");
    else
        buffer_puts(text, "\n# Skyline Run's numbers. For another game, put in its own.\n");
    buffer_puts(
        text,
        "# Lengths are pixels and times seconds. From pixels a frame at 60 frames a second, "
        "multiply\n"
        "# speeds by 60 and gravity by 3600. Then compare `hoplint envelope` with the game.\n");

    const Physics *physics = &author->detected.base->physics;
    buffer_puts(text, "physics:\n");
    buffer_printf(text, "  # tile: %g\n", physics->tile.width);
    buffer_printf(text, "  # hitbox: [%g, %g]\n", physics->hitbox.width, physics->hitbox.height);
    buffer_printf(text, "  # run_speed: %g\n", physics->run_speed);
    buffer_printf(text, "  # gravity: %g\n", physics->gravity);
    buffer_printf(text, "  # jump_speed: %g\n", physics->jump_speed);
    buffer_printf(text, "  # air_jumps: %d\n", physics->air_jumps);
}

InitSettings init_settings_make(Arena *arena, const Settings *base, const Strings *paths) {
    Author author = {
        .arena = arena,
        .detected = {.arena = arena, .base = base},
        .text = {.arena = arena},
    };
    find_levels(&author, paths);
    SORT(&author.detected.tallies, by_count);

    // A character that Skyline Run does not have shows that the levels are another game's.
    const int32_t unplaced = count_unplaced(&author);
    const bool other_game = unplaced > 0;

    buffer_printf(&author.text,
                  "# Settings for hoplint. They apply to the levels in this folder and below.\n\n"
                  "# `skyline` has Skyline Run's dash and rules; `classic` is a plain run and "
                  "jump.\nextends: %s\n",
                  other_game ? "classic" : "skyline");
    write_includes(&author);
    write_legend(&author, other_game);
    write_source(&author);
    write_physics(&author, other_game);
    buffer_puts(&author.text, "\n# Each rule is off, note, warning or error. `hoplint explain` "
                              "lists them.\nrules:\n  # tight-hop: off\n");

    return (InitSettings){
        .text = buffer_text(&author.text), .files = author.files, .unplaced = unplaced};
}
