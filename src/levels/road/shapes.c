/* Shapes: making and combining them. */
#include "plot.h"

#include <stdlib.h>

static int16_t limited(int depth)
{
    return (int16_t)clamp_int(depth, -DEEP_INSIDE, DEEP_INSIDE);
}

static struct shape blank(struct plot *plot)
{
    return (struct shape){ ARENA_NEW(plot->arena, int16_t, corner_count(plot)) };
}

#define SHAPE_OF(plot, depth_at_i)                              \
    const struct shape result = blank(plot);                    \
    for (int i = 0, count = corner_count(plot); i < count; i++) \
        result.depths[i] = limited(depth_at_i);                 \
    return result

struct shape shape_flat(struct plot *plot, int depth)
{
    SHAPE_OF(plot, depth);
}

struct shape shape_verge(struct plot *plot, int from)
{
    SHAPE_OF(plot, plot->verges[i] - from);
}

static int least_depth(const struct shape *shapes, int corner)
{
    int depth = DEEP_INSIDE;
    for (; shapes->depths; shapes++)
        depth = min_int(depth, shapes->depths[corner]);
    return depth;
}

struct shape shape_common(struct plot *plot, const struct shape *shapes)
{
    SHAPE_OF(plot, least_depth(shapes, i));
}

struct shape shape_either(struct plot *plot, struct shape a, struct shape b)
{
    SHAPE_OF(plot, max_int(a.depths[i], b.depths[i]));
}

struct shape shape_summed(struct plot *plot, struct shape a, struct shape b)
{
    SHAPE_OF(plot, a.depths[i] + b.depths[i]);
}

struct shape shape_grown(struct plot *plot, struct shape shape, int by)
{
    SHAPE_OF(plot, shape.depths[i] + by);
}

struct shape shape_outside(struct plot *plot, struct shape shape)
{
    SHAPE_OF(plot, -shape.depths[i]);
}

struct shape shape_rim(struct plot *plot, struct shape shape, int depth, int half_width)
{
    SHAPE_OF(plot, half_width - abs(shape.depths[i] - depth));
}

struct shape shape_lowered(struct plot *plot, struct shape shape)
{
    SHAPE_OF(plot, shape.depths[i > plot->grid.w ? i - plot->grid.w - 1 : i]);
}

static int oval_depth(struct point off, struct size radii)
{
    const int radius = min_int(radii.w, radii.h);
    const struct point round = { off.x * radius / radii.w, off.y * radius / radii.h };
    return abs(round.x) + abs(round.y) > 2 * radius + 200 ? -DEEP_INSIDE
                                                          : radius - vector_length(round);
}

struct shape shape_oval(struct plot *plot, struct point centre, struct size radii)
{
    SHAPE_OF(plot, oval_depth(point_sub(corner_pixel(plot, i), centre), radii));
}

/* Random values on a coarser grid, blended smoothly. */
static void add_octave(struct plot *plot, struct random *random, struct shape shape, int pitch,
                       int amplitude)
{
    const int columns = plot->grid.w / pitch + 2, count = columns * (plot->grid.h / pitch + 2);
    int *values = ARENA_NEW(plot->arena, int, count);
    int *eased = ARENA_NEW(plot->arena, int, pitch);
    for (int i = 0; i < count; i++)
        values[i] = random_between(random, -amplitude, amplitude);
    for (int i = 0; i < pitch; i++)
        eased[i] = i * i * (3 * pitch - 2 * i) * FIX_ONE / (pitch * pitch * pitch);
    int16_t *depth = shape.depths;
    for (int y = 0; y <= plot->grid.h; y++) {
        const int *above = values + (ptrdiff_t)(y / pitch) * columns, down = eased[y % pitch];
        for (int x = 0; x <= plot->grid.w; above++) {
            const int left = above[0] * (FIX_ONE - down) + above[columns] * down,
                      right = above[1] * (FIX_ONE - down) + above[columns + 1] * down;
            for (int i = 0; i < pitch && x <= plot->grid.w; i++, x++, depth++)
                *depth = limited(*depth + (left * (FIX_ONE - eased[i]) + right * eased[i]) /
                                              (FIX_ONE * FIX_ONE));
        }
    }
}

struct shape shape_noise(struct plot *plot, int size, int deviation, int mean)
{
    const struct shape shape = shape_flat(plot, mean);
    const int key[] = { plot->circuit->seed, size, deviation, mean };
    struct random random = { hash_words(HASH_START, key, sizeof key) };
    const int pitch = max_int(3, size * 3 / TILE);
    add_octave(plot, &random, shape, pitch, deviation * 21 / 10);
    add_octave(plot, &random, shape, pitch / 2 + 1, deviation);
    return shape;
}

/* One of the two sweeps of a chamfer distance transform. */
static void sweep(const struct plot *plot, int16_t *depths, int step)
{
    enum { DIAGONAL = TILE * 14 / 10 };
    const int width = plot->grid.w + 1, height = plot->grid.h + 1;
    for (int row = 0; row < height; row++) {
        const int first = step > 0 ? row * width : (height - row) * width - 1;
        for (int column = 0, i = first; column < width; column++, i += step) {
            int depth = depths[i];
            if (column > 0)
                depth = min_int(depth, depths[i - step] + TILE);
            if (row > 0)
                depth = min_int(depth, depths[i - step * width] + TILE);
            if (row > 0 && column > 0)
                depth = min_int(depth, depths[i - step * (width + 1)] + DIAGONAL);
            if (row > 0 && column + 1 < width)
                depth = min_int(depth, depths[i - step * (width - 1)] + DIAGONAL);
            depths[i] = (int16_t)depth;
        }
    }
}

static struct shape swept(const struct plot *plot, struct shape shape)
{
    sweep(plot, shape.depths, 1);
    sweep(plot, shape.depths, -1);
    return shape;
}

static struct shape outline(struct plot *plot, struct shape shape)
{
    SHAPE_OF(plot, shape.depths[i] > 0 ? DEEP_INSIDE : -TILE / 2);
}

struct shape shape_inland(struct plot *plot, struct shape shape)
{
    return swept(plot, outline(plot, shape));
}

struct shape shape_room(struct plot *plot, int from)
{
    const struct shape shape = shape_flat(plot, DEEP_INSIDE);
    const int width = plot->grid.w + 1;
    for (int y = 0; y < plot->grid.h; y++) {
        for (int x = 0; x < plot->grid.w; x++) {
            int16_t *corner = &shape.depths[y * width + x];
            if (plot->uses[y * plot->grid.w + x] != USE_FREE)
                corner[0] = corner[1] = corner[width] = corner[width + 1] =
                    (int16_t)(-from - TILE / 2);
        }
    }
    return swept(plot, shape);
}

int shape_in_cell(const struct plot *plot, struct shape shape, struct point cell)
{
    const int width = plot->grid.w + 1;
    const int16_t *corner = &shape.depths[clamp_int(cell.y, 0, plot->grid.h - 1) * width +
                                          clamp_int(cell.x, 0, plot->grid.w - 1)];
    return (corner[0] + corner[1] + corner[width] + corner[width + 1]) / 4;
}
