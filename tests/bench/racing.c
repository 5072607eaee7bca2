/* How do Rally's cars, rivals and styles compare? Usage: measure-racing [RACES] */
#include "../../src/games/rally/rules/state.h"
#include "warpway/app/session.h"
#include "warpway/levels/tiled.h"

#include <stdlib.h>
#include <string.h>

struct drive {
    int best_lap_ms, slide_ticks, boosts, rescues, longest_stall;
};

static struct arena arena;
static struct level levels[RALLY_TRACK_COUNT];
static struct scene *events;

static void need(bool is_met, const struct error *err)
{
    if (is_met)
        return;
    fprintf(stderr, "measure-racing: %s\n", err->cause);
    exit(EXIT_FAILURE);
}

static void load_tracks(void)
{
    struct error err;
    const char *folder = data_folder_find(&arena, NULL, &err);
    for (int i = 0; i < RALLY_TRACK_COUNT; i++) {
        struct arena scratch = { 0 };
        struct terrain_plan plan;
        const char *path =
            folder ? data_level_path(&arena, folder, &rally_game, i + 1, &err) : NULL;
        need(path && map_load(&arena, &scratch, path, &levels[i], &plan, &err), &err);
        arena_free(&scratch);
    }
}

/* A style of NULL leaves the pilot its own. It goes on until every car is home, or time is up. */
static void race(struct game_setup setup, const struct style *style, struct drive *drives)
{
    struct arena scratch = { 0 };
    struct error err;
    struct rally *rally = rally_game.start(&scratch, &setup, &err);
    need(rally, &err);
    struct race *now = &rally->now;
    now->cars[0].style = style ? *style : now->cars[0].style;
    for (int home = 0; home < now->car_count && now->tick < SECONDS(400);) {
        struct car before[RALLY_FIELD];
        memcpy(before, now->cars, sizeof before);
        const struct controls held[PLAYER_MAX] = { rally_game.pilot(rally, 0, 0) };
        rally_game.tick(rally, held, events);
        now->ending_ticks = events->decal_count = events->sound_count = home = 0;
        for (int i = 0; i < now->car_count; i++) {
            const struct car *car = &now->cars[i];
            struct drive *drive = &drives[i];
            home += has_finished(car);
            drive->best_lap_ms = has_finished(car) ? car->progress.best_lap_ms : 0;
            drive->slide_ticks += is_sliding(&car->body);
            drive->boosts += car->body.boost_ticks > before[i].body.boost_ticks;
            drive->rescues += car->held_ticks > before[i].held_ticks;
            drive->longest_stall = max_int(drive->longest_stall, car->progress.stalled_ticks);
        }
    }
    arena_free(&scratch);
}

static struct drive drive_alone(int track, enum rally_model model, const struct style *style)
{
    struct drive drive = { 0 };
    const struct rally_entry entry = { .mode = RALLY_TIME_TRIAL, .models = { model } };
    race((struct game_setup){ .params = &entry, .level = &levels[track] }, style, &drive);
    return drive;
}

/* The best laps of a search over styles: of those that never slid, and of them all. */
static void search_styles(int track, int *gripping_ms, int *sliding_ms)
{
    *gripping_ms = *sliding_ms = INT32_MAX;
    for (int corner_speed_percent = 85; corner_speed_percent <= 175; corner_speed_percent += 6) {
        for (int slip = 6; slip <= 54; slip += slip < 14 ? 2 : 20) {
            const struct style style = { corner_speed_percent, ace_style.top_speed_percent,
                                         DEGREES(slip), 0 };
            const struct drive drive = drive_alone(track, RALLY_SWIFT, &style);
            if (drive.best_lap_ms > 0 && drive.slide_ticks == 0)
                *gripping_ms = min_int(*gripping_ms, drive.best_lap_ms);
            if (drive.best_lap_ms > 0)
                *sliding_ms = min_int(*sliding_ms, drive.best_lap_ms);
        }
    }
}

static void print_lap(int ms)
{
    if (ms > 0 && ms < INT32_MAX)
        printf(" %7.1f", ms / 1000.0);
    else
        printf(" %7s", "-");
}

static int mean_rival_lap_ms(int track, enum difficulty skill)
{
    struct drive drives[RALLY_FIELD] = { 0 };
    int sum = 0;
    race((struct game_setup){ .level = &levels[track], .seed = 1, .difficulty = skill }, NULL,
         drives);
    for (int i = 1; i < RALLY_FIELD; i++)
        sum += drives[i].best_lap_ms;
    return sum / (RALLY_FIELD - 1);
}

static void print_laps(void)
{
    printf("Best laps in seconds: the pilot in each car; the rivals' mean; the Swift's best "
           "style\n%-15s",
           "");
    for (int i = 0; i < RALLY_MODEL_COUNT; i++)
        printf(" %7s", rally_model_names[i]);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        printf(" %7s", difficulty_names[i]);
    printf(" %7s %7s\n", "grip", "slide");
    for (int track = 0; track < RALLY_TRACK_COUNT; track++) {
        printf("%d %-13s", track + 1, rally_game.level_names[track]);
        for (enum rally_model model = 0; model < RALLY_MODEL_COUNT; model++)
            print_lap(drive_alone(track, model, NULL).best_lap_ms);
        for (enum difficulty skill = 0; skill < DIFFICULTY_COUNT; skill++)
            print_lap(mean_rival_lap_ms(track, skill));
        int gripping_ms, sliding_ms;
        search_styles(track, &gripping_ms, &sliding_ms);
        print_lap(gripping_ms);
        print_lap(sliding_ms);
        putchar('\n');
    }
}

static bool print_races(int races)
{
    int unfinished = 0, rescues = 0, longest_stall = 0;
    for (int i = 0; i < races; i++) {
        struct drive drives[RALLY_FIELD] = { 0 };
        const struct rally_entry entry = { .models = { (enum rally_model)(i / RALLY_TRACK_COUNT %
                                                                          RALLY_MODEL_COUNT) } };
        race((struct game_setup){ .params = &entry,
                                  .level = &levels[i % RALLY_TRACK_COUNT],
                                  .seed = (uint32_t)i + 1,
                                  .difficulty = (enum difficulty)(i % DIFFICULTY_COUNT) },
             NULL, drives);
        for (const struct drive *drive = drives; drive < drives + RALLY_FIELD; drive++) {
            unfinished += drive->best_lap_ms == 0;
            rescues += drive->rescues;
            longest_stall = max_int(longest_stall, drive->longest_stall);
        }
    }
    printf("In %d races of %d cars: %d did not finish, %d were put back on the road, and the "
           "longest without progress was %.1f s\n",
           races, RALLY_FIELD, unfinished, rescues, (double)longest_stall / TICKS_PER_SECOND);
    return unfinished == 0;
}

int main(int argc, char **argv)
{
    int races = 120;
    need(argc < 2 || parse_int(argv[1], 1, 100000, &races),
         &(struct error){ "the number of races must be from 1 to 100000" });
    events = scene_create(&arena, 0);
    load_tracks();
    print_laps();
    const bool have_all_finished = print_races(races);
    arena_free(&arena);
    return have_all_finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
