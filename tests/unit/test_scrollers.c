/* Each scroller's picture and painting cost, against a reference renderer. */
#include "terrain_fixture.h"

enum { UNPAINTED = 0x00ff00ff, WALKS = 60, WALK_FRAMES = 400 };

/* A scroller on a terrain, and the reference that it must match. */
struct rig {
    char label[64];
    struct terrain *terrain;
    struct reference reference;
    struct blitter blitter;
    struct scroller *scroller;
    struct scroller_trace trace;
    struct image view, want;
    struct point camera;
    int frame;
};

static struct rig *rig_create(enum scroller_kind kind, const struct terrain_plan *plan,
                              struct size view, int decal_tile_capacity)
{
    struct rig *rig = ARENA_NEW(&test_arena, struct rig, 1);
    *rig = (struct rig){ .terrain = terrain_create(&test_arena, plan, decal_tile_capacity),
                         .reference = reference_create(plan, decal_tile_capacity),
                         .blitter = blitter_for(simd_best()),
                         .view = plain_image(view, 0),
                         .want = plain_image(view, 0) };
    snprintf(rig->label, sizeof rig->label, "%s", scroller_names[kind]);
    const struct scroller_setup setup = { .kind = kind,
                                          .terrain = rig->terrain,
                                          .view = view,
                                          .goes_sideways = kind != SCROLLER_MIRROR };
    struct size size;
    struct error err;
    ck_assert_msg(scroller_measure(&setup, &size, &err), "%s", err.cause);
    rig->scroller =
        scroller_create(&test_arena, &setup, &rig->blitter, plain_image(size, UNPAINTED));
    scroller_set_trace(rig->scroller, &rig->trace);
    return rig;
}

/* Moves the camera and checks the view. Returns the cost of what could not wait. */
static int show(struct rig *rig, struct point step, bool by_whole_blocks)
{
    rig->camera = point_add(rig->camera, step);
    rig->trace.window_count = rig->trace.painted_count = 0;
    rig->blitter.spent = 0;
    scroller_follow(rig->scroller, rig->camera, by_whole_blocks);
    const int urgent_cost = (int)rig->blitter.spent;

    naive_fill(rig->view, image_bounds(rig->view), UNPAINTED);
    scroller_copy(rig->scroller, rig->view);
    reference_paint(&rig->reference, rig->want, rig->camera);
    expect_image(rig->view, rig->want, "%s, frame %d, camera %d,%d", rig->label, rig->frame++,
                 rig->camera.x, rig->camera.y);
    return urgent_cost;
}

static int pixels_painted(const struct rig *rig)
{
    int pixels = 0;
    for (int i = 0; i < rig->trace.painted_count; i++)
        pixels += rig->trace.painted[i].w * rig->trace.painted[i].h;
    return pixels;
}

/* One coordinate of a wandering camera, which turns back once the map is out of sight. */
struct wanderer {
    int low, high, tile, speed;
};

static int next_step(struct random *random, struct wanderer *axis, int position)
{
    const int roll = random_between(random, 1, 100);
    if (roll == 1)
        return random_between(random, axis->low, axis->high) - position;
    if (roll <= 3)
        return floor_div(position, axis->tile) * axis->tile - position;
    if (roll <= 6)
        axis->speed = random_between(random, -axis->tile, axis->tile);
    else if (roll <= 9)
        axis->speed = random_between(random, -1, 1);
    else if (roll <= 11 || (roll <= 40 && position % axis->tile == 0))
        axis->speed = -axis->speed;
    if ((position < axis->low && axis->speed <= 0) || (position > axis->high && axis->speed >= 0))
        axis->speed = position < axis->low ? axis->tile : -axis->tile;
    return axis->speed;
}

static void add_decal_near_view(struct rig *rig, struct random *random, struct sheet sheet)
{
    const struct rect view = { rig->camera.x, rig->camera.y, rig->view.w, rig->view.h };
    const struct decal decal = random_decal(random, sheet, rect_grow(view, 48));
    const struct sprite *sprite = &sheet.frames[decal.frame];
    draw_whole_decal(rig->terrain, &rig->blitter, rig->scroller, sprite, decal.centre);
    reference_decal(&rig->reference, sprite, decal.centre);
}

static struct rig *random_rig(struct random *random, enum scroller_kind kind, int seed)
{
    static const struct size tiles[] = { { 8, 8 }, { 16, 16 }, { 32, 32 }, { 5, 7 }, { 24, 40 } };
    static const struct size maps[] = { { 300, 400 }, { 30, 20 },   { 40, 400 }, { 300, 30 },
                                        { 200, 200 }, { 130, 500 }, { 250, 250 } };
    const struct size tile = tiles[seed % COUNT_OF(tiles)], map = maps[seed % COUNT_OF(maps)];
    const struct size grid = { ceil_div(map.w, tile.w), ceil_div(map.h, tile.h) };
    const struct size view =
        seed % 4 ? (struct size){ 41 + seed % 23, 67 - seed % 29 } : (struct size){ 64, 64 };
    const struct terrain_plan plan = random_plan(random, tile, grid);
    struct rig *rig = rig_create(kind, &plan, view, seed % 2 ? 6 : grid.w * grid.h);
    snprintf(rig->label, sizeof rig->label, "%s, seed %d", scroller_names[kind], seed);
    return rig;
}

static void walk(enum scroller_kind kind, int seed)
{
    struct random random = { (uint64_t)seed };
    struct rig *rig = random_rig(&random, kind, seed);
    const struct sheet sheet = random_sheet(&random, (struct size){ 20, 18 }, 12);
    const struct size tile = terrain_tile(rig->terrain);
    const struct rect map = terrain_bounds(rig->terrain);
    struct wanderer across = { -rig->view.w, map.w, tile.w, 1 };
    struct wanderer along = { -rig->view.h, map.h, tile.h, -1 };
    rig->camera.x = random_between(&random, -10, map.w / 2);

    for (int frame = 0; frame < WALK_FRAMES; frame++) {
        const bool works_ahead = seed % 3 == 2 ? frame / 25 % 2 : seed % 3;
        if (random_between(&random, 0, 3) == 0)
            add_decal_near_view(rig, &random, sheet);
        const int x = kind == SCROLLER_MIRROR ? 0 : next_step(&random, &across, rig->camera.x);
        show(rig, (struct point){ x, next_step(&random, &along, rig->camera.y) }, !works_ahead);
        if (works_ahead)
            scroller_work_ahead(rig->scroller, frame % 7 ? 0 : random_between(&random, 0, 20000));
    }
}

START_TEST(every_scroller_shows_the_reference_wherever_the_camera_wanders)
{
    for (int seed = 0; seed < WALKS; seed++) {
        walk((enum scroller_kind)_i, seed);
        arena_free(&test_arena);
    }
}
END_TEST

START_TEST(decals_that_scroll_away_are_there_on_the_way_back)
{
    struct random random = { 1 };
    const struct terrain_plan plan =
        random_plan(&random, (struct size){ 16, 16 }, (struct size){ 5, 40 });
    const struct sheet sheet = random_sheet(&random, (struct size){ 20, 20 }, 6);
    struct rig *rig = rig_create((enum scroller_kind)_i, &plan, (struct size){ 64, 48 }, 200);
    show(rig, (struct point){ 0, 0 }, false);
    const struct image unmarked = copy_of_image(rig->view);
    for (int i = 0; i < 40; i++)
        add_decal_near_view(rig, &random, sheet);
    for (int frame = 0; frame < 200; frame++) {
        show(rig, (struct point){ 0, frame < 100 ? 5 : -5 }, false);
        scroller_work_ahead(rig->scroller, 0);
    }
    ck_assert(!images_match(rig->view, unmarked));
}
END_TEST

static struct rig *classic_rig(void)
{
    const struct terrain_plan plan =
        opaque_plan(&(struct random){ 2 }, (struct size){ 32, 32 }, (struct size){ 9, 64 });
    struct rig *rig = rig_create(SCROLLER_MIRROR, &plan, (struct size){ 288, 288 }, 0);
    rig->camera.y = 55 * 32;
    return rig;
}

START_TEST(at_4_px_a_frame_mirror_paints_4_scanlines_and_their_twins_and_none_urgently)
{
    enum { WARM_UP = 30 };
    struct rig *rig = classic_rig();
    int window_jumps = 0;
    for (int frame = 0; frame < 420; frame++) {
        const int last_window_y = rig->trace.window[0].y;
        const int urgent_cost = show(rig, (struct point){ 0, -4 }, false);
        scroller_work_ahead(rig->scroller, 0);
        if (frame < WARM_UP)
            continue;
        ck_assert_int_eq(urgent_cost, 0);
        ck_assert_int_eq(pixels_painted(rig), 2 * 4 * 288);
        ck_assert_int_eq(rig->trace.window_count, 1);
        window_jumps += rig->trace.window[0].y > last_window_y;
    }
    ck_assert_int_eq(window_jumps, 5);
}
END_TEST

START_TEST(without_working_ahead_mirror_paints_a_row_of_blocks_every_8_frames)
{
    struct rig *rig = classic_rig();
    show(rig, (struct point){ 0, 0 }, true);
    for (int frame = 0; frame < 100; frame++) {
        show(rig, (struct point){ 0, -4 }, true);
        ck_assert_int_eq(pixels_painted(rig), frame % 8 == 0 ? 2 * 32 * 288 : 0);
    }
}
END_TEST

START_TEST(at_5_by_3_px_a_frame_and_turning_back_ring_paints_in_slices_and_in_time)
{
    enum { WARM_UP = 40 };
    const struct terrain_plan plan =
        opaque_plan(&(struct random){ 3 }, (struct size){ 16, 16 }, (struct size){ 63, 41 });
    struct rig *rig = rig_create(SCROLLER_RING, &plan, (struct size){ 640, 360 }, 0);
    const struct rect cameras = { 0, 0, 63 * 16 - 640, 41 * 16 - 360 };
    struct point step = { 5, 3 };
    int max_tiles = 0;
    for (int frame = 0; frame < 700; frame++) {
        if (!rect_contains(cameras, (struct point){ rig->camera.x + step.x, 0 }))
            step.x = -step.x;
        if (!rect_contains(cameras, (struct point){ 0, rig->camera.y + step.y }))
            step.y = -step.y;
        const int urgent_cost = show(rig, step, false);
        ck_assert_msg(frame < WARM_UP || urgent_cost == 0, "frame %d cost %d", frame, urgent_cost);
        scroller_work_ahead(rig->scroller, 0);
        if (frame >= WARM_UP)
            max_tiles = max_int(max_tiles, rig->trace.painted_count);
    }
    /* A column of 28 tiles is due every 16/5 frames and a row of 45 every 16/3: 17.2 a frame. */
    ck_assert_int_lt(max_tiles, 2 * 17);
}
END_TEST

static struct error refusal_of(enum scroller_kind kind, struct size grid)
{
    const struct terrain_plan plan =
        opaque_plan(&(struct random){ 4 }, (struct size){ 64, 64 }, grid);
    const struct scroller_setup setup = { .kind = kind,
                                          .terrain = terrain_create(&test_arena, &plan, 0),
                                          .view = { 288, 288 },
                                          .goes_sideways = true };
    struct size size;
    struct error err;
    ck_assert(!scroller_measure(&setup, &size, &err));
    EXPECT_TEXT(err.cause, "use --scroller ring");
    return err;
}

START_TEST(mirror_refuses_to_go_sideways)
{
    const struct error err = refusal_of(SCROLLER_MIRROR, (struct size){ 8, 8 });
    EXPECT_TEXT(err.cause, "the mirror scroller only goes up and down");
}
END_TEST

START_TEST(world_refuses_a_map_past_its_memory_limit)
{
    const struct error err = refusal_of(SCROLLER_WORLD, (struct size){ 256, 256 });
    EXPECT_TEXT(err.cause, "1042 MB for this 16384x16384 map, and its limit is 256 MB");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("scrollers");
    add_loop_test(suite, every_scroller_shows_the_reference_wherever_the_camera_wanders,
                  SCROLLER_COUNT);
    add_loop_test(suite, decals_that_scroll_away_are_there_on_the_way_back, SCROLLER_COUNT);
    add_test(suite, at_4_px_a_frame_mirror_paints_4_scanlines_and_their_twins_and_none_urgently);
    add_test(suite, without_working_ahead_mirror_paints_a_row_of_blocks_every_8_frames);
    add_test(suite, at_5_by_3_px_a_frame_and_turning_back_ring_paints_in_slices_and_in_time);
    add_test(suite, mirror_refuses_to_go_sideways);
    add_test(suite, world_refuses_a_map_past_its_memory_limit);
    return suite;
}
