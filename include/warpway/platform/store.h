/* The store: settings, high scores and progress, kept from one run to the next.
 * Nothing here fails. Trouble becomes a warning, and the data lives on in memory.
 * Calls that save wait for the disk, so they belong between levels and in menus. */
#ifndef WARPWAY_STORE_H
#define WARPWAY_STORE_H

#include "warpway/world/game.h"
#include "warpway/world/ghost.h"

struct store;

/* Both files lie in the folder; given NULL, in the user's XDG folders. Creates nothing. */
struct store *store_open(const char *state_folder) __attribute__((returns_nonnull));
void store_close(struct store *store); /* Accepts NULL. Tries once more any save that failed. */
/* The oldest warning not yet taken, or NULL. It lasts until the store is closed. */
const char *store_take_warning(struct store *store);
/* Where the user keeps levels, in a folder for each game; or NULL. It need not exist. */
const char *store_levels_folder(const struct store *store);

/* Settings */

enum { SETTING_OFF, SETTING_ON, SETTING_AUTO };
enum { SETTING_EASY, SETTING_NORMAL, SETTING_HARD };
enum { SETTING_STANDARD, SETTING_CABINET };
enum { SETTING_VOLUME_MAX = 10, SETTING_SPEED_MIN = 50, SETTING_SPEED_MAX = 100 };
enum { SETTING_PLAYERS = 2, SETTING_KEYS = 8 };
enum {
    SETTING_SCALINGS = 4,
    SETTING_ROTATIONS = 5,
    SETTING_ASPECTS = 6,
    SETTING_SAFE_AREA_MAX = 15
};
extern const char *const scaling_names[SETTING_SCALINGS], *const rotation_names[SETTING_ROTATIONS],
                                                              *const aspect_names[SETTING_ASPECTS];

enum { SETTING_KIOSK_GAMES = 3, SETTING_PRICE_MAX = 20, SETTING_PIN_MAX = 9999 };
extern const char *const kiosk_game_names[SETTING_KIOSK_GAMES]; /* "both", and then each game's. */

struct settings {
    int music, effects;            /* 0..SETTING_VOLUME_MAX */
    int shake, flashes;            /* Off or on. */
    int scaling, rotation, aspect; /* By their names. */
    int scanlines, safe_area;      /* Off or on; in percent. */
    int speed;                     /* In percent. */
    int difficulty;                /* Easy, normal or hard. */
    int hold_fire_to_slow;         /* Off, on or auto. */
    int auto_throttle;             /* Off or on. */
    int layout;                    /* Standard or cabinet. */
    /* Up, down, left, right, fire, bomb, slow, start: an evdev code, or 0 for the layout's own. */
    int keys[SETTING_PLAYERS][SETTING_KEYS];
    int kiosk, attract_sound;      /* Off or on. */
    int games;                     /* By kiosk_game_names. */
    int price;                     /* Coins for a credit, or 0 for free play. */
    int pin;                       /* For the service menu, or 0 for none. */
    int coin_keys[2], service_key; /* Like keys. */
};

struct settings settings_defaults(void);
/* What store_open would find, for before there is a store. It warns of nothing. */
struct settings settings_peek(const char *state_folder);
/* The result lasts as long as the store, and follows every save. */
const struct settings *store_settings(const struct store *store);
/* Writes only the values that differ from the store's. One that is out of range is ignored. */
void store_save_settings(struct store *store, const struct settings *settings);
/* "LEFTCTRL" for KEY_LEFTCTRL, "default" for 0, and "?" for a code that has no name. */
const char *store_key_name(int code);

/* Controllers: those set up here, then gamecontrollerdb.txt and SDL_GAMECONTROLLERCONFIG. */

struct pad_library;
struct saved_pad;

/* Read at the first call. It lasts as long as the store, and follows every save. */
const struct pad_library *store_pad_library(struct store *store);
bool store_save_pad(struct store *store,
                    const struct saved_pad *pad); /* False if there is no room. */
void store_forget_pads(struct store *store);

/* Scores and progress. A name, such as "raid-normal", is up to 31 of a-z, 0-9 and '-'. */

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
/* The place that a score would take, from 1; or 0 for none. No points earn no place. */
int store_rank(const struct store *store, const char *name, int score);
/* Saves it, and returns the place that it took: another copy of the game may have got in first.
 * Initials are made capitals and padded with spaces; a character not in the alphabet becomes '.'.
 */
int store_add_score(struct store *store, const char *name, struct high_score entry);
void store_clear_scores(struct store *store); /* Empties every table, and keeps all else. */

int store_progress(const struct store *store, const char *name); /* 0 until it is first raised. */
/* Saves the value if it is greater than the present one, and otherwise touches no file. */
void store_raise_progress(struct store *store, const char *name, int value);

/* A track's records. Its name is that of their file. */

struct track_record { /* A time of 0 is none. */
    int race_ms, lap_ms;
    struct ghost ghost;
};

static inline bool beats_time(int ms, int record_ms)
{
    return ms > 0 && (record_ms == 0 || ms < record_ms);
}

void store_read_track(struct store *store, const char *name, struct track_record *record);
/* Saves whichever of the three beat those that are kept. */
void store_improve_track(struct store *store, const char *name, const struct track_record *record);

#endif
