// Lets hoplint play a C game. Copy this file, include it in one source file, and call
// `hoplint_serve` in place of the main loop.
#ifndef HOPLINT_DRIVER_H
#define HOPLINT_DRIVER_H

#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { HOPLINT_ALIVE, HOPLINT_DEAD, HOPLINT_GOAL } HoplintStatus;

// Its texts must last until the game is next called.
typedef struct {
    double x, y; // the middle of the player's feet, in tiles
    HoplintStatus status;
    const char *tag;   // optional: tells apart states in one place, such as the keys held
    const char *error; // if set, hoplint stops and shows it
} HoplintSighting;

typedef struct {
    const char *buttons; // those that the game has, such as "LRJ"

    // Starts a level afresh. `path` is in UTF-8, also on Windows. `name` may be NULL.
    HoplintSighting (*load)(const char *path, int number, const char *name);
    // Plays one tick with these buttons held, such as "RJ".
    HoplintSighting (*step)(const char *held);

    // Optional: these copy all that `step` can change to and from `state_size` bytes.
    void (*save)(void *saved);
    void (*restore)(const void *saved);
    size_t state_size;
} HoplintGame;

typedef struct {
    const char *action, *path, *name, *buttons;
    long number, ticks, slot;
} HoplintRequest;

typedef struct {
    char *states;
    size_t count;
} HoplintSlots;

static unsigned long hoplint_read_hex(char **cursor) {
    char digits[5] = {0};
    for (int i = 0; i < 4 && **cursor; i++)
        digits[i] = *(*cursor)++;
    return strtoul(digits, NULL, 16);
}

// Reads what follows a \u, and writes it at `out` as UTF-8. Returns the end of that.
static char *hoplint_read_code_point(char **cursor, char *out) {
    unsigned long code = hoplint_read_hex(cursor);
    if (code >= 0xD800 && code < 0xDC00 && strncmp(*cursor, "\\u", 2) == 0) {
        *cursor += 2;
        code = 0x10000 + ((code & 0x3FF) << 10) + (hoplint_read_hex(cursor) & 0x3FF);
    }

    static const unsigned char FIRST_BYTES[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(FIRST_BYTES[more] | code >> 6 * more);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return out;
}

// Decodes in place the string whose opening quote is at `*cursor`, and moves past it.
static const char *hoplint_read_string(char **cursor) {
    static const char LETTERS[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
    char *text = (*cursor)++, *out = text;

    while (**cursor) {
        char character = *(*cursor)++;
        if (character == '"') break;
        if (character == '\\' && **cursor) {
            character = *(*cursor)++;
            if (character == 'u') {
                out = hoplint_read_code_point(cursor, out);
                continue;
            }
            const char *letter = strchr(LETTERS, character);
            if (letter) character = MEANINGS[letter - LETTERS];
        }
        *out++ = character;
    }

    *out = '\0';
    return text;
}

// Picks the keys that it knows out of a JSON object. Whatever is nested deeper is passed over.
static HoplintRequest hoplint_read_request(char *cursor) {
    HoplintRequest request = {.action = "", .path = "", .buttons = ""};
    int depth = 0;

    while (*cursor) {
        if (*cursor != '"') {
            depth += (*cursor == '{' || *cursor == '[') - (*cursor == '}' || *cursor == ']');
            cursor++;
            continue;
        }

        const char *key = hoplint_read_string(&cursor);
        if (depth != 1) continue;
        cursor += strspn(cursor, " \t:");

        if (*cursor == '"') {
            const char *text = hoplint_read_string(&cursor);
            if (strcmp(key, "do") == 0) request.action = text;
            if (strcmp(key, "path") == 0) request.path = text;
            if (strcmp(key, "name") == 0) request.name = text;
            if (strcmp(key, "buttons") == 0) request.buttons = text;
        } else {
            const long number = strtol(cursor, NULL, 10);
            if (strcmp(key, "number") == 0) request.number = number;
            if (strcmp(key, "ticks") == 0) request.ticks = number;
            if (strcmp(key, "slot") == 0) request.slot = number;
        }
    }
    return request;
}

static void hoplint_print_string(const char *text) {
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    }
    putchar('"');
}

// `more` is further members of the answer, each after a comma.
static void hoplint_answer(HoplintSighting sighting, const char *more) {
    static const char *const STATUSES[] = {"alive", "dead", "goal"};

    // The first line end closes any line that the game has left open.
    printf("\n@hoplint {");
    if (sighting.error) {
        printf("\"error\":");
        hoplint_print_string(sighting.error);
    } else {
        printf("\"x\":%.17g,\"y\":%.17g,\"status\":\"%s\"%s,\"tag\":", sighting.x, sighting.y,
               STATUSES[sighting.status], more);
        hoplint_print_string(sighting.tag ? sighting.tag : "");
    }
    printf("}\n");
    (void)fflush(stdout);
}

// The bytes of a slot, or NULL if there is no room for them.
static void *hoplint_slot(HoplintSlots *slots, long number, size_t state_size) {
    if (number < 0) return NULL;
    if ((size_t)number >= slots->count) {
        const size_t count = 2 * (size_t)number + 1;
        char *states = realloc(slots->states, count * state_size);
        if (!states) return NULL;
        *slots = (HoplintSlots){.states = states, .count = count};
    }
    return slots->states + (size_t)number * state_size;
}

static void hoplint_obey(const HoplintGame *game, HoplintRequest request, HoplintSlots *slots) {
    const bool saves = game->save && game->restore && game->state_size > 0;
    const bool is_save = strcmp(request.action, "save") == 0;
    char more[100];

    if (strcmp(request.action, "load") == 0) {
        (void)snprintf(more, sizeof more, ",\"version\":1,\"buttons\":\"%.26s\",\"saves\":%s",
                       game->buttons ? game->buttons : "LRJ", saves ? "true" : "false");
        hoplint_answer(game->load(request.path, (int)request.number, request.name), more);
    } else if (strcmp(request.action, "play") == 0 && request.ticks > 0) {
        HoplintSighting sighting = {.status = HOPLINT_ALIVE};
        long ticks = 0;
        for (; ticks < request.ticks && sighting.status == HOPLINT_ALIVE && !sighting.error;
             ticks++)
            sighting = game->step(request.buttons);

        (void)snprintf(more, sizeof more, ",\"ticks\":%ld", ticks);
        hoplint_answer(sighting, more);
    } else if (saves && (is_save || strcmp(request.action, "restore") == 0)) {
        void *saved = hoplint_slot(slots, request.slot, game->state_size);
        if (!saved)
            hoplint_answer((HoplintSighting){.error = "no memory for this slot"}, "");
        else if (is_save)
            game->save(saved);
        else
            game->restore(saved);
    } else {
        hoplint_answer((HoplintSighting){.error = "this driver cannot do that"}, "");
    }
}

// Answers hoplint until standard input ends.
static void hoplint_serve(const HoplintGame *game) {
    static char line[1 << 16];
    HoplintSlots slots = {0};
    (void)setlocale(LC_NUMERIC, "C"); // JSON has no decimal commas

    while (fgets(line, sizeof line, stdin)) {
        if (strlen(line) == sizeof line - 1) {
            hoplint_answer((HoplintSighting){.error = "the request is too long"}, "");
            break;
        }
        hoplint_obey(game, hoplint_read_request(line), &slots);
    }
    free(slots.states);
}

#endif
