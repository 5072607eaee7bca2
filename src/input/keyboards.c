#include "warpway/input.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#define INPUT_FOLDER "/dev/input"
enum { FOLDER_NEWS = KEY_SOURCE_MAX, KEY_REPEATED = 2 };

struct keyboard {
    struct libevdev *evdev; /* NULL in a free slot. */
    dev_t device;
};

struct keyboards {
    struct arena arena;
    struct keyboard slots[KEY_SOURCE_MAX];
    int poller, folder_watch;
    bool is_grabbed;
    bool was_refused; /* Some device was closed to us. */
};

static bool has_keys(const struct libevdev *evdev, const unsigned codes[], int count)
{
    for (int i = 0; i < count; i++) {
        if (!libevdev_has_event_code(evdev, EV_KEY, codes[i]))
            return false;
    }
    return true;
}

/* HDMI remotes have arrows and are worth reading, but nobody could quit with one. */
static bool can_steer(const struct libevdev *evdev)
{
    return has_keys(evdev, (const unsigned[]){ KEY_UP, KEY_DOWN }, 2) ||
           has_keys(evdev, (const unsigned[]){ KEY_Z }, 1);
}

static bool can_play_and_quit(const struct libevdev *evdev)
{
    return has_keys(evdev, (const unsigned[]){ KEY_ESC, KEY_SPACE, KEY_Z }, 3);
}

/* Returns -1 if the device is open already, or there is no room. */
static int find_free_slot(const struct keyboards *keyboards, dev_t device)
{
    int free_slot = -1;
    for (int i = KEY_SOURCE_MAX - 1; i >= 0; i--) {
        if (!keyboards->slots[i].evdev)
            free_slot = i;
        else if (keyboards->slots[i].device == device)
            return -1;
    }
    return free_slot;
}

static void try_device(struct keyboards *keyboards, const char *path)
{
    struct stat status;
    const int slot = stat(path, &status) == 0 ? find_free_slot(keyboards, status.st_rdev) : -1;
    if (slot < 0)
        return;
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        keyboards->was_refused |= errno == EACCES;
        return;
    }
    struct libevdev *evdev = NULL;
    if (libevdev_new_from_fd(fd, &evdev) != 0 || !can_steer(evdev)) {
        libevdev_free(evdev);
        close(fd);
        return;
    }
    if (keyboards->is_grabbed)
        libevdev_grab(evdev, LIBEVDEV_GRAB);
    epoll_ctl(keyboards->poller, EPOLL_CTL_ADD, fd,
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = (uint32_t)slot });
    keyboards->slots[slot] = (struct keyboard){ evdev, status.st_rdev };
}

static void scan(struct keyboards *keyboards)
{
    /* Each time, because the folder goes with its last device. A node appears before udev has set
     * its permissions, hence IN_ATTRIB. */
    inotify_add_watch(keyboards->folder_watch, INPUT_FOLDER, IN_CREATE | IN_ATTRIB);
    glob_t nodes;
    if (glob(INPUT_FOLDER "/event*", 0, NULL, &nodes) != 0)
        return;
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        try_device(keyboards, nodes.gl_pathv[i]);
    globfree(&nodes);
}

struct keyboards *keyboards_open(struct error *err)
{
    struct arena arena = { 0 };
    struct keyboards *keyboards = ARENA_NEW(&arena, struct keyboards, 1);
    keyboards->arena = arena;
    keyboards->poller = epoll_create1(EPOLL_CLOEXEC);
    keyboards->folder_watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    inotify_add_watch(keyboards->folder_watch, "/dev", IN_CREATE);
    epoll_ctl(keyboards->poller, EPOLL_CTL_ADD, keyboards->folder_watch,
              &(struct epoll_event){ .events = EPOLLIN, .data.u32 = FOLDER_NEWS });
    scan(keyboards);

    for (int i = 0; i < KEY_SOURCE_MAX; i++) {
        if (keyboards->slots[i].evdev && can_play_and_quit(keyboards->slots[i].evdev))
            return keyboards;
    }
    if (keyboards->was_refused)
        error_set(err, "no permission to read a keyboard in " INPUT_FOLDER
                       "; run 'sudo usermod -aG input $USER' and log in again");
    else
        error_set(err, "there is no keyboard in " INPUT_FOLDER
                       "; plug one in, or load the evdev module");
    keyboards_close(keyboards);
    return NULL;
}

int keyboards_fd(const struct keyboards *keyboards)
{
    return keyboards->poller;
}

static void close_keyboard(struct keyboard *keyboard)
{
    if (!keyboard->evdev)
        return;
    const int fd = libevdev_get_fd(keyboard->evdev);
    libevdev_free(keyboard->evdev);
    close(fd);
    keyboard->evdev = NULL;
}

static void read_keyboard(struct keyboard *keyboard, int source, struct keys *keys)
{
    unsigned flags = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        const int status = libevdev_next_event(keyboard->evdev, flags, &event);
        if (status == -EAGAIN && flags == LIBEVDEV_READ_FLAG_NORMAL)
            return;
        if (status < 0 && status != -EAGAIN) { /* Unplugged. */
            close_keyboard(keyboard);
            keys_release_source(keys, source);
            return;
        }
        /* After SYN_DROPPED, libevdev makes up the events that put things right, if asked. */
        flags = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                    : LIBEVDEV_READ_FLAG_NORMAL;
        if (status >= 0 && event.type == EV_KEY && event.value != KEY_REPEATED)
            keys_feed(keys, source, event.code, event.value != 0);
    }
}

void keyboards_read(struct keyboards *keyboards, struct keys *keys)
{
    struct epoll_event ready[KEY_SOURCE_MAX + 1];
    const int count = epoll_wait(keyboards->poller, ready, COUNT_OF(ready), 0);
    bool has_folder_news = false;
    for (int i = 0; i < count; i++) {
        const int source = (int)ready[i].data.u32;
        if (source == FOLDER_NEWS)
            has_folder_news = true;
        else
            read_keyboard(&keyboards->slots[source], source, keys);
    }
    char news[4096];
    while (has_folder_news && read(keyboards->folder_watch, news, sizeof news) > 0)
        scan(keyboards);
}

void keyboards_grab(struct keyboards *keyboards)
{
    keyboards->is_grabbed = true;
    for (int i = 0; i < KEY_SOURCE_MAX; i++) {
        if (keyboards->slots[i].evdev)
            libevdev_grab(keyboards->slots[i].evdev, LIBEVDEV_GRAB);
    }
}

void keyboards_close(struct keyboards *keyboards)
{
    if (!keyboards)
        return;
    for (int i = 0; i < KEY_SOURCE_MAX; i++)
        close_keyboard(&keyboards->slots[i]);
    close(keyboards->folder_watch);
    close(keyboards->poller);
    arena_free(&keyboards->arena);
}
