/* Input: keys from every keyboard, turned into a game's buttons and the program's commands. */
#ifndef WARPWAY_INPUT_H
#define WARPWAY_INPUT_H

#include "warpway/world.h"

enum command {
    COMMAND_QUIT = 1 << 0,
    COMMAND_PAUSE = 1 << 1,
    COMMAND_START = 1 << 2,
    COMMAND_XRAY = 1 << 3,
    COMMAND_FRAME_TIMES = 1 << 4,
    COMMAND_BALANCER = 1 << 5,
    COMMAND_SCROLLER = 1 << 6,
};

struct commands {
    unsigned asked;
    int console; /* The VT to switch to, or 0. */
};

/* Keys know no device: they are fed evdev codes from up to KEY_SOURCE_MAX sources. */

enum { KEY_SOURCE_MAX = 32, KEY_CODE_LIMIT = 256 };

struct keys {                         /* Start from { 0 }. */
    uint32_t holders[KEY_CODE_LIMIT]; /* A bit for each source that holds the key down. */
    unsigned tapped;                  /* Buttons pressed since they were last taken. */
    struct commands commands;
};

void keys_feed(struct keys *keys, int source, int code, bool is_down);
void keys_release_source(struct keys *keys, int source);
bool keys_are_all_up(const struct keys *keys);
/* A press and release between two calls counts as held, once. */
unsigned keys_take_buttons(struct keys *keys);
struct commands keys_take_commands(struct keys *keys);

/* The machine's keyboards, through evdev. */

struct keyboards;

/* Fails, with the fix, unless a real keyboard can be read. */
struct keyboards *keyboards_open(struct error *err);
int keyboards_fd(const struct keyboards *keyboards); /* Readable when there is news. */
void keyboards_read(struct keyboards *keyboards, struct keys *keys);
/* For when the console's own keyboard cannot be muted. */
void keyboards_grab(struct keyboards *keyboards);
void keyboards_close(struct keyboards *keyboards); /* Accepts NULL. */

#endif
