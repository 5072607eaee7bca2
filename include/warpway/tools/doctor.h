/* `warpway doctor`: probes the machine, predicts what a run would use, and suggests fixes. */
#ifndef WARPWAY_TOOLS_DOCTOR_H
#define WARPWAY_TOOLS_DOCTOR_H

#include "warpway/app/ui.h"

struct problem {
    const char *area; /* "screen", "console", "input", "sound", "data" or "settings". */
    const char *cause, *fix;
    bool stops_play;
    struct problem *next;
};

struct scaling_forecast { /* What auto scaling would choose for a game's first level. */
    const char *game;
    struct scaling_report scaling;
    char reason[SCALING_REASON_SIZE];
    struct scaling_forecast *next;
};

struct diagnosis { /* No string is NULL. All live in the arena. */
    const char *user, *groups;
    struct screen_probe screens;
    const char *display, *place; /* What a run would draw on; or empty. */
    struct scaling_forecast *forecasts;
    struct {
        int number; /* 0 if no VT can be opened. */
        bool is_own;
        struct console_modes modes;
    } console;
    struct input_probe inputs;
    struct gpio_report gpio;
    struct audio_probe sound;
    const char *data_folder;
    struct problem *problems;
    bool can_play;
};

/* Opens devices as a run would, but takes no screen or console and plays no sound. The folders
 * may be NULL. */
struct diagnosis doctor_examine(struct arena *arena, const struct game_module *const *games,
                                const struct device_setup *setup, const struct settings *settings,
                                const char *data_folder, const char *state_folder);
/* From inside a game, which lets go of the screen and the sound card meanwhile. */
struct diagnosis doctor_examine_running(struct arena *arena, struct app *app);
void doctor_print(FILE *out, const struct diagnosis *diagnosis);
void doctor_print_json(FILE *out, const struct diagnosis *diagnosis);

struct restoration {
    int console;
    bool was_stuck;
};

/* Restores text mode and the keyboard on that VT (0 for our own, or else the active one). Fails if
 * a running program is DRM master on it. */
bool doctor_restore(int number, struct restoration *done, struct error *err);

#endif
