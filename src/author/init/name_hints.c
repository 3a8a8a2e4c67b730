// A name is cut into words, as `tileMap_02` is into `tile` and `Map`, and each is looked up. Whole
// words are compared, so that `bitmap` is no map.
#include "author/init/name_hints.h"

#include <ctype.h>

#include "base/path.h"

static const char LEVEL_WORDS[] = "level lvl lev map tilemap levelmap leveldata mapdata worldmap "
                                  "gamemap stage world room layout plan terrain dungeon zone "
                                  "course cave nivel niveau mapa ";

// These are drawn as grids too.
static const char OTHER_WORDS[] = "sprite font glyph logo banner icon art ascii cursor bitmap "
                                  "pixel palette color colour matrix kernel tetromino piece "
                                  "texture image img anim animation frame readme license licence "
                                  "changelog credit usage help noise lookup lut ";

// Takes the next run of letters off a name. A capital after a small letter starts another.
static bool next_word(Slice *rest, Slice *word) {
    const uint8_t *bytes = (const uint8_t *)rest->bytes;
    size_t start = 0;
    while (start < rest->length && !isalpha(bytes[start]))
        start++;
    if (start == rest->length) return false;

    size_t end = start + 1;
    while (end < rest->length && isalpha(bytes[end]) &&
           !(isupper(bytes[end]) && islower(bytes[end - 1])))
        end++;

    *word = slice_between(*rest, start, end);
    *rest = slice_from(*rest, end);
    return true;
}

static bool is_among(Slice word, const char *words) {
    for (const char *at = words; *at; at = strchr(at, ' ') + 1) {
        const size_t length = strcspn(at, " ");
        const bool is_plural =
            word.length == length + 1 && tolower((uint8_t)word.bytes[length]) == 's';
        if ((word.length == length || is_plural) && strncasecmp(at, word.bytes, length) == 0)
            return true;
    }
    return false;
}

bool name_hints_has_word(Slice name, const char *words) {
    for (Slice word; next_word(&name, &word);)
        if (is_among(word, words)) return true;
    return false;
}

NameHint name_hints_of(Slice name) {
    // An `ascii_level` is a level, but a `color_map` is no map.
    if (name_hints_has_word(name, "level lvl ")) return HINT_LEVEL;
    if (name_hints_has_word(name, OTHER_WORDS)) return HINT_OTHER;
    return name_hints_has_word(name, LEVEL_WORDS) ? HINT_LEVEL : HINT_NONE;
}

NameHint name_hints_of_path(Arena *arena, const char *path) {
    const NameHint own = name_hints_of(slice_of(path_name(path)));
    if (own != HINT_NONE) return own;
    return name_hints_of(slice_of(path_name(path_folder(arena, path))));
}

const char *name_hints_suffix(const char *path) {
    const char *suffix = strrchr(path_name(path), '.');
    return suffix ? suffix : "";
}

bool name_hints_has_suffix(const char *path, const char *suffixes) {
    const char *suffix = name_hints_suffix(path);
    if (!*suffix || strchr(suffix, ' ')) return false;

    for (const char *at = strchr(suffixes, '.'); at; at = strchr(at + 1, '.'))
        if (slice_is_caseless((Slice){.bytes = at, .length = strcspn(at, " ")}, suffix))
            return true;
    return false;
}
