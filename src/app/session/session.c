/* Loads a level with its sheets, and steps its game. */
#include "warpway/app/session.h"

enum { UI_SPRITE_MAX = 512, RANDOM_PILOT_HOLD_TICKS = 12 };

/* Keeps a sheet that an earlier layout has loaded. */
static bool load_sheet(struct arena *arena, const char *folder, struct sheet_spec spec,
                       struct sheet *sheet, struct error *err)
{
    return sheet->frame_count >= spec.frames ||
           sheet_load(arena, arena_format(arena, "%s/%s.png", folder, spec.name), spec.frames,
                      sheet, err);
}

static bool load_shared_sheets(struct arena *arena, const char *data_folder,
                               const struct layout *layout, struct sheet *sheets, struct error *err)
{
    static const struct sheet_spec plates[] = {
        [MENU_PLATE_SHORT] = { "menu_plate", 1 },
        [MENU_PLATE_TALL] = { "menu_plates", 2 },
    };
    const char *fonts = arena_format(arena, "%s/fonts", data_folder),
               *ui_folder = arena_format(arena, "%s/shell", data_folder);
    for (int i = 0; i < FONT_COUNT; i++) {
        if (!load_sheet(arena, fonts, font_specs[i].sheet, &sheets[i], err))
            return false;
    }
    return load_sheet(arena, ui_folder, plates[menu_plate_for(layout)], &sheets[SHEET_MENU_PLATE],
                      err) &&
           load_sheet(arena, ui_folder, (struct sheet_spec){ "cursor", 4 }, &sheets[SHEET_CURSOR],
                      err);
}

static bool load_sheets(struct session *session, const struct layout *layout, struct error *err)
{
    const struct session_setup *setup = &session->setup;
    struct arena *arena = &session->arena;
    struct sheet *sheets = session->sheets;
    const struct game *game = setup->game;
    if (!load_shared_sheets(arena, setup->data_folder, layout, sheets, err))
        return false;
    const char *folder =
        game->sheets ? arena_format(arena, "%s/%s", setup->data_folder, game->sheet_folder) : NULL;
    for (int i = 0; folder && i < game->sheet_count; i++) {
        if (game->uses_sheet && !game->uses_sheet(session->state, layout, FIRST_GAME_SHEET + i))
            continue;
        if (!load_sheet(arena, folder, game->sheets[i], &sheets[FIRST_GAME_SHEET + i], err))
            return false;
    }
    return true;
}

static bool load_content(const struct session_setup *setup, struct arena *arena,
                         struct arena *scratch, struct content *content, struct error *err)
{
    content->plan = (struct terrain_plan){ .tile = { 1, 1 }, .background = OPAQUE_BLACK };
    if (setup->make_content)
        setup->make_content(setup->game->params, arena, scratch, content);
    const struct game *game = setup->game;
    const struct road_site site = { arena,
                                    scratch,
                                    setup->data_folder,
                                    &content->level,
                                    &content->plan,
                                    .is_reversed = setup->params && game->is_reversed &&
                                                   game->is_reversed(setup->params) };
    if (setup->circuit)
        return road_build_circuit(&site, setup->circuit, err);
    return !setup->level_path ||
           ((site.is_reversed ? map_load_reversed : map_load)(arena, scratch, setup->level_path,
                                                              site.level, site.plan, err) &&
            road_build_map(&site, err));
}

static struct size available_picture_size(const struct session_setup *setup)
{
    const struct size room = fit_room(setup->game->smallest_picture, setup->screen,
                                      setup->scaling_options),
                      upright = setup->game->smallest_portrait_picture;
    if (!size_is_upright(room) || upright.w == 0)
        return room;
    const struct size tall = fit_room(upright, setup->screen, setup->scaling_options);
    return (struct size){ min_int(tall.w, tall.h), tall.h }; /* Rounding can widen a square. */
}

static struct layout lay_out(const struct session_setup *setup)
{
    return setup->game->lay_out(setup->params ? setup->params : setup->game->params,
                                available_picture_size(setup));
}

bool session_suits(const struct session *session, struct size screen,
                   struct scaling_options scaling_options)
{
    struct session_setup setup = session->setup;
    setup.screen = screen;
    setup.scaling_options = scaling_options;
    return sizes_match(lay_out(&setup).picture, session->layout.picture);
}

static enum scroller_kind choose_scroller(enum scroller_kind wanted, bool goes_sideways)
{
    return wanted != SCROLLER_DEFAULT ? wanted : goes_sideways ? SCROLLER_RING : SCROLLER_MIRROR;
}

bool session_turn(struct session *session, struct size screen,
                  struct scaling_options scaling_options)
{
    struct session_setup setup = session->setup;
    setup.screen = screen;
    setup.scaling_options = scaling_options;
    if (size_is_upright(available_picture_size(&setup)) ==
        size_is_upright(available_picture_size(&session->setup)))
        return false;
    session->setup = setup; /* Even after a failure, so that it is not tried in every frame. */
    const struct layout layout = lay_out(&setup);
    const bool goes_sideways = session->level.size.w > layout_viewport(&layout, 0).w;
    struct error ignored;
    if (!load_sheets(session, &layout, &ignored) ||
        !compositor_set_layout(session->compositor, &layout, goes_sideways,
                               choose_scroller(setup.engine.scroller, goes_sideways), &ignored))
        return false;
    session->layout = layout;
    session->load = (struct frame_load){ 0 };
    session->scaled_for = 0;
    session_show(session);
    return true;
}

static bool start(struct session *session, const struct session_setup *setup, struct arena *scratch,
                  struct error *err)
{
    const struct game *game = setup->game;
    struct arena *arena = &session->arena;
    struct sheet *sheets = ARENA_NEW(arena, struct sheet, FIRST_GAME_SHEET + game->sheet_count);
    struct content content = { .sheets = sheets + FIRST_GAME_SHEET };
    const void *params = setup->params ? setup->params : game->params;
    session->sheets = sheets;
    session->layout = lay_out(setup);
    if (!load_content(setup, arena, scratch, &content, err))
        return false;
    session->level = content.level;
    session->state = game->start(
        arena,
        &(struct game_setup){ params, &session->level, setup->seed, rect_size(session->layout.view),
                              setup->difficulty, setup->continues, setup->loadout },
        err);
    if (!session->state)
        return false;
    struct error cause;
    if (setup->place.kind != START_AT_START && !game->skip_to(session->state, setup->place, &cause))
        return FAIL(err, "%s: %s", setup->level_path, cause.cause);

    struct compositor_setup composing = {
        .engine = setup->engine,
        .layout = session->layout,
        .terrain = terrain_create(arena, &content.plan, 0),
        .sheets = sheets,
        .goes_sideways = content.level.size.w > layout_viewport(&session->layout, 0).w,
    };
    composing.engine.scroller = choose_scroller(setup->engine.scroller, composing.goes_sideways);
    session->scene = scene_create(&session->home, game->sprite_capacity + UI_SPRITE_MAX);
    /* This order lowers peak memory: the terrain plan, the staging image, and the decals and
     * sprites are never all allocated at once. */
    struct arena block_arena = { 0 };
    terrain_keep_blocks(composing.terrain, &block_arena);
    arena_free(scratch);
    session->compositor = compositor_create(&composing, err);
    arena_free(&block_arena);
    terrain_allow_decals(composing.terrain, arena, game->decal_tile_capacity);
    return session->compositor && load_sheets(session, &session->layout, err);
}

struct session *session_open(const struct session_setup *setup, struct error *err)
{
    struct arena home = { 0 }, scratch = { 0 };
    struct session *session = ARENA_NEW(&home, struct session, 1);
    *session = (struct session){
        .home = home, .setup = *setup, .game = setup->game, .pilot_random = { ~setup->seed }
    };
    if (setup->level_path) /* Copied, since a reload reads it after the caller's string is gone. */
        session->setup.level_path = arena_format(&session->home, "%s", setup->level_path);
    const bool has_started = start(session, &session->setup, &scratch, err);
    arena_free(&scratch);
    if (has_started)
        return session;
    session_close(session);
    return NULL;
}

void session_close(struct session *session)
{
    if (!session)
        return;
    if (session->close_reloader)
        session->close_reloader(session->reloader);
    compositor_destroy(session->compositor);
    arena_free(&session->arena);
    arena_free(&session->home);
}

bool session_reload(struct session *session, struct error *err)
{
    struct session_setup setup = session->setup;
    setup.place = (struct start_place){ 0 }; /* It resumes instead. */
    /* The debug keys may have changed them. */
    setup.engine = compositor_options(session->compositor);
    if (setup.engine.scroller == SCROLLER_MIRROR || setup.engine.scroller == SCROLLER_RING)
        /* The map's width may have changed, so choose again. */
        setup.engine.scroller = session->setup.engine.scroller;
    struct session *fresh = session_open(&setup, err);
    if (!fresh)
        return false;
    session->game->resume(fresh->state, session->state);
    const struct session old = *session;
    session->arena = fresh->arena;
    session->state = fresh->state;
    session->level = fresh->level;
    session->layout = fresh->layout;
    session->sheets = fresh->sheets;
    session->compositor = fresh->compositor;
    session->has_reloaded = true;
    fresh->arena = old.arena;
    fresh->compositor = old.compositor;
    session_close(fresh);
    session->scene->decal_count = 0;
    session_show(session);
    return true;
}

static void read_auto(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    (void)user;
    const int count = session_status(session).is_in[1] ? PLAYER_MAX : 1;
    for (int i = 0; i < count; i++)
        players[i] = session->game->pilot(session->state, i, session->setup.pilot_reaction_ticks);
}

static void read_idle(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    (void)user, (void)session, (void)players;
}

static void read_random(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    (void)user;
    if (session->ticks % RANDOM_PILOT_HOLD_TICKS == 0)
        session->pilot_buttons = random_next(&session->pilot_random) % BUTTON_START;
    players[0].buttons = session->pilot_buttons;
}

const struct input_source pilot_auto = { read_auto, NULL }, pilot_idle = { read_idle, NULL },
                          pilot_random = { read_random, NULL };

void session_tick(struct session *session, const struct controls held[PLAYER_MAX])
{
    const struct input_source *pilot = session->setup.pilot;
    struct controls piloted[PLAYER_MAX] = { 0 };
    if (pilot)
        pilot->read(pilot->user, session, piloted);
    session->game->tick(session->state, pilot || !held ? piloted : held, session->scene);
    session->ticks++;
}

void session_fast_forward(struct session *session, int tick)
{
    while (session->ticks < tick && session_status(session).outcome == OUTCOME_PLAYING) {
        session_tick(session, NULL);
        session->scene->decal_count = session->scene->sound_count = 0;
    }
}

void session_show(struct session *session)
{
    struct scene *scene = session->scene;
    scene_clear(scene);
    scene->tick = session->ticks;
    session->game->show(session->state, &session->layout, scene);
    /* Overhead layers must not cover the menus and messages that the app adds. */
    scene->sprites_under_overhead = min_int(scene->sprites_under_overhead, scene->sprites.count);
}

struct game_status session_status(const struct session *session)
{
    return session->game->status ? session->game->status(session->state)
                                 : (struct game_status){ .outcome = OUTCOME_PLAYING };
}

struct image session_snapshot(struct session *session, struct arena *arena)
{
    session_show(session);
    compose_settled(session->compositor, session->scene);
    return picture_flatten(arena, compositor_picture(session->compositor));
}
