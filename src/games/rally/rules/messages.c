/* Text over the track: the start, laps and splits, warnings and the finish. */
#include "show.h"

#include <stdlib.h>

enum {
    LIGHTS_Y = 60,
    TOP_Y = 28,              /* Between the HUD's plates. */
    UNDER_PLATES_Y = 77,     /* When there is no room between them. */
    SECOND_PLACE_SHIFT = 10, /* To the middle of the gap that a second place plate leaves. */
    BOTTOM_MARGIN = 42,
    KEYS_PITCH = 26,
    LINE_MARGINS = 48,
    FLAG_GAP = 22,
};

#define WRITE(field, ...) snprintf(field, sizeof(field), __VA_ARGS__)

struct time_text rally_time_text(int ms)
{
    struct time_text time = { "-'--.--" };
    if (ms > 0)
        snprintf(time.text, sizeof time.text, "%d'%02d.%02d", ms / 60000, ms / 1000 % 60,
                 ms / 10 % 100);
    return time;
}

static struct banner banner_for(const struct rally *rally, int player)
{
    return (struct banner){ .font = FONT_BOLD,
                            .has_tag = rally->now.player_count > 1,
                            .player = player };
}

struct key_text {
    char text[32];
};

static struct key_text handbrake_keys(const struct presentation *presentation, int player)
{
    const char *drive = key_name(presentation, player, BUTTON_FIRE),
               *brake = key_name(presentation, player, BUTTON_BOMB),
               *slide = key_name(presentation, player, BUTTON_SLOW);
    struct key_text keys = { "BOTH BUTTONS" };
    if (slide)
        WRITE(keys.text, "%s", slide);
    else if (drive && brake)
        WRITE(keys.text, "%.15s+%.15s", drive, brake);
    return keys;
}

static bool is_narrow(struct size view)
{
    return view.w < PICTURE_NARROWEST;
}

static bool fits(struct size view, enum font font, const char *text)
{
    return text_width(font, text) <= min_int(view.w, PICTURE_NARROWEST) - LINE_MARGINS;
}

static void show_keys(const struct rally *rally, int player, struct size view, struct scene *scene)
{
    const struct presentation *presentation = &scene->presentation;
    const char *drive = key_name(presentation, player, BUTTON_FIRE),
               *brake = key_name(presentation, player, BUTTON_BOMB);
    if (!drive || !brake)
        return;
    struct banner banner = banner_for(rally, player);
    const struct point at = { view.w / 2,
                              view.h - 64 - KEYS_PITCH * (rally->now.player_count - player) };
    char go[24] = "";
    if (!rally->entry.has_auto_throttle)
        WRITE(go, "%.15s: GO   ", drive);
    WRITE(banner.line, "%s%.15s: BRAKE   %s: HANDBRAKE", go, brake,
          handbrake_keys(presentation, player).text);
    if (!fits(view, banner.font, banner.line) && is_narrow(view)) {
        /* Only one player gets so narrow a view, so the line above is free. */
        WRITE(banner.line, "%s%.15s: BRAKE", go, brake);
        show_banner(&scene->sprites, (struct point){ at.x, at.y - KEYS_PITCH }, &banner);
        WRITE(banner.line, "%s: HANDBRAKE", handbrake_keys(presentation, player).text);
    } else if (!fits(view, banner.font, banner.line)) {
        banner.font = FONT_SMALL;
    }
    show_banner(&scene->sprites, at, &banner);
}

static void show_start(const struct rally *rally, struct size view, struct scene *scene)
{
    const struct race *now = &rally->now;
    const int left = START_TICKS - now->tick;
    sprites_add(&scene->sprites, (struct point){ view.w / 2, LIGHTS_Y }, SHEET_START_LIGHTS,
                left <= 0 ? 4 : max_int(0, 3 - (left - 1) / LIGHT_TICKS), DRAW_SOLID);
    char name[NAME_MAX_SHOWN + 1];
    WRITE(name, "%s", left > 0 ? rally->track.name : "GO!");
    rally_show_text(&scene->sprites, (struct point){ view.w / 2, LIGHTS_Y + 34 },
                    is_narrow(view) && !fits(view, FONT_LARGE, name) ? FONT_BOLD : FONT_LARGE,
                    name);
    for (int i = 0; i < now->player_count; i++)
        show_keys(rally, i, view, scene);
}

static void word_lap(const struct rally *rally, const struct car *car, struct banner *banner)
{
    const int lap = laps_done(rally, car) + 1;
    const bool is_best = car->news == NEWS_BEST_LAP;
    if (lap == rally->laps)
        WRITE(banner->headline, "FINAL LAP");
    else
        WRITE(banner->headline, "LAP %d", lap);
    WRITE(banner->line, "%s%s", is_best ? "BEST LAP " : "", rally_time_text(car->news_ms).text);
    banner->font = is_best ? FONT_BOLD_GOLD : FONT_BOLD;
}

static void word_news(const struct rally *rally, const struct car *car, struct banner *banner)
{
    const int ms = abs(car->news_ms);
    if (car->news == NEWS_LAP || car->news == NEWS_BEST_LAP) {
        word_lap(rally, car, banner);
    } else if (car->news == NEWS_SPLIT) {
        const bool is_ahead = car->news_ms < 0;
        WRITE(banner->headline, "%c%d.%02d", is_ahead ? '-' : '+', ms / 1000, ms / 10 % 100);
        WRITE(banner->line, "%s THE GHOST", is_ahead ? "AHEAD OF" : "BEHIND");
        banner->font = is_ahead ? FONT_BOLD_GOLD : FONT_BOLD_RED;
    } else {
        const bool is_penalty = car->news == NEWS_PENALTY;
        WRITE(banner->headline, "%s", is_penalty ? "LEFT BEHIND" : "CHECKPOINT");
        WRITE(banner->line, "+%d SECONDS", (ms + 500) / 1000);
        banner->font = is_penalty ? FONT_BOLD_RED : FONT_BOLD_GOLD;
    }
}

static void word_finish(const struct rally *rally, const struct car *car, struct banner *banner)
{
    const struct progress *progress = &car->progress;
    const bool has_won = place_to_show(rally, car) == 0 && rally->now.car_count > 1;
    WRITE(banner->headline, "%s", has_won ? "WINNER!" : "FINISH");
    if (progress->penalty_ms > 0)
        WRITE(banner->line, "%s + %d SECONDS",
              rally_time_text(progress->finish_ms - progress->penalty_ms).text,
              progress->penalty_ms / 1000);
    else
        WRITE(banner->line, "%s", rally_time_text(progress->finish_ms).text);
    banner->font = progress->penalty_ms > 0 ? FONT_BOLD_RED : FONT_BOLD_GOLD;
}

static void word_trouble(const struct rally *rally, const struct car *car,
                         const struct presentation *presentation, struct banner *banner)
{
    WRITE(banner->headline, "%s",
          car->progress.has_missed_gate ? "MISSED A GATE"
          : is_going_wrong_way(car)     ? "WRONG WAY"
          : is_lost(rally, car)         ? "OFF THE TRACK"
                                        : "");
    WRITE(banner->line, "HOLD %s: BACK ON TRACK",
          handbrake_keys(presentation, banner->player).text);
    banner->font = car->put_back_ticks > 0 ? FONT_BOLD_GOLD : FONT_BOLD;
}

static void show_flags(const struct race *now, const struct banner *banner, struct point at,
                       struct sprite_list *list)
{
    for (int side = -1; side <= 1; side += 2)
        sprites_add(list,
                    (struct point){ at.x + side * (banner_width(banner) / 2 + FLAG_GAP), at.y },
                    SHEET_FLAG, (now->tick / 5 + side + 1) % 6, DRAW_SOLID);
}

static void show_for_player(const struct rally *rally, int player, struct point at,
                            struct scene *scene)
{
    const struct car *car = &rally->now.cars[player];
    const bool is_over = has_finished(car) || rally->now.ending_ticks > 0;
    const bool needs_help = is_lost(rally, car) || is_stuck(car);
    if (!is_over && !needs_help && car->news_ticks == 0)
        return;
    struct banner banner = banner_for(rally, player);
    if (has_finished(car))
        word_finish(rally, car, &banner);
    else if (is_over)
        WRITE(banner.headline, "OUT OF TIME");
    else if (needs_help && !is_out_of_time(rally))
        word_trouble(rally, car, &scene->presentation, &banner);
    else if (car->news_ticks > 0)
        word_news(rally, car, &banner);
    else
        return;
    show_banner(&scene->sprites, at, &banner);
    if (has_finished(car))
        show_flags(&rally->now, &banner, at, &scene->sprites);
}

/* The plates are opaque, so they keep to the edges, away from the car that the view follows. */
static struct point place_for(const struct rally *rally, struct size view, int player)
{
    const bool has_clock = rally->entry.mode == RALLY_ARCADE,
               is_alone = rally->now.player_count == 1;
    if (is_narrow(view))
        return (struct point){ view.w / 2, UNDER_PLATES_Y };
    if (player > 0 || (is_alone && has_clock))
        return (struct point){ view.w / 2, view.h - BOTTOM_MARGIN };
    if (is_alone)
        return (struct point){ view.w / 2, TOP_Y };
    if (has_clock || has_finished(&rally->now.cars[0]))
        return (struct point){ view.w / 2, UNDER_PLATES_Y };
    return (struct point){ view.w / 2 + SECOND_PLACE_SHIFT, TOP_Y };
}

void rally_show_messages(const struct rally *rally, struct size view, struct scene *scene)
{
    const struct race *now = &rally->now;
    if (now->tick < START_TICKS + SECONDS(0.8)) {
        show_start(rally, view, scene);
        return;
    }
    for (int i = 0; i < now->player_count && now->outcome == OUTCOME_PLAYING; i++)
        show_for_player(rally, i, place_for(rally, view, i), scene);
}
