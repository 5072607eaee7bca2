/* Audio: effects, loops and music, mixed and played by a thread of their own.
 * Apart from opening, closing and the probe, no call blocks, allocates or touches a file or a
 * device. Make them all from one thread. All accept NULL, which stands for a run without sound. */
#ifndef WARPWAY_PLATFORM_AUDIO_H
#define WARPWAY_PLATFORM_AUDIO_H

#include "warpway/world/game.h"

enum { AUDIO_VOLUME_MAX = 10 };

/* The bank numbers the common effects, and then each game's sounds in turn. */
enum { SOUND_MAX = 128, LOOP_MAX = 24, SOUND_SET_MAX = 8 };

struct sound_shift { /* What to add to a game's own numbers. */
    const struct sound_set *set;
    int effects, loops;
};

struct sound_bank {
    struct sound_spec effects[SOUND_MAX];
    const char *loops[LOOP_MAX];
    struct sound_shift sets[SOUND_SET_MAX];
    int effect_count, loop_count, set_count;
};

void sound_bank_init(struct sound_bank *bank);
void sound_bank_add(struct sound_bank *bank, const struct sound_set *set);
struct sound_shift sound_bank_shift(const struct sound_bank *bank, const struct sound_set *set);

struct audio;

/* Fails for a missing or bad effect in DATA/sounds, but not for want of a card. Call it after any
 * fork, which the thread would not survive, and after the modeset, which HDMI sound needs. */
struct audio *audio_open(const char *data_folder, const struct sound_bank *bank, struct error *err);
void audio_close(struct audio *audio);

void audio_play(struct audio *audio, struct sound_event event);
/* They sound, under the effects' volume, until the next call. NULL is silence. */
void audio_set_loops(struct audio *audio, const struct loop_voice voices[LOOP_VOICE_MAX]);
/* Fades to a tracker module, which loops, or for NULL to silence. The path is copied.
 * Asking again for the same path does nothing. */
void audio_set_music(struct audio *audio, const char *path);
void audio_pause_music(struct audio *audio, bool is_paused);         /* Effects still play. */
void audio_set_volumes(struct audio *audio, int music, int effects); /* Both start at the most. */

/* Frees the card for whoever is in front. Loops end; the music goes on later from where it was. */
void audio_suspend(struct audio *audio);
void audio_resume(struct audio *audio);
/* Chooses a card afresh, now. For after a screen is plugged in, since its port may be a card. */
void audio_retry(struct audio *audio);

/* A search for a card can cost a slow machine a frame. So in play, one that has failed is repeated
 * only when a sound device changes. */
void audio_set_playing(struct audio *audio, bool is_playing);
bool audio_is_settled(struct audio *audio); /* It has looked for a card, and loaded the tune. */

/* The oldest message not yet taken, or NULL. It lasts until the next call. */
const char *audio_take_message(struct audio *audio);

/* The probe: what a run would find. */

enum { AUDIO_CARD_MAX = 32, AUDIO_NAME_SIZE = 80 };

struct audio_probe {
    struct audio_card {
        int number; /* As ALSA_CARD takes it. */
        char name[AUDIO_NAME_SIZE];
    } cards[AUDIO_CARD_MAX]; /* Those that this user may open. */
    int card_count;
    char device[AUDIO_NAME_SIZE]; /* ALSA's name for the one that would play. */
    int rate, queue_ms;
};

bool audio_has_card(void); /* Opens nothing. */
/* Opens a device as a run would, and closes it without playing. If none opens it fails with the
 * cause, and still lists the cards. Not for use while audio is open. */
bool audio_probe(struct audio_probe *probe, struct error *err);

#endif
