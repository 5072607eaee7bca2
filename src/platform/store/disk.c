/* Reads small files whole, and replaces them under a lock by write, fsync and rename. */
#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { TEXT_CAPACITY = FILE_BYTES_MAX + 2 }; /* One byte over the limit, and the NUL. */

struct text text_create(struct arena *arena)
{
    return (struct text){ ARENA_NEW(arena, char, TEXT_CAPACITY), 0 };
}

void text_add(struct text *text, const char *format, ...)
{
    char *end = text->bytes + text->length;
    va_list args;
    va_start(args, format);
    vsnprintf(end, TEXT_CAPACITY - text->length, format, args);
    va_end(args);
    text->length += strlen(end);
}

enum file_state disk_read(const char *path, struct text *text, struct error *err)
{
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return FILE_ABSENT;
    FILE *file = file_open_regular(path, err);
    if (!file)
        return FILE_UNREADABLE;
    text->length = fread(text->bytes, 1, TEXT_CAPACITY - 1, file);
    text->bytes[text->length] = '\0';
    const bool is_read = !ferror(file) || FAIL(err, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
    return is_read ? FILE_GOOD : FILE_UNREADABLE;
}

bool text_validate(struct text text, struct error *err)
{
    if (text.length > FILE_BYTES_MAX)
        return FAIL(err, "it is larger than %d KiB", FILE_BYTES_MAX / 1024);
    if (strlen(text.bytes) != text.length)
        return FAIL(err, "it contains NUL bytes, as UTF-16 does, and must be text in UTF-8");
    return true;
}

enum { LINK_DEPTH_MAX = 16, LOCK_TRIES = 500, LOCK_SLEEP_MS = 2, SET_ASIDE_MAX = 1000 };

static bool fail_by_errno(struct error *err)
{
    return FAIL(err, "%s", strerror(errno));
}

static char *folder_of(struct arena *arena, const char *path)
{
    return dirname(arena_format(arena, "%s", path));
}

/* A rename would replace the link itself. realpath will not do: the target may not exist yet. */
static const char *follow_links(struct arena *arena, const char *path)
{
    for (int depth = 0; depth < LINK_DEPTH_MAX; depth++) {
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            return path;
        path = target[0] == '/' ? arena_format(arena, "%s", target)
                                : arena_format(arena, "%s/%s", folder_of(arena, path), target);
    }
    return NULL;
}

static int open_folder(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static bool make_folder(struct arena *arena, const char *path)
{
    if (access(path, F_OK) == 0)
        return true;
    if (mkdir(path, S_IRWXU) != 0)
        return errno == EEXIST;
    const int parent = open_folder(folder_of(arena, path));
    if (parent >= 0) { /* Sync it, or a power cut could lose the new directory and the file. */
        fsync(parent);
        close(parent);
    }
    return true;
}

static bool make_folders_for(struct arena *arena, const char *file)
{
    for (const char *slash = strchr(file + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (!make_folder(arena, arena_format(arena, "%.*s", (int)(slash - file), file)))
            return false;
    }
    return true;
}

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
    *lock = (struct file_lock){ .folder = -1 };
    if (!path)
        return FAIL(err, "there is no home folder; name one with --state");
    lock->path = follow_links(&lock->scratch, path);
    if (!lock->path)
        return FAIL(err, "%s", strerror(ELOOP));
    if (make_folders_for(&lock->scratch, lock->path))
        lock->folder = open_folder(folder_of(&lock->scratch, lock->path));
    return lock->folder >= 0 ? lock_folder(lock->folder, err) : fail_by_errno(err);
}

void file_lock_release(struct file_lock *lock)
{
    if (lock->folder >= 0)
        close(lock->folder);
    arena_free(&lock->scratch);
}

/* Best effort: only root can change the owner, and FAT has no modes. */
static void copy_permissions(const char *from, int fd)
{
    struct stat old;
    if (stat(from, &old) != 0)
        return;
    if (fchown(fd, old.st_uid, old.st_gid) != 0 && fchown(fd, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IWGRP; /* It was granted to another group than ours. */
    fchmod(fd, old.st_mode & ACCESSPERMS);
}

static bool write_synced(int fd, struct text text, struct error *err)
{
    /* A limit on file size should be an error like a full disk, not a fatal signal. */
    struct sigaction before;
    sigaction(SIGXFSZ, &(struct sigaction){ .sa_handler = SIG_IGN }, &before);
    size_t done = 0;
    while (done < text.length) {
        const ssize_t count = write(fd, text.bytes + done, text.length - done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            break;
    }
    const bool is_written = (done == text.length && fsync(fd) == 0) || fail_by_errno(err);
    sigaction(SIGXFSZ, &before, NULL);
    return is_written;
}

bool file_lock_replace(struct file_lock *lock, struct text text, struct error *err)
{
    if (access(lock->path, W_OK) != 0 && errno != ENOENT) /* rename ignores the file's mode. */
        return fail_by_errno(err);
    /* A fixed name is safe under the lock, and interrupted saves do not pile up. */
    const char *temporary = arena_format(&lock->scratch, "%s.tmp", lock->path);
    unlink(temporary);
    const int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (fd < 0)
        return fail_by_errno(err);
    copy_permissions(lock->path, fd);
    const bool is_saved =
        write_synced(fd, text, err) && (rename(temporary, lock->path) == 0 || fail_by_errno(err));
    close(fd);
    if (is_saved)
        fsync(lock->folder); /* Too late to fail: others can already read the new file. */
    else
        unlink(temporary);
    return is_saved;
}

const char *file_lock_set_aside(struct file_lock *lock, struct error *err)
{
    for (int number = 1; number <= SET_ASIDE_MAX; number++) {
        const char *new_path = arena_format(&lock->scratch, "%s.damaged-%d", lock->path, number);
        struct stat status;
        if (lstat(new_path, &status) == 0)
            continue;
        if (rename(lock->path, new_path) == 0)
            return new_path;
        fail_by_errno(err);
        return NULL;
    }
    error_set(err, "there are already %d damaged copies of it", SET_ASIDE_MAX);
    return NULL;
}
