/* Watches a level's files with inotify. It watches their folders, since editors save by renaming a
 * new file over the old one. */
#include "warpway/app/loop/file_watch.h"

#include <errno.h>
#include <limits.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

enum { POLL_MS = 100 };

struct watched {
    int folder; /* Its watch descriptor. */
    const char *name;
    const struct watched *next;
};

struct file_watch {
    struct arena arena, list_arena;
    int fd;
    const struct watched *list;
    int64_t next_poll_ns;
    bool has_changed;
};

struct file_watch *file_watch_open_or_warn(void)
{
    const int fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (fd < 0) {
        log_message("cannot watch for saves: %s", strerror(errno));
        return NULL;
    }
    struct arena arena = { 0 };
    struct file_watch *watch = ARENA_NEW(&arena, struct file_watch, 1);
    *watch = (struct file_watch){ .arena = arena, .fd = fd };
    return watch;
}

void file_watch_close(struct file_watch *watch)
{
    if (!watch)
        return;
    close(watch->fd);
    arena_free(&watch->list_arena);
    arena_free(&watch->arena);
}

static void add(struct file_watch *watch, const char *path)
{
    struct arena *arena = &watch->list_arena;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *folder = arena_format(arena, "%.*s.", (int)(name - path), path);
    struct watched *file = ARENA_NEW(arena, struct watched, 1);
    *file = (struct watched){ inotify_add_watch(watch->fd, folder, IN_CLOSE_WRITE | IN_MOVED_TO),
                              arena_format(arena, "%s", name), watch->list };
    watch->list = file;
}

void file_watch_follow(struct file_watch *watch, const struct level_file *files)
{
    if (!watch)
        return;
    arena_free(&watch->list_arena);
    watch->list = NULL;
    for (; files; files = files->next) {
        char target[PATH_MAX]; /* If it is a symlink. */
        add(watch, files->path);
        if (realpath(files->path, target))
            add(watch, target);
    }
}

static bool is_watched_event(const struct file_watch *watch, const struct inotify_event *event)
{
    for (const struct watched *file = watch->list; file && event->len > 0; file = file->next) {
        if (file->folder == event->wd && strcmp(file->name, event->name) == 0)
            return true;
    }
    return event->mask & IN_Q_OVERFLOW;
}

static bool take_events(struct file_watch *watch)
{
    alignas(struct inotify_event) char bytes[4096];
    bool has_changed = false;
    for (ssize_t length; (length = read(watch->fd, bytes, sizeof bytes)) > 0;) {
        for (const char *at = bytes; at < bytes + length;) {
            const struct inotify_event *event = (const void *)at;
            has_changed |= is_watched_event(watch, event);
            at += sizeof *event + event->len;
        }
    }
    return has_changed;
}

bool file_watch_poll(struct file_watch *watch, int64_t now_ns)
{
    if (!watch || now_ns < watch->next_poll_ns)
        return false;
    watch->next_poll_ns = now_ns + POLL_MS * NS_PER_MS;
    const bool had_changed = watch->has_changed;
    watch->has_changed = take_events(watch);
    return had_changed && !watch->has_changed;
}
