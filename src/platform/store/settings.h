/* settings.ini: one table describes every key, for reading, checking and writing alike. */
#ifndef WARPWAY_SRC_PLATFORM_STORE_SETTINGS_H
#define WARPWAY_SRC_PLATFORM_STORE_SETTINGS_H

#include "stored_file.h"
#include "warpway/platform/store.h"

enum { SETTINGS_VERSION = 1, SETTINGS_LINE_MAX = 1000 };
enum { NO_SETTING = -1 };

/* The table's own copy of the name, so that sections compare as pointers; or NULL. */
const char *setting_section_named(const char *name);
int setting_named(const char *section, const char *name);

bool setting_is_device_name(const char *text);
bool setting_is_mode_name(const char *text);
bool setting_is_connector_name(const char *text);
bool setting_allows(const struct setting *setting, int value);
bool setting_parse(struct arena *arena, const struct setting *setting, const char *text,
                   int *value);
const char *setting_format(struct arena *arena, const struct setting *setting, int value);
const char *setting_choices(struct arena *arena, const struct setting *setting);
/* Why setting_parse refused the text. */
const char *setting_explain(struct arena *arena, const struct setting *setting, const char *text);

struct ini_line {
    size_t start, value_start, value_end, next; /* Offsets in the text. */
    const char *section;                        /* The section that its key is in, or NULL. */
    int setting;                                /* Set even if the value is bad. */
    bool has_value;
    int value;
    const char *text;    /* The value as written. */
    const char *fault;   /* Or NULL. */
    bool concerns_kiosk; /* It is in that section, or looks as if it should be. */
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
extern const struct file_format settings_format; /* Its content is a struct ini_file. */

struct resolved_settings {
    struct settings settings;
    bool lacks_price, lacks_pin; /* The file may have been meant to set them, and does not. */
};

/* A setting with a bad line keeps its last good value. last_good may be NULL. */
struct resolved_settings settings_resolve(const struct ini_file *file,
                                          const struct ini_file *last_good);
/* Describes a binding that takes the only key of one of player 1's buttons; or returns NULL. */
const char *settings_find_stolen_key(struct arena *arena, const struct settings *settings);

#endif
