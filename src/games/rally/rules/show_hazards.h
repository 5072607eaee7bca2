/* Drawing a track's hazards and weather into one view. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_HAZARDS_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_SHOW_HAZARDS_H

#include "show.h"

enum { HAZARD_SPRITE_MAX = 2 * PROP_MAX }; /* In one view, on any sensible track. */

struct hazard_view {
    struct sprite_list *sprites;
    struct rect area; /* In map pixels: the camera's corner, and the view's size. */
    bool flashes;
};

/* Cars are drawn in three tiers: the last is above overhead layers. */
enum tier { TIER_GROUND, TIER_AIR, TIER_DECK };

static inline enum tier tier_of(const struct body *body)
{
    return body->floor > 0 ? TIER_DECK : is_flying(body) ? TIER_AIR : TIER_GROUND;
}

/* Where a thing is drawn when it is this high. */
static inline struct point lifted(struct point at, int height)
{
    return (struct point){ at.x - height / 4, at.y - height * 3 / 4 };
}

void hazard_put(const struct hazard_view *view, struct point at, int sheet, int frame,
                enum draw_style style);
void show_hazards_below_cars(const struct rally *rally, const struct hazard_view *view);
void show_hazards_above_cars(const struct rally *rally, const struct hazard_view *view);
/* Above overhead layers: the marks of cars that a bridge hides. */
void show_hidden_cars(const struct rally *rally, const struct hazard_view *view);
/* Just before the cars of a tier: their shadows in flight, and their beams at night. */
void show_under_cars(const struct rally *rally, const struct hazard_view *view, enum tier tier);
void show_props(const struct rally *rally, const struct hazard_view *view, bool is_aloft);
void show_weather(const struct rally *rally, const struct hazard_view *view);
bool hazards_use_sheet(const struct hazards *hazards, int sheet); /* From SHEET_CONE on. */

#endif
