/* The doctor's section on sound. */
#include "doctor.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CHOOSE_ANOTHER "choose another output in the options, or with --sound-device"

static const char *const reasons[AUDIO_REASON_COUNT] = {
    [AUDIO_NAMED] = "the settings or --sound-device name it",
    [AUDIO_ENVIRONMENT] = "ALSA_CARD, ALSA_PCM_CARD or ALSA_PCM_DEVICE is set",
    [AUDIO_CONFIGURED] = "a sound server, ~/.asoundrc or /etc/asound.conf defines it",
    [AUDIO_DESKTOP] = "on a desktop, the desktop chooses",
    [AUDIO_PICTURE] = "the picture is on that television",
    [AUDIO_TELEVISION] = "a television is plugged in there",
    [AUDIO_NO_TELEVISION] = "no output has a television",
    [AUDIO_FALLBACK] = "nothing better will open",
};

static long read_number(struct exam *exam, const char *folder, const char *name) /* Or -1. */
{
    FILE *file = fopen(arena_format(exam->arena, "%s/%s", folder, name), "re");
    char text[32];
    const long number = file && fgets(text, sizeof text, file) ? strtol(text, NULL, 0) : -1;
    if (file)
        fclose(file);
    return number;
}

static bool has_match(const char *pattern)
{
    glob_t paths = { 0 };
    const bool is_found = glob(pattern, GLOB_NOSORT | GLOB_BRACE, NULL, &paths) == 0;
    globfree(&paths);
    return is_found;
}

/* With digital microphones, the kernel gives an Intel chip to the SOF driver, which makes no card
 * without its firmware. The two classes are those of a chip that has a DSP. */
static bool has_idle_intel_dsp(struct exam *exam, const char *sysfs)
{
    enum { INTEL = 0x8086, AUDIO_CLASS = 0x040100, HDA_WITH_DSP_CLASS = 0x040380 };
    if (read_number(exam, sysfs, "module/snd_intel_dspcfg/parameters/dsp_driver") != 0)
        return false;
    glob_t devices = { 0 };
    glob(arena_format(exam->arena, "%s/bus/pci/devices/*", sysfs), 0, NULL, &devices);
    bool is_found = false;
    for (size_t i = 0; i < devices.gl_pathc; i++) {
        const char *device = devices.gl_pathv[i];
        const long class = read_number(exam, device, "class");
        is_found |= (class == AUDIO_CLASS || class == HDA_WITH_DSP_CLASS) &&
                    read_number(exam, device, "vendor") == INTEL &&
                    !has_match(arena_format(exam->arena, "%s/{,*/}sound/card*", device));
    }
    globfree(&devices);
    return is_found;
}

static void explain_silent_screen(struct exam *exam, const char *connector, bool has_edid,
                                  bool has_port)
{
    const char *cause, *fix;
    if (!has_edid) {
        cause = "sends no EDID, so it is taken for DVI, which has no sound";
        fix = arena_format(
            exam->arena,
            "try another cable, and take the D or e off any video=%s:... on the kernel's "
            "command line; or add 'drm.edid_firmware=%s:FILE' there, with the "
            "television's EDID in /lib/firmware/FILE",
            connector, connector);
    } else if (!has_port) {
        cause = "has a screen, but no sound card has an HDMI output";
        fix =
            "load snd-hda-codec-hdmi on a PC; on a Pi, use 'dtoverlay=vc4-kms-v3d' without noaudio";
    } else {
        cause = "has a screen that offers no sound: its ELD is empty";
        fix = "if it has speakers, switch it on and plug it in with no DVI adapter; "
              "or " CHOOSE_ANOTHER;
    }
    doctor_add_problem(exam, "sound", false, arena_format(exam->arena, "%s %s", connector, cause),
                       fix);
}

void explain_missing_sound(struct exam *exam, const char *sysfs)
{
    if (has_idle_intel_dsp(exam, sysfs))
        doctor_add_problem(
            exam, "sound", false,
            "the Intel sound chip has no card: with digital microphones it needs the SOF firmware",
            "install firmware-sof-signed, or add 'snd_intel_dspcfg.dsp_driver=1' to the "
            "kernel's command line, which gives up the microphones");
    const struct audio_probe *sound = &exam->found.sound;
    bool has_port = false;
    for (int i = 0; i < sound->status.outputs.count; i++) {
        if (sound->status.outputs.items[i].monitor.has_speakers)
            return;
        has_port |= sound->status.outputs.items[i].is_hdmi;
    }
    /* With no card at all, that is the problem; and a named output needs no television. */
    if (sound->card_count == 0 || (*sound->status.device && sound->status.reason == AUDIO_NAMED))
        return;
    for (int i = 0; i < exam->found.screens.count; i++) {
        const struct card_report *card = &exam->found.screens.cards[i];
        for (int j = 0; j < card->connector_count; j++) {
            const struct connector_report *connector = &card->connectors[j];
            if (strncmp(connector->name, "HDMI", 4) == 0 &&
                strcmp(connector->status, "connected") == 0)
                explain_silent_screen(
                    exam, connector->name,
                    monitor_on_connector(sysfs, card->path, connector->name).is_known, has_port);
        }
    }
}

void examine_sound(struct exam *exam, const char *device)
{
    struct audio_probe *sound = &exam->found.sound;
    struct audio_request request = { .is_on_desktop = !exam->uses_console };
    snprintf(request.device, sizeof request.device, "%s", device);
    snprintf(request.screen, sizeof request.screen, "%s", exam->found.place);
    struct error err;
    if (!audio_probe(&request, sound, &err)) {
        const bool has_card = access("/dev/snd/controlC0", F_OK) == 0;
        doctor_add_error(exam, "sound", false, err.cause,
                         sound->card_count > 0
                             ? "stop the program that has the card, or " CHOOSE_ANOTHER
                         : has_card ? "run 'sudo usermod -aG audio $USER' and log in again"
                                    : "plug in a sound card, or load its kernel driver");
    } else if (*sound->trouble.cause) {
        doctor_add_problem(exam, "sound", false, sound->trouble.cause,
                           "plug it in, or stop the program that has it; or " CHOOSE_ANOTHER);
    }
    explain_missing_sound(exam, "/sys");
}

void print_sound(FILE *out, const struct audio_probe *sound)
{
    const struct audio_status *status = &sound->status;
    print_wrapped(out, 0, "Sound");
    for (int i = 0; i < sound->card_count; i++) {
        print_wrapped(out, 2, "card %d: %s", sound->cards[i].number, sound->cards[i].name);
        for (int j = 0; j < status->outputs.count; j++) {
            const struct audio_output *output = &status->outputs.items[j];
            if (output->card == sound->cards[i].number)
                print_wrapped(out, 4, "%s (%s)", output->name, output->label);
        }
    }
    if (build_is_static()) {
        print_wrapped(out, 2,
                      "this portable build has no sound: it mixes it, and plays it nowhere");
    } else if (*status->device) {
        print_wrapped(out, 2, "would use %s at %d Hz, %d ms ahead", status->device, sound->rate,
                      sound->queue_ms);
        print_wrapped(out, 4, "because %s", reasons[status->reason]);
    } else {
        print_wrapped(out, 2, "would play in silence");
    }
}

static json_t *outputs_json(const struct audio_outputs *outputs)
{
    json_t *list = json_array();
    for (const struct audio_output *output = outputs->items;
         output < outputs->items + outputs->count; output++)
        json_array_append_new(
            list, json_pack("{so so si sb sb so}", "name", json_text(output->name), "label",
                            json_text(output->label), "card", output->card, "hdmi", output->is_hdmi,
                            "television", output->monitor.has_speakers, "monitor",
                            json_text_or_null(output->monitor.name)));
    return list;
}

json_t *sound_json(const struct audio_probe *sound)
{
    const struct audio_status *status = &sound->status;
    json_t *cards = json_array();
    for (int i = 0; i < sound->card_count; i++)
        json_array_append_new(cards, json_pack("{si so}", "number", sound->cards[i].number, "name",
                                               json_text(sound->cards[i].name)));
    return json_pack("{so so si si so so}", "cards", cards, "device",
                     json_text_or_null(status->device), "rate", sound->rate, "queue_ms",
                     sound->queue_ms, "outputs", outputs_json(&status->outputs), "reason",
                     json_text_or_null(*status->device ? audio_reason_names[status->reason] : ""));
}
