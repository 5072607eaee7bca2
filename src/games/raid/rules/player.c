/* The players' ships: joining, movement, death and respawn. */
#include "state.h"

enum {
    START_BOMBS = 2,
    ARRIVAL_TICKS = 40,
    HOME_Y = FIX(VIEW_H - 56),
    ABSENT_TICKS = SECONDS(1),
    SAFE_TICKS = ARRIVAL_TICKS + SECONDS(3),
    SHIELD_SAFE_TICKS = SECONDS(1.5),
    ARMOURED_SPEED_PERCENT = 88,
    SHAKE_TICKS = SECONDS(0.4),
    DIAGONAL = STICK_FULL * 707 / 1000, /* So that diagonals are no faster. */
};

int starting_power(const struct raid *raid)
{
    const int least = raid->now.is_second_loop ? POWER_MAX - 1 : raid->is_rush ? 2 : 1;
    return max_int(raid->script.start_power, least);
}

/* A continue keeps what was chosen and bought. */
struct kit starting_kit(const struct raid *raid, struct kit old)
{
    return (struct kit){ .has_joined = true,
                         .best_score = old.best_score,
                         .ships = raid->now.difficulty == DIFFICULTY_EASY ? 5 : 3,
                         .model = old.model,
                         .power = max_int(starting_power(raid), old.has_joined ? POWER_MAX - 1 : 1),
                         .gold = old.gold,
                         .gear = old.gear };
}

void player_launch(struct raid_state *now, int index)
{
    struct player *player = &now->players[index];
    const int from_middle = now->players[1].kit.has_joined ? FIX(36) : 0;
    player->at =
        (struct point){ FIX(VIEW_W) / 2 + (index ? from_middle : -from_middle), FIX(VIEW_H + 40) };
    player->arrival_ticks = ARRIVAL_TICKS;
    player->kit.bombs = max_int(player->kit.bombs, START_BOMBS);
    player->bank = player->absent_ticks = 0;
}

bool player_is_present(const struct player *player)
{
    return player->kit.ships > 0 && player->absent_ticks == 0;
}

bool player_can_be_hit(const struct raid_state *now, const struct player *player)
{
    return player_is_present(player) && player->safe_ticks == 0 && player->arrival_ticks == 0 &&
           player->bomb_ticks == 0 && !player->is_struck && now->boss.phase != BOSS_DYING &&
           now->boss.phase != BOSS_FLEEING && !is_leaving(now);
}

/* The first time is free, while someone is still flying. After that it takes a continue. */
static bool joins_free(const struct raid_state *now, const struct player *player)
{
    return !player->kit.has_joined && has_ships(now);
}

bool player_may_join(const struct raid_state *now, const struct player *player)
{
    return player->kit.ships == 0 && player->absent_ticks == 0 && !is_leaving(now) &&
           (joins_free(now, player) || now->continues > 0);
}

struct point nearest_player(const struct raid_state *now, struct point from)
{
    const struct player *first = &now->players[0], *second = &now->players[1];
    if (!player_is_present(first) || !player_is_present(second))
        return player_is_present(second) ? second->at : first->at;
    return is_within(from, second->at, vector_length(point_sub(first->at, from))) ? second->at
                                                                                  : first->at;
}

/* Alternates which player is tested first, so that neither always wins a tie. */
int player_near(const struct raid_state *now, struct point at, int reach)
{
    for (int i = 0; i < PLAYER_MAX; i++) {
        const int player = (i + now->tick) % PLAYER_MAX;
        if (player_is_present(&now->players[player]) &&
            is_within(at, now->players[player].at, reach))
            return player;
    }
    return NONE;
}

int player_speed(const struct player *player)
{
    return model_of(player)->speed *
           (has_gear(&player->kit, RAID_ARMOUR) ? ARMOURED_SPEED_PERCENT : 100) / 100;
}

struct point player_step(int speed, struct controls controls)
{
    struct point push = controls.stick;
    if (push.x == 0 && push.y == 0) {
        const struct point direction = buttons_direction(controls.buttons);
        const int length = direction.x != 0 && direction.y != 0 ? DIAGONAL : STICK_FULL;
        push = (struct point){ direction.x * length, direction.y * length };
    }
    if (controls.buttons & BUTTON_SLOW)
        speed /= 2;
    return (struct point){ push.x * speed / STICK_FULL, push.y * speed / STICK_FULL };
}

static void steer(struct player *player, struct controls controls)
{
    const struct point from = player->at;
    player->at = player_moved(from, player_step(player_speed(player), controls));
    player->bank += sign_of(sign_of(player->at.x - from.x) * BANK_MAX - player->bank);
}

static void respawn(struct raid_state *now, int index)
{
    player_launch(now, index);
    now->players[index].safe_ticks = SAFE_TICKS;
}

static void join(struct raid *raid, int index)
{
    struct player *player = &raid->now.players[index];
    raid->now.continues -= !joins_free(&raid->now, player);
    player->kit = starting_kit(raid, player->kit);
    respawn(&raid->now, index);
    play_sound(raid, SOUND_JOIN, player->at);
}

static void fly_ship(struct raid *raid, int index, struct controls controls)
{
    struct player *player = &raid->now.players[index];
    player->safe_ticks = max_int(0, player->safe_ticks - 1);
    if (is_leaving(&raid->now)) {
        player->bank -= sign_of(player->bank);
        player->at.y -= raid->now.ending_ticks * FIX(0.06);
        return;
    }
    if (player->arrival_ticks > 0)
        player->at.y += 2 * (HOME_Y - player->at.y) / (player->arrival_ticks-- + 1);
    else
        steer(player, controls);
    weapons_use(raid, index, controls.buttons);
    bomb_use(raid, index, controls.buttons);
    gear_tick(raid, player);
}

void player_tick(struct raid *raid, int index, struct controls controls)
{
    struct raid_state *now = &raid->now;
    struct player *player = &now->players[index];
    const unsigned pressed = controls.buttons & ~(unsigned)player->held;
    if (player_is_present(player))
        fly_ship(raid, index, controls);
    else if (player->absent_ticks > 0 && --player->absent_ticks == 0 && player->kit.ships > 0)
        respawn(now, index);
    else if (pressed & (BUTTON_FIRE | BUTTON_START) && player_may_join(now, player))
        join(raid, index);
    else if (pressed & BUTTON_BOMB && !has_ships(now) && now->ending_ticks > GAME_OVER_TICKS)
        now->ending_ticks += CONTINUE_TICKS; /* Declines the continue. */
    player->held = (int)controls.buttons;
}

void player_hit(struct raid *raid, struct player *player, struct culprit culprit)
{
    struct raid_state *now = &raid->now;
    if (player->kit.has_shield) {
        player->kit.has_shield = false;
        player->safe_ticks = SHIELD_SAFE_TICKS;
        now->shake_ticks = SHAKE_TICKS;
        bullets_clear(raid, player->at, FIX(64));
        play_sound(raid, SOUND_SHIELD_LOST, player->at);
        return;
    }
    player->is_struck = true;
    now->culprit = culprit;
    now->freeze_ticks = FREEZE_TICKS;
    play_sound(raid, SOUND_STRUCK, player->at);
}

static void lose_ship(struct raid *raid, struct player *player)
{
    struct raid_state *now = &raid->now;
    struct kit *kit = &player->kit;
    explode(raid, player->at, BLAST_LARGE, false);
    play_sound(raid, SOUND_SHIP_LOST, player->at);
    bullets_clear(raid, player->at, FIX(2 * VIEW_H));
    if (kit->power > 1) { /* Drop the lost power as a pickup. */
        kit->power--;
        pickup_add(raid, PICKUP_POWER, (struct point){ player->at.x, FIX(VIEW_H) / 4 });
    }
    kit->ships--;
    player->is_struck = false;
    player->absent_ticks = kit->ships > 0 ? ABSENT_TICKS : GAME_OVER_TICKS;
    now->shake_ticks = SHAKE_TICKS;
    now->ships_lost++;
    now->chain = now->chain_ticks = now->medal_step = 0;
}

void freeze_tick(struct raid *raid)
{
    if (--raid->now.freeze_ticks > 0)
        return;
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (raid->now.players[i].is_struck)
            lose_ship(raid, &raid->now.players[i]);
    }
}
