/* The sound bank: every game's effects and loops under one numbering, and their files. */
#include "mixer.h"

#include <assert.h>
#include <endian.h>
#include <string.h>
#include <sys/stat.h>

static const struct sound_spec common_effects[] = {
    [SOUND_JOIN] = { "join", PRIORITY_HIGH },
    [SOUND_MENU_MOVE] = { "menu_move", PRIORITY_NORMAL },
    [SOUND_MENU_SELECT] = { "menu_select", PRIORITY_HIGH },
    [SOUND_MENU_BACK] = { "menu_back", PRIORITY_HIGH },
    [SOUND_PAUSE] = { "pause", PRIORITY_HIGH },
    [SOUND_COIN] = { "coin", PRIORITY_HIGH },
};

void sound_bank_init(struct sound_bank *bank)
{
    *bank = (struct sound_bank){ .effect_count = FIRST_GAME_SOUND };
    memcpy(bank->effects, common_effects, sizeof common_effects);
}

void sound_bank_add(struct sound_bank *bank, const struct sound_set *set)
{
    assert(bank->set_count < SOUND_SET_MAX && bank->effect_count + set->effect_count <= SOUND_MAX &&
           bank->loop_count + set->loop_count <= LOOP_MAX);
    bank->sets[bank->set_count++] =
        (struct sound_offsets){ set, bank->effect_count - FIRST_GAME_SOUND, bank->loop_count };
    for (int i = 0; i < set->effect_count; i++)
        bank->effects[bank->effect_count++] = set->effects[i];
    for (int i = 0; i < set->loop_count; i++)
        bank->loops[bank->loop_count++] = set->loops[i];
}

struct sound_offsets sound_bank_offsets(const struct sound_bank *bank, const struct sound_set *set)
{
    for (int i = 0; i < bank->set_count; i++) {
        if (bank->sets[i].set == set)
            return bank->sets[i];
    }
    return (struct sound_offsets){ 0 };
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

bool sound_bank_load(struct arena *arena, const char *data_folder, const struct sound_bank *bank,
                     struct effect effects[SOUND_MAX], struct effect loops[LOOP_MAX],
                     struct error *err)
{
    for (int i = 0; i < bank->effect_count; i++) {
        effects[i].priority = bank->effects[i].priority;
        if (!load(arena, data_folder, bank->effects[i].name, false, &effects[i], err))
            return false;
    }
    for (int i = 0; i < bank->loop_count; i++) {
        if (!load(arena, data_folder, bank->loops[i], true, &loops[i], err))
            return false;
    }
    return true;
}
