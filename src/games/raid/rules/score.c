/* Scoring. Both players share the chain and the medals' value. */
#include "state.h"

#include <stdlib.h>

enum {
    LINKS_PER_MULTIPLIER = 12,
    CLOSE = FIX(76),
    POINT_BLANK = FIX(46),
    GRAZE_POINTS = 50,
    GOLD_MAX = 999,

    RAZED_BONUS = 50,
    CHAIN_BONUS = 50,
    SECRET_BONUS = 10000,
    FLAWLESS_BONUS = 10000,
    UNTOUCHED_BONUS = 5000,
};

const int extra_ship_scores[DIFFICULTY_COUNT] = { 80000, 500000, 2000000 };
static const int medal_values[] = { 100, 200,  300,  400,  500,  600,  700,  800,
                                    900, 1000, 1500, 2000, 2500, 3000, 4000, 5000 };

int chain_multiplier(const struct raid_state *now)
{
    return min_int(MULTIPLIER_MAX, 1 + now->chain / LINKS_PER_MULTIPLIER);
}

int medal_value(const struct raid_state *now)
{
    return medal_values[now->medal_step];
}

void add_score(struct raid *raid, int player, int points)
{
    struct kit *kit = &raid->now.players[player].kit;
    const int before = kit->score;
    kit->score = min_int(SCORE_MAX, kit->score + points);
    kit->best_score = max_int(kit->best_score, kit->score);
    raid->now.level_score = min_int(SCORE_MAX, raid->now.level_score + points);
    const int interval = extra_ship_scores[raid->now.difficulty];
    if (kit->score / interval > before / interval && kit->ships > 0) {
        kit->ships = min_int(SHIP_MAX, kit->ships + 1);
        play_sound(raid, SOUND_EXTRA_SHIP, raid->now.players[player].at);
    }
}

/* Points that are earned together are added up, since figures that overlap cannot be read. */
static void show_points(struct raid *raid, int points, struct point at, enum font font)
{
    enum { MERGE_TICKS = 20 };
    struct raid_state *now = &raid->now;
    for (struct effect *old = now->effects; old < now->effects + now->effect_count; old++) {
        if (old->kind != EFFECT_POINTS || old->age > MERGE_TICKS ||
            abs(old->at.x - at.x) > FIX(30) || abs(old->at.y - at.y) > FIX(10))
            continue;
        old->font = points > old->points ? (int)font : old->font;
        old->points = min_int(SCORE_MAX, old->points + points);
        old->age = 0;
        return;
    }
    effect_add(raid, (struct effect){ .kind = EFFECT_POINTS,
                                      .points = points,
                                      .font = (int)font,
                                      .at = at,
                                      .velocity = { 0, -FIX(0.5) } });
}

void add_bonus(struct raid *raid, int player, int points, struct point at)
{
    add_score(raid, player, points);
    show_points(raid, points, offset_by(at, 0, -12), FONT_SMALL_LIME);
}

/* Anything keeps a chain alive, but the greater the risk, the longer, and the higher it leads. */
struct risk {
    int links, multiplier_max, ticks;
};

static void extend_chain(struct raid_state *now, struct risk risk)
{
    now->chain += chain_multiplier(now) < risk.multiplier_max ? risk.links : 0;
    now->best_chain = max_int(now->best_chain, now->chain);
    now->chain_ticks = max_int(now->chain_ticks, risk.ticks);
}

/* Measured to the enemy's edge. A ship that cannot be hit takes no risk. */
int closeness(const struct raid *raid, const struct enemy *enemy)
{
    const struct player *player = &raid->now.players[enemy->attacker];
    const int edge = FIX(enemy_box(raid, enemy).h) / 2;
    if (!player_can_be_hit(&raid->now, player))
        return 0;
    return is_within(enemy->at, player->at, edge + CLOSE) +
           is_within(enemy->at, player->at, edge + POINT_BLANK);
}

void add_kill(struct raid *raid, const struct enemy *enemy)
{
    static const struct {
        int factor;
        struct risk risk;
        enum font font;
    } ranges[] = { { 1, { 1, 2, SECONDS(1) }, FONT_SMALL },
                   { 2, { 2, 4, SECONDS(2) }, FONT_SMALL_GOLD },
                   { 4, { 4, INT32_MAX, CHAIN_TICKS_MAX }, FONT_BOLD_GOLD } };
    const int range = closeness(raid, enemy);
    const int points =
        enemy_kinds[enemy->kind].score * chain_multiplier(&raid->now) * ranges[range].factor;
    add_score(raid, enemy->attacker, points);
    show_points(raid, points, enemy->at, ranges[range].font);
    extend_chain(&raid->now, ranges[range].risk);
}

void add_graze(struct raid *raid, int player, struct point at)
{
    add_score(raid, player, GRAZE_POINTS * chain_multiplier(&raid->now));
    extend_chain(&raid->now, (struct risk){ 1, 3, SECONDS(1.5) });
    raid->now.grazes++;
    effect_add(raid, (struct effect){ .kind = EFFECT_GRAZE, .at = at });
    play_sound(raid, SOUND_GRAZE, at);
}

/* Each player gets all of it, so that two have nothing to quarrel over. */
void add_gold(struct raid_state *now, int gold)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        struct kit *kit = &now->players[i].kit;
        kit->gold = min_int(GOLD_MAX, kit->gold + kit->has_joined * gold);
    }
}

void add_medal(struct raid *raid, int player, struct point at)
{
    add_bonus(raid, player, medal_value(&raid->now), at);
    add_gold(&raid->now, 1);
    raid->now.medal_step = min_int(COUNT_OF(medal_values) - 1, raid->now.medal_step + 1);
}

void miss_medal(struct raid_state *now)
{
    now->medal_step = 0;
}

void chain_tick(struct raid_state *now)
{
    if (now->chain_ticks > 0 && --now->chain_ticks == 0)
        now->chain = 0;
}

int level_bonus(const struct raid_state *now, int bonus)
{
    const int bonuses[BONUS_COUNT] = {
        [BONUS_RAZED] = now->razed * RAZED_BONUS,
        [BONUS_CHAIN] = now->best_chain * CHAIN_BONUS,
        [BONUS_SECRETS] = now->secrets * SECRET_BONUS,
        [BONUS_UNTOUCHED] = now->boss.was_untouched * UNTOUCHED_BONUS,
        [BONUS_FLAWLESS] = (now->ships_lost == 0) * FLAWLESS_BONUS,
    };
    return bonuses[bonus];
}

/* Each player gets it, but the level's score counts it once. */
void add_level_bonus(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    const int before = now->level_score;
    int total = 0;
    for (int i = 0; i < BONUS_COUNT; i++)
        total += level_bonus(now, i);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (now->players[i].kit.ships > 0)
            add_score(raid, i, total);
    }
    now->level_score = min_int(SCORE_MAX, before + total);
}

/* By the score over the plain value of all that is in the level, so that it suits any level. */
int level_rank(const struct raid *raid)
{
    enum { BOSS_POINTS = 22000 };
    static const int percents[] = {
        [RANK_C] = 130, [RANK_B] = 230, [RANK_A] = 420, [RANK_S] = 750
    };
    const int par = max_int(1, raid->census.points + (raid->script.boss ? BOSS_POINTS : 0));
    int rank = RANK_S;
    while (raid->now.level_score * 100 / par < percents[rank])
        rank--;
    return rank;
}
