/* Creates and clears scenes, and adds HUD fields, decals, sounds and stars to them. */
#include "warpway/world/scene.h"

#include <assert.h>

static struct sprite_list new_sprite_list(struct arena *arena, int capacity)
{
    return (struct sprite_list){ ARENA_NEW(arena, struct placed_sprite, capacity), 0, capacity };
}

struct scene *scene_create(struct arena *arena, int sprite_capacity)
{
    struct scene *scene = ARENA_NEW(arena, struct scene, 1);
    scene->presentation =
        (struct presentation){ .shakes = true, .flashes = true, .best_level_score = NO_BEST };
    scene->sprites = new_sprite_list(arena, sprite_capacity);
    for (int i = 0; i < FIELD_MAX; i++)
        scene->fields[i].sprites = new_sprite_list(arena, FIELD_SPRITE_MAX);
    scene_clear(scene);
    return scene;
}

void scene_clear(struct scene *scene)
{
    scene->star_count = scene->sprites.count = scene->field_count = scene->viewport_count = 0;
    scene->sprites_under_overhead = scene->sprites_under_panels = scene->sprites.capacity;
    for (int i = 0; i < LOOP_VOICE_MAX; i++)
        scene->loops[i].volume = 0;
}

void scene_end_viewport(struct scene *scene)
{
    assert(scene->viewport_count < VIEWPORT_MAX);
    const int end = scene->sprites.count;
    scene->viewports[scene->viewport_count++] =
        (struct viewport){ scene->camera, min_int(scene->sprites_under_overhead, end), end };
    scene->sprites_under_overhead = scene->sprites.capacity;
}

struct sprite_list *scene_add_field(struct scene *scene, struct rect area)
{
    assert(scene->field_count < FIELD_MAX);
    struct hud_field *field = &scene->fields[scene->field_count++];
    field->area = area;
    field->sprites.count = 0;
    return &field->sprites;
}

void scene_add_decal(struct scene *scene, struct point centre, int sheet, int frame)
{
    assert(scene->decal_count < DECAL_MAX);
    scene->decals[scene->decal_count++] = (struct decal){ centre, sheet, frame };
}

void scene_add_sound(struct scene *scene, int sound, int pan)
{
    for (int i = 0; i < scene->sound_count; i++) {
        if (scene->sounds[i].sound == sound)
            return;
    }
    if (scene->sound_count < SCENE_SOUND_MAX)
        scene->sounds[scene->sound_count++] = (struct sound_event){ sound, pan };
}

void scene_add_stars(struct scene *scene, struct size view, int travel, int speed)
{
    static const uint32_t colours[] = { 0xff323d5a, 0xff4c5d7e, 0xffa0b4ca, 0xfff0ffff };
    struct random sky = { 7 };
    for (int i = 0; i < STAR_MAX; i++) {
        const int nearness =
            1 + i * i * COUNT_OF(colours) / (STAR_MAX * STAR_MAX); /* Most are far. */
        const int length = 1 + (speed - 1) * nearness / 2;
        const int x = random_between(&sky, 0, view.w - 1);
        const int y =
            wrap(random_between(&sky, 0, 2 * view.h) + travel * nearness / 4, view.h + STAR_MARGIN);
        scene->stars[i] = (struct star){ { x, y - length }, length, colours[nearness - 1] };
    }
    scene->star_count = STAR_MAX;
}
