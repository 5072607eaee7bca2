/* Draws fences, and rows of stamps, at a fixed gap from the road's edge. */
#include "plot.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A fence's stamp has two tiles for each pixel of its height. In those, a column is a pixel
     * along the fence, and a row half a pixel from its middle. */
    FENCE_PERIOD = 2 * TILE,
    FENCE_REACH = 6,
    FENCE_SLICE_MAX = 16,
    STRIDE_MAX = 12,
    POST_SIDE_MAX = 2 * FENCE_REACH + STRIDE_MAX + 1,
    POST_PIXEL_MAX = POST_SIDE_MAX * POST_SIDE_MAX,
};

struct point plot_roadside(const struct plot *plot, int along, int side, int gap)
{
    const int half = station_at(plot->course, floor_div(along, STATION_PITCH))->half_width;
    return point_to_pixels(course_point(plot->course, along, side * (half + FIX(gap))));
}

bool plot_is_clear(const struct plot *plot, struct point at, int gap)
{
    return plot_use_at(plot, at) != USE_DESIGNER &&
           course_verge(plot->course, point_to_fix(at)) > FIX(gap - 5);
}

void plot_take_around(struct plot *plot, struct point at, int side)
{
    plot_take(plot, rect_around(at, (struct size){ side, side }), USE_SOLID);
}

/* How far the line runs while the middle of the road goes one station on, in FIX units. */
static int stride_of(const struct plot *plot, int along, struct stretch_of_side line)
{
    const int across =
        line.side *
        (station_at(plot->course, floor_div(along, STATION_PITCH))->half_width + FIX(line.gap));
    return vector_length(point_sub(course_point(plot->course, along + STATION_PITCH, across),
                                   course_point(plot->course, along, across)));
}

struct fence_pixel {
    struct point at;
    uint8_t run, off;
};

struct post { /* One station's length of fence. */
    struct fence_pixel *pixels;
    int count;
};

/* How far from its middle any slice of a fence reaches, in half pixels. */
static int fence_width(const struct plot *plot, const struct stamp *profile)
{
    int width = 0;
    for (int i = 6; i < profile->cells.count; i += 3) {
        enum blit_op op;
        const struct rect drawn = image_trim(kit_tile(plot->kit, profile->cells.items[i + 2]), &op);
        width = max_int(width, drawn.y + drawn.h);
    }
    return min_int(width, 2 * FENCE_REACH);
}

/* run.x is how far along the fence the post starts, and run.y is its length. */
static struct post trace_post(struct arena *arena, const struct plot *plot, int along,
                              struct stretch_of_side line, struct point run, int width)
{
    struct fence_pixel pixels[POST_PIXEL_MAX];
    const struct station *station = station_at(plot->course, along / STATION_PITCH);
    const struct point centre = plot_roadside(plot, along, line.side, line.gap);
    const int reach = FENCE_REACH + run.y / FIX_ONE / 2, half_stride = run.y / 2 + FIX(0.6);
    int count = 0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const struct point at = { centre.x + x, centre.y + y },
                               middle = { FIX(at.x) + FIX(0.5), FIX(at.y) + FIX(0.5) };
            const int further = along_of(station, middle),
                      off = abs(line.side * across_of(station, middle) - station->half_width -
                                FIX(line.gap));
            if (abs(further) <= half_stride && off < FIX(width) / 2)
                pixels[count++] = (struct fence_pixel){
                    at, (uint8_t)wrap(floor_div(run.x + further, FIX_ONE), FENCE_PERIOD),
                    (uint8_t)(2 * off / FIX_ONE)
                };
        }
    }
    const struct post post = { ARENA_NEW(arena, struct fence_pixel, count), count };
    memcpy(post.pixels, pixels, (size_t)count * sizeof *pixels);
    return post;
}

/* With a shadow's colour, draws the slice's shape in that. */
static void draw_slice(struct plot *plot, const int *cells, const struct post *posts, int count,
                       struct point shift, const uint32_t *shadow)
{
    uint32_t colours[2 * FENCE_REACH][FENCE_PERIOD];
    for (int run = 0; run < FENCE_PERIOD; run++) {
        const struct image tile = kit_tile(plot->kit, cells[run < TILE ? 2 : 5]);
        for (int off = 0; off < 2 * FENCE_REACH; off++) {
            const uint32_t colour = *image_at(tile, run % TILE, off);
            colours[off][run] = colour && shadow ? *shadow : colour;
        }
    }
    for (const struct post *post = posts; post < posts + count; post++) {
        struct dot dots[POST_PIXEL_MAX];
        int found = 0;
        for (int i = 0; i < post->count; i++) {
            const struct fence_pixel pixel = post->pixels[i];
            const uint32_t colour = colours[pixel.off][pixel.run];
            dots[found] = (struct dot){ point_add(pixel.at, shift), colour };
            found += colour != 0; /* A branch would often be mispredicted. */
        }
        canvas_put_dots(plot->board, dots, found, SOLID);
    }
}

/* Draws a slice at a time from the ground up, each a pixel higher on the screen: first all their
 * shadows, whose colour is in slice 0, and then the slices themselves. */
static void raise_fence(struct plot *plot, const struct stamp *profile, const struct post *posts,
                        int count)
{
    const int slices = min_int(FENCE_SLICE_MAX, profile->cells.count / 6);
    for (int pass = 0; pass < 2; pass++) {
        for (int slice = 1; slice < slices; slice++) {
            const int *cells = profile->cells.items + (ptrdiff_t)6 * slice, height = slice - 1;
            if (pass == 0)
                draw_slice(plot, cells, posts, count,
                           (struct point){ height * 2 / 3, height * 2 / 3 },
                           kit_tile(plot->kit, profile->cells.items[2]).pixels);
            else
                draw_slice(plot, cells, posts, count, (struct point){ 0, -height }, NULL);
        }
    }
}

void plot_fence(struct plot *plot, const char *kind, struct stretch_of_side line)
{
    struct arena arena = { 0 };
    const int post_count = max_int(0, ceil_div(line.length, STATION_PITCH) + 1);
    struct post *posts = ARENA_NEW(&arena, struct post, post_count);
    const struct stamp *profile = kit_group(plot->kit, kind).stamps;
    const int width = fence_width(plot, profile);
    const int first = wrap(line.start, plot->course->length) / STATION_PITCH * STATION_PITCH;
    for (int i = 0, run = 0; i < post_count; i++) {
        const int along = first + i * STATION_PITCH;
        const struct point at = plot_roadside(plot, along, line.side, line.gap);
        const int stride = min_int(FIX(STRIDE_MAX), stride_of(plot, along, line));
        if (plot_is_clear(plot, at, line.gap)) {
            posts[i] = trace_post(&arena, plot, along, line, (struct point){ run, stride }, width);
            plot_take_around(plot, at, 6);
        }
        run += stride;
    }
    raise_fence(plot, profile, posts, post_count);
    arena_free(&arena);
}

/* From the top of the map down, so that each overlaps the one behind it. */
static int compare_spots(const void *a, const void *b)
{
    const int *left = a, *right = b;
    return sign_of(left[1] != right[1] ? left[1] - right[1] : left[2] - right[2]);
}

void plot_line_up(struct plot *plot, const char *name, struct stretch_of_side line, int pitch)
{
    const struct group group = kit_group(plot->kit, name);
    int(*spots)[3] = arena_alloc(plot->arena, (size_t)line.length + 1, sizeof *spots);
    int count = 0, run = FIX(pitch);
    for (int along = line.start, stride = 0; along < line.start + line.length; along++) {
        if ((along - line.start) % STATION_PITCH == 0)
            stride = stride_of(plot, along, line) / STATION_PITCH;
        if ((run += stride) < FIX(pitch))
            continue;
        run %= FIX(pitch);
        const struct point at = plot_roadside(plot, along, line.side, line.gap);
        if (!plot_is_clear(plot, at, line.gap))
            continue;
        spots[count][0] = at.x;
        spots[count][1] = at.y;
        spots[count][2] = count;
        count++;
    }
    qsort(spots, (size_t)count, sizeof *spots, compare_spots);
    for (int i = 0; i < count; i++) {
        const struct point at = { spots[i][0], spots[i][1] };
        canvas_stamp(plot->board, &group.stamps[spots[i][2] % group.count], at);
        plot_take_around(plot, at, 6);
    }
}
