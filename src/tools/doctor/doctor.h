/* A console that looks stuck may only be in use. These two tell which. */
#ifndef WARPWAY_SRC_TOOLS_DOCTOR_DOCTOR_H
#define WARPWAY_SRC_TOOLS_DOCTOR_DOCTOR_H

#include "warpway/tools/doctor.h"

bool console_is_odd(struct console_modes modes);
const struct card_report *known_master(const struct screen_probe *screens); /* Or NULL. */

#endif
