#include "author/init_settings.h"

#include <ctype.h>

#include "author/detect_grids.h"
#include "base/file.h"
#include "base/number.h"
#include "base/utf8.h"
#include "level/document.h"
#include "level/yaml/yaml_levels.h"

typedef struct {
    const char *path;
    Writing writing;
} CodeFile;

typedef struct {
    Arena *arena;
    DetectedGrids sightings;
    Strings globs; // of the files that are levels
    VEC(CodeFile) code;
    int32_t files;
    Buffer text;
} Author;

static bool has_any_suffix(const char *path, const char *suffixes) {
    const char *suffix = strrchr(path_name(path), '.');
    const char *found = suffix ? strcasestr(suffixes, suffix) : NULL;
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
    for (char *sign = glob; (sign = strpbrk(sign, "*[]{}\\"));)
        *sign = '?';
    return glob;
}

static const char *file_glob(Arena *arena, const char *path) {
    return text_format(arena, strchr(path, '/') ? "%s" : "./%s", literal_glob(arena, path));
}

static const char *folder_glob(Arena *arena, const char *path) {
    return text_format(arena, "%s/*%s", literal_glob(arena, path_folder(arena, path)),
                       strrchr(path, '.'));
}

// A folder whose files of one type are all levels gets one glob; otherwise each level is named.
static void choose_globs(Author *author, const Strings *levels, const Strings *others) {
    Strings mixed = {0};
    FOR_EACH (const char *const, path, others) {
        const char *glob = folder_glob(author->arena, *path);
        if (names_find(slice_of(glob), mixed.items, mixed.count) < 0)
            PUSH(author->arena, &mixed, glob);
    }
    FOR_EACH (const char *const, path, levels) {
        const char *glob = folder_glob(author->arena, *path);
        if (names_find(slice_of(glob), mixed.items, mixed.count) >= 0)
            PUSH(author->arena, &author->globs, file_glob(author->arena, *path));
        else if (names_find(slice_of(glob), author->globs.items, author->globs.count) < 0)
            PUSH(author->arena, &author->globs, glob);
    }
}

static bool holds_grids(Author *author, const char *path, Writings *writings) {
    Arena scratch = {0};
    Slice bytes = slice_of("");
    Problem problem;
    const bool read = !file_read(&scratch, path, &bytes);
    const Source source = source_make(&scratch, path, bytes);
    const bool found =
        read && source_check(&scratch, &source, &problem) &&
        ((document_has_yaml_name(path) &&
          detect_grids_in_values(&author->sightings, &scratch, &source)) ||
         detect_grids_in_source(&author->sightings, &scratch, source.text, writings));
    arena_free(&scratch);
    return found;
}

static void look(Author *author, const Strings *paths) {
    Strings levels = {0}, others = {0};
    FOR_EACH (const char *const, path, paths) {
        if (!is_data_file(*path) && !is_code_file(*path)) continue;
        Writings writings = {0};
        const bool found = holds_grids(author, *path, &writings);
        author->files += found;
        if (is_data_file(*path))
            PUSH(author->arena, found ? &levels : &others, *path);
        else
            FOR_EACH (const Writing, writing, &writings)
                PUSH(author->arena, &author->code, (CodeFile){*path, *writing});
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
    return author->sightings.commas ? NOT_A_TILE
                                    : legend_find(author->sightings.base->legend, token);
}

static int32_t count_unplaced(const Author *author) {
    int32_t count = 0;
    FOR_EACH (const Tally, tally, &author->sightings.tallies)
        count += default_kind(author, tally->token) == NOT_A_TILE;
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
    const Tally *a = left, *b = right;
    return a->count != b->count ? compare_int(b->count, a->count)
                                : strcmp(a->token.bytes, b->token.bytes);
}

static void write_unplaced(Author *author) {
    buffer_puts(&author->text,
                "  # Found in the levels, and not placed yet. Add each to its kind above:\n");
    FOR_EACH (const Tally, tally, &author->sightings.tallies) {
        if (default_kind(author, tally->token) != NOT_A_TILE) continue;
        const char *hint = tally->count == tally->grids && tally->grids == author->sightings.grids
                               ? ", once a level: the spawn or the goal?"
                               : "";
        buffer_printf(
            &author->text, "  #   %s  %lld time%s%s\n", quote(author->arena, tally->token),
            (long long)tally->count, plural(tally->count),
            tally == author->sightings.tallies.items ? ", the most of all: empty?" : hint);
    }
}

static void write_legend(Author *author, bool foreign) {
    static const char *const MEANINGS[LEGEND_KIND_COUNT] = {"air, and decoration",
                                                            "",
                                                            "floors that can be jumped up through",
                                                            "kills on touch",
                                                            "",
                                                            "",
                                                            "",
                                                            "enemies and events, for pacing",
                                                            "",
                                                            "ladders, springs, moving platforms"};
    buffer_puts(&author->text, foreign ? "\n# What each character is. Those filled in have "
                                         "hoplint's usual meaning: check them.\nlegend:\n"
                                       : "\n# What each character is.\nlegend:\n");
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++) {
        Buffer tokens = {.arena = author->arena};
        FOR_EACH (const LegendEntry, entry, &author->sightings.base->legend->entries) {
            bool used = !foreign;
            FOR_EACH (const Tally, tally, &author->sightings.tallies)
                used |= slice_equals(tally->token, entry->token);
            if (used && default_kind(author, entry->token) == LEGEND_KINDS[i].tiles)
                buffer_add(&tokens, entry->token);
        }
        const char *line = text_format(
            author->arena, "%s: %s", LEGEND_KINDS[i].key,
            author->sightings.commas ? "[]" : quote(author->arena, buffer_slice(&tokens)));
        buffer_printf(&author->text, *MEANINGS[i] ? "  %-18s # %s\n" : "  %s%s\n", line,
                      MEANINGS[i]);
    }
    if (foreign) write_unplaced(author);
}

static const char *comment_pattern(const char *path) {
    if (has_any_suffix(path, ".py .gd ")) return "#.*";
    return text_has_suffix(path, ".lua") ? "--.*" : "//.*|/\\*(?s:.*?)\\*/";
}

// A level starts with a row that has a run of the characters seen, which keeps other strings from
// being taken. Strings and comments are stepped over whole, since they may hold brackets.
static void write_embedding(Author *author, const CodeFile *file) {
    Arena *arena = author->arena;
    Buffer tiles = {.arena = arena};
    FOR_EACH (const Tally, tally, &author->sightings.tallies)
        buffer_printf(&tiles, ispunct((uint8_t)tally->token.bytes[0]) ? "\\%s" : "%s",
                      tally->token.bytes);
    const char mark = file->writing.row_quote, fence = file->writing.fence;
    const char *level = NULL, *row = NULL, *comment = comment_pattern(file->path);
    if (file->writing.commas) {
        level = text_format(
            arena, "[\\[{](?<grid>(?:(?:[,\\s]|%s)*+[\\[{][-\\d,\\s]{9,}[\\]}]){3,})", comment);
        row = "[\\[{](?<row>[-\\d, ]+)[\\]}]";
    } else if (mark) {
        const char *inside = text_format(arena, "[^%c\\n]*", mark),
                   *string = text_format(arena, "%c%s%c", mark, inside, mark),
                   *gap = text_format(arena, "(?:[\\s,+\\\\]|%s)*+", comment);
        row = text_format(arena, "%c(?<row>%s)%c", mark, inside, mark);
        level = text_format(arena,
                            "[\\[{(=]%s(?=%c%s?[%s]{5})(?<grid>%s%s(?:%s(?:%s|[^\\]});%c])*+)++)",
                            gap, mark, inside, tiles.bytes, string, gap, string, comment, mark);
    } else {
        const char *opening = fence == '[' ? "\\[\\[" : (fence == '`' ? "`" : "[\"']"),
                   *closing = fence == '[' ? "\\]\\]" : opening;
        level = text_format(arena, "(?s)%s\\\\?\\R(?<grid>\\s*[%s]{5,}\\R.*?)%s", opening,
                            tiles.bytes, closing);
    }
    buffer_printf(&author->text, "    - files: %s\n      level: %s\n",
                  quote(arena, slice_of(file_glob(arena, file->path))),
                  quote(arena, slice_of(level)));
    if (row) buffer_printf(&author->text, "      row: %s\n", quote(arena, slice_of(row)));
}

static void write_source(Author *author) {
    buffer_puts(&author->text, "\n# How the levels are written.\nsource:\n");
    if (author->sightings.commas) buffer_puts(&author->text, "  separator: ','\n");
    const char *key = author->sightings.grid_key;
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

static void write_physics(Author *author, bool foreign) {
    const Physics *physics = &author->sightings.base->physics;
    buffer_printf(
        &author->text,
        "\n# %s\n"
        "# Lengths are pixels and times seconds. From pixels a frame at 60 frames a second, "
        "multiply\n"
        "# speeds by 60 and gravity by 3600. Then compare `hoplint envelope` with the game.\n"
        "physics:\n  # tile: %g\n  # hitbox: [%g, %g]\n  # run_speed: %g\n  # gravity: %g\n  # "
        "jump_speed: %g\n  # air_jumps: %d\n",
        foreign ? "A verdict is only as true as these numbers: put in your game's."
                : "Skyline Run's numbers. For another game, put in its own.",
        physics->tile.width, physics->hitbox.width, physics->hitbox.height, physics->run_speed,
        physics->gravity, physics->jump_speed, physics->air_jumps);
}

Starter starter_make(Arena *arena, const Settings *base, const Strings *paths) {
    Author author = {arena, {.arena = arena, .base = base}, .text.arena = arena};
    look(&author, paths);
    SORT(&author.sightings.tallies, by_count);
    const int32_t unplaced = count_unplaced(&author);
    buffer_printf(&author.text,
                  "# Settings for hoplint. They apply to the levels in this folder and below.\n\n"
                  "# `skyline` has Skyline Run's dash and rules; `classic` is a plain run and "
                  "jump.\nextends: %s\n",
                  unplaced > 0 ? "classic" : "skyline");
    write_includes(&author);
    write_legend(&author, unplaced > 0);
    write_source(&author);
    write_physics(&author, unplaced > 0);
    buffer_puts(&author.text, "\n# Each rule is off, note, warning or error. `hoplint explain` "
                              "lists them.\nrules:\n  # tight-hop: off\n");
    return (Starter){buffer_text(&author.text), author.files, unplaced};
}
