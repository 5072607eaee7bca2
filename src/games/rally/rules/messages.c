/* Text over the track: the start, laps and splits, warnings and the finish. */
#include "show.h"

#include <stdlib.h>

enum {
    LIGHTS_Y = 60,
    TOP_Y = 28,           /* Between the HUD's plates. */
    UNDER_PLATES_Y = 77,  /* When there is no room between them. */
    SPLIT_LINE_MAX = 132, /* Between the minimap and a dial or the clock. */
    ROOMY_VIEWPORT = 300,
    BESIDE_MAP = 50, /* From a level divider. */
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
                            .has_tag = rally->now.player_count > camera_count(rally),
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

/* Of the last line. Two players in one view leave each other room for a second line. */
static struct point place_for_keys(const struct rally *rally, const struct layout *layout,
                                   int player)
{
    const struct rect view = layout_viewport(layout, player);
    const int x = middle_of(view).x, bottom = view.y + view.h - 64 - KEYS_PITCH;
    if (layout->split == SPLIT_STACKED)
        return (struct point){ x, player ? view.y + BESIDE_MAP : view.h - BESIDE_MAP };
    const int below = layout->split == SPLIT_NONE ? rally->now.player_count - 1 - player : 0;
    return (struct point){ x, bottom - below * KEYS_PITCH * (1 + is_narrow(rect_size(view))) };
}

static void show_keys(const struct rally *rally, int player, const struct layout *layout,
                      struct scene *scene)
{
    const struct size view = rect_size(layout_viewport(layout, player));
    const struct presentation *presentation = &scene->presentation;
    const char *drive = key_name(presentation, player, BUTTON_FIRE),
               *brake = key_name(presentation, player, BUTTON_BOMB);
    if (!drive || !brake)
        return;
    struct banner banner = banner_for(rally, player);
    struct point at = place_for_keys(rally, layout, player);
    if (rally->now.player_count > 1 && is_narrow(view))
        banner.font = FONT_SMALL;
    char go[24] = "";
    if (!rally->entry.has_auto_throttle)
        WRITE(go, "%.15s: GO   ", drive);
    WRITE(banner.line, "%s%.15s: BRAKE   %s: HANDBRAKE", go, brake,
          handbrake_keys(presentation, player).text);
    if (!fits(view, banner.font, banner.line) && is_narrow(view)) {
        if (layout->split == SPLIT_STACKED && player > 0) /* The track's name is just above. */
            at.y += KEYS_PITCH;
        WRITE(banner.line, "%s%.15s: BRAKE", go, brake);
        show_banner(&scene->sprites, (struct point){ at.x, at.y - KEYS_PITCH }, &banner);
        WRITE(banner.line, "%s: HANDBRAKE", handbrake_keys(presentation, player).text);
    } else if (!fits(view, banner.font, banner.line)) {
        banner.font = FONT_SMALL;
    }
    show_banner(&scene->sprites, at, &banner);
}

static void show_start(const struct rally *rally, const struct layout *layout, struct scene *scene)
{
    const struct race *now = &rally->now;
    const struct size view = rect_size(layout->view);
    const bool is_stacked = layout->split == SPLIT_STACKED;
    const struct point at = { view.w / 2, is_stacked ? view.h / 2 - 16 : LIGHTS_Y };
    const int left = START_TICKS - now->tick;
    sprites_add(&scene->sprites, at, SHEET_START_LIGHTS,
                left <= 0 ? 4 : max_int(0, 3 - (left - 1) / LIGHT_TICKS), DRAW_SOLID);
    char name[NAME_MAX_SHOWN + 1];
    WRITE(name, "%s", left > 0 ? rally->track.name : "GO!");
    const bool is_long = is_stacked ? text_width(FONT_LARGE, name) > SPLIT_LINE_MAX
                                    : is_narrow(view) && !fits(view, FONT_LARGE, name);
    rally_show_text(&scene->sprites, (struct point){ at.x, at.y + 34 },
                    is_long ? FONT_BOLD : FONT_LARGE, name);
    if (is_knockout(rally) && left > 0)
        rally_show_text(&scene->sprites, (struct point){ at.x, at.y + 62 }, FONT_BOLD_GOLD,
                        "LEAVE THE OTHER CAR OUTSIDE THE FRAME");
    for (int i = 0; i < now->player_count; i++)
        show_keys(rally, i, layout, scene);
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
        WRITE(banner->headline, "CHECKPOINT");
        WRITE(banner->line, "+%d SECONDS", (ms + 500) / 1000);
        banner->font = FONT_BOLD_GOLD;
    }
}

static void word_finish(const struct rally *rally, const struct car *car, struct banner *banner)
{
    const bool has_won = car->place == 0 && rally->now.car_count > 1;
    WRITE(banner->headline, "%s", has_won ? "WINNER!" : "FINISH");
    WRITE(banner->line, "%s", rally_time_text(car->progress.finish_ms).text);
    banner->font = FONT_BOLD_GOLD;
}

static void word_trouble(const struct rally *rally, const struct car *car,
                         const struct presentation *presentation, struct banner *banner)
{
    WRITE(banner->headline, "%s",
          car->progress.has_missed_gate ? "MISSED A GATE"
          : is_going_wrong_way(car)     ? "WRONG WAY"
          : is_lost(rally, car)         ? "OFF THE TRACK"
                                        : "");
    const char *drive = key_name(presentation, banner->player, BUTTON_FIRE);
    /* A newcomer who waits on the grid has not tried a pedal, and needs no rescue. */
    const bool is_parked = !is_lost(rally, car) && !car->progress.stalled_ticks &&
                           !car->body.pedals && !car->put_back_ticks;
    if (is_parked)
        WRITE(banner->line, "HOLD %.15s: GO", drive ? drive : "FIRE");
    else
        WRITE(banner->line, "HOLD %s: BACK ON TRACK",
              handbrake_keys(presentation, banner->player).text);
    banner->font = car->put_back_ticks > 0 ? FONT_BOLD_GOLD : FONT_BOLD;
}

/* On the first straight, where the grid's one boost is of use. */
static bool needs_boost_hint(const struct rally *rally, const struct presentation *presentation,
                             int player)
{
    const int ticks = rally->now.tick - START_TICKS;
    return ticks > SECONDS(1) && ticks < SECONDS(4) &&
           rally->now.cars[player].body.boost_store >= BOOST_COST &&
           key_name(presentation, player, BUTTON_FIRE);
}

static void word_boost_hint(const struct rally *rally, const struct presentation *presentation,
                            struct banner *banner)
{
    const char *up = key_name(presentation, banner->player, BUTTON_UP);
    const char *fire = key_name(presentation, banner->player, BUTTON_FIRE);
    if (rally->entry.has_auto_throttle)
        WRITE(banner->line, "%.15s: BOOST", fire);
    else
        WRITE(banner->line, "%.15s+%.15s: BOOST", fire, up ? up : "UP");
}

/* One above the other, both players' banners share their edge with the minimap. */
static struct point clear_of_map(const struct layout *layout, struct point at, int width)
{
    const struct rect map = layout->panels[PANEL_MAP].area;
    if (layout->split == SPLIT_STACKED)
        at.x = max_int(at.x, map.x + map.w + width / 2);
    return at;
}

static void show_for_player(const struct rally *rally, int player, const struct layout *layout,
                            struct point at, struct scene *scene)
{
    const struct car *car = &rally->now.cars[player];
    const bool is_over = has_finished(car) || rally->now.ending_ticks > 0;
    const bool needs_help = is_lost(rally, car) || is_stuck(car);
    const bool has_news = car->news_ticks > 0 && (!is_knockout(rally) || car->place == 0);
    const bool has_hint = needs_boost_hint(rally, &scene->presentation, player);
    if (!is_over && !needs_help && !has_news && !has_hint)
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
    else if (has_hint)
        word_boost_hint(rally, &scene->presentation, &banner);
    else
        return;
    if (camera_count(rally) > 1 && text_width(banner.font, banner.line) > SPLIT_LINE_MAX)
        banner.font = banner.font == FONT_BOLD ? FONT_SMALL : FONT_SMALL_GOLD;
    at = clear_of_map(layout, at, banner_width(&banner) + has_finished(car) * 4 * FLAG_GAP);
    show_banner(&scene->sprites, at, &banner);
    if (has_finished(car))
        rally_show_flags(&scene->sprites, at, banner_width(&banner) / 2 + FLAG_GAP,
                         rally->now.tick);
}

static struct point place_in_split(const struct layout *layout, int player, bool has_flags)
{
    const struct rect view = layout_viewport(layout, player);
    const int x = middle_of(view).x;
    if (layout->split == SPLIT_STACKED)
        return (struct point){ x, player ? view.y + TOP_Y + 2 : view.h - TOP_Y - 2 };
    if (view.w < ROOMY_VIEWPORT || has_flags)
        return (struct point){ x, UNDER_PLATES_Y - 3 };
    return (struct point){ x + (player ? -8 : 8), view.h - TOP_Y };
}

/* The plates are opaque, so they keep to the edges, away from the car that the view follows. */
static struct point place_for(const struct rally *rally, const struct layout *layout, int player)
{
    const struct size view = rect_size(layout->view);
    if (layout->split != SPLIT_NONE)
        return place_in_split(layout, player, has_finished(&rally->now.cars[player]));
    if (is_narrow(view))
        return (struct point){ view.w / 2,
                               player ? view.h - UNDER_PLATES_Y - TOP_Y : UNDER_PLATES_Y };
    const bool is_top_taken = player > 0 || rally->entry.mode == RALLY_ARCADE;
    return (struct point){ view.w / 2, is_top_taken ? view.h - BOTTOM_MARGIN : TOP_Y };
}

void rally_show_messages(const struct rally *rally, const struct layout *layout,
                         struct scene *scene)
{
    const struct race *now = &rally->now;
    if (now->outcome != OUTCOME_PLAYING)
        return;
    if (now->tick < START_TICKS + SECONDS(0.8)) {
        show_start(rally, layout, scene);
    } else if (is_knockout(rally) && !knockout_is_contested(now)) {
        const struct banner banner = rally_knockout_banner(now);
        show_banner(&scene->sprites,
                    point_sub(middle_of(layout->view), (struct point){ 0, UNDER_PLATES_Y }),
                    &banner);
    } else {
        for (int i = 0; i < now->player_count; i++)
            show_for_player(rally, i, layout, place_for(rally, layout, i), scene);
    }
}
