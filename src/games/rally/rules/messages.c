/* Text over the track: the start, laps and splits, warnings and the finish. */
#include "show.h"

#include <stdlib.h>

enum { HEADLINE_Y = 60, LINE_Y = 78, PLAYER_PITCH = 40, NAME_MAX_SHOWN = 30 };

struct time_text rally_time_text(int ms)
{
    struct time_text time = { "-'--.--" };
    if (ms > 0)
        snprintf(time.text, sizeof time.text, "%d'%02d.%02d", ms / 60000, ms / 1000 % 60,
                 ms / 10 % 100);
    return time;
}

static void draw_text(struct scene *scene, struct point at, enum font font, const char *text)
{
    sprites_add_centred_text(&scene->sprites, at, font, text);
}

static void show_keys(struct scene *scene, struct point at, int player, bool names_player)
{
    const struct presentation *presentation = &scene->presentation;
    const char *drive = key_name(presentation, player, BUTTON_FIRE),
               *brake = key_name(presentation, player, BUTTON_BOMB),
               *slide = key_name(presentation, player, BUTTON_SLOW);
    if (!drive || !brake)
        return;
    char text[96];
    snprintf(text, sizeof text, "%s%.9s: GO   %.9s: BRAKE   %.9s: HANDBRAKE",
             !names_player ? ""
             : player == 0 ? "1P  "
                           : "2P  ",
             drive, brake, slide ? slide : "BOTH");
    draw_text(scene, at, FONT_BOLD, text);
}

static void show_start(const struct rally *rally, struct size view, struct scene *scene)
{
    const struct race *now = &rally->now;
    const int left = START_TICKS - now->tick;
    sprites_add(&scene->sprites, (struct point){ view.w / 2, HEADLINE_Y }, SHEET_START_LIGHTS,
                left <= 0 ? 4 : max_int(0, 3 - (left - 1) / LIGHT_TICKS), DRAW_SOLID);
    char name[NAME_MAX_SHOWN + 1];
    snprintf(name, sizeof name, "%s", left > 0 ? rally->track.name : "GO!");
    draw_text(scene, (struct point){ view.w / 2, HEADLINE_Y + 32 }, FONT_LARGE, name);
    for (int i = 0; i < now->player_count; i++)
        show_keys(scene, (struct point){ view.w / 2, view.h - 100 + 13 * i }, i,
                  now->player_count > 1);
}

static void show_lap(const struct rally *rally, const struct car *car, struct point at,
                     struct scene *scene)
{
    char text[48];
    const int lap = laps_done(rally, car) + 1;
    snprintf(text, sizeof text, "LAP %d", lap);
    draw_text(scene, at, FONT_LARGE, lap == rally->laps ? "FINAL LAP" : text);
    snprintf(text, sizeof text, "%s%s", car->news == NEWS_BEST_LAP ? "BEST LAP " : "",
             rally_time_text(car->news_ms).text);
    draw_text(scene, (struct point){ at.x, at.y + LINE_Y - HEADLINE_Y },
              car->news == NEWS_BEST_LAP ? FONT_BOLD_GOLD : FONT_BOLD, text);
}

static void show_news(const struct rally *rally, const struct car *car, struct point at,
                      struct scene *scene)
{
    const struct point below = { at.x, at.y + LINE_Y - HEADLINE_Y };
    const int ms = abs(car->news_ms);
    char text[48];
    if (car->news == NEWS_LAP || car->news == NEWS_BEST_LAP) {
        show_lap(rally, car, at, scene);
    } else if (car->news == NEWS_SPLIT) {
        snprintf(text, sizeof text, "%c%d.%02d", car->news_ms < 0 ? '-' : '+', ms / 1000,
                 ms / 10 % 100);
        draw_text(scene, at, FONT_LARGE, text);
        draw_text(scene, below, car->news_ms < 0 ? FONT_BOLD_GOLD : FONT_BOLD_RED,
                  car->news_ms < 0 ? "AHEAD OF THE GHOST" : "BEHIND THE GHOST");
    } else {
        const bool is_penalty = car->news == NEWS_PENALTY;
        snprintf(text, sizeof text, "+%d SECONDS", (ms + 500) / 1000);
        draw_text(scene, at, FONT_LARGE, is_penalty ? "LEFT BEHIND" : "CHECKPOINT");
        draw_text(scene, below, is_penalty ? FONT_BOLD_RED : FONT_BOLD_GOLD, text);
    }
}

static void show_flag(const struct rally *rally, const struct car *car, struct point at,
                      struct scene *scene)
{
    for (int side = -1; side <= 1; side += 2)
        sprites_add(&scene->sprites, (struct point){ at.x + side * 76, at.y }, SHEET_FLAG,
                    (rally->now.tick / 5 + side + 1) % 6, DRAW_SOLID);
    draw_text(scene, at, FONT_LARGE,
              car->place == 0 && rally->now.car_count > 1 ? "WINNER!" : "FINISH");
    draw_text(scene, (struct point){ at.x, at.y + LINE_Y - HEADLINE_Y }, FONT_BOLD_GOLD,
              rally_time_text(car->progress.finish_ms).text);
}

static void show_for_player(const struct rally *rally, int player, struct point at,
                            struct scene *scene)
{
    const struct car *car = &rally->now.cars[player];
    const int before = scene->sprites.count;
    if (has_finished(car))
        show_flag(rally, car, at, scene);
    else if (rally->now.ending_ticks > 0)
        draw_text(scene, at, FONT_LARGE, "OUT OF TIME");
    else if (car->progress.has_missed_gate || is_going_wrong_way(car))
        draw_text(scene, at, FONT_LARGE,
                  car->progress.has_missed_gate ? "MISSED A GATE" : "WRONG WAY");
    else if (car->news_ticks > 0)
        show_news(rally, car, at, scene);
    if (rally->now.player_count > 1 && scene->sprites.count > before)
        sprites_add(&scene->sprites, (struct point){ at.x - 110, at.y }, SHEET_TAG, player,
                    DRAW_SOLID);
}

void rally_show_messages(const struct rally *rally, struct size view, struct scene *scene)
{
    if (rally->now.tick < START_TICKS + SECONDS(0.8)) {
        show_start(rally, view, scene);
        return;
    }
    for (int i = 0; i < rally->now.player_count && rally->now.outcome == OUTCOME_PLAYING; i++)
        show_for_player(rally, i, (struct point){ view.w / 2, HEADLINE_Y + i * PLAYER_PITCH },
                        scene);
}
