/* Reads small files whole, and replaces them under a lock by write, fsync and rename. */
#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 500, LOCK_SLEEP_MS = 2, SET_ASIDE_MAX = 1000 };

static bool fail_by_errno(struct error *err)
{
    return FAIL(err, "%s", strerror(errno));
}

/* The nearest part of the path that exists, even as a link to nothing. */
static const char *existing_part(struct arena *arena, const char *path, struct stat *status)
{
    while (lstat(path, status) != 0 && strcmp(path, path_folder(arena, path)) != 0)
        path = path_folder(arena, path);
    return path;
}

static void explain_refusal(struct arena *arena, const char *path, struct error *err)
{
    struct stat status = { 0 }, parent;
    const char *part = existing_part(arena, path, &status);
    if (status.st_uid == 0 && geteuid() != 0 && stat(path_folder(arena, part), &parent) == 0 &&
        parent.st_uid == geteuid())
        error_set(err, "%s (it belongs to root: run 'sudo chown -R $USER %s')",
                  arena_format(arena, "%s", err->cause), part);
}

/* A link into a folder that is gone is a drive that is not mounted, and not a first start. */
static bool is_reachable(struct arena *arena, const char *path, struct error *err)
{
    struct stat status = { 0 };
    const char *part = existing_part(arena, path, &status);
    const char *target = S_ISLNK(status.st_mode) ? path_follow_links(arena, part) : NULL;
    const char *folder = target && part == path ? path_folder(arena, target) : target;
    return !folder || access(folder, F_OK) == 0 ||
           FAIL(err, "%s is a link to %s, which is not there", part, target);
}

enum file_state disk_read(struct arena *arena, const char *path, size_t bytes_max,
                          struct text *text, struct error *err)
{
    *text = text_create(arena);
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)) {
        if (is_reachable(arena, path, err))
            return FILE_ABSENT;
        error_prefix(err, "cannot read %s", path);
        return FILE_UNREADABLE;
    }
    FILE *file = file_open_regular(path, err);
    if (!file) {
        explain_refusal(arena, path, err);
        return FILE_UNREADABLE;
    }
    struct stat status = { 0 };
    fstat(fileno(file), &status);
    text->capacity = (status.st_size > (off_t)bytes_max ? bytes_max : (size_t)status.st_size) + 2;
    text->bytes = ARENA_NEW(arena, char, text->capacity);
    text->length = fread(text->bytes, 1, text->capacity - 1, file);
    const bool is_read = !ferror(file) || FAIL(err, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    return is_read ? FILE_GOOD : FILE_UNREADABLE;
}

/* Our own threads queue here, so that a slow disk is not taken for another program's lock. */
static pthread_mutex_t own_turn = PTHREAD_MUTEX_INITIALIZER;

/* Locks the directory, since each save replaces the file's inode. On a file system without locks,
 * saving goes ahead anyway. */
static bool lock_folder(int folder, struct error *err)
{
    for (int i = 0; i < LOCK_TRIES; i++) {
        if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        nanosleep(&(struct timespec){ .tv_nsec = LOCK_SLEEP_MS * NS_PER_MS }, NULL);
    }
    return FAIL(err, "another program has locked its folder");
}

bool file_lock_take(struct file_lock *lock, const char *path, struct error *err)
{
    struct arena *arena = &lock->scratch;
    *lock = (struct file_lock){ .folder = -1 };
    pthread_mutex_lock(&own_turn);
    if (!path)
        return FAIL(err, "there is no home folder; name one with --state");
    if (!is_reachable(arena, path, err))
        return false;
    lock->path = path_follow_links(arena, path);
    if (lock->path && folders_make_for(arena, lock->path, S_IRWXU))
        lock->folder = open(path_folder(arena, lock->path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->folder >= 0)
        return lock_folder(lock->folder, err);
    fail_by_errno(err);
    explain_refusal(arena, path, err);
    return false;
}

void file_lock_release(struct file_lock *lock)
{
    if (lock->folder >= 0)
        close(lock->folder);
    arena_free(&lock->scratch);
    pthread_mutex_unlock(&own_turn);
}

static bool write_synced(int fd, struct text text)
{
    size_t done = 0;
    while (done < text.length) {
        const ssize_t count = write(fd, text.bytes + done, text.length - done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return fsync(fd) == 0;
}

static bool move_aside(struct file_lock *lock, const char **new_path, struct error *err)
{
    for (int number = 1; number <= SET_ASIDE_MAX; number++) {
        *new_path = arena_format(&lock->scratch, "%s.damaged-%d", lock->path, number);
        struct stat status;
        if (lstat(*new_path, &status) != 0) /* A link leaves no moment without a file. */
            return link(lock->path, *new_path) == 0 || rename(lock->path, *new_path) == 0 ||
                   fail_by_errno(err);
    }
    return FAIL(err, "there are already %d damaged copies of it", SET_ASIDE_MAX);
}

static bool write_file(struct file_lock *lock, const char *path, struct text text,
                       const char **set_aside, struct error *err)
{
    /* A fixed name is safe under the lock, and interrupted saves do not pile up. */
    const char *temporary = arena_format(&lock->scratch, "%s.tmp", lock->path);
    unlink(temporary);
    const int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (fd < 0)
        return fail_by_errno(err);
    file_inherit(&lock->scratch, lock->path, fd);
    const bool is_saved = (write_synced(fd, text) || fail_by_errno(err)) &&
                          (!set_aside || move_aside(lock, set_aside, err)) &&
                          (rename(temporary, path) == 0 || fail_by_errno(err));
    close(fd);
    if (is_saved)
        fsync(lock->folder); /* Too late to fail: others can already read the new file. */
    else
        unlink(temporary);
    return is_saved;
}

bool file_lock_replace(struct file_lock *lock, struct text text, const char **set_aside,
                       struct error *err)
{
    if (access(lock->path, W_OK) != 0 && errno != ENOENT) /* rename ignores the file's mode. */
        return fail_by_errno(err);
    return write_file(lock, lock->path, text, set_aside, err);
}

bool file_lock_write_beside(struct file_lock *lock, const char *path, struct text text,
                            struct error *err)
{
    return write_file(lock, path, text, NULL, err);
}

bool disk_holds(struct arena *arena, const char *path, struct text wanted)
{
    struct text text;
    struct error ignored;
    return disk_read(arena, path, wanted.length, &text, &ignored) == FILE_GOOD &&
           texts_match(text, wanted);
}

bool disk_replace(const char *path, struct text text, struct error *err)
{
    struct file_lock lock;
    const bool ok = file_lock_take(&lock, path, err) && file_lock_replace(&lock, text, NULL, err);
    file_lock_release(&lock);
    return ok;
}
