/* The switches on a Raspberry Pi's header, as one input device. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_GPIO_HEADER_H
#define WARPWAY_SRC_PLATFORM_INPUT_GPIO_HEADER_H

#include "gpio_panel.h"

struct gpio_header {
    int epoll_fd;               /* Readable when gpio_header_read has work; -1 if no pin is read. */
    int fds[GPIO_SWITCH_COUNT]; /* Of the switches that have a pin in the panel. */
    struct gpio_panel panel;
    struct gpio_report report; /* As it was on opening. */
};

/* Never fails: what cannot be read is left out, and reported. If the config is off, it opens
 * nothing. */
struct gpio_header gpio_header_open(struct arena *arena, const struct gpio_config *config);
void gpio_header_read(struct gpio_header *header, struct keys *keys);
void gpio_header_close(struct gpio_header *header);

#endif
