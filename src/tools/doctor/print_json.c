/* The diagnosis as JSON. */
#include "doctor.h"

static json_t *problems_json(const struct problem *problem)
{
    json_t *problems = json_array();
    for (; problem; problem = problem->next)
        json_array_append_new(problems,
                              json_pack("{ss sb so so}", "area", problem->area, "stops_play",
                                        problem->stops_play, "cause", json_text(problem->cause),
                                        "fix", json_text(problem->fix)));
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
        { "user", json_text(diagnosis->user) },
        { "groups", json_text(diagnosis->groups) },
        { "data", json_text_or_null(diagnosis->data_folder) },
        { "display", json_text_or_null(diagnosis->display) },
        { "screen", json_text_or_null(diagnosis->place) },
        { "scaling", forecasts_json(diagnosis->forecasts) },
        { "cards", cards_json(&diagnosis->screens) },
        { "console", console_json(diagnosis) },
        { "inputs", inputs_json(&diagnosis->inputs) },
        { "gpio", gpio_json(&diagnosis->gpio) },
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
