/* Menu rows that each show and change one setting. */
#ifndef WARPWAY_SHELL_OPTIONS_H
#define WARPWAY_SHELL_OPTIONS_H

#include "screen.h"

enum { HELP_Y = 100 }; /* The plate's last line. */
#define SETTING_AT(field) offsetof(struct settings, field)

struct option {
    const char *label, *help;
    size_t offset;
    int least, most, step;
    const char *const *names; /* Or NULL for a number. */
};

extern const char *const option_switch_names[];

void option_adjust(struct host *host, const struct option *option, int direction);
void option_fill_rows(struct host *host, struct menu *menu, const struct option *page, int count);
/* It applies each change at once, and saves none. Show_more may be NULL. */
void run_option_page(struct host *host, struct session *session, const char *heading,
                     const struct option *page, int count,
                     void (*show_more)(const struct screen *screen));
int ask_for_key(struct host *host, struct session *session, const char *action); /* 0 for none. */
void unbind_key(struct settings *settings, int code); /* From whatever it was chosen for. */

#endif
