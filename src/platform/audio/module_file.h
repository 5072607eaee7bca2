/* Loads a tracker module's file into libxmp, without letting it unpack anything. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_MODULE_FILE_H
#define WARPWAY_SRC_PLATFORM_AUDIO_MODULE_FILE_H

#include "warpway/base.h"

#include <xmp.h>

enum { MODULE_BYTES_MAX = 8 << 20 };

/* The file's name may be in any letter case. Returns NULL on failure. */
xmp_context module_file_load(const char *path, struct error *err);

#endif
