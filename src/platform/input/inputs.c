/* The set of open input devices: hotplug, grabs and reading events. */
#include "gpio_header.h"
#include "translator.h"
#include "warpway/platform/seat.h"

#include <errno.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

enum { INOTIFY_SOURCE = KEY_SOURCE_MAX, IGNORED_MAX = 64, KEYS_TO_PLAY = 4 };

struct input {
    struct libevdev *evdev; /* NULL in a free slot, or one that is_revoked. */
    /* The seat manager took it back. It keeps its slot, and so its player, until it is reopened. */
    bool is_revoked;
    char path[32];
    struct stat node;
    bool is_grabbed;
    struct translator translator;
};

struct inputs {
    struct arena arena;
    struct input slots[KEY_SOURCE_MAX];
    struct gpio_header header;
    int messages_taken;
    const struct pad_library *library;
    int epoll_fd, inotify_fd;
    bool wants_keyboards, wants_grab, is_away;
    bool has_denied_keyboard, can_play; /* As of the last scan. */
    /* Unwanted nodes, such as mice. Closing one can take a frame, so each is opened only once. */
    struct stat ignored[IGNORED_MAX];
    unsigned ignored_count;
};

static void close_input(struct input *input)
{
    if (input->evdev)
        device_close(input->evdev);
    input->evdev = NULL;
}

static bool holds_a_key(const struct libevdev *evdev)
{
    for (unsigned code = 0; code < KEY_CODE_LIMIT; code++) {
        if (libevdev_get_event_value(evdev, EV_KEY, code))
            return true;
    }
    return false;
}

/* A keyboard's power key can be a device of its own, to which logind would listen. */
static bool needs_grab(const struct translator *translator)
{
    const struct device_description *device = &translator->device;
    return translator->has_keys || (device->has_key[KEY_POWER] && !device_is_power_button(device));
}

/* Grabbing with a key held would hide its release from the console, where it would repeat forever.
 * A failed grab means that another program has the device, so it is not retried. */
static void update_grabs(struct inputs *inputs)
{
    const bool is_wanted = inputs->wants_grab && !inputs->is_away;
    for (struct input *input = inputs->slots; input < inputs->slots + KEY_SOURCE_MAX; input++) {
        if (!input->evdev || !needs_grab(&input->translator) || input->is_grabbed == is_wanted ||
            (is_wanted && holds_a_key(input->evdev)))
            continue;
        libevdev_grab(input->evdev, is_wanted ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB);
        input->is_grabbed = is_wanted;
    }
}

static void map_all_pads(struct inputs *inputs)
{
    struct pad pads[KEY_SOURCE_MAX];
    int count = 0;
    for (int i = 0; i < KEY_SOURCE_MAX; i++) {
        struct translator *translator = &inputs->slots[i].translator;
        if (inputs->slots[i].evdev && translator->is_pad)
            pads[count++] = (struct pad){ &translator->device, &translator->mapping };
    }
    map_pads(pads, count, inputs->library);
}

static bool is_same_node(const struct stat *a, const struct stat *b)
{
    return a->st_rdev == b->st_rdev && a->st_ino == b->st_ino;
}

/* Returns -1 if the device is open already, or there is no room. */
static int find_slot(const struct inputs *inputs, const struct stat *node)
{
    int free_slot = -1;
    for (int i = KEY_SOURCE_GPIO - 1; i > KEY_SOURCE_WINDOW; i--) {
        const struct input *input = &inputs->slots[i];
        if (input->is_revoked && is_same_node(&input->node, node))
            return i;
        if (input->evdev && input->node.st_rdev == node->st_rdev)
            return -1;
        if (!input->evdev && !input->is_revoked)
            free_slot = i;
    }
    return free_slot;
}

static bool is_ignored(const struct inputs *inputs, const struct stat *node)
{
    for (const struct stat *old = inputs->ignored; old < inputs->ignored + IGNORED_MAX; old++) {
        if (old->st_ino == node->st_ino && old->st_ctim.tv_sec == node->st_ctim.tv_sec &&
            old->st_ctim.tv_nsec == node->st_ctim.tv_nsec)
            return true;
    }
    return false;
}

static void try_device(struct inputs *inputs, const char *path)
{
    struct stat node;
    const int slot = stat(path, &node) == 0 ? find_slot(inputs, &node) : -1;
    if (slot < 0 || is_ignored(inputs, &node))
        return;
    struct device_description device;
    struct libevdev *evdev = device_open(path, &device);
    if (!evdev) {
        inputs->has_denied_keyboard |= errno == EACCES && input_node_is_keyboard(path);
        return;
    }
    const bool has_keys = device_has_keys(&device) || device.has_key[KEY_POWER];
    if (!device_is_pad(&device) && !(has_keys && inputs->wants_keyboards)) {
        inputs->ignored[inputs->ignored_count++ % IGNORED_MAX] = node;
        device_close(evdev);
        return;
    }
    struct input *input = &inputs->slots[slot];
    const struct translator translator =
        input->is_revoked ? input->translator : translator_start(&device, slot);
    *input = (struct input){ evdev, .node = node, .translator = translator };
    snprintf(input->path, sizeof input->path, "%s", path);
    input->translator.has_keys &= inputs->wants_keyboards;
    epoll_ctl(inputs->epoll_fd, EPOLL_CTL_ADD, libevdev_get_fd(evdev),
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = (uint32_t)slot });
}

/* The gpio-keys driver makes a device of each button, so keys are counted over all. A television's
 * remote is always there, whether or not anyone has it. */
static bool can_play(const struct inputs *inputs)
{
    int key_count = inputs->header.report.switch_count;
    for (const struct input *input = inputs->slots; input < inputs->slots + KEY_SOURCE_MAX;
         input++) {
        const struct device_description *device = &input->translator.device;
        if (input->evdev && device_can_play(device))
            return true;
        if (input->evdev && device->id.bustype != BUS_CEC)
            key_count += device_count_typing_keys(device);
    }
    return key_count >= KEYS_TO_PLAY;
}

static void scan(struct inputs *inputs)
{
    /* Watch again on every scan, because the directory is removed with its last device. A node
     * appears before udev has set its permissions, hence IN_ATTRIB. */
    inotify_add_watch(inputs->inotify_fd, INPUT_FOLDER, IN_CREATE | IN_ATTRIB | IN_DELETE);
    if (seat_is_open() && !seat_is_active())
        return;
    glob_t nodes;
    inputs->has_denied_keyboard = false;
    if (glob(INPUT_NODES, 0, NULL, &nodes) == 0) {
        for (size_t i = 0; i < nodes.gl_pathc; i++)
            try_device(inputs, nodes.gl_pathv[i]);
        globfree(&nodes);
    }
    map_all_pads(inputs);
    inputs->can_play = can_play(inputs);
}

static struct inputs *start_watching(bool wants_keyboards, const struct gpio_config *gpio)
{
    struct arena arena = { 0 };
    struct inputs *inputs = ARENA_NEW(&arena, struct inputs, 1);
    inputs->arena = arena;
    inputs->wants_keyboards = wants_keyboards;
    inputs->epoll_fd = epoll_create1(EPOLL_CLOEXEC);
    inputs->inotify_fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    inotify_add_watch(inputs->inotify_fd, "/dev", IN_CREATE);
    epoll_ctl(inputs->epoll_fd, EPOLL_CTL_ADD, inputs->inotify_fd,
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = INOTIFY_SOURCE });
    inputs->header = gpio_header_open(&inputs->arena, gpio);
    if (inputs->header.epoll_fd >= 0)
        epoll_ctl(inputs->epoll_fd, EPOLL_CTL_ADD, inputs->header.epoll_fd,
                  &(struct epoll_event){ .events = EPOLLIN, .data.u32 = KEY_SOURCE_GPIO });
    scan(inputs);
    return inputs;
}

struct inputs *inputs_open_pads(const struct gpio_config *gpio)
{
    return gpio->is_on || access(INPUT_FOLDER, F_OK) == 0 ? start_watching(false, gpio) : NULL;
}

struct inputs *inputs_open_unattended(const struct gpio_config *gpio)
{
    struct inputs *inputs = start_watching(true, gpio);
    inputs_grab_keyboards(inputs, true);
    return inputs;
}

struct inputs *inputs_open(const struct gpio_config *gpio, struct error *err)
{
    struct inputs *inputs = start_watching(true, gpio);
    if (inputs->can_play)
        return inputs;
    if (inputs->has_denied_keyboard && seat_missing_packages())
        error_set(err,
                  "no permission to read a keyboard in " INPUT_FOLDER
                  "; run 'sudo apt install %s', or else " INPUT_PERMISSION_FIX,
                  seat_missing_packages());
    else if (inputs->has_denied_keyboard)
        error_set(err,
                  "no permission to read a keyboard in " INPUT_FOLDER "; " INPUT_PERMISSION_FIX);
    else if (inputs->header.report.problem_count > 0)
        error_set(err, "there is no keyboard or gamepad, and %s",
                  inputs->header.report.problems[0]);
    else
        error_set(err, "there is no keyboard or gamepad in " INPUT_FOLDER
                       "; plug one in, or load the evdev module");
    inputs_close(inputs);
    return NULL;
}

struct gpio_report inputs_gpio_report(const struct inputs *inputs)
{
    return inputs->header.report;
}

const char *inputs_take_message(struct inputs *inputs)
{
    return inputs && inputs->messages_taken < inputs->header.report.problem_count
               ? inputs->header.report.problems[inputs->messages_taken++]
               : NULL;
}

void inputs_use_library(struct inputs *inputs, const struct pad_library *library)
{
    inputs->library = library;
    map_all_pads(inputs);
}

int inputs_fd(const struct inputs *inputs)
{
    return inputs->epoll_fd;
}

/* Returns false if it has been unplugged. */
static bool read_input(struct input *input, struct keys *keys, unsigned flags)
{
    for (;;) {
        struct input_event event = { .type = EV_SYN, .code = SYN_DROPPED };
        const int status = libevdev_next_event(input->evdev, flags, &event);
        if (status == -EAGAIN && flags == LIBEVDEV_READ_FLAG_NORMAL)
            return true;
        if (status < 0 && status != -EAGAIN)
            return false;
        /* After SYN_DROPPED, libevdev synthesizes events to resync the state, if asked. */
        flags = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                    : LIBEVDEV_READ_FLAG_NORMAL;
        if (status >= 0)
            translator_feed(&input->translator, &event, 1, keys);
    }
}

/* Revoked and unplugged devices fail alike. Only the node's fate tells them apart. */
static void lose_input(struct inputs *inputs, struct keys *keys, int source)
{
    struct input *input = &inputs->slots[source];
    /* The manager has a copy of the descriptor, which would keep it in the epoll set. */
    epoll_ctl(inputs->epoll_fd, EPOLL_CTL_DEL, libevdev_get_fd(input->evdev), NULL);
    close_input(input);
    input->is_revoked = seat_is_open();
    translator_lift(&input->translator);
    (input->is_revoked ? keys_lift_source : keys_release_source)(keys, source);
}

static void rescan(struct inputs *inputs, struct keys *keys)
{
    for (int source = 0; source < KEY_SOURCE_MAX; source++) {
        struct input *input = &inputs->slots[source];
        struct stat node;
        if (input->is_revoked &&
            (stat(input->path, &node) != 0 || !is_same_node(&node, &input->node))) {
            input->is_revoked = false;
            keys_release_source(keys, source);
        }
    }
    scan(inputs);
}

void inputs_read(struct inputs *inputs, struct keys *keys)
{
    struct epoll_event ready[KEY_SOURCE_MAX + 1];
    const int count = epoll_wait(inputs->epoll_fd, ready, COUNT_OF(ready), 0);
    bool needs_scan = false;
    for (int i = 0; i < count; i++) {
        const int source = (int)ready[i].data.u32;
        if (source == INOTIFY_SOURCE) {
            char events[4096]; /* Any event, even an overflow, triggers a full scan. */
            while (read(inputs->inotify_fd, events, sizeof events) > 0)
                needs_scan = true;
        } else if (source == KEY_SOURCE_GPIO) {
            gpio_header_read(&inputs->header, keys);
        } else if (!read_input(&inputs->slots[source], keys, LIBEVDEV_READ_FLAG_NORMAL)) {
            lose_input(inputs, keys, source);
            needs_scan = true; /* A new device with its number may have been skipped. */
        }
    }
    if (needs_scan)
        rescan(inputs, keys);
    update_grabs(inputs);
}

void inputs_set_away(struct inputs *inputs, struct keys *keys, bool is_away)
{
    if (is_away == inputs->is_away)
        return;
    for (int i = 0; !is_away && i < KEY_SOURCE_MAX; i++) {
        if (inputs->slots[i].evdev &&
            !read_input(&inputs->slots[i], keys, LIBEVDEV_READ_FLAG_FORCE_SYNC))
            lose_input(inputs, keys, i);
    }
    if (!is_away && inputs->header.epoll_fd >= 0)
        gpio_header_read(&inputs->header, keys);
    keys->ignores_all = inputs->is_away = is_away;
    if (!is_away)
        rescan(inputs, keys);
    update_grabs(inputs);
}

void inputs_revoke(struct inputs *inputs, struct keys *keys)
{
    for (int source = 0; source < KEY_SOURCE_MAX; source++) {
        if (inputs->slots[source].evdev)
            lose_input(inputs, keys, source);
    }
    keys->ignores_all = inputs->is_away = true;
}

void inputs_grab_keyboards(struct inputs *inputs, bool is_wanted)
{
    inputs->wants_grab = is_wanted;
    update_grabs(inputs);
}

struct input_coverage inputs_coverage(const struct inputs *inputs)
{
    struct input_coverage coverage = { inputs->can_play, inputs->has_denied_keyboard,
                                       gpio_panel_state(&inputs->header.panel).is_pad };
    for (int i = 0; i < KEY_SOURCE_MAX && !coverage.has_used_device; i++)
        coverage.has_used_device = inputs->slots[i].evdev && inputs->slots[i].translator.was_used;
    return coverage;
}

void inputs_close(struct inputs *inputs)
{
    if (!inputs)
        return;
    for (int i = 0; i < KEY_SOURCE_MAX; i++)
        close_input(&inputs->slots[i]);
    gpio_header_close(&inputs->header);
    close(inputs->inotify_fd);
    close(inputs->epoll_fd);
    arena_free(&inputs->arena);
}

bool inputs_state(const struct inputs *inputs, int source, struct device_state *state)
{
    if (inputs && source == KEY_SOURCE_GPIO && inputs->header.epoll_fd >= 0) {
        *state = gpio_panel_state(&inputs->header.panel);
        return true;
    }
    if (!inputs || !inputs->slots[source].evdev)
        return false;
    *state = translator_state(&inputs->slots[source].translator);
    return true;
}

bool inputs_take_press(struct inputs *inputs, int source, struct pad_input *press)
{
    struct translator *translator = &inputs->slots[source].translator;
    const bool has_press = inputs->slots[source].evdev && translator->has_press;
    translator->has_press = false;
    *press = translator->press;
    return has_press;
}

void inputs_calibrate_rest(struct inputs *inputs, int source)
{
    struct translator *translator = &inputs->slots[source].translator;
    memcpy(translator->rests, translator->positions, sizeof translator->rests);
}

struct saved_pad inputs_apply_wizard(const struct inputs *inputs, int source,
                                     const struct mapping_wizard *wizard)
{
    const struct translator *translator = &inputs->slots[source].translator;
    return (struct saved_pad){
        translator->mapping.identity,
        map_from_wizard(wizard, &translator->device, &translator->mapping, translator->rests),
    };
}
