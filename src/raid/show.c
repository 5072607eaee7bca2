/* What is in the view, back to front. */
#include "state.h"

enum {
    STAR_COUNT = 56,
    RIM_DEPTH = 256 /* Stars may show this far into the map. */,
    NOVA_COUNT = 12
};

static void show_stars(const struct raid *raid, struct scene *scene)
{
    static const uint32_t colours[] = { 0xff323d5a, 0xff4c5d7e, 0xffa0b4ca,
                                        0xfff0ffff }; /* Far to near. */
    const struct sortie *now = &raid->now;
    if (now->camera_y > RIM_DEPTH && now->camera_y + VIEW_H < raid->script.length - RIM_DEPTH)
        return;
    struct random sky = { 7 };
    for (int i = 0; i < STAR_COUNT; i++) {
        const int nearness = 1 + i * i * COUNT_OF(colours) / (STAR_COUNT * STAR_COUNT);
        const int length = 1 + (now->star_speed - 1) * nearness / 2;
        const int x = random_between(&sky, 0, VIEW_W - 1);
        const int y = wrap(random_between(&sky, 0, 2 * VIEW_H) + now->star_travel * nearness / 4,
                           VIEW_H + 32);
        scene->stars[scene->star_count++] =
            (struct star){ { x, y - length }, length, colours[nearness - 1] };
    }
}

static int heading_frame(int angle)
{
    return wrap(angle + TURN / HEADINGS / 2, TURN) * HEADINGS / TURN;
}

static int frame_of(int sheet, int angle, int age)
{
    return frames_in(sheet) == HEADINGS ? heading_frame(angle) : age / 3 % frames_in(sheet);
}

static void show_enemies(const struct sortie *now, bool on_ground, struct sprite_list *sprites)
{
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const struct enemy_kind *kind = &enemy_kinds[enemy->kind];
        if (kind->is_on_ground != on_ground || !kind->body || enemy->health <= 0)
            continue;
        const struct point at = point_to_pixels(enemy->at);
        const int frame = frame_of(kind->body, enemy->heading, enemy->age);
        const enum draw_style style = style_for_flash(enemy->flash_ticks);
        if (on_ground && style == DRAW_FLASH) /* Its shadow is in its sprite, and does not flash. */
            sprites_add(sprites, at, kind->body, frame, DRAW_SOLID);
        sprites_add(sprites, at, kind->body, frame, style);
        if (kind->gun)
            sprites_add(sprites, at, kind->gun, frame_of(kind->gun, enemy->aim, enemy->age), style);
    }
}

static int bank_frame(const struct player *player)
{
    return 2 + player->bank * 5 / (2 * BANK_MAX);
}

static void show_shadows(const struct sortie *now, struct sprite_list *sprites)
{
    boss_show_shadow(now, sprites);
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        const int sheet = enemy_kinds[enemy->kind].shadow;
        if (sheet && enemy->health > 0)
            sprites_add(sprites, point_add(point_to_pixels(enemy->at), AIR_SHADOW_OFFSET), sheet,
                        frame_of(sheet, enemy->heading, enemy->age), DRAW_SHADOW);
    }
    if (player_is_present(&now->player))
        sprites_add(sprites, point_add(point_to_pixels(now->player.at), AIR_SHADOW_OFFSET),
                    SHEET_SHIP_SHADOW, bank_frame(&now->player), DRAW_SHADOW);
}

static void show_player(const struct sortie *now, struct sprite_list *sprites)
{
    const struct player *player = &now->player;
    if (!player_is_present(player))
        return;
    const struct point at = point_to_pixels(player->at);
    const bool is_boosting = now->star_speed > 2 || player->arrival_ticks > 0;
    const bool is_shield_failing = player->safe_ticks < SECONDS(0.8) && now->tick / 4 % 2;
    sprites_add(sprites, at, is_boosting ? SHEET_BOOST_FLAME : SHEET_FLAME, now->tick / 2 % 4,
                DRAW_SOLID);
    sprites_add(sprites, at, SHEET_SHIP, bank_frame(player), DRAW_SOLID);
    if (player->reload_ticks >= 4)
        sprites_add(sprites, at, SHEET_MUZZLE, player->reload_ticks == 4, DRAW_GLOW);
    if (player->safe_ticks > 0 && !is_shield_failing)
        sprites_add(sprites, at, SHEET_SHIELD, now->tick / 3 % 4, DRAW_GLOW);
    if (player->is_slow)
        sprites_add(sprites, at, SHEET_HITBOX, now->tick / 6 % 2, DRAW_SOLID);
}

static void show_weapons(const struct sortie *now, struct sprite_list *sprites)
{
    for (int i = 0; i < now->shot_count; i++) {
        const struct barrel *barrel = &barrels[now->shots[i].barrel];
        sprites_add(sprites, point_to_pixels(now->shots[i].at), barrel->sheet, barrel->frame,
                    DRAW_SOLID);
    }
    const int age = BOMB_TICKS - now->bomb_ticks;
    for (int i = 0; now->bomb_ticks > 0 && i < NOVA_COUNT; i++) {
        const struct point spoke =
            vector_along(i * TURN / NOVA_COUNT + age * 4, bomb_radius(now) * 3 / 4);
        sprites_add(sprites, point_to_pixels(point_add(now->bomb_at, spoke)), SHEET_NOVA,
                    age * frames_in(SHEET_NOVA) / BOMB_TICKS, DRAW_GLOW);
    }
}

static void show_pickups(const struct sortie *now, struct sprite_list *sprites)
{
    static const int sheets[] = { SHEET_PICKUP_POWER, SHEET_PICKUP_BOMB, SHEET_PICKUP_LIFE,
                                  SHEET_MEDAL };
    for (int i = 0; i < now->pickup_count; i++) {
        const struct pickup *pickup = &now->pickups[i];
        const int sheet = sheets[pickup->kind];
        sprites_add(sprites, point_to_pixels(pickup->at), sheet, pickup->age / 5 % frames_in(sheet),
                    DRAW_SOLID);
    }
}

static void show_bullets(const struct sortie *now, struct sprite_list *sprites)
{
    static const int sheets[] = { SHEET_BULLET, SHEET_NEEDLE, SHEET_ORB };
    for (int i = 0; i < now->bullet_count; i++) {
        const struct bullet *bullet = &now->bullets[i];
        const int sheet = sheets[bullet->kind];
        sprites_add(sprites, point_to_pixels(bullet->at), sheet,
                    frame_of(sheet, bullet->heading, now->tick), DRAW_SOLID);
    }
}

void show_world(const struct raid *raid, struct scene *scene)
{
    const struct sortie *now = &raid->now;
    struct sprite_list *sprites = &scene->sprites;
    scene->camera = (struct point){ 0, now->camera_y };
    show_stars(raid, scene);
    show_enemies(now, true, sprites);
    show_shadows(now, sprites);
    effects_show(now, true, sprites);
    boss_show(now, sprites);
    show_enemies(now, false, sprites);
    show_weapons(now, sprites);
    effects_show(now, false, sprites);
    show_pickups(now, sprites);
    show_player(now, sprites);
    show_bullets(now, sprites); /* Last, so that nothing hides them. */
}
