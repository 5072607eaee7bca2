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

static inline int frame_of(int sheet, int angle, int age)
{
    return frames_in(sheet) == HEADINGS ? heading_frame(angle)
                                        : age / (frames_in(sheet) == 2 ? 20 : 3) % frames_in(sheet);
}

bool raid_uses_sheet(const void *state, const struct layout *layout, int sheet);

void show_ship_shadows(const struct raid_state *now, struct sprite_list *sprites);
void show_ships(const struct raid_state *now, struct scene *scene);
void show_ship_cores(const struct raid_state *now, struct scene *scene);
void show_weapons(const struct raid_state *now, struct scene *scene);
void show_enemy_fire(const struct raid_state *now, struct scene *scene);
void show_readouts(const struct raid *raid, struct sprite_list *sprites);
/* Two players have different keys, so they are given the button's own name. */
const char *prompt_key(const struct raid_state *now, const struct scene *scene, enum button button);
void show_tally_line(struct sprite_list *sprites, int y, int half_width, const char *label,
                     const char *value);
bool show_tally(const struct raid *raid, int ticks, struct scene *scene);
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
