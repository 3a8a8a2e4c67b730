#include "game/game.h"

#include "base/clock.h"
#include "base/utf8.h"
#include "game/answers.h"

enum { GRACE_SECONDS = 2, SHOWN_ERROR_LINES = 12, SHOWN_BYTES = 300 };

// A game that keeps to real time is given this long for a tick, on top of its timeout.
static const double SECONDS_A_TICK = 1.0 / 30;

typedef VEC(GameRequest) GameRequests;

struct Game {
    GameOptions options;
    Arena process_arena, level_arena, answer_arena;
    Answers answers; // its process is NULL while the game does not run
    bool has_answered;

    GameLevel level;
    Abilities abilities;
    Sighting start;
    int64_t ticks;
    Failure fault; // with no message while all is well

    Buffer unsent;
    GameRequests owed; // their answers, from `next_owed` on
    int32_t next_owed;
    bool asked_of_slots; // the last request was a save or a restore
    GameRequest heard;   // the last that was waited for
    Slice tag;
    Slice last_words; // that a fault should quote
    double seconds_an_answer;
};

Game *game_new(GameOptions options) {
    Game *game = calloc(1, sizeof *game);
    if (!game) arena_out_of_memory();
    game->options = options;
    return game;
}

static void stop(Game *game, double grace_seconds) {
    if (game->answers.process) process_stop(game->answers.process, grace_seconds);
    game->answers = (Answers){0};
    arena_free(&game->process_arena);
}

void game_free(Game *game) {
    if (!game) return;
    stop(game, GRACE_SECONDS);
    arena_free(&game->level_arena);
    arena_free(&game->answer_arena);
    free(game);
}

static const char *shown(Game *game, Slice text) {
    const bool is_long = text.length > SHOWN_BYTES;
    if (is_long) text.length = SHOWN_BYTES;
    return text_format(&game->level_arena, "%s%s", utf8_printable(&game->level_arena, text),
                       is_long ? "..." : "");
}

static void add_last_errors(Game *game, Buffer *details) {
    Slice unused;
    process_listen(game->answers.process, 0, &unused);
    Slice text = utf8_trim(process_last_errors(game->answers.process));
    if (text.length > 0) buffer_puts(details, "  the end of its standard error:\n");

    size_t start = text.length;
    for (int32_t lines = 0; start > 0; start--)
        if (text.bytes[start - 1] == '\n' && ++lines == SHOWN_ERROR_LINES) break;

    text = slice_from(text, start);
    for (Slice line; slice_next_line(&text, &line);)
        buffer_printf(details, "    %s\n", shown(game, line));
}

void game_fail(Game *game, const char *help, const char *format, ...) {
    if (game->fault.message) return;
    Buffer message = {.arena = &game->level_arena}, details = message;
    buffer_printf(&message, "level %d", game->level.number);
    if (game->level.name)
        buffer_printf(&message, ", %s", utf8_quote(message.arena, slice_of(game->level.name)));
    buffer_puts(&message, ": ");

    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);

    Buffer request = {.arena = message.arena};
    protocol_write(&request, game->heard, &game->level);
    buffer_printf(&details, "  the request: %s%s\n",
                  utf8_printable(message.arena, buffer_slice(&request)),
                  game->heard.follows_slots ? ", or a save or a restore just before it" : "");
    if (game->last_words.length > 0)
        buffer_printf(&details, "  its last output: %s\n", shown(game, game->last_words));
    if (game->answers.process) add_last_errors(game, &details);

    game->fault =
        (Failure){.message = buffer_text(&message), .help = help, .details = buffer_text(&details)};
    stop(game, 0);
}

static void start_process(Game *game) {
    Arena *arena = &game->process_arena;
    const char *error = NULL;
    game->answers = (Answers){.process = process_start(arena, game->options.command, &error),
                              .line.arena = arena,
                              .last_line.arena = arena};
    if (error) game_fail(game, NULL, "the game cannot be started: %s", error);
}

static void ask(Game *game, GameRequest request) {
    protocol_write(&game->unsent, request, &game->level);
    buffer_puts(&game->unsent, "\n");

    request.follows_slots = game->asked_of_slots;
    game->asked_of_slots = request.kind == REQUEST_SAVE || request.kind == REQUEST_RESTORE;
    if (!game->asked_of_slots) PUSH(&game->level_arena, &game->owed, request);
}

void game_ask_reload(Game *game) {
    ask(game, (GameRequest){.kind = REQUEST_LOAD});
}

void game_ask_play(Game *game, Run run) {
    assert(run.ticks > 0 && !(run.buttons & ~game->abilities.buttons));
    ask(game, (GameRequest){.kind = REQUEST_PLAY, .run = run});
}

void game_ask_save(Game *game, int32_t slot) {
    assert(game->abilities.saves);
    ask(game, (GameRequest){.kind = REQUEST_SAVE, .slot = slot});
}

void game_ask_restore(Game *game, int32_t slot) {
    assert(game->abilities.saves);
    ask(game, (GameRequest){.kind = REQUEST_RESTORE, .slot = slot});
}

static void send_requests(Game *game) {
    if (game->answers.process && game->unsent.length > 0)
        process_send(game->answers.process, buffer_slice(&game->unsent));
    buffer_clear(&game->unsent);
}

static void fail_for_silence(Game *game, Heard heard) {
    const Answers *answers = &game->answers;
    const Buffer *last = answers->line.length > 0 ? &answers->line : &answers->last_line;
    game->last_words = buffer_slice(last);

    if (heard == HEARD_END)
        game_fail(game, game->has_answered ? NULL : "try the command in a shell, in this folder",
                  "the game %s without answering",
                  process_ending(&game->level_arena, answers->process));
    else if (heard == HEARD_NOTHING)
        game_fail(game,
                  "an answer is a whole line that starts with `" PROTOCOL_MARK "`, and must be "
                  "flushed; give a slow game longer with --game-timeout",
                  "the game hangs: it gave no answer in %d second%s", game->options.timeout,
                  plural(game->options.timeout));
    else if (heard == HEARD_FLOOD)
        game_fail(game, NULL, "the game floods its output: it wrote over %d MB, and no answer",
                  MOST_MEGABYTES_BETWEEN_ANSWERS);
    else
        game_fail(game, NULL, "the game floods its output: an answer is over 1 MB long");
}

static void fail_for_nonsense(Game *game, Slice answer, const char *fault) {
    static const char HELP[] = "a save and a restore have no answer, unless it is an error";
    game->last_words = answer;
    game_fail(game, game->heard.follows_slots ? HELP : NULL, "the game's answer makes no sense: %s",
              fault);
}

// To be woken for every answer would cost more than all the rest. So when many are owed, the game
// is left to give about half of them.
static Heard wait_for_answer(Game *game, Slice *text) {
    enum { MANY = 4 };
    const int32_t owed = game->owed.count - game->next_owed;
    const double seconds = game->options.timeout + game->heard.run.ticks * SECONDS_A_TICK;
    if (owed < MANY || answers_are_at_hand(&game->answers))
        return answers_next(&game->answers, seconds, text);

    const double began = clock_seconds();
    clock_pause(min_real(game->seconds_an_answer * owed / 2, 0.05));
    const Heard heard = answers_next(&game->answers, seconds, text);

    // The answers that came are taken to be as long as this one. If nearly all did, the game has
    // stood idle, and is quicker than it seems.
    const size_t line_length = strlen(PROTOCOL_MARK "\n") + text->length;
    const int32_t given = 1 + (int32_t)(game->answers.unread.length / line_length);
    const bool stood_idle = given >= owed - 1;
    const double measured = (clock_seconds() - began) / given / (stood_idle ? 2 : 1);
    game->seconds_an_answer += (measured - game->seconds_an_answer) / 4;
    return heard;
}

static GameRequest take_owed(Game *game) {
    const GameRequest request = ITEM(&game->owed, game->next_owed);
    game->next_owed++;

    // The list is kept from growing with the length of the search.
    if (2 * game->next_owed >= game->owed.count) {
        game->owed.count -= game->next_owed;
        memmove(game->owed.items, game->owed.items + game->next_owed,
                (size_t)game->owed.count * sizeof request);
        game->next_owed = 0;
    }
    return request;
}

static bool hear(Game *game, GameAnswer *answer) {
    send_requests(game);
    if (game->fault.message) return false;
    game->heard = take_owed(game);

    Slice text = {0};
    const Heard heard = wait_for_answer(game, &text);
    if (heard != HEARD_ANSWER) {
        fail_for_silence(game, heard);
        return false;
    }

    game->has_answered = true;
    arena_reset(&game->answer_arena);
    const char *fault = protocol_read(&game->answer_arena, text, game->heard, answer);
    if (fault)
        fail_for_nonsense(game, text, fault);
    else if (answer->error)
        game_fail(game, NULL, "the game says: %s", shown(game, slice_of(answer->error)));
    game->tag = answer->tag;
    return !game->fault.message;
}

bool game_load(Game *game, GameLevel level, Sighting *start) {
    if (game->next_owed < game->owed.count) stop(game, 0);
    arena_reset(&game->level_arena);
    game->level = level;
    game->ticks = 0;
    game->asked_of_slots = false;
    game->last_words = (Slice){0};
    game->fault = (Failure){0};
    game->unsent = (Buffer){.arena = &game->level_arena};
    game->owed = (GameRequests){0};
    game->next_owed = 0;
    game->heard = (GameRequest){.kind = REQUEST_LOAD};

    if (!game->answers.process) start_process(game);
    game_ask_reload(game);
    GameAnswer answer;
    if (!hear(game, &answer)) return false;

    game->abilities = answer.abilities;
    *start = game->start = answer.sighting;
    return true;
}

bool game_hear(Game *game, Sighting *sighting) {
    GameAnswer answer;
    if (!hear(game, &answer)) return false;
    *sighting = answer.sighting;

    game->ticks += sighting->ticks;
    if (game->options.count_ticks)
        game->options.count_ticks(game->options.context, sighting->ticks);
    if (game->heard.kind == REQUEST_LOAD && !protocol_same_sighting(sighting, &game->start))
        game_fail(game, "a load must start the level afresh, with its random numbers seeded",
                  "the game is not deterministic: its loads gave %s",
                  game_contrast(game, &game->start, sighting));
    return !game->fault.message;
}

bool game_reload(Game *game, Sighting *start) {
    game_ask_reload(game);
    return game_hear(game, start);
}

bool game_play(Game *game, Run run, Sighting *sighting) {
    game_ask_play(game, run);
    return game_hear(game, sighting);
}

Abilities game_abilities(const Game *game) {
    return game->abilities;
}

int64_t game_ticks(const Game *game) {
    return game->ticks;
}

Slice game_tag(const Game *game) {
    return game->tag;
}

const Failure *game_fault(const Game *game) {
    return game->fault.message ? &game->fault : NULL;
}

bool game_has_answered(const Game *game) {
    return game->has_answered;
}

static const char *describe(Game *game, const Sighting *sighting) {
    return text_format(&game->level_arena, "(%.15g, %.15g) %s", sighting->x, sighting->y,
                       protocol_status_name(sighting->status));
}

const char *game_contrast(Game *game, const Sighting *was, const Sighting *is) {
    return text_format(&game->level_arena, "%s, and then %s%s", describe(game, was),
                       describe(game, is), was->tag != is->tag ? " with another tag" : "");
}
