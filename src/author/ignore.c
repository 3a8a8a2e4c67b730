// The reader says where a level's own settings go: in a comment, or in a mapping. The edit is made
// in the file's own style, and is offered only if the level then reads back.
#include "author/ignore.h"

#include "lint/findings.h"

typedef struct {
    Arena *arena;
    const Source *source;
    const char *newline;
    const char *quote; // around keys and words: JSON needs one
} Writer;

static Edit insertion(size_t offset, const char *text) {
    return (Edit){.range = {.start = offset, .end = offset}, .text = slice_of(text)};
}

// `name: value`.
static const char *pair(const Writer *writer, const char *name, const char *value) {
    return text_format(writer->arena, "%s%s%s: %s", writer->quote, name, writer->quote, value);
}

static const char *entry_for(const Writer *writer, const Finding *finding) {
    Arena *arena = writer->arena;
    const char *rule =
        text_format(arena, "%s%s%s", writer->quote, finding->rule->id, writer->quote);
    if (!findings_is_ignored_by_cell(finding)) return rule;

    const char *column = pair(writer, "column", text_format(arena, "%d", finding->cell.column));
    const char *row = pair(writer, "row", text_format(arena, "%d", finding->cell.row));
    const char *cell = text_format(arena, "{%s, %s}", column, row);
    return text_format(arena, "{%s, %s}", pair(writer, "rule", rule), pair(writer, "at", cell));
}

static Edit comment_above(const Writer *writer, size_t offset, const char *sign,
                          const char *settings) {
    const Slice line = source_line(writer->source, source_position(writer->source, offset).line);
    const int indent = sign[0] == ';' ? 0 : (int)(slice_trim(line).bytes - line.bytes);
    return insertion(source_range(writer->source, line).start,
                     text_format(writer->arena, "%.*s%s hoplint: %s%s", indent, line.bytes, sign,
                                 settings, writer->newline));
}

// Makes the text the first item of a list or map that is not empty, or is written in brackets.
static Edit prepend(const Writer *writer, const Yaml *node, const char *text) {
    const size_t start = node->range.start;
    if (strchr("[{", writer->source->text.bytes[start]))
        return insertion(start + 1,
                         text_format(writer->arena, node->items.count > 0 ? "%s, " : "%s", text));

    // The text takes the first item's place, and that item moves to a line of its own.
    const bool list = node->kind == YAML_LIST;
    const size_t first = list ? node->items.items[0]->range.start : start;
    const int indent = source_position(writer->source, first).column - 1;
    return insertion(first, text_format(writer->arena, "%s%s%*s", text, writer->newline, indent,
                                        list ? "- " : ""));
}

// Makes a list of the entry and a value that stood alone.
static Edit make_list(const Writer *writer, const Yaml *value, const char *entry) {
    const Slice written = slice_between(writer->source->text, value->range.start, value->range.end);
    const char *list =
        text_format(writer->arena, "[%s, %s]", entry, slice_copy(writer->arena, written));
    return (Edit){.range = value->range, .text = slice_of(list)};
}

static bool edit_yaml(const Writer *writer, const Yaml *level, const char *entry, Edit *edit) {
    const Yaml *own = yaml_get(level, "hoplint"), *ignore = yaml_get(own, "ignore");
    if (!level || level->kind != YAML_MAP || (own && own->kind != YAML_MAP)) return false;

    const char *setting = pair(writer, "ignore", text_format(writer->arena, "[%s]", entry));
    if (!own)
        *edit = prepend(writer, level,
                        pair(writer, "hoplint", text_format(writer->arena, "{%s}", setting)));
    else if (!ignore)
        *edit = prepend(writer, own, setting);
    else if (ignore->kind == YAML_LIST)
        *edit = prepend(writer, ignore, entry);
    else
        *edit = make_list(writer, ignore, entry);
    return true;
}

// The level must read as before, with one more `ignore`.
static bool reads_back(const Document *document, int32_t index, Edit edit) {
    Arena scratch = {0};
    const Edits edits = {.items = &edit, .count = 1, .capacity = 1};
    const Document edited =
        edit_document(&scratch, document, edit_apply(&scratch, document->source->text, &edits));

    Failures failures = {0};
    const Level *before = document_level(&scratch, document, index, &failures);
    const Level *after = NULL;
    if (edited.levels.count == document->levels.count)
        after = document_level(&scratch, &edited, index, &failures);

    const bool sound = before && after && after->problems.count == 0 &&
                       grid_shape(&after->grid, false) == grid_shape(&before->grid, false) &&
                       after->settings->ignores.count == before->settings->ignores.count + 1;
    arena_free(&scratch);
    return sound;
}

bool ignore_edit(Arena *arena, const Document *document, int32_t index, const Finding *finding,
                 Edit *edit) {
    SettingsPlace place;
    if (finding->rule->fatal || !document_settings_place(document, index, &place)) return false;

    const Source *source = document->source;
    const bool json =
        text_has_suffix(source->path, ".json") || (place.mapping && place.mapping->json);
    const Writer writer = {
        .arena = arena,
        .source = source,
        .newline = slice_contains(source->text, "\r\n") ? "\r\n" : "\n",
        .quote = json ? "\"" : "",
    };
    const char *entry = entry_for(&writer, finding);

    if (place.comment_sign) {
        const char *settings = text_format(arena, "{ignore: [%s]}", entry);
        *edit = comment_above(&writer, place.offset, place.comment_sign, settings);
    } else if (!edit_yaml(&writer, place.mapping, entry, edit)) {
        return false;
    }
    return reads_back(document, index, *edit);
}
