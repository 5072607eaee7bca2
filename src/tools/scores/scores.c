/* Prints the high scores, the track records and a kiosk's counts, as text or JSON. */
#include "warpway/tools/scores.h"

#include <jansson.h>
#include <string.h>

enum { SCORES_JSON_FORMAT = 1 };

/* A file from format 1 has no title. A built-in track's name is its game's and its number. */
static const char *title_of(const struct score_list *list, const char *name,
                            const struct track_record *record)
{
    for (int i = 0; list->games[i] && !*record->title; i++) {
        const struct game *game = list->games[i]->game;
        const size_t length = strlen(game->name);
        int number = 0;
        if (strncmp(name, game->name, length) == 0 && name[length] == '-' &&
            parse_int(name + length + 1, 1, game_level_count(game), &number))
            return game->level_names[number - 1];
    }
    return record->title;
}

/* The race to list first: over the usual laps, if there is one. */
static int main_race_laps(const struct track_record *record)
{
    for (int laps = 1; laps <= RACE_LAPS_MAX && record->races_ms[RACE_LAPS_DEFAULT] == 0; laps++) {
        if (record->races_ms[laps] > 0)
            return laps;
    }
    return RACE_LAPS_DEFAULT;
}

static json_t *json_time(int ms)
{
    return ms > 0 ? json_integer(ms) : json_null();
}

static json_t *json_table(const struct score_list *list, const struct record *record)
{
    json_t *scores = json_array();
    for (int i = 0; i < record_score_count(record); i++) {
        const struct high_score *entry = record_score(record, i);
        json_array_append_new(scores, json_pack("{si ss si sb}", "points", entry->score, "initials",
                                                entry->initials, "level", entry->level, "assisted",
                                                entry->is_assisted));
    }
    return json_pack("{ss sb so}", "name", record->name, "earlier_scoring",
                     table_set_under(list->games, record->name) != NULL, "scores", scores);
}

static json_t *json_track(const struct score_list *list, const char *name,
                          const struct track_record *record)
{
    json_t *races = json_array();
    for (int laps = 1; laps <= RACE_LAPS_MAX; laps++) {
        if (record->races_ms[laps] > 0)
            json_array_append_new(races,
                                  json_pack("{si si}", "laps", laps, "ms", record->races_ms[laps]));
    }
    return json_pack("{ss ss so so so so sb}", "name", name, "title", title_of(list, name, record),
                     "lap_ms", json_time(record->lap_ms), "race_ms",
                     json_time(record->races_ms[main_race_laps(record)]), "races", races,
                     "ghost_ms", json_time(record->ghost.lap_ms), "earlier_rules",
                     track_set_under(list->games, name) != NULL);
}

static json_t *json_counts(const struct score_list *list)
{
    const struct counts counts = list->counts;
    json_t *games = json_object();
    for (int i = 0; list->games[i]; i++)
        json_object_set_new(games, list->games[i]->game->name, json_integer(counts.games[i]));
    return json_pack("{si si si so si}", "coins", counts.coins, "spent", counts.spent, "unspent",
                     max_int(0, counts.coins - counts.spent), "games", games, "joins",
                     counts.joins);
}

void scores_print_json(FILE *out, const struct score_list *list)
{
    struct arena *arena = list->arena;
    struct store *store = list->store;
    json_t *tables = json_array(), *tracks = json_array();
    for (int i = 0; store_record(store, i); i++) {
        if (record_score_count(store_record(store, i)) > 0)
            json_array_append_new(tables, json_table(list, store_record(store, i)));
    }
    struct track_record *record = ARENA_NEW(arena, struct track_record, 1);
    for (const char **name = store_track_names(store, arena); *name; name++) {
        store_read_track(store, *name, record);
        json_array_append_new(tracks, json_track(list, *name, record));
    }
    json_print_line(out, json_pack("{si so so so}", "format", SCORES_JSON_FORMAT, "tables", tables,
                                   "tracks", tracks, "kiosk", json_counts(list)));
}

static void print_table(FILE *out, const char *name, const char *suffix,
                        const struct score_table *table)
{
    if (table->count == 0)
        return;
    fprintf(out, "%s%s\n        points  initials  level\n", name, suffix);
    for (int i = 0; i < table->count; i++)
        fprintf(out, "  %2d %9d  %-8s  %5d\n", i + 1, table->entries[i].score,
                table->entries[i].initials, table->entries[i].level);
    fputc('\n', out);
}

static const char *time_text(struct arena *arena, int ms)
{
    return ms > 0 ? arena_format(arena, "%d:%02d.%03d", ms / 60000, ms / 1000 % 60, ms % 1000)
                  : "-";
}

static const char *set_under_text(struct arena *arena, const char *earlier)
{
    return earlier ? arena_format(arena, ", under %s", earlier) : "";
}

static void print_tracks(FILE *out, const struct score_list *list)
{
    struct arena *arena = list->arena;
    struct store *store = list->store;
    const char **names = store_track_names(store, arena);
    struct track_record *record = ARENA_NEW(arena, struct track_record, 1);
    if (!*names) {
        fputs("no track records\n\n", out);
        return;
    }
    fprintf(out, "%-46s %9s  %s\n", "track", "best lap", "best race");
    for (; *names; names++) {
        store_read_track(store, *names, record);
        fprintf(out, "  %-44s %9s",
                arena_format(arena, "%s %s", *names, title_of(list, *names, record)),
                time_text(arena, record->lap_ms));
        for (int laps = 1; laps <= RACE_LAPS_MAX; laps++) {
            if (record->races_ms[laps] > 0)
                fprintf(out, "  %9s (%d lap%s)", time_text(arena, record->races_ms[laps]), laps,
                        laps == 1 ? "" : "s");
        }
        fprintf(out, "%s\n", set_under_text(arena, track_set_under(list->games, *names)));
    }
    fputc('\n', out);
}

void scores_print(FILE *out, const struct score_list *list)
{
    const struct store *store = list->store;
    int scores = 0;
    for (int i = 0; store_record(store, i); i++) {
        const struct record *record = store_record(store, i);
        const char *name =
            arena_format(list->arena, "%s%s", record->name,
                         set_under_text(list->arena, table_set_under(list->games, record->name)));
        print_table(out, name, "", &record->tables[false]);
        print_table(out, name, ", at reduced speed", &record->tables[true]);
        scores += record_score_count(record);
    }
    if (scores == 0)
        fputs("no high scores\n\n", out);
    print_tracks(out, list);
}

void scores_print_counts(FILE *out, const struct score_list *list)
{
    const struct counts counts = list->counts;
    fprintf(out, "kiosk\n  %-20s %9d\n  %-20s %9d\n", "coins taken", counts.coins,
            "coins not yet spent", max_int(0, counts.coins - counts.spent));
    for (int i = 0; list->games[i]; i++)
        fprintf(out, "  games of %-11s %9d\n", list->games[i]->game->name, counts.games[i]);
    fprintf(out, "  %-20s %9d\n", "joins and continues", counts.joins);
}
