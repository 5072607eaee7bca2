/* Detects, with inotify, when any of a level's files is saved. */
#ifndef WARPWAY_APP_LOOP_FILE_WATCH_H
#define WARPWAY_APP_LOOP_FILE_WATCH_H

#include "warpway/world/game.h"

struct file_watch;

/* Prints a warning and returns NULL if inotify fails. The other calls accept NULL. */
struct file_watch *file_watch_open_or_warn(void);
void file_watch_close(struct file_watch *watch);
/* Replaces the set of watched files. They need not exist yet. */
void file_watch_follow(struct file_watch *watch, const struct level_file *files);
/* Debounced: true once after changes have stopped. Never blocks. */
bool file_watch_poll(struct file_watch *watch, int64_t now_ns);

#endif
