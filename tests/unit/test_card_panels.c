/* Built-in panels, on fake devices: an SPI panel beside an idle card, and a laptop's lid. */
#include "../doubles/card_fixture.h"

static const struct screen_config any = { 0 };

static void expect_place(struct screen_config config, const char *place)
{
    struct display *display = open_and_show(config);
    EXPECT_TEXT(display->place, place);
    display_close(display);
}

#define CONNECTORS "/sys/class/graphics/fb0/device/drm/card0/card0-"

static void set_cable(struct fake_card *card, bool is_in)
{
    card->ports[0].status = is_in ? DRM_MODE_CONNECTED : DRM_MODE_DISCONNECTED;
    fake_kernel_file(CONNECTORS "HDMI-A-1/status", is_in ? "connected" : "disconnected");
}

/* With its own fb0. */
static struct fake_card *plug_in_idle_card(void)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    plug_in_fbdev("fb0", (struct size){ 640, 480 }, FORMAT_RGB565);
    fake_kernel_file(CONNECTORS "Writeback-1/status", "unknown");
    set_cable(card, false);
    return card;
}

static struct fake_card *plug_in_spi_panel(void)
{
    return plug_in_fbdev("fb1", (struct size){ 320, 240 }, FORMAT_RGB565);
}

START_TEST(an_spi_panel_is_used_while_the_card_has_no_screen)
{
    struct fake_card *card = plug_in_idle_card(), *panel = plug_in_spi_panel();
    struct display *display = open_and_show(any);
    ck_assert(display->notes.avoids_idle_card);
    display_rescan(display);
    expect_working(display, panel, 0);
    set_cable(card, true);
    announce(display);
    ck_assert(!display->notes.avoids_idle_card);
    expect_working(display, card, 0);
    set_cable(card, false);
    announce(display);
    expect_working(display, panel, 0);
    expect_refusal(any, "owns");
    display_close(display);
}
END_TEST

START_TEST(asking_for_the_card_keeps_the_game_off_the_panel)
{
    plug_in_idle_card();
    plug_in_spi_panel();
    const struct screen_config configs[] = { { .interface = SCREEN_DRM },
                                             { .card = "card0" },
                                             { .connector = "HDMI-A-1" } };
    expect_refusal(configs[_i], "no screen is connected");
}
END_TEST

START_TEST(an_led_matrix_or_a_cards_own_fbdev_is_no_panel)
{
    plug_in_idle_card();
    plug_in_fbdev("fb1", (struct size){ 8, 8 }, FORMAT_RGB565);
    strcpy(plug_in_fbdev("fb2", (struct size){ 640, 480 }, FORMAT_RGB565)->fixed.id, "vc4drmfb");
    expect_refusal(any, "dri/card0; plug one in");
}
END_TEST

START_TEST(fbdev_skips_a_card_without_a_screen_unless_it_is_named)
{
    const struct screen_config fbdev = { .interface = SCREEN_FBDEV };
    struct fake_card *card = plug_in_idle_card();
    expect_refusal(fbdev, "fb0; plug one in");
    expect_place((struct screen_config){ .card = "fb0" }, "fb0");
    fake_kernel_file(CONNECTORS "Composite-1/status", "unknown");
    expect_place(fbdev, "fb0");
    struct fake_card *panel = plug_in_spi_panel();
    expect_place(fbdev, "fb1");

    fake_kernel_file(CONNECTORS "Composite-1/status", "disconnected");
    set_cable(card, true);
    struct display *display = open_and_show(fbdev);
    EXPECT_TEXT(display->place, "fb0");
    set_cable(card, false);
    announce(display);
    expect_working(display, panel, 0);
    display_close(display);
}
END_TEST

static void set_lid(const char *state)
{
    fake_kernel_file("/proc/acpi/button/lid/LID0/state",
                     arena_format(&test_arena, "state:      %s", state));
}

/* Returns the monitor's port, which is on the laptop's card or on a second. */
static struct fake_port *plug_in_laptop(bool has_second_card)
{
    struct fake_card *card = plug_in_card("dri/card0", (struct fake_card){ 0 });
    card->ports[0].type = DRM_MODE_CONNECTOR_LVDS;
    fake_light_up(card, card->ports[0].modes[0]);
    struct fake_port *monitor = has_second_card
                                    ? plug_in_card("dri/card1", (struct fake_card){ 0 })->ports
                                    : &card->ports[1];
    *monitor = fake_hdmi(800, 600, 60);
    return monitor;
}

START_TEST(a_shut_lid_loses_to_a_monitor_and_to_nothing_else)
{
    struct fake_port *monitor = plug_in_laptop(_i);
    expect_place(any, "LVDS-1");
    set_lid("open");
    expect_place(any, "LVDS-1");
    set_lid("closed");
    struct display *display = open_and_show(any);
    EXPECT_TEXT(display->place, "HDMI-A-1");
    ck_assert(display->notes.avoids_shut_lid && !display->notes.is_under_shut_lid);
    display_close(display);
    expect_place((struct screen_config){ .connector = "LVDS-1" }, "LVDS-1");
    monitor->status = DRM_MODE_UNKNOWNCONNECTION;
    expect_place(any, "LVDS-1");
    monitor->status = DRM_MODE_DISCONNECTED;
    expect_place(any, "LVDS-1");
}
END_TEST

START_TEST(a_monitor_plugged_in_later_takes_over_only_from_a_shut_lid)
{
    const bool is_shut = _i & 1, is_named = _i & 2;
    struct fake_port *monitor = plug_in_laptop(_i & 4);
    monitor->status = DRM_MODE_DISCONNECTED;
    set_lid(is_shut ? "closed" : "open");
    struct display *display =
        open_and_show((struct screen_config){ .connector = is_named ? "LVDS-1" : NULL });
    ck_assert_int_eq(display->notes.is_under_shut_lid, is_shut);
    display_rescan(display);
    ck_assert(!display->is_dark);
    monitor->status = DRM_MODE_CONNECTED;
    display_rescan(display);
    ck_assert_int_eq(display->is_dark, is_shut && !is_named);
    serve_for(display, 100);
    EXPECT_TEXT(display->place, is_shut && !is_named ? "HDMI-A-1" : "LVDS-1");
    display_close(display);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("card panels");
    add_test(suite, an_spi_panel_is_used_while_the_card_has_no_screen);
    add_loop_test(suite, asking_for_the_card_keeps_the_game_off_the_panel, 3);
    add_test(suite, an_led_matrix_or_a_cards_own_fbdev_is_no_panel);
    add_test(suite, fbdev_skips_a_card_without_a_screen_unless_it_is_named);
    add_loop_test(suite, a_shut_lid_loses_to_a_monitor_and_to_nothing_else, 2);
    add_loop_test(suite, a_monitor_plugged_in_later_takes_over_only_from_a_shut_lid, 8);
    return suite;
}
