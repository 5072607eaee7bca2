/* Private to the option parser: what each flag is, and how its value is read. */
#ifndef WARPWAY_SRC_CLI_OPTION_TABLE_H
#define WARPWAY_SRC_CLI_OPTION_TABLE_H

#include "cli.h"

enum option_type {
    FLAG,
    TEXT,
    TEXT_OR_EMPTY, /* For a script's variable. */
    NUMBER,
    DECIMAL,
    PERCENT,
    SETTING_NUMBER,
    SETTING_TEXT,
    CHOICE,
    SIZE,
    MODE,
    AREA,
    POINT,
    PLACE,
    SEED,
    GAME_OPTIONS,
    SETTING_FLAGS
};

struct option_spec {
    const char *name, *value_name;
    enum command_bit commands;
    enum option_type type;
    size_t offset; /* In struct options. */
    const char *help;
    int max; /* For a number; or the count of choices. */
    const char *const *choices;
};

void option_table_build(void); /* Before any other use of the table. */
/* The argument is "--NAME" or "--NAME=VALUE". NULL if the command has no such flag. */
const struct option_spec *option_table_find(const char *argument, enum command_bit command);
/* As --help shows it, such as "WxH" or "off|on". */
void option_describe_value(const struct option_spec *spec, char *text, size_t size);
/* Parses the text into the flag's member of options. */
bool option_store_value(const struct option_spec *spec, const char *text, struct options *options,
                        struct error *err);

#endif
