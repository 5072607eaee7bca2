/* Turning Raid's state into a scene. */
#ifndef WARPWAY_SRC_GAMES_RAID_RULES_SHOW_H
#define WARPWAY_SRC_GAMES_RAID_RULES_SHOW_H

#include "state.h"

#define AIR_SHADOW_OFFSET ((struct point){ 15, 24 })

/* Lit for only the start of each cycle, so that steady fire does not white a thing out. */
static inline enum draw_style style_for_flash(const struct scene *scene, int flash_ticks)
{
    return scene->presentation.flashes && flash_ticks > FLASH_CYCLE_TICKS - 2 ? DRAW_FLASH
                                                                              : DRAW_SOLID;
}

void show_world(const struct raid *raid, struct scene *scene);
void show_boss_shadow(const struct raid *raid, struct sprite_list *sprites);
void show_boss(const struct raid *raid, struct scene *scene);
void raid_show_messages(const struct raid *raid, struct scene *scene);
bool show_result(const struct raid *raid, int ticks, struct scene *scene);

enum { HUD_STRIP_HEIGHT = 12 }; /* The least that the HUD takes above and below the view. */
struct layout raid_hud_lay_out(const void *params, struct size room);
void raid_show_hud(const struct raid *raid, const struct layout *layout, struct scene *scene);
void show_radar(const struct raid *raid, struct scene *scene, struct point centre, int radius);

#endif
