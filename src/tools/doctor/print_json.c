/* The diagnosis as JSON. */
#include "doctor.h"

#include <jansson.h>

/* A device's name is any bytes, and JSON is UTF-8. */
static json_t *text(const char *bytes)
{
    json_t *string = json_string(bytes);
    if (string)
        return string;
    char plain[sizeof(struct error)];
    snprintf(plain, sizeof plain, "%s", bytes);
    for (char *at = plain; *at; at++) {
        if ((unsigned char)*at > 127)
            *at = '?';
    }
    return json_string(plain);
}

static json_t *text_or_null(const char *bytes)
{
    return *bytes ? text(bytes) : json_null();
}

static json_t *connector_json(const struct connector_report *connector)
{
    json_t *modes = json_array();
    for (int i = 0; i < connector->mode_count; i++) {
        char mode[MODE_TEXT_SIZE];
        mode_request_format(connector->modes[i], mode);
        json_array_append_new(modes, json_string(mode));
    }
    return json_pack("{so ss si so}", "name", text_or_null(connector->name), "status",
                     connector->status, "rotation", connector->degrees, "modes", modes);
}

static json_t *cards_json(const struct screen_probe *screens)
{
    json_t *cards = json_array();
    for (int i = 0; i < screens->count; i++) {
        const struct card_report *card = &screens->cards[i];
        json_t *connectors = json_array();
        for (int j = 0; j < card->connector_count; j++)
            json_array_append_new(connectors, connector_json(&card->connectors[j]));
        json_array_append_new(cards,
                              json_pack("{so so ss sb so so}", "path", text(card->path), "driver",
                                        text_or_null(card->driver), "kind", card->kind, "in_use",
                                        card->is_held, "problem", text_or_null(card->problem),
                                        "connectors", connectors));
    }
    return cards;
}

static json_t *forecasts_json(const struct scaling_forecast *forecast)
{
    json_t *list = json_array();
    for (; forecast; forecast = forecast->next) {
        json_t *object = json_pack("{ss ss}", "game", forecast->game, "reason", forecast->reason);
        scaling_add_json(object, &forecast->scaling);
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *console_json(const struct diagnosis *found)
{
    const struct console_modes modes = found->console.modes;
    return found->console.number == 0
               ? json_null()
               : json_pack("{si sb sb sb}", "number", found->console.number, "is_own",
                           found->console.is_own, "graphics", modes.is_graphics, "keyboard",
                           !modes.is_keyboard_off);
}

static json_t *inputs_json(const struct input_probe *probe)
{
    json_t *inputs = json_array();
    for (int i = 0; i < probe->count; i++) {
        const struct input_report *input = &probe->reports[i];
        json_array_append_new(inputs,
                              json_pack("{so so ss sb so so so so}", "path", text(input->path),
                                        "name", text(input->name), "kind", input->kind, "used",
                                        input->is_used, "mapping", text_or_null(input->mapping),
                                        "guid", text_or_null(input->identity.model), "port",
                                        text_or_null(input->identity.port), "problem",
                                        text_or_null(input->problem)));
    }
    return inputs;
}

static json_t *sound_json(const struct audio_probe *sound)
{
    json_t *cards = json_array();
    for (int i = 0; i < sound->card_count; i++)
        json_array_append_new(cards, json_pack("{si so}", "number", sound->cards[i].number, "name",
                                               text(sound->cards[i].name)));
    return json_pack("{so so si si}", "cards", cards, "device", text_or_null(sound->device), "rate",
                     sound->rate, "queue_ms", sound->queue_ms);
}

static json_t *problems_json(const struct problem *problem)
{
    json_t *problems = json_array();
    for (; problem; problem = problem->next)
        json_array_append_new(problems, json_pack("{ss sb so so}", "area", problem->area,
                                                  "stops_play", problem->stops_play, "cause",
                                                  text(problem->cause), "fix", text(problem->fix)));
    return problems;
}

void doctor_print_json(FILE *out, const struct diagnosis *diagnosis)
{
    const struct {
        const char *name;
        json_t *value;
    } fields[] = {
        { "version", json_string(WARPWAY_VERSION) },
        { "can_play", json_boolean(diagnosis->can_play) },
        { "user", text(diagnosis->user) },
        { "groups", text(diagnosis->groups) },
        { "data", text_or_null(diagnosis->data_folder) },
        { "display", text_or_null(diagnosis->display) },
        { "screen", text_or_null(diagnosis->place) },
        { "scaling", forecasts_json(diagnosis->forecasts) },
        { "cards", cards_json(&diagnosis->screens) },
        { "console", console_json(diagnosis) },
        { "inputs", inputs_json(&diagnosis->inputs) },
        { "sound", sound_json(&diagnosis->sound) },
        { "problems", problems_json(diagnosis->problems) },
    };
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(fields); i++)
        json_object_set_new(object, fields[i].name, fields[i].value);
    json_dumpf(object, out, JSON_INDENT(2));
    fputc('\n', out);
    json_decref(object);
}
