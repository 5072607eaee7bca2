/* The synthetic scenes, written as games: discs bounce while the camera moves at a steady speed. */
#include "parts.h"

#include <string.h>

enum { WRECK_PERIOD = SECONDS(2), FIRST_WRECKS = BENCH_WARM_UP_FRAMES + 5, SPEED_MAX = 3 };
#define SCORE_AREA ((struct rect){ 16, 8, 100, 20 })

const struct scene_params synthetic_scenes[SYNTHETIC_SCENE_COUNT] = {
    { "classic", { 288, 288 }, 32, { 0, -4 }, .large_sprites = 24, .small_sprites = 40 },
    { "storm", { 288, 360 }, 32, { 0, -4 }, .large_sprites = 64, .small_sprites = 1000 },
    { "drive", { 640, 360 }, 16, { 5, 3 }, .large_sprites = 8, .small_sprites = 100 },
    { "blast",
      { 288, 288 },
      32,
      { 0, -4 },
      .large_sprites = 24,
      .small_sprites = 40,
      .wrecks = 40 },
    { "depth",
      { 288, 360 },
      32,
      { 0, -4 },
      .large_sprites = 24,
      .small_sprites = 40,
      .has_depth = true },
    { "split",
      { 640, 360 },
      16,
      { 5, 3 },
      .large_sprites = 8,
      .small_sprites = 100,
      .split = SPLIT_SIDE_BY_SIDE },
};

struct mover {
    struct point at, step;
};

struct motion {
    const struct scene_params *params;
    struct random random;
    struct size viewport, camera_range;
    struct mover cameras[VIEWPORT_MAX], *discs; /* A disc's place is its corner. */
    int ticks;
};

static int disc_count(const struct scene_params *params)
{
    return params->large_sprites + params->small_sprites;
}

static int disc_side(const struct scene_params *params, int disc)
{
    return disc < params->large_sprites ? LARGE_DISC : SMALL_DISC;
}

static struct layout lay_out(const void *untyped_params, struct size room)
{
    (void)room;
    const struct scene_params *params = untyped_params;
    return (struct layout){ .picture = params->view,
                            .view = { 0, 0, params->view.w, params->view.h },
                            .panels = { { SCORE_AREA, NO_SHEET } },
                            .panel_count = params->wrecks > 0,
                            .split = params->split };
}

static struct point random_place(struct motion *motion, int side)
{
    const int x = random_between(&motion->random, 0, motion->viewport.w - side);
    return (struct point){ x, random_between(&motion->random, 0, motion->viewport.h - side) };
}

static int random_speed(struct random *random)
{
    const int speed = random_between(random, -SPEED_MAX, SPEED_MAX - 1);
    return speed < 0 ? speed : speed + 1;
}

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)err;
    const struct scene_params *params = setup->params;
    struct motion *motion = ARENA_NEW(arena, struct motion, 1);
    const struct layout layout = lay_out(params, params->view);
    const struct size viewport = rect_size(layout_viewport(&layout, 0));
    const struct size range = { setup->level->size.w - viewport.w,
                                setup->level->size.h - viewport.h };
    *motion = (struct motion){
        .params = params,
        .random = { setup->seed },
        .viewport = viewport,
        .camera_range = range,
        .cameras = { { { 0, params->step.y < 0 ? range.h : 0 }, params->step },
                     { { range.w, range.h / 2 }, { -params->step.x, params->step.y } } },
        .discs = ARENA_NEW(arena, struct mover, disc_count(params)),
    };
    for (int i = 0; i < disc_count(params); i++) {
        motion->discs[i].at = random_place(motion, disc_side(params, i));
        motion->discs[i].step.x = random_speed(&motion->random);
        motion->discs[i].step.y = random_speed(&motion->random);
    }
    return motion;
}

static void bounce(struct mover *mover, struct size range)
{
    if ((unsigned)(mover->at.x + mover->step.x) > (unsigned)range.w)
        mover->step.x = -mover->step.x;
    if ((unsigned)(mover->at.y + mover->step.y) > (unsigned)range.h)
        mover->step.y = -mover->step.y;
    mover->at = point_add(mover->at, mover->step);
}

static void tick(void *state, const struct controls players[PLAYER_MAX], struct scene *decals)
{
    (void)players;
    struct motion *motion = state;
    const struct scene_params *params = motion->params;
    for (int i = 0; i < VIEWPORT_MAX; i++)
        bounce(&motion->cameras[i], motion->camera_range);
    for (int i = 0; i < disc_count(params); i++) {
        const int side = disc_side(params, i);
        bounce(&motion->discs[i],
               (struct size){ motion->viewport.w - side, motion->viewport.h - side });
    }
    for (int i = 0; motion->ticks % WRECK_PERIOD == FIRST_WRECKS && i < params->wrecks; i++) {
        const struct point corner =
            point_add(motion->cameras[0].at, random_place(motion, LARGE_DISC));
        scene_add_decal(decals, point_add(corner, (struct point){ LARGE_DISC / 2, LARGE_DISC / 2 }),
                        SHEET_WRECK, 0);
    }
    motion->ticks++;
}

static void show_viewport(const struct motion *motion, int index, int count, struct scene *scene)
{
    scene->camera = motion->cameras[index].at;
    scene->sprites_under_overhead = scene->sprites.count + motion->params->large_sprites / count;
    for (int i = index; i < disc_count(motion->params); i += count) {
        const int side = disc_side(motion->params, i);
        sprites_add(
            &scene->sprites, point_add(motion->discs[i].at, (struct point){ side / 2, side / 2 }),
            side == LARGE_DISC ? SHEET_LARGE_DISC : SHEET_SMALL_DISC, i % DISC_COLOURS, DRAW_SOLID);
    }
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    const struct motion *motion = state;
    const int count = layout_viewport_count(layout);
    for (int i = 0; i < count; i++) {
        show_viewport(motion, i, count, scene);
        if (count > 1)
            scene_end_viewport(scene);
    }
    if (layout->panel_count > 0) {
        char score[16];
        snprintf(score, sizeof score, "%07d", motion->ticks * 10);
        sprites_add_text(scene_add_field(scene, SCORE_AREA),
                         (struct point){ SCORE_AREA.x, SCORE_AREA.y + SCORE_AREA.h / 2 },
                         FONT_DIGITS, score);
    }
}

void bench_scene_from_params(const struct scene_params *params, struct bench_scene *scene)
{
    *scene = (struct bench_scene){
        .params = *params,
        .game = { .name = params->name,
                  .sheet_count = SCENE_SHEET_END - FIRST_GAME_SHEET,
                  .sprite_capacity = disc_count(params),
                  .decal_tile_capacity = params->wrecks > 0 ? 256 : 0,
                  .smallest_picture = params->view,
                  .lay_out = lay_out,
                  .start = start,
                  .tick = tick,
                  .show = show },
    };
    snprintf(scene->name, sizeof scene->name, "%s", params->name);
}

static const struct scene_params *synthetic_scene_named(const char *name)
{
    for (int i = 0; i < SYNTHETIC_SCENE_COUNT; i++) {
        if (name_is(name, synthetic_scenes[i].name))
            return &synthetic_scenes[i];
    }
    return NULL;
}

enum { COSTLIEST = -1 };

static const struct game *parse_level_name(const struct game_module *const *games, const char *name,
                                           int *number)
{
    char game[16];
    const size_t length = strcspn(name, ":");
    snprintf(game, sizeof game, "%.*s", (int)length, name);
    const struct game_module *module = games_find(games, game);
    if (!module || !name[length])
        return NULL;
    *number = COSTLIEST;
    return name_is(name + length + 1, "costliest") ||
                   parse_int(name + length + 1, 0, INT32_MAX, number)
               ? module->game
               : NULL;
}

bool bench_scene_is_named(const struct game_module *const *games, const char *name)
{
    int number = 0;
    return synthetic_scene_named(name) || parse_level_name(games, name, &number);
}

bool bench_scene_find(struct arena *arena, const struct game_module *const *games, const char *name,
                      const char *data_folder, struct bench_scene *scene, struct error *err)
{
    const struct scene_params *params = synthetic_scene_named(name);
    if (params) {
        bench_scene_from_params(params, scene);
        return true;
    }
    int number = 0;
    const struct game *game = parse_level_name(games, name, &number);
    if (!game)
        return FAIL(err, "there is no scene '%s'", name);
    *scene = (struct bench_scene){ .level_game = game, .is_costliest = number == COSTLIEST };
    if (scene->is_costliest) {
        snprintf(scene->name, sizeof scene->name, "%s:costliest", game->name);
        number = max_int(game->costliest.level, 1);
        scene->skipped_ticks = max_int(game->costliest.tick - BENCH_WARM_UP_FRAMES, 0);
    } else {
        snprintf(scene->name, sizeof scene->name, "%s:%d", game->name, number);
    }
    scene->level_path = data_level_path(arena, data_folder, game, number, err);
    return scene->level_path != NULL;
}

void bench_scene_prepare(struct bench_scene *scene, int frames, struct session_setup *setup)
{
    const bool is_level = scene->level_path != NULL;
    scene->params.frames = frames;
    scene->game.params = &scene->params;
    setup->game = is_level ? scene->level_game : &scene->game;
    setup->level_path = scene->level_path;
    setup->make_content = is_level ? NULL : make_scene_content;
    setup->pilot = is_level ? &pilot_auto : &pilot_idle;
    setup->seed = 1;
    setup->difficulty = DIFFICULTY_NORMAL;
}
