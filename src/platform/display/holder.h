#ifndef WARPWAY_HOLDER_H
#define WARPWAY_HOLDER_H

#include "warpway/base.h"

/* Names the program that is master of a card, as well as can be told, and how to get past it. */
void holder_blame(const char *device, struct error *err);

#endif
