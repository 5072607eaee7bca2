/* What a game lets a level say, and the list of all that is wrong with one. */
#ifndef WARPWAY_LEVELS_VALIDATE_H
#define WARPWAY_LEVELS_VALIDATE_H

#include "warpway/world/game.h"

enum severity {
    SEVERITY_ERROR,   /* The level cannot be played. */
    SEVERITY_WARNING, /* It can, but hardly as its maker meant. */
    SEVERITY_NOTE,    /* Something is ignored. */
    SEVERITY_COUNT,
};

extern const char *const severity_names[SEVERITY_COUNT];

struct finding {
    enum severity severity;
    const char *path, *text; /* Both are safe to print. */
    int line;                /* 0 for the whole file. */
    bool has_object;         /* Tiled shows no lines, so an object is also found by its place. */
    struct point at;
    struct finding *next;
};

/* "PATH:LINE: SEVERITY: TEXT", as compilers print and editors read. */
const char *finding_in_words(struct arena *arena, const struct finding *finding);

enum { FINDINGS_KEPT = 200 }; /* Of each severity. Further ones are only counted. */

struct validation { /* Only arena and level need be set. */
    struct arena *arena;
    const struct level *level;
    struct finding *findings; /* File by file, and by line. */
    int counts[SEVERITY_COUNT];
};

void validation_add(struct validation *validation, enum severity severity, const char *path,
                    int line, const char *format, ...) PRINTF_LIKE(5);
/* These two are about a line of the map's own file. The first is false, like FAIL. */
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
const char *names_in_words(struct arena *arena, const char *const *names); /* "a, b or c" */

enum property_type { PROPERTY_NUMBER, PROPERTY_SWITCH, PROPERTY_CHOICE, PROPERTY_TEXT };

struct property_spec {
    const char *name;
    enum property_type type;
    int default_value, low, high; /* For a choice, usual is its index. */
    const char *const *choices;
    const char *default_text;
};

/* The usual value stands in for one that is absent or faulty. */
int property_number(const struct property *list, const struct property_spec *spec);
const char *property_words(const struct property *list, const struct property_spec *spec);

enum { CLASS_MAX = 48, CLASS_PROPERTY_MAX = 8 };

struct class_spec {
    const char *name; /* What a designer types into the object's Class field. */
    const struct property_spec *properties[CLASS_PROPERTY_MAX + 1]; /* And then NULL. */
};

struct schema {
    const char *title; /* Of the game. */
    struct class_spec map, classes[CLASS_MAX];
    int class_count;
};

extern const struct property_spec format_property; /* Every game's map has it. */

/* Finds unknown classes and properties, and bad values. Returns false if the level is in a newer
 * format, when nothing more can be said of it. */
bool validate_schema(struct validation *validation, const struct schema *schema);
/* How many objects have one of these classes, or nearly. */
int count_known_objects(const struct level *level, const struct schema *schema);

struct level_rules {
    void (*describe)(struct schema *schema);
    bool (*has_shape)(const struct level *level); /* Of this game's levels, objects apart. */
    /* All that can be told without playing. The level may have failed to load, but has objects. */
    void (*validate)(struct validation *validation);
    /* For a test run: a number that grows while player 1 gets on, and where they are on the map. */
    int (*progress)(const void *state);
    struct point (*position)(const void *state);
    /* After a test run that did not finish. May be NULL. */
    void (*validate_failure)(const void *state, struct validation *validation);
};

#endif
