/* Which output gets the sound, on described machines. Their cards stand behind ALSA's control
 * interface, and keep their ELDs as the kernel's drivers do. No real device is opened. */
#include "../../src/platform/audio/audio_thread.h"
#include "../../src/platform/audio/monitor.h"
#include "sound_fixture.h"

#include <alsa/control_external.h>
#include <sys/eventfd.h>
#include <sys/stat.h>

enum { ELD_SIZE = 128, PORT_MAX = 5, FAKE_CARD_MAX = 4, SWITCH_KEY = 100 };

struct screen {
    const char *name;
    uint8_t model;
    int formats;
};

static const struct screen lg = { "LG TV", 1, 2 }, sony = { "SONY TV", 2, 1 },
                           dell = { "DELL", 3, 0 };

struct fake_card {
    const char *driver, *id, *name;
    bool has_analogue;
    int ports[PORT_MAX], port_count; /* PCM devices. */
    unsigned unmuted;
    const struct screen *screens[PORT_MAX], *copied_screen;
    const char *event;
    snd_ctl_ext_t control;
};

static const struct fake_card jack = { "bcm2835_headpho", "Headphones", "bcm2835 Headphones",
                                       .has_analogue = true },
                              vc4_0 = { "vc4-hdmi", "vc4hdmi0", "vc4-hdmi-0", .port_count = 1 },
                              vc4_1 = { "vc4-hdmi", "vc4hdmi1", "vc4-hdmi-1", .port_count = 1 },
                              hda = { "HDA-Intel",        "PCH",          "HDA Intel PCH", true,
                                      { 3, 7, 8, 9, 10 }, .port_count = 5 },
                              sof = { "sof-hda-dsp", "sofhdadsp", "sof-hda-dsp",
                                      true,          { 3, 4, 5 }, .port_count = 3 },
                              usb = { "USB-Audio", "Device", "USB \033[2J", .has_analogue = true };

static struct fake_card cards[FAKE_CARD_MAX];
static const char *refused; /* Names that contain it do not open. */
static int refusal, opens, surveys, now_ms;
static char opened[128];
static struct mailbox mailbox;
static struct audio_thread worker;

static size_t write_eld(const struct screen *screen, uint8_t eld[ELD_SIZE])
{
    memset(eld, 0, ELD_SIZE);
    if (!screen)
        return 0;
    const size_t length = strlen(screen->name);
    eld[0] = 2 << 3;
    eld[4] = (uint8_t)(3 << 5 | length);
    eld[5] = (uint8_t)(screen->formats << 4);
    eld[18] = screen->model;
    memcpy(eld + 20, screen->name, length);
    return 20 + length + 3 * (size_t)screen->formats;
}

static bool is_vc4(const struct fake_card *card)
{
    return strcmp(card->driver, "vc4-hdmi") == 0;
}

static snd_ctl_ext_key_t find_element(snd_ctl_ext_t *control, const snd_ctl_elem_id_t *id)
{
    const struct fake_card *card = control->private_data;
    if (strcmp(snd_ctl_elem_id_get_name(id), "IEC958 Playback Switch") == 0)
        return SWITCH_KEY + snd_ctl_elem_id_get_index(id);
    for (int i = 0; i < card->port_count; i++) {
        if (strcmp(snd_ctl_elem_id_get_name(id), "ELD") == 0 &&
            snd_ctl_elem_id_get_interface(id) == SND_CTL_ELEM_IFACE_PCM &&
            (int)snd_ctl_elem_id_get_device(id) == card->ports[i])
            return (snd_ctl_ext_key_t)i;
    }
    return SND_CTL_EXT_KEY_NOT_FOUND;
}

/* HDA's control is as long as the ELD, and vc4's always 128 bytes. */
static int describe_element(snd_ctl_ext_t *control, snd_ctl_ext_key_t key, int *type,
                            unsigned *access, unsigned *count)
{
    const struct fake_card *card = control->private_data;
    uint8_t eld[ELD_SIZE];
    *type = key >= SWITCH_KEY ? SND_CTL_ELEM_TYPE_BOOLEAN : SND_CTL_ELEM_TYPE_BYTES;
    *access = SND_CTL_EXT_ACCESS_READWRITE;
    *count = key >= SWITCH_KEY ? 1
             : is_vc4(card)    ? ELD_SIZE
                               : (unsigned)write_eld(card->screens[key], eld);
    return 0;
}

static int read_eld(snd_ctl_ext_t *control, snd_ctl_ext_key_t key, unsigned char *eld, size_t size)
{
    (void)size;
    const struct fake_card *card = control->private_data;
    write_eld(is_vc4(card) ? card->copied_screen : card->screens[key], eld);
    return 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is ALSA's. */
static int write_switch(snd_ctl_ext_t *control, snd_ctl_ext_key_t key, long *value)
{
    ((struct fake_card *)control->private_data)->unmuted |= (unsigned)*value << (key - SWITCH_KEY);
    return 1;
}

static int read_event(snd_ctl_ext_t *control, snd_ctl_elem_id_t *id, unsigned *mask)
{
    eventfd_t count;
    if (!control->subscribed || eventfd_read(control->poll_fd, &count) != 0)
        return -EAGAIN;
    snd_ctl_elem_id_set_name(id, ((struct fake_card *)control->private_data)->event);
    *mask = SND_CTL_EVENT_MASK_VALUE;
    return 1;
}

static void close_control(snd_ctl_ext_t *control)
{
    close(control->poll_fd);
    free(control);
}

int snd_ctl_open(snd_ctl_t **ctl, const char *name, int mode)
{
    static const snd_ctl_ext_callback_t callbacks = { .close = close_control,
                                                      .find_elem = find_element,
                                                      .get_attribute = describe_element,
                                                      .read_bytes = read_eld,
                                                      .write_integer = write_switch,
                                                      .read_event = read_event };
    struct fake_card *card = &cards[name[strlen("hw:")] - '0'];
    snd_ctl_ext_t *control = malloc(sizeof *control);
    ck_assert_ptr_nonnull(control);
    *control = (snd_ctl_ext_t){ .version = SND_CTL_EXT_VERSION,
                                .callback = &callbacks,
                                .private_data = card,
                                .poll_fd = eventfd(0, EFD_NONBLOCK) };
    snprintf(control->id, sizeof control->id, "%s", card->id);
    snprintf(control->driver, sizeof control->driver, "%s", card->driver);
    snprintf(control->name, sizeof control->name, "%s", card->name);
    const int code = snd_ctl_ext_create(control, name, mode);
    *ctl = control->handle;
    card->control = *control;
    surveys += card == cards;
    return code;
}

int snd_ctl_pcm_info(snd_ctl_t *ctl, snd_pcm_info_t *info)
{
    const struct fake_card *card = &cards[snd_ctl_name(ctl)[strlen("hw:")] - '0'];
    return card->has_analogue && snd_pcm_info_get_device(info) == 0 ? 0 : -ENOENT;
}

int snd_card_next(int *card)
{
    *card = *card + 1 < FAKE_CARD_MAX && cards[*card + 1].driver ? *card + 1 : -1;
    return 0;
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    const bool is_raw = strncmp(name, "hw:", 3) == 0;
    struct fake_card *card = is_raw ? &cards[name[3] - '0'] : strstr(name, "CARD=") ? NULL : cards;
    for (int i = 0; !card && i < FAKE_CARD_MAX && cards[i].driver; i++)
        card = strstr(name, cards[i].id) ? &cards[i] : NULL;
    opens += !is_raw;
    if (!card || (refused && strstr(name, refused)))
        return card ? refusal : -ENODEV;
    if (is_raw && strstr(worker.card.name, card->id))
        return -EBUSY;
    if (is_vc4(card) && !card->screens[0])
        return -KERNEL_ENOTSUPP;
    card->copied_screen = card->screens[0];
    if (!is_raw)
        snprintf(opened, sizeof opened, "%s", name);
    snd_config_update();
    return snd_pcm_open_lconf(pcm, "nothing", stream, mode, snd_config);
}

snd_pcm_sframes_t snd_pcm_avail(snd_pcm_t *pcm) /* Always full, so that nothing is mixed. */
{
    (void)pcm;
    return 0;
}

static void configure_alsa(const char *own)
{
    const char *text = arena_format(&test_arena,
                                    "pcm.nothing { type null }\npcm.default cards.pcm.default\n"
                                    "defaults.pcm.card 0\ndefaults.pcm.device 0\n%s\n",
                                    own);
    setenv("ALSA_CONFIG_PATH", write_text("alsa.conf", text), 1);
}

static void begin(struct fake_card first, struct fake_card second, struct fake_card third)
{
    configure_alsa("");
    unsetenv("ALSA_CARD");
    unsetenv("ALSA_PCM_CARD");
    unsetenv("ALSA_PCM_DEVICE");
    cards[0] = first, cards[1] = second, cards[2] = third;
    mailbox_init(&mailbox);
    worker = (struct audio_thread){ .mailbox = &mailbox,
                                    .effects = steady_effects(1, 100),
                                    .loops = steady_loops(1),
                                    .card_folder = temp_path("snd") };
    mkdir(worker.card_folder, 0700);
}

#define NO_CARD ((struct fake_card){ 0 })

static void pass(int milliseconds)
{
    for (const int end = now_ms + milliseconds; now_ms < end;) {
        now_ms += audio_thread_step(&worker, now_ms * NS_PER_MS);
        audio_thread_sleep(&worker, 0);
    }
}

#define EXPECT_ROUTE(milliseconds, name, why)                            \
    do {                                                                 \
        pass(milliseconds);                                              \
        ck_assert_str_eq(mailbox_latest_status(&mailbox)->device, name); \
        ck_assert_int_eq(mailbox_latest_status(&mailbox)->reason, why);  \
    } while (0)

static void announce(struct fake_card *card, const char *control)
{
    card->event = control;
    ck_assert_int_eq(eventfd_write(card->control.poll_fd, 1), 0);
}

static void name_device(const char *name)
{
    struct audio_request request = { 0 };
    snprintf(request.device, sizeof request.device, "%s", name);
    mailbox_post_request(&mailbox, &request);
}

static void end_with_message(const char *message) /* NULL expects none. */
{
    ck_assert_pstr_eq(mailbox_take_message(&mailbox), message);
    ck_assert_pstr_eq(mailbox_take_message(&mailbox), NULL);
    audio_thread_close(&worker);
}

START_TEST(a_pi_plays_on_its_television_and_not_on_the_jack_that_is_card_0)
{
    begin(jack, vc4_0, vc4_1);
    cards[1 + _i].screens[0] = &lg;
    EXPECT_ROUTE(1, _i ? "sysdefault:CARD=vc4hdmi1" : "sysdefault:CARD=vc4hdmi0", AUDIO_TELEVISION);
    end_with_message(NULL);
}
END_TEST

START_TEST(a_pi_follows_a_replug_though_its_old_eld_stays_and_its_new_one_is_late)
{
    begin(jack, vc4_0, vc4_1);
    cards[1].screens[0] = &lg;
    pass(1);
    cards[1].screens[0] = NULL;
    atomic_store(&mailbox.wants_retry, true);
    EXPECT_ROUTE(100, "default", AUDIO_NO_TELEVISION);
    cards[2].screens[0] = &lg;
    EXPECT_ROUTE(RETRY_MS, "sysdefault:CARD=vc4hdmi1", AUDIO_TELEVISION);
    end_with_message(NULL);
}
END_TEST

START_TEST(of_two_like_televisions_a_pi_takes_the_one_on_the_pictures_port)
{
    begin(jack, vc4_0, vc4_1);
    cards[1].screens[0] = cards[2].screens[0] = &lg;
    mailbox_post_request(&mailbox,
                         &(struct audio_request){ .screen = "/nowhere HDMI-A-2 1920x1080@60" });
    EXPECT_ROUTE(1, "sysdefault:CARD=vc4hdmi1", AUDIO_PICTURE);
    mailbox_post_request(&mailbox,
                         &(struct audio_request){ .screen = "/nowhere HDMI-A-1 1920x1080@60" });
    EXPECT_ROUTE(1, "sysdefault:CARD=vc4hdmi0", AUDIO_PICTURE);
    end_with_message(NULL);
}
END_TEST

START_TEST(each_hda_port_has_its_dev_and_goes_through_plug)
{
    begin(usb, hda, NO_CARD);
    cards[1].screens[_i] = &lg;
    const char *name = arena_format(&test_arena, "hdmi:CARD=PCH,DEV=%d", _i);
    EXPECT_ROUTE(1, name, AUDIO_TELEVISION);
    ck_assert_str_eq(opened, arena_format(&test_arena, "plug:'%s'", name));
    const struct audio_outputs *outputs = &mailbox_latest_status(&mailbox)->outputs;
    ck_assert_int_eq(outputs->count, 2 + PORT_MAX);
    ck_assert_str_eq(outputs->items[0].label, "USB ?[2J");
    ck_assert_str_eq(outputs->items[1].name, "sysdefault:CARD=PCH");
    ck_assert_str_eq(outputs->items[2 + _i].label,
                     arena_format(&test_arena, "HDMI %d: LG TV", _i + 1));
    end_with_message(NULL);
}
END_TEST

START_TEST(a_port_that_alsa_has_no_name_for_is_unmuted_by_us)
{
    begin(sof, NO_CARD, NO_CARD);
    cards[0].screens[1] = &lg;
    EXPECT_ROUTE(1, "plughw:CARD=sofhdadsp,DEV=4", AUDIO_TELEVISION);
    ck_assert_uint_eq(cards[0].unmuted, 1 << 1);
    end_with_message(NULL);
}
END_TEST

START_TEST(an_event_moves_the_sound_and_nothing_else_disturbs_it)
{
    begin(hda, NO_CARD, NO_CARD);
    cards[0].screens[0] = &dell;
    EXPECT_ROUTE(1, "default", AUDIO_NO_TELEVISION);
    announce(cards, "Master Playback Volume");
    pass(5 * RETRY_MS);
    ck_assert_int_eq(surveys, 1);
    cards[0].screens[1] = &lg;
    announce(cards, _i ? "HDMI Jack" : "ELD");
    EXPECT_ROUTE(50, "hdmi:CARD=PCH,DEV=1", AUDIO_TELEVISION);
    announce(cards, "ELD");
    pass(5 * RETRY_MS);
    ck_assert_int_eq(opens, 2);
    cards[0].screens[1] = NULL;
    announce(cards, "ELD");
    EXPECT_ROUTE(50, "default", AUDIO_NO_TELEVISION);
    end_with_message(NULL);
}
END_TEST

START_TEST(a_busy_television_is_reported_and_taken_once_it_is_free)
{
    begin(hda, NO_CARD, NO_CARD);
    cards[0].screens[0] = &lg;
    refused = "hdmi:", refusal = -EBUSY;
    EXPECT_ROUTE(5 * RETRY_MS, "default", AUDIO_FALLBACK);
    ck_assert_int_eq(opens, 2);
    refused = NULL;
    write_text("snd/pcmC0D3p", "");
    EXPECT_ROUTE(RETRY_MS + 50, "hdmi:CARD=PCH,DEV=0", AUDIO_TELEVISION);
    end_with_message("sound is on default for now: cannot use hdmi:CARD=PCH,DEV=0 (HDMI 1: LG TV): "
                     "another program is using it");
}
END_TEST

START_TEST(a_named_device_wins_and_is_waited_for)
{
    begin(hda, NO_CARD, NO_CARD);
    cards[0].screens[0] = &lg;
    name_device("sysdefault:CARD=Device");
    EXPECT_ROUTE(1, "hdmi:CARD=PCH,DEV=0", AUDIO_TELEVISION);
    cards[1] = usb;
    if (_i)
        mailbox_post_music(&mailbox, write_steady_module("next.mod", 1));
    else
        write_text("snd/pcmC1D0p", "");
    EXPECT_ROUTE(_i ? 50 : RETRY_MS + 50, "sysdefault:CARD=Device", AUDIO_NAMED);
    end_with_message("sound is on hdmi:CARD=PCH,DEV=0 for now: cannot use sysdefault:CARD=Device: "
                     "it is not there");
}
END_TEST

START_TEST(a_new_name_is_heard_at_once_with_the_menus_click)
{
    begin(hda, usb, NO_CARD);
    pass(1);
    mailbox_post_sound(&mailbox, (struct sound_event){ SOUND_MENU_MOVE, 0 });
    name_device("sysdefault:CARD=Device");
    EXPECT_ROUTE(1, "sysdefault:CARD=Device", AUDIO_NAMED);
    ck_assert(!mixer_is_idle(&worker.mixer));
    name_device("");
    EXPECT_ROUTE(1, "default", AUDIO_NO_TELEVISION);
    end_with_message(NULL);
}
END_TEST

static const struct {
    const char *variable, *configuration;
    enum audio_reason reason;
} own_defaults[] = {
    { "ALSA_CARD", "", AUDIO_ENVIRONMENT },
    { "ALSA_PCM_CARD", "", AUDIO_ENVIRONMENT },
    { NULL, "pcm.!default { type pipewire }", AUDIO_CONFIGURED },
    { NULL, "pcm.!default pulse", AUDIO_CONFIGURED },
    { NULL, "defaults.pcm.card 1", AUDIO_CONFIGURED },
    { NULL, "defaults.pcm.!card Device", AUDIO_CONFIGURED },
    { NULL, "pcm.other { type null }", AUDIO_DESKTOP },
};

START_TEST(the_users_own_default_beats_a_television_unless_it_is_broken)
{
    begin(hda, usb, NO_CARD);
    cards[0].screens[0] = &lg;
    configure_alsa(own_defaults[_i].configuration);
    if (own_defaults[_i].variable)
        setenv(own_defaults[_i].variable, "1", 1);
    worker.route.request.is_on_desktop = own_defaults[_i].reason == AUDIO_DESKTOP;
    EXPECT_ROUTE(1, "default", own_defaults[_i].reason);
    refused = "default", refusal = -ECONNREFUSED;
    atomic_store(&mailbox.wants_retry, true);
    EXPECT_ROUTE(100, "hdmi:CARD=PCH,DEV=0", AUDIO_TELEVISION);
    end_with_message(
        "sound is on hdmi:CARD=PCH,DEV=0 for now: cannot use default: Connection refused");
}
END_TEST

static struct monitor monitor_of(struct screen screen)
{
    uint8_t eld[ELD_SIZE];
    return monitor_from_eld(eld, write_eld(&screen, eld));
}

START_TEST(the_pictures_television_is_known_by_its_ids_or_else_its_name)
{
    const struct audio_outputs outputs = { { { .name = "jack" },
                                             { .name = "lg", .monitor = monitor_of(lg) },
                                             { .name = "sony", .monitor = monitor_of(sony) } },
                                           3 };
    const struct screen pictures[] = {
        sony, { "LG TV", sony.model, 1 }, { "SONY TV", 9, 1 }, dell
    };
    uint8_t edid[128] = {
        0, 255, 255, 255, 255, 255, 255, 0, [10] = pictures[_i].model, [111] = 0xfc
    };
    snprintf((char *)edid + 113, 14, "%s\n", pictures[_i].name);
    struct plan plan;
    plan_make(&plan, &(struct plan_facts){ &outputs, "", AUDIO_NO_TELEVISION,
                                           monitor_from_edid(edid, sizeof edid), "DP-1" });
    ck_assert_int_eq(plan.count, 3);
    ck_assert_str_eq(plan.steps[0].name, _i < 3 ? "sony" : "lg");
    ck_assert_int_eq(plan.steps[0].reason, _i < 3 ? AUDIO_PICTURE : AUDIO_TELEVISION);
    ck_assert_str_eq(plan.steps[1].name, _i < 3 ? "lg" : "sony");
}
END_TEST

START_TEST(an_eld_that_is_cut_short_or_malformed_is_no_television)
{
    uint8_t eld[ELD_SIZE];
    const size_t size = write_eld(&(struct screen){ "A\033B  ", 1, 2 }, eld);
    ck_assert_str_eq(monitor_from_eld(eld, size).name, "A?B");
    for (size_t length = 0; length <= size; length++)
        ck_assert_int_eq(monitor_from_eld(eld, length).has_speakers, length == size);
    eld[4] = MONITOR_NAME_MAX + 1;
    ck_assert(!monitor_from_eld(eld, sizeof eld).is_known);
    write_eld(NULL, eld);
    ck_assert(!monitor_from_eld(eld, sizeof eld).is_known);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound outputs");
    add_loop_test(suite, a_pi_plays_on_its_television_and_not_on_the_jack_that_is_card_0, 2);
    add_test(suite, a_pi_follows_a_replug_though_its_old_eld_stays_and_its_new_one_is_late);
    add_test(suite, of_two_like_televisions_a_pi_takes_the_one_on_the_pictures_port);
    add_loop_test(suite, each_hda_port_has_its_dev_and_goes_through_plug, PORT_MAX);
    add_test(suite, a_port_that_alsa_has_no_name_for_is_unmuted_by_us);
    add_loop_test(suite, an_event_moves_the_sound_and_nothing_else_disturbs_it, 2);
    add_test(suite, a_busy_television_is_reported_and_taken_once_it_is_free);
    add_loop_test(suite, a_named_device_wins_and_is_waited_for, 2);
    add_test(suite, a_new_name_is_heard_at_once_with_the_menus_click);
    add_loop_test(suite, the_users_own_default_beats_a_television_unless_it_is_broken,
                  COUNT_OF(own_defaults));
    add_loop_test(suite, the_pictures_television_is_known_by_its_ids_or_else_its_name, 4);
    add_test(suite, an_eld_that_is_cut_short_or_malformed_is_no_television);
    return suite;
}
