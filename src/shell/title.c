/* The title's backdrop, as a game that only lets the stars drift. */
#include "games.h"

enum {
    SHEET_LOGO = FIRST_GAME_SHEET,
    SHEET_BACKDROP,
    SHEET_FIRST_CARD,
    STAR_CYCLE = 4 * (PICTURE_HEIGHT + STAR_MARGIN)
};

static const struct sheet_spec sheets[] = {
    { "logo", 1 }, { "backdrop", 1 }, { "raid_card", 1 }, { "rally_card", 1 }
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

void title_show_logo(const struct screen *screen)
{
    sprites_add(screen->sprites, (struct point){ screen->centre.x, 58 }, SHEET_LOGO, 0, DRAW_SOLID);
}

void title_show_card(const struct screen *screen, int game, struct point from_centre, bool is_lit)
{
    const struct point at = point_add(screen->centre, from_centre);
    sprites_add(screen->sprites, at, SHEET_FIRST_CARD + game, 0, DRAW_SOLID);
    if (!is_lit)
        sprites_add(screen->sprites, at, SHEET_FIRST_CARD + game, 0, DRAW_SHADOW);
}

void title_show_cards(const struct screen *screen, int lit_game)
{
    enum { PITCH = 156, Y = 4, LIFT = 6 };
    for (int i = 0; i < GAME_COUNT; i++) {
        const struct point at = { (2 * i - 1) * PITCH / 2, Y - (i == lit_game) * LIFT };
        title_show_card(screen, i, at, i == lit_game);
    }
}

static const struct game title_game = {
    .name = "title",
    .sheet_folder = "shell",
    .sheets = sheets,
    .sheet_count = COUNT_OF(sheets),
    .smallest_picture = { PICTURE_NARROWEST, PICTURE_HEIGHT },
    .lay_out = lay_out_whole_picture,
    .start = start,
    .tick = tick,
    .show = show,
};

struct session *title_open(struct host *host)
{
    const struct session_setup setup = { .game = &title_game,
                                         .pilot = PILOT_IDLE,
                                         .is_backdrop = true };
    return host->is_leaving ? NULL : host_open_session(host, setup);
}
