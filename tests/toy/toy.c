/* Catch, a whole game in one file: steer a basket under falling stars. docs/developing.md walks
 * through it. It draws with the fonts, so its only data are a level and a title card. */
#include "toy.h"

#include <stdlib.h>

enum { FIELD_W = PICTURE_NARROWEST, FIELD_H = PICTURE_HEIGHT, BASKET_Y = FIELD_H - 30 };
enum { BASKET_REACH = 18, BASKET_SPEED = 6, STARS_IN_LEVEL = 10, LIVES = 3, POINTS = 100 };

/* Sounds are numbered on from the common ones. */
enum { SOUND_CAUGHT = FIRST_GAME_SOUND };
static const struct sound_spec effects[] = { { "medal", PRIORITY_NORMAL } };
static const struct sound_set sounds = { effects, COUNT_OF(effects), NULL, 0 };

struct params {
    int fall_speed;
};

/* Only ints, so that its hash is the same on every machine. */
struct catch_state {
    struct point star;
    int basket_x, fall_speed;
    int caught, lives;
};

struct toy {
    struct catch_state now;
    struct random random;
};

/* The rules: a pure function of the state and the controls. */

static void drop_star(struct toy *toy)
{
    toy->now.star = (struct point){ random_between(&toy->random, 20, FIELD_W - 20), 0 };
}

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)err;
    const struct params *params = setup->params;
    struct toy *toy = ARENA_NEW(arena, struct toy, 1);
    toy->random.state = setup->seed;
    toy->now =
        (struct catch_state){ .fall_speed = params ? params->fall_speed : 3, .lives = LIVES };
    drop_star(toy);
    return toy;
}

static void tick(void *state, const struct controls players[PLAYER_MAX], struct scene *events)
{
    struct toy *toy = state;
    struct catch_state *now = &toy->now;
    const int step = buttons_direction(players[0].buttons).x * BASKET_SPEED;
    now->basket_x = clamp_int(now->basket_x + step, 0, FIELD_W);
    now->star.y += now->fall_speed;
    if (now->star.y < BASKET_Y)
        return;
    if (abs(now->star.x - now->basket_x) <= BASKET_REACH) {
        now->caught++;
        scene_add_sound(events, SOUND_CAUGHT, 0);
    } else {
        now->lives--;
    }
    drop_star(toy);
}

static struct game_status status(const void *state)
{
    const struct catch_state *now = &((const struct toy *)state)->now;
    return (struct game_status){ .outcome = now->caught >= STARS_IN_LEVEL ? OUTCOME_CLEARED
                                            : now->lives <= 0             ? OUTCOME_LOST
                                                                          : OUTCOME_PLAYING,
                                 .scores = { now->caught * POINTS },
                                 .is_in = { true } };
}

static uint64_t hash(const void *state)
{
    const struct toy *toy = state;
    return hash_words(HASH_START ^ toy->random.state, &toy->now, sizeof toy->now);
}

/* The pilot plays the demos and the benchmark, with the same buttons as a person. */
static struct controls pilot(const void *state, int player, int reaction_ticks)
{
    (void)player, (void)reaction_ticks;
    const struct catch_state *now = &((const struct toy *)state)->now;
    const struct point towards = { (now->star.x - now->basket_x) / BASKET_SPEED, 0 };
    return (struct controls){ .buttons = buttons_towards(towards) };
}

/* The picture. The view may be wider than the field, which the rules must not know. */
static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    const struct catch_state *now = &((const struct toy *)state)->now;
    const struct point corner = { (layout->view.w - FIELD_W) / 2, 0 };
    char line[48];
    snprintf(line, sizeof line, "CAUGHT %d   LIVES %d", now->caught, now->lives);
    sprites_add_centred_text(&scene->sprites, (struct point){ layout->view.w / 2, 12 }, FONT_BOLD,
                             line);
    sprites_add_centred_text(&scene->sprites, point_add(corner, now->star), FONT_LARGE, "*");
    sprites_add_centred_text(&scene->sprites,
                             point_add(corner, (struct point){ now->basket_x, BASKET_Y }),
                             FONT_LARGE, "(_)");
    scene->music = "country";
}

static const struct game toy_game = {
    .name = "toy",
    .sounds = &sounds,
    .sprite_capacity = 64,
    .smallest_picture = { FIELD_W, FIELD_H },
    .lay_out = lay_out_whole_picture,
    .start = start,
    .tick = tick,
    .show = show,
    .pilot = pilot,
    .status = status,
    .hash = hash,
    .level_names = (const char *const[]){ "NIGHT SKY", NULL },
};

/* The module: how the game shows up in the title and on the command line. */

static const char *const pace_names[] = { "gentle", "brisk" };

static const void *make_params(struct arena *arena, const int choices[GAME_OPTION_MAX])
{
    struct params *params = ARENA_NEW(arena, struct params, 1);
    params->fall_speed = choices[0] == 1 ? 4 : 3;
    return params;
}

const struct game_module toy_module = {
    .game = &toy_game,
    .tagline = "CATCH TEN FALLING STARS",
    .title_card = "toy/card",
    .options = { { "pace", "in the toy", pace_names, COUNT_OF(pace_names) } },
    .make_params = make_params,
};
