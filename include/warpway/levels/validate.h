/* Level validation: each game's schema, and the errors, warnings and notes found in a level. */
#ifndef WARPWAY_LEVELS_VALIDATE_H
#define WARPWAY_LEVELS_VALIDATE_H

#include "warpway/world/game.h"

enum severity {
    SEVERITY_ERROR,   /* The level cannot be played. */
    SEVERITY_WARNING, /* Playable, but probably not as intended. */
    SEVERITY_NOTE,    /* Something is ignored, or is worth knowing. */
    SEVERITY_COUNT,
};

extern const char *const severity_names[SEVERITY_COUNT];

struct finding {
    enum severity severity;
    const char *path, *text; /* Both are safe to print. */
    int line;                /* 0 for the whole file. */
    bool has_object; /* Tiled shows no line numbers, so an object's position is given too. */
    struct point at;
    struct finding *next;
};

/* "PATH:LINE: SEVERITY: TEXT", as compilers print and editors read. */
const char *finding_format(struct arena *arena, const struct finding *finding);

enum { FINDINGS_KEPT = 200 }; /* Of each severity. Further ones are only counted. */

struct validation { /* Only arena and level need be set. */
    struct arena *arena;
    const struct level *level;
    struct finding *findings; /* Grouped by file, sorted by line. */
    int counts[SEVERITY_COUNT];
};

void validation_add(struct validation *validation, enum severity severity, const char *path,
                    int line, const char *format, ...) PRINTF_LIKE(5);
/* These two report a line of the map file itself. FAULT evaluates to false, like FAIL. */
#define FAULT(validation, line, ...)                                                               \
    (validation_add((validation), SEVERITY_ERROR, (validation)->level->path, (line), __VA_ARGS__), \
     false)
#define WARN(validation, line, ...) \
    validation_add((validation), SEVERITY_WARNING, (validation)->level->path, (line), __VA_ARGS__)
/* Fails with the first error, if there is one. */
bool validation_passes(const struct validation *validation, struct error *err);

/* Lists of names end with NULL. */

int name_index(const char *typed, const char *const *names); /* Or -1. */
/* The name that was probably meant, or NULL if none is near. */
const char *name_nearest(const char *typed, const char *const *names);
/* "; did you mean 'NAME'?", or nothing. */
const char *name_hint(struct arena *arena, const char *typed, const char *const *names);
const char *names_join(struct arena *arena, const char *const *names); /* "a, b or c" */

enum property_type { PROPERTY_NUMBER, PROPERTY_SWITCH, PROPERTY_CHOICE, PROPERTY_TEXT };

struct property_spec {
    const char *name;
    enum property_type type;
    int default_value, low, high; /* For a choice, default_value is an index into choices. */
    const char *const *choices;
    const char *default_text;
    /* It is newer than the format, so a level may have a property of its own by that name. A bad
     * value is then only a warning. */
    bool is_addition;
};

/* These return the default if the property is absent or invalid. */
int property_number(const struct property *list, const struct property_spec *spec);
const char *property_string(const struct property *list, const struct property_spec *spec);

enum { CLASS_MAX = 48, CLASS_PROPERTY_MAX = 8 };

struct class_spec {
    const char *name; /* What a designer types into the object's Class field. */
    const struct property_spec *properties[CLASS_PROPERTY_MAX + 1]; /* NULL-terminated. */
};

struct schema {
    const char *title; /* Of the game. */
    struct class_spec map, classes[CLASS_MAX];
    int class_count;
};

extern const struct property_spec format_property; /* Every game's map has it. */

/* Reports unknown classes and properties, and bad values. Returns false if the level is in a newer
 * format, and so cannot be checked further. */
bool validate_schema(struct validation *validation, const struct schema *schema);
/* Counts the objects whose class is in the schema, or is a likely typo of one. */
int count_known_objects(const struct level *level, const struct schema *schema);
/* Counts the objects that have no class, but are named after one in the schema. */
int count_named_objects(const struct level *level, const struct schema *schema);

struct level_rules {
    void (*describe)(struct schema *schema);
    /* Whether it looks like one of this game's levels, ignoring its objects. */
    bool (*has_shape)(const struct level *level);
    /* Static checks. The level may have failed to load, but has_objects is set. */
    void (*validate)(struct validation *validation);
    /* Reports what play could drop, however well it is played. The state is newly started. May be
     * NULL. */
    void (*rehearse)(const void *state, struct validation *validation);
    /* For a test run: a number that grows as player 1 advances, and their position on the map. */
    int (*progress)(const void *state);
    struct point (*position)(const void *state);
    /* After a test run that did not finish. May be NULL. */
    void (*validate_failure)(const void *state, struct validation *validation);
};

#endif
