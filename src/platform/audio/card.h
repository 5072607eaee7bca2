/* The sound card, through ALSA: 16-bit stereo, and no call waits for it. */
#ifndef WARPWAY_AUDIO_CARD_H
#define WARPWAY_AUDIO_CARD_H

#include "warpway/platform/audio.h"

#include <alsa/asoundlib.h>

#define CARD_FOLDER "/dev/snd"
enum { CARD_QUEUE_MS = 32 };

struct card {       /* Start from { 0 }. */
    snd_pcm_t *pcm; /* NULL when it is closed. */
    char name[AUDIO_NAME_SIZE];
    int rate, underruns;
    bool is_stopped;
    int buffer_frames, queue_frames; /* What it could hold, and what we let it. */
};

bool card_open(struct card *card, struct error *err);
void card_close(struct card *card); /* Accepts a closed one. */
void card_forget_configuration(void);
int card_queue_ms(const struct card *card);
/* These count frames, and recover from underruns. They return -1 when the card is lost. */
int card_room(struct card *card, struct error *err);
int card_write(struct card *card, const int16_t *samples, int frames, struct error *err);
void card_stop(struct card *card); /* Until the next write. */

struct card_watch { /* Start from { 0 }. */
    bool is_open;
    int fd, number;
};

/* Whether a device in the folder has come, been closed by anyone or changed its permissions since
 * the last call. Unlike a search for a card, it costs next to nothing. */
bool card_watch_has_news(struct card_watch *watch, const char *folder);
void card_watch_close(struct card_watch *watch);

#endif
