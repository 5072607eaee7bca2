/* A few lines for a level's designer, on a plate that hangs from the top of the view. */
#ifndef WARPWAY_APP_LOOP_NOTICE_H
#define WARPWAY_APP_LOOP_NOTICE_H

#include "warpway/levels/validate.h"

enum { NOTICE_COLUMNS = 40, NOTICE_ROWS = 8 };

struct notice {
    char heading[NOTICE_COLUMNS + 1], rows[NOTICE_ROWS][NOTICE_COLUMNS + 1];
    int row_count;
    enum font font;  /* Of the heading. */
    int frames_left; /* 0 hides it. */
};

struct notice notice_saying(const char *heading, enum font font, int frames);
/* The first finding of a severity, and how many more there are. An error's stays up. */
struct notice notice_of(const char *heading, const struct validation *validation,
                        enum severity severity);
/* Each call is one of its frames. */
void notice_draw(struct notice *notice, struct sprite_list *list, int view_width);

#endif
