/* Reads a screen's name and ids from its ELD or EDID. */
#include "monitor.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    ELD_NAME_LENGTH = 4,
    ELD_FORMAT_COUNT = 5,
    ELD_IDS = 16,
    ELD_NAME = 20,
    ELD_FORMAT_SIZE = 3
};
enum { EDID_SIZE = 128, EDID_IDS = 8, EDID_DESCRIPTORS = 54, DESCRIPTOR_SIZE = 18 };

/* A name ends at a newline, and is padded with spaces. */
static void set_name(struct monitor *monitor, const uint8_t *bytes, size_t size)
{
    size_t length = 0;
    for (; length < size && bytes[length] != '\n' && bytes[length]; length++)
        monitor->name[length] =
            (char)(bytes[length] >= ' ' && bytes[length] <= '~' ? bytes[length] : '?');
    while (length > 0 && monitor->name[length - 1] == ' ')
        monitor->name[--length] = '\0';
}

struct monitor monitor_from_eld(const uint8_t *eld, size_t size)
{
    struct monitor monitor = { 0 };
    if (size < ELD_NAME || eld[0] >> 3 == 0) /* Those bits are the version. */
        return monitor;
    const size_t name_length = eld[ELD_NAME_LENGTH] & 0x1fU, formats = eld[ELD_FORMAT_COUNT] >> 4;
    if (name_length > MONITOR_NAME_MAX || ELD_NAME + name_length + formats * ELD_FORMAT_SIZE > size)
        return monitor;
    monitor.is_known = true;
    monitor.has_speakers = formats > 0;
    memcpy(&monitor.ids, eld + ELD_IDS, sizeof monitor.ids);
    set_name(&monitor, eld + ELD_NAME, name_length);
    return monitor;
}

struct monitor monitor_from_edid(const uint8_t *edid, size_t size)
{
    static const uint8_t header[] = { 0, 255, 255, 255, 255, 255, 255, 0 },
                         name_tag[] = { 0, 0, 0, 0xfc, 0 };
    struct monitor monitor = { 0 };
    if (size < EDID_SIZE || memcmp(edid, header, sizeof header) != 0)
        return monitor;
    monitor.is_known = true;
    memcpy(&monitor.ids, edid + EDID_IDS, sizeof monitor.ids);
    for (int at = EDID_DESCRIPTORS; at + DESCRIPTOR_SIZE < EDID_SIZE; at += DESCRIPTOR_SIZE) {
        if (!*monitor.name && memcmp(edid + at, name_tag, sizeof name_tag) == 0)
            set_name(&monitor, edid + at + sizeof name_tag, DESCRIPTOR_SIZE - sizeof name_tag);
    }
    return monitor;
}

struct monitor monitor_on_connector(const char *sysfs, const char *card_path, const char *connector)
{
    char card[PATH_MAX], path[PATH_MAX]; /* The card may be named by a link, as in by-path. */
    if (!realpath(card_path, card))
        return (struct monitor){ 0 };
    snprintf(path, sizeof path, "%s/class/drm/%.32s-%s/edid", sysfs, strrchr(card, '/') + 1,
             connector);
    FILE *file = fopen(path, "re");
    uint8_t edid[EDID_SIZE];
    const size_t size = file ? fread(edid, 1, sizeof edid, file) : 0;
    if (file)
        fclose(file);
    return monitor_from_edid(edid, size);
}
