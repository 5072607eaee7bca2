/* Loads sound files as play does, but with no thread or device, to find out if they are good. */
#include "audio_thread.h"

bool audio_check_music(const char *path, struct error *err)
{
    struct music music = { 0 };
    const bool is_loaded = music_load(&music, path, err);
    struct error unused;
    music_load(&music, "", &unused);
    return is_loaded;
}

bool audio_check_sounds(const char *data_folder, const struct sound_bank *bank, struct error *err)
{
    struct arena arena = { 0 };
    const bool is_loaded =
        sound_bank_load(&arena, data_folder, bank, ARENA_NEW(&arena, struct effect, SOUND_MAX),
                        ARENA_NEW(&arena, struct effect, LOOP_MAX), err);
    arena_free(&arena);
    return is_loaded;
}
