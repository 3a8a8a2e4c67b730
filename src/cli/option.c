#include "cli/option.h"

const Option OPTION_COMMON[] = {
    {.name = "config",
     .value = "FILE|PRESET",
     .help = "use these settings instead of the nearest .hoplint.yaml"},
    {.name = "color",
     .value = "auto|always|never",
     .help = "when to use colour; `auto` obeys NO_COLOR"},
    {.name = "help", .help = "show this help"},
    {0},
};

Options option_list_all(Arena *arena, const Option *own) {
    Options options = {0};
    for (const Option *option = own; option && option->name; option++)
        PUSH(arena, &options, *option);
    for (const Option *option = OPTION_COMMON; option->name; option++)
        PUSH(arena, &options, *option);
    return options;
}

Strings option_choices(Arena *arena, const char *value) {
    Strings choices = {0};

    // Placeholders are written in capitals, so FILE|PRESET is not a choice between two words.
    const bool lists_words = value && value[0] >= 'a';
    if (!lists_words) return choices;

    while (*value) {
        const Slice word = {.bytes = value, .length = strcspn(value, "|")};
        PUSH(arena, &choices, slice_copy(arena, word));
        value += word.length;
        if (*value == '|') value++;
    }
    return choices;
}
