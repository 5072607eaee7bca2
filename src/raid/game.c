/* The course of a level, and its score. */
#include "warpway/raid.h"

#include "state.h"

#include <string.h>

enum {
    BOOST_SCROLL = 4,
    BOOST_TICKS_PER_STEP = 20,
    WARP_STAR_SPEED = 12,
    GAME_OVER_TICKS = SECONDS(1.5),
    CHAIN_TICKS = SECONDS(1.5),
    KILLS_PER_MULTIPLIER = 6,
    RAZED_BONUS = 200,
    SHIP_BONUS = 5000,
};

bool is_leaving(const struct sortie *now)
{
    return now->camera_y <= -VIEW_H && now->player.ships > 0;
}

int chain_multiplier(const struct sortie *now)
{
    return min_int(MULTIPLIER_MAX, 1 + now->chain / KILLS_PER_MULTIPLIER);
}

void add_score(struct raid *raid, int points)
{
    struct sortie *now = &raid->now;
    const int extra_ships_before = now->score / EXTRA_SHIP_SCORE;
    now->score = min_int(SCORE_MAX, now->score + points);
    if (now->score / EXTRA_SHIP_SCORE > extra_ships_before && now->player.ships > 0)
        now->player.ships = min_int(SHIP_MAX, now->player.ships + 1);
}

void add_bonus(struct raid *raid, int points, struct point at)
{
    add_score(raid, points);
    effect_add(raid, (struct effect){ .kind = EFFECT_POINTS,
                                      .points = points,
                                      .at = at,
                                      .velocity = { 0, -FIX(0.5) } });
}

void add_kill(struct raid *raid, int points)
{
    add_score(raid, points * chain_multiplier(&raid->now));
    raid->now.chain++;
    raid->now.chain_ticks = CHAIN_TICKS;
}

void leave_wreck(struct raid *raid, struct point at, int sheet)
{
    const struct point on_map =
        point_add(point_to_pixels(at), (struct point){ 0, raid->now.camera_y });
    scene_add_mark(raid->marks, on_map, sheet,
                   random_between(&raid->random, 0, frames_in(sheet) - 1));
}

static void scroll(struct raid *raid)
{
    struct sortie *now = &raid->now;
    const bool is_boss_ahead = raid->script.has_boss && now->boss.phase != BOSS_GONE;
    now->boost_ticks += now->boss.phase == BOSS_GONE;
    now->scroll = min_int(BOOST_SCROLL, 1 + now->boost_ticks / BOOST_TICKS_PER_STEP);
    if (is_boss_ahead && now->camera_y <= min_int(raid->script.hold_y, raid->script.boss_y))
        now->scroll = 0;
    now->camera_y -= now->scroll;

    const int arrival_warp = WARP_STAR_SPEED - now->tick / 8,
              departure_warp = now->ending_ticks / 6;
    now->star_speed =
        clamp_int(max_int(arrival_warp, now->scroll + departure_warp), 1, WARP_STAR_SPEED);
    now->star_travel += now->star_speed;
}

static void check_for_end(struct raid *raid)
{
    struct sortie *now = &raid->now;
    if (now->player.ships == 0 && ++now->ending_ticks >= GAME_OVER_TICKS)
        now->outcome = OUTCOME_LOST;
    if (is_leaving(now) && ++now->ending_ticks >= DEPARTURE_TICKS) {
        add_score(raid, now->razed * RAZED_BONUS + now->player.ships * SHIP_BONUS);
        now->outcome = OUTCOME_CLEARED;
    }
}

static void tick(void *state, unsigned buttons, struct scene *marks)
{
    struct raid *raid = state;
    struct sortie *now = &raid->now;
    if (now->outcome != OUTCOME_PLAYING)
        return;
    raid->marks = marks;
    now->tick++;
    if (now->chain_ticks > 0 && --now->chain_ticks == 0)
        now->chain = 0;
    scroll(raid);
    effects_tick(raid);
    player_tick(raid, buttons);
    enemies_tick(raid);
    waves_tick(raid);
    boss_tick(raid);
    weapons_tick(raid, buttons);
    bullets_tick(raid);
    pickups_tick(raid);
    check_for_end(raid);
}

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    struct raid *raid = ARENA_NEW(arena, struct raid, 1);
    if (!script_read(arena, setup->level, &raid->script, err))
        return NULL;
    raid->random.state = setup->seed;
    raid->now.camera_y = raid->script.length + LAUNCH_DISTANCE;
    raid->now.player = player_start();
    return raid;
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    show_world(state, scene);
    show_messages(state, &scene->sprites);
    show_hud(state, layout, scene);
}

static void show_end(const void *state, struct scene *scene)
{
    show_result(state, &scene->sprites);
}

static struct game_status status(const void *state)
{
    const struct raid *raid = state;
    return (struct game_status){ (enum outcome)raid->now.outcome, raid->now.score };
}

static uint64_t hash(const void *state)
{
    const struct raid *raid = state;
    uint64_t result = HASH_START ^ raid->random.state;
    for (size_t at = 0; at < sizeof raid->now; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)&raid->now + at, sizeof word);
        result = hash_word(result, word);
    }
    return result;
}

static unsigned pilot(const void *state)
{
    return pilot_buttons(state);
}

const struct game raid_game = {
    .name = "raid",
    .sheets = raid_sheets,
    .sheet_count = RAID_SHEET_COUNT,
    .sprite_capacity = 3 * ENEMY_MAX + BULLET_MAX + SHOT_MAX + PICKUP_MAX + 5 * EFFECT_MAX + 256,
    .marked_tile_capacity = 256, /* Twice what is in view. */
    .smallest_picture = { 480, VIEW_H },
    .lay_out = hud_lay_out,
    .start = start,
    .tick = tick,
    .show = show,
    .show_result = show_end,
    .status = status,
    .hash = hash,
    .pilot = pilot,
};
