/* The pacer keeps the game at 60 ticks a second on any display. It reads no clock itself. */
#ifndef WARPWAY_APP_LOOP_PACER_H
#define WARPWAY_APP_LOOP_PACER_H

#include "warpway/platform/display.h"

enum { TICKS_PER_FRAME_MAX = 4 };

struct pacer {
    int64_t refresh_ns;
    int64_t next_tick_ns; /* On a vblank, once locked. */
    int64_t delay_ns;     /* From then to the frame's start. Below 0, it is drawn ahead. */
    int64_t last_flip_ns, slack_ns;
    bool is_locked;
    bool is_half_rate; /* Two ticks a frame. Set it before the first. */
    int missed_flips;  /* Refreshes that repeated a picture, beyond those that 60 Hz must. */
    int frames;
    int64_t worst_ns[2]; /* The longest frame of this stretch, and of the last. */
    int64_t best_ns;     /* The shortest of all. */
    int64_t caution_ns;  /* More margin, after a miss. */
};

struct pacer pacer_start(int64_t refresh_ns, int64_t now_ns);
int pacer_take_ticks(struct pacer *pacer, int64_t now_ns); /* At least 1. */
void pacer_note_flip(struct pacer *pacer, struct flip flip);
/* Told how long frames take, it starts each as late as is safe, so that input is fresh. */
void pacer_note_frame(struct pacer *pacer, int64_t start_ns, int64_t end_ns);
/* For the frame whose ticks were just taken: a flip asked for sooner would show it too early. */
int64_t pacer_flip_after_ns(const struct pacer *pacer);
/* When to start the next frame; INT64_MAX until a flip has made way for it. */
int64_t pacer_next_frame_ns(const struct pacer *pacer, const struct display *display);

#endif
