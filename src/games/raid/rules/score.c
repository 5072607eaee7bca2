/* Scoring and the kill chain, which both players share. */
#include "state.h"

enum { CHAIN_TICKS = SECONDS(1.5), KILLS_PER_MULTIPLIER = 6 };

int chain_multiplier(const struct raid_state *now)
{
    return min_int(MULTIPLIER_MAX, 1 + now->chain / KILLS_PER_MULTIPLIER);
}

void add_score(struct raid *raid, int player, int points)
{
    struct kit *kit = &raid->now.players[player].kit;
    const int extra_ships_before = kit->score / EXTRA_SHIP_SCORE;
    kit->score = min_int(SCORE_MAX, kit->score + points);
    kit->best_score = max_int(kit->best_score, kit->score);
    if (kit->score / EXTRA_SHIP_SCORE > extra_ships_before && kit->ships > 0) {
        kit->ships = min_int(SHIP_MAX, kit->ships + 1);
        play_sound(raid, SOUND_EXTRA_SHIP, raid->now.players[player].at);
    }
}

void add_bonus(struct raid *raid, int player, int points, struct point at)
{
    add_score(raid, player, points);
    effect_add(raid, (struct effect){ .kind = EFFECT_POINTS,
                                      .points = points,
                                      .at = at,
                                      .velocity = { 0, -FIX(0.5) } });
}

void add_kill(struct raid *raid, int player, int points)
{
    struct raid_state *now = &raid->now;
    add_score(raid, player, points * chain_multiplier(now));
    now->best_chain = max_int(now->best_chain, ++now->chain);
    now->chain_ticks = CHAIN_TICKS;
}

void chain_tick(struct raid_state *now)
{
    if (now->chain_ticks > 0 && --now->chain_ticks == 0)
        now->chain = 0;
}

void add_level_bonus(struct raid *raid)
{
    const struct raid_state *now = &raid->now;
    const int shared = now->razed * RAZED_BONUS + now->boss.was_untouched * UNTOUCHED_BONUS +
                       (now->ships_lost == 0) * FLAWLESS_BONUS;
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (now->players[i].kit.ships > 0)
            add_score(raid, i, shared + now->best_chain * CHAIN_BONUS);
    }
}
