#include "translator.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#define INPUT_FOLDER "/dev/input"
enum { FOLDER_NEWS = KEY_SOURCE_MAX };

struct input {
    struct libevdev *evdev; /* NULL in a free slot. */
    dev_t device;
    struct translator translator;
};

struct inputs {
    struct arena arena;
    struct input slots[KEY_SOURCE_MAX];
    int poller, folder_watch;
    bool wants_keyboards, is_grabbed;
    bool was_refused; /* Some device was closed to us. */
};

static struct device_description describe(const struct libevdev *evdev)
{
    struct device_description device = { 0 };
    device.is_motion_sensor = libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER);
    for (unsigned code = 0; code < KEY_CNT; code++)
        device.has_key[code] = libevdev_has_event_code(evdev, EV_KEY, code);
    for (unsigned code = 0; code < ABS_CNT; code++)
        device.axes[code] = (struct axis_range){ libevdev_get_abs_minimum(evdev, code),
                                                 libevdev_get_abs_maximum(evdev, code) };
    return device;
}

static void close_input(struct input *input)
{
    if (!input->evdev)
        return;
    const int fd = libevdev_get_fd(input->evdev);
    libevdev_free(input->evdev);
    close(fd);
    input->evdev = NULL;
}

static void grab_if_keyboard(const struct input *input)
{
    if (input->evdev && input->translator.is_keyboard)
        libevdev_grab(input->evdev, LIBEVDEV_GRAB);
}

/* Returns -1 if the device is open already, or there is no room. */
static int find_free_slot(const struct inputs *inputs, dev_t device)
{
    int free_slot = -1;
    for (int i = KEY_SOURCE_MAX - 1; i > KEY_SOURCE_WINDOW; i--) {
        if (!inputs->slots[i].evdev)
            free_slot = i;
        else if (inputs->slots[i].device == device)
            return -1;
    }
    return free_slot;
}

static void try_device(struct inputs *inputs, const char *path)
{
    struct stat status;
    const int slot = stat(path, &status) == 0 ? find_free_slot(inputs, status.st_rdev) : -1;
    if (slot < 0)
        return;
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        inputs->was_refused |= errno == EACCES;
        return;
    }
    struct libevdev *evdev = NULL;
    if (libevdev_new_from_fd(fd, &evdev) != 0) {
        close(fd);
        return;
    }
    const struct device_description description = describe(evdev);
    struct input *input = &inputs->slots[slot];
    *input = (struct input){ evdev, status.st_rdev, translator_start(&description, slot) };
    input->translator.is_keyboard &= inputs->wants_keyboards;
    if (!input->translator.is_keyboard && !input->translator.is_pad) {
        close_input(input);
        return;
    }
    if (inputs->is_grabbed)
        grab_if_keyboard(input);
    epoll_ctl(inputs->poller, EPOLL_CTL_ADD, fd,
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = (uint32_t)slot });
}

static void scan(struct inputs *inputs)
{
    /* Each time, because the folder goes with its last device. A node appears before udev has set
     * its permissions, hence IN_ATTRIB. */
    inotify_add_watch(inputs->folder_watch, INPUT_FOLDER, IN_CREATE | IN_ATTRIB);
    glob_t nodes;
    if (glob(INPUT_FOLDER "/event*", 0, NULL, &nodes) != 0)
        return;
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        try_device(inputs, nodes.gl_pathv[i]);
    globfree(&nodes);
}

static struct inputs *start_watching(bool wants_keyboards)
{
    struct arena arena = { 0 };
    struct inputs *inputs = ARENA_NEW(&arena, struct inputs, 1);
    inputs->arena = arena;
    inputs->wants_keyboards = wants_keyboards;
    inputs->poller = epoll_create1(EPOLL_CLOEXEC);
    inputs->folder_watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    inotify_add_watch(inputs->folder_watch, "/dev", IN_CREATE);
    epoll_ctl(inputs->poller, EPOLL_CTL_ADD, inputs->folder_watch,
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = FOLDER_NEWS });
    scan(inputs);
    return inputs;
}

struct inputs *inputs_open_pads(void)
{
    return access(INPUT_FOLDER, F_OK) == 0 ? start_watching(false) : NULL;
}

struct inputs *inputs_open(struct error *err)
{
    struct inputs *inputs = start_watching(true);
    for (int i = 0; i < KEY_SOURCE_MAX; i++) {
        if (inputs->slots[i].evdev && translator_can_play_and_quit(&inputs->slots[i].translator))
            return inputs;
    }
    if (inputs->was_refused)
        error_set(err, "no permission to read a keyboard in " INPUT_FOLDER
                       "; run 'sudo usermod -aG input $USER' and log in again");
    else
        error_set(err, "there is no keyboard or gamepad in " INPUT_FOLDER
                       "; plug one in, or load the evdev module");
    inputs_close(inputs);
    return NULL;
}

int inputs_fd(const struct inputs *inputs)
{
    return inputs->poller;
}

static void read_input(struct input *input, struct keys *keys)
{
    unsigned flags = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        const int status = libevdev_next_event(input->evdev, flags, &event);
        if (status == -EAGAIN && flags == LIBEVDEV_READ_FLAG_NORMAL)
            return;
        if (status < 0 && status != -EAGAIN) { /* Unplugged. */
            close_input(input);
            keys_release_source(keys, input->translator.source);
            return;
        }
        /* After SYN_DROPPED, libevdev makes up the events that put things right, if asked. */
        flags = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                    : LIBEVDEV_READ_FLAG_NORMAL;
        if (status >= 0)
            translator_feed(&input->translator, &event, 1, keys);
    }
}

void inputs_read(struct inputs *inputs, struct keys *keys)
{
    struct epoll_event ready[KEY_SOURCE_MAX + 1];
    const int count = epoll_wait(inputs->poller, ready, COUNT_OF(ready), 0);
    bool has_folder_news = false;
    for (int i = 0; i < count; i++) {
        const int source = (int)ready[i].data.u32;
        if (source == FOLDER_NEWS)
            has_folder_news = true;
        else
            read_input(&inputs->slots[source], keys);
    }
    char news[4096];
    while (has_folder_news && read(inputs->folder_watch, news, sizeof news) > 0)
        scan(inputs);
}

void inputs_grab_keyboards(struct inputs *inputs)
{
    inputs->is_grabbed = true;
    for (int i = 0; i < KEY_SOURCE_MAX; i++)
        grab_if_keyboard(&inputs->slots[i]);
}

void inputs_close(struct inputs *inputs)
{
    if (!inputs)
        return;
    for (int i = 0; i < KEY_SOURCE_MAX; i++)
        close_input(&inputs->slots[i]);
    close(inputs->folder_watch);
    close(inputs->poller);
    arena_free(&inputs->arena);
}
