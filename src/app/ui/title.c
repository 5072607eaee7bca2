/* The title's art and backdrop. The backdrop is a minimal game that only scrolls the stars. */
#include "warpway/app/ui.h"

enum {
    SHEET_LOGO = FIRST_GAME_SHEET,
    SHEET_BACKDROP,
    SHEET_FIRST_CARD,
    STAR_CYCLE = 4 * (PICTURE_HEIGHT + STAR_MARGIN)
};

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)setup, (void)err;
    return ARENA_NEW(arena, int, 1);
}

static void tick(void *ticks, const struct controls players[PLAYER_MAX], struct scene *events)
{
    (void)players, (void)events;
    *(int *)ticks = (*(int *)ticks + 1) % STAR_CYCLE;
}

static void show(const void *ticks, const struct layout *layout, struct scene *scene)
{
    scene->music = "title";
    scene_add_stars(scene, rect_size(layout->view), *(const int *)ticks, 1);
    sprites_add(&scene->sprites, (struct point){ layout->view.w / 2, PICTURE_HEIGHT / 2 },
                SHEET_BACKDROP, 0, DRAW_SOLID);
}

void title_show_logo(const struct page *page)
{
    sprites_add(page->sprites, (struct point){ page->centre.x, 58 }, SHEET_LOGO, 0, DRAW_SOLID);
}

static void show_card(const struct page *page, int game, struct point from_centre, bool is_lit)
{
    const struct point at = point_add(page->centre, from_centre);
    sprites_add(page->sprites, at, SHEET_FIRST_CARD + game, 0, DRAW_SOLID);
    if (!is_lit)
        sprites_add(page->sprites, at, SHEET_FIRST_CARD + game, 0, DRAW_SHADOW);
}

void title_show_card(const struct page *page, const struct game *game, struct point from_centre)
{
    for (int i = 0; page->app->games[i]; i++) {
        if (page->app->games[i]->game == game)
            show_card(page, i, from_centre, true);
    }
}

void title_show_cards(const struct page *page, int lit_game)
{
    enum { PITCH = 156, Y = 4, LIFT = 6, ROOM = PICTURE_NARROWEST / PITCH };
    const int count = games_count(page->app->games), shown = min_int(count, ROOM),
              first = clamp_int(lit_game - ROOM / 2, 0, count - shown);
    for (int i = first; i < first + shown; i++) {
        const struct point at = { (2 * (i - first) + 1 - shown) * PITCH / 2,
                                  Y - (i == lit_game) * LIFT };
        show_card(page, i, at, i == lit_game);
    }
}

static const struct game *make_title_game(struct arena *arena,
                                          const struct game_module *const *games)
{
    const int first_card = SHEET_FIRST_CARD - FIRST_GAME_SHEET,
              count = first_card + games_count(games);
    struct sheet_spec *sheets = ARENA_NEW(arena, struct sheet_spec, count);
    sheets[0] = (struct sheet_spec){ "shell/logo", 1 };
    sheets[1] = (struct sheet_spec){ "shell/backdrop", 1 };
    for (int i = first_card; i < count; i++)
        sheets[i] = (struct sheet_spec){ games[i - first_card]->title_card, 1 };
    struct game *game = ARENA_NEW(arena, struct game, 1);
    *game = (struct game){
        .name = "title",
        .sheet_folder = ".",
        .sheets = sheets,
        .sheet_count = count,
        .smallest_picture = { PICTURE_NARROWEST, PICTURE_HEIGHT },
        .lay_out = lay_out_whole_picture,
        .start = start,
        .tick = tick,
        .show = show,
    };
    return game;
}

struct session *title_open(struct app *app)
{
    if (!app->title_game)
        app->title_game = make_title_game(app->arena, app->games);
    const struct session_setup setup = { .game = app->title_game,
                                         .pilot = &pilot_idle,
                                         .is_backdrop = true };
    return app_is_exiting(app) ? NULL : app_open_session(app, setup);
}
