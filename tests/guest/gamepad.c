/* Runs in the guest. Is a gamepad until its input ends, and reports each "type code value" read. */
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool plug_in(int fd)
{
    bool is_sound = ioctl(fd, UI_SET_EVBIT, EV_KEY) == 0 && ioctl(fd, UI_SET_EVBIT, EV_ABS) == 0;
    for (int code = BTN_SOUTH; code <= BTN_START; code++)
        is_sound &= ioctl(fd, UI_SET_KEYBIT, code) == 0;
    for (__u16 code = ABS_X; code <= ABS_Y; code++) {
        const struct uinput_abs_setup axis = { code, { .minimum = -100, .maximum = 100 } };
        is_sound &= ioctl(fd, UI_ABS_SETUP, &axis) == 0;
    }
    const struct uinput_setup setup = { .id.bustype = BUS_VIRTUAL, .name = "gamepad" };
    return is_sound && ioctl(fd, UI_DEV_SETUP, &setup) == 0 && ioctl(fd, UI_DEV_CREATE) == 0;
}

static bool report(int fd, char *line)
{
    struct input_event events[2] = { [1] = { .type = EV_SYN, .code = SYN_REPORT } };
    events[0].type = (__u16)strtol(line, &line, 10);
    events[0].code = (__u16)strtol(line, &line, 10);
    events[0].value = (__s32)strtol(line, &line, 10);
    return write(fd, events, sizeof events) == sizeof events;
}

int main(void)
{
    const int fd = open("/dev/uinput", O_WRONLY);
    bool is_sound = plug_in(fd);
    for (char line[64]; is_sound && fgets(line, sizeof line, stdin);)
        is_sound = report(fd, line);
    if (!is_sound)
        perror("gamepad");
    return !is_sound;
}
