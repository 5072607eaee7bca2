/* Input: every keyboard and pad, turned into the players' controls and the program's commands. */
#ifndef WARPWAY_INPUT_H
#define WARPWAY_INPUT_H

#include "warpway/world.h"

enum command {
    COMMAND_QUIT = 1 << 0,
    COMMAND_PAUSE = 1 << 1,
    COMMAND_BACK = 1 << 2,
    COMMAND_XRAY = 1 << 3,
    COMMAND_FRAME_TIMES = 1 << 4,
    COMMAND_BALANCER = 1 << 5,
    COMMAND_SCROLLER = 1 << 6,
    COMMAND_DEVICE_LOST = 1 << 7, /* A player's keyboard or pad was unplugged. */
};

struct commands {
    unsigned asked;
    int console; /* The VT to switch to, or 0. */
};

/* Keys know no device: they are fed evdev codes and pads' states from up to KEY_SOURCE_MAX sources.
 * The machine's own devices leave KEY_SOURCE_WINDOW free. */

enum { KEY_SOURCE_WINDOW = 0, KEY_SOURCE_MAX = 32, KEY_CODE_LIMIT = 256 };
enum { HOLD_TO_SLOW_OFF, HOLD_TO_SLOW_ON, HOLD_TO_SLOW_AUTO };
enum { HOLD_TO_SLOW_TICKS = TICKS_PER_SECOND / 2 };

struct key_bindings {
    bool is_cabinet;
    int hold_fire_to_slow; /* Off, on, or auto: only for a pad that has no slow button. */
    /* Evdev codes in enum button's bit order, or 0 for the layout's own. Esc and F1 to F4 count as
     * 0. A key given to two buttons presses both. */
    int custom[PLAYER_MAX][BUTTON_COUNT];
};

struct pad_state {
    struct controls controls;
    bool holds_select;
    bool lacks_slow;
};

struct player_keys {
    uint32_t sources; /* A bit for each source that has taken this player. */
    unsigned tapped;  /* Buttons pressed since they were last taken. */
    int fire_ticks;
};

struct keys { /* Start from { 0 }, which has the standard layout. */
    struct key_bindings bindings;
    uint32_t holders[KEY_CODE_LIMIT]; /* A bit for each source that holds the key down. */
    struct pad_state pads[KEY_SOURCE_MAX];
    struct player_keys players[PLAYER_MAX];
    struct commands commands;
    int last_code;
};

void keys_bind(struct keys *keys, const struct key_bindings *bindings);
/* The main key, to show on screen; 0 if other buttons have taken them all. */
int keys_code_of(const struct keys *keys, int player, enum button button);

/* A keyboard always works both players' keys, and takes a player by that one's fire or start. */
void keys_feed(struct keys *keys, int source, int code, bool is_down);
/* At its first press or push, a pad takes the first player who has no device, or else the last. */
void keys_feed_pad(struct keys *keys, int source, struct pad_state pad);
void keys_release_source(struct keys *keys, int source); /* It was unplugged. */
void keys_forget_players(struct keys *keys);             /* Every device chooses afresh. */

bool keys_are_all_up(const struct keys *keys); /* Pads do not count. */
/* Call it once a tick. A press and release between two calls counts as held, once. */
void keys_take_controls(struct keys *keys, struct controls players[PLAYER_MAX]);
struct commands keys_take_commands(struct keys *keys);
/* The newest keyboard key pressed since the last call, or 0. */
int keys_take_last_code(struct keys *keys);

/* The machine's keyboards and pads, through evdev. They may come and go. */

struct inputs;

/* Fails, with the fix, unless a real keyboard or a pad can be read. */
struct inputs *inputs_open(struct error *err);
/* For a window, which has its own keyboard. NULL if the machine has no evdev. */
struct inputs *inputs_open_pads(void);
int inputs_fd(const struct inputs *inputs); /* Readable when there is news. */
void inputs_read(struct inputs *inputs, struct keys *keys);
/* For when the console's own keyboard cannot be muted. */
void inputs_grab_keyboards(struct inputs *inputs);
void inputs_close(struct inputs *inputs); /* Accepts NULL. */

#endif
