/* Frame pacing: keeps the game at 60 ticks a second on any display. The caller supplies all
 * times. */
#ifndef WARPWAY_APP_LOOP_PACER_H
#define WARPWAY_APP_LOOP_PACER_H

#include "warpway/platform/display.h"

enum { TICKS_PER_FRAME_MAX = 4 };

struct pacer {
    int64_t refresh_ns;
    int64_t blanking_ns;  /* The display's. Set before the first frame. */
    int64_t next_tick_ns; /* On a vblank's timestamp, once locked. */
    int64_t delay_ns;     /* From next_tick_ns to the frame's start; negative to draw ahead. */
    int64_t last_flip_ns, slack_ns;
    bool has_vblank, is_locked;
    bool is_half_rate; /* Two ticks a frame. Set before the first frame. */
    int missed_flips;  /* Repeated refreshes, beyond those unavoidable at 60 fps. */
    int frames;
    int64_t worst_ns[2]; /* The longest frame in this window, and in the previous one. */
    int64_t best_ns;     /* The shortest frame so far. */
    int64_t caution_ns;  /* Extra safety margin after a missed flip. */
};

struct pacer pacer_start(int64_t refresh_ns, int64_t now_ns);
int pacer_take_ticks(struct pacer *pacer, int64_t now_ns); /* At least 1. */
void pacer_note_flip(struct pacer *pacer, struct flip flip);
/* Records a frame's duration, so that later frames start as late as is safe and input lag is
 * low. */
void pacer_note_frame(struct pacer *pacer, int64_t start_ns, int64_t end_ns);
/* The earliest time to request the current frame's flip without showing it too soon; 0 for any
 * time. */
int64_t pacer_flip_after_ns(const struct pacer *pacer);
/* When to start the next frame; INT64_MAX if a pending flip must complete first. */
int64_t pacer_next_frame_ns(const struct pacer *pacer, const struct display *display);

#endif
