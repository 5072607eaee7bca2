/* Damage clips, on fake DRM devices that copy nothing else. */
#include "../doubles/card_fixture.h"

enum { FIELD_COUNT = 9 };
static const struct size picture_size = { 96, 64 };
static const struct rect view = { 24, 0, 48, 64 };

struct drawing {
    struct random random;
    struct image image;
    struct picture picture;
};

static void add_patch(struct drawing *drawing, struct rect area)
{
    picture_add(&drawing->picture, image_part(drawing->image, area), rect_corner(area));
}

/* Somewhere in a side panel. Fields may overlap. */
static void add_field(struct drawing *drawing)
{
    struct random *random = &drawing->random;
    add_patch(drawing,
              (struct rect){ 72 * random_between(random, 0, 1) + random_between(random, 0, 12),
                             random_between(random, 0, 52), random_between(random, 1, 12),
                             random_between(random, 1, 12) });
}

static void start_picture(struct drawing *drawing)
{
    drawing->image = random_image(&drawing->random, picture_size, ALPHA_OPAQUE);
    picture_init(&drawing->picture, picture_size);
    add_patch(drawing, view);
    add_patch(drawing, (struct rect){ 0, 0, 24, 64 });
    add_patch(drawing, (struct rect){ 72, 0, 24, 64 });
    for (int i = 0; i < FIELD_COUNT; i++)
        add_field(drawing);
}

static void repaint(struct drawing *drawing, int index)
{
    struct patch *patch = &drawing->picture.patches[index];
    naive_blit(BLIT_COPY, patch->image, (struct point){ 0, 0 },
               random_image(&drawing->random, rect_size(image_bounds(patch->image)), ALPHA_OPAQUE));
    patch->version++;
}

static void present(struct display *display, const struct drawing *drawing)
{
    struct error err;
    EXPECT(display_present(display, &drawing->picture, &err), "%s", err.cause);
}

/* Against the whole picture, drawn afresh. */
static void expect_nothing_stale(struct display *display, struct fake_card *card,
                                 const struct drawing *drawing, int step)
{
    struct display *memory = display_open_memory(display->size, DEPTH_32, simd_best());
    memory->scaling_options = display_scaling_options(display);
    present(memory, drawing);
    expect_image(fake_screen(card, 0), display_memory_screen(&test_arena, memory), "step %d", step);
    display_close(memory);
}

static void disturb(struct display *display, struct fake_card *card, struct drawing *drawing)
{
    struct random *random = &drawing->random;
    switch (random_between(random, 0, 39)) {
    case 0:
        start_picture(drawing);
        break;
    case 1:
        display->scaling_options = (struct scaling_options){
            .scaling = (enum scaling)random_between(random, 0, SCALING_COUNT - 1),
            .rotation = (enum rotation)random_between(random, 0, ROTATION_COUNT - 1),
            .safe_area = random_between(random, 0, SAFE_AREA_MAX),
            .has_scanlines = random_between(random, 0, 3) == 0,
        };
        break;
    case 2:
        card->busy_answers += 3;
        break;
    case 3:
        card->lost_events++;
        break;
    case 4:
        *fake_value(card->state.ports[0], "link-status") = DRM_MODE_LINK_STATUS_BAD;
        display_rescan(display);
        break;
    case 5:
        display_time_scaling(display, &drawing->picture);
        break;
    case 6:
        add_field(drawing);
        break;
    case 7: { /* As the X-ray does, another picture interrupts this one. */
        struct drawing other = { .random = *random };
        start_picture(&other);
        present(display, &other);
        serve_for(display, 30);
        break;
    }
    default:
        break;
    }
}

START_TEST(a_screen_that_copies_only_the_clips_always_ends_with_the_whole_picture)
{
    static const struct size screens[] = { { 200, 150 }, { 192, 128 }, { 81, 59 } };
    const struct size size = screens[_i % 3];
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .ports = { fake_hdmi(size.w, size.h, 60) },
                                                      .damage = _i & 1 ? DAMAGE_COPIED_PER_BUFFER
                                                                       : DAMAGE_COPIED_TO_SCREEN,
                                                      .scales = _i & 2,
                                                      .has_filter = true,
                                                      .lacks_vblank = _i & 4,
                                                      .flip_ms = 25 });
    struct display *display = open_and_show((struct screen_config){ 0 });
    struct drawing drawing = { .random = { (uint64_t)_i } };
    struct random *random = &drawing.random;
    start_picture(&drawing);
    for (int step = 0; step < 200; step++) {
        disturb(display, card, &drawing);
        for (int i = 0; i < drawing.picture.patch_count; i++) {
            if (random_between(random, 0, i == 0 ? 1 : 11) == 0)
                repaint(&drawing, i);
        }
        present(display, &drawing);
        /* Often too short for the flip, so that frames are queued and dropped. */
        const bool settles = random_between(random, 0, 2) == 0;
        serve_for(display, settles ? 300 : random_between(random, 0, 20));
        if (settles)
            expect_nothing_stale(display, card, &drawing, step);
    }
    ck_assert_int_gt(card->blobs_made, 10);
    display_close(display);
}
END_TEST

static int64_t pixels_sent(struct display *display, const struct fake_card *card,
                           const struct drawing *drawing)
{
    const int64_t before = card->flipped_pixels;
    present(display, drawing);
    serve_for(display, 20);
    return card->flipped_pixels - before;
}

START_TEST(a_moving_view_sends_only_itself_and_reuses_one_blob)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .ports = { fake_hdmi(192, 128, 60) },
                                                      .damage = DAMAGE_COUNTED });
    struct display *display = open_and_show((struct screen_config){ 0 });
    struct drawing drawing = { 0 };
    start_picture(&drawing);
    for (int i = 0; i < DISPLAY_BUFFER_MAX; i++)
        ck_assert_int_eq(pixels_sent(display, card, &drawing), 192 * 128);
    ck_assert_int_eq(pixels_sent(display, card, &drawing), 1);
    const int blobs = card->blobs_made;
    for (int frame = 0; frame < 20; frame++) {
        repaint(&drawing, 0);
        ck_assert_int_eq(pixels_sent(display, card, &drawing), 2 * view.w * 2 * view.h);
    }
    ck_assert_int_eq(card->blobs_made, blobs + 1);
    ck_assert(display->notes.sends_damage);
    display_close(display);
}
END_TEST

START_TEST(a_scaled_plane_that_moves_is_sent_whole)
{
    struct fake_card *card = plug_in_card(
        "dri/card0",
        (struct fake_card){ .damage = DAMAGE_COUNTED, .scales = true, .has_filter = true });
    struct display *display = open_and_show((struct screen_config){ 0 });
    struct drawing drawing = { 0 };
    start_picture(&drawing);
    for (int i = 0; i < DISPLAY_BUFFER_MAX; i++)
        pixels_sent(display, card, &drawing);
    repaint(&drawing, 0);
    ck_assert_int_eq(pixels_sent(display, card, &drawing), view.w * view.h);
    display->choice.whole_factor = 2;
    ck_assert_int_eq(pixels_sent(display, card, &drawing), picture_size.w * picture_size.h);
    display_close(display);
}
END_TEST

START_TEST(a_driver_that_refuses_clips_gets_whole_frames)
{
    struct fake_card *card =
        plug_in_card("dri/card0", (struct fake_card){ .damage = DAMAGE_REFUSED });
    struct display *display = open_and_show((struct screen_config){ 0 });
    struct drawing drawing = { 0 };
    start_picture(&drawing);
    for (int frame = 0; frame < 20; frame++) {
        repaint(&drawing, 0);
        pixels_sent(display, card, &drawing);
    }
    ck_assert(card->modesets == 2 && card->flips == 19 && !display->notes.sends_damage);
    expect_nothing_stale(display, card, &drawing, 0);
    display_close(display);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card damage");
    add_loop_test(suite, a_screen_that_copies_only_the_clips_always_ends_with_the_whole_picture,
                  24);
    add_test(suite, a_moving_view_sends_only_itself_and_reuses_one_blob);
    add_test(suite, a_scaled_plane_that_moves_is_sent_whole);
    add_test(suite, a_driver_that_refuses_clips_gets_whole_frames);
    return suite;
}
