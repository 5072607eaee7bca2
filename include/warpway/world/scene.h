/* A scene: everything that a game wants drawn and played in one frame. */
#ifndef WARPWAY_WORLD_SCENE_H
#define WARPWAY_WORLD_SCENE_H

#include "warpway/world/controls.h"
#include "warpway/world/sound.h"

/* Sprite sheets: strips of equal frames, identified by number. The app's come first, then the
 * game's. */

enum font {
    FONT_SMALL,
    FONT_SMALL_DIM,
    FONT_SMALL_LIME,
    FONT_SMALL_GOLD,
    FONT_BOLD,
    FONT_BOLD_RED,
    FONT_BOLD_GOLD,
    FONT_LARGE,
    FONT_DIGITS,
    FONT_COUNT,
};

enum { NO_SHEET = -1, SHEET_MENU_PLATE = FONT_COUNT, SHEET_CURSOR, FIRST_GAME_SHEET };

struct sheet_spec {
    const char *name; /* The PNG's name, without folder or extension. */
    int frames;
};

struct font_spec {
    struct sheet_spec sheet;
    char first; /* The character in frame 0. */
    int advance;
};

extern const struct font_spec font_specs[FONT_COUNT];

enum draw_style { DRAW_SOLID, DRAW_SHADOW, DRAW_GLOW, DRAW_FLASH };

struct placed_sprite {
    int16_t x, y; /* Of its centre. */
    uint16_t sheet;
    uint8_t frame, style;
};

struct sprite_list {
    struct placed_sprite *items;
    int count, capacity;
};

/* Sprites past the list's capacity are not drawn. */
static inline void sprites_add(struct sprite_list *list, struct point at, int sheet, int frame,
                               enum draw_style style)
{
    if (list->count < list->capacity)
        list->items[list->count++] =
            (struct placed_sprite){ (int16_t)at.x, (int16_t)at.y, (uint16_t)sheet, (uint8_t)frame,
                                    (uint8_t)style };
}

/* Text is monospaced capitals; any other character shows as '?'. */
int text_width(enum font font, const char *text);
void sprites_add_text(struct sprite_list *list, struct point left, enum font font,
                      const char *text);
void sprites_add_text_right(struct sprite_list *list, struct point right, enum font font,
                            const char *text);
void sprites_add_centred_text(struct sprite_list *list, struct point centre, enum font font,
                              const char *text);

enum {
    STAR_MAX = 64,
    DECAL_MAX = 512,
    SCENE_SOUND_MAX = 32,
    FIELD_MAX = 32,
    FIELD_SPRITE_MAX = 320,
    PANEL_MAX = 4,
    VIEWPORT_MAX = 2
};

/* Drawn only over the map's background colour. */
struct star {
    struct point at;
    int length;
    uint32_t colour;
};

/* A sprite frame drawn permanently onto the terrain. */
struct decal {
    struct point centre; /* In map pixels. */
    int sheet, frame;
};

struct hud_field { /* A part of a panel, redrawn when its sprites change. Fields never overlap. */
    struct rect area; /* In picture pixels, like its sprites; the same in every frame. */
    struct sprite_list sprites;
};

enum { NO_BEST = -1 };

/* Presentation options, set by the app. They never affect the rules. */
struct presentation {
    bool shakes, flashes;
    int best_score;
    int best_level_score;   /* Before this game; or NO_BEST if this game keeps none. */
    const char *invitation; /* The join prompt when credits are needed; otherwise NULL. */
    const char *key_names[PLAYER_MAX][BUTTON_COUNT]; /* NULL where no hint is needed. */
};

static inline const char *key_name(const struct presentation *presentation, int player,
                                   enum button button)
{
    return presentation->key_names[player][__builtin_ctz(button)];
}

/* What one half of a split view shows. Its sprites follow those of the viewport before it. */
struct viewport {
    struct point camera;
    int sprites_under_overhead, sprites_end; /* Indices into the scene's sprites. */
};

struct scene {
    struct presentation presentation;
    struct point camera; /* The map pixel at the view's top left corner. */
    int tick;            /* For animated tiles. The app sets it. */
    struct star stars[STAR_MAX];
    int star_count;
    struct sprite_list sprites; /* In view pixels, back to front. */
    int sprites_under_overhead; /* Sprites from this index on are drawn over overhead layers. */
    int sprites_under_panels;   /* Sprites from this index on are drawn over transparent panels. */
    struct viewport viewports[VIEWPORT_MAX]; /* Only for a split layout. */
    int viewport_count;
    struct hud_field fields[FIELD_MAX];
    int field_count;
    struct decal decals[DECAL_MAX]; /* Accumulate over ticks until the engine takes them. */
    int decal_count;
    struct sound_event sounds[SCENE_SOUND_MAX]; /* These accumulate too. */
    int sound_count;
    struct loop_voice loops[LOOP_VOICE_MAX]; /* A source keeps its slot from frame to frame. */
    const char *music;                       /* A tune's name, a file beside the level, or NULL. */
};

struct scene *scene_create(struct arena *arena, int sprite_capacity);
void scene_clear(struct scene *scene); /* Keeps pending decals and sounds. */
/* For a split layout, fill in the camera and sprites of each viewport as if it were the whole view,
 * and then call this. Sprites added after the last call are drawn over the whole view. */
void scene_end_viewport(struct scene *scene);
struct sprite_list *scene_add_field(struct scene *scene, struct rect area);
/* A sound that is already pending is not added again. */
void scene_add_sound(struct scene *scene, int sound, int pan);
/* A parallax starfield, scrolled by travel. Stars streak when speed is above 1. */
enum { STAR_MARGIN = 32 };
void scene_add_stars(struct scene *scene, struct size view, int travel, int speed);
void scene_add_decal(struct scene *scene, struct point centre, int sheet, int frame);

/* Layout: where the view and the panels lie in the picture. */

struct panel {
    struct rect area;
    int sheet; /* Its opaque background, or NO_SHEET for a transparent panel over the view. */
};

enum split { SPLIT_NONE, SPLIT_SIDE_BY_SIDE, SPLIT_STACKED };

struct layout {
    struct size picture;
    struct rect view;
    struct panel panels[PANEL_MAX];
    int panel_count;
    /* If not 0, transparent panels are opaque but for this many rows at their top and bottom. The
     * rest is then copied, which is cheaper than masking it. */
    int panel_corner_rows;
    enum split split; /* Into two equal viewports, so that side of the view must be even. */
};

static inline int layout_viewport_count(const struct layout *layout)
{
    return layout->split == SPLIT_NONE ? 1 : VIEWPORT_MAX;
}

struct rect layout_viewport(const struct layout *layout, int index); /* In view pixels. */

enum { PICTURE_NARROWEST = 480, PICTURE_WIDEST = 640, PICTURE_HEIGHT = 360 };
/* For a game with no panels: the view is as wide as there is room for. */
struct layout lay_out_whole_picture(const void *params, struct size room);

/* An upright picture is for a portrait or square screen. These are its limits for menus. */
enum { UPRIGHT_MENU_MIN_WIDTH = 288, UPRIGHT_MENU_MIN_HEIGHT = 384 };
#define UPRIGHT_MENU_MIN ((struct size){ UPRIGHT_MENU_MIN_WIDTH, UPRIGHT_MENU_MIN_HEIGHT })
#define UPRIGHT_MENU_MAX ((struct size){ 384, 512 })

static inline bool size_is_upright(struct size size)
{
    return size.h >= size.w;
}

/* For a game with no panels: the view fills the room, up to max. */
struct layout lay_out_upright(struct size room, struct size max);

enum menu_plate { MENU_PLATE_SHORT, MENU_PLATE_TALL }; /* The frames of SHEET_MENU_PLATE. */
enum menu_plate menu_plate_for(const struct layout *layout);

#endif
