/* ALSA playback: lists cards, opens a PCM, writes without blocking, and watches for hotplug. */
#include "alsa.h"

#include <glob.h>
#include <sys/inotify.h>

enum { WANTED_RATE = 48000, RATE_MIN = 8000, RATE_MAX = 384000, PERIODS = 4 };

/* alsa-lib's error messages since the last open began. Its plugins may run their own threads. */
static _Thread_local char alsa_errors[400];

/* alsa-lib would print these over the game. */
static void PRINTF_LIKE(5) capture_alsa_error(const char *file, int line, const char *function,
                                              int code, const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code;
    size_t used = strlen(alsa_errors);
    snprintf(alsa_errors + used, sizeof alsa_errors - used, "%s", used ? "; " : "; ALSA says: ");
    used = strlen(alsa_errors);
    va_list args;
    va_start(args, format);
    vsnprintf(alsa_errors + used, sizeof alsa_errors - used, format, args);
    va_end(args);
}

void alsa_capture_errors(void)
{
    snd_lib_error_set_handler(capture_alsa_error);
    alsa_errors[0] = '\0';
}

bool alsa_environment_names_card(void)
{
    static const char *const variables[] = { "ALSA_CARD", "ALSA_PCM_CARD", "ALSA_PCM_DEVICE" };
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return true;
    }
    return false;
}

static bool differs_from_stock(const char *key, const char *stock)
{
    snd_config_t *node = NULL;
    if (snd_config_search(snd_config, key, &node) < 0)
        return false;
    char *text = NULL;
    const bool differs = snd_config_get_ascii(node, &text) < 0 || strcmp(text, stock) != 0;
    free(text);
    return differs;
}

bool alsa_default_is_redefined(void)
{
    return snd_config_update() >= 0 && (differs_from_stock("pcm.default", "cards.pcm.default") ||
                                        differs_from_stock("defaults.pcm.card", "0") ||
                                        differs_from_stock("defaults.pcm.device", "0"));
}

void alsa_list_cards(struct audio_probe *probe)
{
    int number = -1;
    while (probe->card_count < AUDIO_CARD_MAX && snd_card_next(&number) == 0 && number >= 0) {
        char *name = NULL;
        struct error plain; /* Sanitized: a USB device's name could hold terminal escapes. */
        error_set(&plain, "%s", snd_card_get_name(number, &name) == 0 ? name : "unknown");
        free(name);
        struct audio_card *card = &probe->cards[probe->card_count++];
        card->number = number;
        snprintf(card->name, sizeof card->name, "%.*s", AUDIO_NAME_SIZE - 1, plain.cause);
    }
}

bool audio_has_card(void)
{
    glob_t nodes = { 0 };
    const bool is_there = glob(CARD_FOLDER "/pcmC*p", GLOB_NOSORT, NULL, &nodes) == 0;
    globfree(&nodes);
    return is_there;
}

static int choose_format(snd_pcm_t *pcm, snd_pcm_hw_params_t *params, unsigned *rate)
{
    int code = snd_pcm_hw_params_any(pcm, params);
    if (code >= 0)
        code = snd_pcm_hw_params_set_access(pcm, params, SND_PCM_ACCESS_RW_INTERLEAVED);
    if (code >= 0)
        code = snd_pcm_hw_params_set_format(pcm, params, SND_PCM_FORMAT_S16);
    if (code >= 0)
        code = snd_pcm_hw_params_set_channels(pcm, params, 2);
    if (code >= 0)
        code = snd_pcm_hw_params_set_rate_near(pcm, params, rate, NULL);
    return code >= 0 && (*rate < RATE_MIN || *rate > RATE_MAX) ? -EINVAL : code;
}

/* By default playback may not start until the buffer is full, and we may never fill it. */
static int set_start_threshold(snd_pcm_t *pcm, snd_pcm_uframes_t frames)
{
    snd_pcm_sw_params_t *params;
    snd_pcm_sw_params_alloca(&params);
    int code = snd_pcm_sw_params_current(pcm, params);
    if (code >= 0)
        code = snd_pcm_sw_params_set_start_threshold(pcm, params, frames);
    return code >= 0 ? snd_pcm_sw_params(pcm, params) : code;
}

static int configure(struct alsa_card *card)
{
    snd_pcm_hw_params_t *params;
    snd_pcm_hw_params_alloca(&params);
    unsigned rate = WANTED_RATE;
    int code = choose_format(card->pcm, params, &rate);
    if (code < 0)
        return code;

    const int queue = (int)rate * CARD_QUEUE_MS / 1000;
    snd_pcm_uframes_t buffer = (snd_pcm_uframes_t)queue, period = buffer / PERIODS;
    /* These two are only requests; the actual sizes are read back. */
    snd_pcm_hw_params_set_period_size_near(card->pcm, params, &period, NULL);
    snd_pcm_hw_params_set_buffer_size_near(card->pcm, params, &buffer);
    code = snd_pcm_hw_params(card->pcm, params);
    if (code >= 0)
        code = snd_pcm_get_params(card->pcm, &buffer, &period);
    if (code < 0)
        return code;

    /* Fill only part of a long buffer, but at least two periods: the card takes one at a time. */
    card->rate = (int)rate;
    card->buffer_frames = (int)buffer;
    card->queue_frames = min_int((int)buffer, max_int(queue, 2 * (int)period));
    return set_start_threshold(card->pcm, period);
}

static int open_named(struct alsa_card *card, const char *name)
{
    /* hdmi converts nothing, and the screen decides which formats it takes. */
    char plugged[AUDIO_NAME_SIZE + sizeof "plug:''"];
    snprintf(plugged, sizeof plugged, "plug:'%s'", name);
    const bool needs_plug = strncmp(name, "hdmi:", strlen("hdmi:")) == 0;
    snd_pcm_t *pcm = NULL;
    int code =
        snd_pcm_open(&pcm, needs_plug ? plugged : name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (code < 0)
        return code;
    card->pcm = pcm;
    snprintf(card->name, sizeof card->name, "%s", name);
    code = configure(card);
    if (code < 0)
        alsa_close(card);
    return code;
}

int alsa_open_named(struct alsa_card *card, const char *name, struct error *err)
{
    const int code = open_named(card, name);
    if (code >= 0)
        return 0;
    error_set(err, "%s",
              code == -EBUSY                       ? "another program is using it"
              : code == -ENOENT || code == -ENODEV ? "it is not there"
              : code == -KERNEL_ENOTSUPP           ? "it has no screen that takes sound"
              : code == -EINVAL                    ? "it is not there, or takes no 16-bit stereo"
                                                   : snd_strerror(code));
    return code;
}

static void explain_open_error(int code, bool has_card, struct error *err)
{
    if (code == -EBUSY)
        error_set(err, "another program is using the sound card");
    else if (!has_card && (code == -ENOENT || code == -ENODEV))
        error_set(err, "there is no sound card that this user may open");
    else if (code == -KERNEL_ENOTSUPP || code == -ENODEV)
        error_set(err,
                  "no sound card is ready: an HDMI port needs a screen that is on and has sound");
    else
        error_set(err, "cannot open a sound card: %s%s", snd_strerror(code), alsa_errors);
}

/* Each HDMI port of a Pi is a card, and only sysdefault converts to the format it needs. Stop at a
 * busy card and retry later: it works, and the next may have nothing plugged in. */
bool alsa_open_any(struct alsa_card *card, struct error *err)
{
    alsa_capture_errors();
    int cause = open_named(card, "default"), index = -1;
    bool has_card = false;
    while (!card->pcm && cause != -EBUSY && snd_card_next(&index) == 0 && index >= 0) {
        char name[AUDIO_NAME_SIZE];
        snprintf(name, sizeof name, "sysdefault:CARD=%d", index);
        const int code = open_named(card, name);
        if (cause == -ENOENT || code == -EBUSY)
            cause = code;
        has_card = true;
    }
    if (!card->pcm)
        explain_open_error(cause, has_card, err);
    return card->pcm != NULL;
}

void alsa_close(struct alsa_card *card)
{
    if (card->pcm)
        snd_pcm_close(card->pcm);
    *card = (struct alsa_card){ 0 };
}

void alsa_forget_configuration(void)
{
    snd_config_update_free_global();
}

int alsa_queue_ms(const struct alsa_card *card)
{
    return (int)((int64_t)card->queue_frames * 1000 / card->rate);
}

/* Not snd_pcm_recover, which after a system suspend can sleep for seconds on end. */
static int recover(struct alsa_card *card, int code, struct error *err)
{
    card->underruns += code == -EPIPE;
    if (code == -EPIPE || code == -ESTRPIPE)
        code = snd_pcm_prepare(card->pcm);
    if (code >= 0 || code == -EAGAIN || code == -EINTR)
        return 0;
    error_set(err, "the sound card has stopped: %s", snd_strerror(code));
    return -1;
}

int alsa_room(struct alsa_card *card, struct error *err)
{
    const snd_pcm_sframes_t empty = snd_pcm_avail(card->pcm);
    if (empty < 0)
        return recover(card, (int)empty, err);
    const int queued = empty < card->buffer_frames ? card->buffer_frames - (int)empty : 0;
    return max_int(card->queue_frames - queued, 0);
}

int alsa_write(struct alsa_card *card, const int16_t *samples, int frames, struct error *err)
{
    card->is_stopped = false;
    const int written = (int)snd_pcm_writei(card->pcm, samples, (snd_pcm_uframes_t)frames);
    return written >= 0 ? written : recover(card, written, err);
}

void alsa_stop(struct alsa_card *card)
{
    if (!card->is_stopped && snd_pcm_drop(card->pcm) == 0)
        snd_pcm_prepare(card->pcm);
    card->is_stopped = true;
}

bool alsa_watch_changed(struct alsa_watch *watch, const char *folder)
{
    if (!watch->is_open) {
        watch->fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        watch->is_open = watch->fd >= 0;
    }
    if (!watch->is_open) /* Without inotify, the caller must always search. */
        return true;
    const int last = watch->number; /* The directory appears with the first card. */
    watch->number = inotify_add_watch(watch->fd, folder, IN_CREATE | IN_ATTRIB | IN_CLOSE);
    bool has_changed = watch->number > 0 && watch->number != last;
    for (char events[1024]; read(watch->fd, events, sizeof events) > 0;)
        has_changed = true;
    return has_changed;
}

void alsa_watch_close(struct alsa_watch *watch)
{
    if (watch->is_open)
        close(watch->fd);
    *watch = (struct alsa_watch){ 0 };
}
