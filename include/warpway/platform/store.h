/* The store: settings, scores, progress, track records and controller mappings, saved between runs.
 * Nothing here fails: an error becomes a warning, and the data is kept in memory. Calls that save
 * block on the disk, so make them between levels or in menus. */
#ifndef WARPWAY_PLATFORM_STORE_H
#define WARPWAY_PLATFORM_STORE_H

#include "warpway/engine/scale.h"
#include "warpway/world/game.h"
#include "warpway/world/ghost.h"

struct store;

/* Files go in state_folder or, if it is NULL, in the user's XDG directories. Creates nothing. */
struct store *store_open(const char *state_folder) __attribute__((returns_nonnull));
void store_close(struct store *store); /* Accepts NULL. Retries any save that failed. */
/* The oldest unread warning, or NULL. Valid until the store is closed. */
const char *store_take_warning(struct store *store);
/* Where the user keeps levels, in a folder for each game; or NULL. It need not exist. */
const char *store_levels_folder(const struct store *store);

/* Settings */

enum { SETTING_OFF, SETTING_ON, SETTING_AUTO };
enum { SETTING_STANDARD, SETTING_CABINET };
enum { SETTING_VOLUME_MAX = 10, SETTING_SPEED_MIN = 50, SETTING_SPEED_MAX = 100 };
enum { SETTING_PRICE_MAX = 20, SETTING_PIN_MAX = 9999, SETTING_GAME_MAX = 8 };

/* Every member is an int, and has a row in setting_table. */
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
    /* Up, down, left, right, fire, bomb, slow, start: an evdev code, or 0 for the default. */
    int keys[PLAYER_MAX][BUTTON_COUNT];
    int kiosk, attract_sound;      /* Off or on. */
    int games;                     /* 0 for all, or 1 + the index of one. */
    int price;                     /* Coins for a credit, or 0 for free play. */
    int pin;                       /* For the service menu, or 0 for none. */
    int coin_keys[2], service_key; /* Like keys. */
};

enum { SETTING_COUNT = sizeof(struct settings) / sizeof(int) };
enum setting_kind { KIND_NUMBER, KIND_PERCENT, KIND_SWITCH, KIND_WORD, KIND_GAME, KIND_KEY };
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
        enum setting_page page;
        const char *label, *help;
        int step;  /* 0 means 1. */
        int order; /* Ties keep the table's order. */
    } menu;
};

extern const struct setting *const setting_table; /* SETTING_COUNT of them, by section. */

/* Names the games that the kiosk's `games` setting can choose. Call it before opening a store. */
void settings_name_games(const char *const *names, int count);
int setting_max(const struct setting *setting);
int setting_get(const struct settings *settings, int index);
void setting_put(struct settings *settings, int index, int value);

/* Flags are a layer over the saved settings, for one run. Start from settings_no_flags. */
enum { FLAG_NOT_GIVEN = -1 };

struct setting_flags {
    int values[SETTING_COUNT];
};

struct setting_flags settings_no_flags(void);
struct settings settings_with_flags(struct settings settings, const struct setting_flags *flags);
struct scaling_options settings_scaling_options(const struct settings *settings);

struct settings settings_defaults(void);
/* The settings that store_open would load, for use before it is called. Gives no warnings. */
struct settings settings_peek(const char *state_folder);
/* Valid until the store is closed, and updated by every save. */
const struct settings *store_settings(const struct store *store);
/* Writes only the values that differ from the store's. One that is out of range is ignored. */
void store_save_settings(struct store *store, const struct settings *settings);
/* "LEFTCTRL" for KEY_LEFTCTRL, "default" for 0, and "?" for a code that has no name. */
const char *store_key_name(int code);

/* Controller mappings: saved ones, then gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG. */

struct pad_library;
struct saved_pad;

/* Loaded on the first call. Valid until the store is closed, and updated by every save. */
const struct pad_library *store_pad_library(struct store *store);
bool store_save_pad(struct store *store,
                    const struct saved_pad *pad); /* False if there is no room. */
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

struct score_table store_scores(const struct store *store, const char *name);
/* The rank that a score would get, from 1; or 0 for none. A score of 0 never ranks. */
int store_rank(const struct store *store, const char *name, int score);
/* Saves the score and returns its rank, which may differ from store_rank's if another instance has
 * saved since. Initials are uppercased and padded with spaces; a character not in the alphabet
 * becomes '.'. */
int store_add_score(struct store *store, const char *name, struct high_score entry);
void store_clear_scores(struct store *store); /* Empties every table, and keeps all else. */

int store_progress(const struct store *store, const char *name); /* 0 until it is first raised. */
/* Saves the value if it is greater than the present one, and otherwise touches no file. */
void store_raise_progress(struct store *store, const char *name, int value);

/* A track's best times and ghost. The track's name is also the file name. */

struct track_record { /* A time of 0 is none. */
    int race_ms, lap_ms;
    struct ghost ghost;
};

static inline bool beats_time(int ms, int record_ms)
{
    return ms > 0 && (record_ms == 0 || ms < record_ms);
}

void store_read_track(struct store *store, const char *name, struct track_record *record);
/* Saves whichever of the race time, lap time and ghost beat the stored ones. */
void store_improve_track(struct store *store, const char *name, const struct track_record *record);

#endif
