/* The whole module with its thread, playing into a file through ALSA's own plugins. */
#include "sound_fixture.h"

#include <alsa/asoundlib.h>
#include <signal.h>
#include <sys/stat.h>

#define DATA SOURCE_ROOT "/data"

int snd_card_next(int *card) /* alsa-lib's version would probe the real sound cards. */
{
    *card = -1;
    return 0;
}

/* Only Check's limit on hangs ends a wait. */
static void nap(void)
{
    usleep(2000);
}

static struct audio *open_with_config(const char *config)
{
    setenv("ALSA_CONFIG_PATH", write_text("alsa.conf", config), 1);
    struct error err;
    struct audio *audio = audio_open(DATA, test_bank(), &(struct audio_request){ 0 }, &err);
    EXPECT(audio, "%s", err.cause);
    return audio;
}

static const char *recording_config(void)
{
    return arena_format(&test_arena,
                        "pcm.default { type file; file \"%s\"; slave.pcm { type null } }",
                        write_text("heard.raw", ""));
}

static struct audio *open_recorded(void)
{
    return open_with_config(recording_config());
}

static struct point recorded_peaks(void) /* Left and right. */
{
    FILE *file = fopen(temp_path("heard.raw"), "rb");
    EXPECT(file, "there is no recording");
    struct point peaks = { 0 };
    for (int16_t frame[2]; fread(frame, sizeof frame, 1, file) == 1;)
        peaks = (struct point){ max_int(peaks.x, frame[0]), max_int(peaks.y, frame[1]) };
    fclose(file);
    return peaks;
}

START_TEST(an_effect_reaches_the_card_on_its_own_side)
{
    struct audio *audio = open_recorded();
    audio_suspend(audio);
    audio_resume(audio);
    audio_play(audio, (struct sound_event){ SOUND_MAX, 0 });
    for (; recorded_peaks().x < 1000; nap())
        audio_play(audio, (struct sound_event){ SOUND_BLAST_SMALL, -100 });
    ck_assert_pstr_eq(audio_take_message(audio), NULL);
    audio_close(audio);
    ck_assert_int_le(abs(recorded_peaks().x / 4 - recorded_peaks().y), 2);
}
END_TEST

START_TEST(a_loop_reaches_the_card_on_its_own_side)
{
    struct audio *audio = open_recorded();
    const struct loop_voice voices[LOOP_VOICE_MAX] = {
        [LOOP_VOICE_MAX - 1] = { LOOP_ENGINE_BIG, LOOP_VOLUME_MAX, PITCH_ONE, 100 }
    };
    audio_set_loops(audio, NULL);
    audio_set_loops(audio, voices);
    while (recorded_peaks().y < 1000)
        nap();
    audio_close(audio);
    ck_assert_int_le(abs(recorded_peaks().y / 4 - recorded_peaks().x), 2);
}
END_TEST

static const char *wait_for_message(struct audio *audio)
{
    const char *message;
    while (!(message = audio_take_message(audio)))
        nap();
    return message;
}

/* alsa-lib loads a card's own settings by such a hook, and runs each hook only once. */
START_TEST(a_card_that_comes_late_gets_its_configuration)
{
    struct audio *audio = open_with_config(
        arena_format(&test_arena, "@hooks [ { func load; files [ \"%s\" ]; errors false } ]",
                     write_text("card.conf", "")));
    const char *message = wait_for_message(audio);
    EXPECT_TEXT(message, "there is no sound card");
    write_text("card.conf", recording_config());
    audio_retry(audio);
    for (; recorded_peaks().x < 1000; nap())
        audio_play(audio,
                   (struct sound_event){
                       SOUND_CRASH + sound_bank_offsets(test_bank(), &rally_sounds).effects, 0 });
    audio_close(audio);
}
END_TEST

START_TEST(the_title_tune_reaches_the_card)
{
    struct audio *audio = open_recorded();
    audio_set_volumes(audio, AUDIO_VOLUME_MAX, 0);
    audio_pause_music(audio, false);
    audio_set_music(audio, NULL);
    audio_set_music(audio, DATA "/music/title.xm");
    for (; recorded_peaks().x < 1000; nap())
        ck_assert_pstr_eq(audio_take_message(audio), NULL);
    audio_close(audio);
}
END_TEST

START_TEST(no_card_or_a_bad_configuration_is_one_message_and_nothing_on_the_terminal)
{
    static const char *const cases[][2] = { { "", "there is no sound card" },
                                            { "pcm.default {{", "alsa.conf" } };
    const int terminal = dup(STDERR_FILENO), log = open(write_text("stderr", ""), O_WRONLY);
    ck_assert(terminal >= 0 && log >= 0 && dup2(log, STDERR_FILENO) >= 0);
    struct audio *audio = open_with_config(cases[_i][0]);
    const char *message = wait_for_message(audio);
    EXPECT_TEXT(message, cases[_i][1]);
    ck_assert_pstr_eq(audio_take_message(audio), NULL);
    audio_close(audio);
    dup2(terminal, STDERR_FILENO);
    ck_assert_int_eq(lseek(log, 0, SEEK_END), 0);
}
END_TEST

/* The frame loop may block a signal only after the thread has started. Were the thread open to it,
 * it would kill the test. */
START_TEST(the_thread_takes_no_signal)
{
    struct audio *audio = open_with_config("");
    wait_for_message(audio);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    kill(getpid(), SIGUSR1);
    audio_close(audio);
    ck_assert_int_eq(sigwaitinfo(&signals, NULL), SIGUSR1);
}
END_TEST

static void expect_refusal(const char *path, const char *cause)
{
    struct error err;
    ck_assert_ptr_null(audio_open(temp_path("."), test_bank(), &(struct audio_request){ 0 }, &err));
    EXPECT_TEXT(err.cause, strrchr(path, '/'));
    EXPECT_TEXT(err.cause, cause);
}

START_TEST(a_missing_or_bad_effect_is_named)
{
    setenv("ALSA_CONFIG_PATH", write_text("alsa.conf", ""), 1);
    ck_assert_int_eq(mkdir(temp_path("sounds"), 0700), 0);
    for (int sound = 0; sound < test_bank()->effect_count; sound++)
        write_text(arena_format(&test_arena, "sounds/%s.pcm", test_bank()->effects[sound].name),
                   "ok");
    const char *name = "sounds/pause.pcm";
    ck_assert_int_eq(unlink(temp_path(name)), 0);
    expect_refusal(name, "No such file");
    expect_refusal(write_text(name, ""), "empty");
    expect_refusal(write_text(name, "odd"), "half a 16-bit sample");
    expect_refusal(write_text(name, "RIFF1234WAVE"), "WAV file");
    ck_assert_int_eq(truncate(temp_path(name), 2 * (EFFECT_SECONDS_MAX * EFFECT_RATE + 1)), 0);
    expect_refusal(name, "longer than 10 seconds");
    write_text(name, "ok");
    expect_refusal("sounds/engine_small.pcm", "No such file");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("audio");
    add_test(suite, an_effect_reaches_the_card_on_its_own_side);
    add_test(suite, the_title_tune_reaches_the_card);
    add_test(suite, a_loop_reaches_the_card_on_its_own_side);
    add_test(suite, a_card_that_comes_late_gets_its_configuration);
    add_loop_test(suite, no_card_or_a_bad_configuration_is_one_message_and_nothing_on_the_terminal,
                  2);
    add_test(suite, the_thread_takes_no_signal);
    add_test(suite, a_missing_or_bad_effect_is_named);
    return suite;
}
