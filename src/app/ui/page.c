/* The loop of a menu or any other page, on the frame loop. */
#include "warpway/app/ui.h"

#include <stdlib.h>

enum { REPEAT_DELAY_TICKS = 22, REPEAT_TICKS = 6, SLEEP_AFTER_TICKS = SECONDS(2), SLEEP_MS = 250 };
#define DIRECTIONS ((unsigned)(BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT))

enum { PANEL_HALF_HEIGHT = 116 }; /* Of the short one. */

static bool is_on_title(const struct app *app, const struct session *session)
{
    return session->game == app->title_game;
}

static struct point centre_of(const struct app *app, const struct session *session)
{
    const struct layout *layout = &session->layout;
    return is_on_title(app, session) ? title_centre(layout)
                                     : (struct point){ layout->view.w / 2, layout->view.h / 2 };
}

struct page page_start(struct app *app, struct session *session)
{
    return (struct page){
        .app = app,
        .session = session,
        .sprites = &session->scene->sprites,
        .centre = centre_of(app, session),
        .ticks = -1,
        .loop = frame_loop_start(app, session),
    };
}

static uint64_t hash_scene(const struct session *session)
{
    const struct sprite_list *list = &session->scene->sprites;
    uint64_t hash = hash_word(HASH_START, (uint32_t)session->ticks);
    for (const struct placed_sprite *sprite = list->items; sprite < list->items + list->count;
         sprite++)
        hash = hash_word(hash_word(hash, (uint32_t)(sprite->x * 1024 + sprite->y)),
                         (uint32_t)(sprite->sheet << 8 | sprite->frame));
    return hash;
}

static void wait_until(struct page *page, int64_t until_ns)
{
    page->commands |= frame_loop_wait(&page->loop, until_ns);
    if (page->loop.has_reloaded)
        page->shown_hash = 0;
}

/* Pages are laid out for the short panel. The tall one is a third taller. */
static void spread_over_tall_panel(struct sprite_list *list)
{
    const struct placed_sprite *panel = NULL;
    for (struct placed_sprite *sprite = list->items; sprite < list->items + list->count; sprite++) {
        if (sprite->sheet == SHEET_MENU_PLATE)
            panel = sprite->frame == MENU_PLATE_TALL ? sprite : NULL;
        else if (panel && abs(sprite->y - panel->y) < PANEL_HALF_HEIGHT)
            sprite->y = (int16_t)(sprite->y + floor_div(sprite->y - panel->y, 3));
    }
}

/* A picture that has not changed is not drawn again, so a still menu costs next to nothing. */
static void show(struct page *page)
{
    struct session *session = page->session;
    spread_over_tall_panel(page->sprites);
    reload_draw_notice(session);
    app_draw_messages(page->app, session);
    const uint64_t hash = page->cover ? page->cover->id : hash_scene(session);
    app_play_sounds(page->app, session);
    const bool is_shown = hash == page->shown_hash && !page->app->devices->display->is_blank;
    if (is_shown && page->app->frames_left == 0)
        return;
    page->shown_hash = hash;
    compose_settled(session->compositor, session->scene);
    frame_loop_present(&page->loop,
                       page->cover ? page->cover : compositor_picture(session->compositor));
}

static void read_buttons(struct page *page)
{
    struct controls players[PLAYER_MAX];
    app_take_controls(page->app, page->session, players, page->pressed);
    const unsigned pressed = page->pressed[0] | page->pressed[1],
                   held = players[0].buttons | players[1].buttons;
    page->hold_ticks = held & DIRECTIONS && !(pressed & DIRECTIONS) ? page->hold_ticks + 1 : 0;
    const bool repeats =
        page->hold_ticks >= REPEAT_DELAY_TICKS && page->hold_ticks % REPEAT_TICKS == 0;
    page->move = buttons_direction(repeats ? held : pressed);
    page->chooses = pressed & (BUTTON_FIRE | BUTTON_START);
    page->goes_back = !page->chooses && (pressed & BUTTON_BOMB || page->commands & COMMAND_BACK);
    page->idle_ticks = held || page->commands ? 0 : page->idle_ticks + 1;
}

static bool may_sleep(const struct page *page)
{
    const struct app *app = page->app;
    return page->is_still && page->idle_ticks > SLEEP_AFTER_TICKS && app->frames_left == 0 &&
           !app_has_messages(app) && app->devices->display->refresh_ns > 0 &&
           !app->devices->is_away;
}

/* Sleeps through ticks in which nothing would happen. Any input ends it. */
static void sleep_while_idle(struct page *page)
{
    const int64_t start_ns = clock_now_ns();
    wait_until(page, start_ns + SLEEP_MS * NS_PER_MS);
    const int ticks = (int)((clock_now_ns() - start_ns) / TICK_NS);
    frame_loop_restart_clock(&page->loop);
    page->ticks += ticks;
    page->idle_ticks += ticks;
    if (page->app->hooks.on_ticks)
        page->app->hooks.on_ticks(page->app, ticks, page->app->last_controls);
}

bool page_next(struct page *page)
{
    struct app *app = page->app;
    page->commands = 0;
    const struct display *display = app->devices->display;
    /* What was drawn for the old layout is dropped. */
    const bool has_turned =
        session_turn(page->session, display->size, display_scaling_options(display));
    page->centre = centre_of(app, page->session);
    if (page->ticks++ >= 0 && !has_turned && !app_is_exiting(app))
        show(page);
    if (may_sleep(page) && !app_is_exiting(app))
        sleep_while_idle(page);
    do
        wait_until(page, app_is_exiting(app) ? 0 : frame_loop_due_ns(&page->loop));
    while (!app_is_exiting(app) && clock_now_ns() < frame_loop_due_ns(&page->loop));
    if (app_is_exiting(app))
        return false;
    frame_loop_take_ticks(&page->loop); /* On a slow machine a page just runs slower. */
    read_buttons(page);
    if (page->session->setup.is_backdrop)
        session_tick(page->session, NULL);
    app_update_presentation(app, page->session);
    session_show(page->session);
    return true;
}

void page_sound(const struct page *page, int sound)
{
    if (!page->is_quiet)
        audio_play(page->app->audio, (struct sound_event){ sound, 0 });
}

void page_draw_text(const struct page *page, int dy, enum font font, const char *text)
{
    sprites_add_centred_text(page->sprites, (struct point){ page->centre.x, page->centre.y + dy },
                             font, text);
}

void page_draw_panel(const struct page *page, const char *heading)
{
    const struct layout *layout = &page->session->layout;
    if (is_on_title(page->app, page->session) && size_is_upright(layout->picture))
        title_show_logo(page);
    sprites_add(page->sprites, page->centre, SHEET_MENU_PLATE, (int)menu_plate_for(layout),
                DRAW_SOLID);
    page_draw_text(page, -94, FONT_LARGE, heading);
}

const char *page_key(const struct page *page, int player, enum button button)
{
    const char *name = key_name(&page->session->scene->presentation, player, button);
    return name ? name : "-";
}
