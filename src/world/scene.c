#include "warpway/world.h"

#include <assert.h>

static struct sprite_list new_sprite_list(struct arena *arena, int capacity)
{
    return (struct sprite_list){ ARENA_NEW(arena, struct placed_sprite, capacity), 0, capacity };
}

struct scene *scene_create(struct arena *arena, int sprite_capacity)
{
    struct scene *scene = ARENA_NEW(arena, struct scene, 1);
    scene->sprites = new_sprite_list(arena, sprite_capacity);
    for (int i = 0; i < FIELD_MAX; i++)
        scene->fields[i].sprites = new_sprite_list(arena, FIELD_SPRITE_MAX);
    return scene;
}

void scene_clear(struct scene *scene)
{
    scene->star_count = scene->sprites.count = scene->field_count = 0;
}

struct sprite_list *scene_add_field(struct scene *scene, struct rect area)
{
    assert(scene->field_count < FIELD_MAX);
    struct hud_field *field = &scene->fields[scene->field_count++];
    field->area = area;
    field->sprites.count = 0;
    return &field->sprites;
}

void scene_add_mark(struct scene *scene, struct point centre, int sheet, int frame)
{
    assert(scene->mark_count < MARK_MAX);
    scene->marks[scene->mark_count++] = (struct mark){ centre, sheet, frame };
}
