/* Opens an evdev device, reads its capabilities and classifies it. */
#include "device.h"
#include "warpway/platform/seat.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <time.h>

enum { GUID_BYTES = 16, GUID_NAME_START = 4, BUTTONS_TO_PLAY = 2, BUTTONS_TO_STEER = 4 };

static void describe(const struct libevdev *evdev, struct device_description *device)
{
    const char *port = libevdev_get_phys(evdev), *serial = libevdev_get_uniq(evdev);
    *device = (struct device_description){
        .id = { (uint16_t)libevdev_get_id_bustype(evdev), (uint16_t)libevdev_get_id_vendor(evdev),
                (uint16_t)libevdev_get_id_product(evdev),
                (uint16_t)libevdev_get_id_version(evdev) },
        .is_motion_sensor = libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER),
        .has_scan_codes = libevdev_has_event_code(evdev, EV_MSC, MSC_SCAN),
    };
    snprintf(device->name, sizeof device->name, "%s", libevdev_get_name(evdev));
    snprintf(device->port, sizeof device->port, "%s", port ? port : "");
    snprintf(device->serial, sizeof device->serial, "%s", serial ? serial : "");
    for (unsigned code = 0; code < KEY_CNT; code++)
        device->has_key[code] = libevdev_has_event_code(evdev, EV_KEY, code);
    for (unsigned code = 0; code < ABS_CNT; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
        device->has_axis[code] = axis != NULL;
        if (axis)
            device->axes[code] = *axis;
    }
}

struct libevdev *device_open(const char *path, struct device_description *device)
{
    const int fd = seat_open_node(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    struct libevdev *evdev = NULL;
    const int status = libevdev_new_from_fd(fd, &evdev);
    if (status != 0) {
        seat_close_node(fd);
        errno = -status;
        return NULL;
    }
    libevdev_set_clock_id(evdev, CLOCK_MONOTONIC); /* The same clock as page flips. */
    describe(evdev, device);
    struct stat node;
    device->node = fstat(fd, &node) == 0 ? minor(node.st_rdev) : 0;
    return evdev;
}

void device_close(struct libevdev *evdev)
{
    const int fd = libevdev_get_fd(evdev);
    libevdev_free(evdev);
    seat_close_node(fd);
}

static void read_attribute(const char *path, const char *attribute, char *text, size_t size)
{
    char source[128];
    snprintf(source, sizeof source, "/sys/class/input%s/device/%s", strrchr(path, '/'), attribute);
    file_read_line(source, text, size);
}

void input_node_read_name(const char *path, char *name, size_t size)
{
    read_attribute(path, "name", name, size);
}

/* As for udev, a keyboard has every key from Esc to S. They are in the bitmap's last word. */
bool input_node_is_keyboard(const char *path)
{
    const unsigned long long first_keys = 0xfffffffe;
    char bitmap[KEY_CNT / 3];
    read_attribute(path, "capabilities/key", bitmap, sizeof bitmap);
    const char *space = strrchr(bitmap, ' ');
    return !*bitmap || (strtoull(space ? space : bitmap, NULL, 16) & first_keys) == first_keys;
}

static int count_keys(const struct device_description *device, int first, int last)
{
    int count = 0;
    for (int code = first; code <= last; code++)
        count += device->has_key[code];
    return count;
}

static int count_pad_buttons(const struct device_description *device)
{
    return count_keys(device, BTN_JOYSTICK, BTN_THUMBR) +
           count_keys(device, BTN_DPAD_UP, BTN_DPAD_RIGHT) +
           count_keys(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

bool device_has_keys(const struct device_description *device)
{
    return count_keys(device, KEY_ESC, KEY_CODE_LIMIT - 1) > device->has_key[KEY_POWER];
}

int device_count_typing_keys(const struct device_description *device)
{
    return count_keys(device, KEY_ESC, KEY_DELETE);
}

/* A laptop's accelerometer may not say what it is, but it has no buttons. */
bool device_is_pad(const struct device_description *device)
{
    return count_pad_buttons(device) > 0 && !device->is_motion_sensor;
}

bool device_is_full_keyboard(const struct device_description *device)
{
    return device->has_key[KEY_ESC] && device->has_key[KEY_SPACE] && device->has_key[KEY_Z];
}

/* Excludes the power keys of keyboards and remotes, which any player could press. Buttons that are
 * wired to the board send no scan codes. */
bool device_is_power_button(const struct device_description *device)
{
    const int bus = device->id.bustype;
    const bool is_wired_in = bus == BUS_HOST && !device->has_scan_codes;
    return device->has_key[KEY_POWER] && !device_is_full_keyboard(device) &&
           (device_count_typing_keys(device) == 0 || is_wired_in) && bus != BUS_USB &&
           bus != BUS_BLUETOOTH && bus != BUS_CEC;
}

bool device_can_play(const struct device_description *device)
{
    const bool has_stick = device->has_axis[ABS_X] || device->has_axis[ABS_HAT0X];
    const int needed = BUTTONS_TO_PLAY + (has_stick ? 0 : BUTTONS_TO_STEER);
    return device_is_full_keyboard(device) ||
           (device_is_pad(device) &&
            count_pad_buttons(device) + device_count_typing_keys(device) >= needed);
}

/* The generic driver hands out codes in order, whatever the buttons are, and so never leaves out
 * BTN_C as the drivers that know their pads do. */
bool device_has_standard_names(const struct device_description *device)
{
    return device->has_key[BTN_SOUTH] && !device->has_key[BTN_C];
}

bool device_has(const struct device_description *device, struct pad_input input)
{
    return (input.range == RANGE_KEY ? device->has_key : device->has_axis)[input.code];
}

/* The kernel lets a value stray outside its range. */
int device_position(const struct device_description *device, int axis, int value)
{
    const int low = device->axes[axis].minimum, high = device->axes[axis].maximum;
    if (low >= high)
        return 0;
    const int64_t span = (int64_t)high - low, offset = (int64_t)clamp_int(value, low, high) - low;
    return (int)((2 * offset - span) * STICK_FULL / span);
}

static void format_model(const struct device_description *device, char model[PAD_MODEL_SIZE])
{
    const struct input_id id = device->id;
    const uint16_t words[GUID_BYTES / 2] = {
        id.bustype, 0, id.vendor, 0, id.product, 0, id.version
    };
    unsigned char bytes[GUID_BYTES];
    for (int i = 0; i < GUID_BYTES; i++)
        bytes[i] = (unsigned char)(words[i / 2] >> i % 2 * 8);
    if (id.vendor == 0) {
        memset(bytes + GUID_NAME_START, 0, GUID_BYTES - GUID_NAME_START);
        memcpy(bytes + GUID_NAME_START, device->name,
               strnlen(device->name, GUID_BYTES - GUID_NAME_START - 1));
    }
    for (size_t i = 0; i < GUID_BYTES; i++)
        snprintf(model + 2 * i, sizeof "ff", "%02x", bytes[i]);
}

/* A device can report any string, and this is written to a file and to terminals. */
static void copy_as_one_word(char *word, const char *text)
{
    for (; *text; text++)
        *word++ = (char)(*text > ' ' && *text <= '~' && !strchr("#\"", *text) ? *text : '_');
}

struct pad_identity device_identity(const struct device_description *device)
{
    struct pad_identity identity = { 0 };
    format_model(device, identity.model);
    copy_as_one_word(identity.port, device->port);
    copy_as_one_word(identity.serial, device->serial);
    return identity;
}
