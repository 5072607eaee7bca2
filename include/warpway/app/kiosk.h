/* Kiosk mode: an unattended arcade cabinet, with coins, attract mode and a service menu. */
#ifndef WARPWAY_APP_KIOSK_H
#define WARPWAY_APP_KIOSK_H

#include "warpway/app/ui.h"

/* Runs attract mode, paid games and the service menu until the app exits. Sets app->hooks
 * meanwhile. Call app_load first. */
void run_kiosk(struct app *app);

#endif
