#include "game/protocol.h"

#include <math.h>

#include "base/json.h"
#include "base/json_tree.h"
#include "base/random.h"
#include "base/utf8.h"

// Far outside any level, and small enough for a patch's number to fit its type.
static const double FARTHEST = 1e8;

static const char *const STATUS_NAMES[] = {
    [STATUS_ALIVE] = "alive", [STATUS_DEAD] = "dead", [STATUS_GOAL] = "goal"};

const char *protocol_status_name(Status status) {
    return STATUS_NAMES[status];
}

void protocol_write(Buffer *out, GameRequest request, const GameLevel *level) {
    char letters[SCRIPT_LETTERS_SIZE];
    switch (request.kind) {
    case REQUEST_LOAD:
        json_emit(out,
                  json_pack("{s:s, s:o, s:i, s:o}", "do", "load", "path", json_text(level->path),
                            "number", level->number, "name", json_text(level->name)),
                  JSON_COMPACT);
        break;
    case REQUEST_PLAY:
        buffer_printf(out, "{\"do\":\"play\",\"buttons\":\"%s\",\"ticks\":%d}",
                      script_letters(request.run.buttons, letters), request.run.ticks);
        break;
    case REQUEST_SAVE: buffer_printf(out, "{\"do\":\"save\",\"slot\":%d}", request.slot); break;
    case REQUEST_RESTORE:
        buffer_printf(out, "{\"do\":\"restore\",\"slot\":%d}", request.slot);
        break;
    }
}

// A null counts as absent.
static const JsonNode *given(const JsonNode *object, const char *key) {
    const JsonNode *value = json_tree_get(object, key);
    return value && value->kind != JSON_KIND_NULL ? value : NULL;
}

static const char *read_sighting(const JsonNode *object, GameAnswer *answer) {
    Sighting *sighting = &answer->sighting;
    if (!json_tree_real(given(object, "x"), &sighting->x) ||
        !json_tree_real(given(object, "y"), &sighting->y))
        return "`x` and `y` must be numbers";
    if (fabs(sighting->x) > FARTHEST || fabs(sighting->y) > FARTHEST)
        return "`x` and `y` must be within 100 million tiles of the level";

    const JsonNode *status = given(object, "status");
    const int32_t found =
        status ? names_find(status->value.text, STATUS_NAMES, COUNT_OF(STATUS_NAMES)) : -1;
    if (found < 0) return "`status` must be \"alive\", \"dead\" or \"goal\"";
    sighting->status = (Status)found;

    const JsonNode *tag = given(object, "tag");
    if (tag && tag->value.text.length > 0) {
        answer->tag = tag->value.text;
        sighting->tag = hash_bytes(0, answer->tag.bytes, answer->tag.length);
    }
    return NULL;
}

static const char *read_ticks(const JsonNode *object, int32_t asked, Sighting *sighting) {
    int64_t ticks = 0;
    if (!json_tree_integer(given(object, "ticks"), &ticks) || ticks < 0 || ticks > asked)
        return "`ticks` must be how many were played, and no more than were asked for";
    if (ticks < asked && sighting->status == STATUS_ALIVE)
        return "a play may stop early only at death or the goal";

    sighting->ticks = (int32_t)ticks;
    return NULL;
}

static const char *read_abilities(const JsonNode *object, Abilities *abilities) {
    int64_t version = 0;
    if (!json_tree_integer(given(object, "version"), &version) || version != PROTOCOL_VERSION)
        return "`version` must be 1, the only one that this hoplint speaks";

    const JsonNode *buttons = given(object, "buttons");
    if (!buttons || buttons->kind != JSON_KIND_STRING ||
        !script_parse_letters(buttons->value.text, &abilities->buttons))
        return "`buttons` must be a string of capital letters, such as \"LRJ\"";

    const JsonNode *saves = given(object, "saves");
    if (!saves || (saves->kind != JSON_KIND_TRUE && saves->kind != JSON_KIND_FALSE))
        return "`saves` must be true or false";
    abilities->saves = saves->kind == JSON_KIND_TRUE;
    return NULL;
}

const char *protocol_read(Arena *arena, Slice text, GameRequest request, GameAnswer *answer) {
    assert(request.kind == REQUEST_LOAD || request.kind == REQUEST_PLAY);
    *answer = (GameAnswer){0};

    // A game's message may be in any encoding.
    if (!utf8_is_ascii(text)) text = slice_of(utf8_valid(arena, text));
    const Source source = source_make(arena, "", text);
    Problem problem;
    const JsonNode *object =
        source_check(arena, &source, &problem)
            ? json_tree_parse(arena, &source, (Range){.end = source.text.length}, &problem)
            : NULL;
    if (!object) return problem.message;
    if (object->kind != JSON_KIND_OBJECT) return "it must be a JSON object";

    const JsonNode *error = given(object, "error");
    if (error) {
        answer->error = slice_copy(arena, error->value.text);
        return NULL;
    }

    const char *fault = read_sighting(object, answer);
    if (fault) return fault;
    return request.kind == REQUEST_LOAD ? read_abilities(object, &answer->abilities)
                                        : read_ticks(object, request.run.ticks, &answer->sighting);
}
