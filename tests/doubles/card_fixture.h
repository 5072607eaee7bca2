/* Helpers for the suites that use fake DRM devices. */
#ifndef WARPWAY_CARD_FIXTURE_H
#define WARPWAY_CARD_FIXTURE_H

#include "../unit/support.h"
#include "fake_card.h"

/* With one 640x480 screen at 60 Hz, unless the card has ports already. */
struct fake_card *plug_in_card(const char *node, struct fake_card card);
struct fake_card *plug_in_fbdev(const char *node, struct size size, struct pixel_format format);

struct display *open_and_show(struct screen_config config);
void expect_refusal(struct screen_config config, const char *words);
void serve_for(struct display *display, int ms); /* As the frame loop would. */
void announce(struct display *display);          /* A uevent, and time to act on it. */

/* Presents noise of 160x120, in colours that 15 bits can hold, and returns it. */
struct image present_noise(struct display *display);
/* Checks that the connector shows it centred on black, enlarged by the largest whole factor. */
void expect_shown(struct fake_card *card, int port, struct image image);
void expect_working(struct display *display, struct fake_card *card, int port);

int count_descriptors(void);

#endif
