/* The pause menu, which campaign_play_level shows. */
#ifndef WARPWAY_SRC_APP_UI_PAUSE_H
#define WARPWAY_SRC_APP_UI_PAUSE_H

#include "warpway/app/ui.h"

enum pause_choice { PAUSE_RESUME, PAUSE_RESTART, PAUSE_OPTIONS, PAUSE_END };

enum pause_choice run_pause(struct app *app, const struct campaign *campaign,
                            enum restart_policy restart);

#endif
