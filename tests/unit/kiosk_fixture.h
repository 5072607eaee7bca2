/* A whole kiosk on the memory display. A test presses keys, and reads the words that it drew. */
#ifndef WARPWAY_KIOSK_FIXTURE_H
#define WARPWAY_KIOSK_FIXTURE_H

#include "app_fixture.h"
#include "warpway/app/kiosk.h"

#include <linux/input-event-codes.h>
#include <pthread.h>
#include <semaphore.h>

extern struct test_app test;

extern struct cabinet {
    pthread_t thread;
    sem_t may_run, has_stopped;
    int ticks_left;
    const char *awaited; /* Or NULL. */
    bool is_at_home, has_ended;
    struct session *session; /* That of the last tick. */
    int ticks, presses;
    char words[SCENE_TEXT_MAX]; /* Those of the last tick. */
    int effects_volume, sound_count, pan;
} cabinet;

bool shows(const char *words);
int run_until(const char *words, int ticks); /* Returns how many ticks it took. */
void pass(int ticks);
int await(const char *words);
void set_key(int code, bool is_down);
void tap(int code);
void point_at(const char *label);
void choose(const char *label);
void start_raid(void); /* From the title, in the first ship. */
void switch_on_again(void);
void switch_on_at_home(void); /* Likewise, but it is the main menu that runs, and no kiosk. */
void switch_on(const char *kiosk_settings); /* With no PIN, unless they name one. */
void switch_off(void);
int saved_count(const char *name);
void await_saved(const char *name, int count);

#define SEE(text) EXPECT_TEXT(cabinet.words, text)
#define NOT_SEE(text) EXPECT(!shows(text), "\"%s\" has \"%s\"", cabinet.words, text)
#define IN_RAID "SCANNING|"

#endif
