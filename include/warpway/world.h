/* The plain types that games and engine share. A game includes nothing above this. */
#ifndef WARPWAY_WORLD_H
#define WARPWAY_WORLD_H

#include "warpway/base.h"

enum { TICKS_PER_SECOND = 60 };
#define SECONDS(seconds) ((int)((seconds)*TICKS_PER_SECOND))

/* Buttons: all that a player or a pilot can do. */

enum button {
    BUTTON_UP = 1 << 0,
    BUTTON_DOWN = 1 << 1,
    BUTTON_LEFT = 1 << 2,
    BUTTON_RIGHT = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_BOMB = 1 << 5,
    BUTTON_SLOW = 1 << 6,
    BUTTON_START = 1 << 7,
};

enum { PLAYER_MAX = 2, BUTTON_COUNT = 8, STICK_FULL = 256 };

struct controls { /* One player's. */
    unsigned buttons;
    struct point stick; /* At most STICK_FULL long; 0,0 at rest, and then the buttons steer. */
};

/* Each coordinate is -1, 0 or 1. Opposite buttons cancel. */
struct point buttons_direction(unsigned buttons);
unsigned buttons_towards(struct point direction);

/* Level: what a map says, apart from its terrain. Positions are map pixels. */

struct property {
    const char *name, *value;
    int line;
    const struct property *next;
};

struct level_object {
    const char *class_name; /* Empty if it has none. */
    int line;
    const struct point *points; /* A polyline's corners, or else the one centre. */
    int point_count;
    const struct property *properties;
};

/* The ground says what each spot is made of. A tile with a `surface` property gives that surface
 * to its opaque pixels, and the topmost such tile wins. */
enum { GROUND_CELL = 4, GROUND_SURFACE_MAX = 255, GROUND_SIDE_MAX = 16384 };

struct ground_surface {
    const char *name;
    const char *path; /* With the line, where it is first given. */
    int line;
};

struct ground {
    struct size grid;     /* In cells of GROUND_CELL pixels a side; 0x0 if no tile has a surface. */
    const uint8_t *cells; /* Row by row: 1 + the index of a surface, or 0 for none. */
    const struct ground_surface *surfaces;
    int surface_count;
};

struct level_file {
    const char *path;
    struct level_file *next;
};

struct level_note {
    const char *path;
    int line;         /* 0 if the map could not be opened. */
    const char *text; /* Safe to print. */
    struct level_note *next;
};

struct level {
    const char *path;
    int line;
    struct size size;
    struct point origin; /* Where Tiled shows the level's 0,0. Only an infinite map moves it. */
    const struct property *properties;
    const struct level_object *objects;
    int object_count;
    bool has_objects; /* Then all the above are good even if loading failed, less any faulty
                         objects. */
    struct ground ground;

    /* These are good even if loading failed. */
    struct level_file *files;  /* All that were read or tried, the map first. */
    struct level_note *notes;  /* What was ignored. */
    struct level_note *faults; /* Why it failed. */
};

/* Compares a name that a person typed, in any letter case, with ours. */
bool name_is(const char *typed, const char *name);
const struct property *property_find(const struct property *list, const char *name);
const char *property_text(const struct property *list, const char *name, const char *fallback);

/* Sheets: strips of equal frames, named by number. The shell's come first, then a game's own. */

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
    const char *name; /* The PNG's name, without folder or ending. */
    int frames;
};

struct font_spec {
    struct sheet_spec sheet;
    char first; /* The character in frame 0. */
    int advance;
};

extern const struct font_spec font_specs[FONT_COUNT];

/* Sounds: each is a file in the data, under its name in small letters. */

enum sound {
    SOUND_SHOT_PULSE,
    SOUND_SHOT_LANCE,
    SOUND_SHOT_ROCKET,
    SOUND_HIT,
    SOUND_DEFLECT,
    SOUND_BLAST_SMALL,
    SOUND_BLAST_MEDIUM,
    SOUND_BLAST_LARGE,
    SOUND_BLAST_BOSS,
    SOUND_ENEMY_SHOT,
    SOUND_ENEMY_HEAVY_SHOT,
    SOUND_CHARGE,
    SOUND_MISSILE,
    SOUND_WARP,
    SOUND_BOMB,
    SOUND_SHIP_LOST,
    SOUND_SHIELD_LOST,
    SOUND_POWER_UP,
    SOUND_PICKUP,
    SOUND_MEDAL,
    SOUND_EXTRA_SHIP,
    SOUND_FORMATION,
    SOUND_WARNING,
    SOUND_BOOST,
    SOUND_JOIN,
    SOUND_TALLY,
    SOUND_MENU_MOVE,
    SOUND_MENU_SELECT,
    SOUND_MENU_BACK,
    SOUND_PAUSE,
    SOUND_LIGHT, /* Of the start lights. */
    SOUND_GO,
    SOUND_KNOCK,  /* Car against car. */
    SOUND_CRASH,  /* Into a wall. */
    SOUND_SCRAPE, /* A light touch. */
    SOUND_SPLASH,
    SOUND_GATE, /* A checkpoint, or more time. */
    SOUND_LAP,
    SOUND_BEST_LAP,
    SOUND_FINAL_LAP,
    SOUND_WRONG_WAY,
    SOUND_RESCUE, /* Put back on the road. */
    SOUND_FINISH,
    SOUND_TICK, /* The clock is running out. */
    SOUND_BACKFIRE,
    SOUND_COIN,
    SOUND_COUNT,
};

struct sound_event {
    enum sound sound;
    int pan; /* From -100, left, to 100, right. */
};

/* Loops sound for as long as every scene asks for them, and are files in the data too. */

enum loop_sound {
    LOOP_ENGINE_SMALL,
    LOOP_ENGINE_RACING,
    LOOP_ENGINE_BIG,
    LOOP_ENGINE_BUGGY,
    LOOP_SQUEAL,
    LOOP_GRAVEL,
    LOOP_WATER,
    LOOP_COUNT,
};

enum { LOOP_VOICE_MAX = 6, PITCH_ONE = 256, LOOP_VOLUME_MAX = 256 };

struct loop_voice {
    enum loop_sound sound;
    int volume; /* 0 is silent. */
    int pitch;  /* PITCH_ONE as recorded; from a quarter of that to four times it. */
    int pan;
};

/* Scene: everything that a game wants seen. */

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
void sprites_add_text_ending(struct sprite_list *list, struct point right, enum font font,
                             const char *text);
void sprites_add_centred_text(struct sprite_list *list, struct point centre, enum font font,
                              const char *text);

enum {
    STAR_MAX = 64,
    MARK_MAX = 512,
    SCENE_SOUND_MAX = 32,
    FIELD_MAX = 32,
    FIELD_SPRITE_MAX = 320,
    PANEL_MAX = 4
};

struct star { /* Seen only where the map's background is. */
    struct point at;
    int length;
    uint32_t colour;
};

struct mark {            /* A frame stamped on the ground for good. */
    struct point centre; /* In map pixels. */
    int sheet, frame;
};

struct hud_field { /* A part of a panel, redrawn when its sprites change. Fields never overlap. */
    struct rect area; /* In picture pixels, like its sprites; the same in every frame. */
    struct sprite_list sprites;
};

struct viewing { /* What the shell tells a game about its audience. It changes no rule. */
    bool shakes, flashes;
    int best_score;
    const char *invitation; /* Where joining has a price: what to do next. Otherwise NULL. */
    const char *key_names[PLAYER_MAX][BUTTON_COUNT]; /* NULL where nobody needs telling. */
};

static inline const char *key_name(const struct viewing *viewing, int player, enum button button)
{
    return viewing->key_names[player][__builtin_ctz(button)];
}

struct scene {
    struct viewing viewing;
    struct point camera; /* The map pixel at the view's top left corner. */
    int tick;            /* For animated tiles. The shell sets it. */
    struct star stars[STAR_MAX];
    int star_count;
    struct sprite_list sprites; /* In view pixels, back to front. */
    int sprites_under_panels;   /* The rest go over any clear panels. */
    struct hud_field fields[FIELD_MAX];
    int field_count;
    struct mark marks[MARK_MAX]; /* These pile up over ticks until the engine takes them. */
    int mark_count;
    struct sound_event sounds[SCENE_SOUND_MAX]; /* And so do these. */
    int sound_count;
    struct loop_voice loops[LOOP_VOICE_MAX]; /* A thing keeps its place from frame to frame. */
    const char *music;                       /* A tune's name, a file beside the level, or NULL. */
};

struct scene *scene_create(struct arena *arena, int sprite_capacity);
void scene_clear(struct scene *scene); /* All but the marks and sounds. */
struct sprite_list *scene_add_field(struct scene *scene, struct rect area);
/* A sound that is already waiting is not added again. */
void scene_add_sound(struct scene *scene, enum sound sound, int pan);
/* A field of stars that has moved this far, and streaks when its speed is above 1. */
enum { STAR_MARGIN = 32 };
void scene_add_stars(struct scene *scene, struct size view, int travel, int speed);
void scene_add_mark(struct scene *scene, struct point centre, int sheet, int frame);

/* Layout: where the view and the panels lie in the picture. */

struct panel {
    struct rect area;
    int sheet; /* Its opaque background, or NO_SHEET for a clear panel over the view. */
};

struct layout {
    struct size picture;
    struct rect view;
    struct panel panels[PANEL_MAX];
    int panel_count;
};

enum { PICTURE_NARROWEST = 480, PICTURE_WIDEST = 640, PICTURE_HEIGHT = 360 };
/* For a game with no panels: the view is as wide as there is room for. */
struct layout lay_out_whole_picture(const void *recipe, struct size room);

/* Ghost: a lap as the places where a car was, so that it outlasts any change to the handling. */

enum { GHOST_TICKS_PER_POSE = 4, GHOST_POSE_MAX = SECONDS(180) / GHOST_TICKS_PER_POSE };
enum { GHOST_SPLIT_MAX = 128 };

struct ghost {
    int lap_ms;
    int split_count, pose_count;
    int splits_ms[GHOST_SPLIT_MAX]; /* At each gate before the finish. */
    struct pose {
        int16_t x, y, heading; /* In map pixels, and in 0..TURN-1. */
    } poses[GHOST_POSE_MAX];
};

/* Game: a pure function of its state and the buttons held. */

enum outcome { OUTCOME_PLAYING, OUTCOME_CLEARED, OUTCOME_LOST };
enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT };

struct game_status {
    enum outcome outcome;
    int scores[PLAYER_MAX]; /* Each player's best, since a continue starts it again. */
    bool is_in[PLAYER_MAX]; /* Otherwise that player's Start joins, and does not pause. */
    int ships_lost;
};

struct carry { /* What players take from one level to the next. Only the game reads it. */
    int words[32];
};

struct game_setup {
    const void *recipe; /* The game's own. */
    const struct level *level;
    uint32_t seed;
    struct size view; /* A game's rules must not depend on it. */
    enum difficulty difficulty;
    int continues;
    const struct carry *carry; /* NULL for a new game. */
};

struct game {
    const char *name; /* Also its folder in the data. */
    const char *sheet_folder;
    const struct sheet_spec *sheets; /* Indexed from FIRST_GAME_SHEET. */
    int sheet_count;
    int sprite_capacity;
    int marked_tile_capacity; /* Past this many marked tiles, the oldest is made clean again. */
    /* What its busiest stretch costs beyond a level's first frame, rules included, as so many
     * masked sprites of 32x32. Auto scaling leaves room for it. docs/engine.md says how to measure
     * it. */
    int peak_load;
    struct size smallest_picture;
    struct size smallest_upright_picture; /* For a screen on its end; or 0x0 to use the other. */
    bool holding_fire_slows;              /* For a player who has no slow button. */
    const void *recipe;                   /* For a game that is made at run time. */

    /* Room is the largest picture that the screen holds at the chosen scale. */
    struct layout (*lay_out)(const void *recipe, struct size room);
    /* Returns the state, which the other calls take, or NULL for a faulty level. */
    void *(*start)(struct arena *arena, const struct game_setup *setup, struct error *err);
    /* Adds marks and sounds to events. */
    void (*tick)(void *state, const struct controls players[PLAYER_MAX], struct scene *events);
    void (*show)(const void *state, const struct layout *layout, struct scene *scene);
    /* Unset if it may use them all. The others are not loaded. */
    bool (*uses_sheet)(const void *state, int sheet);
    /* What a good player would hold now, who needs this many ticks to notice anything new. */
    struct controls (*pilot)(const void *state, int player, int reaction_ticks);

    /* The rest are unset for something that only shows and never ends, such as a benchmark. */
    struct game_status (*status)(const void *state);
    uint64_t (*hash)(const void *state);
    void (*carry)(const void *state, struct carry *carry);
    /* Over the last frame, this many ticks after it. Returns whether there is more to come. */
    bool (*show_result)(const void *state, int ticks, struct scene *scene);
    const struct level_rules *rules;
    /* Takes a game that has just started to where an earlier version of its level had got. */
    void (*resume)(void *state, const void *earlier);
    const char *const *level_names; /* Of its own levels, in order, and then NULL. */
    const char *const *ending;      /* Lines of text, and then NULL. */
};

#endif
