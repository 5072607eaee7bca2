/* Draws the view back to front, up to the messages and the enemies' fire. */
#include "show.h"

enum { RIM_DEPTH = 256 }; /* Stars may show this far into the map. */

static void show_stars(const struct raid *raid, struct scene *scene)
{
    const struct raid_state *now = &raid->now;
    if (raid->script.has_stars || now->camera_y <= RIM_DEPTH ||
        now->camera_y + VIEW_H >= raid->script.length - RIM_DEPTH)
        scene_add_stars(scene, rect_size(VIEW), now->star_travel, now->star_speed);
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
    show_ship_shadows(now, sprites);
}

static void show_pickups(const struct raid_state *now, struct sprite_list *sprites)
{
    static const int sheets[PICKUP_NONE] = {
        [PICKUP_POWER] = SHEET_PICKUP_POWER,
        [PICKUP_WEAPON] = SHEET_PICKUP_WEAPON,
        [PICKUP_SHIELD] = SHEET_PICKUP_SHIELD,
        [PICKUP_BOMB] = SHEET_PICKUP_BOMB,
        [PICKUP_LIFE] = SHEET_PICKUP_LIFE,
        [PICKUP_MEDAL] = SHEET_MEDAL,
        [PICKUP_CHIP] = SHEET_CHIP,
        [PICKUP_SWAP] = SHEET_PICKUP_WEAPON,
        [PICKUP_RELIC] = SHEET_RELIC,
    };
    for (int i = 0; i < now->pickup_count; i++) {
        const struct pickup *pickup = &now->pickups[i];
        const int sheet = sheets[pickup->kind];
        const int frame = pickup_is_capsule(pickup) ? (int)pickup_weapon(pickup)
                                                    : pickup->age / 5 % frames_in(sheet);
        sprites_add(sprites, point_to_pixels(pickup->at), sheet, frame, DRAW_SOLID);
    }
}

/* A secret glints now and then, and steadily once a ship has touched it. */
static void show_secrets(const struct raid_state *now, struct sprite_list *sprites)
{
    enum { PERIOD = 20, FRAME_TICKS = 4 };
    for (const struct enemy *enemy = now->enemies; enemy < now->enemies + now->enemy_count;
         enemy++) {
        const int frame =
            enemy->age / FRAME_TICKS % (enemy->pose > 0 ? frames_in(SHEET_GLINT) : PERIOD);
        if (enemy->kind == KIND_SECRET && frame < frames_in(SHEET_GLINT))
            sprites_add(sprites, point_to_pixels(enemy->at), SHEET_GLINT, frame, DRAW_SOLID);
    }
}

/* While a death freezes the game. */
static void show_culprit(const struct raid_state *now, struct scene *scene)
{
    const struct culprit *culprit = &now->culprit;
    if (culprit->cause == CAUSE_CRASH && is_seen(&culprit->enemy))
        show_enemy(&culprit->enemy, scene);
    sprites_add(&scene->sprites, point_to_pixels(culprit->at), SHEET_CULPRIT,
                frame_of(SHEET_CULPRIT, 0, now->freeze_ticks), DRAW_SOLID);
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
    show_secrets(now, &scene->sprites);
    show_shadows(raid, &scene->sprites);
    show_enemies(now, TALL, scene);
    effects_show(now, true, scene);
    shake_ground(now, scene);

    show_boss(raid, scene);
    show_enemies(now, ANCHORED, scene);
    show_enemies(now, IN_AIR, scene);
    show_weapons(now, scene);
    effects_show(now, false, scene);
    show_ships(now, scene);

    scene->sprites_under_overhead = scene->sprites.count;
    show_pickups(now, &scene->sprites);
    points_show(now, &scene->sprites);
    show_readouts(raid, &scene->sprites);
    if (now->freeze_ticks > 0)
        show_culprit(now, scene);
    show_ship_cores(now, scene);
}
