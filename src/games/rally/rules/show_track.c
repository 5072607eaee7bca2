/* Draws the cars and everything else that moves over the track. */
#include "show_hazards.h"

enum { SEEN_MARGIN = 80, TAG_HEIGHT = 22, ARROW_DISTANCE = 34 };
enum { POST_MARGIN = 16, LAMP_PITCH = 10, LAMP_MAX = 24 };

struct canvas {
    struct scene *scene;
    struct rect seen; /* In view pixels. */
};

static struct point in_view(const struct canvas *canvas, struct point at)
{
    return point_sub(fine_to_pixels(at), canvas->scene->camera);
}

static void put(const struct canvas *canvas, struct point at, int sheet, int frame,
                enum draw_style style)
{
    const struct point pixel = in_view(canvas, at);
    if (rect_contains(canvas->seen, pixel))
        sprites_add(&canvas->scene->sprites, pixel, sheet, frame, style);
}

/* A map smaller than the view lies in its middle. */
static int corner_along(int middle, int view, int map)
{
    return map < view ? (map - view) / 2 : clamp_int(middle - view / 2, 0, map - view);
}

/* Where a backdrop shows its car, from the view's centre. The view stops at the map's edge, so
 * upright it is towards the edge that the start is near. */
static struct point clear_of_menu(const struct track *track, struct size view)
{
    if (!size_is_upright(view))
        return (struct point){ view.w * 3 / 8, 0 };
    const bool starts_high = fine_to_pixels(track->nodes[0].middle).y < track->size.h / 2;
    return (struct point){ 0, (starts_high ? -view.h : view.h) * 2 / 5 };
}

static struct point camera_corner(const struct rally *rally, const struct camera *camera,
                                  struct size view, bool shakes)
{
    static const int sway[] = { 0, 1, -1, 2, -2 };
    const int shake = shakes ? camera->shake_ticks : 0;
    const struct point middle = point_add(camera_middle(rally, camera, view),
                                          (struct point){ sway[shake % 5], sway[shake * 2 % 5] });
    const struct point aside =
        rally->entry.is_backdrop ? clear_of_menu(&rally->track, view) : (struct point){ 0, 0 };
    return (struct point){ corner_along(middle.x - aside.x, view.w, rally->track.size.w),
                           corner_along(middle.y - aside.y, view.h, rally->track.size.h) };
}

static void show_puffs(const struct race *now, const struct canvas *canvas, bool sparks)
{
    for (int i = now->next_puff; i < now->next_puff + PUFF_MAX; i++) {
        const struct puff *puff = &now->puffs[i < PUFF_MAX ? i : i - PUFF_MAX];
        if (puff->ticks_left > 0 && (puff->sheet == SHEET_SPARKS) == sparks)
            put(canvas, puff->at, puff->sheet,
                (PUFF_TICKS - puff->ticks_left) * PUFF_FRAMES / PUFF_TICKS, DRAW_SOLID);
    }
}

static void show_car(const struct race *now, const struct canvas *canvas, int driver)
{
    const struct car *car = &now->cars[driver];
    struct body drawn = car->body;
    drawn.at = lifted(drawn.at, drawn.height);
    const struct body *body = &drawn;
    const bool is_faint = car->held_ticks / 4 % 2;
    put(canvas, body->at,
        is_faint ? SHEET_GHOST : sheet_of_car(colour_of(driver, now->player_count), body->model),
        frame_of_heading(body->heading, HEADINGS), DRAW_SOLID);
    const struct point ahead = direction_of_heading(body->heading);
    for (int side = -1; side <= 1; side += 2) {
        const struct point wheel = wheel_at(body, side, -1);
        if (body->pedals & (PEDAL_BRAKE | PEDAL_HANDBRAKE))
            put(canvas, step_along(wheel, ahead, -FINE(4)), SHEET_BRAKE_LIGHT, 0, DRAW_GLOW);
        if (body->boost_ticks > 0)
            put(canvas, step_along(wheel, ahead, -FINE(7)), SHEET_EXHAUST,
                (now->tick / 2 + side + 1) % 4, DRAW_GLOW);
    }
}

/* Air that rushes past a player's car in a slipstream. */
static void show_streaks(const struct race *now, const struct canvas *canvas,
                         const struct body *body)
{
    enum { COUNT = 4, SWEEP = 48, SPEED = 4 };
    static const int offsets[COUNT] = { -11, 12, -15, 16 };
    const struct point ahead = direction_of_heading(body->heading);
    for (int i = 0; i < body->draft * COUNT / FIX_ONE; i++) {
        const int along = SWEEP / 2 - (now->tick * SPEED + i * 19) % SWEEP;
        put(canvas,
            step_along(step_along(body->at, ahead, FINE(along)), right_of(ahead), FINE(offsets[i])),
            SHEET_STREAK, frame_of_heading(body->heading, DECAL_HEADINGS), DRAW_SOLID);
    }
}

static void show_cars(const struct rally *rally, const struct canvas *canvas,
                      const struct hazard_view *view, enum tier tier)
{
    show_under_cars(rally, view, tier);
    for (int driver = rally->now.car_count - 1; driver >= 0; driver--) {
        if (tier_of(&rally->now.cars[driver].body) == tier)
            show_car(&rally->now, canvas, driver);
    }
}

/* The finish needs none if it has a gantry. */
static void show_posts(const struct rally *rally, struct size view, struct scene *scene)
{
    const struct track *track = &rally->track;
    const struct rect seen = rect_grow(rect_at(scene->camera, view), POST_MARGIN);
    for (int i = 0; i < track->gate_count - track->has_gantry; i++) {
        for (int side = 0; side < 2; side++) {
            const struct point post = track->gates[i].posts[side];
            if (rect_contains(seen, post))
                sprites_add(&scene->sprites, point_sub(post, scene->camera), SHEET_GATE_POST,
                            (rally->now.tick / 7 + i + side) % POST_FRAMES, DRAW_SOLID);
        }
    }
}

static void show_missed_gate(const struct rally *rally, const struct canvas *canvas,
                             const struct gate *gate)
{
    const struct point left = point_to_fine(gate->posts[0]), right = point_to_fine(gate->posts[1]);
    const int gaps =
        clamp_int(vector_length(point_sub(right, left)) / FINE(LAMP_PITCH), 2, LAMP_MAX);
    const int phase = canvas->scene->presentation.flashes ? rally->now.tick / 12 : 0;
    for (int i = 1; i < gaps; i++)
        put(canvas, point_between(left, right, i, gaps), SHEET_GATE_LAMP, (i + phase) % 2,
            DRAW_SOLID);
}

/* In a split screen, a viewport guides its own player, and only tags the other. */
static bool is_guided(const struct rally *rally, int camera, const struct car *car)
{
    return camera_count(rally) == 1 || car == &rally->now.cars[camera];
}

/* A player's own view tags their car only at the start. Over the other car, a tag would mislead. */
static bool is_tagged(const struct rally *rally, int camera, int player, struct point tag)
{
    const struct race *now = &rally->now;
    const bool is_own = player == camera && now->player_count == camera_count(rally);
    const bool has_opponent = now->player_count > 1 || is_knockout(rally);
    return (!is_own || now->tick < START_TICKS + SECONDS(1)) &&
           !(has_opponent && is_within(tag, now->cars[!player].body.at, FINE(TAG_HEIGHT / 2)));
}

static void show_guides(const struct rally *rally, const struct canvas *canvas, int camera,
                        int player)
{
    const struct car *car = &rally->now.cars[player];
    const struct point at = car->body.at;
    const struct point tag = { at.x, at.y - FINE(TAG_HEIGHT) };
    if (is_tagged(rally, camera, player, tag))
        put(canvas, tag, SHEET_TAG, player, DRAW_SOLID);
    const struct track *track = &rally->track;
    if (!is_guided(rally, camera, car) || !is_lost(rally, car))
        return;
    const struct node *goal = car->progress.has_missed_gate
                                  ? node_at(track, next_gate(rally, car)->node - 1)
                                  : node_from(track, car, 4);
    const struct point way = point_sub(goal->middle, at);
    put(canvas, step_along(at, direction_of(way), FINE(ARROW_DISTANCE + rally->now.tick / 4 % 4)),
        SHEET_ARROW, frame_of_heading(heading_of(way), DECAL_HEADINGS), DRAW_SOLID);
}

void show_track(const struct rally *rally, int camera, struct size view, struct scene *scene)
{
    const struct race *now = &rally->now;
    const struct canvas canvas = { scene,
                                   rect_grow(rect_at((struct point){ 0, 0 }, view), SEEN_MARGIN) };
    scene->camera = camera_corner(rally, &now->cameras[camera], view, scene->presentation.shakes);
    const struct hazard_view hazards = { &scene->sprites, rect_at(scene->camera, view),
                                         scene->presentation.flashes };
    show_hazards_below_cars(rally, &hazards);
    struct point ghost_at;
    int ghost_heading;
    for (const struct car *car = now->cars; is_player(rally, car); car++) {
        if (is_sent_back(car) && is_guided(rally, camera, car) && !rally->entry.is_backdrop)
            show_missed_gate(rally, &canvas, next_gate(rally, car));
    }
    show_puffs(now, &canvas, false);
    if (trial_ghost_pose(rally, &ghost_at, &ghost_heading))
        put(&canvas, ghost_at, SHEET_GHOST, frame_of_heading(ghost_heading, HEADINGS), DRAW_SOLID);
    show_cars(rally, &canvas, &hazards, TIER_GROUND);
    for (const struct car *car = now->cars; is_player(rally, car); car++)
        show_streaks(now, &canvas, &car->body);
    show_cars(rally, &canvas, &hazards, TIER_AIR);
    show_hazards_above_cars(rally, &hazards);
    show_puffs(now, &canvas, true);
    show_posts(rally, view, scene);
    if (rally->track.has_gantry)
        put(&canvas, rally->track.gantry, SHEET_GANTRY,
            1 - frame_of_heading(track_heading(&rally->track, 0), 4) % 2, DRAW_SOLID);
    scene->sprites_under_overhead = scene->sprites.count;
    show_hidden_cars(rally, &hazards);
    show_cars(rally, &canvas, &hazards, TIER_DECK);
    show_weather(rally, &hazards);
    for (int player = 0; player < now->player_count && !rally->entry.is_backdrop; player++)
        show_guides(rally, &canvas, camera, player);
}
