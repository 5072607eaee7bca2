/* Runs a kiosk in a thread, which waits at every tick until the test lets it go on. */
#include "kiosk_fixture.h"
#include "../../src/platform/audio/audio_thread.h"
#include "warpway/tools/service.h"

#include <unistd.h>

enum { KEYBOARD = 1, PATIENCE_TICKS = SECONDS(70) };

struct test_app test;

struct cabinet cabinet;

bool shows(const char *words)
{
    return strstr(cabinet.words, words) != NULL;
}

/* The audio has no thread, so what the kiosk asks of it stays in the mailbox. */
static void listen(struct mailbox *mailbox)
{
    struct sound_event events[SOUND_MAX];
    const int count = mailbox_take_sounds(mailbox, events);
    cabinet.sound_count += count;
    cabinet.pan = count > 0 ? events[0].pan : cabinet.pan;
    cabinet.effects_volume = atomic_load(&mailbox->effects_volume);
}

static void wait_for_the_test(struct session *session)
{
    cabinet.session = session;
    cabinet.ticks++;
    scene_text(session->scene, cabinet.words);
    listen(&test.app.audio->mailbox);
    if (--cabinet.ticks_left == 0 || (cabinet.awaited && shows(cabinet.awaited))) {
        sem_post(&cabinet.has_stopped);
        sem_wait(&cabinet.may_run);
    }
}

static void *run_cabinet(void *unused)
{
    sem_wait(&cabinet.may_run);
    if (cabinet.is_at_home)
        run_main_menu(&test.app);
    else
        run_kiosk(&test.app, &service_tools, NULL);
    cabinet.has_ended = true;
    sem_post(&cabinet.has_stopped);
    return unused;
}

int run_until(const char *words, int ticks)
{
    EXPECT(!cabinet.has_ended, "the kiosk has ended: %s", test.err.cause);
    cabinet.awaited = words;
    cabinet.ticks_left = ticks;
    sem_post(&cabinet.may_run);
    sem_wait(&cabinet.has_stopped);
    return ticks - cabinet.ticks_left;
}

void pass(int ticks)
{
    run_until(NULL, ticks);
}

int await(const char *words)
{
    const int ticks = run_until(words, PATIENCE_TICKS);
    EXPECT_TEXT(cabinet.words, words);
    return ticks;
}

void set_key(int code, bool is_down)
{
    cabinet.presses += is_down;
    keys_feed(&test.devices.keys, KEYBOARD, code, is_down);
}

void tap(int code)
{
    set_key(code, true);
    set_key(code, false);
    pass(4);
}

void point_at(const char *label)
{
    const char *lit = arena_format(&test_arena, "*|%s|", label);
    for (int i = 0; i < 20 && !shows(lit); i++)
        tap(KEY_DOWN);
    EXPECT_TEXT(cabinet.words, lit);
}

void choose(const char *label)
{
    point_at(label);
    tap(KEY_Z);
}

void start_raid(void)
{
    tap(KEY_1);
    await("YOUR SHIP|");
    tap(KEY_Z);
    await(IN_RAID);
}

static void start(bool is_at_home)
{
    memset(&cabinet, 0, sizeof cabinet);
    cabinet.is_at_home = is_at_home;
    test_app_open(&test, state_path(""), !is_at_home, wait_for_the_test);
    test.app.audio = ARENA_NEW(&test_arena, struct audio, 1);
    mailbox_init(&test.app.audio->mailbox);
    sem_init(&cabinet.may_run, 0, 0);
    sem_init(&cabinet.has_stopped, 0, 0);
    pthread_create(&cabinet.thread, NULL, run_cabinet, NULL);
    pass(2);
}

void switch_on_again(void)
{
    start(false);
}

void switch_on_at_home(void)
{
    start(true);
}

void switch_on(const char *kiosk_settings)
{
    state_begin();
    state_write("settings.ini",
                arena_format(&test_arena, "[kiosk]\n%s%s\n",
                             strstr(kiosk_settings, "pin") ? "" : "pin = off\n", kiosk_settings));
    switch_on_again();
}

void switch_off(void)
{
    test.devices.is_stopping = true;
    if (!cabinet.has_ended)
        pass(SECONDS(1));
    EXPECT(cabinet.has_ended, "the kiosk goes on");
    pthread_join(cabinet.thread, NULL);
    test_app_close(&test);
}

int saved_count(const char *name)
{
    struct store *store = store_open(state_path(""), STORE_READ_ONLY);
    const int count = store_progress(store, name);
    store_close(store);
    return count;
}

/* No tick passes meanwhile, so only another thread can be saving it. */
void await_saved(const char *name, int count)
{
    for (int tries = 0; tries < 30000 && saved_count(name) != count; tries++)
        usleep(1000);
    ck_assert_int_eq(saved_count(name), count);
}
