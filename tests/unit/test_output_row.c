/* The sound test's row that chooses the output. The options have the same one. */
#include "../../src/platform/audio/audio_thread.h"
#include "kiosk_fixture.h"
#include "store_fixture.h"

static void expect_request(const char *device)
{
    const struct audio_request *request = mailbox_take_request(&test.app.audio->mailbox);
    ck_assert_ptr_nonnull(request);
    ck_assert_str_eq(request->device, device);
}

START_TEST(each_output_is_offered_by_its_label_heard_at_once_and_saved)
{
    switch_on("[sound]\ndevice = bluealsa\n");
    const struct audio_status status = { { { { .name = "jack", .label = "Headphones" },
                                             { .name = "tv", .label = "HDMI 1: LG TV" } },
                                           2 },
                                         "tv",
                                         AUDIO_PICTURE };
    mailbox_post_status(&test.app.audio->mailbox, &status);
    tap(KEY_9);
    choose("SOUND TEST");
    SEE("BLUEALSA");
    cabinet.sound_count = 0;
    choose("OUTPUT");
    SEE("< AUTO >");
    SEE("PLAYING ON HDMI 1: LG TV");
    expect_request("");
    ck_assert_int_eq(cabinet.sound_count, 1);
    tap(KEY_LEFT);
    SEE("UNAVAILABLE, SO HDMI 1: LG TV");
    expect_request("bluealsa");
    tap(KEY_LEFT);
    SEE("< SYSTEM DEFAULT >");
    expect_request("default");
    tap(KEY_LEFT);
    tap(KEY_LEFT);
    SEE("< HEADPHONES >");
    expect_request("jack");
    choose("BACK");
    EXPECT_TEXT(state_read("settings.ini"), "device = jack\n");
    switch_off();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("output row");
    add_test(suite, each_output_is_offered_by_its_label_heard_at_once_and_saved);
    return suite;
}
