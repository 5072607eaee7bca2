/* The store: settings, scores, progress, track records, saved games and controller mappings.
 * Nothing here fails: an error becomes a warning, and the data is kept in memory. Calls that save
 * block on the disk, so make them between levels or in menus. */
#ifndef WARPWAY_PLATFORM_STORE_H
#define WARPWAY_PLATFORM_STORE_H

#include "warpway/engine/scale.h"
#include "warpway/platform/input.h"
#include "warpway/world/game.h"
#include "warpway/world/ghost.h"

struct store;

enum store_access {
    STORE_READ_WRITE, /* Reading repairs a damaged file, and keeps a copy of a good one. */
    STORE_READ_ONLY,  /* For a caller that saves nothing: reading changes nothing either. */
};

/* Files go in state_folder or, if it is NULL, in the user's XDG directories. */
struct store *store_open(const char *state_folder, enum store_access access)
    __attribute__((returns_nonnull));
void store_close(struct store *store);          /* Accepts NULL. Retries first. */
void store_retry(struct store *store);          /* Tries again each save that failed. */
bool store_is_saved(const struct store *store); /* False while a change is only in memory. */
/* Whether scores or records were there, and neither the file nor its copy could be read. */
bool store_has_unread_file(const struct store *store);
/* The oldest unread warning, or NULL. Valid until the store is closed. */
const char *store_take_warning(struct store *store);
/* Where the user keeps levels, in a folder for each game; or NULL. It need not exist. */
const char *store_levels_folder(const struct store *store);
/* Beside the scores; NULL for a user who has no home. */
const char *store_state_path(const struct store *store, struct arena *arena, const char *name);

/* Levels that are made in the game. They are written atomically and durably, with any missing
 * folders. Unlike the store's calls these can fail, with a cause that does not name the file. */
bool user_file_replace(const char *path, const char *text, struct error *err);
bool user_file_remove(const char *path, struct error *err); /* One that is not there will do. */
bool user_file_holds(const char *path, const char *text);

/* A drop box is a folder that an operator fills from another computer. This applies the settings in
 * it, so call it straight after store_open. */
void store_use_drop_box(struct store *store, const char *folder);
const char *store_drop_box(const struct store *store); /* Or NULL. */

/* A kiosk's log: what earlier runs saved, and then this one's messages. */
const char *store_log(const struct store *store, struct arena *arena);
void store_save_log(struct store *store); /* Touches no file unless there is something new. */

/* Settings */

enum { SETTING_OFF, SETTING_ON, SETTING_AUTO };
enum { SETTING_STANDARD, SETTING_CABINET };
enum { SETTING_VOLUME_MAX = 10, SETTING_SPEED_MIN = 50, SETTING_SPEED_MAX = 100 };
enum { SETTING_PRICE_MAX = 20, SETTING_GAME_MAX = 8 };
enum { PIN_NOT_CHOSEN, PIN_MAX = 9999, PIN_OFF };
enum { SETTING_UNKNOWN = -1 }; /* See store_fail_closed. */

enum { SETTING_TEXT_SIZE = 80 };

/* Every member has a row in setting_table. The ints come first, and then the texts. */
struct settings {
    int music, effects;            /* 0..SETTING_VOLUME_MAX */
    int shake, flashes;            /* Off or on. */
    int scaling, rotation, aspect; /* The scaler's enums. */
    int scanlines, safe_area;      /* Off or on; in percent. */
    int speed;                     /* In percent. */
    int difficulty;                /* An enum difficulty. */
    int hold_fire_to_slow;         /* Off, on or auto. */
    int auto_throttle;             /* Off or on. */
    int layout;                    /* Standard or cabinet. */
    /* Off or on; and as in struct gpio_config. */
    int gpio, gpio_pins[GPIO_SWITCH_COUNT];
    /* Up, down, left, right, fire, bomb, slow, start: an evdev code, or 0 for the default. */
    int keys[PLAYER_MAX][BUTTON_COUNT];
    int kiosk, attract_sound, benchmark;  /* Off or on. */
    int games;                            /* 0 for all, or 1 + the index of one. */
    int price;                            /* Coins for a credit, or 0 for free play. */
    int pin;                              /* For the service menu; or PIN_NOT_CHOSEN or PIN_OFF. */
    int coin_keys[2], service_key;        /* Like keys. */
    char sound_device[SETTING_TEXT_SIZE]; /* An ALSA PCM. Each text is empty for auto. */
    char mode[SETTING_TEXT_SIZE], connector[SETTING_TEXT_SIZE];
};

enum {
    SETTING_INT_BYTES = offsetof(struct settings, sound_device),
    SETTING_COUNT = SETTING_INT_BYTES / sizeof(int) +
                    (sizeof(struct settings) - SETTING_INT_BYTES) / SETTING_TEXT_SIZE
};
enum setting_kind {
    KIND_NUMBER,
    KIND_PERCENT,
    KIND_SWITCH,
    KIND_WORD,
    KIND_GAME,
    KIND_KEY,
    KIND_HEADER_PIN,
    KIND_PIN,
    KIND_TEXT /* All the others are ints. */
};
enum setting_page { PAGE_NONE, PAGE_OPTIONS, PAGE_SCREEN, PAGE_CABINET };

struct setting { /* Describes one setting to the file, the menus and the command line. */
    const char *section, *name;
    size_t offset;
    enum setting_kind kind;
    int default_value, min, max; /* Read max through setting_max. */
    const char *const *words;    /* By value; or NULL for a number or key. */
    const char *help;            /* For the file and --help; or NULL. */
    const char *flag;            /* Without its dashes; or NULL. */
    struct {
        bool (*allows)(const char *text);
        const char *choices;
    } text; /* For KIND_TEXT. */
    struct {
        enum setting_page page;
        const char *label, *help;
        int step;  /* 0 means 1. */
        int order; /* Ties keep the table's order. */
    } menu;
};

extern const struct setting *const setting_table; /* SETTING_COUNT of them, by section. */

/* Names the games that the kiosk's `games` setting can choose. Call it before opening a store. */
void settings_name_games(const char *const *names, int count);
const char *settings_game_name(int index); /* NULL past the last. */
int setting_max(const struct setting *setting);
int setting_get(const struct settings *settings, int index); /* These two are for an int. */
void setting_put(struct settings *settings, int index, int value);
const char *setting_get_text(const struct settings *settings, int index);
/* Takes "auto" for empty. Fails, with what a name must be, for one that the file could not hold. */
bool setting_put_text(struct settings *settings, int index, const char *text, struct error *err);
void setting_copy(struct settings *to, const struct settings *from, int index);
bool setting_is_same(const struct settings *a, const struct settings *b, int index);

/* Flags are a layer over the saved settings, for one run. Start from settings_no_flags. */
struct setting_flags {
    struct settings values;
    bool is_given[SETTING_COUNT];
};

struct setting_flags settings_no_flags(void);
struct settings settings_with_flags(struct settings settings, const struct setting_flags *flags);
struct scaling_options settings_scaling_options(const struct settings *settings);
struct key_bindings settings_key_bindings(const struct settings *settings);
struct gpio_config settings_gpio_config(const struct settings *settings);

struct settings settings_defaults(void);
/* The settings that store_open would load, for use before it is called. Gives no warnings. Either
 * folder may be NULL. */
struct settings settings_peek(const char *state_folder, const char *drop_box);
/* Valid until the store is closed, and updated by every save. */
const struct settings *store_settings(const struct store *store);
/* Writes only the values that differ from the store's. One that is out of range is ignored.
 * Returns whether they are all on the disk. */
bool store_save_settings(struct store *store, const struct settings *settings);
const char *store_settings_fault(const struct store *store); /* The first; or NULL. */
/* For a cabinet. If a fault leaves the price or the PIN in doubt, and there is no safe last good
 * value, it becomes SETTING_UNKNOWN instead of the default. */
void store_fail_closed(struct store *store);
/* "LEFTCTRL" for KEY_LEFTCTRL, "default" for 0, and "?" for a code that has no name. */
const char *store_key_name(int code);

/* Controller mappings: saved ones, then gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG. */

/* Loaded on the first call. Valid until the store is closed, and updated by every save. */
const struct pad_library *store_pad_library(struct store *store);
/* False if there is no room. */
bool store_save_pad(struct store *store, const struct saved_pad *pad);
void store_forget_pads(struct store *store);

/* Scores and progress. A name, such as "game-normal", is up to 31 of a-z, 0-9 and '-'. */

enum { SCORE_TABLE_LENGTH = 10, INITIALS_LENGTH = 3 };
#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789. "

struct high_score {
    char initials[INITIALS_LENGTH + 1];
    int score, level;
    bool is_assisted;
};

struct score_table { /* Best first. Of equal scores, the earlier stays ahead. */
    struct high_score entries[SCORE_TABLE_LENGTH];
    int count;
};

enum { RECORD_NAME_MAX = 31 };

struct record {
    char name[RECORD_NAME_MAX + 1];
    /* Unaided, then assisted. They are ranked apart, so that neither pushes the other out. */
    struct score_table tables[2];
    int progress;
};

static inline int record_score_count(const struct record *record)
{
    return record->tables[false].count + record->tables[true].count;
}

/* Counts through both tables. */
static inline const struct high_score *record_score(const struct record *record, int index)
{
    const int unaided = record->tables[false].count;
    return &record->tables[index >= unaided].entries[index >= unaided ? index - unaided : index];
}

/* NULL past the last. Valid until the next save. */
const struct record *store_record(const struct store *store, int index);
struct score_table store_scores(const struct store *store, const char *name, bool is_assisted);
/* The rank that a score would get, from 1; or 0 for none. A score of 0 never ranks. */
int store_rank(const struct store *store, const char *name, struct high_score entry);
/* Saves the score and returns its rank, which may differ from store_rank's if another instance has
 * saved since. Initials are uppercased and padded with spaces; a character not in the alphabet
 * becomes '.'. */
int store_add_score(struct store *store, const char *name, struct high_score entry);
void store_clear_scores(struct store *store); /* Empties every table, and keeps all else. */

int store_progress(const struct store *store, const char *name); /* 0 until it is first raised. */
/* Saves the value if it is greater than the present one, and otherwise touches no file. */
void store_raise_progress(struct store *store, const char *name, int value);

/* A kiosk's counts. A change is added to what is on the disk, in one save, so that a power cut
 * cannot leave them at odds. */

struct counts {
    int coins, spent;            /* Credit is the coins not yet spent. */
    int games[SETTING_GAME_MAX]; /* Started, in the order of settings_name_games. */
    int joins;                   /* And continues. */
    int wrong_pins;              /* Since the last right one. */
};

void counts_add(struct counts *counts, struct counts change);
struct counts store_counts(const struct store *store); /* As last read from the disk. */

/* A ledger saves changes at once, on a thread of its own, so a frame may call ledger_add. Close it
 * before the store. */
struct ledger *ledger_open(struct store *store) __attribute__((returns_nonnull));
void ledger_add(struct ledger *ledger, struct counts change);
void ledger_close(struct ledger *ledger);

/* A track's best times and ghost. The track's name is also the file name. */

enum { TRACK_TITLE_MAX = 39, RACE_LAPS_DEFAULT = 3, RACE_LAPS_MAX = 20 };

struct track_record {                /* A time of 0 is none. */
    char title[TRACK_TITLE_MAX + 1]; /* For lists; may be empty. */
    int races_ms[RACE_LAPS_MAX + 1]; /* By the number of laps. */
    int lap_ms;
    struct ghost ghost;
};

static inline bool beats_time(int ms, int record_ms)
{
    return ms > 0 && (record_ms == 0 || ms < record_ms);
}

void store_read_track(struct store *store, const char *name, struct track_record *record);
/* Saves whichever of the race times, lap time and ghost beat the stored ones. */
void store_improve_track(struct store *store, const char *name, const struct track_record *record);
/* NULL-terminated. */
const char **store_track_names(const struct store *store, struct arena *arena);

/* A game that is under way, such as a career: a struct of ints, described by a list of fields. Its
 * name is also the file name. Of two running copies, the last to save wins. */

enum { SAVED_VALUE_MAX = 12 };

struct saved_field {
    const char *name; /* NULL ends the list. */
    size_t offset;
    int count, max; /* That many ints, each in 0..max. */
};

/* What was never saved reads as 0, and a value that is too great as its max. */
void store_read_game(struct store *store, const char *name, const struct saved_field *fields,
                     void *state);
void store_save_game(struct store *store, const char *name, const struct saved_field *fields,
                     const void *state);

#endif
