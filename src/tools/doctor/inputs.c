/* The doctor's section on keyboards and pads. */
#include "doctor.h"

#include <string.h>

void examine_inputs(struct exam *exam, struct store *store)
{
    const struct input_probe inputs = inputs_probe(exam->arena, store_pad_library(store));
    exam->found.inputs = inputs;
    struct error err;
    struct inputs *opened = exam->uses_console ? inputs_open(&err) : NULL;
    inputs_close(opened);
    if (exam->uses_console && !opened) {
        doctor_add_error(exam, "input", true, err.cause, "plug in a keyboard or a gamepad");
        return;
    }
    /* A window gets its keys from the desktop, which rightly denies us the evdev keyboards. */
    for (const struct input_report *input = inputs.reports;
         input && input < inputs.reports + inputs.count; input++) {
        if (*input->fix && (exam->uses_console || input->is_used))
            doctor_add_problem(
                exam, "input", false,
                arena_format(exam->arena, "%s (%s): %s", input->path, input->name, input->problem),
                input->fix);
    }
}

void print_inputs(FILE *out, const struct input_probe *inputs)
{
    print_wrapped(out, 0, "Input");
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
