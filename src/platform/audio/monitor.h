/* What a screen says of itself: to the sound card in an ELD, and to the display card in an EDID. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MONITOR_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MONITOR_H

#include "warpway/platform/audio.h"

/* For bytes that are missing, cut short or all zero, these return a monitor that is not known. */
struct monitor monitor_from_eld(const uint8_t *eld, size_t size);
struct monitor monitor_from_edid(const uint8_t *edid, size_t size);

#endif
