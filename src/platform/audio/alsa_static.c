/* Stands in for ALSA, which needs its configuration files and loads plugins. This card takes
 * samples at the pace of the clock and drops them, so the mixer works as hard as for a real one. */
#include "alsa.h"

enum { RATE = 48000, QUEUE_FRAMES = RATE * CARD_QUEUE_MS / 1000 };

static struct sink {
    int64_t ends_ns; /* When all that has been written will have played. */
} sink;

void alsa_list_cards(struct audio_probe *probe)
{
    (void)probe;
}

bool audio_has_card(void)
{
    return true;
}

bool alsa_open_any(struct alsa_card *card, struct error *err)
{
    (void)err;
    *card = (struct alsa_card){ .pcm = (snd_pcm_t *)&sink,
                                .name = AUDIO_SILENT_DEVICE,
                                .rate = RATE,
                                .buffer_frames = QUEUE_FRAMES,
                                .queue_frames = QUEUE_FRAMES };
    return true;
}

void alsa_close(struct alsa_card *card)
{
    *card = (struct alsa_card){ 0 };
}

void alsa_forget_configuration(void)
{
}

int alsa_queue_ms(const struct alsa_card *card)
{
    (void)card;
    return CARD_QUEUE_MS;
}

int alsa_room(struct alsa_card *card, struct error *err)
{
    (void)err;
    const int64_t now_ns = clock_now_ns();
    if (sink.ends_ns < now_ns) /* Like a card that has run dry, it does not catch up. */
        sink.ends_ns = now_ns;
    return card->queue_frames - (int)((sink.ends_ns - now_ns) * RATE / NS_PER_SECOND);
}

int alsa_write(struct alsa_card *card, const int16_t *samples, int frames, struct error *err)
{
    (void)card, (void)samples, (void)err;
    sink.ends_ns += (int64_t)frames * NS_PER_SECOND / RATE;
    return frames;
}

void alsa_stop(struct alsa_card *card)
{
    (void)card;
    sink.ends_ns = 0;
}

bool alsa_watch_changed(struct alsa_watch *watch, const char *folder)
{
    (void)watch, (void)folder;
    return false;
}

void alsa_watch_close(struct alsa_watch *watch)
{
    (void)watch;
}
