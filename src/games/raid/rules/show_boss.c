/* Draws a boss and its shadow. */
#include "show.h"

static bool is_visible(const struct boss *boss)
{
    return boss_is_fighting(boss) || boss->phase == BOSS_DYING || boss->phase == BOSS_FLEEING;
}

void show_boss_shadow(const struct raid *raid, struct sprite_list *sprites)
{
    const struct boss_plan *plan = raid->script.boss;
    const struct boss *boss = &raid->now.boss;
    for (int i = 0; is_visible(boss) && i < plan->part_count; i++) {
        /* Built-in wings share the hull's shadow, which has a frame for each that may be lost. */
        const int frame = plan->carriage == BUILT_IN
                              ? (boss->parts[1].health == 0) + 2 * (boss->parts[2].health == 0)
                              : 0;
        if (plan->parts[i].shadow && boss->parts[i].guard != INTANGIBLE)
            sprites_add(sprites, point_add(point_to_pixels(boss->parts[i].at), plan->shadow_offset),
                        plan->parts[i].shadow, frame, DRAW_SHADOW);
    }
}

static void show_chain(const struct boss_plan *plan, struct point shoulder, struct point fist,
                       struct sprite_list *sprites)
{
    enum { LINK_LENGTH = 9 };
    const struct point span = point_sub(fist, shoulder);
    const int links = max_int(1, vector_length(span) / LINK_LENGTH);
    for (int i = 0; i < links; i++)
        sprites_add(
            sprites,
            (struct point){ shoulder.x + span.x * i / links, shoulder.y + span.y * i / links },
            plan->link, 0, DRAW_SOLID);
}

static void show_part(const struct raid *raid, int index, struct scene *scene)
{
    const struct boss_plan *plan = raid->script.boss;
    const struct boss *boss = &raid->now.boss;
    const struct boss_part *part = &boss->parts[index];
    const struct point core = point_to_pixels(boss->parts[CORE].at),
                       own = point_to_pixels(part->at);
    const bool is_outer = plan->parts[index].is_guard;
    if (plan->link && is_outer)
        show_chain(
            plan, (struct point){ core.x + sign_of(plan->parts[index].centre.x) * 52, core.y + 17 },
            own, &scene->sprites);
    if (plan->flame && index != CORE && !is_outer && part->health > 0)
        sprites_add(&scene->sprites, (struct point){ own.x, own.y - 60 }, plan->flame,
                    raid->now.tick / 2 % 4, DRAW_SOLID);
    const int open_frame = boss->phase >= BOSS_ENRAGED ? 2 : 1;
    const bool is_open = part->guard == VULNERABLE || boss->phase == BOSS_DYING;
    const int frame = index == CORE ? is_open * open_frame : part->health == 0;
    sprites_add(&scene->sprites, plan->carriage == BUILT_IN ? core : own, plan->parts[index].sheet,
                frame, style_for_flash(scene, part->flash_ticks));
}

void show_boss(const struct raid *raid, struct scene *scene)
{
    if (!is_visible(&raid->now.boss))
        return;
    const struct boss_plan *plan = raid->script.boss;
    for (int i = 0; i < plan->part_count; i++) {
        const int index = plan->carriage == TRAILING   ? plan->part_count - 1 - i
                          : plan->carriage == BUILT_IN ? (i + 1) % plan->part_count
                                                       : i;
        if (raid->now.boss.parts[index].guard != INTANGIBLE)
            show_part(raid, index, scene);
    }
    for (int i = 0; i < plan->part_count && boss_is_fighting(&raid->now.boss); i++) {
        const struct boss_part *part = &raid->now.boss.parts[i];
        if (boss_part_is_weak_spot(raid, i) && part->health > 0)
            sprites_add(&scene->sprites, point_to_pixels(part->at), SHEET_CULPRIT,
                        frame_of(SHEET_CULPRIT, 0, raid->now.tick / 2), DRAW_SOLID);
    }
}
