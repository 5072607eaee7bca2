/* Talks to the seat manager. libseat is loaded only when it is needed, since its package brings a
 * daemon that a cabinet can do without. */
#include "warpway/platform/seat.h"

#include <errno.h>
#include <fcntl.h>
#include <libseat.h>
#include <string.h>
#include <unistd.h>

enum { NODE_MAX = 96, FIRST_EVENT_TRIES = 20, FIRST_EVENT_MS = 100 };

/* clang-format off */
#define FUNCTIONS(X) \
    X(open_seat) X(close_seat) X(disable_seat) X(open_device) X(close_device) X(switch_session) \
    X(get_fd) X(dispatch) X(set_log_level)
#define DECLARE(name) __typeof__(libseat_##name) *(name);
#define LOAD(name) && (*(void **)&api.name = library_find(library, "libseat_" #name))
/* clang-format on */

static struct {
    FUNCTIONS(DECLARE)
} api;

static struct {
    struct libseat *handle;
    bool is_active, was_released, has_event;
    bool may_have_queued; /* A call reads events along with its reply, where poll cannot see it. */
    struct node {
        int fd, id;
        char path[32];
        bool is_parked;
    } nodes[NODE_MAX];
    int node_count;
} seat;

bool seat_library_is_there(void)
{
    void *library = library_open("libseat.so.1");
    return library FUNCTIONS(LOAD);
}

static void on_enable(struct libseat *handle, void *user)
{
    (void)handle, (void)user;
    seat.is_active = seat.has_event = true;
}

static void on_disable(struct libseat *handle, void *user)
{
    (void)handle, (void)user;
    seat.is_active = false;
    seat.was_released = seat.has_event = true;
}

bool seat_open(void)
{
    static const struct libseat_seat_listener listener = { on_enable, on_disable };
    if (!seat_library_is_there())
        return false;
    api.set_log_level(LIBSEAT_LOG_LEVEL_SILENT);
    seat.handle = api.open_seat(&listener, NULL);
    for (int i = 0; seat.handle && !seat.has_event && i < FIRST_EVENT_TRIES; i++)
        api.dispatch(seat.handle, i == 0 ? 0 : FIRST_EVENT_MS);
    if (!seat.is_active)
        seat_close();
    return seat_is_open();
}

static void release(struct node *node)
{
    api.close_device(seat.handle, node->id);
    close(node->fd);
    *node = seat.nodes[--seat.node_count];
    seat.may_have_queued = true;
}

void seat_close(void)
{
    for (int i = seat.node_count - 1; i >= 0; i--) {
        if (seat.nodes[i].is_parked)
            release(&seat.nodes[i]);
    }
    if (seat.handle)
        api.close_seat(seat.handle);
    memset(&seat, 0, sizeof seat);
}

bool seat_is_open(void)
{
    return seat.handle != NULL;
}

int seat_fd(void)
{
    return seat.handle ? api.get_fd(seat.handle) : -1;
}

bool seat_dispatch(bool is_readable, struct error *err)
{
    if (!seat.handle || (!is_readable && !seat.may_have_queued))
        return true;
    seat.may_have_queued = false;
    return api.dispatch(seat.handle, 0) >= 0 ||
           FAIL(err, "the seat manager has stopped: %s", strerror(errno));
}

bool seat_is_active(void)
{
    return seat.is_active;
}

bool seat_take_release(void)
{
    const bool was_released = seat.was_released;
    seat.was_released = false;
    return was_released;
}

void seat_acknowledge(void)
{
    api.disable_seat(seat.handle);
    seat.may_have_queued = true;
}

void seat_switch_to(int console)
{
    api.switch_session(seat.handle, console);
    seat.may_have_queued = true;
}

int seat_open_node(const char *path, int flags)
{
    for (int i = seat.node_count - 1; i >= 0; i--) {
        if (seat.nodes[i].is_parked && strcmp(seat.nodes[i].path, path) == 0)
            release(&seat.nodes[i]);
    }
    int fd = -1;
    const bool asks = seat.handle && seat.node_count < NODE_MAX;
    const int id = asks ? api.open_device(seat.handle, path, &fd) : -1;
    seat.may_have_queued |= asks;
    if (id < 0)
        return open(path, flags);
    struct node *node = &seat.nodes[seat.node_count++];
    *node = (struct node){ .fd = fd, .id = id };
    snprintf(node->path, sizeof node->path, "%s", path);
    fcntl(fd, F_SETFL, flags & O_NONBLOCK);
    return fd;
}

/* A card stays open until it is next opened. libseat 0.7 aborts if logind's word that it has paused
 * a card arrives after the last one is closed, and a failed flip can tell us sooner. */
void seat_close_node(int fd)
{
    struct node *node = seat.nodes;
    while (node < seat.nodes + seat.node_count && node->fd != fd)
        node++;
    if (node == seat.nodes + seat.node_count)
        close(fd);
    else if (strstr(node->path, "/dri/"))
        node->is_parked = true;
    else
        release(node);
}
