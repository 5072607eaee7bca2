/* Finds each card's outputs, and the screens on them, through ALSA's control interface. */
#include "survey.h"

#include "monitor.h"

#define VC4_DRIVER "vc4-hdmi"
enum { DEVICE_MAX = 32, NO_DEV = -1 };

static snd_ctl_t *open_control(int card)
{
    char name[16];
    snprintf(name, sizeof name, "hw:%d", card);
    snd_ctl_t *control = NULL;
    return snd_ctl_open(&control, name, SND_CTL_NONBLOCK) == 0 ? control : NULL;
}

/* Returns false if the device has no ELD control, and so is not HDMI or DisplayPort. */
static bool read_eld(snd_ctl_t *control, int device, struct monitor *monitor)
{
    snd_ctl_elem_id_t *id;
    snd_ctl_elem_info_t *info;
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_id_alloca(&id);
    snd_ctl_elem_info_alloca(&info);
    snd_ctl_elem_value_alloca(&value);
    snd_ctl_elem_id_set_interface(id, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_id_set_name(id, "ELD");
    snd_ctl_elem_id_set_device(id, (unsigned)device);
    snd_ctl_elem_info_set_id(info, id);
    snd_ctl_elem_value_set_id(value, id);
    if (snd_ctl_elem_info(control, info) < 0 ||
        snd_ctl_elem_info_get_type(info) != SND_CTL_ELEM_TYPE_BYTES)
        return false;
    const size_t size =
        snd_ctl_elem_read(control, value) < 0 ? 0 : snd_ctl_elem_info_get_count(info);
    *monitor = monitor_from_eld(snd_ctl_elem_value_get_bytes(value), size);
    return true;
}

/* vc4's ELD control is a copy, made when the PCM is opened. So it is empty until the first open,
 * and outlives the screen. The open fails if there is no screen, or only a DVI one. */
static bool refresh_vc4_eld(int card)
{
    char name[16];
    snprintf(name, sizeof name, "hw:%d,0", card);
    snd_pcm_t *pcm = NULL;
    const int code = snd_pcm_open(&pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (code == 0)
        snd_pcm_close(pcm);
    return code != -KERNEL_ENOTSUPP && code != -ENODEV;
}

/* HDA's HDMI devices are 3, 7, 8, 9, 10 and so on, which alsa-lib calls DEV 0 to 10. */
static int hda_dev_of(int device)
{
    return device == 3 ? 0 : device >= 7 && device <= 16 ? device - 6 : NO_DEV;
}

/* Only sysdefault makes the IEC958 subframes that vc4 takes, and only hdmi unmutes HDA. */
static void name_hdmi(struct audio_output *output, const snd_ctl_card_info_t *card, int device,
                      int ports_before)
{
    const char *driver = snd_ctl_card_info_get_driver(card), *id = snd_ctl_card_info_get_id(card);
    if (strcmp(driver, VC4_DRIVER) == 0) {
        snprintf(output->name, sizeof output->name, "sysdefault:CARD=%s", id);
        /* The second port of a Pi 4 or 5 is the card vc4-hdmi-1. */
        output->connector_number =
            strcmp(snd_ctl_card_info_get_name(card), VC4_DRIVER "-1") == 0 ? 2 : 1;
    } else if (strcmp(driver, "HDA-Intel") == 0 && hda_dev_of(device) != NO_DEV) {
        snprintf(output->name, sizeof output->name, "hdmi:CARD=%s,DEV=%d", id, hda_dev_of(device));
    } else {
        snprintf(output->name, sizeof output->name, "plughw:CARD=%s,DEV=%d", id, device);
        output->mute_switch = ports_before;
    }
}

static void label_hdmi(struct audio_output *output, const struct audio_outputs *earlier)
{
    int number = 1;
    for (int i = 0; i < earlier->count; i++)
        number += earlier->items[i].is_hdmi;
    const struct monitor *monitor = &output->monitor;
    snprintf(output->label, sizeof output->label, "HDMI %d: %s", number,
             !monitor->has_speakers ? "no television"
             : *monitor->name       ? monitor->name
                                    : "television");
}

static bool can_play(snd_ctl_t *control, int device)
{
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    snd_pcm_info_set_device(info, (unsigned)device);
    snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
    return snd_ctl_pcm_info(control, info) == 0;
}

static void describe_plain(struct audio_output *output, const snd_ctl_card_info_t *card)
{
    snprintf(output->name, sizeof output->name, "sysdefault:CARD=%s",
             snd_ctl_card_info_get_id(card));
    snprintf(output->label, sizeof output->label, "%s", snd_ctl_card_info_get_name(card));
    for (char *c = output->label; *c; c++) /* A USB device's name is any bytes. */
        *c = (char)(*c >= ' ' && *c <= '~' ? *c : '?');
}

/* Returns whether the card has HDMI. */
static bool add_outputs(struct audio_outputs *outputs, snd_ctl_t *control, int number)
{
    snd_ctl_card_info_t *card;
    snd_ctl_card_info_alloca(&card);
    if (snd_ctl_card_info(control, card) < 0)
        return false;
    const bool is_stale =
        strcmp(snd_ctl_card_info_get_driver(card), VC4_DRIVER) == 0 && !refresh_vc4_eld(number);
    int ports = 0;
    for (int device = 0; device < DEVICE_MAX && outputs->count < AUDIO_OUTPUT_MAX; device++) {
        struct audio_output output = { .card = number, .mute_switch = NO_MUTE_SWITCH };
        output.is_hdmi = read_eld(control, device, &output.monitor);
        if (is_stale)
            output.monitor = (struct monitor){ 0 };
        if (output.is_hdmi) {
            name_hdmi(&output, card, device, ports++);
            label_hdmi(&output, outputs);
        } else if (device == 0 && can_play(control, device)) {
            describe_plain(&output, card);
        } else {
            continue;
        }
        outputs->items[outputs->count++] = output;
    }
    return ports > 0;
}

void survey_take(struct survey *survey)
{
    survey_close(survey);
    survey->outputs.count = 0;
    for (int card = -1;
         survey->control_count < AUDIO_CARD_MAX && snd_card_next(&card) == 0 && card >= 0;) {
        snd_ctl_t *control = open_control(card);
        if (!control)
            continue;
        /* Subscribe before reading, so that no change falls in between. */
        const bool is_subscribed = snd_ctl_subscribe_events(control, 1) >= 0;
        if (add_outputs(&survey->outputs, control, card) && is_subscribed &&
            snd_ctl_poll_descriptors(control, &survey->watched[survey->control_count], 1) == 1)
            survey->controls[survey->control_count++] = control;
        else
            snd_ctl_close(control);
    }
}

/* HDA announces a new ELD. Other drivers announce only their jack, if anything. */
static bool concerns_screen(const snd_ctl_event_t *event)
{
    if (snd_ctl_event_get_type(event) != SND_CTL_EVENT_ELEM)
        return false;
    const char *name = snd_ctl_event_elem_get_name(event);
    return strcmp(name, "ELD") == 0 || (strstr(name, "HDMI") && strstr(name, "Jack"));
}

bool survey_wait(struct survey *survey, int milliseconds)
{
    if (poll(survey->watched, (nfds_t)survey->control_count, milliseconds) <= 0)
        return false;
    snd_ctl_event_t *event;
    snd_ctl_event_alloca(&event);
    bool has_changed = false;
    for (int i = 0; i < survey->control_count; i++) {
        if (survey->watched[i].revents & ~POLLIN) { /* It has gone, and poll would spin. */
            survey_close(survey);
            return true;
        }
        while (survey->watched[i].revents && snd_ctl_read(survey->controls[i], event) > 0)
            has_changed |= concerns_screen(event);
    }
    return has_changed;
}

void survey_close(struct survey *survey)
{
    while (survey->control_count > 0)
        snd_ctl_close(survey->controls[--survey->control_count]);
}

void survey_unmute(const struct audio_output *output)
{
    snd_ctl_t *control = output->mute_switch == NO_MUTE_SWITCH ? NULL : open_control(output->card);
    if (!control)
        return;
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_value_alloca(&value);
    snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_MIXER);
    snd_ctl_elem_value_set_name(value, "IEC958 Playback Switch");
    snd_ctl_elem_value_set_index(value, (unsigned)output->mute_switch);
    snd_ctl_elem_value_set_boolean(value, 0, 1);
    snd_ctl_elem_write(control, value); /* Many drivers have no such switch. */
    snd_ctl_close(control);
}
