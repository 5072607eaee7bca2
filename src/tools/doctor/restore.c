/* `warpway doctor --restore`: resets a console left in graphics mode or without its keyboard. */
#include "doctor.h"

bool console_looks_stuck(struct console_modes modes)
{
    return modes.is_graphics || modes.is_keyboard_off || modes.asks_before_switching;
}

const struct card_report *find_card_with_master(const struct screen_probe *screens)
{
    for (int i = 0; i < screens->count; i++) {
        if (screens->cards[i].is_held)
            return &screens->cards[i];
    }
    return NULL;
}

static bool is_abandoned(const struct console *console, struct error *err)
{
    struct arena arena = { 0 };
    const struct screen_probe screens = screens_probe(&arena, &(struct screen_config){ 0 });
    const struct card_report *held =
        console_is_in_front(console) ? find_card_with_master(&screens) : NULL;
    if (held)
        error_set(err, "console %d is in use, and was left alone: %s", console->number,
                  held->problem);
    arena_free(&arena);
    return !held;
}

bool doctor_restore(int number, struct restoration *done, struct error *err)
{
    struct console console;
    const bool is_open =
        console_open(&console, number, err) &&
        (console.fd >= 0 ||
         FAIL(err,
              "no virtual terminal is open to this user; run 'sudo warpway doctor --restore'"));
    *done = (struct restoration){ console.number, console_looks_stuck(console_modes(&console)) };
    const bool ok = is_open && (!done->was_stuck ||
                                (is_abandoned(&console, err) && console_reset(&console, err)));
    console_close(&console);
    return ok;
}
