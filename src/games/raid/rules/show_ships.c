/* Draws the players' ships, with their gear, shots and bombs. */
#include "show.h"

enum { NOVA_COUNT = 12, SPEAR_LENGTH = 60, DOME_FADE_TICKS = SECONDS(0.7) };

static int bank_frame(const struct player *player)
{
    return 2 + player->bank * 5 / (2 * BANK_MAX);
}

void show_ship_shadows(const struct raid_state *now, struct sprite_list *sprites)
{
    for (const struct player *player = now->players; player < now->players + PLAYER_MAX; player++) {
        if (player_is_present(player))
            sprites_add(sprites, point_add(point_to_pixels(player->at), AIR_SHADOW_OFFSET),
                        model_of(player)->shadow, bank_frame(player), DRAW_SHADOW);
    }
}

static void show_drones(const struct raid_state *now, const struct player *player,
                        struct sprite_list *sprites)
{
    const int frame = now->tick / 3 % 4;
    for (int side = -1; side <= 1 && has_gear(&player->kit, RAID_GUN_DRONES); side += 2)
        sprites_add(sprites, point_to_pixels(offset_by(player->at, side * DRONE_X, 2)), SHEET_DRONE,
                    frame, DRAW_SOLID);
    if (has_gear(&player->kit, RAID_GUARD_DRONE))
        sprites_add(sprites, point_to_pixels(guard_drone_at(now, player)), SHEET_GUARD_DRONE, frame,
                    DRAW_SOLID);
}

static void show_player(const struct raid_state *now, int index, struct scene *scene)
{
    const struct player *player = &now->players[index];
    struct sprite_list *sprites = &scene->sprites;
    if (!player_is_present(player))
        return;
    const struct point at = point_to_pixels(player->at);
    const bool is_boosting = now->star_speed > 2 || player->arrival_ticks > 0;
    const bool is_safety_ending = player->safe_ticks < SECONDS(0.8) && now->tick / 4 % 2;
    sprites_add(sprites, at, is_boosting ? SHEET_BOOST_FLAME : SHEET_FLAME, now->tick / 2 % 4,
                DRAW_SOLID);
    sprites_add(sprites, at, model_of(player)->sheets[index], bank_frame(player), DRAW_SOLID);
    if (player->reload_ticks >= 4 && scene->presentation.flashes && !is_leaving(now))
        sprites_add(sprites, at, SHEET_MUZZLE, player->reload_ticks == 4, DRAW_GLOW);
    if (player->safe_ticks > 0 && !is_safety_ending)
        sprites_add(sprites, at, SHEET_SHIELD, now->tick / 3 % 4, DRAW_GLOW);
    else if (player->kit.has_shield)
        sprites_add(sprites, at, SHEET_BARRIER, now->tick / 4 % 4, DRAW_GLOW);
    show_drones(now, player, sprites);
}

void show_ships(const struct raid_state *now, struct scene *scene)
{
    for (int i = PLAYER_MAX - 1; i >= 0; i--)
        show_player(now, i, scene);
}

/* These go over the clouds, so that a ship is never lost under them. */
void show_ship_cores(const struct raid_state *now, struct scene *scene)
{
    for (const struct player *player = now->players; player < now->players + PLAYER_MAX; player++) {
        const bool is_large = player->held & BUTTON_SLOW || player->is_struck;
        if (player_is_present(player))
            sprites_add(&scene->sprites, point_to_pixels(player->at),
                        is_large ? SHEET_HITBOX : SHEET_CORE, is_large * (now->tick / 6 % 2),
                        DRAW_SOLID);
    }
}

static void show_nova(const struct player *player, struct scene *scene)
{
    const int length = model_of(player)->bomb_ticks, age = length - player->bomb_ticks,
              count = scene->presentation.flashes ? NOVA_COUNT : NOVA_COUNT / 3;
    for (int i = 0; i < count; i++) {
        const struct point spoke =
            vector_along(i * TURN / count + age * 4, nova_radius(player) * 3 / 4);
        sprites_add(&scene->sprites, point_to_pixels(point_add(player->bomb_at, spoke)), SHEET_NOVA,
                    age * frames_in(SHEET_NOVA) / length, DRAW_GLOW);
    }
}

static void show_bomb(const struct player *player, struct scene *scene)
{
    const struct point at = point_to_pixels(player->at);
    const int ticks = player->bomb_ticks, frame = scene->presentation.flashes ? ticks / 2 % 4 : 0;
    switch (model_of(player)->bomb) {
    case BOMB_SPEAR:
        for (int y = at.y - SPEAR_LENGTH / 2 - 14; y > -SPEAR_LENGTH / 2; y -= SPEAR_LENGTH)
            sprites_add(&scene->sprites, (struct point){ at.x, y }, SHEET_SPEAR, frame, DRAW_GLOW);
        sprites_add(&scene->sprites, (struct point){ at.x, at.y - 14 }, SHEET_NOVA, 1 + frame % 2,
                    DRAW_GLOW);
        break;
    case BOMB_DOME:
        if (ticks > DOME_FADE_TICKS || ticks / 5 % 2)
            sprites_add(&scene->sprites, at, SHEET_DOME, frame, DRAW_GLOW);
        break;
    default:
        show_nova(player, scene);
    }
}

static void show_shot(const struct shot *shot, struct sprite_list *sprites)
{
    const struct barrel *barrel = &barrels[shot->barrel];
    /* The wide shots are drawn at only the angles of the first ship's. */
    const bool is_bent = barrel->sheet == SHEET_SHOT_WIDE && shot->heading != barrel->angle;
    const int sheet = is_bent ? SHEET_BOLT : barrel->sheet;
    const bool is_fixed = frames_in(sheet) != HEADINGS && barrel->flight != FLIGHT_LOB;
    sprites_add(sprites, point_to_pixels(shot->at), sheet,
                is_fixed ? barrel->frame : frame_of(sheet, shot->heading, shot->age), DRAW_SOLID);
}

void show_weapons(const struct raid_state *now, struct scene *scene)
{
    for (int i = 0; i < now->shot_count; i++)
        show_shot(&now->shots[i], &scene->sprites);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (now->players[i].bomb_ticks > 0)
            show_bomb(&now->players[i], scene);
    }
}
