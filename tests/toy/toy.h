/* A toy third game, which shows that a game needs no edit to shared code. */
#ifndef WARPWAY_TOY_H
#define WARPWAY_TOY_H

#include "warpway/app/ui.h"

extern const struct game_module toy_module;

#endif
