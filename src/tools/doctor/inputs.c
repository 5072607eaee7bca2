/* The doctor's section on keyboards and pads. */
#include "doctor.h"
#include "warpway/platform/seat.h"

#include <string.h>

/* The input group lets every program of the user's read every key, so a seat is the better fix. */
static const char *permission_fix(struct exam *exam)
{
    if (build_is_static())
        return INPUT_PERMISSION_FIX;
    const char *packages = seat_missing_packages();
    return packages ? arena_format(exam->arena,
                                   "run 'sudo apt install %s', so that %s can open it; or "
                                   "else " INPUT_PERMISSION_FIX,
                                   packages, seat_manager())
                    : "log in on a text console of a machine that runs logind or seatd; or "
                      "else " INPUT_PERMISSION_FIX;
}

static void examine_coverage(struct exam *exam, const struct gpio_config *gpio)
{
    struct error err;
    struct inputs *opened = inputs_open(gpio, &err);
    if (opened && inputs_coverage(opened).has_denied_keyboard)
        doctor_add_problem(
            exam, "input", false,
            "the keyboard cannot be read, so only a pad can play; Ctrl+C still quits",
            permission_fix(exam));
    else if (!opened && strstr(err.cause, INPUT_PERMISSION_FIX))
        doctor_add_problem(exam, "input", true, "no permission to read a keyboard",
                           permission_fix(exam));
    else if (!opened)
        doctor_add_error(exam, "input", true, err.cause, "plug in a keyboard or a gamepad");
    inputs_close(opened);
}

void examine_inputs(struct exam *exam, struct store *store, const struct gpio_config *gpio)
{
    const struct input_probe inputs = inputs_probe(exam->arena, store_pad_library(store));
    exam->found.inputs = inputs;
    if (exam->uses_console && !exam->own && !seat_would_be_used())
        examine_coverage(exam, gpio);
    /* A window gets its keys from the desktop, and a seat opens what we cannot. */
    const bool needs_nodes = exam->uses_console && !seat_would_be_used() && exam->found.can_play;
    for (const struct input_report *input = inputs.reports;
         input && input < inputs.reports + inputs.count; input++) {
        if (*input->fix && (needs_nodes || !input->is_denied))
            doctor_add_problem(
                exam, "input", false,
                arena_format(exam->arena, "%s (%s): %s", input->path, input->name, input->problem),
                input->is_denied ? permission_fix(exam) : input->fix);
    }
}

void print_inputs(FILE *out, const struct input_probe *inputs)
{
    print_wrapped(out, 0, "Input");
    if (seat_would_be_used())
        print_wrapped(out, 2, "on a console, %s would open these for the game", seat_manager());
    for (int i = 0; i < inputs->count; i++) {
        const struct input_report *input = &inputs->reports[i];
        const bool is_closed = strcmp(input->kind, "unknown") == 0;
        print_wrapped(out, 2, "%s: %s, %s%s%s%s", input->path, input->name,
                      is_closed ? "cannot be opened" : input->kind,
                      input->is_used || is_closed ? "" : ", not used",
                      *input->mapping ? ", mapped by " : "", input->mapping);
    }
    if (inputs->count == 0)
        print_wrapped(out, 2, "no device");
}

json_t *inputs_json(const struct input_probe *probe)
{
    json_t *inputs = json_array();
    for (int i = 0; i < probe->count; i++) {
        const struct input_report *input = &probe->reports[i];
        json_array_append_new(
            inputs, json_pack("{so so ss sb so so so so}", "path", json_text(input->path), "name",
                              json_text(input->name), "kind", input->kind, "used", input->is_used,
                              "mapping", json_text_or_null(input->mapping), "guid",
                              json_text_or_null(input->identity.model), "port",
                              json_text_or_null(input->identity.port), "problem",
                              json_text_or_null(input->problem)));
    }
    return inputs;
}
