/* Track records and ghosts, which belong to what decides a lap's time and not to a file's name. */
#include "parts.h"

#include <inttypes.h>

#define REVERSED_SUFFIX "-rev"

struct record_name name_of_track(int number, bool is_reversed)
{
    struct record_name name;
    snprintf(name.text, sizeof name.text, "rally-track-%d%s", number,
             is_reversed ? REVERSED_SUFFIX : "");
    return name;
}

struct record_name name_of_trophy(enum difficulty difficulty, uint32_t edition)
{
    char subject[16];
    snprintf(subject, sizeof subject, "trophy-%s", difficulty_names[difficulty]);
    return record_name_of(&rally_game, subject, edition);
}

enum rally_metal stored_trophy(const struct store *store, struct record_name name)
{
    return (enum rally_metal)min_int(store_progress(store, name.text), RALLY_GOLD);
}

void race_records_read(struct store *store, const void *state, struct race_records *records)
{
    const uint64_t fingerprint = rally_forward_fingerprint(state);
    const bool is_reversed = rally_entry_of(state)->is_reversed;
    records->shipped_number = rally_shipped_track_number(fingerprint);
    if (records->shipped_number > 0)
        records->name = name_of_track(records->shipped_number, is_reversed);
    else
        snprintf(records->name.text, sizeof records->name.text, "rally-map-%016" PRIx64 "%s",
                 fingerprint, is_reversed ? REVERSED_SUFFIX : "");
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
    /* A knockout's laps are stopped and restarted, and records are for cars as they come. */
    if (mode == RALLY_KNOCKOUT || rally_entry_of(state)->upgrades != 0)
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
