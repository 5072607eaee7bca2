/* Level editing support: validation, starting part of the way in, and resuming after a reload. */
#include "state.h"

#include <string.h>

enum { RESUME_SAFE_TICKS = SECONDS(2), REPLAYED_DISTANCE = VIEW_H + 40, BOSS_RUN_UP = 220 };

static bool has_shape(const struct level *level)
{
    return level->size.w == VIEW_W;
}

static void validate_level(struct validation *validation)
{
    struct script script;
    script_read(validation, &script);
}

/* The score counts too, since the view stands still for a boss. */
static int progress(const void *state)
{
    const struct raid_state *now = &((const struct raid *)state)->now;
    return now->players[0].kit.best_score - now->camera_y;
}

static struct point position(const void *state)
{
    return (struct point){ VIEW_W / 2, ((const struct raid *)state)->now.camera_y + VIEW_H / 2 };
}

const struct level_rules raid_level_rules = { .describe = script_describe,
                                              .has_shape = has_shape,
                                              .validate = validate_level,
                                              .rehearse = raid_rehearse,
                                              .progress = progress,
                                              .position = position };

bool raid_skip_to(void *state, struct start_place place, struct error *err)
{
    struct raid *raid = state;
    const struct script *script = &raid->script;
    const int start_y = script->length + LAUNCH_DISTANCE;
    int y = place.value - script->top;
    if (place.kind == START_AT_BOSS && !script->boss)
        return FAIL(err, "this level has no boss to start at");
    if (place.kind == START_AT_ROW && (y < 0 || y > script->length))
        return FAIL(err, "row %d is outside this level, which runs from y = %d up to %d",
                    place.value, script->top + script->length, script->top);
    if (place.kind == START_AT_BOSS)
        y = min_int(start_y, script->boss_y + BOSS_RUN_UP);
    if (place.kind == START_AT_PERCENT)
        y = start_y * (100 - place.value) / 100;
    raid->now.camera_y = script->boss ? max_int(y, min_int(script->hold_y, script->boss_y)) : y;
    waves_skip(raid);
    return true;
}

/* Keeps the view's distance from the map's bottom, since a level grows at its top. Waves that start
 * within the view respawn, so that the designer sees the change. */
void raid_resume(void *state, const void *earlier)
{
    struct raid *raid = state;
    const struct raid *old = earlier;
    const struct script *script = &raid->script;
    struct raid_state *now = &raid->now;
    const bool is_boss_beaten = old->now.boss.phase == BOSS_GONE;
    const int furthest = script->boss && !is_boss_beaten ? min_int(script->hold_y, script->boss_y)
                                                         : min_int(0, old->now.camera_y);
    now->camera_y = max_int(furthest, old->now.camera_y + script->length - old->script.length);
    now->tick = old->now.tick;
    now->star_travel = old->now.star_travel;
    now->boost_ticks = old->now.boost_ticks;
    now->continues = old->now.continues;
    if (is_boss_beaten && script->boss)
        now->boss = old->now.boss;
    if (has_ships(&old->now))
        memcpy(now->players, old->now.players, sizeof now->players);
    for (int i = 0; i < PLAYER_MAX; i++) {
        now->players[i].safe_ticks = RESUME_SAFE_TICKS;
        now->players[i].is_struck = false;
    }
    while (now->next_spawn < script->spawn_count &&
           script->spawns[now->next_spawn].camera_y > now->camera_y + REPLAYED_DISTANCE)
        now->next_spawn++;
    waves_tick(raid);
}
