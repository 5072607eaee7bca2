/* Gives a sound card the controls of HDA's HDMI ports, as user controls.
 * hdmi_port NODE add           two ports, on devices 3 and 7: muted, and with no screen
 * hdmi_port NODE DEVICE <ELD   sets a port's ELD
 * hdmi_port NODE switches      prints each port's playback switch */
#include <fcntl.h>
#include <sound/asound.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

enum { ELD_SIZE = 128, PORT_COUNT = 2 };
#define SWITCH "IEC958 Playback Switch"

static int card;

static void control(unsigned long request, void *argument)
{
    if (ioctl(card, request, argument) < 0) {
        perror("hdmi_port");
        exit(EXIT_FAILURE);
    }
}

static void add(struct snd_ctl_elem_id id, snd_ctl_elem_type_t type, unsigned count)
{
    struct snd_ctl_elem_info info = {
        .id = id, .type = type, .access = SNDRV_CTL_ELEM_ACCESS_READWRITE, .count = count
    };
    info.value.integer.max = type == SNDRV_CTL_ELEM_TYPE_BOOLEAN;
    control(SNDRV_CTL_IOCTL_ELEM_ADD, &info);
    control(SNDRV_CTL_IOCTL_ELEM_UNLOCK, &info.id);
}

static struct snd_ctl_elem_id eld_id(unsigned device)
{
    return (struct snd_ctl_elem_id){ .iface = SNDRV_CTL_ELEM_IFACE_PCM,
                                     .device = device,
                                     .name = "ELD" };
}

static struct snd_ctl_elem_id mixer_id(const char *name, unsigned port)
{
    struct snd_ctl_elem_id id = { .iface = SNDRV_CTL_ELEM_IFACE_MIXER, .index = port };
    snprintf((char *)id.name, sizeof id.name, "%s", name);
    return id;
}

int main(int count, char **arguments)
{
    if (count != 3)
        return EXIT_FAILURE;
    card = open(arguments[1], O_RDWR);
    if (strcmp(arguments[2], "add") == 0) {
        for (unsigned port = 0; port < PORT_COUNT; port++) {
            add(eld_id(port ? 7 : 3), SNDRV_CTL_ELEM_TYPE_BYTES, ELD_SIZE);
            add(mixer_id("IEC958 Playback Default", port), SNDRV_CTL_ELEM_TYPE_IEC958, 1);
            add(mixer_id(SWITCH, port), SNDRV_CTL_ELEM_TYPE_BOOLEAN, 1);
        }
    } else if (strcmp(arguments[2], "switches") == 0) {
        for (unsigned port = 0; port < PORT_COUNT; port++) {
            struct snd_ctl_elem_value value = { .id = mixer_id(SWITCH, port) };
            control(SNDRV_CTL_IOCTL_ELEM_READ, &value);
            puts(value.value.integer.value[0] ? "on" : "off");
        }
    } else {
        struct snd_ctl_elem_value value = { .id =
                                                eld_id((unsigned)strtoul(arguments[2], NULL, 10)) };
        if (fread(value.value.bytes.data, 1, ELD_SIZE, stdin) == 0 && ferror(stdin))
            return EXIT_FAILURE;
        control(SNDRV_CTL_IOCTL_ELEM_WRITE, &value);
    }
    return EXIT_SUCCESS;
}
