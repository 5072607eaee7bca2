/* The sound card, through ALSA: 16-bit stereo, and no call waits for it. */
#ifndef WARPWAY_AUDIO_CARD_H
#define WARPWAY_AUDIO_CARD_H

#include "warpway/audio.h"

#include <alsa/asoundlib.h>

enum { CARD_QUEUE_MS = 32 };

struct card {       /* Start from { 0 }. */
    snd_pcm_t *pcm; /* NULL when it is closed. */
    char name[AUDIO_NAME_SIZE];
    int rate, underruns;
    int buffer_frames, queue_frames; /* What it could hold, and what we let it. */
};

bool card_open(struct card *card, struct error *err);
void card_close(struct card *card); /* Accepts a closed one. */
void card_forget_configuration(void);
int card_queue_ms(const struct card *card);
/* These count frames, and recover from underruns. They return -1 when the card is lost. */
int card_room(struct card *card, struct error *err);
int card_write(struct card *card, const int16_t *samples, int frames, struct error *err);

#endif
