/* The HUD's radar. */
#include "show.h"

enum { RADAR_BANDS = 6, RADAR_RANGE = 330 /* Pixels. */ };

/* The radar is split into bands, so that no single redraw is large. */
struct radar {
    struct point centre;
    int radius;
    struct hud_field *bands;
};

enum blip { BLIP_AIR, BLIP_GROUND, BLIP_BOSS, BLIP_PLAYER };

static void add_blip(const struct radar *radar, struct point in_view, enum blip blip)
{
    const struct point from_centre = { in_view.x - VIEW_W / 2, in_view.y - VIEW_H / 4 };
    if (!is_within(from_centre, (struct point){ 0, 0 }, RADAR_RANGE))
        return;
    const struct point at = { radar->centre.x + from_centre.x * radar->radius / RADAR_RANGE,
                              radar->centre.y +
                                  floor_div(from_centre.y * radar->radius, RADAR_RANGE) };
    for (int i = 0; i < RADAR_BANDS; i++) {
        if (rect_contains(rect_grow(radar->bands[i].area, 5), at))
            sprites_add(&radar->bands[i].sprites, at, SHEET_BLIP, (int)blip, DRAW_SOLID);
    }
}

void show_radar(const struct raid *raid, struct scene *scene, struct point centre, int radius)
{
    const struct raid_state *now = &raid->now;
    const struct radar radar = { centre, radius, &scene->fields[scene->field_count] };
    const int half_width = radar.radius * 2 / 3,
              band_height = ceil_div(2 * radar.radius + 8, RADAR_BANDS);
    for (int i = 0; i < RADAR_BANDS; i++)
        scene_add_field(scene, (struct rect){ radar.centre.x - half_width,
                                              radar.centre.y - radar.radius - 4 + i * band_height,
                                              2 * half_width, band_height });

    for (int i = now->next_spawn; i < raid->script.spawn_count; i++) {
        const struct spawn *spawn = &raid->script.spawns[i];
        if (spawn->camera_y < now->camera_y - RADAR_RANGE)
            break;
        if (is_ground_target((int)spawn->kind) && spawn_is_on(raid, spawn))
            add_blip(&radar,
                     point_sub(spawn->object->points[0], (struct point){ 0, now->camera_y }),
                     BLIP_GROUND);
    }
    for (int i = 0; i < now->enemy_count; i++) {
        const struct enemy *enemy = &now->enemies[i];
        if (enemy->kind != KIND_BOSS_PART && enemy->kind != KIND_SECRET && enemy->health > 0)
            add_blip(&radar, point_to_pixels(enemy->at),
                     stands_on_ground(enemy->kind) ? BLIP_GROUND : BLIP_AIR);
    }
    if (boss_is_fighting(&now->boss))
        add_blip(&radar, point_to_pixels(now->boss.parts[CORE].at), BLIP_BOSS);
    for (int i = 0; i < PLAYER_MAX; i++) {
        if (player_is_present(&now->players[i]))
            add_blip(&radar, point_to_pixels(now->players[i].at), BLIP_PLAYER);
    }
}
