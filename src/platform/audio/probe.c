/* Lists the sound cards, and finds which device a run would use. */
#include "route.h"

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
    alsa_list_cards(probe);
    alsa_forget_configuration();
    return is_open;
}
