/* Loading tracker modules: companion files, letter case, and files that libxmp must not unpack. */
#include "../../src/platform/audio/music.h"
#include "sound_fixture.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEVEL = 64, MOD_SONG_BYTES = 1084 + 1024, MOD_FIRST_NAME = 20 };

static void patch(const char *path, long offset, const char *text)
{
    FILE *file = fopen(path, "r+b");
    ck_assert(file && fseek(file, offset, SEEK_SET) == 0 && fputs(text, file) >= 0);
    fclose(file);
}

static const char *write_samples(const char *name)
{
    char bytes[31 * 64];
    memset(bytes, LEVEL, sizeof bytes);
    return write_bytes(name, bytes, sizeof bytes);
}

/* A Magnetic Fields Packer module, with one note in every row. */
static const char *write_mfp(const char *name)
{
    enum { INSTRUMENTS = 31, ORDERS = 248, TABLE_SIZES = 378, TRACK = 390 };
    static const uint8_t instrument[] = { 0, 32, 0, 64, 0, 0, 0, 32 };
    /* Three levels of offsets lead to the note. */
    static const uint8_t track[] = { 4, 4, 4, 4, 8, 8, 8, 8, 6, 6, 6, 6, 0x01, 0xac, 0x10, 0 };
    uint8_t bytes[TRACK + 1024] = { [ORDERS] = 1, 127, [TABLE_SIZES] = 0, 1, 0, 1 };
    for (size_t i = 0; i < INSTRUMENTS; i++)
        memcpy(bytes + i * sizeof instrument, instrument, sizeof instrument);
    memcpy(bytes + TRACK, track, sizeof track);
    return write_bytes(name, bytes, sizeof bytes);
}

/* A MOD without its sample, which it names. */
static const char *write_song(const char *name, const char *sample)
{
    const char *path = write_steady_module(name, LEVEL);
    patch(path, MOD_FIRST_NAME, sample);
    ck_assert_int_eq(truncate(path, MOD_SONG_BYTES), 0);
    return path;
}

static void expect_sound(const char *path)
{
    struct music music = { 0 };
    struct error err;
    EXPECT(music_load(&music, path, &err), "%s", err.cause);
    int16_t block[BLOCK_SAMPLES];
    int peak = 0;
    for (int i = 0; i < 100; i++) {
        music_render(&music, 48000, true, block);
        peak = max_int(peak, abs(block[0]));
    }
    ck_assert_int_gt(peak, 100);
    music_load(&music, "", &err);
}

static void expect_refusal(const char *path, const char *cause)
{
    struct error err;
    ck_assert(!audio_check_music(path, &err));
    EXPECT_TEXT(err.cause, path);
    EXPECT_TEXT(err.cause, cause);
}

START_TEST(an_mfp_module_plays_with_its_samples_and_names_them_if_missing)
{
    expect_refusal(write_mfp("mfp.tune"), "smp.tune: No such file");
    expect_refusal(write_mfp("tune.mfp"), "must be named mfp.NAME");
    ck_assert_int_eq(mkfifo(temp_path("smp.pipe"), 0600), 0);
    expect_refusal(write_mfp("mfp.pipe"), "not a regular file");
    write_samples("smp.tune");
    expect_sound(temp_path("mfp.tune"));
    write_samples("smp.game.set");
    expect_sound(write_mfp("mfp.game-one"));
}
END_TEST

START_TEST(a_song_plays_with_its_instruments_beside_it)
{
    const char *path = write_song("song.mod", "flute");
    expect_refusal(path, "beside it");
    write_samples("flute");
    expect_sound(path);
    patch(path, 0, "Rare");
    expect_refusal(path, "beside it");
}
END_TEST

/* Given the path, libxmp would try to unpack each of these, and so fail to load it. */
static const char *const packed_titles[] = {
    "Rar!",         "MO3",      "PK\3\4",  "PK00PK\3\4", "\x1f\x8b\x08",         "\x1f\x9d",
    "BZh9",         "\3757zXZ", "ab-lh5-", "LZX",        "\x1a\2a.mod",          "Archive",
    "XPKF1234SQSH", "ziRCONia", "PP20",    "S404",       "MUSE\xde\xad\xbe\xaf",
};

START_TEST(a_module_that_looks_packed_plays_and_an_archive_is_refused)
{
    const char *path = write_steady_module("both.mod", LEVEL);
    patch(path, 0, packed_titles[_i]);
    expect_sound(path);
    path = write_samples("archive.mod");
    patch(path, 0, packed_titles[_i]);
    expect_refusal(path, "is packed with");
}
END_TEST

START_TEST(an_mfp_module_that_looks_packed_is_refused)
{
    const char *path = write_mfp("mfp.both");
    write_samples("smp.both");
    patch(path, 0, "\x1f\x8b");
    expect_refusal(path, "is packed with gzip");
}
END_TEST

START_TEST(a_tune_is_found_in_any_letter_case)
{
    expect_sound(SOURCE_ROOT "/data/music/CanYon.xm");
    write_steady_module("Mine.MOD", LEVEL);
    expect_sound(temp_path("mine.mod"));
    expect_refusal(write_text("MINE.mod", ""), "is empty"); /* An exact match comes first. */
    expect_sound(temp_path("Mine.MOD"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("audio_modules");
    add_test(suite, an_mfp_module_plays_with_its_samples_and_names_them_if_missing);
    add_test(suite, a_song_plays_with_its_instruments_beside_it);
    add_loop_test(suite, a_module_that_looks_packed_plays_and_an_archive_is_refused,
                  COUNT_OF(packed_titles));
    add_test(suite, an_mfp_module_that_looks_packed_is_refused);
    add_test(suite, a_tune_is_found_in_any_letter_case);
    return suite;
}
