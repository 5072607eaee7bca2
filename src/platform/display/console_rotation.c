/* Reads the console's rotation from the kernel's command line and from fbcon. */
#include "console_rotation.h"

#include "sysfs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { COMMAND_LINE_SIZE = 4096 };

/* What follows the prefix; or NULL. */
static char *after(char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* NULL at the end of the kernel's own options: those after "--" are init's. */
static char *next_option(char **rest)
{
    char *option = strsep(rest, " ");
    return option && strcmp(option, "--") != 0 ? option + (*option == '"') : NULL;
}

/* The number after the key in a list such as "800x480@60,rotate=180"; or -1. */
static long number_in(char *list, const char *key)
{
    for (char *item; (item = strsep(&list, ","));) {
        const char *number = after(item, key);
        if (number)
            return strtol(number, NULL, 10);
    }
    return -1;
}

/* As in the kernel, the last option to name the connector wins, or else the last to name none. */
int video_option_turns(const struct screen_config *config, const char *connector)
{
    char line[COMMAND_LINE_SIZE], *rest = line, *named = NULL, *general = NULL;
    sysfs_read(config, "/proc/cmdline", line, sizeof line);
    for (char *option; (option = next_option(&rest));) {
        char *value = after(option, "video="), *own = after(after(value, connector), ":");
        if (own)
            named = own;
        else if (value && !strchr(value, ':'))
            general = value;
    }
    char *mode = named ? named : general;
    /* The kernel ignores a rotation that comes without a mode. */
    if (!mode || !(isdigit((unsigned char)*mode) || after(mode, "NTSC") || after(mode, "PAL")))
        return 0;
    /* These degrees are anticlockwise, like those of a plane's rotation. */
    const long degrees = number_in(mode, "rotate=");
    return degrees == 90 ? 3 : degrees == 180 ? 2 : degrees == 270 ? 1 : 0;
}

struct fbcon_rotation fbcon_rotation_read(const struct screen_config *config)
{
    struct fbcon_rotation rotation = { 0 };
    char line[COMMAND_LINE_SIZE], *rest = line;
    sysfs_read(config, "/proc/cmdline", line, sizeof line);
    for (char *option; (option = next_option(&rest));) {
        const long turns = number_in(after(option, "fbcon="), "rotate:");
        if (turns >= 0)
            rotation = (struct fbcon_rotation){ turns < FULL_TURN ? (int)turns : 0, true };
    }
    /* This has any later change, but reads 0 until fbcon has taken a screen. */
    sysfs_read(config, "/sys/class/graphics/fbcon/rotate", line, sizeof line);
    if (*line >= '1' && *line <= '3')
        rotation.turns = *line - '0';
    return rotation;
}
