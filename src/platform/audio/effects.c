#include "mixer.h"

#include <endian.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *name;
    enum importance importance;
} sounds[SOUND_COUNT] = {
    [SOUND_SHOT_PULSE] = { "shot_pulse", IMPORTANCE_GUNFIRE },
    [SOUND_SHOT_LANCE] = { "shot_lance", IMPORTANCE_GUNFIRE },
    [SOUND_SHOT_ROCKET] = { "shot_rocket", IMPORTANCE_GUNFIRE },
    [SOUND_HIT] = { "hit", IMPORTANCE_GUNFIRE },
    [SOUND_DEFLECT] = { "deflect", IMPORTANCE_GUNFIRE },
    [SOUND_BLAST_SMALL] = { "blast_small", IMPORTANCE_USUAL },
    [SOUND_BLAST_MEDIUM] = { "blast_medium", IMPORTANCE_USUAL },
    [SOUND_BLAST_LARGE] = { "blast_large", IMPORTANCE_USUAL },
    [SOUND_BLAST_BOSS] = { "blast_boss", IMPORTANCE_VITAL },
    [SOUND_ENEMY_SHOT] = { "enemy_shot", IMPORTANCE_GUNFIRE },
    [SOUND_ENEMY_HEAVY_SHOT] = { "enemy_heavy_shot", IMPORTANCE_GUNFIRE },
    [SOUND_CHARGE] = { "charge", IMPORTANCE_VITAL },
    [SOUND_MISSILE] = { "missile", IMPORTANCE_USUAL },
    [SOUND_WARP] = { "warp", IMPORTANCE_USUAL },
    [SOUND_BOMB] = { "bomb", IMPORTANCE_VITAL },
    [SOUND_SHIP_LOST] = { "ship_lost", IMPORTANCE_VITAL },
    [SOUND_SHIELD_LOST] = { "shield_lost", IMPORTANCE_VITAL },
    [SOUND_POWER_UP] = { "power_up", IMPORTANCE_VITAL },
    [SOUND_PICKUP] = { "pickup", IMPORTANCE_USUAL },
    [SOUND_MEDAL] = { "medal", IMPORTANCE_USUAL },
    [SOUND_EXTRA_SHIP] = { "extra_ship", IMPORTANCE_VITAL },
    [SOUND_FORMATION] = { "formation", IMPORTANCE_USUAL },
    [SOUND_WARNING] = { "warning", IMPORTANCE_VITAL },
    [SOUND_BOOST] = { "boost", IMPORTANCE_USUAL },
    [SOUND_JOIN] = { "join", IMPORTANCE_VITAL },
    [SOUND_TALLY] = { "tally", IMPORTANCE_USUAL },
    [SOUND_MENU_MOVE] = { "menu_move", IMPORTANCE_USUAL },
    [SOUND_MENU_SELECT] = { "menu_select", IMPORTANCE_VITAL },
    [SOUND_MENU_BACK] = { "menu_back", IMPORTANCE_VITAL },
    [SOUND_PAUSE] = { "pause", IMPORTANCE_VITAL },
    [SOUND_LIGHT] = { "light", IMPORTANCE_VITAL },
    [SOUND_GO] = { "go", IMPORTANCE_VITAL },
    [SOUND_KNOCK] = { "knock", IMPORTANCE_USUAL },
    [SOUND_CRASH] = { "crash", IMPORTANCE_USUAL },
    [SOUND_SCRAPE] = { "scrape", IMPORTANCE_GUNFIRE },
    [SOUND_SPLASH] = { "splash", IMPORTANCE_USUAL },
    [SOUND_GATE] = { "gate", IMPORTANCE_VITAL },
    [SOUND_LAP] = { "lap", IMPORTANCE_VITAL },
    [SOUND_BEST_LAP] = { "best_lap", IMPORTANCE_VITAL },
    [SOUND_FINAL_LAP] = { "final_lap", IMPORTANCE_VITAL },
    [SOUND_WRONG_WAY] = { "wrong_way", IMPORTANCE_VITAL },
    [SOUND_RESCUE] = { "rescue", IMPORTANCE_USUAL },
    [SOUND_FINISH] = { "finish", IMPORTANCE_VITAL },
    [SOUND_TICK] = { "tick", IMPORTANCE_VITAL },
    [SOUND_BACKFIRE] = { "backfire", IMPORTANCE_GUNFIRE },
    [SOUND_COIN] = { "coin", IMPORTANCE_VITAL },
};

static const char *const loop_names[LOOP_COUNT] = {
    [LOOP_ENGINE_SMALL] = "engine_small",
    [LOOP_ENGINE_RACING] = "engine_racing",
    [LOOP_ENGINE_BIG] = "engine_big",
    [LOOP_ENGINE_BUGGY] = "engine_buggy",
    [LOOP_SQUEAL] = "squeal",
    [LOOP_GRAVEL] = "gravel",
    [LOOP_WATER] = "water",
};

const char *sound_name(enum sound sound)
{
    return sounds[sound].name;
}

static bool read_samples(struct arena *arena, FILE *file, bool is_loop, struct effect *effect,
                         struct error *err)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || status.st_size == 0 || status.st_size % 2 != 0)
        return FAIL(err, "it is empty, or ends in half a 16-bit sample");
    if (status.st_size / 2 > EFFECT_SECONDS_MAX * EFFECT_RATE)
        return FAIL(err, "it is longer than %d seconds", EFFECT_SECONDS_MAX);

    const size_t length = (size_t)status.st_size / 2;
    int16_t *samples = ARENA_NEW(arena, int16_t, length + 1);
    if (fread(samples, sizeof *samples, length, file) != length)
        return FAIL(err, "it cannot be read to its end");
    if (memcmp(samples, "RIFF", 4) == 0)
        return FAIL(err, "it is a WAV file, not bare 16-bit mono samples at %d Hz", EFFECT_RATE);
    for (size_t i = 0; i < length; i++)
        samples[i] = (int16_t)le16toh((uint16_t)samples[i]);
    if (is_loop)
        samples[length] = samples[0];
    effect->samples = samples;
    effect->length = (int)length;
    return true;
}

static bool load(struct arena *arena, const char *data_folder, const char *name, bool is_loop,
                 struct effect *effect, struct error *err)
{
    const char *path = arena_format(arena, "%s/sounds/%s.pcm", data_folder, name);
    FILE *file = file_open_regular(path, err);
    if (!file)
        return false;
    const bool is_read = read_samples(arena, file, is_loop, effect, err);
    fclose(file);
    if (!is_read)
        error_prefix(err, "%s", path);
    return is_read;
}

bool effects_load(struct arena *arena, const char *data_folder, struct effect effects[SOUND_COUNT],
                  struct error *err)
{
    for (int i = 0; i < SOUND_COUNT; i++) {
        effects[i].importance = sounds[i].importance;
        if (!load(arena, data_folder, sounds[i].name, false, &effects[i], err))
            return false;
    }
    return true;
}

bool loops_load(struct arena *arena, const char *data_folder, struct effect recordings[LOOP_COUNT],
                struct error *err)
{
    for (int i = 0; i < LOOP_COUNT; i++) {
        if (!load(arena, data_folder, loop_names[i], true, &recordings[i], err))
            return false;
    }
    return true;
}
