/* Helpers that open a display on a fake DRM device and check what it shows. */
#include "card_fixture.h"

#include <fcntl.h>
#include <poll.h>

struct fake_card *plug_in_card(const char *node, struct fake_card card)
{
    if (!card.ports[0].type)
        card.ports[0] = fake_hdmi(640, 480, 60);
    return fake_plug_in(node, card);
}

struct fake_card *plug_in_fbdev(const char *node, struct size size, struct pixel_format format)
{
    enum { HIDDEN_ROWS = 7, PADDING = 24 };
    const uint32_t pitch = (uint32_t)size.w * format.bytes + PADDING;
    return fake_plug_in(
        node,
        (struct fake_card){ .fixed = { .id = "fakefb",
                                       .smem_len = pitch * (uint32_t)(size.h + HIDDEN_ROWS),
                                       .visual = FB_VISUAL_TRUECOLOR,
                                       .line_length = pitch },
                            .variable = { .xres = (uint32_t)size.w,
                                          .yres = (uint32_t)size.h,
                                          .yoffset = HIDDEN_ROWS,
                                          .bits_per_pixel = 8U * format.bytes,
                                          .red = { format.red.shift, format.red.bits, 0 },
                                          .green = { format.green.shift, format.green.bits, 0 },
                                          .blue = { format.blue.shift, format.blue.bits, 0 } } });
}

struct display *open_and_show(struct screen_config config)
{
    struct error err = { "" };
    config.folder = fake_folder();
    struct display *display = display_open_screen(&config, simd_best(), &err);
    EXPECT(display && display_resume(display, &err), "%s", err.cause);
    return display;
}

void expect_refusal(struct screen_config config, const char *words)
{
    struct error err = { "" };
    config.folder = fake_folder();
    const int descriptors = count_descriptors();
    struct display *display = display_open_screen(&config, simd_best(), &err);
    EXPECT(!display || !display_resume(display, &err), "it plays on '%s'", display->place);
    display_close(display);
    EXPECT_TEXT(err.cause, words);
    ck_assert_int_eq(count_descriptors(), descriptors);
}

void serve_for(struct display *display, int ms)
{
    struct error err;
    for (; ms > 0; ms--) {
        const bool is_ready = poll(&(struct pollfd){ display->fd, POLLIN, 0 }, 1, 1) > 0;
        if (is_ready || (display->dispatch_by_ns > 0 && fake_now_ns() >= display->dispatch_by_ns))
            EXPECT(display_dispatch(display, &err), "%s", err.cause);
    }
}

struct image present_noise(struct display *display)
{
    static struct random random;
    const struct image image = random_image(&random, (struct size){ 160, 120 }, ALPHA_OPAQUE);
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++)
            *image_at(image, x, y) &= 0xfff8f8f8;
    }
    struct picture picture;
    struct error err;
    picture_init(&picture, (struct size){ image.w, image.h });
    picture_add(&picture, image, (struct point){ 0, 0 });
    EXPECT(display_present(display, &picture, &err), "%s", err.cause);
    return image;
}

void expect_shown(struct fake_card *card, int port, struct image image)
{
    const struct image screen = fake_screen(card, port);
    EXPECT(screen.pixels, "port %d of %s is dark", port, card->path);
    const struct image want = plain_image((struct size){ screen.w, screen.h }, OPAQUE_BLACK);
    const int factor = min_int(screen.w / image.w, screen.h / image.h);
    naive_upscale(
        want,
        (struct point){ (screen.w - factor * image.w) / 2, (screen.h - factor * image.h) / 2 },
        image, factor);
    expect_image(screen, want, "port %d of %s", port, card->path);
}

void expect_working(struct display *display, struct fake_card *card, int port)
{
    ck_assert(!display->is_dark);
    for (int frame = 0; frame < 3; frame++) {
        const struct image image = present_noise(display);
        serve_for(display, 40);
        ck_assert(!display->is_flipping && !display->is_blank);
        expect_shown(card, port, image);
    }
}

int count_descriptors(void)
{
    int count = 0;
    for (int fd = 0; fd < 256; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

void announce(struct display *display)
{
    display_rescan(display);
    serve_for(display, 100);
}
