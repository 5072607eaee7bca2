/* What the doctor makes of a silent screen or sound chip, given a described machine and sysfs. */
#include "../../src/tools/doctor/doctor.h"
#include "store_fixture.h"

static void put(const char *name, const void *bytes, size_t length)
{
    ck_assert(folders_make_for(&test_arena, state_path(name), 0700));
    state_write_bytes(name, bytes, length);
}

static void put_text(const char *name, const char *text)
{
    put(name, text, strlen(text));
}

static void expect_fix(struct exam *exam, const char *part) /* NULL expects no problem. */
{
    exam->found.problems = NULL;
    explain_missing_sound(exam, state_path(""));
    const struct problem *problem = exam->found.problems;
    ck_assert_int_eq(problem != NULL, part != NULL);
    if (problem && part) {
        EXPECT_TEXT(problem->fix, part);
        ck_assert(!problem->stops_play && !problem->next);
    }
}

START_TEST(an_hdmi_screen_without_sound_is_explained)
{
    state_begin();
    put_text("card1", "");
    struct connector_report connectors[] = { { "HDMI-A-1", .status = "disconnected" },
                                             { "HDMI-A-2", .status = "connected" },
                                             { "eDP-1", .status = "connected" } };
    struct card_report card = { .path = state_path("card1"),
                                .connectors = connectors,
                                .connector_count = 3 };
    struct exam exam = { .arena = &test_arena,
                         .found = { .screens = { .cards = &card, .count = 1 },
                                    .sound.card_count = 1 } };
    expect_fix(&exam, "drm.edid_firmware=HDMI-A-2:");
    const uint8_t edid[128] = { 0, 255, 255, 255, 255, 255, 255, 0 };
    put("class/drm/card1-HDMI-A-2/edid", edid, sizeof edid);
    expect_fix(&exam, "snd-hda-codec-hdmi");
    struct audio_outputs *outputs = &exam.found.sound.status.outputs;
    outputs->items[outputs->count++].is_hdmi = true;
    expect_fix(&exam, "no DVI adapter");
    outputs->items[0].monitor.has_speakers = true;
    expect_fix(&exam, NULL);
}
END_TEST

#define CHIP "bus/pci/devices/0000:00:1f.3/"
#define DSP_DRIVER "module/snd_intel_dspcfg/parameters/dsp_driver"

START_TEST(an_intel_dsp_without_a_card_is_explained)
{
    static const char *const cures[][2] = { { CHIP "sound/card0/id", "PCH\n" },
                                            { CHIP "skl_hda_dsp_generic/sound/card0/id",
                                              "sofhdadsp\n" },
                                            { CHIP "class", "0x040300\n" },
                                            { CHIP "vendor", "0x1022\n" },
                                            { DSP_DRIVER, "1\n" } };
    state_begin();
    put_text(DSP_DRIVER, "0\n");
    put_text(CHIP "vendor", "0x8086\n");
    put_text(CHIP "class", _i % 2 ? "0x040100\n" : "0x040380\n");
    struct exam exam = { .arena = &test_arena };
    expect_fix(&exam, "snd_intel_dspcfg.dsp_driver=1");
    put_text(cures[_i][0], cures[_i][1]);
    expect_fix(&exam, NULL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("doctor's sound");
    add_test(suite, an_hdmi_screen_without_sound_is_explained);
    add_loop_test(suite, an_intel_dsp_without_a_card_is_explained, 5);
    return suite;
}
