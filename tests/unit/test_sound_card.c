/* The sound thread's steps, on a pretended clock. The card is ALSA's null device, with the calls
 * below put in front of it to give it a pace and faults. No real device is opened. */
#include "../../src/audio/feeder.h"
#include "sound_fixture.h"

enum { LEVEL = 8000, EFFECT_MS = 500, SETTLE_MS = FADE_OUT_MS + 2 * CARD_QUEUE_MS };

static struct fake_card {
    const char *name; /* The only one that opens. */
    unsigned rate;
    snd_pcm_uframes_t period, buffer; /* What it grants, or 0 for what is asked. */
    int open_error, error, write_error, write_limit;
    bool is_stalled;
    int opens, queued, queue_start;
    int16_t queue[1 << 16]; /* The left side only. */
} fake;

static struct mailbox mailbox;
static struct feeder feeder;
static int now_ms, wake_ms;

int snd_card_next(int *card)
{
    *card = *card < 1 ? *card + 1 : -1;
    return 0;
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    EXPECT(mode & SND_PCM_NONBLOCK, "a busy card would block");
    fake.opens += strcmp(name, "default") == 0;
    if (fake.open_error || strcmp(name, fake.name) != 0)
        return fake.open_error ? fake.open_error : -ENOENT;
    fake.queued = 0;
    snd_config_update();
    return snd_pcm_open_lconf(pcm, "nothing", stream, mode, snd_config);
}

int snd_pcm_hw_params_set_rate_near(snd_pcm_t *pcm, snd_pcm_hw_params_t *params, unsigned *val,
                                    int *dir)
{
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
    for (unsigned i = 0; feeder.card.pcm && !fake.is_stalled && i < fake.rate / 1000; i++) {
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
            wake_ms = now_ms + feeder_step(&feeder, now_ms * NS_PER_MS);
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
    feeder = (struct feeder){ .mailbox = &mailbox, .effects = steady_effects(LEVEL, EFFECT_MS) };
}

static void end_with_message(const char *part) /* Or with none, for NULL. */
{
    const char *message = mailbox_take_message(&mailbox);
    if (part) {
        ck_assert_ptr_nonnull(message);
        EXPECT_TEXT(message, part);
        message = mailbox_take_message(&mailbox);
    }
    ck_assert_pstr_eq(message, NULL);
    feeder_close(&feeder);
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
    for (int phase = 0; phase < PLAYING_NAP_MS; phase++)
        expect_prompt_and_whole_effect();
    end_with_message(NULL);
}
END_TEST

START_TEST(without_a_default_each_card_is_tried)
{
    begin();
    fake.name = "sysdefault:CARD=1";
    listen_for(100);
    expect_prompt_and_whole_effect();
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
    fake.write_error = 0;
    expect_prompt_and_whole_effect();
    ck_assert_int_eq(fake.opens, 1);
    end_with_message(NULL);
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
    ck_assert_int_eq(feeder.card.pcm != NULL, outage == STALLED);

    set_outage(outage, false);
    ck_assert_int_eq(listen_for(causes[outage] ? RETRY_MS + 100 : 100).frames, 0);
    expect_prompt_and_whole_effect();
    end_with_message(causes[outage]);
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
    ck_assert_int_eq(listen_for(SILENT_NAP_MS + SETTLE_MS).last, level);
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
    xmp_get_frame_info(feeder.music.context, &info);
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
    static const char *const causes[] = { "cannot open", "not a module", "larger than 8 MiB" };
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

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound card");
    add_loop_test(suite, an_effect_is_heard_whole_within_50_ms_whatever_is_granted,
                  COUNT_OF(grants));
    add_test(suite, without_a_default_each_card_is_tried);
    add_loop_test(suite, an_underrun_or_a_system_suspend_is_recovered_from_in_silence, 2);
    add_loop_test(suite, an_outage_costs_one_message_at_most_and_leaves_nothing_stale,
                  OUTAGE_COUNT);
    add_test(suite, a_tune_loops_and_outlasts_a_change_of_card);
    add_test(suite, one_tune_fades_out_and_the_next_fades_in);
    add_test(suite, asking_for_the_same_tune_does_not_load_it_again);
    add_test(suite, paused_music_stands_still_while_effects_play);
    add_loop_test(suite, a_bad_tune_is_one_message_and_silence, 3);
    return suite;
}
