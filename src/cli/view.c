/* `warpway view`: a map viewer, written as a game that has only a camera. */
#include "cli.h"

enum { FAST_STEP = 8, HINT_TICKS = SECONDS(4) };

struct viewer {
    struct point camera;
    struct rect range;    /* Of the camera, both ends included. */
    struct point heading; /* The pilot's. */
    int ticks;
};

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)err;
    struct viewer *viewer = ARENA_NEW(arena, struct viewer, 1);
    const struct size slack = { setup->level->size.w - setup->view.w,
                                setup->level->size.h - setup->view.h };
    /* A map smaller than the view stays in its middle. */
    viewer->range = (struct rect){ min_int(0, slack.w / 2), min_int(0, slack.h / 2),
                                   max_int(0, slack.w), max_int(0, slack.h) };
    viewer->camera = rect_corner(viewer->range);
    viewer->heading = (struct point){ 1, 1 };
    return viewer;
}

static void move_along_axis(int *position, int *heading, int step, int low, int span)
{
    *position = clamp_int(*position + step, low, low + span);
    if (*position == low || *position == low + span)
        *heading = *position == low ? 1 : -1;
}

static void tick(void *state, const struct controls players[PLAYER_MAX], struct scene *events)
{
    (void)events;
    const unsigned buttons = players[0].buttons;
    struct viewer *viewer = state;
    const struct point direction = buttons_direction(buttons);
    const int step = buttons & (BUTTON_FIRE | BUTTON_BOMB | BUTTON_SLOW) ? FAST_STEP : 1;
    move_along_axis(&viewer->camera.x, &viewer->heading.x, direction.x * step, viewer->range.x,
                    viewer->range.w);
    move_along_axis(&viewer->camera.y, &viewer->heading.y, direction.y * step, viewer->range.y,
                    viewer->range.h);
    viewer->ticks++;
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    const struct viewer *viewer = state;
    scene->camera = viewer->camera;
    scene->sprites_under_overhead = 0;
    /* Not on the first frame, so that a shot of it is the map alone. */
    if (viewer->ticks <= 1 || viewer->ticks >= HINT_TICKS)
        return;
    const char *fire = key_name(&scene->presentation, 0, BUTTON_FIRE);
    char hint[80];
    snprintf(hint, sizeof hint, "STEER TO SCROLL   %.9s: FASTER   F1: X-RAY   ESC: QUIT",
             fire ? fire : "FIRE");
    sprites_add_centred_text(&scene->sprites,
                             (struct point){ layout->view.w / 2, PICTURE_HEIGHT - 12 }, FONT_BOLD,
                             hint);
}

static struct controls pilot(const void *state, int player, int reaction_ticks)
{
    (void)player, (void)reaction_ticks;
    return (struct controls){ .buttons = buttons_towards(((const struct viewer *)state)->heading) };
}

static void resume(void *state, const void *earlier)
{
    struct viewer *viewer = state;
    const struct rect range = viewer->range;
    *viewer = *(const struct viewer *)earlier;
    viewer->range = range;
    viewer->camera = (struct point){ clamp_int(viewer->camera.x, range.x, range.x + range.w),
                                     clamp_int(viewer->camera.y, range.y, range.y + range.h) };
}

static const struct game viewer_game = {
    .name = "view",
    .sprite_capacity = 128,
    .smallest_picture = { PICTURE_NARROWEST, PICTURE_HEIGHT },
    .lay_out = lay_out_whole_picture,
    .start = start,
    .tick = tick,
    .show = show,
    .pilot = pilot,
    .resume = resume,
};

int command_view(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count != 1)
        return WRONG_USAGE(err, "name one Tiled map to view");
    /* A map never ends by itself, and in memory nobody can press Escape. */
    struct options bounded = *options;
    if (display_kind_is_headless(options->display) && options->frames == 0)
        bounded.frames = 1;
    struct campaign campaign = { .setup = { .game = &viewer_game,
                                            .level_path = options->words[0] } };
    return play_and_report(arena, &bounded, &campaign, err);
}
