/* The doctor's section on sound. */
#include "doctor.h"

#include <unistd.h>

void examine_sound(struct exam *exam)
{
    struct error err;
    if (audio_probe(&exam->found.sound, &err))
        return;
    const bool has_card = access("/dev/snd/controlC0", F_OK) == 0;
    doctor_add_error(exam, "sound", false, err.cause,
                     exam->found.sound.card_count > 0
                         ? "stop the program that has the card, or choose another with ALSA_CARD=N"
                     : has_card ? "run 'sudo usermod -aG audio $USER' and log in again"
                                : "plug in a sound card, or load its kernel driver");
}

void print_sound(FILE *out, const struct audio_probe *sound)
{
    print_wrapped(out, 0, "Sound");
    for (int i = 0; i < sound->card_count; i++)
        print_wrapped(out, 2, "card %d: %s", sound->cards[i].number, sound->cards[i].name);
    if (*sound->device)
        print_wrapped(out, 2, "would use %s at %d Hz, %d ms ahead", sound->device, sound->rate,
                      sound->queue_ms);
    else
        print_wrapped(out, 2, "would play in silence");
}

json_t *sound_json(const struct audio_probe *sound)
{
    json_t *cards = json_array();
    for (int i = 0; i < sound->card_count; i++)
        json_array_append_new(cards, json_pack("{si so}", "number", sound->cards[i].number, "name",
                                               json_text(sound->cards[i].name)));
    return json_pack("{so so si si}", "cards", cards, "device", json_text_or_null(sound->device),
                     "rate", sound->rate, "queue_ms", sound->queue_ms);
}
