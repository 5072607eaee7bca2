/* The lock-free mailbox between the game thread and the audio thread. */
#include "mailbox.h"

#include "mixer.h"

#include <string.h>

_Static_assert(ATOMIC_INT_LOCK_FREE == 2, "a frame must never wait for the sound thread");

enum { NO_SOUND = INT_MIN, SLOT_IS_NEW = 4 };

void mailbox_init(struct mailbox *mailbox)
{
    *mailbox = (struct mailbox){ .music_volume = AUDIO_VOLUME_MAX,
                                 .effects_volume = AUDIO_VOLUME_MAX,
                                 .is_loading = true,
                                 .path_slots = { 0, 1, 2 },
                                 .request_slots = { 0, 1, 2 },
                                 .status_slots = { 0, 1, 2 } };
    for (int i = 0; i < SOUND_MAX; i++)
        atomic_init(&mailbox->sounds[i], NO_SOUND);
}

void mailbox_post_sound(struct mailbox *mailbox, struct sound_event event)
{
    if ((unsigned)event.sound < SOUND_MAX)
        atomic_store(&mailbox->sounds[event.sound], max_int(event.pan, NO_SOUND + 1));
}

int mailbox_take_sounds(struct mailbox *mailbox, struct sound_event events[SOUND_MAX])
{
    int count = 0;
    for (int i = 0; i < SOUND_MAX; i++) {
        const int pan = atomic_exchange(&mailbox->sounds[i], NO_SOUND);
        if (pan != NO_SOUND)
            events[count++] = (struct sound_event){ i, pan };
    }
    return count;
}

/* A loop's fields are packed into one int as mixed-radix digits. */
enum { VOLUMES = LOOP_VOLUME_MAX + 1, PITCHES = PITCH_MAX + 1, PANS = 2 * PAN_MAX + 1 };
_Static_assert(LOOP_MAX <= INT_MAX / VOLUMES / PITCHES / PANS, "a loop fits in an int");

void mailbox_post_loop(struct mailbox *mailbox, int slot, struct loop_voice voice)
{
    int packed = 0;
    if ((unsigned)voice.sound < LOOP_MAX) {
        packed = (int)voice.sound * VOLUMES + clamp_int(voice.volume, 0, LOOP_VOLUME_MAX);
        packed = packed * PITCHES + clamp_int(voice.pitch, PITCH_MIN, PITCH_MAX);
        packed = packed * PANS + clamp_int(voice.pan, -PAN_MAX, PAN_MAX) + PAN_MAX;
    }
    atomic_store_explicit(&mailbox->loops[slot], packed, memory_order_relaxed);
}

struct loop_voice mailbox_latest_loop(struct mailbox *mailbox, int slot)
{
    const int packed = atomic_load(&mailbox->loops[slot]);
    return (struct loop_voice){ .sound = (packed / PANS / PITCHES / VOLUMES),
                                .volume = packed / PANS / PITCHES % VOLUMES,
                                .pitch = packed / PANS % PITCHES,
                                .pan = packed % PANS - PAN_MAX };
}

static void publish_slot(struct triple_buffer *slots)
{
    slots->posting = atomic_exchange(&slots->spare, slots->posting | SLOT_IS_NEW) & ~SLOT_IS_NEW;
}

static bool has_new_slot(struct triple_buffer *slots)
{
    return atomic_load(&slots->spare) & SLOT_IS_NEW;
}

static int latest_slot(struct triple_buffer *slots)
{
    if (has_new_slot(slots))
        slots->taken = atomic_exchange(&slots->spare, slots->taken) & ~SLOT_IS_NEW;
    return slots->taken;
}

void mailbox_post_music(struct mailbox *mailbox, const char *path)
{
    snprintf(mailbox->paths[mailbox->path_slots.posting], PATH_MAX, "%s", path);
    publish_slot(&mailbox->path_slots);
}

bool mailbox_has_new_music(struct mailbox *mailbox)
{
    return has_new_slot(&mailbox->path_slots);
}

const char *mailbox_latest_music(struct mailbox *mailbox)
{
    return mailbox->paths[latest_slot(&mailbox->path_slots)];
}

void mailbox_post_request(struct mailbox *mailbox, const struct audio_request *request)
{
    mailbox->requests[mailbox->request_slots.posting] = *request;
    publish_slot(&mailbox->request_slots);
}

const struct audio_request *mailbox_take_request(struct mailbox *mailbox)
{
    struct triple_buffer *slots = &mailbox->request_slots;
    return has_new_slot(slots) ? &mailbox->requests[latest_slot(slots)] : NULL;
}

void mailbox_post_status(struct mailbox *mailbox, const struct audio_status *status)
{
    mailbox->statuses[mailbox->status_slots.posting] = *status;
    publish_slot(&mailbox->status_slots);
}

const struct audio_status *mailbox_latest_status(struct mailbox *mailbox)
{
    return &mailbox->statuses[latest_slot(&mailbox->status_slots)];
}

void mailbox_post_message(struct mailbox *mailbox, const struct error *message)
{
    const int count = atomic_load(&mailbox->message_count);
    for (int i = 0; i < count; i++) {
        if (strcmp(mailbox->messages[i].cause, message->cause) == 0)
            return;
    }
    if (count < MESSAGE_MAX) {
        mailbox->messages[count] = *message;
        atomic_store(&mailbox->message_count, count + 1);
    }
}

const char *mailbox_take_message(struct mailbox *mailbox)
{
    const bool has_unread = mailbox->messages_taken < atomic_load(&mailbox->message_count);
    return has_unread ? mailbox->messages[mailbox->messages_taken++].cause : NULL;
}
