/* The look of each paving, and of the paint on it, one pixel at a time. */
#include "paving.h"

#include <stdlib.h>

enum { GRAIN_SIDE = 32, STREAK_LENGTH = 64, STREAK_WIDTH = 128, KERB_WIDTH = FIX(6) };

/* Noise has a mean of 0 and a deviation of FIX_ONE. It repeats, so that straights share tiles. */
struct painter {
    struct road_style style;
    int grain[GRAIN_SIDE * GRAIN_SIDE], stones[GRAIN_SIDE * GRAIN_SIDE],
        lumps[GRAIN_SIDE * GRAIN_SIDE];
    int streaks[STREAK_LENGTH * STREAK_WIDTH];
};

static void blur(int *values, int count, int stride, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        const int first = values[0];
        int before = values[(ptrdiff_t)(count - 1) * stride];
        for (int *value = values, i = 0; i < count; i++, value += stride) {
            const int here = *value;
            *value = (before + 2 * here + (i + 1 < count ? value[stride] : first)) / 4;
            before = here;
        }
    }
}

/* Each round of blurring adds a half to the square of the blobs' size. */
static void make_noise(struct random *random, int *values, struct size size, struct size rounds)
{
    const int count = size.w * size.h;
    for (int i = 0; i < count; i++) {
        for (int term = 0; term < 3; term++)
            values[i] += random_between(random, -8192, 8192);
    }
    for (int y = 0; y < size.h; y++)
        blur(values + (ptrdiff_t)y * size.w, size.w, 1, rounds.w);
    for (int x = 0; x < size.w; x++)
        blur(values + x, size.h, size.w, rounds.h);
    int64_t sum = 0, squares = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
        squares += (int64_t)values[i] * values[i];
    }
    const int mean = (int)(sum / count), deviation = square_root(squares / count);
    for (int i = 0; i < count; i++)
        values[i] = (values[i] - mean) * FIX_ONE / deviation;
}

struct painter *painter_create(struct arena *arena, const struct road_style *style)
{
    const struct size square = { GRAIN_SIDE, GRAIN_SIDE };
    struct painter *painter = ARENA_NEW(arena, struct painter, 1);
    struct random random = { 3 };
    painter->style = *style;
    make_noise(&random, painter->grain, square, (struct size){ 0, 0 });
    make_noise(&random, painter->stones, square, (struct size){ 1, 0 });
    make_noise(&random, painter->lumps, square, (struct size){ 3, 3 });
    make_noise(&random, painter->streaks, (struct size){ STREAK_WIDTH, STREAK_LENGTH },
               (struct size){ 1, 56 });
    return painter;
}

static int noise_at(const int *noise, struct point at)
{
    return noise[(unsigned)at.y % GRAIN_SIDE * GRAIN_SIDE + (unsigned)at.x % GRAIN_SIDE];
}

static int streak_at(const struct painter *painter, int along, int across)
{
    return painter->streaks[(unsigned)along / FIX_ONE % STREAK_LENGTH * STREAK_WIDTH +
                            (unsigned)across / FIX_ONE % STREAK_WIDTH];
}

static int times(int a, int b)
{
    return a * b / FIX_ONE;
}

static uint32_t colour(const struct painter *painter, enum ramp ramp, int tone)
{
    return painter->style.ramps[ramp][clamp_int((tone + FIX_ONE / 2) / FIX_ONE, 0, RAMP_STEPS - 1)];
}

/* 1 on the worn line, and 0 from so many pixels off it. */
static int wear(const struct road_pixel *p, int reach)
{
    const int share = min_int(FIX_ONE, abs(p->off_line) / reach);
    return FIX_ONE - times(share, share);
}

/* 1 in a wheel's rut, and -1 between two. */
static int rut(const struct road_pixel *p)
{
    enum { PITCH = FIX(12) };
    return clamp_int(abs(abs(p->off_line) % PITCH - PITCH / 2) * 5 / 12 - FIX(1.25), -FIX_ONE,
                     FIX_ONE);
}

/* Striped and rounded, with tapering ends. */
static uint32_t paint_kerb(const struct painter *painter, const struct road_pixel *p)
{
    if (p->kerb <= 0 || p->depth > 0)
        return 0;
    const int out = -p->depth * FIX_ONE / min_int(KERB_WIDTH, FIX(2) + p->kerb * 6 / 10);
    const int light =
        2 * times(out - FIX(0.5), p->sunward) + noise_at(painter->grain, p->at) / 5 - FIX(0.1);
    if (out >= FIX_ONE)
        return out < FIX(1.2) && p->sunward < FIX(0.2) ? colour(painter, RAMP_ROCK, FIX(2)) : 0;
    return wrap(p->edge_run, FIX(16)) < FIX(8) ? colour(painter, RAMP_STEEL, FIX(5.9) + light)
                                               : colour(painter, RAMP_RED, FIX(3.4) + light);
}

/* What the plough has thrown up. */
static uint32_t paint_bank(const struct painter *painter, const struct road_pixel *p)
{
    const int lumps = noise_at(painter->lumps, p->at),
              in = (p->depth + lumps * 6 / 10 + FIX(3)) / 4;
    if (abs(in) < FIX_ONE)
        return colour(painter, RAMP_POWDER,
                      FIX(6.7) - times(in, p->sunward) * 22 / 10 - times(in, in) * 12 / 10 +
                          (lumps - noise_at(painter->grain, p->at)) * 3 / 10);
    return abs(in - FIX_ONE) < FIX(0.45) + p->sunward * 3 / 10
               ? colour(painter, RAMP_POWDER, FIX(2.2) - p->sunward * 7 / 10)
               : 0;
}

static uint32_t paint_asphalt(const struct painter *painter, const struct road_pixel *p)
{
    const int grain = noise_at(painter->grain, p->at), worn = wear(p, 24);
    const bool is_snowbound = painter->style.is_snowbound;
    if (is_snowbound && p->depth > -FIX(1) && p->depth + noise_at(painter->lumps, p->at) < FIX(1))
        return colour(painter, RAMP_POWDER, FIX(1.6) + grain / 2);
    if (abs(p->depth - FIX(2.6)) < FIX(0.8))
        return colour(painter, RAMP_SLAB, FIX(6.8) + grain * 4 / 10);
    if (p->depth > 0)
        return colour(painter, RAMP_TAR,
                      FIX(5.3) + grain * 3 / 10 -
                          times(times(worn, (worn + FIX_ONE) / 2),
                                FIX(1.5) + streak_at(painter, p->along, p->off_line) * 45 / 100));
    const int reach = FIX(2.5) + (p->kerb > 0 && !is_snowbound) * KERB_WIDTH;
    return p->depth + grain * 11 / 10 > -reach
               ? colour(painter, RAMP_VERGE, painter->style.verge_tone + grain / 2)
               : 0;
}

static uint32_t paint_dirt(const struct painter *painter, const struct road_pixel *p)
{
    const int grain = noise_at(painter->grain, p->at), stones = noise_at(painter->stones, p->at),
              worn = wear(p, 30),
              depth = p->depth + noise_at(painter->lumps, p->at) * 7 / 10 + grain / 2;
    const int ruts =
        times(worn, streak_at(painter, p->along, p->off_line) / 2 - rut(p) * 45 / 100 - FIX(0.25));
    const int ridge =
        depth < FIX(1.5) ? times((-FIX(1.5) - depth) * 35 / 100, p->sunward) - FIX(1.2) : 0;
    const int pebble = worn >= FIX(0.4)     ? 0
                       : stones > FIX(2.1)  ? FIX(1.3)
                       : stones < -FIX(2.2) ? -FIX(0.9)
                                            : 0;
    return depth > -FIX(4)
               ? colour(painter, RAMP_DIRT,
                        painter->style.dirt_tone + grain * 22 / 100 + ruts + ridge + pebble)
               : 0;
}

static uint32_t paint_packed_snow(const struct painter *painter, const struct road_pixel *p)
{
    const int ruts = times(wear(p, 32), streak_at(painter, p->along, p->off_line) * 34 / 100 -
                                            rut(p) * 4 / 10 - FIX(0.55));
    const int tone = FIX(3.1) + noise_at(painter->grain, p->at) * 17 / 100 + ruts +
                     (noise_at(painter->stones, p->at) > FIX(2.2)) * FIX_ONE +
                     max_int(0, FIX(0.9) - p->depth / 10);
    return p->depth > -FIX(1) ? colour(painter, RAMP_POWDER, tone) : 0;
}

static uint32_t paint_ice(const struct painter *painter, const struct road_pixel *p)
{
    const int scratch = streak_at(painter, p->along, p->off_line);
    const int tone = FIX(2.1) + streak_at(painter, p->along, p->off_line / 4 + FIX(64)) / 5 +
                     ((scratch > FIX(1.2)) + (scratch > FIX(2))) * FIX_ONE +
                     max_int(0, FIX(1.6) - p->depth * 16 / 100);
    return p->depth > -FIX(1) ? colour(painter, RAMP_FROST, tone) : 0;
}

static uint32_t paint_cobbles(const struct painter *painter, const struct road_pixel *p)
{
    if (p->depth <= 0)
        return p->depth > -FIX(3) ? colour(painter, RAMP_STONE,
                                           wrap(p->edge_run, FIX(8)) < FIX(1) ? FIX(5.2) : FIX(6.8))
                                  : 0;
    const int x = p->at.x + floor_div(p->at.y, 4) * 2;
    const struct point stone = { wrap(floor_div(x, 4), 8), wrap(floor_div(p->at.y, 4), 8) };
    const bool is_joint = wrap(x, 4) == 3 || wrap(p->at.y, 4) == 3;
    return colour(painter, RAMP_BASALT,
                  FIX(5.5) + noise_at(painter->grain, stone) * 26 / 100 - is_joint * FIX(0.75) -
                      wear(p, 26) * 7 / 10 - (p->depth < FIX(1.5)) * FIX(1.5));
}

uint32_t paint_paving(const struct painter *painter, enum paving paving,
                      const struct road_pixel *pixel)
{
    static uint32_t (*const fills[PAVING_COUNT])(const struct painter *,
                                                 const struct road_pixel *) = {
        paint_asphalt, paint_dirt, paint_packed_snow, paint_ice, paint_cobbles
    };
    const bool has_bank = paving == PAVING_PACKED_SNOW || paving == PAVING_ICE ||
                          (paving == PAVING_ASPHALT && painter->style.is_snowbound);
    const uint32_t edge = pixel->depth > FIX(6) || paving == PAVING_DIRT ? 0
                          : has_bank ? paint_bank(painter, pixel)
                                     : paint_kerb(painter, pixel);
    return edge ? edge : fills[paving](painter, pixel);
}

static uint32_t ink(const struct painter *painter, const struct road_pixel *p)
{
    const int worn = noise_at(painter->stones, p->at) * 4 / 10;
    return painter->style.is_snowbound ? colour(painter, RAMP_POWDER, FIX(7) + worn)
                                       : colour(painter, RAMP_SLAB, FIX(6.5) + worn);
}

uint32_t paint_start(const struct painter *painter, const struct road_pixel *p, int across)
{
    const int x = floor_div(p->along, FIX_ONE), y = floor_div(across, FIX_ONE);
    if (x >= -6 && x < 6 && p->depth > FIX(4))
        return colour(painter, RAMP_STEEL,
                      wrap((x + 6) / 4 + floor_div(y, 4), 2)
                          ? FIX(6.2) + noise_at(painter->stones, p->at) * 4 / 10
                          : FIX(1));
    for (int i = 0; i < GRID_PLACES; i++) {
        const struct grid_place place = course_grid_place(i);
        const int back = place.along + 15 - x, off = abs(y - place.across);
        if (off <= 10 && (back == 0 || (off == 10 && back > 0 && back < 9)))
            return ink(painter, p);
    }
    return 0;
}

/* Three chevrons. */
uint32_t paint_arrow(const struct painter *painter, const struct road_pixel *p, struct point from,
                     int side)
{
    for (int i = 0; i < 3; i++) {
        const int x = from.x - FIX(17) * (i - 1), y = from.y - side * i * i * FIX_ONE,
                  slant = side * i * FIX(0.2);
        const int ahead = x + times(y, slant), off = abs(y - times(x, slant));
        if (off < FIX(9) && abs(ahead + off * 8 / 10 - FIX(4)) < FIX(2.2) &&
            noise_at(painter->stones, p->at) > -FIX(2.2))
            return ink(painter, p);
    }
    return 0;
}

int paving_fray(const struct painter *painter, const struct road_pixel *p)
{
    return 3 * noise_at(painter->stones, p->at) + 6 * streak_at(painter, p->along, p->off_line);
}
