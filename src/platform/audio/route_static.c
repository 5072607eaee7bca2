/* A static build has one route for sound, whatever is asked for: to the silent card. */
#include "route.h"

void route_plan(struct route *route)
{
    (void)route;
}

bool route_open(struct route *route, struct alsa_card *card, struct error *err)
{
    (void)route;
    return alsa_open_any(card, err);
}

int route_rank(const struct route *route)
{
    (void)route;
    return 0;
}

bool route_improve(struct route *route, struct alsa_card *card)
{
    (void)route, (void)card;
    return false;
}

void route_describe(const struct route *route, const struct alsa_card *card,
                    struct audio_status *status)
{
    (void)route;
    *status = (struct audio_status){ .reason = AUDIO_FALLBACK };
    memcpy(status->device, card->name, sizeof status->device);
}
