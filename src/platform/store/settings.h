/* settings.ini: one table describes every key, for reading, checking and writing alike. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_SETTINGS_H
#define WARPWAY_SRC_PLATFORM_STORE_SETTINGS_H

#include "disk.h"
#include "warpway/platform/store.h"

enum { SETTINGS_VERSION = 1, SETTINGS_LINE_MAX = 1000 };
enum { NO_SETTING = -1 };

/* The table's own copy of the name, so that sections compare as pointers; or NULL. */
const char *section_named(const char *name);
int setting_named(const char *section, const char *name);

bool setting_allows(const struct setting *setting, int value);
bool setting_parse(struct arena *arena, const struct setting *setting, const char *text,
                   int *value);
const char *setting_format(struct arena *arena, const struct setting *setting, int value);
const char *setting_choices(struct arena *arena, const struct setting *setting);

struct ini_line {
    size_t start, value_start, value_end, next; /* Offsets in the text. */
    const char *section;                        /* The section that its key is in, or NULL. */
    int setting;                                /* Set even if the value is bad. */
    bool has_value;
    int value;
    const char *fault; /* Or NULL. */
};

struct ini_file {
    struct text text;
    struct ini_line *lines;
    int line_count;
};

/* Returns FILE_GOOD, FILE_DAMAGED or FILE_NEWER. A good file may still have bad lines. */
enum file_state ini_file_read(struct arena *arena, struct text text, struct ini_file *file,
                              struct error *err);
struct text ini_file_compose(struct arena *arena, const struct settings *settings);
struct text ini_file_amend(struct arena *arena, const struct ini_file *file,
                           const struct settings *settings, const bool is_changed[SETTING_COUNT]);

#endif
