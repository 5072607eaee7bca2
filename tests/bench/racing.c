/* How do Rally's cars, rivals and styles compare? Usage: measure-racing
 * [styles|cars|company|races|medals]
 */
#include "../../src/games/rally/rules/state.h"
#include "warpway/app/session.h"
#include "warpway/levels/tiled.h"

#include <stdlib.h>
#include <string.h>

enum { LATE_TICKS = SECONDS(0.1) };

struct driver {
    struct style style;
    int late_ticks; /* Between what the pilot would press and the press. */
    bool never_lifts;
};

struct drive {
    int best_lap_ms, finish_ms, place;
    int ticks, brake_ticks, company_ticks, places_changed;
    int rescues, longest_stall;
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
        const struct road_site site = { &arena, &scratch, folder, &levels[i], .plan = &plan };
        need(path && map_load(&arena, &scratch, path, &levels[i], &plan, &err) &&
                 road_build_map(&site, &err),
             &err);
        arena_free(&scratch);
    }
}

/* On the narrowest screen. */
static bool sees_a_rival(const struct race *now)
{
    for (int i = 1; i < now->car_count; i++) {
        const struct point off =
            fine_to_pixels(point_sub(now->cars[i].body.at, now->cameras[0].at));
        if (abs(off.x) < PICTURE_NARROWEST / 2 && abs(off.y) < PICTURE_HEIGHT / 2)
            return true;
    }
    return false;
}

static struct controls controls_of(const struct rally *rally, const struct driver *driver,
                                   struct controls history[LATE_TICKS + 1])
{
    memmove(history + 1, history, LATE_TICKS * sizeof *history);
    history[0] = rally_game.pilot(rally, 0, 0);
    struct controls controls = history[driver->late_ticks];
    if (driver->never_lifts)
        controls.buttons = (controls.buttons & ~(unsigned)BUTTON_BOMB) | BUTTON_FIRE;
    return controls;
}

static void note_tick(const struct race *now, const struct car *before, struct drive *drives)
{
    for (int i = 0; i < now->car_count; i++) {
        const struct car *car = &now->cars[i];
        struct drive *drive = &drives[i];
        drive->best_lap_ms = car->progress.best_lap_ms;
        drive->finish_ms = car->progress.finish_ms;
        drive->place = car->place;
        if (has_finished(car) || now->tick <= START_TICKS)
            continue;
        drive->ticks++;
        drive->brake_ticks += (car->body.pedals & PEDAL_BRAKE) != 0;
        drive->company_ticks += i == 0 && sees_a_rival(now);
        drive->places_changed += car->place < before[i].place;
        drive->rescues += car->held_ticks > before[i].held_ticks;
        drive->longest_stall = max_int(drive->longest_stall, car->progress.stalled_ticks);
    }
}

/* It goes on until every car is home, or time is up. */
static void race(struct game_setup setup, const struct driver *driver, struct drive *drives)
{
    struct arena scratch = { 0 };
    struct error err;
    struct rally *rally = rally_game.start(&scratch, &setup, &err);
    need(rally, &err);
    struct race *now = &rally->now;
    struct controls history[LATE_TICKS + 1] = { 0 };
    now->cars[0].style = driver->style;
    for (int home = 0; home < now->car_count && now->tick < SECONDS(400);) {
        struct car before[RALLY_FIELD];
        memcpy(before, now->cars, sizeof before);
        rally_game.tick(rally,
                        (const struct controls[PLAYER_MAX]){ controls_of(rally, driver, history) },
                        events);
        now->ending_ticks = events->decal_count = events->sound_count = home = 0;
        note_tick(now, before, drives);
        for (int i = 0; i < now->car_count; i++)
            home += has_finished(&now->cars[i]);
    }
    arena_free(&scratch);
}

static struct drive drive_alone(int track, enum rally_model model, struct driver driver)
{
    struct drive drive = { 0 };
    const struct rally_entry entry = { .mode = RALLY_TIME_TRIAL, .models = { model } };
    race((struct game_setup){ .params = &entry, .level = &levels[track] }, &driver, &drive);
    drive.finish_ms = drive.finish_ms > 0 ? drive.finish_ms : INT32_MAX;
    return drive;
}

static struct drive quicker(struct drive a, struct drive b)
{
    return a.finish_ms <= b.finish_ms ? a : b;
}

/* Both kinds of driver try each way of steering, and both use the boost. */
static struct drive best_style(int track, enum rally_model model, bool never_lifts)
{
    struct drive best = { .finish_ms = INT32_MAX };
    for (int aim = 20; aim <= 44; aim += 8) {
        for (int slip = 10; slip <= 70; slip += never_lifts ? 15 : 30) {
            for (int corner = 92; corner <= 128; corner += never_lifts ? 18 : 12) {
                struct driver driver = { ace_style, .never_lifts = never_lifts };
                driver.style.aim_ticks = aim;
                driver.style.max_slip = DEGREES(slip);
                driver.style.corner_speed_percent = corner;
                best = quicker(best, drive_alone(track, model, driver));
            }
        }
    }
    return best;
}

static void print_track(int track)
{
    printf("\n%2d %-13s", track + 1, rally_game.level_names[track]);
}

static void print_styles(void)
{
    printf("Seconds for three laps in the Swift: the best style; its share of braking; the best "
           "that never "
           "lifts, and how much slower that is; a late driver who never lifts");
    for (int track = 0; track < RALLY_TRACK_COUNT; track++) {
        const struct drive best = best_style(track, RALLY_SWIFT, false),
                           flat = best_style(track, RALLY_SWIFT, true),
                           newcomer = drive_alone(track, RALLY_SWIFT,
                                                  (struct driver){ ace_style, LATE_TICKS, true });
        print_track(track);
        printf(" | %5.1f | %4.1f%% | %5.1f | %4.1f%% | %5.1f, put back %d times",
               best.finish_ms / 1e3, 100.0 * best.brake_ticks / best.ticks, flat.finish_ms / 1e3,
               100.0 * (flat.finish_ms - best.finish_ms) / flat.finish_ms, newcomer.finish_ms / 1e3,
               newcomer.rescues);
    }
}

static void print_cars(void)
{
    printf("Seconds for three laps, at the best of five cornering speeds:");
    for (int i = 0; i < RALLY_MODEL_COUNT; i++)
        printf(" %s", rally_model_names[i]);
    for (int track = 0; track < RALLY_TRACK_COUNT; track++) {
        int times_ms[RALLY_MODEL_COUNT], least = INT32_MAX;
        for (enum rally_model model = 0; model < RALLY_MODEL_COUNT; model++) {
            struct driver driver = { .style = ace_style };
            times_ms[model] = INT32_MAX;
            for (int more = -12; more <= 12; more += 6) {
                driver.style.corner_speed_percent = ace_style.corner_speed_percent + more;
                times_ms[model] =
                    min_int(times_ms[model], drive_alone(track, model, driver).finish_ms);
            }
            least = min_int(least, times_ms[model]);
        }
        print_track(track);
        for (int i = 0; i < RALLY_MODEL_COUNT; i++)
            printf(" | %5.1f%c", times_ms[i] / 1e3, times_ms[i] == least ? '*' : ' ');
    }
}

static void print_company(void)
{
    enum { SEEDS = 4 };
    printf("For the pilot, and for the pilot 100 ms late, on easy, normal and hard: the share of "
           "the race "
           "with a rival in view, and the mean place");
    for (int track = 0; track < RALLY_TRACK_COUNT; track++) {
        print_track(track);
        for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
            const struct driver driver = { ace_style, i / DIFFICULTY_COUNT * LATE_TICKS, false };
            double share = 0, place = 0;
            for (uint32_t seed = 1; seed <= SEEDS; seed++) {
                struct drive drives[RALLY_FIELD] = { 0 };
                race((struct game_setup){ .level = &levels[track],
                                          .seed = seed,
                                          .difficulty = (enum difficulty)(i % DIFFICULTY_COUNT) },
                     &driver, drives);
                share += 100.0 * drives->company_ticks / drives->ticks / SEEDS;
                place += (drives->place + 1.0) / SEEDS;
            }
            printf(" %s %3.0f%%, %.1f", i == DIFFICULTY_COUNT ? "||" : "|", share, place);
        }
    }
}

static void print_races(void)
{
    enum { RACES = 216 };
    int unfinished = 0, rescues = 0, longest_stall = 0, passes = 0;
    for (int i = 0; i < RACES; i++) {
        struct drive drives[RALLY_FIELD] = { 0 };
        const int round = i / RALLY_TRACK_COUNT;
        const struct rally_entry entry = { .models = {
                                               (enum rally_model)(round % RALLY_MODEL_COUNT) } };
        race((struct game_setup){ .params = &entry,
                                  .level = &levels[i % RALLY_TRACK_COUNT],
                                  .seed = (uint32_t)i + 1,
                                  .difficulty = (enum difficulty)(round / RALLY_MODEL_COUNT %
                                                                  DIFFICULTY_COUNT) },
             &(struct driver){ .style = ace_style }, drives);
        for (const struct drive *drive = drives; drive < drives + RALLY_FIELD; drive++) {
            unfinished += drive->finish_ms == 0;
            rescues += drive->rescues;
            passes += drive->places_changed;
            longest_stall = max_int(longest_stall, drive->longest_stall);
        }
    }
    printf("In %d races of %d cars: %d did not finish, %d were put back on the road, and the "
           "longest without progress was %.1f s. A place changed hands %d times a race",
           RACES, RALLY_FIELD, unfinished, rescues, (double)longest_stall / TICKS_PER_SECOND,
           passes / RACES);
}

static int best_lap_ms(int track, struct rally_entry entry, struct driver driver)
{
    struct drive drive = { 0 };
    entry.mode = RALLY_TIME_TRIAL;
    race((struct game_setup){ .params = &entry, .level = &levels[track] }, &driver, &drive);
    return drive.best_lap_ms > 0 ? drive.best_lap_ms : INT32_MAX;
}

/* Gold is just short of the pilot's best in a car that needs no earning. Bronze is a slow lap in
 * the Swift by a driver who is late, never boosts and lifts early. */
static void print_medal_times(int track, bool is_reversed)
{
    enum { GOLD_PERCENT = 102, SILVER_PERCENT = 115, BRONZE_PERCENT = 104, STEP_MS = 100 };
    struct rally_entry entry = { .is_reversed = is_reversed };
    struct driver driver = { ace_style, LATE_TICKS, false };
    driver.style.corner_speed_percent = 85;
    driver.style.top_speed_percent = 85;
    const int novice_ms = best_lap_ms(track, entry, driver);
    int ace_ms = INT32_MAX;
    for (entry.models[0] = RALLY_SWIFT; entry.models[0] <= RALLY_HOPPER; entry.models[0]++) {
        for (int more = -6; more <= 12; more += 6) {
            driver = (struct driver){ .style = ace_style };
            driver.style.corner_speed_percent += more;
            ace_ms = min_int(ace_ms, best_lap_ms(track, entry, driver));
        }
    }
    const int gold = ceil_div(ace_ms / 100 * GOLD_PERCENT, STEP_MS),
              bronze = ceil_div(novice_ms / 100 * BRONZE_PERCENT, STEP_MS),
              silver = min_int(gold + (bronze - gold) * 2 / 5, gold * SILVER_PERCENT / 100);
    printf("{ %d, %d, %d }", bronze * STEP_MS, silver * STEP_MS, gold * STEP_MS);
}

static void print_medals(void)
{
    printf("The rows of the table in src/games/rally/rules/medals.c:");
    for (int track = 0; track < RALLY_TRACK_COUNT; track++) {
        printf("\n    { ");
        print_medal_times(track, false);
        printf(", ");
        print_medal_times(track, true);
        printf(" }, /* %s */", rally_game.level_names[track]);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } parts[] = { { "styles", print_styles },
                  { "cars", print_cars },
                  { "company", print_company },
                  { "races", print_races },
                  { "medals", print_medals } };
    events = scene_create(&arena, 0);
    load_tracks();
    bool has_printed = false;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc > 1 && strcmp(argv[1], parts[i].name) != 0)
            continue;
        parts[i].print();
        printf("\n\n");
        has_printed = true;
    }
    if (!has_printed)
        fprintf(stderr, "measure-racing: there is no part '%s'\n", argv[1]);
    arena_free(&arena);
    return has_printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
