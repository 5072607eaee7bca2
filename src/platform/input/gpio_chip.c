/* Finds the header's GPIO chip and requests its lines. These are plain ioctls, since libgpiod's
 * interface differs from one Debian to the next. */
#include "gpio_chip.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/gpio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { SETTLE_US = 500, EDGES_KEPT = 64 };

/* A chip's number depends on the model and the kernel. On each of these, line N is GPIO N. */
static const char *header_label(int fd)
{
    static const char *const labels[] = { "pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1" };
    struct gpiochip_info info = { 0 };
    if (ioctl(fd, GPIO_GET_CHIPINFO_IOCTL, &info) != 0)
        return NULL;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        if (strncmp(info.label, labels[i], sizeof info.label) == 0)
            return labels[i];
    }
    return NULL;
}

struct gpio_chip gpio_chip_find(struct arena *arena)
{
    struct gpio_chip chip = { .fd = -1, .path = "", .label = "" };
    glob_t nodes;
    if (glob("/dev/gpiochip*", 0, NULL, &nodes) != 0)
        return chip;
    for (size_t i = 0; i < nodes.gl_pathc && chip.fd < 0; i++) {
        const char *path = text_printable(arena, nodes.gl_pathv[i]);
        const int fd = open(nodes.gl_pathv[i], O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0 && errno == EACCES && !chip.denied_path)
            chip.denied_path = path;
        const char *label = fd >= 0 ? header_label(fd) : NULL;
        if (label)
            chip = (struct gpio_chip){ fd, path, label, NULL };
        else if (fd >= 0)
            close(fd);
    }
    globfree(&nodes);
    return chip;
}

uint32_t gpio_board_revision(void)
{
    struct error ignored;
    FILE *file = file_open_regular("/sys/firmware/devicetree/base/system/linux,revision", &ignored);
    if (!file)
        return 0;
    uint32_t code;
    const bool is_read = fread(&code, sizeof code, 1, file) == 1;
    fclose(file);
    return is_read ? be32toh(code) : 0;
}

const char *gpio_line_holder(struct arena *arena, const struct gpio_chip *chip, int line)
{
    struct gpio_v2_line_info info = { .offset = (uint32_t)line };
    if (ioctl(chip->fd, GPIO_V2_GET_LINEINFO_IOCTL, &info) != 0)
        return "";
    return text_printable(arena,
                          arena_format(arena, "%.*s", (int)sizeof info.consumer, info.consumer));
}

static bool watch_edges(int fd, struct gpio_v2_line_config config, int debounce_us)
{
    config.flags |= GPIO_V2_LINE_FLAG_EDGE_RISING | GPIO_V2_LINE_FLAG_EDGE_FALLING;
    config.num_attrs = 1;
    config.attrs[0].mask = 1;
    config.attrs[0].attr.id = GPIO_V2_LINE_ATTR_ID_DEBOUNCE;
    config.attrs[0].attr.debounce_period_us = (uint32_t)debounce_us;
    return ioctl(fd, GPIO_V2_LINE_SET_CONFIG_IOCTL, &config) == 0;
}

int gpio_line_open(const struct gpio_chip *chip, int line, int debounce_us, bool *is_closed)
{
    struct gpio_v2_line_request request = {
        .offsets = { (uint32_t)line },
        .num_lines = 1,
        .consumer = GPIO_CONSUMER,
        .config.flags =
            GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_BIAS_PULL_UP | GPIO_V2_LINE_FLAG_ACTIVE_LOW,
        .event_buffer_size = EDGES_KEPT,
    };
    if (ioctl(chip->fd, GPIO_V2_GET_LINE_IOCTL, &request) != 0)
        return -1;
    /* Most pins start pulled down. The debouncer reads its first level once, so the weak pull-up
     * must have charged the wire by then. */
    usleep(SETTLE_US);
    struct gpio_v2_line_values values = { .mask = 1 };
    if (!watch_edges(request.fd, request.config, debounce_us) ||
        ioctl(request.fd, GPIO_V2_LINE_GET_VALUES_IOCTL, &values) != 0 ||
        fcntl(request.fd, F_SETFL, O_NONBLOCK) != 0) {
        const int cause = errno;
        close(request.fd);
        errno = cause;
        return -1;
    }
    *is_closed = values.bits & 1;
    return request.fd;
}

bool gpio_line_read(int fd, struct gpio_edge *edge)
{
    struct gpio_v2_line_event event;
    if (read(fd, &event, sizeof event) != sizeof event)
        return false;
    /* The line is active low, so "rising" is the switch closing. */
    *edge = (struct gpio_edge){ event.id == GPIO_V2_LINE_EVENT_RISING_EDGE,
                                (int64_t)event.timestamp_ns };
    return true;
}
