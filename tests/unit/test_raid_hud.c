/* The figures and prompts that Raid shows. */
#include "raid_fixture.h"
#include "sprite_text.h"

enum { WIDE, NARROW, PORTRAIT, ROOM_COUNT };
static const struct size rooms[ROOM_COUNT] = { { 640, 360 }, { 480, 360 }, { 288, 512 } };

static bool hud_says(const struct raid *raid, int room, const char *words)
{
    const struct scene *scene = scene_in_room(raid, rooms[room]);
    bool is_said = false;
    for (int i = 0; i < scene->field_count; i++)
        is_said |= list_says(&scene->fields[i].sprites, words);
    return is_said;
}

static void name_key(struct raid *raid, int player, enum button button, const char *name)
{
    raid->events->presentation.key_names[player][__builtin_ctz(button)] = name;
}

START_TEST(the_best_score_is_exact)
{
    struct raid *raid = raid_with("");
    raid->events->presentation.best_score = 12340;
    ck_assert(hud_says(raid, _i, "BEST 0012340"));
    raid->now.players[0].kit.best_score = 12350;
    ck_assert(hud_says(raid, _i, "BEST 0012350"));
    raid->now.players[1].kit.best_score = SCORE_MAX;
    ck_assert(hud_says(raid, _i, "BEST 9999999"));
}
END_TEST

START_TEST(the_invitation_names_a_key_in_full_or_not_at_all)
{
    struct raid *raid = raid_with("");
    ck_assert(hud_says(raid, _i, "PRESS FIRE"));
    name_key(raid, 1, BUTTON_FIRE, "Q");
    ck_assert(hud_says(raid, _i, "PRESS Q"));
    name_key(raid, 1, BUTTON_FIRE, "RIGHTSHIFT");
    ck_assert(hud_says(raid, _i, _i == NARROW ? "PRESS FIRE" : "PRESS RIGHTSHIFT"));
}
END_TEST

START_TEST(the_continue_prompt_follows_the_keys)
{
    struct raid *raid = raid_with("");
    const struct sprite_list *sprites = &raid->events->sprites;
    while (raid->now.players[0].kit.ships > 0)
        lose_ship(raid, 0);
    IDLE_UNTIL(raid, raid->now.ending_ticks > GAME_OVER_TICKS);
    shown_scene(raid, PICTURE_WIDEST);
    ck_assert(list_says(sprites, "FIRE: YES BOMB: NO"));
    name_key(raid, 0, BUTTON_FIRE, "Q");
    name_key(raid, 0, BUTTON_BOMB, "TAB");
    shown_scene(raid, PICTURE_WIDEST);
    ck_assert(list_says(sprites, "Q: YES TAB: NO"));
}
END_TEST

START_TEST(the_tally_names_the_key_of_a_lone_player)
{
    struct raid *raid = raid_with("");
    name_key(raid, 0, BUTTON_FIRE, "Q");
    if (_i)
        join_second_player(raid);
    raid->now.outcome = OUTCOME_CLEARED;
    scene_clear(raid->events);
    raid_game.show_result(raid, SECONDS(60), raid->events);
    ck_assert(list_says(&raid->events->sprites, _i ? "FIRE: FLY ON" : "Q: FLY ON"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid hud");
    add_loop_test(suite, the_best_score_is_exact, ROOM_COUNT);
    add_loop_test(suite, the_invitation_names_a_key_in_full_or_not_at_all, ROOM_COUNT);
    add_test(suite, the_continue_prompt_follows_the_keys);
    add_loop_test(suite, the_tally_names_the_key_of_a_lone_player, 2);
    return suite;
}
