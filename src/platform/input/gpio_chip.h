/* The kernel's GPIO character device, by version 2 of its interface. */
#ifndef WARPWAY_SRC_PLATFORM_INPUT_GPIO_CHIP_H
#define WARPWAY_SRC_PLATFORM_INPUT_GPIO_CHIP_H

#include "warpway/base.h"

#define GPIO_CONSUMER "warpway" /* The name under which the kernel lists our lines. */

struct gpio_chip {
    int fd;                   /* -1 if there is none. */
    const char *path, *label; /* Or empty. */
    const char *denied_path;  /* A chip whose label we may not read; or NULL. */
};

/* The chip behind a Raspberry Pi's header. Others are asked only for their labels. */
struct gpio_chip gpio_chip_find(struct arena *arena);
uint32_t gpio_board_revision(void); /* 0 if the firmware gives none. */
/* Who holds a line; empty if it is nobody with a name. */
const char *gpio_line_holder(struct arena *arena, const struct gpio_chip *chip, int line);

/* Sets a line up for a switch to ground. Returns a non-blocking descriptor that outlives the
 * chip's; or -1, with errno set. */
int gpio_line_open(const struct gpio_chip *chip, int line, int debounce_us, bool *is_closed);

struct gpio_edge {
    bool is_closed;
    int64_t time_ns; /* By CLOCK_MONOTONIC. */
};

/* False if none is waiting, when errno is EAGAIN, or if the chip has gone. */
bool gpio_line_read(int fd, struct gpio_edge *edge);

#endif
