/* Kiosk mode: a cabinet that takes coins, looks after itself, and has a service menu. */
#ifndef WARPWAY_APP_KIOSK_H
#define WARPWAY_APP_KIOSK_H

#include "warpway/app/ui.h"

/* Attract mode, paid games and the service menu, until the app exits. It sets the app's hooks. */
void run_kiosk(struct app *app);

#endif
