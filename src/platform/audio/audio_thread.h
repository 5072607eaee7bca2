/* The audio thread's work, one step at a time: read the mailbox and keep the ALSA buffer filled. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_AUDIO_THREAD_H
#define WARPWAY_SRC_PLATFORM_AUDIO_AUDIO_THREAD_H

#include "mailbox.h"
#include "music.h"
#include "route.h"

#include <pthread.h>

enum {
    PLAYING_SLEEP_MS = 5,
    IDLE_SLEEP_MS = 16,
    SILENT_SLEEP_MS = 50,
    RETRY_MS = 3000,
    STALE_MS = 100
};
enum { IDLE_STOP_MS = 2000 };
enum { UNDERRUN_WARNING_COUNT = 100 }; /* A few are normal under load. */
enum { BATCH_FRAMES = 16 * BLOCK_FRAMES };

struct audio_thread { /* Set the first four members and zero the rest. */
    struct mailbox *mailbox;
    const struct effect *effects, *loops;
    const char *card_folder;
    struct alsa_card card;
    struct route route;
    struct alsa_watch watch;
    struct mixer mixer;
    struct music music;
    bool is_music_audible, has_reported_silence, has_search_failed;
    bool wants_review;      /* The outputs may have changed. */
    bool wants_late_review; /* At retry_ns, for an ELD that comes after the hotplug, unannounced. */
    int64_t retry_ns, last_fed_ns, last_needed_ns;
    int16_t batch[2 * BATCH_FRAMES];
    int batch_frames, batch_written;
};

struct audio {
    struct arena arena;
    struct effect effects[SOUND_MAX], loops[LOOP_MAX];
    struct mailbox mailbox;
    struct audio_thread worker;   /* Used only by the audio thread. */
    struct audio_request request; /* The last one posted. */
    pthread_t thread;
    bool has_thread;
};

/* Returns how many milliseconds to sleep. That is never 0, so no card can make the thread spin. */
int audio_thread_step(struct audio_thread *worker, int64_t now_ns);
/* A card may end it early. */
void audio_thread_sleep(struct audio_thread *worker, int milliseconds);
void audio_thread_close(struct audio_thread *worker);

#endif
