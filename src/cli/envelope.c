// `hoplint envelope`: tables of how high and how far the player jumps.
#include "cli/envelope.h"

#include "cli/inputs.h"
#include "output/envelope_text.h"

static const Settings *settings_of(Invocation *invocation) {
    if (invocation->arguments.count > 0) {
        int32_t number = 0;
        const Level *level = inputs_open_level(invocation, invocation->arguments.items[0], &number);
        return level ? level->settings : NULL;
    }

    const Config *config = inputs_working_config(invocation);
    return config ? &config->settings : NULL;
}

static ExitStatus run(Invocation *invocation) {
    const Settings *settings = settings_of(invocation);
    if (!settings) return EXIT_TROUBLE;

    envelope_text_write(&invocation->out, settings);
    return EXIT_PASSED;
}

static const Option OPTIONS[] = {
    OPTION_LEVEL,
    {0},
};

const Command ENVELOPE_COMMAND = {
    .name = "envelope",
    .arguments = "[LEVEL]",
    .summary = "Measure how high and far the player jumps",
    .details = "Runs the engine under the working folder's settings, or under those of LEVEL with "
               "its overrides.",
    .most_arguments = 1,
    .options = OPTIONS,
    .run = run,
};
