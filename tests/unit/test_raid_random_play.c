/* What must hold whatever two players press, on each of Raid's own levels. */
#include "raid_fixture.h"

enum { CHECK_PERIOD = 7, BOSS_TICKS = SECONDS(30) };

static struct controls random_controls(struct random *random)
{
    const int angle = random_between(random, 0, TURN - 1),
              push = max_int(0, random_between(random, -2 * STICK_FULL, STICK_FULL));
    unsigned buttons = random_next(random) % (1U << BUTTON_COUNT);
    if (random_between(random, 0, 7) > 0)
        buttons = (buttons | BUTTON_FIRE) & ~(unsigned)BUTTON_BOMB;
    return (struct controls){ buttons, vector_along(angle, push) };
}

struct hud_areas {
    struct size room;
    int count;
    struct rect areas[FIELD_MAX];
};

static struct hud_areas first_areas(const struct raid *raid, int width, int height)
{
    const struct size room = { width, height };
    const struct scene *scene = scene_in_room(raid, room);
    const struct layout layout = raid_game.lay_out(NULL, room);
    struct hud_areas hud = { .room = room, .count = scene->field_count };
    for (int i = 0; i < hud.count; i++) {
        const struct rect area = hud.areas[i] = scene->fields[i].area;
        EXPECT(!rect_is_empty(area), "field %d is empty", i);
        const int panel = rect_overlaps(area, layout.panels[1].area);
        expect_rect(rect_intersect(area, layout.panels[panel].area), area);
        for (int k = 0; k < i; k++)
            EXPECT(!rect_overlaps(area, hud.areas[k]), "fields %d and %d overlap", k, i);
    }
    return hud;
}

/* A list that is full may have dropped a sprite. */
static void expect_scene_to_fit(const struct raid *raid, const struct hud_areas *hud)
{
    const struct scene *scene = scene_in_room(raid, hud->room);
    EXPECT(scene->sprites.count < scene->sprites.capacity, "the view is full");
    const struct layout layout = raid_game.lay_out(NULL, hud->room);
    for (int i = 0; i < scene->sprites.count && raid->now.tick % (8 * CHECK_PERIOD) == 0; i++)
        EXPECT(raid_game.uses_sheet(raid, &layout, scene->sprites.items[i].sheet),
               "sheet %d is drawn, but would not be loaded", scene->sprites.items[i].sheet);
    EXPECT(scene->field_count == hud->count, "there are now %d fields", scene->field_count);
    for (int i = 0; i < hud->count; i++) {
        const struct hud_field *field = &scene->fields[i];
        expect_rect(field->area, hud->areas[i]);
        EXPECT(field->sprites.count < field->sprites.capacity, "field %d is full at tick %d", i,
               raid->now.tick);
    }
}

/* Only one of the two games is drawn, which proves that drawing changes no state. */
START_TEST(random_play_is_repeatable_and_stays_in_bounds)
{
    const struct raid_entry entry = { _i % 4 == 0 ? RAID_LOOP : RAID_ARCADE,
                                      { (enum raid_model)(_i / 2 % RAID_MODEL_COUNT),
                                        RAID_BASTION } };
    const struct game_setup setup = {
        .params = &entry,
        .level = &load_level(own_level_path(_i / DIFFICULTY_COUNT))->level,
        .seed = (uint32_t)_i,
        .difficulty = (enum difficulty)(_i % DIFFICULTY_COUNT),
        .continues = 999,
    };
    struct raid *raid = raid_start(setup), *twin = raid_start(setup);
    for (int i = 0; i < PLAYER_MAX; i++)
        raid->now.players[i].kit.gear = twin->now.players[i].kit.gear = 1U << _i % 3 | 8U << _i / 5;
    const struct hud_areas huds[] = { first_areas(raid, PICTURE_NARROWEST, PICTURE_HEIGHT),
                                      first_areas(raid, PICTURE_WIDEST, PICTURE_HEIGHT),
                                      first_areas(raid, VIEW_W, 512),
                                      first_areas(raid, VIEW_W, 456),
                                      first_areas(raid, VIEW_W, 384) };
    struct random random = { (uint64_t)_i };
    struct controls held[PLAYER_MAX] = { 0 };
    for (int boss_ticks = 0; raid->now.outcome == OUTCOME_PLAYING && boss_ticks < BOSS_TICKS;) {
        EXPECT(raid->now.tick < PATIENCE, "stuck at %d", raid->now.camera_y);
        for (int i = 0; i < PLAYER_MAX; i++) {
            if (random_between(&random, 0, 11) == 0)
                held[i] = random_controls(&random);
            if (!has_ships(&raid->now)) /* Bomb would decline the continue. */
                held[i].buttons &= ~(unsigned)BUTTON_BOMB;
        }
        raid_step(raid, held);
        raid_step(twin, held);
        boss_ticks += boss_is_fighting(&raid->now.boss);
        if (raid->now.tick % CHECK_PERIOD == 0 || raid->events->decal_count > 0) {
            expect_state_in_bounds(raid);
            expect_scene_to_fit(raid, &huds[raid->now.tick % COUNT_OF(huds)]);
        }
    }
    ck_assert_int_ge(raid->now.boss.phase, BOSS_ARMOURED);
    ck_assert_uint_eq(raid_game.hash(raid), raid_game.hash(twin));
}
END_TEST

START_TEST(the_hash_tells_seeds_and_buttons_apart)
{
    const struct level *level = &load_level(own_level_path(0))->level;
    struct raid *raids[3];
    for (int i = 0; i < COUNT_OF(raids); i++) {
        raids[i] = raid_start((struct game_setup){ .level = level, .seed = i == 1 });
        hold(raids[i], SECONDS(5), i == 2 ? BUTTON_LEFT : 0, 0);
    }
    ck_assert_uint_ne(raid_game.hash(raids[0]), raid_game.hash(raids[1]));
    ck_assert_uint_ne(raid_game.hash(raids[0]), raid_game.hash(raids[2]));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid random play");
    add_loop_test(suite, random_play_is_repeatable_and_stays_in_bounds,
                  OWN_LEVEL_COUNT * DIFFICULTY_COUNT);
    add_test(suite, the_hash_tells_seeds_and_buttons_apart);
    return suite;
}
