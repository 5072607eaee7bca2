/* Non-blocking 16-bit stereo playback through ALSA. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_ALSA_H
#define WARPWAY_SRC_PLATFORM_AUDIO_ALSA_H

#include "warpway/platform/audio.h"

#include <alsa/asoundlib.h>

#define CARD_FOLDER "/dev/snd"
enum { CARD_QUEUE_MS = 32 };
enum { KERNEL_ENOTSUPP = 524 }; /* It leaks out of HDMI drivers, and libc has no text for it. */

struct alsa_card {  /* Start from { 0 }. */
    snd_pcm_t *pcm; /* NULL when it is closed. */
    char name[AUDIO_NAME_SIZE];
    int rate, underruns;
    bool is_stopped;
    int buffer_frames, queue_frames; /* The buffer's size, and how far we fill it. */
};

void alsa_capture_errors(void); /* Call it first, or alsa-lib prints over the game. */
/* These two say whether the user, or a sound server, has chosen what `default` is. */
bool alsa_environment_names_card(void);
bool alsa_default_is_redefined(void);
void alsa_list_cards(struct audio_probe *probe); /* Adds to its cards. */

/* Returns 0, or ALSA's error code and its cause. */
int alsa_open_named(struct alsa_card *card, const char *name, struct error *err);
bool alsa_open_any(struct alsa_card *card, struct error *err); /* `default`, or else any card. */
void alsa_close(struct alsa_card *card);                       /* Accepts a closed one. */
void alsa_forget_configuration(void);
int alsa_queue_ms(const struct alsa_card *card);
/* These return a count of frames, or -1 if the card is lost. They recover from underruns. */
int alsa_room(struct alsa_card *card, struct error *err);
int alsa_write(struct alsa_card *card, const int16_t *samples, int frames, struct error *err);
void alsa_stop(struct alsa_card *card); /* Until the next write. */

struct alsa_watch { /* Start from { 0 }. */
    bool is_open;
    int fd, number;
};

/* Whether a device node in the folder was created, closed by any process or given new permissions
 * since the last call. Much cheaper than searching for a card. */
bool alsa_watch_changed(struct alsa_watch *watch, const char *folder);
void alsa_watch_close(struct alsa_watch *watch);

#endif
