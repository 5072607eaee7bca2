/* Reads the state of the lid, and of the card behind a framebuffer device. */
#include "sysfs.h"

#include <glob.h>
#include <limits.h>
#include <string.h>

enum { LINE_SIZE = 64 };

static const char *root_of(const struct screen_config *config)
{
    return config->folder ? config->folder : "";
}

void sysfs_read(const struct screen_config *config, const char *path, char *line, int size)
{
    char rooted[PATH_MAX];
    snprintf(rooted, sizeof rooted, "%s%s", root_of(config), path);
    file_read_line(rooted, line, (size_t)size);
}

bool sysfs_lid_is_shut(const struct screen_config *config)
{
    char pattern[PATH_MAX], state[LINE_SIZE] = "";
    snprintf(pattern, sizeof pattern, "%s/proc/acpi/button/lid/*/state", root_of(config));
    glob_t lids = { 0 };
    if (glob(pattern, 0, NULL, &lids) == 0)
        file_read_line(lids.gl_pathv[0], state, sizeof state);
    globfree(&lids);
    return strstr(state, "closed") != NULL;
}

enum fbdev_backing sysfs_fbdev_backing(const struct screen_config *config, const char *node)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/sys/class/graphics/%s/device/drm/card*/card*/status",
             root_of(config), node);
    glob_t connectors = { 0 };
    enum fbdev_backing backing =
        glob(pattern, 0, NULL, &connectors) == 0 ? FBDEV_IDLE_CARD : FBDEV_NO_CARD;
    for (size_t i = 0; i < connectors.gl_pathc && backing != FBDEV_CONNECTED_CARD; i++) {
        char status[LINE_SIZE];
        file_read_line(connectors.gl_pathv[i], status, sizeof status);
        /* A writeback connector, such as vc4 has, leads to memory. */
        if (strcmp(status, "disconnected") != 0 && !strstr(connectors.gl_pathv[i], "-Writeback-"))
            backing =
                strcmp(status, "connected") == 0 ? FBDEV_CONNECTED_CARD : FBDEV_UNCERTAIN_CARD;
    }
    globfree(&connectors);
    return backing;
}
