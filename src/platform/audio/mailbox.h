/* Lock-free messages between the game thread and the audio thread. Neither ever waits, and there is
 * no queue to overflow: each request has a slot, and a later one replaces an earlier. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MAILBOX_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MAILBOX_H

#include "warpway/platform/audio.h"

#include <limits.h>
#include <stdatomic.h>

enum { MESSAGE_MAX = 16 };

/* Indices into three copies of a value: each thread owns one, and swaps it with the spare. */
struct triple_buffer {
    int posting, taken;
    atomic_int spare;
};

struct mailbox {
    atomic_int sounds[SOUND_MAX];
    atomic_int loops[LOOP_VOICE_MAX]; /* Each is packed in one word, to update atomically. */
    atomic_int music_volume, effects_volume;
    atomic_bool is_music_paused, is_suspended, is_playing, wants_retry, is_closing;
    atomic_bool is_loading; /* Set by the audio thread while a card or music may yet be opened. */

    char paths[3][PATH_MAX];
    struct audio_request requests[3];
    struct audio_status statuses[3];
    struct triple_buffer path_slots, request_slots, status_slots;

    /* Messages are never overwritten, so the reader may keep pointers. Duplicates are dropped. */
    struct error messages[MESSAGE_MAX];
    atomic_int message_count;
    int messages_taken;
};

void mailbox_init(struct mailbox *mailbox);

/* For the game thread. */
void mailbox_post_sound(struct mailbox *mailbox, struct sound_event event);
void mailbox_post_loop(struct mailbox *mailbox, int slot, struct loop_voice voice);
void mailbox_post_music(struct mailbox *mailbox, const char *path);
bool mailbox_has_new_music(struct mailbox *mailbox); /* Not yet seen by the audio thread. */
void mailbox_post_request(struct mailbox *mailbox, const struct audio_request *request);
/* Until the next call. */
const struct audio_status *mailbox_latest_status(struct mailbox *mailbox);
const char *mailbox_take_message(struct mailbox *mailbox);

/* For the audio thread. */
int mailbox_take_sounds(struct mailbox *mailbox, struct sound_event events[SOUND_MAX]);
struct loop_voice mailbox_latest_loop(struct mailbox *mailbox, int slot);
const char *mailbox_latest_music(struct mailbox *mailbox); /* Valid until the next call. */
/* NULL if none is new. */
const struct audio_request *mailbox_take_request(struct mailbox *mailbox);
void mailbox_post_status(struct mailbox *mailbox, const struct audio_status *status);
void mailbox_post_message(struct mailbox *mailbox, const struct error *message);

#endif
