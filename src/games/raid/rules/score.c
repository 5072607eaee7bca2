/* Scoring. Both players share the chain and the medals' value. */
#include "state.h"

enum {
    CHAIN_TICKS = SECONDS(1.5),
    CHAIN_TICKS_LESS_EACH = 9, /* For each step of the multiplier. */
    LINKS_PER_MULTIPLIER = 12,
    CLOSE = FIX(84),
    POINT_BLANK = FIX(48),
    GRAZE_POINTS = 100,
    MEDAL_STEPS_LOST = 4,
    GOLD_MAX = 999,

    RAZED_BONUS = 100,
    CHAIN_BONUS = 50,
    SECRET_BONUS = 10000,
    FLAWLESS_BONUS = 10000,
    UNTOUCHED_BONUS = 10000,
};

const int extra_ship_scores[3] = { 400000, 1500000, 4000000 };
static const int medal_values[] = { 100,  200,  300,  500,  700,  1000,
                                    1500, 2000, 2500, 3000, 4000, 5000 };

int chain_multiplier(const struct raid_state *now)
{
    return min_int(MULTIPLIER_MAX, 1 + now->chain / LINKS_PER_MULTIPLIER);
}

int chain_ticks_max(const struct raid_state *now)
{
    return CHAIN_TICKS - (chain_multiplier(now) - 1) * CHAIN_TICKS_LESS_EACH;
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
    for (int i = 0; i < COUNT_OF(extra_ship_scores) && kit->ships > 0; i++) {
        if (before >= extra_ship_scores[i] || kit->score < extra_ship_scores[i])
            continue;
        kit->ships = min_int(SHIP_MAX, kit->ships + 1);
        play_sound(raid, SOUND_EXTRA_SHIP, raid->now.players[player].at);
    }
}

static void show_points(struct raid *raid, int points, struct point at, enum font font)
{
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

static void extend_chain(struct raid_state *now, int links)
{
    now->chain += links;
    now->best_chain = max_int(now->best_chain, now->chain);
    now->chain_ticks = chain_ticks_max(now);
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
        enum font font;
    } ranges[] = { { 1, FONT_SMALL }, { 3, FONT_SMALL_GOLD }, { 5, FONT_BOLD_GOLD } };
    const int range = closeness(raid, enemy);
    const int points =
        enemy_kinds[enemy->kind].score * chain_multiplier(&raid->now) * ranges[range].factor;
    add_score(raid, enemy->attacker, points);
    show_points(raid, points, enemy->at, ranges[range].font);
    extend_chain(&raid->now, 1 + range);
}

void add_graze(struct raid *raid, int player, struct point at)
{
    add_score(raid, player, GRAZE_POINTS * chain_multiplier(&raid->now));
    extend_chain(&raid->now, 1);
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
    now->medal_step = max_int(0, now->medal_step - MEDAL_STEPS_LOST);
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
        [RANK_C] = 200, [RANK_B] = 320, [RANK_A] = 550, [RANK_S] = 850
    };
    const int par = max_int(1, raid->census.points + (raid->script.boss ? BOSS_POINTS : 0));
    int rank = RANK_S;
    while (raid->now.level_score * 100 / par < percents[rank])
        rank--;
    return rank;
}
