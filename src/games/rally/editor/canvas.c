/* Opens the canvas, fits the map to it, and keeps its picture up to date. */
#include "canvas.h"
#include "warpway/games/rally/rules.h"

#define DESK_COLOUR UINT32_C(0xff0c284e)
#define GRID_COLOUR UINT32_C(0xff103862)
#define BAR_COLOUR UINT32_C(0xff0a0a1c)
#define RULE_COLOUR UINT32_C(0xff384068)

enum { PIXEL_MAX = PICTURE_WIDEST * PICTURE_HEIGHT }; /* No upright view has more. */
enum { MAP_MARGIN = 4, GRID_PITCH = 16 };

static const struct sheet_spec sheets[] = {
    { "editor_ground", LANDSCAPE_COUNT },
    { "editor_scenery", LANDSCAPE_COUNT *SCENERY_VARIANTS },
    { "editor_things", THING_COUNT },
    { "editor_markers", MARKER_COUNT },
    { "editor_panel", 9 },
    { NULL, 1 }, /* The picture. */
};

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    (void)setup, (void)err;
    struct canvas *canvas = ARENA_NEW(arena, struct canvas, 1);
    canvas->picture.image.pixels = ARENA_NEW(arena, uint32_t, PIXEL_MAX);
    canvas->nearest = ARENA_NEW(arena, uint32_t, PIXEL_MAX);
    return canvas;
}

static bool uses_sheet(const void *state, const struct layout *layout, int sheet)
{
    (void)state, (void)layout;
    return sheet != SHEET_PICTURE;
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    (void)state, (void)layout;
    scene->music = landscape_names[LANDSCAPE_COUNTRY];
    sprites_add(&scene->sprites, (struct point){ 0, 0 }, SHEET_PICTURE, 0, DRAW_SOLID);
}

struct canvas *canvas_open(struct app *app)
{
    static struct game game;
    game = starfield_game;
    game.sheet_folder = rally_game.sheet_folder;
    game.sheets = sheets;
    game.sheet_count = COUNT_OF(sheets);
    game.sprite_capacity = 768;
    game.start = start;
    game.tick = NULL;
    game.show = show;
    game.uses_sheet = uses_sheet;
    const struct session_setup setup = { .game = &game, .is_menu = true };
    struct session *session = app_is_exiting(app) ? NULL : app_open_session(app, setup);
    if (!session)
        return NULL;
    struct canvas *canvas = session->state;
    canvas->session = session;
    canvas->blitter = blitter_for(app->engine.simd);
    session->sheets[SHEET_PICTURE] = (struct sheet){ &canvas->picture, 1 };
    return canvas;
}

void canvas_close(struct canvas *canvas)
{
    if (!canvas)
        return;
    arena_free(&canvas->course_arena);
    session_close(canvas->session);
}

void canvas_update(struct canvas *canvas)
{
    arena_free(&canvas->course_arena);
    course_lay(&canvas->course_arena, &canvas->circuit, &canvas->course);
    canvas->is_stale = true;
}

struct point canvas_to_view(const struct canvas *canvas, struct point at)
{
    const struct rect map = canvas->map;
    const int scale = canvas->scale;
    return (struct point){ map.x + clamp_int((FIX(at.x) + scale / 2) / scale, 0, map.w),
                           map.y + clamp_int((FIX(at.y) + scale / 2) / scale, 0, map.h) };
}

struct point canvas_start(const struct canvas *canvas)
{
    return point_to_pixels(canvas->course.stations[0].at);
}

static void fit_map(struct canvas *canvas)
{
    const struct rect room = rect_grow(canvas->room, -MAP_MARGIN);
    const struct size size = canvas->circuit.size;
    canvas->scale =
        max_int(2 * FIX_ONE, max_int(ceil_div(FIX(size.w), room.w), ceil_div(FIX(size.h), room.h)));
    const struct size shown = { FIX(size.w) / canvas->scale, FIX(size.h) / canvas->scale };
    canvas->map = (struct rect){ room.x + (room.w - shown.w) / 2, room.y + (room.h - shown.h) / 2,
                                 shown.w, shown.h };
}

static void paint_desk(struct canvas *canvas)
{
    const struct image view = canvas->picture.image;
    const struct rect desk = { 0, TOP_BAR, view.w, view.h - TOP_BAR - BOTTOM_BAR };
    blit_fill(&canvas->blitter, view, image_bounds(view), BAR_COLOUR);
    blit_fill(&canvas->blitter, view, rect_grow(desk, 1), RULE_COLOUR);
    blit_fill(&canvas->blitter, view, desk, DESK_COLOUR);
    for (int x = view.w / 2 % GRID_PITCH; x < view.w; x += GRID_PITCH)
        blit_fill(&canvas->blitter, view, (struct rect){ x, desk.y, 1, desk.h }, GRID_COLOUR);
    for (int y = desk.h / 2 % GRID_PITCH; y < desk.h; y += GRID_PITCH)
        blit_fill(&canvas->blitter, view, (struct rect){ 0, desk.y + y, view.w, 1 }, GRID_COLOUR);
}

static void paint_map(struct canvas *canvas)
{
    const struct image view = canvas->picture.image;
    fit_map(canvas);
    blit_fill(&canvas->blitter, view, rect_grow(canvas->map, 2), RULE_COLOUR);
    blit_fill(&canvas->blitter, view, rect_grow(canvas->map, 1), BAR_COLOUR);
    const struct image map = image_part(view, canvas->map);
    if (canvas->style != CANVAS_AERIAL || !paint_aerial(canvas, map))
        paint_plan(canvas, map);
}

void canvas_show(struct canvas *canvas, struct rect room, enum canvas_style style)
{
    const struct rect view = canvas->session->layout.view, old = canvas->room;
    struct image *image = &canvas->picture.image;
    if (!canvas->is_stale && style == canvas->style && image->w == view.w && room.x == old.x &&
        room.y == old.y && sizes_match(rect_size(room), rect_size(old)))
        return;
    *image = (struct image){ image->pixels, view.w, view.h, view.w };
    canvas->room = room;
    canvas->style = style;
    canvas->is_stale = false;
    paint_desk(canvas);
    if (style != CANVAS_BLANK)
        paint_map(canvas);
    /* A page is drawn again only if its sprites or this count have changed. */
    canvas->session->ticks++;
}
