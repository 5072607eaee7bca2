/* The service menu's tools, which stand in for a shell: a status page, exports and the benchmark.
 */
#ifndef WARPWAY_TOOLS_SERVICE_H
#define WARPWAY_TOOLS_SERVICE_H

#include "warpway/app/kiosk.h"

extern const struct kiosk_tools service_tools;

#endif
