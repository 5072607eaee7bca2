/* The sound thread's work, a step at a time: it reads the mailbox and keeps the card fed. */
#ifndef WARPWAY_AUDIO_FEEDER_H
#define WARPWAY_AUDIO_FEEDER_H

#include "card.h"
#include "mailbox.h"
#include "music.h"

enum { PLAYING_NAP_MS = 5, SILENT_NAP_MS = 50, RETRY_MS = 3000, STALE_MS = 100 };
enum { UNDERRUNS_WORTH_A_MESSAGE = 100 }; /* A few come with any busy moment. */
enum { BATCH_FRAMES = 8 * BLOCK_FRAMES };

struct feeder { /* Start from the first three, and zeros. */
    struct mailbox *mailbox;
    const struct effect *effects, *loops;
    struct card card;
    struct mixer mixer;
    struct music music;
    bool is_music_heard, has_complained;
    int64_t retry_ns, last_fed_ns;
    int16_t batch[2 * BATCH_FRAMES];
    int batch_frames, batch_written;
};

/* Returns how many milliseconds to sleep. That is never 0, so no card can make the thread spin. */
int feeder_step(struct feeder *feeder, int64_t now_ns);
void feeder_close(struct feeder *feeder);

#endif
