/* Private to the doctor: tells a stuck console from one that another program is using. */
#ifndef WARPWAY_SRC_TOOLS_DOCTOR_DOCTOR_H
#define WARPWAY_SRC_TOOLS_DOCTOR_DOCTOR_H

#include "warpway/tools/doctor.h"

bool console_looks_stuck(struct console_modes modes);
const struct card_report *find_card_with_master(const struct screen_probe *screens); /* Or NULL. */

#endif
