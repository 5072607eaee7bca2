/* Private to the doctor. Each section has a file, which examines its part of the machine and
 * reports it as text and JSON. */
#ifndef WARPWAY_SRC_TOOLS_DOCTOR_DOCTOR_H
#define WARPWAY_SRC_TOOLS_DOCTOR_DOCTOR_H

#include "warpway/tools/doctor.h"

#include <jansson.h>

struct exam {
    struct arena *arena;
    struct diagnosis found;
    bool uses_console;
    struct scaling_options scaling_options;
    const struct game_module *const *games;
    /* Those of the running game that asks, which keeps its VT and pins; or NULL. */
    const struct devices *own;
};

void doctor_add_problem(struct exam *exam, const char *area, bool stops_play, const char *cause,
                        const char *fix);
void doctor_add_error(struct exam *exam, const char *area, bool stops_play, const char *text,
                      const char *default_fix);

void examine_screens(struct exam *exam, const struct device_setup *setup);
void print_screens(FILE *out, const struct diagnosis *found);
json_t *cards_json(const struct screen_probe *screens);
json_t *forecasts_json(const struct scaling_forecast *forecast);

void examine_console(struct exam *exam, int number);
void print_console(FILE *out, const struct diagnosis *found);
json_t *console_json(const struct diagnosis *found);
bool console_looks_stuck(struct console_modes modes);
const struct card_report *find_card_with_master(const struct screen_probe *screens); /* Or NULL. */

void examine_inputs(struct exam *exam, struct store *store, const struct gpio_config *gpio);
void print_inputs(FILE *out, const struct input_probe *inputs);
json_t *inputs_json(const struct input_probe *probe);

void examine_gpio(struct exam *exam, const struct gpio_config *config);
void print_gpio(FILE *out, const struct gpio_report *gpio);
json_t *gpio_json(const struct gpio_report *gpio);

void examine_sound(struct exam *exam, const char *device);        /* After the screens. */
void explain_missing_sound(struct exam *exam, const char *sysfs); /* From what has been found. */
void print_sound(FILE *out, const struct audio_probe *sound);
json_t *sound_json(const struct audio_probe *sound);

#endif
