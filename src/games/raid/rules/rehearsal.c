/* Finds what play would drop of a level's enemies and pickups. It runs the real rules with a ship
 * that cannot die, in the ways that fill each pool most, so no pilot's skill decides the result. */
#include "warpway/games/raid/rules.h"

#include "state.h"

enum {
    LONG_FIGHT_TICKS = SECONDS(90), /* By then any wave that came with the boss has left. */
    BOMB_TRIAL_TICKS = 8,
};

enum style {
    HOLD_FIRE, /* Enemies stay as long as they can. */
    SHOOT_ALL, /* Each dies as soon as it can be hit, and no pickup is collected. */
};

struct rehearsal {
    struct raid raid, trial;
    struct scene events;
    struct tally *tallies; /* For each spawn, in this run. */
    struct tally *results; /* The most of each loss in any run, and those seen in any. */
};

/* Its place in its wave's order of launch. */
static int member_number(const struct enemy *enemy)
{
    return enemy->sideways == 0 ? enemy->rank : 2 * enemy->rank - (enemy->sideways > 0);
}

static void mark_seen(const struct raid *raid)
{
    for (int i = 0; i < raid->now.enemy_count; i++) {
        const struct enemy *enemy = &raid->now.enemies[i];
        if (enemy->spawn != NONE && !rect_is_empty(rect_intersect(enemy_box(raid, enemy), VIEW)))
            raid->tallies[enemy->spawn].seen |= UINT32_C(1) << member_number(enemy);
    }
}

static void destroy_all_in_view(struct raid *raid)
{
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (enemy->kind != KIND_BOSS_PART && enemy_can_be_hit(enemy))
            enemy_hurt(raid, enemy, enemy->health, 0);
    }
}

/* A player may let a crowd gather, and then bomb it. This tries that on a copy. */
static void try_bomb(struct rehearsal *rehearsal)
{
    if (rehearsal->raid.now.enemy_count == 0)
        return;
    rehearsal->trial = rehearsal->raid;
    destroy_all_in_view(&rehearsal->trial);
}

static void defeat_boss(struct raid *raid)
{
    for (int i = 0; i < raid->now.enemy_count; i++) {
        struct enemy *enemy = &raid->now.enemies[i];
        if (enemy->kind == KIND_BOSS_PART && enemy->health > 0)
            enemy_hurt(raid, enemy, enemy->health, 0);
    }
}

static void step(struct rehearsal *rehearsal, enum style style)
{
    static const struct controls idle[PLAYER_MAX];
    struct raid *raid = &rehearsal->raid;
    struct player *ship = &raid->now.players[0];
    ship->safe_ticks = SECONDS(1);
    ship->absent_ticks = style == SHOOT_ALL ? SECONDS(1) : 0;
    raid->now.bullet_count = raid->now.effect_count = 0; /* They would only cost time. */
    rehearsal->events.decal_count = 0;
    raid_game.tick(raid, idle, &rehearsal->events);
    mark_seen(raid);
    if (style == SHOOT_ALL)
        destroy_all_in_view(raid);
    else if (raid->now.tick % BOMB_TRIAL_TICKS == 0)
        try_bomb(rehearsal);
}

static void keep_results(struct rehearsal *rehearsal)
{
    for (int i = 0; i < rehearsal->raid.script.spawn_count; i++) {
        struct tally *result = &rehearsal->results[i], *tally = &rehearsal->tallies[i];
        for (int loss = 0; loss < LOSS_COUNT; loss++)
            result->lost[loss] = max_int(result->lost[loss], tally->lost[loss]);
        result->seen |= tally->seen;
        *tally = (struct tally){ 0 };
    }
}

static void run(struct rehearsal *rehearsal, const struct raid *start, int difficulty,
                enum style style, int fight_ticks)
{
    struct raid *raid = &rehearsal->raid;
    *raid = *start;
    raid->tallies = rehearsal->tallies;
    raid->now.difficulty = difficulty;
    while (raid->now.outcome == OUTCOME_PLAYING) {
        step(rehearsal, style);
        if (boss_is_fighting(&raid->now.boss) && fight_ticks-- <= 0)
            defeat_boss(raid);
    }
    for (int i = 0; i < WAVE_MAX; i++) {
        const struct wave *wave = &raid->now.waves[i];
        if (wave->unlaunched > 0)
            tally_loss(raid, wave->spawn, LOSS_TO_END, wave->unlaunched);
    }
    keep_results(rehearsal);
}

static void report_left_out(struct validation *validation, enum severity severity,
                            const struct spawn *spawn, int count, const char *fate)
{
    const char *name = enemy_kinds[spawn->kind].class_name, *path = validation->level->path;
    const int line = spawn->object->line;
    if (count == spawn->count)
        validation_add(validation, severity, path, line, "this %s%s %s", name,
                       count > 1 ? " wave" : "", fate);
    else
        validation_add(validation, severity, path, line, "%d of the %d in this %s wave %s", count,
                       spawn->count, name, fate);
}

static void report_enemies(struct validation *validation, const struct spawn *spawn,
                           const struct tally *result)
{
    const int *lost = result->lost, unseen = spawn->count - __builtin_popcount(result->seen);
    char fate[80];
    if (lost[LOSS_OF_WAVE]) {
        snprintf(fate, sizeof fate, "may be left out: the limit is %d waves at once", WAVE_MAX);
        report_left_out(validation, SEVERITY_WARNING, spawn, spawn->count, fate);
    } else if (lost[LOSS_OF_ENEMY]) {
        snprintf(fate, sizeof fate, "may be left out: the limit is %d enemies at once",
                 ENEMY_MAX - PART_MAX);
        report_left_out(validation, SEVERITY_WARNING, spawn, lost[LOSS_OF_ENEMY], fate);
    } else if (lost[LOSS_TO_END]) {
        report_left_out(validation, SEVERITY_WARNING, spawn, lost[LOSS_TO_END],
                        "may be left out: the level ends first");
    } else if (unseen > 0) {
        /* A formation may overhang the view, unless that puts its drop out of reach. */
        const bool is_harmless = unseen < spawn->count && spawn->drop == PICKUP_NONE;
        report_left_out(validation, is_harmless ? SEVERITY_NOTE : SEVERITY_WARNING, spawn, unseen,
                        "will never come into view");
    }
}

static void report_pickups(struct validation *validation, const struct spawn *spawn,
                           const struct tally *result)
{
    const char *name = enemy_kinds[spawn->kind].class_name;
    if (result->lost[LOSS_OF_DROP])
        WARN(validation, spawn->object->line,
             "this %s's drop may be left out: the limit is %d pickups at once", name,
             pickup_limit(spawn->drop));
    if (result->lost[LOSS_OF_MEDAL]) /* Nobody asked for it, so it is no fault. */
        validation_add(validation, SEVERITY_NOTE, validation->level->path, spawn->object->line,
                       "this %s leaves no medal if %d pickups are in view, as after a bomb", name,
                       pickup_limit(PICKUP_MEDAL));
}

void raid_rehearse(const void *state, struct validation *validation)
{
    const struct raid *start = state;
    const struct script *script = &start->script;
    struct rehearsal *rehearsal = ARENA_NEW(validation->arena, struct rehearsal, 1);
    rehearsal->tallies = ARENA_NEW(validation->arena, struct tally, script->spawn_count);
    rehearsal->results = ARENA_NEW(validation->arena, struct tally, script->spawn_count);
    /* Difficulty sets how fast enemies launch others. A short fight leaves more of them alive for
     * the waves that follow, and a long one lets the boss launch more. */
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        run(rehearsal, start, difficulty, HOLD_FIRE, 0);
        if (script->boss)
            run(rehearsal, start, difficulty, HOLD_FIRE, LONG_FIGHT_TICKS);
    }
    run(rehearsal, start, DIFFICULTY_NORMAL, SHOOT_ALL, 0);
    for (int i = 0; i < script->spawn_count; i++) {
        if (!script->spawns[i].is_out_of_sight)
            report_enemies(validation, &script->spawns[i], &rehearsal->results[i]);
        report_pickups(validation, &script->spawns[i], &rehearsal->results[i]);
    }
}
