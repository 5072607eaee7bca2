/* The compositor is judged by its picture, against one that is drawn naively from the scene. */
#include "terrain_fixture.h"
#include "warpway/engine/compose.h"

enum { SHEET_SHAPES, SHEET_SWATCHES, SHEET_PANEL, SHEET_COUNT };
enum { SHAPE_COUNT = 12, SWATCH_COUNT = 256, FIELDS_PER_PANEL = 8, FIELD_COUNT = 16 };
enum { SPRITE_MAX = 200, DECAL_TILE_MAX = 60 };

static const struct size tile = { 16, 16 }, grid = { 12, 30 }, swatch = { 4, 4 };
static const struct layout layout = {
    .picture = { 136, 80 },
    .view = { 40, 0, 96, 80 },
    .panels = { { { 0, 0, 40, 80 }, SHEET_PANEL }, { { 100, 4, 30, 72 }, NO_SHEET } },
    .panel_count = 2,
};

struct rig {
    struct random random;
    struct sheet sheets[SHEET_COUNT];
    struct image panel, want;
    struct reference reference;
    struct compositor *compositor;
    struct scene *scene;
    struct image screen;
    struct screen_buffer buffer;
    struct scaler *scaler;
    int frame;
};

/* Swatches are plain squares, so a pixel tells which frame was drawn. */
static uint32_t swatch_colour(int frame)
{
    return 0xffabcd00 | (uint32_t)frame;
}

static struct sheet swatch_sheet(void)
{
    const struct image strip = plain_image((struct size){ SWATCH_COUNT * swatch.w, swatch.h }, 0);
    for (int i = 0; i < SWATCH_COUNT; i++)
        naive_fill(strip, rect_at((struct point){ i * swatch.w, 0 }, swatch), swatch_colour(i));
    return sheet_cut(&test_arena, strip, SWATCH_COUNT);
}

static struct engine_options balanced(enum scroller_kind kind)
{
    return (struct engine_options){ kind, simd_best(), true };
}

/* Destroys the previous rig. Each has the same terrain, sheets and random numbers. */
static struct rig *rig_create(struct engine_options engine)
{
    static struct rig only_rig;
    struct rig *rig = &only_rig;
    compositor_destroy(rig->compositor);
    *rig = (struct rig){ 0 };
    const struct terrain_plan plan = random_plan(&rig->random, tile, grid);
    rig->reference = reference_create(&plan, DECAL_TILE_MAX);
    rig->panel = random_image(&rig->random, rect_size(layout.panels[0].area), ALPHA_OPAQUE);
    rig->sheets[SHEET_SHAPES] = random_sheet(&rig->random, (struct size){ 20, 20 }, SHAPE_COUNT);
    rig->sheets[SHEET_SWATCHES] = swatch_sheet();
    rig->sheets[SHEET_PANEL] = sheet_cut(&test_arena, rig->panel, 1);
    rig->scene = scene_create(&test_arena, SPRITE_MAX);
    rig->screen = plain_image(layout.picture, 0);
    rig->buffer = screen_buffer_of(rig->screen);
    rig->scaler = scaler_create(&test_arena, SIMD_SCALAR);
    rig->want = plain_image(layout.picture, 0);

    const struct compositor_setup setup = {
        .engine = engine,
        .layout = layout,
        .terrain = terrain_create(&test_arena, &plan, DECAL_TILE_MAX),
        .sheets = rig->sheets,
        .goes_sideways = engine.scroller == SCROLLER_RING,
    };
    struct error err;
    rig->compositor = compositor_create(&setup, &err);
    ck_assert_msg(rig->compositor, "%s", err.cause);
    return rig;
}

/* The screen lasts from frame to frame, so a patch whose version was not raised goes stale. */
static void present(struct rig *rig)
{
    scaler_present(rig->scaler, compositor_picture(rig->compositor),
                   fit_picture(layout.picture, layout.picture, (struct scaling_options){ 0 }),
                   &rig->buffer);
    rig->frame++;
}

static struct frame_cost run_frame(struct rig *rig)
{
    const struct frame_cost cost = compose_frame(rig->compositor, rig->scene);
    present(rig);
    return cost;
}

static void add_decal(struct rig *rig, struct point centre, int sheet, int frame)
{
    scene_add_decal(rig->scene, centre, sheet, frame);
    reference_decal(&rig->reference, &rig->sheets[sheet].frames[frame], centre);
}

static void add_random_decals(struct rig *rig, int count)
{
    const struct rect near = rect_grow(rect_at(rig->scene->camera, rect_size(layout.view)), 20);
    for (; count > 0; count--) {
        const struct decal decal = random_decal(&rig->random, rig->sheets[SHEET_SHAPES], near);
        add_decal(rig, decal.centre, SHEET_SHAPES, decal.frame);
    }
}

static void place_random_sprites(struct rig *rig, int count, struct rect area)
{
    rig->scene->sprites.count = 0;
    for (int i = 0; i < count; i++) {
        const struct decal spot = random_decal(&rig->random, rig->sheets[SHEET_SHAPES], area);
        sprites_add(&rig->scene->sprites, spot.centre, SHEET_SHAPES, spot.frame,
                    (enum draw_style)(i % (DRAW_FLASH + 1)));
    }
}

static struct point field_centre(int field)
{
    const struct rect panel = layout.panels[field / FIELDS_PER_PANEL].area;
    return (struct point){ panel.x + 17, panel.y + 5 + field % FIELDS_PER_PANEL * 8 };
}

/* A value sets both a swatch's colour and its place, so old ones must be wiped. */
static struct point swatch_place(int field, int value)
{
    return point_add(field_centre(field), (struct point){ value % 3 - 1, 0 });
}

static void set_fields(struct rig *rig, const int values[FIELD_COUNT])
{
    rig->scene->field_count = 0;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const struct rect area = rect_around(field_centre(i), (struct size){ 14, 6 });
        sprites_add(scene_add_field(rig->scene, area), swatch_place(i, values[i]), SHEET_SWATCHES,
                    values[i], DRAW_SOLID);
    }
}

static uint32_t pixel_seen(const struct rig *rig, struct point at)
{
    return *image_at(rig->screen, at.x, at.y);
}

static void draw_naively(const struct rig *rig, const struct sprite_list *list, struct image dst)
{
    static const enum blit_op ops[] = { [DRAW_SOLID] = BLIT_BLEND,
                                        [DRAW_SHADOW] = BLIT_SHADOW,
                                        [DRAW_GLOW] = BLIT_GLOW,
                                        [DRAW_FLASH] = BLIT_FLASH };
    for (int i = 0; i < list->count; i++) {
        const struct placed_sprite item = list->items[i];
        const struct sprite *sprite = &rig->sheets[item.sheet].frames[item.frame];
        naive_blit(ops[item.style], dst,
                   point_add((struct point){ item.x, item.y }, sprite->offset), sprite->image);
    }
}

static void expect_whole_scene(const struct rig *rig)
{
    const struct image view = image_part(rig->want, layout.view);
    naive_blit(BLIT_COPY, rig->want, rect_corner(layout.panels[0].area), rig->panel);
    reference_paint(&rig->reference, view, rig->scene->camera);
    draw_naively(rig, &rig->scene->sprites, view);
    for (int i = 0; i < rig->scene->field_count; i++)
        draw_naively(rig, &rig->scene->fields[i].sprites, rig->want);
    const struct engine_options engine = compositor_options(rig->compositor);
    expect_image(rig->screen, rig->want, "%s, %s, balancer %s, frame %d",
                 scroller_names[engine.scroller], simd_names[engine.simd],
                 engine.is_balanced ? "on" : "off", rig->frame);
}

static void run_until_nothing_waits(struct rig *rig)
{
    for (int frame = 0; frame < DECAL_WAIT_MAX; frame++)
        run_frame(rig);
    const struct backlog backlog = compositor_backlog(rig->compositor);
    ck_assert(backlog.decals == 0 && backlog.fields == 0);
}

/* The camera swings over the map and past its edges, now and then with a jump. */
static void move_camera_and_sprites(struct rig *rig, bool goes_sideways)
{
    const int angle = rig->frame * 9 + rig->frame / 70 * 300;
    rig->scene->camera = (struct point){ goes_sideways ? 48 + vector_along(2 * angle, 90).x : 30,
                                         200 + vector_along(angle, 240).y };
    const struct rect view = rect_at((struct point){ 0, 0 }, rect_size(layout.view));
    place_random_sprites(rig, random_between(&rig->random, 0, 12), rect_grow(view, 10));
}

static void make_busy_scene(struct rig *rig)
{
    move_camera_and_sprites(rig, false);
    add_random_decals(rig, rig->frame % 20 == 0 ? 40 : 1);
    int values[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++)
        values[i] = rig->frame / (i + 1) % SWATCH_COUNT;
    set_fields(rig, values);
}

START_TEST(no_frame_shows_an_unpainted_pixel)
{
    struct rig *rig = rig_create(balanced((enum scroller_kind)_i));
    while (rig->frame < 400) {
        move_camera_and_sprites(rig, _i != SCROLLER_MIRROR);
        run_frame(rig);
        expect_whole_scene(rig);
    }
}
END_TEST

START_TEST(with_the_balancer_off_every_change_shows_at_once)
{
    struct rig *rig =
        rig_create((struct engine_options){ (enum scroller_kind)_i, simd_best(), false });
    while (rig->frame < 150) {
        make_busy_scene(rig);
        run_frame(rig);
        expect_whole_scene(rig);
    }
}
END_TEST

START_TEST(every_scroller_level_and_balancer_setting_ends_on_the_same_pixels)
{
    for (int i = 0; i < 2 * SIMD_LEVEL_COUNT; i++) {
        const struct engine_options engine = { (enum scroller_kind)_i, (enum simd_level)(i / 2),
                                               i % 2 };
        if (!simd_is_usable(engine.simd))
            continue;
        struct rig *rig = rig_create(engine);
        while (rig->frame < 105) {
            make_busy_scene(rig);
            run_frame(rig);
        }
        run_until_nothing_waits(rig);
        expect_whole_scene(rig);
    }
}
END_TEST

START_TEST(a_settled_frame_shows_all_that_was_waiting)
{
    struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
    while (rig->frame < 42) {
        make_busy_scene(rig);
        run_frame(rig);
    }
    const struct backlog backlog = compositor_backlog(rig->compositor);
    ck_assert(backlog.decals > 0 && backlog.fields > 0);
    compose_settled(rig->compositor, rig->scene);
    present(rig);
    expect_whole_scene(rig);
}
END_TEST

/* Sprites keep to the bottom of the view, clear of the pixels that the deadline tests watch. */
static void add_random_load(struct rig *rig, bool is_steady)
{
    const int count = is_steady ? 0 : random_between(&rig->random, 0, SPRITE_MAX);
    place_random_sprites(rig, count, (struct rect){ 0, 70, 40, 10 });
}

/* Spots lie across tile edges, and each gets only one decal. */
enum { SPOTS_ACROSS = 14, SPOT_COUNT = SPOTS_ACROSS * SPOTS_ACROSS };
static struct rect spot_area(int spot)
{
    return rect_at((struct point){ 2 + spot % SPOTS_ACROSS * 4, 2 + spot / SPOTS_ACROSS * 4 },
                   swatch);
}

static bool shows_spot(const struct rig *rig, int spot)
{
    const struct image view = image_part(rig->screen, layout.view);
    return images_match(image_part(view, spot_area(spot)),
                        rig->sheets[SHEET_SWATCHES].frames[spot].image);
}

/* Counts the frame that brings a decal, and the first that shows it. */
static int longest_decal_wait(struct rig *rig, bool is_steady)
{
    int added_on[SPOT_COUNT], added = 0, shown = 0, longest = 0;
    while (shown < SPOT_COUNT && longest <= DECAL_WAIT_MAX) {
        for (int burst = random_between(&rig->random, -150, 40); burst > 0 && added < SPOT_COUNT;
             burst--) {
            add_decal(rig, point_add(rect_corner(spot_area(added)), (struct point){ 2, 2 }),
                      SHEET_SWATCHES, added);
            added_on[added++] = rig->frame;
        }
        add_random_load(rig, is_steady);
        run_frame(rig);
        if (shown < added)
            longest = max_int(longest, rig->frame - added_on[shown]);
        while (shown < added && shows_spot(rig, shown))
            shown++;
    }
    return longest;
}

START_TEST(no_decal_waits_past_its_deadline)
{
    for (int seed = 0; seed < 6; seed++) {
        struct rig *rig = rig_create(balanced((enum scroller_kind)_i));
        rig->random.state = (uint64_t)seed;
        const int longest = longest_decal_wait(rig, seed == 0);
        ck_assert_msg(longest > 1 && longest <= DECAL_WAIT_MAX, "seed %d: %d frames", seed,
                      longest);
    }
}
END_TEST

START_TEST(no_field_waits_past_its_deadline_beside_the_view_or_over_it)
{
    for (int seed = 0; seed < 8; seed++) {
        struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
        rig->random.state = (uint64_t)seed;
        int values[SWATCH_COUNT][FIELD_COUNT] = { 0 }; /* By frame: the frame of the last change. */
        for (int frame = 0; frame < SWATCH_COUNT; frame++) {
            for (int i = 0; i < FIELD_COUNT && frame > 0; i++)
                values[frame][i] =
                    random_between(&rig->random, 0, seed) ? values[frame - 1][i] : frame;
            set_fields(rig, values[frame]);
            add_random_load(rig, seed % 2 == 0);
            add_random_decals(rig, frame % 50 == 0 ? 100 : 0);
            run_frame(rig);
            const int *due = values[max_int(0, frame + 1 - FIELD_WAIT_MAX)];
            for (int i = 0; i < FIELD_COUNT; i++) {
                const uint32_t seen = pixel_seen(rig, field_centre(i));
                EXPECT(seen >= swatch_colour(due[i]) && seen <= swatch_colour(frame),
                       "seed %d, frame %d: field %d shows %08x, but value %d is due", seed, frame,
                       i, seen, due[i]);
            }
        }
    }
}
END_TEST

START_TEST(repeated_updates_of_a_field_merge)
{
    struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
    int values[FIELD_COUNT], redraws = 0;
    for (int frame = 0; frame < 100; frame++) {
        for (int i = 0; i < FIELD_COUNT; i++)
            values[i] = frame;
        set_fields(rig, values);
        const uint32_t before = pixel_seen(rig, field_centre(0));
        run_frame(rig);
        const uint32_t after = pixel_seen(rig, field_centre(0));
        ck_assert_msg(after == before || after == swatch_colour(frame), "drew an old value");
        ck_assert_int_le(compositor_backlog(rig->compositor).fields, FIELD_COUNT);
        redraws += after != before;
    }
    ck_assert_int_ge(redraws, 100 / FIELD_WAIT_MAX);
    ck_assert_int_le(redraws, 100 / 3);
}
END_TEST

START_TEST(fields_that_do_not_change_cost_nothing)
{
    struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
    set_fields(rig, (int[FIELD_COUNT]){ 0 });
    run_frame(rig);
    expect_whole_scene(rig);
    for (int frame = 0; frame < 2 * FIELD_WAIT_MAX; frame++)
        ck_assert_int_eq(run_frame(rig).queued, 0);
}
END_TEST

START_TEST(a_full_queue_loses_no_decal)
{
    struct rig *rig = rig_create(balanced(SCROLLER_RING));
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        add_decal(rig, rect_corner(spot_area(spot)), SHEET_SWATCHES, spot);
    for (int i = 0; rig->frame < 3; i++) { /* More than the queue holds, piled out of their way. */
        add_decal(rig, (struct point){ 64 + i % 30, 2 + i % 71 }, SHEET_SWATCHES, i % SWATCH_COUNT);
        if (rig->scene->decal_count == DECAL_MAX)
            run_frame(rig);
    }
    ck_assert_int_lt(compositor_backlog(rig->compositor).decals, DECAL_MAX);
    run_until_nothing_waits(rig);
    expect_whole_scene(rig);
}
END_TEST

START_TEST(light_frames_take_more_queued_work_than_heavy_ones)
{
    struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
    enum { LIGHT_EVERY = 8 };
    int queued[2] = { 0 };
    for (int frame = 0; frame < 200; frame++) {
        const bool is_heavy = frame % LIGHT_EVERY > 0;
        place_random_sprites(rig, is_heavy ? SPRITE_MAX : 0, (struct rect){ 10, 10, 70, 60 });
        add_random_decals(rig, 3);
        queued[is_heavy] += run_frame(rig).queued;
    }
    ck_assert_int_gt(queued[false], 2 * queued[true] / (LIGHT_EVERY - 1));
}
END_TEST

START_TEST(switching_scroller_or_balancer_keeps_the_picture_and_the_waiting_decals)
{
    struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
    for (int round = 0; round < 4 * SCROLLER_COUNT; round++) {
        make_busy_scene(rig);
        add_random_decals(rig, 30);
        run_frame(rig);
        const int waiting = compositor_backlog(rig->compositor).decals;
        ck_assert_int_gt(waiting, 0);
        struct error err;
        ck_assert(compositor_set_scroller(rig->compositor,
                                          (enum scroller_kind)(round % SCROLLER_COUNT), &err));
        ck_assert_int_eq(compositor_backlog(rig->compositor).decals, waiting);
        if (round % 2) {
            compositor_set_balanced(rig->compositor, false);
            run_frame(rig);
            compositor_set_balanced(rig->compositor, true);
        } else {
            run_until_nothing_waits(rig);
        }
        expect_whole_scene(rig);
    }
}
END_TEST

START_TEST(a_refused_scroller_changes_nothing)
{
    struct rig *rig = rig_create(balanced(SCROLLER_RING));
    struct error err;
    ck_assert(!compositor_set_scroller(rig->compositor, SCROLLER_MIRROR, &err));
    ck_assert_int_eq(compositor_options(rig->compositor).scroller, SCROLLER_RING);
    run_frame(rig);
    expect_whole_scene(rig);
}
END_TEST

START_TEST(stars_show_only_on_the_background)
{
    const uint32_t white = 0xffffffff;
    struct rig *rig = rig_create(balanced(SCROLLER_MIRROR));
    rig->scene->camera.y = -20;
    run_frame(rig);
    const struct image want = copy_of_image(image_part(rig->screen, layout.view));
    int shown = 0, hidden = 0;
    for (int x = 0; x < STAR_MAX; x++) {
        rig->scene->stars[rig->scene->star_count++] = (struct star){ { x, x - 8 }, 30, white };
        for (int y = max_int(0, x - 8); y < min_int(x + 22, want.h); y++) {
            const bool is_background = *image_at(want, x, y) == rig->reference.plan.background;
            if (is_background)
                *image_at(want, x, y) = white;
            shown += is_background;
            hidden += !is_background;
        }
    }
    run_frame(rig);
    expect_image(image_part(rig->screen, layout.view), want, "stars");
    ck_assert(shown > 0 && hidden > 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("compositor");
    add_loop_test(suite, no_frame_shows_an_unpainted_pixel, SCROLLER_COUNT);
    add_loop_test(suite, with_the_balancer_off_every_change_shows_at_once, SCROLLER_COUNT);
    add_loop_test(suite, every_scroller_level_and_balancer_setting_ends_on_the_same_pixels,
                  SCROLLER_COUNT);
    add_test(suite, a_settled_frame_shows_all_that_was_waiting);
    add_loop_test(suite, no_decal_waits_past_its_deadline, SCROLLER_COUNT);
    add_test(suite, no_field_waits_past_its_deadline_beside_the_view_or_over_it);
    add_test(suite, repeated_updates_of_a_field_merge);
    add_test(suite, fields_that_do_not_change_cost_nothing);
    add_test(suite, a_full_queue_loses_no_decal);
    add_test(suite, light_frames_take_more_queued_work_than_heavy_ones);
    add_test(suite, switching_scroller_or_balancer_keeps_the_picture_and_the_waiting_decals);
    add_test(suite, a_refused_scroller_changes_nothing);
    add_test(suite, stars_show_only_on_the_background);
    return suite;
}
