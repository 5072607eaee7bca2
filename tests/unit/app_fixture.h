/* The whole app on the memory display, driven by a test's own input source. */
#ifndef WARPWAY_APP_FIXTURE_H
#define WARPWAY_APP_FIXTURE_H

#include "../../src/cli/games.h"
#include "store_fixture.h"

enum { SCENE_TEXT_MAX = 8192 };

struct test_app {
    struct app app;
    struct devices devices;
    struct error err;
    struct input_source input;
    void (*script)(struct session *session);
};

extern const char *test_data_folder; /* The checkout's, unless a suite sets another. */
extern const char *test_drop_box;    /* Or NULL. */

/* Makes test_data_folder a folder of links, in which one file is another. */
void use_data_with(const char *game, const char *name, const char *text);
#define EMPTY_RAID_LEVEL \
    "<map width='9' height='2' tilewidth='32' tileheight='32'><objectgroup/></map>"

extern struct size test_screen; /* 480x360, unless a test sets another. */

/* The script runs once a tick, before the keys are read. */
void test_app_open(struct test_app *test, const char *state, bool is_kiosk,
                   void (*script)(struct session *session));
void test_app_close(struct test_app *test); /* Fails if the app did. */
void test_app_tap(struct test_app *test, int key);

/* The text in the last frame. Each run of words ends in a bar, and one in bold gold follows "*|".
 */
void scene_text(const struct scene *scene, char text[SCENE_TEXT_MAX]);

#endif
