/* The doctor's section on the virtual terminal. */
#include "doctor.h"

void examine_console(struct exam *exam, int number)
{
    struct console console;
    struct error err;
    if (!console_open(&console, number, &err)) {
        doctor_add_error(exam, "console", exam->uses_console, err.cause, "use sudo");
    } else if (console.fd >= 0) {
        exam->found.console.number = console.number;
        exam->found.console.is_own = console.is_own;
        exam->found.console.modes = console_modes(&console);
        if (!exam->own && console_looks_stuck(exam->found.console.modes) &&
            console_is_in_front(&console) && !find_card_with_master(&exam->found.screens))
            doctor_add_problem(exam, "console", false,
                               arena_format(exam->arena,
                                            "console %d was left without its text or keyboard",
                                            console.number),
                               "run 'sudo warpway doctor --restore'");
    } else if (exam->uses_console && *exam->found.display) {
        doctor_add_problem(
            exam, "console", false,
            "no virtual terminal is open to this user, so Ctrl+Alt+Fn will not switch",
            "log in on a text console and run warpway there, or use sudo");
    }
    console_close(&console);
}

void print_console(FILE *out, const struct diagnosis *found)
{
    const struct console_modes modes = found->console.modes;
    print_wrapped(out, 0, "Console");
    if (found->console.number == 0)
        print_wrapped(out, 2, "none is open to this user");
    else
        print_wrapped(out, 2, "tty%d%s: %s, keyboard %s", found->console.number,
                      found->console.is_own ? ", this terminal" : "",
                      modes.is_graphics ? "graphics" : "text",
                      modes.is_keyboard_off ? "off" : "on");
}

json_t *console_json(const struct diagnosis *found)
{
    const struct console_modes modes = found->console.modes;
    return found->console.number == 0
               ? json_null()
               : json_pack("{si sb sb sb}", "number", found->console.number, "is_own",
                           found->console.is_own, "graphics", modes.is_graphics, "keyboard",
                           !modes.is_keyboard_off);
}
