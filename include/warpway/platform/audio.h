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

/* Outputs: where sound can go, and where it does. */

enum { AUDIO_CARD_MAX = 32, AUDIO_OUTPUT_MAX = 32, AUDIO_NAME_SIZE = 80, AUDIO_LABEL_SIZE = 40 };
enum { MONITOR_NAME_MAX = 16, NO_MUTE_SWITCH = -1 };

struct monitor {
    bool is_known;
    bool has_speakers; /* Its ELD lists a sound format. That makes it a television. */
    uint32_t ids;      /* Of its maker and model. */
    char name[MONITOR_NAME_MAX + 1];
};

/* Reads a connector's EDID, for its name and ids. sysfs is normally "/sys". */
struct monitor monitor_on_connector(const char *sysfs, const char *card_path,
                                    const char *connector);

struct audio_outputs {
    struct audio_output {
        char name[AUDIO_NAME_SIZE];   /* An ALSA PCM. It does not depend on the cards' order. */
        char label[AUDIO_LABEL_SIZE]; /* For people, in printable ASCII. */
        int card;
        bool is_hdmi; /* Or DisplayPort. */
        struct monitor monitor;
        int connector_number; /* The N of HDMI-A-N, or 0 if that is unknown. */
        int mute_switch;      /* The index of an IEC958 switch that we must turn on. */
    } items[AUDIO_OUTPUT_MAX];
    int count;
};

/* NULL if it is not listed. */
const struct audio_output *audio_find_output(const struct audio_outputs *outputs, const char *name);

struct audio_request {
    char device[AUDIO_NAME_SIZE]; /* An ALSA PCM, or empty for auto. */
    char screen[192];             /* The display's place, which starts with card and connector. */
    bool is_on_desktop;
};

enum audio_reason {
    AUDIO_NAMED,
    AUDIO_ENVIRONMENT, /* These three mean ALSA's `default`. */
    AUDIO_CONFIGURED,
    AUDIO_DESKTOP,
    AUDIO_PICTURE, /* The television that the picture is on. */
    AUDIO_TELEVISION,
    AUDIO_NO_TELEVISION,
    AUDIO_FALLBACK,
    AUDIO_REASON_COUNT
};
extern const char *const audio_reason_names[AUDIO_REASON_COUNT];

/* The device of a static build, which mixes as usual and drops the result. */
#define AUDIO_SILENT_DEVICE "silent"

struct audio_status {
    struct audio_outputs outputs;
    char device[AUDIO_NAME_SIZE]; /* The PCM in use; or empty. */
    enum audio_reason reason;
};

struct audio;

/* Fails for a missing or bad effect in DATA/sounds, but not for a missing sound card. Call it after
 * any fork, which the thread would not survive, and after the modeset, which HDMI audio needs. */
struct audio *audio_open(const char *data_folder, const struct sound_bank *bank,
                         const struct audio_request *request, struct error *err);
void audio_close(struct audio *audio);

void audio_play(struct audio *audio, struct sound_event event);
/* The loops play at the effects volume until the next call. NULL silences them. */
void audio_set_loops(struct audio *audio, const struct loop_voice voices[LOOP_VOICE_MAX]);
/* Fades to a tracker module, which loops, or to silence if path is NULL. The path is copied.
 * Setting the same path again does nothing. */
void audio_set_music(struct audio *audio, const char *path);
void audio_pause_music(struct audio *audio, bool is_paused); /* Effects still play. */
/* Both default to the maximum. */
void audio_set_volumes(struct audio *audio, int music, int effects);

/* Moves the sound, if need be. Setting the same request again does nothing. */
void audio_set_request(struct audio *audio, const struct audio_request *request);
const struct audio_status *audio_status(struct audio *audio); /* Valid until the next call. */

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

struct audio_probe {
    struct audio_card {
        int number; /* As ALSA_CARD takes it. */
        char name[AUDIO_NAME_SIZE];
    } cards[AUDIO_CARD_MAX]; /* Those that this user may open. */
    int card_count;
    struct audio_status status;
    struct error trouble; /* Why a better device would not be used; or empty. */
    int rate, queue_ms;
};

bool audio_has_card(void); /* Whether the mixer would run. Opens nothing. */
/* Opens a device as a run would, and closes it without playing. If none opens it fails with the
 * cause, and still lists the cards. Not for use while audio is open. */
bool audio_probe(const struct audio_request *request, struct audio_probe *probe, struct error *err);

#endif
