/* The sound thread's work, a step at a time: it reads the mailbox and keeps the card fed. */
#ifndef WARPWAY_AUDIO_FEEDER_H
#define WARPWAY_AUDIO_FEEDER_H

#include "card.h"
#include "mailbox.h"
#include "music.h"

enum {
    PLAYING_NAP_MS = 5,
    RESTING_NAP_MS = 16,
    SILENT_NAP_MS = 50,
    RETRY_MS = 3000,
    STALE_MS = 100
};
enum { REST_AFTER_MS = 2000 };
enum { UNDERRUNS_WORTH_A_MESSAGE = 100 }; /* A few come with any busy moment. */
enum { BATCH_FRAMES = 16 * BLOCK_FRAMES };

struct feeder { /* Start from the first four, and zeros. */
    struct mailbox *mailbox;
    const struct effect *effects, *loops;
    const char *card_folder;
    struct card card;
    struct card_watch watch;
    struct mixer mixer;
    struct music music;
    bool is_music_heard, has_complained, has_search_failed;
    int64_t retry_ns, last_fed_ns, last_needed_ns;
    int16_t batch[2 * BATCH_FRAMES];
    int batch_frames, batch_written;
};

/* Returns how many milliseconds to sleep. That is never 0, so no card can make the thread spin. */
int feeder_step(struct feeder *feeder, int64_t now_ns);
void feeder_close(struct feeder *feeder);

#endif
