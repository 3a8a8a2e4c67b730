// A grid is taken for a level on the strength of its shape, its name and its neighbours. Settings
// for it are then tried out, and kept only if they read no level where none was seen.
#include "author/init/row_files.h"

#include "author/init/code_grids.h"
#include "author/init/data_grids.h"
#include "author/init/trial.h"
#include "base/optional_text.h"
#include "base/path.h"
#include "base/random.h"
#include "base/text_key.h"
#include "level/yaml/yaml_levels.h"

bool row_files_may_be(Arena *arena, const char *path) {
    if (code_grids_is_code(path) ||
        name_hints_has_suffix(path, ".txt .lvl .level .lev .json .yaml .yml .csv .tsv .map .dat "))
        return true;

    // Games make up suffixes of their own.
    return name_hints_of_path(arena, path) == HINT_LEVEL &&
           !name_hints_has_suffix(path,
                                  ".md .rst .xml .svg .bak .orig .old .meta .import .tmx .tx "
                                  ".tscn .tres .png .jpg .gif .ogg .wav .mp3 .pbm .pgm .ppm ");
}

bool row_files_is_named_level(Arena *arena, const char *path) {
    return name_hints_has_suffix(path, ".lvl .level ") ||
           (name_hints_has_suffix(path, ".txt .csv ") &&
            name_hints_of_path(arena, path) == HINT_LEVEL);
}

// Code is full of tables and pictures, so it takes more to be a level there.
static bool is_sure(const SightedGrid *sighting, bool in_code) {
    const GridShape *shape = &sighting->shape;
    if (sighting->hint == HINT_OTHER || shape->likelihood == SHAPE_NONE) return false;
    if (!*shape->separator) {
        if (sighting->hint == HINT_LEVEL) return true;
        return shape->likelihood >= (in_code ? SHAPE_GROUNDED : SHAPE_LIKELY);
    }

    if (sighting->hint == HINT_LEVEL) return shape->height > 2 || shape->likelihood >= SHAPE_LIKELY;
    if (in_code) return shape->likelihood == SHAPE_GROUNDED && shape->height > 3;
    return shape->likelihood >= SHAPE_LIKELY && token_tally_air(&shape->tally);
}

// Whether nearly all of one tally's cells are tokens that the other has.
static bool shares_tokens(const TokenTally *tally, const TokenTally *known) {
    int64_t shared = 0, all = 0;
    FOR_EACH (const TokenCount, token, &tally->tokens) {
        if (slice_is(token->token, " ")) continue;
        all += token->count;
        FOR_EACH (const TokenCount, other, &known->tokens)
            if (slice_equals(token->token, other->token)) shared += token->count;
    }
    return all > 0 && 4 * shared >= 3 * all;
}

static bool same_writing(const SightedGrid *a, const SightedGrid *b) {
    return a->form == b->form && strcmp(a->shape.separator, b->shape.separator) == 0 &&
           (!a->opener || strcmp(a->opener, b->opener) == 0);
}

// Any two tables of small numbers share their tokens, so those must be as high too.
static bool has_sure_fellow(const SightedGrid *sighting, const SightedGrids *sure) {
    const GridShape *shape = &sighting->shape;
    FOR_EACH (const SightedGrid, other, sure)
        if (same_writing(sighting, other) && shares_tokens(&shape->tally, &other->shape.tally) &&
            (!*shape->separator || shape->height == other->shape.height))
            return true;
    return false;
}

static int32_t line_of(const Source *source, const SightedGrid *sighting) {
    return source_position(source, sighting->range.start).line;
}

// The grids that are levels, in the order of the file.
static SightedGrids choose(Survey *survey, Arena *scratch, const Source *source,
                           const SightedGrids *all) {
    const bool in_code = code_grids_is_code(source->path);
    SightedGrids sure = {0}, chosen = {0};
    FOR_EACH (const SightedGrid, sighting, all)
        if (is_sure(sighting, in_code)) PUSH(scratch, &sure, *sighting);

    FOR_EACH (const SightedGrid, sighting, all) {
        if (sighting->hint == HINT_OTHER) continue;
        if (is_sure(sighting, in_code) || has_sure_fellow(sighting, &sure))
            PUSH(scratch, &chosen, *sighting);
        else if (in_code && sighting->shape.likelihood >= SHAPE_LIKELY &&
                 token_tally_air(&sighting->shape.tally))
            survey_remark(survey, source->path, line_of(source, sighting),
                          "left out a grid that may be a level; if it is, add it under "
                          "`source.embedded`");
    }
    return chosen;
}

static void add_file(Survey *survey, const RowFile *file, const Trial *trial) {
    Arena *arena = survey->arena;
    RowFile kept = {.path = file->path,
                    .is_sure = file->is_sure,
                    .storage = {.separator = file->storage.separator,
                                .grid_key = optional_text_copy(arena, file->storage.grid_key),
                                .width_key = optional_text_copy(arena, file->storage.width_key)}};
    FOR_EACH (const Patterns, patterns, &file->patterns)
        PUSH(arena, &kept.patterns,
             (Patterns){.level = optional_text_copy(arena, patterns->level),
                        .row = optional_text_copy(arena, patterns->row)});

    token_tally_add(arena, &kept.tally, &trial->tally);
    PUSH(arena, &survey->row_files, kept);
}

static bool is_better(const Trial *trial, const Trial *best) {
    if (trial->invented > 0) return false;
    if (trial->found != best->found) return trial->found > best->found;
    return trial->broken < best->broken;
}

// Adds the best patterns for the grids that are written like `model`, if any will do.
static void add_patterns(const Survey *survey, Arena *scratch, const Source *source,
                         const SightedGrids *seen, const SightedGrid *model, RowFile *file) {
    SightedGrids alike = {0};
    FOR_EACH (const SightedGrid, sighting, seen)
        if (same_writing(sighting, model)) PUSH(scratch, &alike, *sighting);

    const PatternList proposals = code_patterns_propose(scratch, source->path, &alike);
    const Patterns *choice = NULL;
    Trial best = {0};
    FOR_EACH (Patterns, patterns, &proposals) {
        RowFile tried = *file;
        tried.patterns = (PatternList){.items = patterns, .count = 1, .capacity = 1};
        const Trial trial = trial_run(scratch, survey, source, &tried, &alike);
        if (is_better(&trial, &best)) {
            best = trial;
            choice = patterns;
        }
        if (best.found == alike.count && best.broken == 0) break;
    }
    if (choice) PUSH(scratch, &file->patterns, *choice);
}

static bool is_first_of_its_writing(const SightedGrids *seen, const SightedGrid *sighting) {
    const SightedGrid *first = seen->items;
    while (!same_writing(first, sighting))
        first++;
    return first == sighting;
}

// A file has one separator, so it gets that of its first grid.
static void add_embedded(Survey *survey, Arena *scratch, const Source *source,
                         const SightedGrids *seen, bool sure) {
    RowFile file = {.path = source->path,
                    .is_sure = sure,
                    .storage = {.separator = seen->items[0].shape.separator}};
    FOR_EACH (const SightedGrid, sighting, seen)
        if (strcmp(sighting->shape.separator, file.storage.separator) == 0 &&
            is_first_of_its_writing(seen, sighting))
            add_patterns(survey, scratch, source, seen, sighting, &file);

    Trial trial = {.is_found = NEW_ARRAY(scratch, bool, seen->count)};
    if (file.patterns.count > 0) trial = trial_run(scratch, survey, source, &file, seen);
    if (trial.found > 0) add_file(survey, &file, &trial);

    for (int32_t i = 0; sure && i < seen->count; i++)
        if (!trial.is_found[i])
            survey_remark(survey, source->path, line_of(source, &seen->items[i]),
                          "left out a level, which needs a pattern of your own under "
                          "`source.embedded`");
}

// Whether the reader of text, or that of YAML, finds just the grids that were seen.
static bool add_plain(Survey *survey, Arena *scratch, const Source *source,
                      const SightedGrids *seen, bool sure) {
    const SightedGrid *first = &ITEM(seen, 0);
    RowFile file = {
        .path = source->path,
        .is_sure = sure,
        .storage = {.separator = first->shape.separator, .width_key = first->width_key}};
    if (first->name.length > 0 && !yaml_levels_is_usual_key(first->name))
        file.storage.grid_key = slice_copy(scratch, first->name);

    const Trial trial = trial_run(scratch, survey, source, &file, seen);
    const bool fits = trial.found == seen->count && trial.invented == 0 && trial.tally.cells > 0;
    if (fits) add_file(survey, &file, &trial);
    return fits;
}

static void look_at_code(Survey *survey, Arena *scratch, const Source *source) {
    const SightedGrids all = code_grids_find(scratch, source);
    const SightedGrids chosen = choose(survey, scratch, source, &all);
    if (chosen.count > 0) add_embedded(survey, scratch, source, &chosen, true);
}

// A level may have several grids, of which one says what is solid.
static void add_one_key(Survey *survey, Arena *scratch, const Source *source,
                        const SightedGrids *seen) {
    Slice key = seen->items[0].name;
    FOR_EACH (const SightedGrid, sighting, seen)
        if (name_hints_has_word(sighting->name, "collision solid terrain ground wall "))
            key = sighting->name;

    SightedGrids keyed = {0};
    FOR_EACH (const SightedGrid, sighting, seen)
        if (slice_equals(sighting->name, key)) PUSH(scratch, &keyed, *sighting);
    const bool is_added = add_plain(survey, scratch, source, &keyed, true);

    FOR_EACH (const SightedGrid, sighting, seen) {
        if (is_added && slice_equals(sighting->name, key)) continue;
        survey_remark(survey, source->path, line_of(source, sighting), "left out a grid, since %s",
                      is_added ? "`source.grid` names another key"
                               : "it is neither the file's own nor in a list under `levels`");
        return;
    }
}

// False if the file holds no grid as a value.
static bool look_at_values(Survey *survey, Arena *scratch, const Source *source) {
    const SightedGrids all = data_grids_in_values(scratch, source);
    if (all.count == 0) return false;

    const SightedGrids chosen = choose(survey, scratch, source, &all);
    if (chosen.count == 0) {
        if (all.items[0].hint != HINT_OTHER) add_plain(survey, scratch, source, &all, false);
        return true;
    }
    if (add_plain(survey, scratch, source, &chosen, true)) return true;

    // Grids under keys of their own, or deep in the file, can still be matched as in code.
    const int32_t files = survey->row_files.count, remarks = survey->remarks.count;
    if (!chosen.items[0].width_key) look_at_code(survey, scratch, source);
    if (survey->row_files.count > files) return true;

    survey->remarks.count = remarks;
    add_one_key(survey, scratch, source, &chosen);
    return true;
}

static void look_at_text(Survey *survey, Arena *scratch, const Source *source) {
    const SightedGrids all = data_grids_in_text(scratch, source);
    if (all.count == 0 || all.items[0].hint == HINT_OTHER) return;

    const bool sure = is_sure(&all.items[0], false);
    if (all.items[0].form == FORM_AFTER_SIZES)
        add_embedded(survey, scratch, source, &all, sure);
    else if (!add_plain(survey, scratch, source, &all, sure) && sure)
        survey_remark(survey, source->path, 0,
                      "left out a grid that cannot be read; `hoplint check` on the file says why");
}

void row_files_look_at(Survey *survey, Arena *scratch, const Source *source) {
    if (code_grids_is_code(source->path)) {
        look_at_code(survey, scratch, source);
        return;
    }

    // JSON goes by any name, and so does YAML that has a block.
    const Slice text = source->text;
    const bool has_yaml_name = yaml_levels_has_name(source->path);
    const bool may_be_values = has_yaml_name || slice_starts_with(text, "{") ||
                               slice_starts_with(text, "[") || slice_contains(text, ": |");
    if (may_be_values && look_at_values(survey, scratch, source)) return;
    if (!has_yaml_name) look_at_text(survey, scratch, source);
}

// Files are of a kind if they lie in one folder, with one suffix and one separator.
static uint64_t kind_of(const RowFile *file) {
    const size_t folder_length = (size_t)(path_name(file->path) - file->path);
    const uint64_t folder = hash_bytes(0, file->path, folder_length);
    return text_key_add(text_key_add(folder, name_hints_suffix(file->path)),
                        file->storage.separator);
}

void row_files_settle(Survey *survey) {
    Arena scratch = {0};
    Table by_kind = {0};
    VEC(TokenTally) tallies = {0}; // of the sure files of each kind
    FOR_EACH (const RowFile, file, &survey->row_files) {
        if (!file->is_sure) continue;
        int32_t *index = table_slot(&scratch, &by_kind, kind_of(file));
        if (*index == NONE) {
            *index = tallies.count;
            PUSH(&scratch, &tallies, (TokenTally){0});
        }
        token_tally_add(&scratch, &ITEM(&tallies, *index), &file->tally);
    }

    int32_t kept = 0;
    FOR_EACH (const RowFile, file, &survey->row_files) {
        const int32_t index = table_get(&by_kind, kind_of(file));
        if (file->is_sure || (index != NONE && shares_tokens(&file->tally, &ITEM(&tallies, index))))
            survey->row_files.items[kept++] = *file;
    }
    survey->row_files.count = kept;
    arena_free(&scratch);
}
