/* Track records and ghosts, which belong to what decides a lap's time and not to a file's name. */
#include "parts.h"

#include <inttypes.h>

struct record_name name_of_track(int number)
{
    struct record_name name;
    snprintf(name.text, sizeof name.text, "rally-%d", number);
    return name;
}

struct record_name name_of_cup(enum difficulty difficulty, uint32_t edition)
{
    char subject[16];
    snprintf(subject, sizeof subject, "cup-%s", difficulty_names[difficulty]);
    return record_name_of(&rally_game, subject, edition);
}

/* Format 1 named a user's track by its gates and laps alone. Such a file goes to the first track
 * that it fits. */
static void migrate(struct store *store, const void *state, struct race_records *records)
{
    struct track_record *best = &records->best;
    struct record_name old_name;
    snprintf(old_name.text, sizeof old_name.text, "rally-own-%08x", rally_gates_hash(state));
    store_read_track(store, old_name.text, best);
    const int race_ms = best->races_ms[RACE_LAPS_DEFAULT];
    if (best->lap_ms == 0 && race_ms == 0)
        return;
    best->races_ms[RACE_LAPS_DEFAULT] = 0;
    best->races_ms[rally_track_laps(state)] = race_ms;
    best->ghost.anchor = rally_track_anchor(state);
    snprintf(best->title, sizeof best->title, "%s", rally_track_name(state));
    store_move_track(store, old_name.text, records->name.text, best);
}

void race_records_read(struct store *store, const void *state, struct race_records *records)
{
    const uint64_t fingerprint = rally_track_fingerprint(state);
    records->shipped_number = rally_shipped_track_number(fingerprint);
    if (records->shipped_number > 0)
        records->name = name_of_track(records->shipped_number);
    else
        snprintf(records->name.text, sizeof records->name.text, "rally-own-%016" PRIx64,
                 fingerprint);
    migrate(store, state, records);
    store_read_track(store, records->name.text, &records->best);
}

static int better_time(int ms, int other_ms)
{
    return beats_time(ms, other_ms) ? ms : other_ms;
}

const char *race_records_save(struct store *store, const void *state,
                              const struct race_records *records, enum rally_mode mode,
                              const struct rally_result *result)
{
    if (mode == RALLY_KNOCKOUT) /* Its laps are stopped and restarted. */
        return NULL;
    const struct track_record *old = &records->best;
    const struct ghost *ghost = rally_ghost(state);
    const int laps = rally_track_laps(state);
    struct track_record fresh = { 0 };
    for (const struct rally_finish *finish = result->places;
         finish < result->places + result->count; finish++) {
        if (finish->driver >= result->player_count)
            continue;
        fresh.lap_ms = better_time(finish->best_lap_ms, fresh.lap_ms);
        if (mode != RALLY_ARCADE)
            fresh.races_ms[laps] = better_time(finish->time_ms, fresh.races_ms[laps]);
    }
    if (ghost)
        fresh.ghost = *ghost;
    snprintf(fresh.title, sizeof fresh.title, "%s",
             records->shipped_number > 0 ? rally_game.level_names[records->shipped_number - 1]
                                         : rally_track_name(state));
    const char *headline = beats_time(fresh.lap_ms, old->lap_ms) ? "A NEW LAP RECORD"
                           : beats_time(fresh.races_ms[laps], old->races_ms[laps])
                               ? "A NEW RACE RECORD"
                               : NULL;
    if (headline || beats_time(fresh.ghost.lap_ms, old->ghost.lap_ms))
        store_improve_track(store, records->name.text, &fresh);
    return headline;
}
