/* Opens the pins that have switches, explains those that it cannot, and reads their edges. */
#include "gpio_header.h"
#include "gpio_chip.h"

#include <errno.h>
#include <grp.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <unistd.h>

/* The kernel reports a level once it has held this long. A button's wait is lag; a coin's wire
 * trembles for longer, but its pulse may be as short as 20 ms. */
enum { BUTTON_DEBOUNCE_US = 4000, COIN_DEBOUNCE_US = 10000 };

struct opening {
    struct arena *arena;
    const struct gpio_config *config;
    struct gpio_chip chip;
    enum pi_board board;
    struct gpio_header header;
};

static void add_problem(struct gpio_report *report, const char *text)
{
    if (report->problem_count == 0 ||
        strcmp(report->problems[report->problem_count - 1], text) != 0)
        report->problems[report->problem_count++] = text;
}

static const char *explain_no_chip(struct arena *arena, const char *denied_path)
{
    if (!denied_path)
        return "gpio is on, but there is no Raspberry Pi header here; set 'gpio = off' under "
               "[controls] in settings.ini";
    struct stat node;
    const bool is_for_a_group =
        stat(denied_path, &node) == 0 && node.st_gid != 0 && node.st_mode & S_IRGRP;
    const struct group *group = is_for_a_group ? account_find_group(node.st_gid) : NULL;
    return arena_format(
        arena, "no permission to read the GPIO header at %s; %s", denied_path,
        group ? arena_format(arena, "run 'sudo usermod -aG %s $USER' and log in again",
                             group->gr_name)
              : "give it to a group of yours with a udev rule, as the manual's gpio.md shows");
}

static const char *explain_skipped(struct arena *arena, int index, int pin, const char *cause)
{
    const char *name = gpio_switches[index].name;
    return arena_format(arena,
                        "%s is not read, since header pin %d %s; set %s to another pin, or to "
                        "off, under [gpio] in settings.ini",
                        name, pin, cause, name);
}

static const char *explain_refusal(const struct opening *o, int index, int pin, int error)
{
    if (error != EBUSY)
        return explain_skipped(o->arena, index, pin,
                               arena_format(o->arena, "cannot be set up (%s)", strerror(error)));
    const char *holder = gpio_line_holder(o->arena, &o->chip, pi_board_line(o->board, pin));
    if (strcmp(holder, GPIO_CONSUMER) == 0)
        return "another warpway is reading the GPIO header; end that one to play here";
    return explain_skipped(o->arena, index, pin,
                           arena_format(o->arena, "is held by %s", *holder ? holder : "a driver"));
}

/* Returns a problem, or NULL. Each line is requested alone, so that a busy one costs no other, and
 * a noisy one cannot push a coin out of the kernel's queue. */
static const char *open_switch(struct opening *o, int index)
{
    struct gpio_header *header = &o->header;
    const int pin = gpio_wanted_pin(o->config, index), line = pi_board_line(o->board, pin);
    if (pin == GPIO_PIN_OFF || (line < 0 && o->config->pins[index] == GPIO_PIN_DEFAULT))
        return NULL;
    if (line < 0)
        return explain_skipped(o->arena, index, pin, "is not on this board");
    const int owner = gpio_pin_owner(o->config, pin);
    if (owner != index)
        return explain_skipped(o->arena, index, pin,
                               arena_format(o->arena, "is set for %s", gpio_switches[owner].name));
    const bool is_coin = gpio_switches[index].role == ROLE_COIN;
    bool is_closed;
    const int fd =
        gpio_line_open(&o->chip, line, is_coin ? COIN_DEBOUNCE_US : BUTTON_DEBOUNCE_US, &is_closed);
    if (fd < 0)
        return explain_refusal(o, index, pin, errno);
    if (header->epoll_fd < 0)
        header->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    epoll_ctl(header->epoll_fd, EPOLL_CTL_ADD, fd,
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = (uint32_t)index });
    header->fds[index] = fd;
    gpio_panel_add(&header->panel, index, pin, is_closed);
    header->report.switches[header->report.switch_count++] =
        (struct gpio_switch_report){ gpio_switches[index].name, pin, line, is_closed };
    return !is_closed ? NULL
                      : arena_format(o->arena,
                                     "%s, on header pin %d, is closed, and is ignored until it "
                                     "opens; if nobody is pressing it, move its wire from the "
                                     "switch's NC terminal to NO",
                                     gpio_switches[index].name, pin);
}

static struct gpio_header open_header(struct arena *arena, const struct gpio_config *config)
{
    struct opening o = { arena, config, gpio_chip_find(arena), PI_40_PINS, { .epoll_fd = -1 } };
    struct gpio_report *report = &o.header.report;
    *report = (struct gpio_report){ config->is_on, o.chip.path, .label = o.chip.label };
    if (o.chip.fd < 0) {
        if (config->is_on)
            add_problem(report, explain_no_chip(arena, o.chip.denied_path));
        return o.header;
    }
    o.board = pi_board_of(gpio_board_revision());
    report->pin_count = pi_board_pin_count(o.board);
    for (int i = 0; config->is_on && i < GPIO_SWITCH_COUNT; i++) {
        const char *problem = open_switch(&o, i);
        if (problem)
            add_problem(report, problem);
    }
    close(o.chip.fd);
    return o.header;
}

struct gpio_header gpio_header_open(struct arena *arena, const struct gpio_config *config)
{
    return config->is_on ? open_header(arena, config) : (struct gpio_header){ .epoll_fd = -1 };
}

static void read_switch(struct gpio_header *header, int index, struct keys *keys)
{
    for (struct gpio_edge edge; gpio_line_read(header->fds[index], &edge);) {
        keys_stamp(keys, edge.time_ns, edge.is_closed);
        gpio_panel_feed(&header->panel, index, edge.is_closed, keys);
    }
    if (errno == EAGAIN)
        return;
    /* Its driver was unbound. Left in the set, it would be readable for ever. */
    epoll_ctl(header->epoll_fd, EPOLL_CTL_DEL, header->fds[index], NULL);
    gpio_panel_feed(&header->panel, index, false, keys);
}

void gpio_header_read(struct gpio_header *header, struct keys *keys)
{
    struct epoll_event ready[GPIO_SWITCH_COUNT];
    const int count = epoll_wait(header->epoll_fd, ready, COUNT_OF(ready), 0);
    for (int i = 0; i < count; i++)
        read_switch(header, (int)ready[i].data.u32, keys);
}

void gpio_header_close(struct gpio_header *header)
{
    for (int i = 0; i < GPIO_SWITCH_COUNT; i++) {
        if (header->panel.switches[i].pin)
            close(header->fds[i]);
    }
    if (header->epoll_fd >= 0)
        close(header->epoll_fd);
}

struct gpio_report gpio_probe(struct arena *arena, const struct gpio_config *config)
{
    struct gpio_header header = open_header(arena, config);
    gpio_header_close(&header);
    return header.report;
}
