/* The diagnosis as text for an 80-column console. */
#include "doctor.h"

void doctor_print(FILE *out, const struct diagnosis *diagnosis)
{
    print_wrapped(out, 0, "warpway " WARPWAY_VERSION " for %s%s%s", diagnosis->user,
                  *diagnosis->groups ? ", in the groups " : "", diagnosis->groups);
    if (*diagnosis->data_folder)
        print_wrapped(out, 2, "data in %s", diagnosis->data_folder);
    print_screens(out, diagnosis);
    print_console(out, diagnosis);
    print_inputs(out, &diagnosis->inputs);
    print_gpio(out, &diagnosis->gpio);
    print_sound(out, &diagnosis->sound);
    fputc('\n', out);
    for (const struct problem *problem = diagnosis->problems; problem; problem = problem->next) {
        print_wrapped(out, 0, "%s (%s): %s", problem->stops_play ? "Problem" : "Note",
                      problem->area, problem->cause);
        print_wrapped(out, 2, "Fix: %s", problem->fix);
    }
    print_wrapped(out, 0, diagnosis->can_play ? "Ready to play." : "Not ready to play.");
}
