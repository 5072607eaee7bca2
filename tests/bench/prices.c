/* Measures the blitter and fits time = call + rows * row + pixels * pixel to each operation, in
 * units of one copied pixel. The table in src/engine/blit/blit.c comes from this. */
#include "warpway/engine/blit.h"

#include <math.h>

enum { FILL = BLIT_OP_COUNT, OP_COUNT, UNKNOWNS = 2 + OP_COUNT, BLITS = 64, TRIES = 200 };
static const char *const op_names[OP_COUNT] = { "copy", "mask",  "blend", "shadow",
                                                "glow", "flash", "fill" };
static const struct size shapes[] = { { 8, 8 },   { 16, 16 }, { 32, 4 },  { 32, 32 },
                                      { 64, 16 }, { 64, 64 }, { 128, 96 } };

struct bench {
    struct blitter blitter;
    struct image view, sprite;
};

/* The minimum time of one blit, at places all over the view, as sprites are. */
static double measure_ns(struct bench *bench, int op, struct size shape)
{
    struct random random = { 1 };
    struct point places[BLITS];
    for (int i = 0; i < BLITS; i++) {
        places[i].x = random_between(&random, 0, bench->view.w - shape.w);
        places[i].y = random_between(&random, 0, bench->view.h - shape.h);
    }
    const struct image sprite = { bench->sprite.pixels, shape.w, shape.h, shape.w };
    double min_ns = INFINITY;
    for (int try = 0; try < TRIES; try++) {
        const int64_t start = clock_now_ns();
        for (int i = 0; i < BLITS; i++) {
            if (op == FILL)
                blit_fill(&bench->blitter, bench->view, rect_at(places[i], shape), OPAQUE_BLACK);
            else
                blit(&bench->blitter, (enum blit_op)op, bench->view, places[i], sprite);
        }
        min_ns = fmin(min_ns, (double)(clock_now_ns() - start) / BLITS);
    }
    return min_ns;
}

/* Gauss-Jordan, on normal equations whose last column is the right-hand side. */
static void solve(double system[UNKNOWNS][UNKNOWNS + 1], double solution[UNKNOWNS])
{
    for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
        for (int row = 0; row < UNKNOWNS; row++) {
            const double share = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
            for (int column = 0; column <= UNKNOWNS; column++)
                system[row][column] -= share * system[pivot][column];
        }
    }
    for (int i = 0; i < UNKNOWNS; i++)
        solution[i] = system[i][UNKNOWNS] / system[i][i];
}

static void fit(struct bench *bench)
{
    double system[UNKNOWNS][UNKNOWNS + 1] = { { 0 } }, ns[OP_COUNT][COUNT_OF(shapes)],
                                       costs[UNKNOWNS];
    for (int op = 0; op < OP_COUNT; op++) {
        for (int s = 0; s < COUNT_OF(shapes); s++) {
            ns[op][s] = measure_ns(bench, op, shapes[s]);
            /* Divided by the time, to minimize the relative error. */
            double terms[UNKNOWNS + 1] = { 1 / ns[op][s], shapes[s].h / ns[op][s], [UNKNOWNS] = 1 };
            terms[2 + op] = shapes[s].w * shapes[s].h / ns[op][s];
            for (int row = 0; row < UNKNOWNS; row++) {
                for (int column = 0; column <= UNKNOWNS; column++)
                    system[row][column] += terms[row] * terms[column];
            }
        }
    }
    solve(system, costs);

    const double unit_ns = costs[2 + BLIT_COPY];
    double squares = 0;
    for (int op = 0; op < OP_COUNT; op++) {
        for (int s = 0; s < COUNT_OF(shapes); s++)
            squares += pow(
                (costs[0] + shapes[s].h * (costs[1] + shapes[s].w * costs[2 + op])) / ns[op][s] - 1,
                2);
    }
    printf("%-7s %7.3f", simd_names[bench->blitter.level], unit_ns);
    for (int i = 0; i < UNKNOWNS; i++)
        printf(" %6.2f", costs[i] / unit_ns);
    printf(" %5.0f%%\n", 100 * sqrt(squares / (OP_COUNT * COUNT_OF(shapes))));
}

int main(void)
{
    struct arena arena = { 0 };
    struct bench bench = { .view = image_create(&arena, (struct size){ 288, 360 }),
                           .sprite = image_create(&arena, (struct size){ 128, 96 }) };
    for (int i = 0; i < bench.sprite.w * bench.sprite.h; i++)
        bench.sprite.pixels[i] = i % 32 < 24 ? 0xff405060 : 0;

    printf("%-7s %7s %6s %6s", "kernels", "unit ns", "call", "row");
    for (int op = 0; op < OP_COUNT; op++)
        printf(" %6s", op_names[op]);
    printf(" %6s\n", "error");
    for (enum simd_level level = SIMD_SCALAR; level < SIMD_LEVEL_COUNT; level++) {
        if (simd_is_usable(level)) {
            bench.blitter = blitter_for(level);
            fit(&bench);
        }
    }
    arena_free(&arena);
    return 0;
}
