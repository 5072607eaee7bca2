/* Runs in the guest. Is a gamepad until its input ends, and reports each "type code value" read.
 *
 *     gamepad [NAME PORT BUS:VENDOR:PRODUCT:VERSION PART...]
 *
 * A part is kFIRST:LAST for keys, aCODE:MIN:MAX:REST for an axis, or pCODE for a property. */
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *const plain_pad[] = {
    "gamepad", "", "6:0:0:0", "k304:315", "a0:-100:100:0", "a1:-100:100:0", NULL
};

static int take_number(const char **text)
{
    char *end = NULL;
    const long number = strtol(*text, &end, 0);
    *text = end + (*end != '\0');
    return (int)number;
}

static bool add_part(int fd, const char *part)
{
    const char kind = *part++;
    const int code = take_number(&part);
    if (kind == 'p')
        return ioctl(fd, UI_SET_PROPBIT, code) == 0;
    if (kind == 'a') {
        struct uinput_abs_setup axis = { .code = (__u16)code };
        axis.absinfo.minimum = take_number(&part);
        axis.absinfo.maximum = take_number(&part);
        axis.absinfo.value = take_number(&part);
        return ioctl(fd, UI_SET_EVBIT, EV_ABS) == 0 && ioctl(fd, UI_ABS_SETUP, &axis) == 0;
    }
    bool ok = ioctl(fd, UI_SET_EVBIT, EV_KEY) == 0;
    for (int key = code, last = take_number(&part); key <= last; key++)
        ok &= ioctl(fd, UI_SET_KEYBIT, key) == 0;
    return ok;
}

static bool plug_in(int fd, const char *const words[])
{
    struct uinput_setup setup = { 0 };
    snprintf(setup.name, sizeof setup.name, "%s", words[0]);
    const char *id = words[2];
    setup.id.bustype = (__u16)take_number(&id);
    setup.id.vendor = (__u16)take_number(&id);
    setup.id.product = (__u16)take_number(&id);
    setup.id.version = (__u16)take_number(&id);
    bool ok = !*words[1] || ioctl(fd, UI_SET_PHYS, words[1]) == 0;
    for (const char *const *part = words + 3; *part; part++)
        ok &= add_part(fd, *part);
    return ok && ioctl(fd, UI_DEV_SETUP, &setup) == 0 && ioctl(fd, UI_DEV_CREATE) == 0;
}

static bool report(int fd, const char *line)
{
    struct input_event events[2] = { [1] = { .type = EV_SYN, .code = SYN_REPORT } };
    events[0].type = (__u16)take_number(&line);
    events[0].code = (__u16)take_number(&line);
    events[0].value = take_number(&line);
    return write(fd, events, sizeof events) == sizeof events;
}

int main(int argc, char **argv)
{
    const int fd = open("/dev/uinput", O_WRONLY);
    bool ok = plug_in(fd, argc > 3 ? (const char *const *)argv + 1 : plain_pad);
    for (char line[64]; ok && fgets(line, sizeof line, stdin);)
        ok = report(fd, line);
    if (!ok)
        perror("gamepad");
    return !ok;
}
