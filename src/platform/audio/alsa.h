/* The sound card, through ALSA: 16-bit stereo, and no call waits for it. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_ALSA_H
#define WARPWAY_SRC_PLATFORM_AUDIO_ALSA_H

#include "warpway/platform/audio.h"

#include <alsa/asoundlib.h>

#define CARD_FOLDER "/dev/snd"
enum { CARD_QUEUE_MS = 32 };

struct alsa_card {  /* Start from { 0 }. */
    snd_pcm_t *pcm; /* NULL when it is closed. */
    char name[AUDIO_NAME_SIZE];
    int rate, underruns;
    bool is_stopped;
    int buffer_frames, queue_frames; /* What it could hold, and what we let it. */
};

bool alsa_open(struct alsa_card *card, struct error *err);
void alsa_close(struct alsa_card *card); /* Accepts a closed one. */
void alsa_forget_configuration(void);
int alsa_queue_ms(const struct alsa_card *card);
/* These count frames, and recover from underruns. They return -1 when the card is lost. */
int alsa_room(struct alsa_card *card, struct error *err);
int alsa_write(struct alsa_card *card, const int16_t *samples, int frames, struct error *err);
void alsa_stop(struct alsa_card *card); /* Until the next write. */

struct alsa_watch { /* Start from { 0 }. */
    bool is_open;
    int fd, number;
};

/* Whether a device in the folder has come, been closed by anyone or changed its permissions since
 * the last call. Unlike a search for a card, it costs next to nothing. */
bool alsa_watch_has_news(struct alsa_watch *watch, const char *folder);
void alsa_watch_close(struct alsa_watch *watch);

#endif
