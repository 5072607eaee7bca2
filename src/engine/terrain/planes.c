/* Builds the planes: each is a grid of stacks like the ground's, with its own place and speed. */
#include "terrain.h"

int64_t parallax_shift(int factor, int centre)
{
    const int64_t fine = ((int64_t)PARALLAX_ONE - factor) * centre + PARALLAX_ONE / 2;
    return fine / PARALLAX_ONE - (fine % PARALLAX_ONE < 0);
}

static struct plane new_plane(const struct terrain *terrain, struct arena *arena,
                              const struct terrain_plan *plan, int index)
{
    const struct rect area = plan->planes[index].area;
    struct terrain *tiles = ARENA_NEW(arena, struct terrain, 1);
    *tiles = (struct terrain){
        .tile = plan->tile,
        .grid = { ceil_div(area.w, plan->tile.w), ceil_div(area.h, plan->tile.h) },
        .blocks = terrain->blocks,
    };
    terrain_make_stacks(tiles, arena, plan, index + 1);
    return (struct plane){ .plan = plan->planes[index], .tiles = tiles };
}

void terrain_make_planes(struct terrain *terrain, struct arena *arena,
                         const struct terrain_plan *plan)
{
    terrain->parallax_origin = plan->parallax_origin;
    terrain->planes = ARENA_NEW(arena, struct plane, plan->plane_count + 1);
    int count = 0;
    for (enum depth depth = DEPTH_FAR; depth < DEPTH_COUNT; depth++) {
        for (int i = 0; i < plan->plane_count; i++) {
            if (plan->planes[i].depth == depth)
                terrain->planes[count++] = new_plane(terrain, arena, plan, i);
        }
        if (depth == DEPTH_FAR && count > 0) {
            terrain->ground = &terrain->planes[count];
            terrain->planes[count++] = (struct plane){
                .plan = { .factor = { PARALLAX_ONE, PARALLAX_ONE },
                          .area = terrain_bounds(terrain) },
                .tiles = terrain,
            };
        }
        terrain->first_plane[depth + 1] = count;
    }
}

bool terrain_has_far_planes(const struct terrain *terrain)
{
    return terrain->ground != NULL;
}
