/* The doctor's section on a Raspberry Pi's header. */
#include "doctor.h"

void examine_gpio(struct exam *exam, const struct gpio_config *config)
{
    exam->found.gpio = exam->own && exam->own->inputs && config->is_on
                           ? inputs_gpio_report(exam->own->inputs)
                           : gpio_probe(exam->arena, config);
    for (int i = 0; i < exam->found.gpio.problem_count; i++)
        doctor_add_error(exam, "input", false, exam->found.gpio.problems[i], "");
}

void print_gpio(FILE *out, const struct gpio_report *gpio)
{
    enum { COLUMNS = 4 };
    if (!*gpio->path)
        return;
    print_wrapped(out, 0, "GPIO header");
    print_wrapped(out, 2, "%s: %s, %d pins%s", gpio->path, gpio->label, gpio->pin_count,
                  gpio->is_on ? "" : ", not used; 'gpio = on' under [controls] reads its switches");
    for (int i = 0; i < gpio->switch_count; i++) {
        const bool ends_row = i % COLUMNS == COLUMNS - 1 || i == gpio->switch_count - 1;
        fprintf(out, "    %-7s pin %2d%s", gpio->switches[i].name, gpio->switches[i].pin,
                ends_row ? "\n" : "");
    }
}

json_t *gpio_json(const struct gpio_report *gpio)
{
    if (!*gpio->path)
        return json_null();
    json_t *switches = json_array();
    for (int i = 0; i < gpio->switch_count; i++) {
        const struct gpio_switch_report *one = &gpio->switches[i];
        json_array_append_new(switches,
                              json_pack("{ss si si sb}", "name", one->name, "pin", one->pin, "line",
                                        one->line, "closed", one->is_closed));
    }
    return json_pack("{so ss si sb so}", "path", json_text(gpio->path), "label", gpio->label,
                     "pins", gpio->pin_count, "on", gpio->is_on, "switches", switches);
}
