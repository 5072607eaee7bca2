#include "state.h"

enum {
    START_SHIPS = 3,
    START_BOMBS = 2,
    ARRIVAL_TICKS = 40,
    HOME_Y = FIX(VIEW_H - 56),
    ABSENT_TICKS = SECONDS(1),
    SAFE_TICKS = ARRIVAL_TICKS + SECONDS(3),
    EDGE = FIX(12),
    DIAGONAL_PERMILLE = 707, /* So that diagonals are no faster. */
};

static void launch(struct player *player)
{
    player->at = (struct point){ FIX(VIEW_W) / 2, FIX(VIEW_H + 40) };
    player->arrival_ticks = ARRIVAL_TICKS;
    player->bombs = max_int(player->bombs, START_BOMBS);
    player->bank = player->is_slow = 0;
}

struct player player_start(void)
{
    struct player player = { .ships = START_SHIPS, .power = 1 };
    launch(&player);
    return player;
}

bool player_is_present(const struct player *player)
{
    return player->ships > 0 && player->absent_ticks == 0;
}

bool player_can_be_hit(const struct sortie *now)
{
    const struct player *player = &now->player;
    return player_is_present(player) && player->safe_ticks == 0 && player->arrival_ticks == 0 &&
           now->bomb_ticks == 0 && now->boss.phase < BOSS_DYING && !is_leaving(now);
}

struct point player_moved(struct point at, unsigned buttons)
{
    const struct point direction = buttons_direction(buttons);
    int speed = buttons & BUTTON_SLOW ? SHIP_SLOW_SPEED : SHIP_SPEED;
    if (direction.x != 0 && direction.y != 0)
        speed = speed * DIAGONAL_PERMILLE / 1000;
    return (struct point){ clamp_int(at.x + direction.x * speed, EDGE, FIX(VIEW_W) - EDGE),
                           clamp_int(at.y + direction.y * speed, 2 * EDGE, FIX(VIEW_H) - EDGE) };
}

static void steer(struct player *player, unsigned buttons)
{
    player->at = player_moved(player->at, buttons);
    player->is_slow = (buttons & BUTTON_SLOW) != 0;
    player->bank += sign_of(buttons_direction(buttons).x * BANK_MAX - player->bank);
}

void player_tick(struct raid *raid, unsigned buttons)
{
    struct player *player = &raid->now.player;
    if (player->ships == 0)
        return;
    player->safe_ticks = max_int(0, player->safe_ticks - 1);
    if (player->absent_ticks > 0) {
        if (--player->absent_ticks == 0) {
            launch(player);
            player->safe_ticks = SAFE_TICKS;
        }
    } else if (is_leaving(&raid->now)) {
        player->bank -= sign_of(player->bank);
        player->at.y -= raid->now.ending_ticks * FIX(0.06);
    } else if (player->arrival_ticks > 0) {
        player->at.y += 2 * (HOME_Y - player->at.y) / (player->arrival_ticks-- + 1);
    } else {
        steer(player, buttons);
    }
}

void player_destroy(struct raid *raid)
{
    struct sortie *now = &raid->now;
    struct player *player = &now->player;
    explode(raid, player->at, BLAST_LARGE, false);
    bullets_clear(raid, player->at, FIX(2 * VIEW_H));
    if (player->power > 1) { /* It can be won back, by someone quick. */
        player->power--;
        pickup_add(raid, PICKUP_POWER, (struct point){ player->at.x, FIX(VIEW_H) / 4 });
    }
    player->ships--;
    player->absent_ticks = ABSENT_TICKS;
    now->deaths++;
    now->chain = now->chain_ticks = 0;
}
