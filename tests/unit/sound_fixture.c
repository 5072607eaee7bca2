/* Generates sounds and music with known samples. */
#include "sound_fixture.h"

const struct sound_bank *test_bank(void)
{
    static struct sound_bank bank;
    sound_bank_init(&bank);
    sound_bank_add(&bank, &raid_sounds);
    sound_bank_add(&bank, &rally_sounds);
    return &bank;
}

void load_test_bank(struct effect effects[SOUND_MAX], struct effect loops[LOOP_MAX])
{
    struct error err;
    EXPECT(sound_bank_load(&test_arena, SOURCE_ROOT "/data", test_bank(), effects, loops, &err),
           "%s", err.cause);
}

struct effect *steady_effects(int level, int milliseconds)
{
    struct effect *effects = ARENA_NEW(&test_arena, struct effect, SOUND_MAX), loops[LOOP_MAX];
    load_test_bank(effects, loops);
    const int length = EFFECT_RATE * milliseconds / 1000;
    int16_t *samples = ARENA_NEW(&test_arena, int16_t, length + 1);
    for (int i = 0; i < length; i++)
        samples[i] = (int16_t)level;
    for (int i = 0; i < SOUND_MAX; i++)
        effects[i] = (struct effect){ samples, length, effects[i].priority };
    return effects;
}

struct effect *steady_loops(int level)
{
    struct effect *loops = ARENA_NEW(&test_arena, struct effect, LOOP_MAX);
    int16_t *samples = ARENA_NEW(&test_arena, int16_t, 2);
    samples[0] = samples[1] = (int16_t)level;
    for (int i = 0; i < LOOP_MAX; i++)
        loops[i] = (struct effect){ .samples = samples, .length = 1 };
    return loops;
}

const char *write_steady_module(const char *name, int level)
{
    enum { SAMPLE_HEADER = 42, ORDERS = 950, MAGIC = 1080, PATTERN = 1084, ROW_BYTES = 16 };
    enum { SAMPLE = PATTERN + 64 * ROW_BYTES, WORDS = 32, FULL_VOLUME = 64 };
    static const uint8_t header[] = { 0, WORDS, 0, FULL_VOLUME, 0, 0, 0, WORDS };
    static const uint8_t middle_c[] = { 0x01, 0xac, 0x10, 0 }, end_of_pattern[] = { 0, 0, 0x0d, 0 };
    static const char magic[] = { 'M', '.', 'K', '.' };
    uint8_t bytes[SAMPLE + 2 * WORDS] = { [ORDERS] = 1, 127 };
    memcpy(bytes + SAMPLE_HEADER, header, sizeof header);
    memcpy(bytes + MAGIC, magic, sizeof magic);
    memcpy(bytes + PATTERN, middle_c, sizeof middle_c);
    memcpy(bytes + PATTERN + 3 * ROW_BYTES, end_of_pattern, sizeof end_of_pattern);
    memset(bytes + SAMPLE, level, sizeof bytes - SAMPLE);
    return write_bytes(name, bytes, sizeof bytes);
}
