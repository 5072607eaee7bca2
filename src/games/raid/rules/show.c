/* Draws everything in the view, back to front. */
#include "show.h"

enum {

    RIM_DEPTH = 256 /* Stars may show this far into the map. */,
    NOVA_COUNT = 12
};

static void show_stars(const struct raid *raid, struct scene *scene)
{
    const struct raid_state *now = &raid->now;
    if (raid->script.has_stars || now->camera_y <= RIM_DEPTH ||
        now->camera_y + VIEW_H >= raid->script.length - RIM_DEPTH)
        scene_add_stars(scene, rect_size(VIEW), now->star_travel, now->star_speed);
}

static int frame_of(int sheet, int angle, int age)
{
    return frames_in(sheet) == HEADINGS ? heading_frame(angle)
                                        : age / (frames_in(sheet) == 2 ? 20 : 3) % frames_in(sheet);
}

static int body_frame(const struct enemy *enemy, int sheet)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    return kind->has_poses ? enemy->pose
                           : frame_of(sheet, kind->faces_aim ? enemy->aim : enemy->heading,
                                      enemy->age + enemy->stagger);
}

static bool is_seen(const struct enemy *enemy)
{
    return enemy->health > 0 && enemy_kinds[enemy->kind].body &&
           (enemy->guard != INTANGIBLE || stands_on_ground(enemy->kind));
}

static void show_enemy(const struct enemy *enemy, struct scene *scene)
{
    const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
    const struct point at = point_to_pixels(enemy->at);
    const int body = kind->leader && enemy->rank == 0 ? kind->leader : kind->body;
    const enum draw_style style = style_for_flash(scene, enemy->flash_ticks);
    if (stands_on_ground(enemy->kind) && style == DRAW_FLASH) /* Its shadow is in its sprite. */
        sprites_add(&scene->sprites, at, body, body_frame(enemy, body), DRAW_SOLID);
    sprites_add(&scene->sprites, at, body, body_frame(enemy, body), style);
    if (kind->gun)
        sprites_add(&scene->sprites, at, kind->gun, frame_of(kind->gun, enemy->aim, enemy->age),
                    style);
    if (enemy->guard == ARMOURED)
        sprites_add(&scene->sprites, at, SHEET_AEGIS_SHIELD,
                    frame_of(SHEET_AEGIS_SHIELD, 0, enemy->age), DRAW_GLOW);
}

static void show_enemies(const struct raid_state *now, enum habitat habitat, struct scene *scene)
{
    for (int i = 0; i < now->enemy_count; i++) {
        if (enemy_kinds[now->enemies[i].kind].habitat == habitat && is_seen(&now->enemies[i]))
            show_enemy(&now->enemies[i], scene);
    }
}

static int bank_frame(const struct player *player)
{
    return 2 + player->bank * 5 / (2 * BANK_MAX);
}

static void show_shadows(const struct raid *raid, struct sprite_list *sprites)
{
    const struct raid_state *now = &raid->now;
    show_boss_shadow(raid, sprites);
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const int sheet = enemy_kinds[enemy->kind].shadow;
        if (sheet && is_seen(enemy))
            sprites_add(sprites, point_add(point_to_pixels(enemy->at), AIR_SHADOW_OFFSET), sheet,
                        body_frame(enemy, sheet), DRAW_SHADOW);
    }
    for (const struct player *player = now->players; player < now->players + PLAYER_MAX; player++) {
        if (player_is_present(player))
            sprites_add(sprites, point_add(point_to_pixels(player->at), AIR_SHADOW_OFFSET),
                        SHEET_SHIP_SHADOW, bank_frame(player), DRAW_SHADOW);
    }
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
    sprites_add(sprites, at, index ? SHEET_SHIP2 : SHEET_SHIP, bank_frame(player), DRAW_SOLID);
    if (player->reload_ticks >= 4 && scene->presentation.flashes && !is_leaving(now))
        sprites_add(sprites, at, SHEET_MUZZLE, player->reload_ticks == 4, DRAW_GLOW);
    if (player->safe_ticks > 0 && !is_safety_ending)
        sprites_add(sprites, at, SHEET_SHIELD, now->tick / 3 % 4, DRAW_GLOW);
    else if (player->kit.has_shield)
        sprites_add(sprites, at, SHEET_BARRIER, now->tick / 4 % 4, DRAW_GLOW);
    if (player->held & BUTTON_SLOW)
        sprites_add(sprites, at, SHEET_HITBOX, now->tick / 6 % 2, DRAW_SOLID);
}

static void show_bomb(const struct player *player, struct scene *scene)
{
    const int age = BOMB_TICKS - player->bomb_ticks,
              count = scene->presentation.flashes ? NOVA_COUNT : NOVA_COUNT / 3;
    for (int i = 0; player->bomb_ticks > 0 && i < count; i++) {
        const struct point spoke =
            vector_along(i * TURN / count + age * 4, bomb_radius(player) * 3 / 4);
        sprites_add(&scene->sprites, point_to_pixels(point_add(player->bomb_at, spoke)), SHEET_NOVA,
                    age * frames_in(SHEET_NOVA) / BOMB_TICKS, DRAW_GLOW);
    }
}

static void show_weapons(const struct raid_state *now, struct scene *scene)
{
    for (int i = 0; i < now->shot_count; i++) {
        const struct shot *shot = &now->shots[i];
        const struct barrel *barrel = &barrels[shot->barrel];
        sprites_add(&scene->sprites, point_to_pixels(shot->at), barrel->sheet,
                    barrel->sheet == SHEET_ROCKET ? heading_frame(shot->heading) : barrel->frame,
                    DRAW_SOLID);
    }
    for (int i = 0; i < PLAYER_MAX; i++)
        show_bomb(&now->players[i], scene);
}

static void show_pickups(const struct raid_state *now, struct sprite_list *sprites)
{
    static const int sheets[PICKUP_NONE] = { SHEET_PICKUP_POWER,  SHEET_PICKUP_WEAPON,
                                             SHEET_PICKUP_SHIELD, SHEET_PICKUP_BOMB,
                                             SHEET_PICKUP_LIFE,   SHEET_MEDAL };
    for (int i = 0; i < now->pickup_count; i++) {
        const struct pickup *pickup = &now->pickups[i];
        const int sheet = sheets[pickup->kind];
        const int frame = pickup->kind == PICKUP_WEAPON ? (int)pickup_weapon(pickup)
                                                        : pickup->age / 5 % frames_in(sheet);
        sprites_add(sprites, point_to_pixels(pickup->at), sheet, frame, DRAW_SOLID);
    }
}

static void show_bullets(const struct raid_state *now, struct sprite_list *sprites)
{
    static const int sheets[BULLET_KIND_COUNT] = { SHEET_BULLET, SHEET_NEEDLE, SHEET_ORB,
                                                   SHEET_NEEDLE, SHEET_BULLET, SHEET_FENCE };
    for (int i = 0; i < now->bullet_count; i++) {
        const struct bullet *bullet = &now->bullets[i];
        const int sheet = sheets[bullet->kind];
        sprites_add(sprites, point_to_pixels(bullet->at), sheet,
                    frame_of(sheet, bullet->heading, bullet->age), DRAW_SOLID);
    }
}

/* Only the ground shakes. What a player must dodge stays still. */
static void shake_ground(const struct raid_state *now, struct scene *scene)
{
    const int jolt = scene->presentation.shakes && now->shake_ticks / 2 % 2
                         ? min_int(3, 1 + now->shake_ticks / 8)
                         : 0;
    scene->camera.y -= jolt;
    for (int i = 0; i < scene->sprites.count; i++)
        scene->sprites.items[i].y = (int16_t)(scene->sprites.items[i].y + jolt);
}

void show_world(const struct raid *raid, struct scene *scene)
{
    const struct raid_state *now = &raid->now;
    scene->camera = (struct point){ 0, now->camera_y };
    show_stars(raid, scene);
    show_enemies(now, ON_GROUND, scene);
    show_shadows(raid, &scene->sprites);
    show_enemies(now, TALL, scene);
    effects_show(now, true, scene);
    shake_ground(now, scene);

    show_boss(raid, scene);
    show_enemies(now, ANCHORED, scene);
    show_enemies(now, IN_AIR, scene);
    show_weapons(now, scene);
    effects_show(now, false, scene);
    show_pickups(now, &scene->sprites);
    for (int i = PLAYER_MAX - 1; i >= 0; i--)
        show_player(now, i, scene);
    show_bullets(now, &scene->sprites); /* Last, so that nothing hides them. */
}
