/* A console that looks stuck may only be in use. These two tell which. */
#ifndef WARPWAY_DOCTOR_PRIVATE_H
#define WARPWAY_DOCTOR_PRIVATE_H

#include "warpway/tools/doctor.h"

bool console_is_odd(struct console_modes modes);
const struct card_report *screen_holder(const struct screen_survey *screens); /* Or NULL. */

#endif
