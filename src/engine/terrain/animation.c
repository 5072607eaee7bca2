/* Animated blocks. The frame that shows depends on the tick alone. */
#include "terrain.h"

#include "warpway/world/controls.h"

#include <string.h>

static struct animation new_animation(struct arena *arena, const struct block_traits *traits)
{
    struct block_frame *frames = ARENA_NEW(arena, struct block_frame, traits->frame_count);
    memcpy(frames, traits->frames, (size_t)traits->frame_count * sizeof *frames);
    struct animation animation = { .frames = frames };
    while (animation.frame_count < traits->frame_count && !animation.stops) {
        const int milliseconds = frames[animation.frame_count++].milliseconds;
        animation.length += milliseconds;
        animation.stops = milliseconds == 0;
    }
    return animation;
}

/* An animated block's bounds and op must hold for all of its frames. */
static void merge_frame_bounds(const struct terrain *terrain, struct block *block)
{
    const struct animation *animation = block->animation;
    const struct block *first = &terrain->blocks[animation->frames[0].block];
    block->shown = first->shown;
    block->op = first->op;
    for (int i = 1; i < animation->frame_count; i++) {
        const struct block *frame = &terrain->blocks[animation->frames[i].block];
        if (frame->op != BLIT_COPY ||
            memcmp(&frame->shown, &first->shown, sizeof first->shown) != 0)
            block->op = BLIT_BLEND;
        block->shown = rect_union(block->shown, frame->shown);
    }
}

void terrain_make_animations(struct terrain *terrain, struct arena *arena,
                             const struct terrain_plan *plan)
{
    if (!plan->traits)
        return;
    int count = 0;
    for (int i = 0; i < plan->block_count; i++)
        count += plan->traits[i].frame_count > 0;
    terrain->animations = ARENA_NEW(arena, struct animation, count);
    for (int i = 0; terrain->animation_count < count; i++) {
        if (plan->traits[i].frame_count == 0)
            continue;
        struct block *block = &terrain->blocks[i];
        block->animation = &terrain->animations[terrain->animation_count++];
        *block->animation = new_animation(arena, &plan->traits[i]);
        merge_frame_bounds(terrain, block);
    }
    terrain_animate(terrain, 0);
}

static void find_frame(const struct terrain *terrain, struct animation *animation, int64_t now)
{
    const struct block_frame *frame = animation->frames;
    animation->from = animation->stops ? 0 : now - now % animation->length;
    for (; frame->milliseconds > 0 && animation->from + frame->milliseconds <= now; frame++)
        animation->from += frame->milliseconds;
    animation->until = frame->milliseconds > 0 ? animation->from + frame->milliseconds : INT64_MAX;
    animation->showing = &terrain->blocks[frame->block];
}

bool terrain_animate(struct terrain *terrain, int tick)
{
    const int64_t now = (int64_t)tick * 1000 / TICKS_PER_SECOND;
    bool has_any_changed = false;
    for (int i = 0; i < terrain->animation_count; i++) {
        struct animation *animation = &terrain->animations[i];
        const struct block *before = animation->showing;
        if (now < animation->from || now >= animation->until)
            find_frame(terrain, animation, now);
        animation->has_changed = animation->showing != before;
        has_any_changed |= animation->has_changed;
    }
    return has_any_changed;
}

bool terrain_has_animations(const struct terrain *terrain)
{
    return terrain->animation_count > 0;
}

bool terrain_is_animated(const struct terrain *terrain, struct point tile)
{
    return cell_at(terrain, tile.x, tile.y)->flags & CELL_ANIMATED;
}

bool terrain_has_changed(const struct terrain *terrain, struct point tile)
{
    const struct cell *cell = cell_at(terrain, tile.x, tile.y);
    for (uint32_t i = cell->first; cell->flags & CELL_ANIMATED && i < cell[1].first;
         i += PIECE_WORDS) {
        const struct animation *animation = terrain->blocks[terrain->stacks[i]].animation;
        if (animation && animation->has_changed)
            return true;
    }
    return false;
}
