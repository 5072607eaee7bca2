/* The made-up scenes, as games: discs bounce about while the camera moves at a steady speed. */
#include "parts.h"

#include <string.h>

enum { WRECK_PERIOD = SECONDS(2), FIRST_WRECKS = BENCH_WARM_UP_FRAMES + 5, SPEED_MAX = 3 };
#define SCORE_AREA ((struct rect){ 16, 8, 100, 20 })

const struct scene_recipe scene_recipes[RECIPE_COUNT] = {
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
};

struct mover {
    struct point at, step;
};

struct motion {
    const struct scene_recipe *recipe;
    struct random random;
    struct size camera_range;
    struct mover camera, *discs; /* A disc's place is its corner. */
    int ticks;
};

static int disc_count(const struct scene_recipe *recipe)
{
    return recipe->large_sprites + recipe->small_sprites;
}

static int disc_side(const struct scene_recipe *recipe, int disc)
{
    return disc < recipe->large_sprites ? LARGE_DISC : SMALL_DISC;
}

static struct layout lay_out(const void *untyped_recipe, struct size room)
{
    (void)room;
    const struct scene_recipe *recipe = untyped_recipe;
    return (struct layout){ .picture = recipe->view,
                            .view = { 0, 0, recipe->view.w, recipe->view.h },
                            .panels = { { SCORE_AREA, NO_SHEET } },
                            .panel_count = recipe->wrecks > 0 };
}

static struct point random_place(struct motion *motion, int side)
{
    const int x = random_between(&motion->random, 0, motion->recipe->view.w - side);
    return (struct point){ x, random_between(&motion->random, 0, motion->recipe->view.h - side) };
}

static int random_speed(struct random *random)
{
    const int speed = random_between(random, -SPEED_MAX, SPEED_MAX - 1);
    return speed < 0 ? speed : speed + 1;
}

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)err;
    const struct scene_recipe *recipe = setup->recipe;
    struct motion *motion = ARENA_NEW(arena, struct motion, 1);
    const struct size range = { setup->level->size.w - recipe->view.w,
                                setup->level->size.h - recipe->view.h };
    *motion = (struct motion){
        .recipe = recipe,
        .random = { setup->seed },
        .camera_range = range,
        .camera = { { 0, recipe->step.y < 0 ? range.h : 0 }, recipe->step },
        .discs = ARENA_NEW(arena, struct mover, disc_count(recipe)),
    };
    for (int i = 0; i < disc_count(recipe); i++) {
        motion->discs[i].at = random_place(motion, disc_side(recipe, i));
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

static void tick(void *state, const struct controls players[PLAYER_MAX], struct scene *marks)
{
    (void)players;
    struct motion *motion = state;
    const struct scene_recipe *recipe = motion->recipe;
    bounce(&motion->camera, motion->camera_range);
    for (int i = 0; i < disc_count(recipe); i++) {
        const int side = disc_side(recipe, i);
        bounce(&motion->discs[i], (struct size){ recipe->view.w - side, recipe->view.h - side });
    }
    for (int i = 0; motion->ticks % WRECK_PERIOD == FIRST_WRECKS && i < recipe->wrecks; i++) {
        const struct point corner = point_add(motion->camera.at, random_place(motion, LARGE_DISC));
        scene_add_mark(marks, point_add(corner, (struct point){ LARGE_DISC / 2, LARGE_DISC / 2 }),
                       SHEET_WRECK, 0);
    }
    motion->ticks++;
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    const struct motion *motion = state;
    scene->camera = motion->camera.at;
    for (int i = 0; i < disc_count(motion->recipe); i++) {
        const int side = disc_side(motion->recipe, i);
        sprites_add(
            &scene->sprites, point_add(motion->discs[i].at, (struct point){ side / 2, side / 2 }),
            side == LARGE_DISC ? SHEET_LARGE_DISC : SHEET_SMALL_DISC, i % DISC_COLOURS, DRAW_SOLID);
    }
    if (layout->panel_count > 0) {
        char score[16];
        snprintf(score, sizeof score, "%07d", motion->ticks * 10);
        sprites_add_text(scene_add_field(scene, SCORE_AREA),
                         (struct point){ SCORE_AREA.x, SCORE_AREA.y + SCORE_AREA.h / 2 },
                         FONT_DIGITS, score);
    }
}

void bench_scene_from_recipe(const struct scene_recipe *recipe, struct bench_scene *scene)
{
    *scene = (struct bench_scene){
        .recipe = *recipe,
        .game = { .name = recipe->name,
                  .sheet_count = SCENE_SHEET_END - FIRST_GAME_SHEET,
                  .sprite_capacity = disc_count(recipe),
                  .marked_tile_capacity = recipe->wrecks > 0 ? 256 : 0,
                  .smallest_picture = recipe->view,
                  .lay_out = lay_out,
                  .start = start,
                  .tick = tick,
                  .show = show },
    };
    snprintf(scene->name, sizeof scene->name, "%s", recipe->name);
}

static const struct scene_recipe *recipe_named(const char *name)
{
    for (int i = 0; i < RECIPE_COUNT; i++) {
        if (name_is(name, scene_recipes[i].name))
            return &scene_recipes[i];
    }
    return NULL;
}

static const struct game *parse_level_name(const char *name, int *number)
{
    char game[16];
    const size_t length = strcspn(name, ":");
    snprintf(game, sizeof game, "%.*s", (int)length, name);
    return name[length] && parse_int(name + length + 1, 0, INT32_MAX, number) ? game_named(game)
                                                                              : NULL;
}

bool bench_scene_is_named(const char *name)
{
    int number = 0;
    return recipe_named(name) || parse_level_name(name, &number);
}

bool bench_scene_find(struct arena *arena, const char *name, const char *data_folder,
                      struct bench_scene *scene, struct error *err)
{
    const struct scene_recipe *recipe = recipe_named(name);
    if (recipe) {
        bench_scene_from_recipe(recipe, scene);
        return true;
    }
    int number = 0;
    const struct game *game = parse_level_name(name, &number);
    if (!game)
        return FAIL(err, "there is no scene '%s'", name);
    *scene = (struct bench_scene){ .game = *game,
                                   .level_path =
                                       data_level_path(arena, data_folder, game, number, err) };
    snprintf(scene->name, sizeof scene->name, "%s:%d", game->name, number);
    return scene->level_path != NULL;
}

void bench_scene_prepare(struct bench_scene *scene, int frames, struct session_setup *setup)
{
    const bool is_level = scene->level_path != NULL;
    scene->recipe.frames = frames;
    scene->game.recipe = is_level ? NULL : &scene->recipe;
    setup->game = &scene->game;
    setup->level_path = scene->level_path;
    setup->make_content = is_level ? NULL : make_scene_content;
    setup->pilot = is_level ? PILOT_AUTO : PILOT_IDLE;
    setup->seed = 1;
    setup->difficulty = DIFFICULTY_NORMAL;
}
