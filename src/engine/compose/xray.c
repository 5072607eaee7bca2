/* The X-ray debug view: the picture, the live staging image and each frame's cost. */
#include "diagram.h"

enum {
    AFTERGLOW_FRAMES = 12, /* How long a painted slice stays lit. */
    JUMP_NOTE_FRAMES = 90,
    BLOCKS_HEIGHT_MIN = 28,
    GAP = 4,
    GRAPH_WIDTH = 120,
    GRAPH_HEIGHT = 46,
};

struct xray_layout {
    struct rect view, staging;
    int labels_x;
    struct point costs, controls;
};

/* A narrow view is shown whole, and any other at half size. */
static const struct xray_layout beside_tall_view = {
    { 0, 0, 288, 360 }, { 296, 18, 74, 340 }, 378, { 514, 18 }, { 514, 196 }
};
static const struct xray_layout beside_wide_view = {
    { 4, 4, 320, 180 }, { 332, 18, 180, 340 }, 518, { 8, 190 }, { 168, 190 }
};

static const char *const background_notes[SCROLLER_COUNT] = {
    [SCROLLER_MIRROR] = "ONE STRIP, TWICE.\nAT THE TOP, D JUMPS\nTO THE TWIN BELOW.",
    [SCROLLER_OVERSCAN] = "ALL TILES IN SIGHT,\nPAINTED AGAIN IN\nEVERY FRAME.",
    [SCROLLER_WORLD] = "THE WHOLE MAP,\nPAINTED ONCE.",
    [SCROLLER_SHIFT] = "ALL OF IT SLIDES,\nAND THE BARE EDGE\nIS PAINTED.",
    [SCROLLER_RING] = "IT WRAPS ROUND AT\nEVERY EDGE, SO D IS\nUP TO FOUR PIECES.",
};

struct xray {
    struct arena arena;
    struct compositor *compositor;
    struct scroller_trace trace, history[AFTERGLOW_FRAMES];
    uint32_t watched_picture; /* It changes with the scroller. */
    int frame, jump_note_frames;
    struct image opaque; /* One row with stride 0: a shadow mask as large as the canvas. */
    struct canvas canvas;
    struct picture picture;
    struct patch *patch;
};

struct xray *xray_create(struct compositor *compositor)
{
    struct arena arena = { 0 };
    struct xray *xray = ARENA_NEW(&arena, struct xray, 1);
    xray->compositor = compositor;
    xray->canvas = canvas_for(compositor, image_create(&arena, XRAY_SIZE));
    xray->opaque = image_create(&arena, (struct size){ XRAY_SIZE.w, 1 });
    blit_fill(&xray->canvas.blitter, xray->opaque, image_bounds(xray->opaque), COLOUR_WHITE);
    xray->opaque = (struct image){ xray->opaque.pixels, XRAY_SIZE.w, XRAY_SIZE.h, 0 };
    xray->arena = arena;
    picture_init(&xray->picture, XRAY_SIZE);
    xray->patch = picture_add(&xray->picture, xray->canvas.target, (struct point){ 0, 0 });
    compositor_set_trace(compositor, &xray->trace);
    return xray;
}

void xray_destroy(struct xray *xray)
{
    if (!xray)
        return;
    compositor_set_trace(xray->compositor, NULL);
    arena_free(&xray->arena);
}

static const struct scroller_trace *past_trace(const struct xray *xray, int frames_ago)
{
    return &xray->history[wrap(xray->frame - frames_ago, AFTERGLOW_FRAMES)];
}

static void take_trace(struct xray *xray)
{
    const struct compositor *compositor = xray->compositor;
    for (int i = 0; xray->watched_picture != compositor->picture.id && i < AFTERGLOW_FRAMES; i++)
        xray->history[i] = (struct scroller_trace){ 0 };
    xray->watched_picture = compositor->picture.id;

    const struct scroller_trace *last = past_trace(xray, 0);
    const int leap = xray->trace.window[0].y - last->window[0].y,
              view_height = compositor->viewports[0].h;
    const bool has_jumped = compositor->setup.engine.scroller == SCROLLER_MIRROR &&
                            last->window_count > 0 && xray->trace.window_count > 0 &&
                            (leap > view_height || leap < -view_height);
    xray->jump_note_frames = has_jumped ? JUMP_NOTE_FRAMES : max_int(0, xray->jump_note_frames - 1);
    xray->frame = (xray->frame + 1) % AFTERGLOW_FRAMES;
    xray->history[xray->frame] = xray->trace;
    xray->trace.window_count = xray->trace.painted_count = 0;
}

struct thumbnail {
    struct rect area;
    int factor;
};

static struct thumbnail draw_region(struct xray *xray, enum region region, struct rect room,
                                    int factor)
{
    const struct image image = xray->compositor->staging.regions[region];
    const struct rect area = { room.x, room.y, clamp_int(image.w / factor, 1, room.w),
                               clamp_int(image.h / factor, 1, room.h) };
    blit_shrink(image_part(xray->canvas.target, area), (struct point){ 0, 0 }, image, factor);
    canvas_outline(&xray->canvas, area, COLOUR_BORDER);
    return (struct thumbnail){ area, factor };
}

/* Never empty: one scanline must still show. */
static struct rect shrunk(struct thumbnail thumbnail, struct rect area)
{
    return (struct rect){ thumbnail.area.x + area.x / thumbnail.factor,
                          thumbnail.area.y + area.y / thumbnail.factor,
                          max_int(1, area.w / thumbnail.factor),
                          max_int(1, area.h / thumbnail.factor) };
}

/* Dims all of B, then redraws the window D at full brightness. */
static void spotlight_window(struct xray *xray, struct thumbnail background)
{
    const struct image thumbnail = image_part(xray->canvas.target, background.area);
    const struct image region = xray->compositor->staging.regions[REGION_B];
    const struct scroller_trace *now = past_trace(xray, 0);
    blit(&xray->canvas.blitter, BLIT_SHADOW, thumbnail, (struct point){ 0, 0 }, xray->opaque);
    for (int i = 0; i < now->window_count; i++)
        blit_shrink(xray->canvas.target, rect_corner(shrunk(background, now->window[i])),
                    image_part(region, now->window[i]), background.factor);
}

static void draw_activity(struct xray *xray, struct thumbnail background)
{
    spotlight_window(xray, background);
    for (int age = AFTERGLOW_FRAMES - 1; age >= 0; age--) {
        const struct scroller_trace *trace = past_trace(xray, age);
        const uint32_t colour = age < AFTERGLOW_FRAMES / 2 ? COLOUR_TERRAIN : UINT32_C(0xff228c2c);
        for (int i = 0; i < trace->painted_count; i++) {
            const struct rect area = shrunk(background, trace->painted[i]);
            /* A large area gets stripes, so that what was painted still shows. */
            const int step = area.h > 12 ? 4 : 1;
            for (int y = area.y; y < area.y + area.h; y += step)
                canvas_fill(&xray->canvas, (struct rect){ area.x, y, area.w, 1 }, colour);
        }
    }
    const struct scroller_trace *now = past_trace(xray, 0);
    for (int i = 0; i < now->window_count; i++) {
        const struct rect area = shrunk(background, now->window[i]);
        canvas_outline(&xray->canvas, rect_grow(area, -1),
                       xray->jump_note_frames % 16 >= 8 ? COLOUR_QUEUED : COLOUR_WHITE);
        if (area.w >= 16 && area.h >= 20)
            canvas_printf(&xray->canvas,
                          (struct point){ area.x + area.w / 2 - 7, area.y + area.h / 2 - 5 },
                          FONT_LARGE, "D");
    }
}

static struct point draw_label(struct canvas *canvas, struct point corner, const char *letter,
                               const char *title, const char *note)
{
    canvas_printf(canvas, (struct point){ corner.x, corner.y + 3 }, FONT_LARGE, "%s", letter);
    canvas_printf(canvas, (struct point){ corner.x + 18, corner.y + 4 }, FONT_BOLD_GOLD, "%s",
                  title);
    return canvas_printf(canvas, (struct point){ corner.x, corner.y + 19 }, FONT_SMALL, "%s", note);
}

static void draw_staging(struct xray *xray, const struct xray_layout *place)
{
    const struct image *regions = xray->compositor->staging.regions;
    struct canvas *canvas = &xray->canvas;
    struct rect room = place->staging;
    const int bottom = room.y + room.h;
    canvas_printf(canvas, (struct point){ room.x, 4 }, FONT_BOLD, "THE STAGING IMAGE, LIVE");

    const int factor = max_int(4, ceil_div(regions[REGION_A].w, room.w));
    const struct rect a = draw_region(xray, REGION_A, room, factor).area;
    draw_label(canvas, (struct point){ place->labels_x, a.y }, "A", "PICTURE",
               "WHAT YOU SEE: A\nCOPY OF WINDOW D,\nWITH SPRITES ON TOP.");

    room.y += a.h + GAP;
    room.h = bottom - room.y - GAP - BLOCKS_HEIGHT_MIN;
    const int fitted =
        max_int(ceil_div(regions[REGION_B].w, room.w), ceil_div(regions[REGION_B].h, room.h));
    const struct thumbnail b = draw_region(xray, REGION_B, room, max_int(factor, fitted));
    draw_activity(xray, b);
    struct point corner =
        draw_label(canvas, (struct point){ place->labels_x, room.y }, "B", "BACKGROUND",
                   background_notes[xray->compositor->setup.engine.scroller]);
    corner = canvas_printf(canvas, (struct point){ corner.x, corner.y + 6 }, FONT_SMALL_LIME,
                           "GREEN IS BEING\nPAINTED RIGHT NOW.");
    if (xray->jump_note_frames > 0)
        canvas_printf(canvas, (struct point){ corner.x, corner.y + 6 }, FONT_BOLD_GOLD,
                      "D JUST JUMPED!");

    room.y = max_int(b.area.y + b.area.h + GAP, corner.y + 22);
    room.h = bottom - room.y;
    draw_region(xray, REGION_C, room, b.factor > 2 * factor ? factor : b.factor);
    draw_label(canvas, (struct point){ place->labels_x, min_int(room.y, bottom - 40) }, "C",
               "BLOCKS", "THE TILES THAT B\nIS PAINTED FROM.");
}

/* Magnified, it leaves out the picture's own cost, and shows only what the balancer spreads. */
static struct point draw_cost_graph(struct canvas *canvas, struct point corner,
                                    const struct frame_log *log, bool is_magnified)
{
    corner = canvas_printf(canvas, corner, FONT_BOLD_GOLD,
                           is_magnified ? "SPREADABLE, X8" : "COST PER FRAME");
    const struct rect graph = { corner.x, corner.y + 2, GRAPH_WIDTH, GRAPH_HEIGHT };
    const int count = min_int(graph.w, log->count);
    int64_t total = 0;
    for (int i = log->count - count; i < log->count; i++)
        total += frame_log_at(log, i)->cost.picture;
    /* The picture's mean cost is half of the height, whatever the other work does. */
    const int64_t ceiling = 2 * total / max_int(1, count) / (is_magnified ? 8 : 1) + 1;

    canvas_fill(canvas, graph, COLOUR_GRAPH);
    for (int i = 0; i < count; i++) {
        struct frame_cost cost = frame_log_at(log, log->count - count + i)->cost;
        cost.picture *= !is_magnified;
        const int64_t tops[] = { frame_cost_total(cost), cost.picture + cost.terrain,
                                 cost.picture };
        const uint32_t colours[] = { COLOUR_QUEUED, COLOUR_TERRAIN, COLOUR_PICTURE };
        for (int k = 0; k < COUNT_OF(tops); k++) {
            const int height = min_int(graph.h, (int)(tops[k] * graph.h / ceiling));
            canvas_fill(canvas,
                        (struct rect){ graph.x + graph.w - count + i, graph.y + graph.h - height, 1,
                                       height },
                        colours[k]);
        }
    }
    canvas_outline(canvas, graph, COLOUR_BORDER);
    return (struct point){ corner.x, graph.y + graph.h + 4 };
}

static void draw_costs(struct canvas *canvas, struct point corner, const struct frame_log *log)
{
    static const struct {
        uint32_t colour;
        const char *name;
    } key[] = { { COLOUR_QUEUED, "DECALS, HUD" },
                { COLOUR_TERRAIN, "PAINTING B" },
                { COLOUR_PICTURE, "D AND SPRITES" } };
    corner = draw_cost_graph(canvas, draw_cost_graph(canvas, corner, log, false), log, true);
    for (int i = 0; i < COUNT_OF(key); i++, corner.y += LINE_HEIGHT) {
        canvas_fill(canvas, (struct rect){ corner.x, corner.y + 2, 6, 6 }, key[i].colour);
        canvas_printf(canvas, (struct point){ corner.x + 10, corner.y }, FONT_SMALL, "%s",
                      key[i].name);
    }
    canvas_printf(canvas, corner, FONT_SMALL_DIM, "SPIKES ARE HITCHES");
}

static struct point draw_backlog(struct canvas *canvas, struct point corner, const char *name,
                                 int count)
{
    enum { NAME_WIDTH = 40, CELL = 4, CELLS = 20 };
    for (int i = 0; i < CELLS; i++)
        canvas_fill(canvas,
                    (struct rect){ corner.x + NAME_WIDTH + i * CELL, corner.y + 2, CELL - 1, 7 },
                    i < count ? COLOUR_QUEUED : COLOUR_GRAPH);
    return canvas_printf(canvas, corner, FONT_SMALL, "%s", name);
}

static void draw_controls(struct xray *xray, struct point corner)
{
    struct canvas *canvas = &xray->canvas;
    const struct engine_options engine = xray->compositor->setup.engine;
    const struct backlog backlog = compositor_backlog(xray->compositor);
    corner = canvas_printf(canvas, corner, FONT_BOLD_GOLD, "WAITING IN QUEUE");
    corner =
        draw_backlog(canvas, (struct point){ corner.x, corner.y + 2 }, "DECALS", backlog.decals);
    corner = draw_backlog(canvas, corner, "HUD", backlog.fields);

    corner = canvas_printf(canvas, (struct point){ corner.x, corner.y + 14 }, FONT_BOLD_GOLD,
                           "F3 BALANCER");
    corner = engine.is_balanced ? canvas_printf(canvas, corner, FONT_SMALL_LIME,
                                                "ON: A SLICE OF THE\nWORK IN EVERY FRAME")
                                : canvas_printf(canvas, corner, FONT_SMALL,
                                                "OFF: ALL AT ONCE,\nAT THE LAST MOMENT");
    corner = canvas_printf(canvas, (struct point){ corner.x, corner.y + 8 }, FONT_BOLD_GOLD,
                           "F4 SCROLLER");
    corner = canvas_printf(canvas, corner, FONT_SMALL_LIME, "%s", scroller_names[engine.scroller]);
    canvas_printf(canvas, (struct point){ corner.x, corner.y + 8 }, FONT_BOLD_GOLD, "F1 CLOSE");
}

const struct picture *xray_draw(struct xray *xray, const struct frame_log *log)
{
    const struct image view = xray->compositor->staging.regions[REGION_A];
    const bool is_narrow = view.w <= beside_tall_view.view.w,
               is_tall = is_narrow || view.h >= view.w;
    const struct xray_layout *place = is_tall ? &beside_tall_view : &beside_wide_view;
    struct canvas *canvas = &xray->canvas;
    take_trace(xray);
    canvas_fill(canvas, image_bounds(canvas->target), COLOUR_BACKGROUND);
    if (is_narrow)
        blit(&canvas->blitter, BLIT_COPY, canvas->target, rect_corner(place->view), view);
    else
        blit_shrink(canvas->target, rect_corner(place->view), view, 2);
    draw_staging(xray, place);
    draw_costs(canvas, place->costs, log);
    draw_controls(xray, place->controls);
    xray->patch->version++;
    return &xray->picture;
}
