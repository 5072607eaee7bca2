/* The tables of Rally's sprite sheets and sounds. */
#include "sheets.h"
#include "sounds.h"

#define DESCRIBE_SHEET(name, file, frames) { file, frames },
const struct sheet_spec rally_sheets[RALLY_SHEET_COUNT] = { RALLY_SHEETS(DESCRIBE_SHEET) };

static const struct sound_spec effects[] = {
    [SOUND_LIGHT - FIRST_GAME_SOUND] = { "light", PRIORITY_HIGH },
    [SOUND_GO - FIRST_GAME_SOUND] = { "go", PRIORITY_HIGH },
    [SOUND_KNOCK - FIRST_GAME_SOUND] = { "knock", PRIORITY_NORMAL },
    [SOUND_CRASH - FIRST_GAME_SOUND] = { "crash", PRIORITY_NORMAL },
    [SOUND_SCRAPE - FIRST_GAME_SOUND] = { "scrape", PRIORITY_LOW },
    [SOUND_SPLASH - FIRST_GAME_SOUND] = { "splash", PRIORITY_NORMAL },
    [SOUND_GATE - FIRST_GAME_SOUND] = { "gate", PRIORITY_HIGH },
    [SOUND_LAP - FIRST_GAME_SOUND] = { "lap", PRIORITY_HIGH },
    [SOUND_BEST_LAP - FIRST_GAME_SOUND] = { "best_lap", PRIORITY_HIGH },
    [SOUND_FINAL_LAP - FIRST_GAME_SOUND] = { "final_lap", PRIORITY_HIGH },
    [SOUND_WRONG_WAY - FIRST_GAME_SOUND] = { "wrong_way", PRIORITY_HIGH },
    [SOUND_RESCUE - FIRST_GAME_SOUND] = { "rescue", PRIORITY_NORMAL },
    [SOUND_FINISH - FIRST_GAME_SOUND] = { "finish", PRIORITY_HIGH },
    [SOUND_TICK - FIRST_GAME_SOUND] = { "tick", PRIORITY_HIGH },
    [SOUND_BACKFIRE - FIRST_GAME_SOUND] = { "backfire", PRIORITY_LOW },
    [SOUND_LAND - FIRST_GAME_SOUND] = { "land", PRIORITY_NORMAL },
    [SOUND_BELL - FIRST_GAME_SOUND] = { "crossing_bell", PRIORITY_NORMAL },
    [SOUND_HORN - FIRST_GAME_SOUND] = { "train_horn", PRIORITY_HIGH },
    [SOUND_BLEAT - FIRST_GAME_SOUND] = { "bleat", PRIORITY_NORMAL },
    [SOUND_WINGS - FIRST_GAME_SOUND] = { "wings", PRIORITY_LOW },
};

static const char *const loops[] = {
    [LOOP_ENGINE_SMALL] = "engine_small",
    [LOOP_ENGINE_RACING] = "engine_racing",
    [LOOP_ENGINE_BIG] = "engine_big",
    [LOOP_ENGINE_BUGGY] = "engine_buggy",
    [LOOP_SQUEAL] = "squeal",
    [LOOP_GRAVEL] = "gravel",
    [LOOP_WATER] = "water",
};

const struct sound_set rally_sounds = { effects, COUNT_OF(effects), loops, COUNT_OF(loops) };
