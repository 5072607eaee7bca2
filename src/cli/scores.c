/* `warpway scores`: lists the high scores, the track records and the kiosk's counts. */
#include "cli.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { SCORES_JSON_FORMAT = 1 };

/* A file from format 1 has no title. A built-in track's name is its game's and its number. */
static const char *title_of(const char *name, const struct track_record *record)
{
    for (int i = 0; all_games[i] && !*record->title; i++) {
        const struct game *game = all_games[i]->game;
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

static json_t *json_table(const struct record *record)
{
    json_t *scores = json_array();
    for (int i = 0; i < record_score_count(record); i++) {
        const struct high_score *entry = record_score(record, i);
        json_array_append_new(scores, json_pack("{si ss si sb}", "points", entry->score, "initials",
                                                entry->initials, "level", entry->level, "assisted",
                                                entry->is_assisted));
    }
    return json_pack("{ss so}", "name", record->name, "scores", scores);
}

static json_t *json_track(const char *name, const struct track_record *record)
{
    json_t *races = json_array();
    for (int laps = 1; laps <= RACE_LAPS_MAX; laps++) {
        if (record->races_ms[laps] > 0)
            json_array_append_new(races,
                                  json_pack("{si si}", "laps", laps, "ms", record->races_ms[laps]));
    }
    return json_pack("{ss ss so so so so}", "name", name, "title", title_of(name, record), "lap_ms",
                     json_time(record->lap_ms), "race_ms",
                     json_time(record->races_ms[main_race_laps(record)]), "races", races,
                     "ghost_ms", json_time(record->ghost.lap_ms));
}

static json_t *json_counts(struct counts counts)
{
    json_t *games = json_object();
    for (int i = 0; all_games[i]; i++)
        json_object_set_new(games, all_games[i]->game->name, json_integer(counts.games[i]));
    return json_pack("{si si si so si}", "coins", counts.coins, "spent", counts.spent, "unspent",
                     max_int(0, counts.coins - counts.spent), "games", games, "joins",
                     counts.joins);
}

static void print_json(struct arena *arena, struct store *store)
{
    json_t *tables = json_array(), *tracks = json_array();
    for (int i = 0; store_record(store, i); i++) {
        if (record_score_count(store_record(store, i)) > 0)
            json_array_append_new(tables, json_table(store_record(store, i)));
    }
    struct track_record *record = ARENA_NEW(arena, struct track_record, 1);
    for (const char **name = store_track_names(store, arena); *name; name++) {
        store_read_track(store, *name, record);
        json_array_append_new(tracks, json_track(*name, record));
    }
    print_json_line(json_pack("{si so so so}", "format", SCORES_JSON_FORMAT, "tables", tables,
                              "tracks", tracks, "kiosk", json_counts(store_counts(store))));
}

static void print_table(const char *name, const char *suffix, const struct score_table *table)
{
    if (table->count == 0)
        return;
    printf("%s%s\n        points  initials  level\n", name, suffix);
    for (int i = 0; i < table->count; i++)
        printf("  %2d %9d  %-8s  %5d\n", i + 1, table->entries[i].score, table->entries[i].initials,
               table->entries[i].level);
    putchar('\n');
}

static const char *time_text(struct arena *arena, int ms)
{
    return ms > 0 ? arena_format(arena, "%d:%02d.%03d", ms / 60000, ms / 1000 % 60, ms % 1000)
                  : "-";
}

static void print_tracks(struct arena *arena, struct store *store)
{
    const char **names = store_track_names(store, arena);
    struct track_record *record = ARENA_NEW(arena, struct track_record, 1);
    if (!*names) {
        puts("no track records\n");
        return;
    }
    printf("%-46s %9s  %s\n", "track", "best lap", "best race");
    for (; *names; names++) {
        store_read_track(store, *names, record);
        printf("  %-44s %9s", arena_format(arena, "%s %s", *names, title_of(*names, record)),
               time_text(arena, record->lap_ms));
        for (int laps = 1; laps <= RACE_LAPS_MAX; laps++) {
            if (record->races_ms[laps] > 0)
                printf("  %9s (%d lap%s)", time_text(arena, record->races_ms[laps]), laps,
                       laps == 1 ? "" : "s");
        }
        putchar('\n');
    }
    putchar('\n');
}

static void print_text(struct arena *arena, struct store *store)
{
    int scores = 0;
    for (int i = 0; store_record(store, i); i++) {
        const struct record *record = store_record(store, i);
        print_table(record->name, "", &record->tables[false]);
        print_table(record->name, ", at reduced speed", &record->tables[true]);
        scores += record_score_count(record);
    }
    if (scores == 0)
        puts("no high scores\n");
    print_tracks(arena, store);
    const struct counts counts = store_counts(store);
    printf("kiosk\n  %-20s %9d\n  %-20s %9d\n", "coins taken", counts.coins, "coins not yet spent",
           max_int(0, counts.coins - counts.spent));
    for (int i = 0; all_games[i]; i++)
        printf("  games of %-11s %9d\n", all_games[i]->game->name, counts.games[i]);
    printf("  %-20s %9d\n", "joins and continues", counts.joins);
}

int command_scores(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count > 0)
        return WRONG_USAGE(err, "unexpected '%s'", options->words[0]);
    struct store *store = store_open(options->state, STORE_READ_ONLY);
    (options->json ? print_json : print_text)(arena, store);
    for (const char *warning; (warning = store_take_warning(store));)
        fprintf(stderr, "warpway: %s\n", warning);
    const bool is_whole = !store_has_unread_file(store);
    store_close(store);
    /* A script that reads the meters must not take "cannot read" for zero. */
    return is_whole || FAIL(err, "the list is not complete") ? EXIT_SUCCESS : EXIT_FAILURE;
}
