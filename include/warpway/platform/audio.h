/* Audio: effects, loops and music, mixed and played on an audio thread.
 * Apart from opening, closing, checks and the probe, no call blocks, allocates or touches a file or
 * a device. Make all calls from one thread. All accept a NULL audio, for a run without sound. */
#ifndef WARPWAY_PLATFORM_AUDIO_H
#define WARPWAY_PLATFORM_AUDIO_H

#include "warpway/world/game.h"

enum { AUDIO_VOLUME_MAX = 10 };

/* The bank gives every sound one index: the common effects first, then each game's in turn. */
enum { SOUND_MAX = 128, LOOP_MAX = 24, SOUND_SET_MAX = 8 };

struct sound_offsets { /* Offsets from a game's sound numbers to the bank's. */
    const struct sound_set *set;
    int effects, loops;
};

struct sound_bank {
    struct sound_spec effects[SOUND_MAX];
    const char *loops[LOOP_MAX];
    struct sound_offsets sets[SOUND_SET_MAX];
    int effect_count, loop_count, set_count;
};

void sound_bank_init(struct sound_bank *bank);
void sound_bank_add(struct sound_bank *bank, const struct sound_set *set);
struct sound_offsets sound_bank_offsets(const struct sound_bank *bank, const struct sound_set *set);

struct audio;

/* Fails for a missing or bad effect in DATA/sounds, but not for a missing sound card. Call it after
 * any fork, which the thread would not survive, and after the modeset, which HDMI audio needs. */
struct audio *audio_open(const char *data_folder, const struct sound_bank *bank, struct error *err);
void audio_close(struct audio *audio);

void audio_play(struct audio *audio, struct sound_event event);
/* The loops play at the effects volume until the next call. NULL silences them. */
void audio_set_loops(struct audio *audio, const struct loop_voice voices[LOOP_VOICE_MAX]);
/* Fades to a tracker module, which loops, or to silence if path is NULL. The path is copied.
 * Setting the same path again does nothing. */
void audio_set_music(struct audio *audio, const char *path);
void audio_pause_music(struct audio *audio, bool is_paused); /* Effects still play. */
void audio_set_volumes(struct audio *audio, int music,
                       int effects); /* Both default to the maximum. */

/* Closes the sound card on a VT switch. Loops stop; music later resumes where it left off. */
void audio_suspend(struct audio *audio);
void audio_resume(struct audio *audio);
/* Picks a sound card again now. Call it after a monitor hotplug: an HDMI port may be a card. */
void audio_retry(struct audio *audio);

/* Searching for a sound card can cost a slow machine a frame, so during play a failed search is
 * retried only when a sound device changes. */
void audio_set_playing(struct audio *audio, bool is_playing);
bool audio_is_settled(struct audio *audio); /* Card search and music loading are done. */

/* The oldest unread message, or NULL. Valid until the next call. */
const char *audio_take_message(struct audio *audio);

/* These load files as play would, and free them again. They open no device. */
bool audio_check_music(const char *path, struct error *err);
bool audio_check_sounds(const char *data_folder, const struct sound_bank *bank, struct error *err);

/* The probe reports the cards and the device that a run would use. */

enum { AUDIO_CARD_MAX = 32, AUDIO_NAME_SIZE = 80 };

struct audio_probe {
    struct audio_card {
        int number; /* As ALSA_CARD takes it. */
        char name[AUDIO_NAME_SIZE];
    } cards[AUDIO_CARD_MAX]; /* Those that this user may open. */
    int card_count;
    char device[AUDIO_NAME_SIZE]; /* The ALSA PCM that would be used. */
    int rate, queue_ms;
};

bool audio_has_card(void); /* Opens nothing. */
/* Opens a device as a run would, and closes it without playing. If none opens it fails with the
 * cause, and still lists the cards. Not for use while audio is open. */
bool audio_probe(struct audio_probe *probe, struct error *err);

#endif
