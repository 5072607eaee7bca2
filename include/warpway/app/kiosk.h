/* Kiosk mode: an unattended arcade cabinet, with coins, attract mode and a service menu. */
#ifndef WARPWAY_APP_KIOSK_H
#define WARPWAY_APP_KIOSK_H

#include "warpway/app/ui.h"

struct service_entry { /* A row of the service menu. */
    const char *label, *help;
    void (*run)(struct app *app, struct session *session);
};

struct kiosk_tools { /* What modules above the kiosk add to it. */
    const struct service_entry *entries;
    int entry_count;
    void (*run_benchmark)(struct app *app, struct session *session); /* For that setting. */
};

/* Runs attract mode, paid games and the service menu until the app exits. Sets app->hooks
 * meanwhile. Call app_load first. The title shows start_fault, unless it is NULL. */
void run_kiosk(struct app *app, const struct kiosk_tools *tools, const char *start_fault);

/* For the tools, while it runs. */
struct counts kiosk_counts(const struct app *app);
int kiosk_restarts(const struct app *app); /* Of the program, since the machine booted. */

#endif
