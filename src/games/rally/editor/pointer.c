/* Moves and draws the pointer, and finds what it is on. */
#include "editor.h"

enum {
    /* In the view's pixels, and for speeds in FIX units a tick. */
    REACH = 10,
    DOT_PITCH = 6,
    SLOW_SPEED = FIX(1),
    FAST_SPEED = FIX(4),
    SLOW_TICKS = 6,
    RAMP_TICKS = 30,
    DIAGONAL = STICK_FULL * 707 / 1000,
};

/* Of either player, up to STICK_FULL long. A slight push of an analogue stick counts for less. */
static struct point read_push(const struct app *app)
{
    struct point push = { 0, 0 };
    for (int i = 0; i < PLAYER_MAX && push.x == 0 && push.y == 0; i++) {
        const struct controls controls = app->last_controls[i];
        const struct point way = buttons_direction(controls.buttons & ~app->ignored[i]);
        const int length = vector_length(controls.stick),
                  full = way.x && way.y ? DIAGONAL : STICK_FULL;
        const int gain = (STICK_FULL + 3 * length) / 4;
        push = length > 0 ? (struct point){ controls.stick.x * gain / STICK_FULL,
                                            controls.stick.y * gain / STICK_FULL }
                          : (struct point){ way.x * full, way.y * full };
    }
    return push;
}

static void keep_on_map(struct editor *editor)
{
    const struct size size = editor->circuit->size;
    editor->pointer = (struct point){ clamp_int(editor->pointer.x, 0, FIX(size.w)),
                                      clamp_int(editor->pointer.y, 0, FIX(size.h)) };
}

/* It starts slowly, for fine work, and slows over whatever could be picked up. */
bool pointer_move(struct editor *editor, struct page *page)
{
    const struct point push = read_push(editor->app);
    if (push.x == 0 && push.y == 0) {
        editor->push_ticks = 0;
        return false;
    }
    const int ramp = clamp_int(editor->push_ticks++ - SLOW_TICKS, 0, RAMP_TICKS);
    const bool clings = editor->hand == HAND_EMPTY && editor->target.kind >= TARGET_POINT;
    const int speed = SLOW_SPEED + (FAST_SPEED - SLOW_SPEED) * ramp / RAMP_TICKS / (clings ? 4 : 1);
    const int step = speed * editor->canvas->scale / FIX_ONE;
    editor->pointer = point_add(
        editor->pointer, (struct point){ push.x * step / STICK_FULL, push.y * step / STICK_FULL });
    keep_on_map(editor);
    page->idle_ticks = 0; /* A slight push presses no button. */
    return true;
}

void pointer_put(struct editor *editor, struct point at)
{
    editor->pointer = point_to_fix(at);
    keep_on_map(editor);
}

struct point pointer_place(const struct editor *editor)
{
    return point_to_pixels(editor->pointer);
}

struct point target_place(const struct editor *editor)
{
    switch (editor->target.kind) {
    case TARGET_POINT:
        return editor->circuit->corners[editor->target.index].at;
    case TARGET_THING:
        return editor->circuit->things[editor->target.index].at;
    case TARGET_START:
        return canvas_start(editor->canvas);
    default:
        return pointer_place(editor);
    }
}

struct search {
    const struct canvas *canvas;
    struct point from; /* In the view. */
    int least;         /* A squared distance. */
    struct target found;
};

static void consider(struct search *search, struct point at, struct target target)
{
    const struct point off = point_sub(canvas_to_view(search->canvas, at), search->from);
    if (off.x * off.x + off.y * off.y < search->least) {
        search->least = off.x * off.x + off.y * off.y;
        search->found = target;
    }
}

struct target target_find(const struct editor *editor)
{
    const struct canvas *canvas = editor->canvas;
    const struct circuit *circuit = editor->circuit;
    const struct point at = pointer_place(editor);
    const int side = edit_nearest_side(circuit, at);
    const bool has_road = canvas->course.count > 0;
    const bool is_on_road =
        has_road && course_verge(&canvas->course, editor->pointer) < REACH / 3 * canvas->scale;
    struct search search = { canvas,
                             canvas_to_view(canvas, at),
                             REACH * REACH,
                             { is_on_road ? TARGET_ROAD : TARGET_GROUND, side } };
    for (int i = circuit->thing_count - 1; i >= 0; i--)
        consider(&search, circuit->things[i].at, (struct target){ TARGET_THING, i });
    for (int i = 0; i < circuit->corner_count; i++)
        consider(&search, circuit->corners[i].at, (struct target){ TARGET_POINT, i });
    if (has_road)
        consider(&search, canvas_start(canvas), (struct target){ TARGET_START, side });
    return search.found;
}

static void draw_dots(const struct page *page, struct point from, struct point to)
{
    const struct point way = point_sub(to, from);
    const int length = vector_length(way);
    for (int gone = 2 * DOT_PITCH; gone < length - DOT_PITCH; gone += DOT_PITCH)
        draw_marker(page,
                    point_add(from, (struct point){ way.x * gone / length, way.y * gone / length }),
                    MARKER_DOT);
}

/* With nothing under it, dots show which two points a new one would come between. */
void pointer_draw(const struct editor *editor, const struct page *page)
{
    const struct canvas *canvas = editor->canvas;
    const struct circuit *circuit = editor->circuit;
    const struct target target = editor->target;
    const struct point at = canvas_to_view(canvas, target_place(editor));
    if (target.kind < TARGET_POINT) {
        for (int end = 0; end < 2; end++)
            draw_dots(
                page, at,
                canvas_to_view(canvas,
                               circuit->corners[(target.index + end) % circuit->corner_count].at));
    } else if (editor->hand == HAND_MOVING && target.kind == TARGET_POINT) {
        draw_marker(page, at, MARKER_HELD_POINT);
    }
    if (target.kind >= TARGET_POINT)
        draw_marker(page, at, MARKER_BRACKETS);
    if (editor->hand == HAND_EMPTY || target.kind == TARGET_START)
        draw_marker(page, canvas_to_view(canvas, pointer_place(editor)), MARKER_POINTER);
}

struct rect pointer_place_panel(const struct editor *editor, const struct page *page,
                                struct size size)
{
    enum { GAP = 6 };
    const struct rect room = rect_grow(room_between_bars(page), -GAP);
    const struct point at = canvas_to_view(editor->canvas, pointer_place(editor));
    return (struct rect){ at.x > room.x + room.w / 2 ? room.x : room.x + room.w - size.w,
                          at.y > room.y + room.h / 2 ? room.y : room.y + room.h - size.h, size.w,
                          size.h };
}
