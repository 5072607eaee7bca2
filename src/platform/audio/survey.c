#include "card.h"

#include <glob.h>

static void list_cards(struct audio_survey *survey)
{
    int number = -1;
    while (survey->card_count < AUDIO_CARD_MAX && snd_card_next(&number) == 0 && number >= 0) {
        char *name = NULL;
        struct error plain; /* A USB device names itself, and must not steer the terminal. */
        error_set(&plain, "%s", snd_card_get_name(number, &name) == 0 ? name : "unknown");
        free(name);
        struct audio_card *card = &survey->cards[survey->card_count++];
        card->number = number;
        snprintf(card->name, sizeof card->name, "%.*s", AUDIO_NAME_SIZE - 1, plain.cause);
    }
}

bool audio_has_card(void)
{
    glob_t nodes = { 0 };
    const bool is_there = glob(CARD_FOLDER "/pcmC*p", GLOB_NOSORT, NULL, &nodes) == 0;
    globfree(&nodes);
    return is_there;
}

bool audio_survey(struct audio_survey *survey, struct error *err)
{
    *survey = (struct audio_survey){ 0 };
    struct card card = { 0 };
    const bool is_open = card_open(&card, err);
    if (is_open) {
        memcpy(survey->device, card.name, sizeof survey->device);
        survey->rate = card.rate;
        survey->queue_ms = card_queue_ms(&card);
    }
    card_close(&card);
    list_cards(survey);
    card_forget_configuration();
    return is_open;
}
