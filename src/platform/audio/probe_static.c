/* A static build always has the silent card, and can see no other. */
#include "route.h"

bool audio_has_card(void)
{
    return true;
}

bool audio_probe(const struct audio_request *request, struct audio_probe *probe, struct error *err)
{
    struct route route = { .request = *request };
    struct alsa_card card = { 0 };
    const bool is_open = route_open(&route, &card, err);
    *probe = (struct audio_probe){ .rate = card.rate, .queue_ms = alsa_queue_ms(&card) };
    route_describe(&route, &card, &probe->status);
    alsa_close(&card);
    return is_open;
}
