/* The route that sound takes: the best device that opens, and why it is that one. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_ROUTE_H
#define WARPWAY_SRC_PLATFORM_AUDIO_ROUTE_H

#include "plan.h"
#include "survey.h"

struct route { /* Start from { 0 }. */
    struct audio_request request;
    struct survey survey;
    struct plan plan;
    struct plan_step step; /* The one that opened. */
    struct error trouble;  /* Why the best device is not in use; or empty. */
};

/* Looks at the outputs, and plans anew. It is quick while a card is open. */
void route_plan(struct route *route);
/* Plans, and opens the best device that it can. The card must be closed. */
bool route_open(struct route *route, struct alsa_card *card, struct error *err);
int route_rank(const struct route *route); /* Of the open device: 0 is best, and -1 unwanted. */
/* Swaps the open card for a better one, if any opens. Returns whether it did. */
bool route_improve(struct route *route, struct alsa_card *card);
void route_describe(const struct route *route, const struct alsa_card *card,
                    struct audio_status *status);

#endif
