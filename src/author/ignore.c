#include "author/ignore.h"

typedef struct {
    Arena *arena;
    const Source *source;
    const char *newline;
    const char *quote; // around keys and words: JSON needs one
} Pen;

static Edit insertion(size_t offset, const char *text) {
    return (Edit){{offset, offset}, slice_of(text)};
}

// `name: value`.
static const char *pair(const Pen *pen, const char *name, const char *value) {
    return text_format(pen->arena, "%s%s%s: %s", pen->quote, name, pen->quote, value);
}

static const char *entry_for(const Pen *pen, const Finding *finding) {
    Arena *arena = pen->arena;
    const char *rule = text_format(arena, "%s%s%s", pen->quote, finding->rule->id, pen->quote);
    if (!finding->has_cell) return rule;
    const char *cell = text_format(
        arena, "{%s, %s}", pair(pen, "column", text_format(arena, "%d", finding->cell.column)),
        pair(pen, "row", text_format(arena, "%d", finding->cell.row)));
    return text_format(arena, "{%s, %s}", pair(pen, "rule", rule), pair(pen, "at", cell));
}

static Edit comment_above(const Pen *pen, size_t offset, const char *sign, const char *settings) {
    const Slice line = source_line(pen->source, source_position(pen->source, offset).line);
    const int indent = sign[0] == ';' ? 0 : (int)(slice_trim(line).bytes - line.bytes);
    return insertion(source_range(pen->source, line).start,
                     text_format(pen->arena, "%.*s%s hoplint: %s%s", indent, line.bytes, sign,
                                 settings, pen->newline));
}

// Makes the text the first item of a list or map that is not empty, or is written in brackets.
static Edit prepend(const Pen *pen, const Yaml *node, const char *text) {
    const size_t start = node->range.start;
    if (strchr("[{", pen->source->text.bytes[start]))
        return insertion(start + 1,
                         text_format(pen->arena, node->items.count > 0 ? "%s, " : "%s", text));
    const size_t first = node->kind == YAML_LIST ? node->items.items[0]->range.start : start;
    const int column = source_position(pen->source, first).column - 1;
    return insertion(first,
                     node->kind == YAML_LIST
                         ? text_format(pen->arena, "%s%s%*s", text, pen->newline, column, "- ")
                         : text_format(pen->arena, "%s%s%*s", text, pen->newline, column, ""));
}

static bool edit_yaml(const Pen *pen, const Yaml *level, const char *entry, Edit *edit) {
    const Yaml *own = yaml_get(level, "hoplint"), *ignore = yaml_get(own, "ignore");
    const char *setting = pair(pen, "ignore", text_format(pen->arena, "[%s]", entry));
    if (!level || level->kind != YAML_MAP || (own && own->kind != YAML_MAP)) return false;
    if (!own)
        *edit = prepend(pen, level, pair(pen, "hoplint", text_format(pen->arena, "{%s}", setting)));
    else if (!ignore)
        *edit = prepend(pen, own, setting);
    else if (ignore->kind == YAML_LIST)
        *edit = prepend(pen, ignore, entry);
    else
        *edit =
            (Edit){ignore->range,
                   slice_of(text_format(
                       pen->arena, "[%s, %s]", entry,
                       slice_copy(pen->arena, slice_between(pen->source->text, ignore->range.start,
                                                            ignore->range.end))))};
    return true;
}

// The level must read as before, with one more `ignore`.
static bool reads_back(const Document *document, int32_t index, Edit edit) {
    Arena scratch = {0};
    const Document edited = edit_document(
        &scratch, document, edit_apply(&scratch, document->source->text, &(Edits){&edit, 1, 1}));
    Failures failures = {0};
    const Level *before = document_level(&scratch, document, index, &failures),
                *after = edited.levels.count == document->levels.count
                             ? document_level(&scratch, &edited, index, &failures)
                             : NULL;
    const bool sound = before && after && after->problems.count == 0 &&
                       grid_shape(&after->grid, false) == grid_shape(&before->grid, false) &&
                       after->settings->ignores.count == before->settings->ignores.count + 1;
    arena_free(&scratch);
    return sound;
}

bool ignore_edit(Arena *arena, const Document *document, int32_t index, const Finding *finding,
                 Edit *edit) {
    const Source *source = document->source;
    SettingsPlace place;
    const Pen pen = {arena, source,
                     slice_find(source->text, 0, slice_of("\r\n")) < source->text.length ? "\r\n"
                                                                                         : "\n",
                     text_has_suffix(source->path, ".json") ? "\"" : ""};
    const char *entry = entry_for(&pen, finding);
    if (finding->rule->fatal || !document_settings_place(document, index, &place)) return false;
    if (place.comment_sign)
        *edit = comment_above(&pen, place.offset, place.comment_sign,
                              text_format(arena, "{ignore: [%s]}", entry));
    else if (!edit_yaml(&pen, place.mapping, entry, edit))
        return false;
    return reads_back(document, index, *edit);
}
