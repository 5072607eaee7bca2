/* Undo and redo, by keeping each state of the circuit whole. */
#include "edits.h"

void history_start(struct history *history, const struct circuit *circuit)
{
    history->current = history->undo_count = history->redo_count = 0;
    history->states[0] = *circuit;
}

const struct circuit *history_current(const struct history *history)
{
    return &history->states[history->current];
}

bool history_record(struct history *history, const struct circuit *circuit)
{
    if (circuits_match(circuit, history_current(history)))
        return false;
    history->current = (history->current + 1) % COUNT_OF(history->states);
    history->states[history->current] = *circuit;
    history->undo_count = min_int(history->undo_count + 1, UNDO_MAX);
    history->redo_count = 0;
    return true;
}

bool history_step(struct history *history, int step)
{
    if ((step < 0 ? history->undo_count : history->redo_count) == 0)
        return false;
    history->current = wrap(history->current + step, COUNT_OF(history->states));
    history->undo_count += step;
    history->redo_count -= step;
    return true;
}
