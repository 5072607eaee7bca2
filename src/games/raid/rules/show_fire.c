/* Draws what the enemies fire, and the warnings of where it will go. */
#include "show.h"

enum { BEAM_PITCH = FIX(14), DOT_PITCH = 12, CHEVRON_PITCH = 48 };

static void show_ray(struct sprite_list *sprites, struct point from, int angle, int first,
                     int pitch, int sheet, int frame)
{
    const struct point step = vector_along(angle, pitch);
    for (struct point at = point_add(from, vector_along(angle, first)); is_in_view(at, 10);
         at = point_add(at, step))
        sprites_add(sprites, point_to_pixels(at), sheet, frame, DRAW_SOLID);
}

/* A line of dots shows where it will start, and a sparser one where it will stop. */
static void show_beam(const struct beam *beam, struct sprite_list *sprites)
{
    const int angle = beam_angle_in(beam, 0), crawl = beam->age % DOT_PITCH * FIX_ONE;
    show_ray(sprites, beam->from, beam->angle + beam->sweep, crawl, FIX(DOT_PITCH), SHEET_BEAM_DOT,
             1);
    if (beam_burns(beam))
        show_ray(sprites, beam->from, angle, BEAM_PITCH / 2, BEAM_PITCH, SHEET_BEAM,
                 wrap(angle + TURN / BEAM_HEADINGS / 2, TURN) * BEAM_HEADINGS / TURN);
    else
        show_ray(sprites, beam->from, angle, crawl / 2, FIX(DOT_PITCH) / 2, SHEET_BEAM_DOT, 1);
    sprites_add(sprites, point_to_pixels(beam->from), SHEET_ORB, frame_of(SHEET_ORB, 0, beam->age),
                DRAW_SOLID);
}

static void show_dive_lane(struct rect lane, int tick, struct sprite_list *sprites)
{
    enum { COLUMNS = 4, INSET = 12 };
    for (int y = tick * 3 % CHEVRON_PITCH; y < lane.h; y += CHEVRON_PITCH) {
        for (int i = 0; i < COLUMNS; i++)
            sprites_add(
                sprites,
                (struct point){ lane.x + INSET + i * (lane.w - 2 * INSET) / (COLUMNS - 1), y },
                SHEET_LANE, i == 0 || i == COLUMNS - 1, DRAW_SOLID);
    }
}

static void show_bullet(const struct bullet *bullet, struct sprite_list *sprites)
{
    static const int sheets[BULLET_KIND_COUNT] = {
        [BULLET_ROUND] = SHEET_BULLET,
        [BULLET_NEEDLE] = SHEET_NEEDLE,
        [BULLET_ORB] = SHEET_ORB,
        [BULLET_RAIL] = SHEET_NEEDLE,
        [BULLET_EMBER] = SHEET_BULLET,
        [BULLET_FENCE] = SHEET_FENCE,
        [BULLET_CURL_LEFT] = SHEET_CRESCENT,
        [BULLET_CURL_RIGHT] = SHEET_CRESCENT,
        [BULLET_SEED] = SHEET_SEED,
        [BULLET_DASH] = SHEET_DASH,
    };
    const int sheet = sheets[bullet->kind];
    sprites_add(sprites, point_to_pixels(bullet->at), sheet,
                sheet == SHEET_SEED ? bullet->age * frames_in(sheet) / (SEED_FUSE_TICKS + 1)
                                    : frame_of(sheet, bullet->heading, bullet->age),
                DRAW_SOLID);
}

void show_enemy_fire(const struct raid_state *now, struct scene *scene)
{
    show_dive_lane(now->boss.dive_lane, now->tick, &scene->sprites);
    for (int i = 0; i < now->beam_count; i++)
        show_beam(&now->beams[i], &scene->sprites);
    for (int i = 0; i < now->bullet_count; i++)
        show_bullet(&now->bullets[i], &scene->sprites);
}
