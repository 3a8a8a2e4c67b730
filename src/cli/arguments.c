#include "cli/arguments.h"

#include <errno.h>
#include <inttypes.h>

#include "base/file.h"
#include "base/utf8.h"
#include "cli/streams.h"

// NULL after a complaint.
static const Option *find_option(const Invocation *invocation, Slice name) {
    Arena *arena = invocation->arena;
    const Options options = option_list_all(arena, invocation->command->options);
    Strings names = {0};
    FOR_EACH (const Option, option, &options) {
        if (slice_is(name, option->name)) return option;
        PUSH(arena, &names, option->name);
    }

    const char *command = invocation->command->name;
    const char *nearest = names_nearest(name, names.items, names.count);
    const char *guess = nearest ? text_format(arena, "did you mean --%s? ", nearest) : "";
    streams_complain(invocation, "`%s` has no option %s; %s`hoplint %s --help` lists them", command,
                     utf8_quote(arena, name), guess, command);
    return NULL;
}

static bool check_value(const Invocation *invocation, const Option *option, const char *value) {
    Arena *arena = invocation->arena;
    if (!option->value) {
        if (value) streams_complain(invocation, "--%s takes no value", option->name);
        return !value;
    }
    if (!value || !*value) {
        streams_complain(invocation, "--%s needs a value: %s", option->name, option->value);
        return false;
    }

    const Strings choices = option_choices(arena, option->value);
    if (choices.count == 0 || names_find(slice_of(value), choices.items, choices.count) >= 0)
        return true;

    streams_complain(invocation, "--%s must be %s, not %s", option->name,
                     names_list(arena, choices.items, choices.count),
                     utf8_quote(arena, slice_of(value)));
    return false;
}

// An option's word without its dashes. An unknown short one keeps its dash, for the complaint.
static const char *long_form(const char *word) {
    if (strcmp(word, "-h") == 0) return "help";
    if (strcmp(word, "-q") == 0) return "quiet";
    if (strcmp(word, "-o") == 0) return "output";
    if (strcmp(word, "-j") == 0) return "jobs";
    return word[1] == '-' ? word + 2 : word;
}

static bool takes_path(const Option *option) {
    static const char *const PLACEHOLDERS[] = {"FILE", "FILE|PRESET", "PATH", "DIR"};
    return names_find(slice_of(option->value), PLACEHOLDERS, COUNT_OF(PLACEHOLDERS)) >= 0 ||
           strcmp(option->name, "stdin-filename") == 0;
}

// Takes `--name`, `--name=value` or `--name value`; `next` is NULL at the end of the line.
// Returns how many words that used, or 0 after a complaint.
static int32_t take_option(Invocation *invocation, const char *word, const char *next) {
    const char *text = long_form(word);
    const Slice name = {.bytes = text, .length = strcspn(text, "=")};
    const Option *option = find_option(invocation, name);
    if (!option) return 0;

    const char *value = text[name.length] == '=' ? text + name.length + 1 : NULL;
    const bool takes_next = option->value && !value;
    if (takes_next) value = next;
    if (!check_value(invocation, option, value)) return 0;

    if (value && takes_path(option)) value = path_from_system(invocation->arena, value);
    PUSH(invocation->arena, &invocation->given, (GivenOption){.option = option, .value = value});
    return takes_next ? 2 : 1;
}

static bool is_argument(const Invocation *invocation, const char *word) {
    if (word[0] != '-' || strcmp(word, "-") == 0) return true;

    // A hook passes on file names with no `--` before them, and they must not be taken for options.
    return invocation_option(invocation, "only-levels") && file_name_is_taken(word);
}

// Every argument is spelt as a path: those that are none hold no backslash or drive to change.
bool arguments_parse(Invocation *invocation, int32_t count, const char **words) {
    bool options_ended = false;
    int32_t at = 0;
    while (at < count) {
        const char *word = words[at];
        int32_t used = 1;
        if (options_ended || is_argument(invocation, word))
            PUSH(invocation->arena, &invocation->arguments,
                 path_from_system(invocation->arena, word));
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else
            used = take_option(invocation, word, at + 1 < count ? words[at + 1] : NULL);

        if (used == 0) return false;
        at += used;
    }
    return true;
}

bool arguments_number(const Invocation *invocation, const char *name, uint64_t least, uint64_t most,
                      uint64_t *value) {
    const char *text = invocation_option(invocation, name);
    if (!text) return true;

    // strtoull() alone would let a sign, spaces and trailing letters through.
    const bool all_digits = strspn(text, "0123456789") == strlen(text);
    errno = 0;
    *value = strtoull(text, NULL, 10);
    if (all_digits && errno == 0 && *value >= least && *value <= most) return true;

    streams_complain(invocation,
                     "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not %s", name,
                     least, most, utf8_quote(invocation->arena, slice_of(text)));
    return false;
}
