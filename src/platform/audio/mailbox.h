/* All that passes between the game's thread and the sound thread. Neither ever waits for the other,
 * and no request can be crowded out: each has a slot, and a later one replaces an earlier. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MAILBOX_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MAILBOX_H

#include "warpway/platform/audio.h"

#include <limits.h>
#include <stdatomic.h>

enum { MESSAGE_MAX = 16 };

struct mailbox {
    atomic_int sounds[SOUND_MAX];
    atomic_int loops[LOOP_VOICE_MAX]; /* Each is packed in a word, so it changes as a whole. */
    atomic_int music_volume, effects_volume;
    atomic_bool is_music_paused, is_suspended, is_playing, wants_retry, is_closing;
    atomic_bool is_loading; /* From the sound thread: a card or a tune may yet be opened. */

    /* Each thread owns one path, and swaps it for the third. */
    char paths[3][PATH_MAX];
    int posting_path, taken_path;
    atomic_int spare_path;

    /* Messages are never overwritten, so the taker may keep them, and none is posted twice. */
    struct error messages[MESSAGE_MAX];
    atomic_int message_count;
    int messages_taken;
};

void mailbox_init(struct mailbox *mailbox);

/* For the game's thread. */
void mailbox_post_sound(struct mailbox *mailbox, struct sound_event event);
void mailbox_post_loop(struct mailbox *mailbox, int place, struct loop_voice voice);
void mailbox_post_music(struct mailbox *mailbox, const char *path);
bool mailbox_has_new_music(struct mailbox *mailbox); /* That the sound thread has yet to see. */
const char *mailbox_take_message(struct mailbox *mailbox);

/* For the sound thread. */
int mailbox_take_sounds(struct mailbox *mailbox, struct sound_event events[SOUND_MAX]);
struct loop_voice mailbox_latest_loop(struct mailbox *mailbox, int place);
const char *mailbox_latest_music(struct mailbox *mailbox); /* Lasts until the next call. */
void mailbox_post_message(struct mailbox *mailbox, const struct error *message);

#endif
