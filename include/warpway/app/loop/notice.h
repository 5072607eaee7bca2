/* An on-screen message about a file, drawn in a panel at the top of the view. */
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

struct notice notice_create(const char *heading, enum font font, int frames);
struct notice notice_of_text(const char *heading, const char *text, int frames);
/* Shows the first finding of that severity, which must exist, and a count of the rest. Errors do
 * not time out. */
struct notice notice_of(const char *heading, const struct validation *validation,
                        enum severity severity);
/* Call once a frame: it counts frames_left down. */
void notice_draw(struct notice *notice, struct sprite_list *list, int view_width);

#endif
