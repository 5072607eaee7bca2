/* Lists the sound cards, and finds which device a run would use. */
#include "route.h"

#include <glob.h>

static void list_cards(struct audio_probe *probe)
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

bool audio_probe(const struct audio_request *request, struct audio_probe *probe, struct error *err)
{
    *probe = (struct audio_probe){ 0 };
    struct route route = { .request = *request };
    struct alsa_card card = { 0 };
    const bool is_open = route_open(&route, &card, err);
    route_describe(&route, &card, &probe->status);
    probe->trouble = route.trouble;
    if (is_open) {
        probe->rate = card.rate;
        probe->queue_ms = alsa_queue_ms(&card);
    }
    alsa_close(&card);
    survey_close(&route.survey);
    list_cards(probe);
    alsa_forget_configuration();
    return is_open;
}
