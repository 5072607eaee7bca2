#include "card.h"

enum { WANTED_RATE = 48000, RATE_MIN = 8000, RATE_MAX = 384000, PERIODS = 4 };

/* alsa-lib would print these over the game. Our one message has the cause. */
static void ignore_complaint(const char *file, int line, const char *function, int code,
                             const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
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

/* Left to itself, a card may wait for a full buffer, which ours need never be. */
static int start_after(snd_pcm_t *pcm, snd_pcm_uframes_t frames)
{
    snd_pcm_sw_params_t *params;
    snd_pcm_sw_params_alloca(&params);
    int code = snd_pcm_sw_params_current(pcm, params);
    if (code >= 0)
        code = snd_pcm_sw_params_set_start_threshold(pcm, params, frames);
    return code >= 0 ? snd_pcm_sw_params(pcm, params) : code;
}

static int configure(struct card *card)
{
    snd_pcm_hw_params_t *params;
    snd_pcm_hw_params_alloca(&params);
    unsigned rate = WANTED_RATE;
    int code = choose_format(card->pcm, params, &rate);
    if (code < 0)
        return code;

    const int queue = (int)rate * CARD_QUEUE_MS / 1000;
    snd_pcm_uframes_t buffer = (snd_pcm_uframes_t)queue, period = buffer / PERIODS;
    /* These two are wishes, and what was granted is read back. */
    snd_pcm_hw_params_set_period_size_near(card->pcm, params, &period, NULL);
    snd_pcm_hw_params_set_buffer_size_near(card->pcm, params, &buffer);
    code = snd_pcm_hw_params(card->pcm, params);
    if (code >= 0)
        code = snd_pcm_get_params(card->pcm, &buffer, &period);
    if (code < 0)
        return code;

    /* A long buffer is only part filled. But a card takes a period at a time, so it needs two. */
    card->rate = (int)rate;
    card->buffer_frames = (int)buffer;
    card->queue_frames = min_int((int)buffer, max_int(queue, 2 * (int)period));
    return start_after(card->pcm, period);
}

static int open_named(struct card *card, const char *name)
{
    snd_pcm_t *pcm = NULL;
    int code = snd_pcm_open(&pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (code < 0)
        return code;
    card->pcm = pcm;
    code = configure(card);
    if (code < 0)
        card_close(card);
    return code;
}

/* A Pi's HDMI ports are a card each, and only sysdefault converts to the format that they take. */
bool card_open(struct card *card, struct error *err)
{
    snd_lib_error_set_handler(ignore_complaint);
    const int code = open_named(card, "default");
    int index = -1;
    bool has_card = false;
    while (!card->pcm && snd_card_next(&index) == 0 && index >= 0) {
        char name[32];
        snprintf(name, sizeof name, "sysdefault:CARD=%d", index);
        open_named(card, name);
        has_card = true;
    }
    if (card->pcm)
        return true;
    if (code == -EBUSY)
        return FAIL(err, "another program is using the sound card");
    if (!has_card && (code == -ENOENT || code == -ENODEV))
        return FAIL(err, "there is no sound card that this user may open");
    return FAIL(err, "cannot open a sound card: %s", snd_strerror(code));
}

void card_close(struct card *card)
{
    if (card->pcm)
        snd_pcm_close(card->pcm);
    *card = (struct card){ 0 };
}

void card_forget_configuration(void)
{
    snd_config_update_free_global();
}

/* Not snd_pcm_recover, which after a system suspend can sleep for seconds on end. */
static int recover(struct card *card, int code, struct error *err)
{
    if (code == -EPIPE || code == -ESTRPIPE)
        code = snd_pcm_prepare(card->pcm);
    if (code >= 0 || code == -EAGAIN || code == -EINTR)
        return 0;
    error_set(err, "the sound card has stopped: %s", snd_strerror(code));
    return -1;
}

int card_room(struct card *card, struct error *err)
{
    const snd_pcm_sframes_t empty = snd_pcm_avail(card->pcm);
    if (empty < 0)
        return recover(card, (int)empty, err);
    const int queued = empty < card->buffer_frames ? card->buffer_frames - (int)empty : 0;
    return max_int(card->queue_frames - queued, 0);
}

int card_write(struct card *card, const int16_t *samples, int frames, struct error *err)
{
    const int written = (int)snd_pcm_writei(card->pcm, samples, (snd_pcm_uframes_t)frames);
    return written >= 0 ? written : recover(card, written, err);
}
