/* Parses a command's arguments into struct options. */
#include "option_table.h"

#include <string.h>

#define SPACES " \t\r\n"

static const char *long_form(const char *argument)
{
    if (strcmp(argument, "-h") == 0)
        return "--help";
    return strcmp(argument, "-o") == 0 ? "--output" : argument;
}

static bool add_arguments(int count, char **arguments, enum command_bit command,
                          struct options *options, struct error *err)
{
    int given_count = 0;
    while (options->given[given_count])
        given_count++;
    for (int i = 0; i < count; i++) {
        const char *argument = long_form(arguments[i]);
        if (argument[0] != '-') {
            if (options->word_count == REPORTED_FILE_MAX)
                return FAIL(err, "that is more than the limit of %d files", REPORTED_FILE_MAX);
            if (options->word_count == WORD_MAX && command != FOR_BENCH)
                return FAIL(err, "unexpected '%s'", argument);
            options->words[options->word_count++] = argument;
            continue;
        }
        const struct option_spec *spec = option_table_find(argument, command);
        if (!spec)
            return FAIL(err, "unknown option '%s'", argument);
        const char *equals = strchr(argument, '='), *value = equals ? equals + 1 : NULL;
        if (spec->type == FLAG && value)
            return FAIL(err, "--%s takes no value", spec->name);
        if (!value)
            value = spec->type == FLAG ? "on" : i + 1 < count ? arguments[++i] : NULL;
        if (!value || (!*value && spec->type != TEXT_OR_EMPTY))
            return FAIL(err, "--%s needs a value", spec->name);
        if (!option_store_value(spec, value, options, err))
            return false;
        if (name_index(spec->name, options->given) < 0)
            options->given[given_count++] = spec->name;
    }
    return options->help || options_all_apply(options, command, err);
}

bool options_parse(int count, char **arguments, enum command_bit command, struct options *options,
                   struct error *err)
{
    *options = (struct options){ .scroller = SCROLLER_DEFAULT,
                                 .balancer = true,
                                 .simd = (int)simd_best(),
                                 .pilot = -1,
                                 .flags = settings_no_flags(),
                                 .comparison = COMPARE_NOTHING,
                                 .difficulty = DIFFICULTY_COUNT,
                                 .max_regression = -1,
                                 .landscape = -1,
                                 .seed = -1 };
    for (int i = 0; i < SETTING_GAME_MAX * GAME_OPTION_MAX; i++)
        options->game_choices[i / GAME_OPTION_MAX][i % GAME_OPTION_MAX] = OPTION_NOT_GIVEN;
    option_table_build();
    return add_arguments(count, arguments, command, options, err);
}

/* Returns how many words there are. */
static int split_words(char *text, char **words)
{
    int count = 0;
    char *end = text;
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        char quote = '\0';
        for (words[count++] = end; *text && (quote || !strchr(SPACES, *text)); text++) {
            if (quote ? *text == quote : *text == '"' || *text == '\'')
                quote = (char)(quote ? '\0' : *text);
            else
                *end++ = *text;
        }
        text += *text != '\0';
        *end++ = '\0';
    }
    return count;
}

bool options_add_text(struct arena *arena, const char *text, enum command_bit command,
                      struct options *options, struct error *err)
{
    char **words = ARENA_NEW(arena, char *, strlen(text) + 1);
    const int count = split_words(arena_format(arena, "%s", text), words);
    return add_arguments(count, words, command, options, err) &&
           (options->word_count == 0 || FAIL(err, "unexpected '%s'", options->words[0])) &&
           (!options->help || FAIL(err, "--help has no effect here"));
}

const char *game_names(struct arena *arena, const char *suffix, const char *between,
                       const char *before_last)
{
    const char *list = "";
    for (int i = 0; all_games[i]; i++)
        list = arena_format(arena, "%s%s%s%s", list,
                            i == 0             ? ""
                            : all_games[i + 1] ? between
                                               : before_last,
                            all_games[i]->game->name, suffix);
    return list;
}
