/* The audio thread's steps, on a simulated clock. The card is ALSA's null device, with the calls
 * below put in front of it to give it a pace and faults. No real device is opened. */
#include "../../src/platform/audio/audio_thread.h"
#include "sound_fixture.h"

#include <sys/stat.h>

enum { LEVEL = 8000, EFFECT_MS = 500, SETTLE_MS = FADE_OUT_MS + 2 * CARD_QUEUE_MS };

static struct fake_card {
    const char *name; /* The only one that opens. */
    unsigned rate;
    snd_pcm_uframes_t period, buffer; /* What it grants, or 0 for what is asked. */
    int default_error;                /* The error from opening "default", if other than absent. */
    int drift_percent, asked_rate;
    bool default_takes_no_s16, is_16_bit_stereo;
    int open_error, error, write_error, write_limit;
    bool is_stalled;
    const char *last_tried;
    int opens, writes, queued, queue_start;
    int16_t queue[1 << 16]; /* The left side only. */
} fake;

static struct mailbox mailbox;
static struct audio_thread worker;
static int now_ms, wake_ms;

int snd_card_next(int *card)
{
    *card = *card < 1 ? *card + 1 : -1;
    return 0;
}

int snd_card_get_name(int card, char **name)
{
    *name = strdup(card == 0 ? "vc4-hdmi-0" : "USB \033[2J");
    return 0;
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    EXPECT(mode & SND_PCM_NONBLOCK, "a busy card would block");
    EXPECT(!strstr(name, "hw:"), "%s would refuse our format on a Pi", name);
    const bool is_default = strcmp(name, "default") == 0;
    fake.opens += is_default;
    fake.last_tried = arena_format(&test_arena, "%s", name);
    if (fake.open_error)
        return fake.open_error;
    if (strcmp(name, fake.name) != 0 && !(is_default && fake.default_takes_no_s16))
        return is_default && fake.default_error ? fake.default_error : -ENOENT;
    fake.queued = 0;
    snd_config_update();
    return snd_pcm_open_lconf(pcm, "nothing", stream, mode, snd_config);
}

int snd_pcm_hw_params_set_format(snd_pcm_t *pcm, snd_pcm_hw_params_t *params, snd_pcm_format_t val)
{
    if (fake.default_takes_no_s16 && strcmp(fake.last_tried, "default") == 0)
        return -EINVAL;
    snd_pcm_format_mask_t *mask;
    snd_pcm_format_mask_alloca(&mask);
    snd_pcm_format_mask_set(mask, val);
    return snd_pcm_hw_params_set_format_mask(pcm, params, mask);
}

int snd_pcm_hw_params_set_rate_near(snd_pcm_t *pcm, snd_pcm_hw_params_t *params, unsigned *val,
                                    int *dir)
{
    snd_pcm_format_t format;
    unsigned channels;
    fake.is_16_bit_stereo = snd_pcm_hw_params_get_format(params, &format) == 0 &&
                            snd_pcm_hw_params_get_channels(params, &channels) == 0 &&
                            format == SND_PCM_FORMAT_S16 && channels == 2;
    fake.asked_rate = (int)*val;
    *val = fake.rate;
    if (dir)
        *dir = 0;
    if (fake.period) {
        snd_pcm_hw_params_set_period_size(pcm, params, fake.period, 0);
        snd_pcm_hw_params_set_buffer_size(pcm, params, fake.buffer);
    }
    return snd_pcm_hw_params_set_rate(pcm, params, *val, 0);
}

int snd_pcm_prepare(snd_pcm_t *pcm)
{
    (void)pcm;
    if (fake.error == -EPIPE || fake.error == -ESTRPIPE)
        fake.error = fake.queued = 0;
    return fake.error;
}

snd_pcm_sframes_t snd_pcm_avail(snd_pcm_t *pcm)
{
    snd_pcm_uframes_t buffer, period;
    snd_pcm_get_params(pcm, &buffer, &period);
    return fake.error ? fake.error : (snd_pcm_sframes_t)buffer - fake.queued;
}

snd_pcm_sframes_t snd_pcm_writei(snd_pcm_t *pcm, const void *buffer, snd_pcm_uframes_t size)
{
    EXPECT((snd_pcm_sframes_t)size <= snd_pcm_avail(pcm), "no room for %lu frames", size);
    fake.writes++;
    if (fake.write_error)
        return fake.write_error;
    const int frames = fake.write_limit ? min_int((int)size, fake.write_limit) : (int)size;
    for (int i = 0; i < frames; i++)
        fake.queue[(fake.queue_start + fake.queued++) % COUNT_OF(fake.queue)] =
            ((const int16_t *)buffer)[2 * i];
    return frames;
}

struct heard {
    int first_ms; /* Or -1. */
    int frames, lowest, highest, last, gaps;
};

static void play_a_millisecond(struct heard *heard, int ms)
{
    const int frames = (int)fake.rate * (100 + fake.drift_percent) / 100 / 1000;
    for (int i = 0; worker.card.pcm && !fake.is_stalled && i < frames; i++) {
        if (fake.queued == 0) {
            heard->gaps++;
            return;
        }
        fake.queued--;
        heard->last = fake.queue[fake.queue_start++ % COUNT_OF(fake.queue)];
        heard->frames += heard->last != 0;
        heard->lowest = min_int(heard->lowest, heard->last);
        heard->highest = max_int(heard->highest, heard->last);
        if (heard->last != 0 && heard->first_ms < 0)
            heard->first_ms = ms;
    }
}

static struct heard listen_for(int milliseconds)
{
    struct heard heard = { .first_ms = -1 };
    for (int ms = 0; ms < milliseconds; ms++, now_ms++) {
        if (now_ms >= wake_ms) {
            wake_ms = now_ms + audio_thread_step(&worker, now_ms * NS_PER_MS);
            EXPECT(wake_ms > now_ms, "the thread would spin");
        }
        play_a_millisecond(&heard, ms);
    }
    return heard;
}

static void begin(void)
{
    setenv("ALSA_CONFIG_PATH", write_text("alsa.conf", "pcm.nothing { type null }"), 1);
    fake = (struct fake_card){ .name = "default", .rate = 48000 };
    mailbox_init(&mailbox);
    worker = (struct audio_thread){ .mailbox = &mailbox,
                                    .effects = steady_effects(LEVEL, EFFECT_MS),
                                    .loops = steady_loops(LEVEL),
                                    .card_folder = temp_path("snd") };
}

static void end_with_message(const char *part) /* NULL expects no message. */
{
    const char *message = mailbox_take_message(&mailbox);
    if (part) {
        ck_assert_ptr_nonnull(message);
        EXPECT_TEXT(message, part);
        message = mailbox_take_message(&mailbox);
    }
    ck_assert_pstr_eq(message, NULL);
    audio_thread_close(&worker);
}

static void post_effect(void)
{
    mailbox_post_sound(&mailbox, (struct sound_event){ SOUND_BOMB, 0 });
}

static void expect_prompt_and_whole_effect(void)
{
    post_effect();
    const struct heard heard = listen_for(EFFECT_MS + 101);
    ck_assert(heard.first_ms >= 0 && heard.first_ms < 50);
    ck_assert_int_le(abs(heard.frames - (int)fake.rate * EFFECT_MS / 1000), 2);
    ck_assert_int_eq(heard.highest, LEVEL);
    ck_assert_int_eq(heard.gaps, 0);
}

static const int grants[][4] = {
    /* Rate, period, buffer, and the longest write. */
    { 48000, 0, 0, 0 },        { 44100, 0, 0, 0 },  { 96000, 0, 0, 0 },
    { 48000, 1024, 16384, 0 }, { 48000, 0, 0, 37 },
};

START_TEST(an_effect_is_heard_whole_within_50_ms_whatever_is_granted)
{
    begin();
    fake.rate = (unsigned)grants[_i][0];
    fake.period = (snd_pcm_uframes_t)grants[_i][1];
    fake.buffer = (snd_pcm_uframes_t)grants[_i][2];
    fake.write_limit = grants[_i][3];
    listen_for(100);
    for (int phase = 0; phase < PLAYING_SLEEP_MS; phase++)
        expect_prompt_and_whole_effect();
    ck_assert(fake.is_16_bit_stereo && fake.asked_rate == 48000);
    end_with_message(NULL);
}
END_TEST

enum { NO_SCREEN = -524 };

static void put_card_behind_a_failing_default(int error)
{
    fake.name = "sysdefault:CARD=1";
    fake.default_error = error;
}

START_TEST(without_a_default_that_works_each_card_is_tried)
{
    static const int errors[] = { -ENOENT, -ENODEV, NO_SCREEN, 0 };
    begin();
    put_card_behind_a_failing_default(errors[_i]);
    fake.default_takes_no_s16 = errors[_i] == 0;
    listen_for(100);
    expect_prompt_and_whole_effect();
    ck_assert_str_eq(worker.card.name, "sysdefault:CARD=1");
    end_with_message(NULL);
}
END_TEST

START_TEST(a_busy_default_is_waited_for_and_not_passed_over)
{
    begin();
    put_card_behind_a_failing_default(-EBUSY);
    listen_for(100);
    ck_assert_ptr_null(worker.card.pcm);
    end_with_message("another program");
}
END_TEST

START_TEST(a_retry_finds_a_port_that_has_gained_a_screen_at_once)
{
    const bool has_other_card = _i;
    begin();
    put_card_behind_a_failing_default(NO_SCREEN);
    fake.open_error = has_other_card ? 0 : NO_SCREEN;
    listen_for(100);
    fake.name = "default";
    fake.open_error = 0;
    atomic_store(&mailbox.wants_retry, true);
    listen_for(3 * SILENT_SLEEP_MS);
    ck_assert_str_eq(worker.card.name, "default");
    expect_prompt_and_whole_effect();
    ck_assert_int_eq(fake.opens, 2);
    end_with_message(has_other_card ? NULL : "an HDMI port needs a screen");
}
END_TEST

START_TEST(a_card_with_a_fast_or_slow_clock_neither_runs_dry_nor_lags)
{
    begin();
    fake.drift_percent = _i ? 5 : -5;
    fake.period = 384;
    fake.buffer = 48000;
    listen_for(100);
    ck_assert_int_eq(listen_for(20000).gaps, 0);
    post_effect();
    const int delay_ms = listen_for(100).first_ms;
    ck_assert(delay_ms >= 0 && delay_ms < 50);
    end_with_message(NULL);
}
END_TEST

START_TEST(an_underrun_or_a_system_suspend_is_recovered_from_in_silence)
{
    begin();
    listen_for(100);
    fake.error = _i ? -ESTRPIPE : -EPIPE;
    listen_for(20);
    fake.write_error = -EAGAIN;
    listen_for(10);
    fake.write_error = -EINTR;
    listen_for(10);
    fake.write_error = 0;
    expect_prompt_and_whole_effect();
    ck_assert_int_eq(worker.card.underruns, _i ? 0 : 1);
    ck_assert_int_eq(fake.opens, 1);
    end_with_message(NULL);
}
END_TEST

START_TEST(endless_underruns_are_one_message_and_no_spinning)
{
    begin();
    listen_for(100);
    fake.writes = 0;
    fake.write_error = -EPIPE;
    listen_for((UNDERRUN_WARNING_COUNT - 1) * PLAYING_SLEEP_MS);
    ck_assert_pstr_eq(mailbox_take_message(&mailbox), NULL);
    listen_for(5000);
    ck_assert_int_le(fake.writes, now_ms / PLAYING_SLEEP_MS);
    end_with_message("broken up 100 times");
}
END_TEST

enum outage { BUSY, UNPLUGGED, WRITES_FAIL, STALLED, SUSPENDED, OUTAGE_COUNT };

static void set_outage(enum outage outage, bool is_on)
{
    if (outage == BUSY)
        fake.open_error = is_on ? -EBUSY : 0;
    if (outage == UNPLUGGED)
        fake.open_error = fake.error = is_on ? -ENODEV : 0;
    fake.write_error = is_on && outage == WRITES_FAIL ? -EIO : 0;
    fake.is_stalled = is_on && outage == STALLED;
    atomic_store(&mailbox.is_suspended, is_on && outage == SUSPENDED);
}

START_TEST(an_outage_costs_one_message_at_most_and_leaves_nothing_stale)
{
    static const char *const causes[OUTAGE_COUNT] = { "another program", "No such device",
                                                      "Input/output error" };
    const enum outage outage = (enum outage)_i;
    begin();
    listen_for(outage == BUSY ? 0 : 100);
    set_outage(outage, true);
    for (int i = 0; i < 100; i++) {
        listen_for(100);
        post_effect();
    }
    ck_assert_int_eq(listen_for(20).frames, 0);
    ck_assert_int_le(fake.opens, 1 + 10000 / RETRY_MS);
    ck_assert_int_eq(worker.card.pcm != NULL, outage == STALLED);

    set_outage(outage, false);
    ck_assert_int_eq(listen_for(causes[outage] ? RETRY_MS + 100 : 100).frames, 0);
    expect_prompt_and_whole_effect();
    end_with_message(causes[outage]);
}
END_TEST

START_TEST(a_loop_sounds_until_it_is_taken_away_and_outlasts_a_change_of_card)
{
    begin();
    mailbox_post_loop(&mailbox, 3,
                      (struct loop_voice){ LOOP_WATER, LOOP_VOLUME_MAX, PITCH_ONE, 0 });
    ck_assert_int_eq(listen_for(500).last, LEVEL);
    fake.rate = 96000;
    atomic_store(&mailbox.wants_retry, true);
    ck_assert_int_eq(listen_for(500).last, LEVEL);
    mailbox_post_loop(&mailbox, 3, (struct loop_voice){ 0 });
    ck_assert_int_eq(listen_for(200).last, 0);
    end_with_message(NULL);
}
END_TEST

START_TEST(the_probe_lists_the_cards_and_the_choice_and_plays_nothing)
{
    begin();
    put_card_behind_a_failing_default(NO_SCREEN);
    fake.rate = 44100;
    struct audio_probe probe;
    struct error err;
    EXPECT(audio_probe(&worker.route.request, &probe, &err), "%s", err.cause);
    ck_assert_str_eq(probe.status.device, "sysdefault:CARD=1");
    ck_assert_int_eq(probe.rate, 44100);
    ck_assert_int_le(abs(probe.queue_ms - CARD_QUEUE_MS), 1);
    ck_assert_int_eq(fake.writes, 0);

    fake.open_error = -EBUSY;
    ck_assert(!audio_probe(&worker.route.request, &probe, &err));
    EXPECT_TEXT(err.cause, "another program");
    ck_assert_str_eq(probe.status.device, "");
    ck_assert_int_eq(probe.card_count, 2);
    ck_assert_str_eq(probe.cards[0].name, "vc4-hdmi-0");
    ck_assert_str_eq(probe.cards[1].name, "USB ?[2J");
    ck_assert_int_eq(probe.cards[1].number, 1);
}
END_TEST

static int start_steady_tune(void)
{
    begin();
    mailbox_post_music(&mailbox, write_steady_module("high.mod", 100));
    const int level = listen_for(SETTLE_MS).last;
    ck_assert_int_gt(level, 1000);
    return level;
}

START_TEST(a_tune_loops_and_outlasts_a_change_of_card)
{
    const int level = start_steady_tune();
    ck_assert_int_gt(listen_for(3000).frames, 2990 * 48);
    set_outage(SUSPENDED, true);
    listen_for(100);
    fake.rate = 96000;
    set_outage(SUSPENDED, false);
    ck_assert_int_eq(listen_for(SILENT_SLEEP_MS + SETTLE_MS).last, level);
    end_with_message(NULL);
}
END_TEST

START_TEST(one_tune_fades_out_and_the_next_fades_in)
{
    const int level = start_steady_tune();
    mailbox_post_music(&mailbox, temp_path("superseded.mod"));
    mailbox_post_music(&mailbox, write_steady_module("low.mod", -100));
    int last = level;
    for (int ms = 0; ms < 2 * SETTLE_MS; ms++) {
        const int now = listen_for(1).last;
        EXPECT(abs(now - last) < level / 20, "a jump from %d to %d at %d ms", last, now, ms);
        last = now;
    }
    ck_assert_int_le(abs(last + level), 2);
    end_with_message(NULL);
}
END_TEST

START_TEST(asking_for_the_same_tune_does_not_load_it_again)
{
    const int level = start_steady_tune();
    mailbox_post_music(&mailbox, write_text("high.mod", "no longer a module"));
    ck_assert_int_eq(listen_for(FADE_OUT_MS).last, level);
    end_with_message(NULL);
}
END_TEST

static int tune_position(void)
{
    struct xmp_frame_info info;
    xmp_get_frame_info(worker.music.context, &info);
    return info.time;
}

START_TEST(paused_music_stands_still_while_effects_play)
{
    const int level = start_steady_tune();
    atomic_store(&mailbox.is_music_paused, true);
    listen_for(SETTLE_MS);
    const int position = tune_position();
    expect_prompt_and_whole_effect();
    ck_assert_int_eq(tune_position(), position);
    atomic_store(&mailbox.is_music_paused, false);
    ck_assert_int_eq(listen_for(SETTLE_MS).last, level);
    end_with_message(NULL);
}
END_TEST

START_TEST(a_bad_tune_is_one_message_and_silence)
{
    static const char *const causes[] = { "cannot open", "a damaged module", "larger than 8 MiB" };
    const char *path = _i == 0 ? temp_path("absent.xm") : write_text("bad.xm", "Extended Module: ");
    ck_assert(_i < 2 || truncate(path, MODULE_BYTES_MAX + 1) == 0);
    start_steady_tune();
    for (int i = 0; i < 3; i++) {
        mailbox_post_music(&mailbox, i == 1 ? "" : path);
        ck_assert_int_eq(listen_for(SETTLE_MS).last, 0);
    }
    expect_prompt_and_whole_effect();
    end_with_message(causes[_i]);
}
END_TEST

START_TEST(in_play_a_failed_search_is_repeated_only_when_a_device_changes)
{
    begin();
    worker.card_folder = temp_path("watched");
    fake.open_error = -EBUSY;
    atomic_store(&mailbox.is_playing, true);
    listen_for(4 * RETRY_MS);
    ck_assert_int_eq(fake.opens, 1);
    ck_assert_int_eq(mkdir(worker.card_folder, 0700), 0);
    write_text("watched/pcmC0D0p", "");
    listen_for(4 * RETRY_MS);
    ck_assert_int_eq(fake.opens, 2);
    fake.open_error = 0;
    fclose(
        fopen(temp_path("watched/pcmC0D0p"), "re")); /* As the program that had the card would. */
    listen_for(RETRY_MS + 100);
    expect_prompt_and_whole_effect();
    end_with_message("another program");
}
END_TEST

START_TEST(a_long_pause_stops_the_card_and_the_next_effect_is_whole)
{
    begin();
    atomic_store(&mailbox.is_music_paused, true);
    listen_for(IDLE_STOP_MS + 100);
    const int writes = fake.writes;
    listen_for(5000);
    ck_assert_int_eq(fake.writes, writes);
    post_effect();
    ck_assert_int_le(abs(listen_for(EFFECT_MS + 100).frames - 48 * EFFECT_MS), 2);
    end_with_message(NULL);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound card");
    add_loop_test(suite, an_effect_is_heard_whole_within_50_ms_whatever_is_granted,
                  COUNT_OF(grants));
    add_loop_test(suite, without_a_default_that_works_each_card_is_tried, 4);
    add_test(suite, a_busy_default_is_waited_for_and_not_passed_over);
    add_loop_test(suite, a_retry_finds_a_port_that_has_gained_a_screen_at_once, 2);
    add_loop_test(suite, a_card_with_a_fast_or_slow_clock_neither_runs_dry_nor_lags, 2);
    add_test(suite, endless_underruns_are_one_message_and_no_spinning);
    add_loop_test(suite, an_underrun_or_a_system_suspend_is_recovered_from_in_silence, 2);
    add_loop_test(suite, an_outage_costs_one_message_at_most_and_leaves_nothing_stale,
                  OUTAGE_COUNT);
    add_test(suite, a_loop_sounds_until_it_is_taken_away_and_outlasts_a_change_of_card);
    add_test(suite, the_probe_lists_the_cards_and_the_choice_and_plays_nothing);
    add_test(suite, a_tune_loops_and_outlasts_a_change_of_card);
    add_test(suite, one_tune_fades_out_and_the_next_fades_in);
    add_test(suite, asking_for_the_same_tune_does_not_load_it_again);
    add_test(suite, paused_music_stands_still_while_effects_play);
    add_loop_test(suite, a_bad_tune_is_one_message_and_silence, 3);
    add_test(suite, in_play_a_failed_search_is_repeated_only_when_a_device_changes);
    add_test(suite, a_long_pause_stops_the_card_and_the_next_effect_is_whole);
    return suite;
}
