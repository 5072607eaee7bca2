/* On an upright screen, every page and the attract loop fill it and keep their words in view. */
#include "menu_script.h"
#include "warpway/tools/service.h"

#include <stdlib.h>

static const struct {
    struct size size;
    int rotation;
    double fill; /* The least that will do. */
} screens[] = {
    { { 640, 360 }, 90, 0.99 }, { { 640, 480 }, 270, 0.99 }, { { 640, 512 }, 90, 0.93 },
    { { 400, 640 }, 0, 0.98 },  { { 480, 480 }, 0, 0.75 },
};

static double least_fill;

static const char *begin_on_screen(int screen)
{
    const char *state = state_begin();
    test_screen = screens[screen].size;
    least_fill = screens[screen].fill;
    state_write("settings.ini", arena_format(&test_arena,
                                             "[screen]\nrotation = %d\n[kiosk]\npin = off\n"
                                             "[game]\ndifficulty = easy\n",
                                             screens[screen].rotation));
    return state;
}

static bool glyphs_collide(const struct placed_sprite *a, const struct placed_sprite *b)
{
    enum { GLYPH_WIDTH = 6, GLYPH_HEIGHT = 8 };
    return b->sheet < FONT_COUNT && abs(a->x - b->x) < GLYPH_WIDTH &&
           abs(a->y - b->y) < GLYPH_HEIGHT;
}

static void expect_clear_words(const struct session *session)
{
    const struct sprite_list *list = &session->scene->sprites;
    const struct rect inside =
        rect_grow(rect_at((struct point){ 0, 0 }, rect_size(session->layout.view)), -3);
    for (const struct placed_sprite *glyph = list->items; glyph < list->items + list->count;
         glyph++) {
        if (glyph->sheet >= FONT_COUNT)
            continue;
        EXPECT(rect_contains(inside, (struct point){ glyph->x, glyph->y }), "'%c' is cut at %d,%d",
               ' ' + glyph->frame, glyph->x, glyph->y);
        for (const struct placed_sprite *other = list->items; other < glyph; other++)
            EXPECT(!glyphs_collide(glyph, other), "words overlap at %d,%d", glyph->x, glyph->y);
    }
}

static void expect_filled(struct display *display, const struct session *session)
{
    const double fill =
        display_report_scaling(display, compositor_picture(session->compositor)).screen_fill;
    EXPECT(fill >= least_fill, "%s fills %.3f of the screen", session->game->name, fill);
}

static void check_page(const struct session *session)
{
    expect_filled(script.test.devices.display, session);
    expect_clear_words(session);
}

START_TEST(the_title_options_and_raids_pages_fill_the_screen)
{
    script.on_step = check_page;
    FOLLOW(begin_on_screen(_i), STAND_STILL, { "< RAID >", KEY_DOWN }, { "QUIT", KEY_Z },
           { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, { "MUSIC", KEY_Z }, { "DEFAULTS", KEY_X },
           { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, { "MUSIC", KEY_Z }, { "FORGET", KEY_X },
           { "MUSIC", KEY_UP }, { "MUSIC", KEY_Z }, { "ROTATION", KEY_X }, { "MUSIC", KEY_X },
           { "QUIT", KEY_UP }, TO_MISSION, { "< ARCADE >", KEY_LEFT }, { "AS THEY FALL", KEY_LEFT },
           { "< BOSS RUSH >", KEY_LEFT }, { "< SCORE ATTACK >", KEY_LEFT }, START_MISSION,
           { "NOT YET REACHED", KEY_Z }, { "KESTREL", KEY_RIGHT }, { "SHRIKE", KEY_RIGHT },
           { "BASTION", KEY_Z }, { "GAME OVER", KEY_Z }, { "RAID, EASY", KEY_X });
}
END_TEST

START_TEST(a_hint_with_long_key_names_stays_in_view)
{
    const char *state = begin_on_screen(_i);
    state_write("settings.ini",
                arena_format(&test_arena, "%s[player1]\nslow = rightshift\nbomb = rightctrl\n",
                             state_read("settings.ini")));
    script.on_step = check_page;
    FOLLOW(state, STAND_STILL, { "< RAID >", KEY_Z },
           { "RIGHTCTRL: BOMB RIGHTSHIF: SLOW", KEY_UP });
}
END_TEST

START_TEST(rallys_pages_fill_the_screen)
{
    script.on_step = check_page;
    FOLLOW(begin_on_screen(_i), DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, { "GARAGE", KEY_Z },
           { "MEADOW PARK", KEY_Z }, { "A NEW LAP RECORD", KEY_X }, { "FIVE RIVALS", KEY_DOWN },
           { "WIN CUPS", KEY_Z }, { "1 OF 4", KEY_Z }, { "YOUR RIVALS", KEY_Z },
           { "PRIZE MONEY", KEY_Z }, { "RACE 1 OF 4", KEY_Z }, { "2 OF 4", KEY_DOWN },
           { "SPEND", KEY_Z }, { "LONG GEARS", KEY_X });
}
END_TEST

START_TEST(the_editors_pages_fill_the_screen)
{
    script.on_step = check_page;
    FOLLOW(begin_on_screen(_i), DRIVE_WELL, TO_RALLY, { "FIVE RIVALS", KEY_Z }, TO_RANDOM_TRACK,
           { "WITH A FRIEND", KEY_UP }, { "IN THE TRACK EDITOR", KEY_Z }, { "PICK UP", KEY_X },
           { "THIS POINT", KEY_LEFT }, { "< 72 >", KEY_UP }, { "AS A DRAFT", KEY_UP },
           { "NAME IT", KEY_Z }, { "NAME THE TRACK", KEY_ENTER }, { "SAVED.", KEY_ESC },
           { "FIVE RIVALS", KEY_DOWN }, { "WIN CUPS", KEY_DOWN }, { "FOR POINTS", KEY_DOWN },
           { "GHOST", KEY_DOWN }, { "CLOCK ALLOWS", KEY_DOWN }, { "BEHIND TO SCORE", KEY_DOWN },
           { "OF YOUR OWN", KEY_Z }, { "NEW TRACK", KEY_DOWN }, { "< EDIT >", KEY_RIGHT },
           { "< DELETE >", KEY_Z }, { "DELETE TRACK?", KEY_X });
}
END_TEST

static struct test_app kiosk;
static const char *const *awaited;

static void watch_attract_loop(struct session *session)
{
    static char seen[SCENE_TEXT_MAX];
    scene_text(session->scene, seen);
    if (!*awaited) {
        app_exit(&kiosk.app, REASON_QUIT);
    } else if (strstr(seen, *awaited)) {
        expect_filled(kiosk.devices.display, session);
        awaited++;
        if (kiosk.app.is_playing)
            session->ticks += SECONDS(30); /* Cuts the demo short. */
    }
}

START_TEST(the_attract_loop_fills_the_screen)
{
    test_app_open(&kiosk, begin_on_screen(_i), true, watch_attract_loop);
    awaited =
        (const char *const[]){ "FIVE WORLDS", "DEMO", "RAID, EASY", "DEMO", "RALLY, EASY", NULL };
    kiosk.app.frames_left = SECONDS(60);
    run_kiosk(&kiosk.app, &service_tools, NULL);
    ck_assert_pstr_eq(*awaited, NULL);
    test_app_close(&kiosk);
}
END_TEST

/* Each picture's size, once, in the order that they were seen. */
static char shapes[128];
static uint64_t paused_hash;

static void note_shape(const struct session *session)
{
    const struct size size = compositor_picture(session->compositor)->size;
    const char *shape = arena_format(&test_arena, "%dx%d ", size.w, size.h);
    const size_t length = strlen(shapes);
    if (length == 0 || strcmp(shapes + length - strlen(shape), shape) != 0)
        snprintf(shapes + length, sizeof shapes - length, "%s", shape);
    expect_clear_words(session);
    if (session->game->hash) {
        const uint64_t hash = session->game->hash(session->state);
        EXPECT(!paused_hash || hash == paused_hash, "the paused game has changed");
        paused_hash = hash;
    }
}

/* clang-format off */
#define TO_ROTATION { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, \
    { "MUSIC", KEY_UP }, { "MUSIC", KEY_UP }, { "MUSIC", KEY_Z }, { "ROTATION", KEY_DOWN }
#define TURN_TWICE { "< AUTO >", KEY_RIGHT }, { "< 0 >", KEY_RIGHT }, { "< 90 >", KEY_RIGHT }, \
    { "< 180 >", KEY_RIGHT }, { "< 270 >", KEY_X }, { "MUSIC", KEY_X }
/* clang-format on */

START_TEST(the_open_page_follows_the_rotation)
{
    test_screen = (struct size){ 640, 360 };
    script.on_step = note_shape;
    FOLLOW(state_begin(), STAND_STILL, { "QUIT", KEY_DOWN }, { "QUIT", KEY_Z }, TO_ROTATION,
           TURN_TWICE, { "QUIT", KEY_UP });
    ck_assert_str_eq(shapes, "640x360 288x512 640x360 288x512 ");
}
END_TEST

/* The last case is Rally on a split screen. */
START_TEST(a_paused_game_follows_the_rotation_and_is_not_changed)
{
    static const char *const wanted[] = { "640x360 288x512 640x360 288x512 ",
                                          "640x360 360x640 640x360 360x640 " };
    const int game = min_int(_i, 1);
    struct campaign campaign = campaign_of(all_games[game]);
    if (all_games[game]->make_params)
        campaign.setup.params =
            all_games[game]->make_params(&test_arena, (int[GAME_OPTION_MAX]){ 0, 0, _i == 2 });
    test_screen = (struct size){ 640, 360 };
    script.on_step = note_shape;
    follow_campaign(state_begin(), PAUSE_AT_ONCE, campaign,
                    STEPS({ "PAUSED", KEY_UP }, { "PAUSED", KEY_UP }, { "PAUSED", KEY_Z },
                          TO_ROTATION, TURN_TWICE, { "PAUSED", KEY_UP }));
    ck_assert_str_eq(shapes, wanted[game]);
}
END_TEST

static struct layout race_layout;

static void note_race_view(const struct session *session)
{
    race_layout = session->layout;
}

START_TEST(a_knockout_and_its_result_fill_the_screen)
{
    script.on_step = check_page;
    FOLLOW(begin_on_screen(_i), STAND_STILL, TO_ARCADE, { "CLOCK ALLOWS", KEY_DOWN },
           { "BEHIND TO SCORE", KEY_Z }, { "GARAGE", KEY_Z }, { "MEADOW PARK", KEY_Z },
           { "GOLDIE WINS", KEY_X }, { "BEHIND TO SCORE", KEY_X });
}
END_TEST

START_TEST(two_racers_fill_the_screen_one_above_the_other)
{
    script.on_level = note_race_view;
    FOLLOW(begin_on_screen(0), PAUSE_AT_ONCE, TO_RALLY, { "FIVE RIVALS", KEY_Z },
           { "(N) TO JOIN", KEY_N }, { "FIRE: READY", KEY_Z }, { "GARAGE", KEY_N },
           { "TRACK", KEY_Z }, { "PAUSED", KEY_UP });
    ck_assert_int_eq(script.players, 2);
    ck_assert_int_eq(race_layout.split, SPLIT_STACKED);
    ck_assert(sizes_match(race_layout.picture, (struct size){ 360, 640 }));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("upright");
    add_loop_test(suite, the_title_options_and_raids_pages_fill_the_screen, 2);
    add_loop_test(suite, a_hint_with_long_key_names_stays_in_view, 2);
    add_loop_test(suite, rallys_pages_fill_the_screen, 2);
    add_loop_test(suite, the_editors_pages_fill_the_screen, 2);
    add_loop_test(suite, the_attract_loop_fills_the_screen, COUNT_OF(screens));
    add_test(suite, the_open_page_follows_the_rotation);
    add_loop_test(suite, a_paused_game_follows_the_rotation_and_is_not_changed, 3);
    add_loop_test(suite, a_knockout_and_its_result_fill_the_screen, 2);
    add_test(suite, two_racers_fill_the_screen_one_above_the_other);
    return suite;
}
