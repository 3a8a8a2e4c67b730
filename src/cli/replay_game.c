#include "cli/replay_game.h"

#include "base/utf8.h"
#include "cli/streams.h"

static bool has_the_buttons(const Invocation *invocation, const Game *game, const Script *script) {
    const Buttons known = game_abilities(game).buttons;
    FOR_EACH (const Run, run, script) {
        if (!(run->buttons & ~known)) continue;
        char lacking[SCRIPT_LETTERS_SIZE], all[SCRIPT_LETTERS_SIZE];
        streams_complain(invocation, "the game has no button %.1s; it has %s",
                         script_letters(run->buttons & ~known, lacking),
                         known ? script_letters(known, all) : "none");
        return false;
    }
    return true;
}

static const char *tag_text(Arena *arena, const Game *game) {
    return game_tag(game).length > 0 ? utf8_printable(arena, game_tag(game)) : "";
}

// Returns the ticks played, or NONE after a complaint. The game may have a fault.
static int32_t play(Invocation *invocation, Game *game, const Script *script, Sighting *seen) {
    const bool traces = invocation_option(invocation, "trace");
    int32_t tick = 0;
    FOR_EACH (const Run, run, script) {
        const Run piece = {.ticks = traces ? 1 : run->ticks, .buttons = run->buttons};
        for (int32_t left = run->ticks; left > 0; left -= piece.ticks) {
            if (seen->status != STATUS_ALIVE || !game_play(game, piece, seen)) return tick;
            tick += seen->ticks;
            if (!traces) continue;

            buffer_printf(&invocation->out, "%d\t%.4f\t%.4f\t%s\t%s\n", tick, seen->x, seen->y,
                          protocol_status_name(seen->status), tag_text(invocation->arena, game));
            if (!streams_flush_if_full(invocation)) return NONE;
        }
    }
    return tick;
}

ExitStatus replay_game_run(Invocation *invocation, const Sitting *sitting, const Script *script) {
    Game *game = sitting->game;
    Sighting seen = {0};
    int32_t ticks = 0;
    if (game_load(game, sitting->level, &seen)) {
        if (!has_the_buttons(invocation, game, script)) return EXIT_TROUBLE;
        ticks = play(invocation, game, script, &seen);
        if (ticks == NONE) return EXIT_TROUBLE;
    }

    if (game_fault(game))
        return streams_complain_of(invocation,
                                   playthrough_fault(sitting, invocation->arguments.items[0]));

    const char *tag = tag_text(invocation->arena, game);
    if (!invocation_option(invocation, "trace"))
        buffer_printf(&invocation->out, "%s %d %.4f %.4f%s%s\n", protocol_status_name(seen.status),
                      ticks, seen.x, seen.y, *tag ? " " : "", tag);
    return seen.status == STATUS_GOAL ? EXIT_PASSED : EXIT_FINDINGS;
}
