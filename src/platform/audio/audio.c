/* The audio API: starts the audio thread and posts requests to its mailbox. */
#include "audio_thread.h"

#include <signal.h>
#include <string.h>

static void *run_thread(void *argument)
{
    struct audio *audio = argument;
    while (!atomic_load(&audio->mailbox.is_closing)) {
        const int sleep_ms = audio_thread_step(&audio->worker, clock_now_ns());
        audio_thread_sleep(&audio->worker, sleep_ms);
    }
    audio_thread_close(&audio->worker);
    return NULL;
}

/* The thread inherits a mask that blocks every signal, so they all go to the frame loop. */
static bool start_thread(struct audio *audio, struct error *err)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int code = pthread_create(&audio->thread, NULL, run_thread, audio);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return code == 0 || FAIL(err, "no sound: cannot start a thread: %s", strerror(code));
}

struct audio *audio_open(const char *data_folder, const struct sound_bank *bank,
                         const struct audio_request *request, struct error *err)
{
    struct arena arena = { 0 };
    struct audio *audio = ARENA_NEW(&arena, struct audio, 1);
    mailbox_init(&audio->mailbox);
    audio->worker.mailbox = &audio->mailbox;
    audio->worker.effects = audio->effects;
    audio->worker.loops = audio->loops;
    audio->worker.card_folder = CARD_FOLDER;
    audio->worker.route.request = audio->request = *request;
    if (!sound_bank_load(&arena, data_folder, bank, audio->effects, audio->loops, err)) {
        arena_free(&arena);
        return NULL;
    }
    audio->arena = arena;
    struct error cause;
    if (build_is_static()) { /* Before the thread starts: only one thread may post at a time. */
        error_set(&cause, "this portable build has no sound");
        mailbox_post_message(&audio->mailbox, &cause);
    }
    audio->has_thread = start_thread(audio, &cause);
    if (!audio->has_thread)
        mailbox_post_message(&audio->mailbox, &cause);
    return audio;
}

void audio_close(struct audio *audio)
{
    if (!audio)
        return;
    atomic_store(&audio->mailbox.is_closing, true);
    if (audio->has_thread)
        pthread_join(audio->thread, NULL);
    arena_free(&audio->arena);
}

void audio_play(struct audio *audio, struct sound_event event)
{
    if (audio)
        mailbox_post_sound(&audio->mailbox, event);
}

void audio_set_loops(struct audio *audio, const struct loop_voice voices[LOOP_VOICE_MAX])
{
    for (int i = 0; audio && i < LOOP_VOICE_MAX; i++)
        mailbox_post_loop(&audio->mailbox, i, voices ? voices[i] : (struct loop_voice){ 0 });
}

void audio_set_music(struct audio *audio, const char *path)
{
    if (audio)
        mailbox_post_music(&audio->mailbox, path ? path : "");
}

void audio_pause_music(struct audio *audio, bool is_paused)
{
    if (audio)
        atomic_store(&audio->mailbox.is_music_paused, is_paused);
}

void audio_set_volumes(struct audio *audio, int music, int effects)
{
    if (!audio)
        return;
    atomic_store(&audio->mailbox.music_volume, music);
    atomic_store(&audio->mailbox.effects_volume, effects);
}

void audio_set_request(struct audio *audio, const struct audio_request *request)
{
    if (!audio || memcmp(request, &audio->request, sizeof *request) == 0)
        return;
    audio->request = *request;
    mailbox_post_request(&audio->mailbox, request);
}

const struct audio_status *audio_status(struct audio *audio)
{
    static const struct audio_status silence;
    return audio ? mailbox_latest_status(&audio->mailbox) : &silence;
}

void audio_suspend(struct audio *audio)
{
    audio_set_loops(audio, NULL);
    if (audio)
        atomic_store(&audio->mailbox.is_suspended, true);
}

void audio_resume(struct audio *audio)
{
    if (audio)
        atomic_store(&audio->mailbox.is_suspended, false);
}

void audio_retry(struct audio *audio)
{
    if (audio)
        atomic_store(&audio->mailbox.wants_retry, true);
}

void audio_set_playing(struct audio *audio, bool is_playing)
{
    if (audio)
        atomic_store(&audio->mailbox.is_playing, is_playing);
}

bool audio_is_settled(struct audio *audio)
{
    return !audio || !audio->has_thread ||
           (!mailbox_has_new_music(&audio->mailbox) && !atomic_load(&audio->mailbox.is_loading));
}

const char *audio_take_message(struct audio *audio)
{
    return audio ? mailbox_take_message(&audio->mailbox) : NULL;
}
