/* Describes every evdev node: its kind, its mapping and any problem with it. */
#include "maps.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

static const char *kind_of(const struct device_description *device)
{
    if (device_is_full_keyboard(device))
        return "keyboard";
    if (device_is_pad(device))
        return device->has_key[BTN_GAMEPAD] ? "gamepad" : "joystick";
    if (device_is_power_button(device) && device_count_typing_keys(device) == 0)
        return "power button";
    if (device_has_keys(device))
        return device->id.bustype == BUS_CEC || (device->has_scan_codes && device->has_key[KEY_UP])
                   ? "remote"
                   : "buttons";
    return device->is_motion_sensor ? "motion sensor" : "other";
}

/* Returns whether it is a pad. */
static bool examine(struct arena *arena, const char *path, struct input_report *report,
                    struct device_description *device)
{
    *report = (struct input_report){ text_printable(arena, path), .kind = "unknown", .problem = "",
                                     .fix = "", .mapping = "" };
    struct libevdev *evdev = device_open(path, device);
    if (!evdev) {
        char name[sizeof device->name];
        report->is_denied = errno == EACCES;
        report->problem = arena_format(arena, "cannot open it: %s", strerror(errno));
        input_node_read_name(path, name, sizeof name);
        report->name = text_printable(arena, name);
        report->fix = report->is_denied ? INPUT_PERMISSION_FIX : "";
        return false;
    }
    device_close(evdev);
    report->name = text_printable(arena, device->name);
    report->kind = kind_of(device);
    report->identity = device_identity(device);
    report->is_used =
        device_is_pad(device) || device_has_keys(device) || device_is_power_button(device);
    if (!report->is_used)
        report->problem = "it has no keys or buttons to play with";
    return device_is_pad(device);
}

static void report_mapping(struct arena *arena, struct pad pad, struct input_report *report)
{
    static const char *const origins[] = {
        [MAP_GUESSED] = "a guess",
        [MAP_BORROWED] = "the set-up of another of its model",
        [MAP_STANDARD] = "the kernel's names",
        [MAP_PACKAGED] = "SDL's database",
        [MAP_SAVED] = "its own set-up",
    };
    static const char *const players[] = { "", ", as player 1", ", as player 2",
                                           ", as both players" };
    const struct pad_mapping *mapping = pad.mapping;
    const char *origin =
        mapping->line ? arena_format(arena, "%s:%d", mapping->line->source, mapping->line->number)
                      : origins[mapping->origin];
    report->identity = mapping->identity;
    report->mapping =
        arena_format(arena, "%s%s", text_printable(arena, origin),
                     players[map_has_seat(&mapping->map, 0) + 2 * map_has_seat(&mapping->map, 1)]);
    if (mapping->origin != MAP_SAVED && !map_is_complete(&mapping->map)) {
        report->problem = "its guessed buttons cannot steer, fire, go back and pause";
        report->fix =
            "hold one of them at the title to set it up; if it is no controller, do nothing, "
            "since it is ignored until it is used";
    } else if (mapping_is_a_guess(mapping, pad.device)) {
        report->problem = "its buttons are guessed";
        report->fix = "if they are wrong, hold one of them at the title to set it up; if it is no "
                      "controller, do nothing, since it is ignored until it is used";
    }
}

static int compare_paths(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

struct input_probe inputs_probe(struct arena *arena, const struct pad_library *library)
{
    glob_t nodes;
    if (glob(INPUT_NODES, 0, NULL, &nodes) != 0)
        return (struct input_probe){ 0 };
    qsort(nodes.gl_pathv, nodes.gl_pathc, sizeof *nodes.gl_pathv, compare_paths);
    const struct input_probe probe = { ARENA_NEW(arena, struct input_report, nodes.gl_pathc),
                                       (int)nodes.gl_pathc };
    struct device_description *devices = ARENA_NEW(arena, struct device_description, probe.count);
    struct pad *pads = ARENA_NEW(arena, struct pad, probe.count);
    int pad_count = 0;
    for (int i = 0; i < probe.count; i++) {
        if (examine(arena, nodes.gl_pathv[i], &probe.reports[i], &devices[i]))
            pads[pad_count++] =
                (struct pad){ &devices[i], ARENA_NEW(arena, struct pad_mapping, 1) };
    }
    globfree(&nodes);
    map_pads(pads, pad_count, library);
    for (int i = 0; i < pad_count; i++)
        report_mapping(arena, pads[i], &probe.reports[pads[i].device - devices]);
    return probe;
}
