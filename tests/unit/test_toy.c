/* The toy game gets a title card, a pause, scores and attract mode from the shared code. */
#include "menu_script.h"

START_TEST(it_is_chosen_at_the_title_and_its_score_is_kept)
{
    FOLLOW(state_begin(), DRIVE_WELL, { "< RAID >", KEY_LEFT },
           { "CATCH TEN FALLING STARS", KEY_Z }, { "HIGH SCORE! PLAYER 1 1000", KEY_Z },
           { "NEXT", KEY_Z }, { "DONE", KEY_Z }, { "TOY, NORMAL 1 AAA 1000", KEY_X },
           { "< TOY >", KEY_UP });
    EXPECT_TEXT(state_read("scores"), "score toy-normal 1000 1 unaided \"AAA\"\n");
}
END_TEST

static struct test_app test;
static const char *const *awaited;

/* Waits for each text in turn, and pauses a player's game. */
static void watch(struct session *session)
{
    static char seen[SCENE_TEXT_MAX];
    scene_text(session->scene, seen);
    awaited += *awaited && strstr(seen, *awaited);
    if (!*awaited)
        app_exit(&test.app, REASON_QUIT);
    else if (test.app.is_playing && !session->setup.pilot && session->ticks == 5)
        test_app_tap(&test, KEY_P);
    else if (session->setup.pilot && strcmp(session->game->name, "toy") != 0 && test.app.is_playing)
        session->ticks += SECONDS(30); /* Cuts the other games' demos short. */
}

START_TEST(it_pauses)
{
    test_app_open(&test, state_begin(), false, watch);
    awaited = (const char *const[]){ "CAUGHT 0   LIVES 3|",
                                     "PAUSED|*|RESUME|RESTART|OPTIONS|END GAME|", NULL };
    test.app.frames_left = SECONDS(5);
    play_from_menu(&test.app, campaign_of(games_find(all_games, "toy")));
    ck_assert_ptr_null(*awaited);
    test_app_close(&test);
}
END_TEST

START_TEST(it_takes_its_turn_in_attract_mode)
{
    test_app_open(&test, state_begin(), false, watch);
    awaited = (const char *const[]){ "RAID, NORMAL", "RALLY, NORMAL",
                                     "CAUGHT 2   LIVES 3|*|(_)|DEMO|", "TOY, NORMAL", NULL };
    test.app.frames_left = SECONDS(120);
    run_main_menu(&test.app);
    ck_assert_pstr_eq(*awaited, NULL);
    test_app_close(&test);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("toy");
    test_data_folder = TOY_DATA;
    add_test(suite, it_is_chosen_at_the_title_and_its_score_is_kept);
    add_test(suite, it_pauses);
    add_test(suite, it_takes_its_turn_in_attract_mode);
    return suite;
}
