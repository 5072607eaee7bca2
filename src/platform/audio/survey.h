/* Lists the cards' outputs, and listens for a screen that comes or goes. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_SURVEY_H
#define WARPWAY_SRC_PLATFORM_AUDIO_SURVEY_H

#include "alsa.h"

#include <poll.h>

struct survey { /* Start from { 0 }. */
    struct audio_outputs outputs;
    /* The cards that have HDMI stay open, for their events. */
    snd_ctl_t *controls[AUDIO_CARD_MAX];
    struct pollfd watched[AUDIO_CARD_MAX];
    int control_count;
};

void survey_take(struct survey *survey);
/* Sleeps until the time is up or a card has an event. Returns whether a screen has changed. */
bool survey_wait(struct survey *survey, int milliseconds);
void survey_close(struct survey *survey); /* The outputs stay listed. */
/* For an HDMI output that ALSA's configuration does not unmute. Does nothing for any other. */
void survey_unmute(const struct audio_output *output);

#endif
