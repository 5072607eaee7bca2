/* Raid's own levels, flown by the pilot through the whole engine. */
#include "raid_fixture.h"
#include "store_fixture.h"
#include "terrain_fixture.h"
#include "warpway/app/session.h"

static const struct size screen = { PICTURE_NARROWEST, PICTURE_HEIGHT };

/* With continues to spare, so that it gets to the end however hard the level is. */
static struct session *open_level(const char *path)
{
    struct error err;
    struct session *session =
        session_open(&(struct session_setup){ .game = &raid_game,
                                              .data_folder = SOURCE_ROOT "/data",
                                              .level_path = path,
                                              .engine = { SCROLLER_DEFAULT, simd_best(), true },
                                              .screen = screen,
                                              .seed = 1,
                                              .difficulty = DIFFICULTY_NORMAL,
                                              .continues = 99,
                                              .pilot = &pilot_auto },
                     &err);
    EXPECT(session, "%s", err.cause);
    return session;
}

static bool play_on(struct session *session)
{
    const enum outcome outcome = session_status(session).outcome;
    EXPECT(outcome != OUTCOME_LOST && session->ticks < PATIENCE, "the pilot did not get through");
    if (outcome == OUTCOME_PLAYING)
        session_tick(session, NULL);
    return outcome == OUTCOME_PLAYING;
}

struct witness {
    struct reference reference;
    struct image space;    /* One row of it. */
    struct span unsettled; /* The map's rows that queued decals will change. */
    struct sheet sheets[RAID_SHEET_COUNT];
    int decals, shaken_frames, boosted_frames, space_frames[2];
};

static const struct span no_rows = { INT32_MAX, INT32_MIN };

static void note_decal(struct witness *witness, const struct decal *decal)
{
    const struct sheet_spec spec = raid_sheets[decal->sheet - FIRST_GAME_SHEET];
    struct sheet *sheet = &witness->sheets[decal->sheet - FIRST_GAME_SHEET];
    const char *path =
        arena_format(&test_arena, SOURCE_ROOT "/data/raid/sprites/%s.png", spec.name);
    struct error err;
    EXPECT(sheet->frames || sheet_load(&test_arena, path, spec.frames, sheet, &err), "%s",
           err.cause);
    const struct rect area = sprite_area(&sheet->frames[decal->frame], decal->centre);
    reference_decal(&witness->reference, &sheet->frames[decal->frame], decal->centre);
    witness->unsettled = (struct span){ min_int(witness->unsettled.top, area.y),
                                        max_int(witness->unsettled.bottom, area.y + area.h) };
    witness->decals++;
}

static void expect_settled_rows(const struct witness *witness, struct image view, int top, int tick)
{
    const struct image map = witness->reference.whole;
    for (int y = top; y < top + VIEW_H; y++) {
        if (y < witness->unsettled.top || y >= witness->unsettled.bottom)
            expect_image(image_part(view, (struct rect){ 0, y - top, VIEW_W, 1 }),
                         y >= 0 && y < map.h ? image_part(map, (struct rect){ 0, y, VIEW_W, 1 })
                                             : witness->space,
                         "tick %d, row %d of the map", tick, y);
    }
}

static void witness_frame(struct witness *witness, struct session *session)
{
    const struct raid *raid = session->state;
    struct scene *scene = session->scene;
    session_show(session);
    scene->sprites.count = scene->star_count = 0;
    if (compositor_backlog(session->compositor).decals == 0)
        witness->unsettled = no_rows;
    for (int i = 0; i < scene->decal_count; i++)
        note_decal(witness, &scene->decals[i]);
    compose_frame(session->compositor, scene);
    expect_settled_rows(witness, compositor_staging(session->compositor)->regions[REGION_A],
                        scene->camera.y, session->ticks);

    witness->shaken_frames += scene->camera.y != raid->now.camera_y;
    witness->boosted_frames += raid->now.scroll > 1;
    witness->space_frames[0] += scene->camera.y >= raid->script.length;
    witness->space_frames[1] += scene->camera.y <= -VIEW_H;
}

/* A copy without the layers that scroll by themselves, which all have an offset. */
static const char *ground_of_level(int index)
{
    const char *rest = source_text(arena_format(&test_arena, "data/raid/level%d.tmx", index + 1));
    const char *source = strstr(rest, "source=\"") + strlen("source=\"");
    const char *text =
        arena_format(&test_arena, "%.*s" SOURCE_ROOT "/data/raid/", (int)(source - rest), rest);
    rest = source;
    for (const char *layer; (layer = strstr(rest, "<layer "));) {
        const char *end = strstr(layer, "</layer>") + strlen("</layer>"),
                   *offset = strstr(layer, "offsety");
        text = arena_format(&test_arena, "%s%.*s", text,
                            (int)((offset && offset < end ? layer : end) - rest), rest);
        rest = end;
    }
    return write_text("ground.tmx", joined(text, rest));
}

/* Every frame of the first level, and a stretch out of each period of the others. */
START_TEST(mirror_shows_what_a_plain_repaint_would)
{
    enum { PERIOD = 700, STRETCH = 110 };
    const char *path = ground_of_level(_i);
    const struct terrain_plan *plan = &load_level(path)->plan;
    struct witness witness = { .reference = reference_create(plan, plan->grid.w * plan->grid.h),
                               .space = plain_image((struct size){ VIEW_W, 1 }, plan->background) };
    struct session *session = open_level(path);
    while (play_on(session)) {
        if (_i == 0 || session->ticks % PERIOD < STRETCH)
            witness_frame(&witness, session);
    }
    session_close(session);
    ck_assert_int_gt(witness.decals, 0);
    if (_i == 0)
        ck_assert(witness.shaken_frames && witness.boosted_frames && witness.space_frames[0] &&
                  witness.space_frames[1]);
}
END_TEST

START_TEST(the_menus_call_each_level_what_its_map_does)
{
    for (int i = 0; i < OWN_LEVEL_COUNT; i++)
        ck_assert_pstr_eq(
            raid_game.level_names[i],
            property_text(load_level(own_level_path(i))->level.properties, "name", ""));
    ck_assert_ptr_null(raid_game.level_names[OWN_LEVEL_COUNT]);
}
END_TEST

START_TEST(a_bomb_that_wrecks_a_screenful_adds_little_background_work_to_any_frame)
{
    enum { COLUMNS = 6, ROWS = 7, PITCH = 44, NEAREST_Y = LEVEL_START - 100 };
    const char *objects = "";
    for (int i = 0; i < COLUMNS * ROWS; i++)
        objects = joined(objects, object_text(i % 2 ? "hangar" : "silo", 32 + i % COLUMNS * PITCH,
                                              NEAREST_Y - i / COLUMNS * PITCH, NULL, ""));
    struct session *session =
        open_level(write_level((struct size){ VIEW_W / 32, LEVEL_ROWS }, "", objects));
    const struct raid_state *now = &((struct raid *)session->state)->now;
    session->setup.pilot = NULL;

    const int bomb_y = NEAREST_Y - (VIEW_H - 40);
    while (now->camera_y > bomb_y - SECONDS(2)) {
        session_tick(session, (struct controls[PLAYER_MAX]){
                                  { .buttons = now->camera_y == bomb_y ? BUTTON_BOMB : 0 } });
        session_show(session);
        const struct frame_cost cost = compose_frame(session->compositor, session->scene);
        EXPECT(now->players[0].bomb_ticks == 0 || cost.queued + cost.terrain <= cost.picture / 20,
               "tick %d: %d on top of %d", now->tick, cost.queued + cost.terrain, cost.picture);
    }
    ck_assert_int_eq(now->razed, COLUMNS * ROWS);
    ck_assert_int_eq(compositor_backlog(session->compositor).decals, 0);
    session_close(session);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("raid frames");
    add_loop_test(suite, mirror_shows_what_a_plain_repaint_would, OWN_LEVEL_COUNT);
    add_test(suite, a_bomb_that_wrecks_a_screenful_adds_little_background_work_to_any_frame);
    add_test(suite, the_menus_call_each_level_what_its_map_does);
    return suite;
}
