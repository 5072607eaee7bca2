/* What Rally tells its players: places, the flag and key hints, and the plates that they are on. */
#include "../../src/games/rally/rules/show.h"
#include "rally_fixture.h"

#include <stdlib.h>

enum { PATIENCE = SECONDS(200), PIECE = 32, FIELDS_A_PLAYER = 3 };

static int place_on_hud(const struct rally *rally, int player)
{
    const struct sprite_list *plate =
        &rally_scene(rally)->fields[player ? FIELDS_A_PLAYER : 0].sprites;
    ck_assert_int_eq(plate->items[1].sheet, SHEET_PLACE);
    return plate->items[1].frame;
}

static int place_in(const struct rally_result *result, int driver)
{
    int place = 0;
    while (result->places[place].driver != driver)
        place++;
    return place;
}

static struct rally *race_for_two(void)
{
    return rally_start(ring_level(), (struct rally_entry){ .has_second_player = true },
                       DIFFICULTY_EASY, 1);
}

START_TEST(no_place_shown_after_the_flag_differs_from_the_results)
{
    struct rally *rally = race_for_two();
    keep_pressing(rally, 0, _i * SECONDS(10));
    unsigned claims[PLAYER_MAX] = { 0 };
    bool was_winner_hailed = false;
    while (rally->now.outcome == OUTCOME_PLAYING) {
        let_pilots_drive(rally, 1);
        for (int i = 0; i < PLAYER_MAX; i++) {
            if (has_finished(&rally->now.cars[i]))
                claims[i] |= 1u << place_on_hud(rally, i);
        }
        was_winner_hailed |= claims[0] + claims[1] && rally_says(rally, "WINNER!");
    }
    const struct rally_result result = rally_result(rally);
    for (int i = 0; i < PLAYER_MAX; i++)
        ck_assert_uint_eq(claims[i], 1u << place_in(&result, i));
    ck_assert(!was_winner_hailed || result.places[0].driver < PLAYER_MAX);
    if (_i == 0)
        ck_assert(was_winner_hailed);
}
END_TEST

START_TEST(a_player_who_runs_out_of_time_has_no_place)
{
    struct rally *rally =
        rally_start(ring_level(), (struct rally_entry){ .mode = RALLY_ARCADE }, DIFFICULTY_EASY, 1);
    for (int i = 0; i < PATIENCE && rally->now.ending_ticks == 0; i++)
        keep_pressing(rally, 0, 1);
    ck_assert(rally_says(rally, "OUT OF TIME"));
    ck_assert_int_eq(place_on_hud(rally, 0), NO_PLACE);
}
END_TEST

static void name_keys(struct rally *rally, int player, const char *fire, const char *bomb,
                      const char *slow)
{
    const char **names = rally->events->presentation.key_names[player];
    names[__builtin_ctz(BUTTON_FIRE)] = fire;
    names[__builtin_ctz(BUTTON_BOMB)] = bomb;
    names[__builtin_ctz(BUTTON_SLOW)] = slow;
}

START_TEST(hints_name_each_player_s_own_keys)
{
    struct rally *rally = race_for_two();
    name_keys(rally, 0, "Q", "W", "RIGHTSHIFT");
    name_keys(rally, 1, "O", "P", NULL);
    ck_assert(rally_says(rally, "Q: GO W: BRAKE") && rally_says(rally, "RIGHTSHIFT: HANDBRAKE"));
    ck_assert(rally_says(rally, "O: GO P: BRAKE") && rally_says(rally, "O+P: HANDBRAKE"));
    keep_pressing(rally, 0, SECONDS(1));
    ck_assert(!rally_says(rally, "HOLD"));
    keep_pressing(rally, 0, SECONDS(4));
    ck_assert(rally_says(rally, "HOLD Q: GO") && rally_says(rally, "HOLD O: GO"));
    for (int i = 0; i < PLAYER_MAX; i++)
        rally->now.cars[i].progress.stalled_ticks = 1; /* A pedal has got them nowhere. */
    ck_assert(rally_says(rally, "HOLD RIGHTSHIFT: BACK ON TRACK"));
    ck_assert(rally_says(rally, "HOLD O+P: BACK ON TRACK"));
    name_keys(rally, 0, NULL, NULL, NULL);
    ck_assert(rally_says(rally, "HOLD BOTH BUTTONS: BACK ON TRACK"));
}
END_TEST

static bool is_on_plate(const struct sprite_list *list, int glyph, int x)
{
    for (const struct placed_sprite *piece = list->items; piece < list->items + glyph; piece++) {
        if (piece->sheet >= SHEET_BANNER_SMALL && piece->sheet <= SHEET_BANNER_DOUBLE &&
            abs(piece->x - x) <= PIECE / 2 && abs(piece->y - list->items[glyph].y) <= 10)
            return true;
    }
    return false;
}

static bool is_on_dial(const struct sprite_list *list, int glyph)
{
    while (glyph > 0 && list->items[glyph].sheet < FONT_COUNT)
        glyph--;
    return list->items[glyph].sheet == SHEET_DIAL;
}

/* Returns how many glyphs there are. */
static int expect_plates_under_words(const struct sprite_list *list)
{
    int glyphs = 0;
    EXPECT(list->count < list->capacity, "the list is full");
    for (int i = 0; i < list->count; i++) {
        const struct placed_sprite *glyph = &list->items[i];
        if (glyph->sheet >= FONT_COUNT || is_on_dial(list, i))
            continue;
        const int reach = font_specs[glyph->sheet].advance;
        EXPECT(is_on_plate(list, i, glyph->x - reach) && is_on_plate(list, i, glyph->x + reach) &&
                   glyph->x >= reach && glyph->x + reach <= PICTURE_NARROWEST,
               "'%c' at %d,%d", ' ' + glyph->frame, glyph->x, glyph->y);
        glyphs++;
    }
    return glyphs;
}

START_TEST(every_message_of_a_race_is_on_a_plate_and_on_the_screen)
{
    struct rally *rally = race_for_two();
    name_keys(rally, 0, "RIGHTSHIFT", "RIGHTBRACE", NULL);
    name_keys(rally, 1, "N", "M", "B");
    int glyphs = 0;
    for (int tick = 0; rally->now.outcome == OUTCOME_PLAYING; tick++) {
        rally_tick(rally, rally_game.pilot(rally, 0, 0),
                   tick < SECONDS(6) ? (struct controls){ 0 } : rally_game.pilot(rally, 1, 0));
        glyphs += expect_plates_under_words(&rally_scene(rally)->sprites);
    }
    ck_assert_int_gt(glyphs, 1000);
}
END_TEST

START_TEST(a_plate_fits_text_of_any_length)
{
    static const char text[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123";
    struct scene *scene = scene_create(&test_arena, rally_game.sprite_capacity);
    for (int length = 1; length < (int)sizeof text; length++) {
        scene_clear(scene);
        rally_show_text(&scene->sprites, (struct point){ PICTURE_NARROWEST / 2, 50 },
                        _i ? FONT_LARGE : FONT_SMALL, text + sizeof text - 1 - length);
        ck_assert_int_eq(expect_plates_under_words(&scene->sprites), length);
    }
}
END_TEST

START_TEST(long_names_stay_within_an_upright_view)
{
    struct rally *rally = race_for_two();
    rally->entry.has_second_player = false;
    rally->now.player_count = 1;
    rally->now.tick = 0;
    rally->track.name = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123";
    name_keys(rally, 0, "RIGHTSHIFT", "RIGHTBRACE", NULL);
    const struct layout layout =
        rally_game.lay_out(&rally->entry, rally_game.smallest_portrait_picture);
    const struct sprite_list *list = &rally->events->sprites;
    scene_clear(rally->events);
    rally_game.show(rally, &layout, rally->events);
    ck_assert(list_says(list, "XYZ0123") && list_says(list, "RIGHTSHIFT: GO") &&
              list_says(list, "RIGHTSHIFT+RIGHTBRACE: HANDBRAKE"));
    for (const struct placed_sprite *glyph = list->items; glyph < list->items + list->count;
         glyph++)
        EXPECT(glyph->sheet >= FONT_COUNT || (glyph->x > 4 && glyph->x < layout.view.w - 4),
               "'%c' at %d,%d", ' ' + glyph->frame, glyph->x, glyph->y);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rally messages");
    add_loop_test(suite, no_place_shown_after_the_flag_differs_from_the_results, 3);
    add_test(suite, a_player_who_runs_out_of_time_has_no_place);
    add_test(suite, hints_name_each_player_s_own_keys);
    add_test(suite, every_message_of_a_race_is_on_a_plate_and_on_the_screen);
    add_loop_test(suite, a_plate_fits_text_of_any_length, 2);
    add_test(suite, long_names_stay_within_an_upright_view);
    return suite;
}
