/* Tells when any of a level's files has been saved. */
#ifndef WARPWAY_APP_LOOP_FILE_WATCH_H
#define WARPWAY_APP_LOOP_FILE_WATCH_H

#include "warpway/world/game.h"

struct file_watch;

/* NULL, with a message, if the system will watch no more. The other calls accept NULL. */
struct file_watch *file_watch_open_or_warn(void);
void file_watch_close(struct file_watch *watch);
/* Takes the place of the files watched before. They need not exist yet. */
void file_watch_follow(struct file_watch *watch, const struct level_file *files);
/* True once, when a change has been followed by a moment's quiet. It never waits. */
bool file_watch_has_news(struct file_watch *watch, int64_t now_ns);

#endif
