/* A minimal game that only scrolls the stars, behind pages that have no level. */
#include "warpway/app/ui.h"

static struct layout lay_out(const void *params, struct size room)
{
    return size_is_upright(room) ? lay_out_upright(room, UPRIGHT_MENU_MAX)
                                 : lay_out_whole_picture(params, room);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)setup, (void)err;
    return ARENA_NEW(arena, uint64_t, 1);
}

static void tick(void *ticks, const struct controls players[PLAYER_MAX], struct scene *events)
{
    (void)players, (void)events;
    ++*(uint64_t *)ticks;
}

void show_starfield(const void *state, const struct layout *layout, struct scene *scene)
{
    const int star_cycle = 4 * (layout->view.h + STAR_MARGIN);
    scene->music = "title";
    scene_add_stars(scene, rect_size(layout->view),
                    (int)(*(const uint64_t *)state % (uint64_t)star_cycle), 1);
}

const struct game starfield_game = {
    .name = "title",
    .smallest_picture = { PICTURE_NARROWEST, PICTURE_HEIGHT },
    .smallest_portrait_picture = { UPRIGHT_MENU_MIN_WIDTH, UPRIGHT_MENU_MIN_HEIGHT },
    .lay_out = lay_out,
    .start = start,
    .tick = tick,
    .show = show_starfield,
};

struct session *backdrop_open(struct app *app, const struct game *game)
{
    const struct session_setup setup = { .game = game, .pilot = &pilot_idle, .is_backdrop = true };
    return app_is_exiting(app) ? NULL : app_open_session(app, setup);
}
