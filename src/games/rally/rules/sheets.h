/* Rally's sprite sheets: each one's name here, its file in data/rally/sprites, and its frames. */
#ifndef WARPWAY_SRC_GAMES_RALLY_RULES_SHEETS_H
#define WARPWAY_SRC_GAMES_RALLY_RULES_SHEETS_H

#include "warpway/world/game.h"

enum { HEADINGS = 64, DECAL_HEADINGS = 32, PUFF_FRAMES = 8, DIAL_STEPS = 30, POST_FRAMES = 4 };
enum { BOTTLE_FULL = 8 }; /* The frames before it show a boost being earned. */
enum { PROP_HEADINGS = 8, AXES = 32, WAGON_AXES = 16 }; /* Axes are headings over half a turn. */

/* The largest comes first, so that decoding it adds nothing to peak memory. Cars come in the order
 * of the garage, each in both players' colours; then the five rivals. */
/* clang-format off */
#define RALLY_SHEETS(X) \
    X(DIAL, "dial", DIAL_STEPS) \
    X(SWIFT_RED, "swift_red", HEADINGS) \
    X(SWIFT_BLUE, "swift_blue", HEADINGS) \
    X(BULLET_RED, "bullet_red", HEADINGS) \
    X(BULLET_BLUE, "bullet_blue", HEADINGS) \
    X(BRUTE_RED, "brute_red", HEADINGS) \
    X(BRUTE_BLUE, "brute_blue", HEADINGS) \
    X(HOPPER_RED, "hopper_red", HEADINGS) \
    X(HOPPER_BLUE, "hopper_blue", HEADINGS) \
    X(MINNOW_RED, "minnow_red", HEADINGS) \
    X(MINNOW_BLUE, "minnow_blue", HEADINGS) \
    X(MAMMOTH_RED, "mammoth_red", HEADINGS) \
    X(MAMMOTH_BLUE, "mammoth_blue", HEADINGS) \
    X(RIVAL_GOLD, "bullet_gold", HEADINGS) \
    X(RIVAL_LIME, "swift_lime", HEADINGS) \
    X(RIVAL_VIOLET, "brute_violet", HEADINGS) \
    X(RIVAL_WHITE, "hopper_white", HEADINGS) \
    X(RIVAL_BLACK, "swift_black", HEADINGS) \
    X(GHOST, "ghost", HEADINGS) \
    X(PORTRAIT, "portrait", 12) \
    X(BRAKE_LIGHT, "brake_light", 1) \
    X(EXHAUST, "exhaust", 4) \
    X(STREAK, "streak", DECAL_HEADINGS) \
    X(SMOKE, "smoke", PUFF_FRAMES) \
    X(DUST, "dust", PUFF_FRAMES) \
    X(CLIPPINGS, "clippings", PUFF_FRAMES) \
    X(POWDER, "powder", PUFF_FRAMES) \
    X(SPRAY, "spray", PUFF_FRAMES) \
    X(SPARKS, "sparks", PUFF_FRAMES) \
    X(SKID, "skid", DECAL_HEADINGS) \
    X(RUT, "rut", DECAL_HEADINGS) \
    X(SNOW_RUT, "snow_rut", DECAL_HEADINGS) \
    X(GANTRY, "gantry", 2) \
    X(GATE_POST, "gate_post", POST_FRAMES) \
    X(GATE_LAMP, "gate_lamp", 2) \
    X(CONE, "cone", 2 * PROP_HEADINGS) \
    X(BARREL, "barrel", 2 * PROP_HEADINGS) \
    X(BALE, "bale", 2 * PROP_HEADINGS) \
    X(CRATE, "crate", 2 * PROP_HEADINGS) \
    X(SNOWMAN, "snowman", 2 * PROP_HEADINGS) \
    X(STALL, "stall", 2 * PROP_HEADINGS) \
    X(SHEEP, "sheep", 2 * PROP_HEADINGS) \
    X(REINDEER, "reindeer", 2 * PROP_HEADINGS) \
    X(FORKLIFT, "forklift", 2 * PROP_HEADINGS) \
    X(TUMBLEWEED, "tumbleweed", 2 * PROP_HEADINGS) \
    X(BOULDER, "boulder", 2 * PROP_HEADINGS) \
    X(GULL, "gull", 3 * PROP_HEADINGS) \
    X(PIGEON, "pigeon", 3 * PROP_HEADINGS) \
    X(HUMP, "hump", AXES) \
    X(ENGINE, "engine", 2 * WAGON_AXES) \
    X(WAGON, "wagon", 2 * WAGON_AXES) \
    X(SIGNAL, "signal", 4) \
    X(STUD, "stud", 4) \
    X(RAIN, "rain", 4) \
    X(SNOWFLAKE, "snowflake", 3) \
    X(BEAM, "beam", HEADINGS) \
    X(START_LIGHTS, "start_lights", 5) \
    X(TAG, "tag", 2) \
    X(ARROW, "arrow", DECAL_HEADINGS) \
    X(PLACE, "place", 7) \
    X(BOTTLE, "bottle", BOTTLE_FULL + 1) \
    X(PLATE_PLACE, "plate_place", 1) \
    X(PLATE_TIME, "plate_time", 1) \
    X(PLATE_MAP, "plate_map", 1) \
    X(PLATE_CLOCK, "plate_clock", 1) \
    X(PLATE_PLAYER, "plate_player", 2) \
    X(DIVIDER_ACROSS, "divider_across", 1) \
    X(DIVIDER_DOWN, "divider_down", 1) \
    X(PLATE_ROW, "plate_row", 1) \
    X(PLATE_COLUMN, "plate_column", 1) \
    X(LIGHT, "light", 4) \
    X(FRAME_MARK, "frame_mark", 8) \
    X(FRAME_CORNER, "frame_corner", 8) \
    X(PLATE_RESULTS, "plate_results", 1) \
    X(BANNER_SMALL, "banner_small", 3) \
    X(BANNER_LARGE, "banner_large", 3) \
    X(BANNER_DOUBLE, "banner_double", 3) \
    X(MAP_GATE, "map_gate", 1) \
    X(MAP_ROAD, "map_road", 1) \
    X(MAP_FINISH, "map_finish", 1) \
    X(MAP_CAR, "map_car", 7) \
    X(RATING, "rating", 2) \
    X(FLAG, "flag", 6) \
    X(TROPHY, "trophy", 3) \
    X(FACE, "face", 7) \
    X(FACE_LARGE, "face_large", 5) \
    X(MEDAL, "medal", 4) \
    X(ICON, "icon", 16) \
    X(PIP, "pip", 4) \
    X(LOGO, "logo", 1)
/* clang-format on */

#define NAME_SHEET(name, file, frames) SHEET_##name,
enum rally_sheet {
    RALLY_SHEETS_START = FIRST_GAME_SHEET - 1,
    RALLY_SHEETS(NAME_SHEET) RALLY_SHEETS_END
};
enum { RALLY_SHEET_COUNT = RALLY_SHEETS_END - FIRST_GAME_SHEET };

extern const struct sheet_spec rally_sheets[RALLY_SHEET_COUNT];

#endif
