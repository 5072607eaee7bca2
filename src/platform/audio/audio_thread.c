#include "audio_thread.h"

#include "background_job.h"

#include <string.h>

/* Drops all that has yet to reach the card. An effect is better lost than late. */
static void drop_queued_sound(struct audio_thread *worker)
{
    struct sound_event stale[SOUND_MAX];
    mailbox_take_sounds(worker->mailbox, stale);
    worker->mixer = mixer_create(worker->effects, worker->card.rate);
    worker->batch_frames = worker->batch_written = 0;
}

static void go_silent(struct audio_thread *worker, int64_t now_ns, struct error *cause)
{
    alsa_close(&worker->card);
    worker->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
    if (!worker->has_complained) {
        error_prefix(cause, "no sound for now");
        mailbox_post_message(worker->mailbox, cause);
    }
    worker->has_complained = true;
}

struct opening {
    struct audio_thread *worker;
    const char *tune;
    bool has_worked;
    struct error err;
};

static void open_card(void *given)
{
    struct opening *opening = given;
    opening->has_worked = alsa_open(&opening->worker->card, &opening->err);
}

static void open_tune(void *given)
{
    struct opening *opening = given;
    opening->has_worked = music_load(&opening->worker->music, opening->tune, &opening->err);
}

static bool is_search_due(struct audio_thread *worker, int64_t now_ns)
{
    if (worker->card.pcm || now_ns < worker->retry_ns)
        return false;
    worker->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
    return !worker->has_search_failed || !atomic_load(&worker->mailbox->is_playing) ||
           alsa_watch_has_news(&worker->watch, worker->card_folder);
}

static void update_card(struct audio_thread *worker, int64_t now_ns)
{
    /* Even an open card is given up: it may be a second choice, or a port that lost its screen. */
    if (atomic_exchange(&worker->mailbox->wants_retry, false) ||
        atomic_load(&worker->mailbox->is_suspended)) {
        alsa_close(&worker->card);
        worker->retry_ns = now_ns;
        worker->has_search_failed = false;
    } else if (is_search_due(worker, now_ns)) {
        struct opening opening = { .worker = worker };
        run_background_job(open_card, &opening);
        worker->has_search_failed = !opening.has_worked;
        if (opening.has_worked) {
            worker->last_fed_ns = now_ns;
            drop_queued_sound(worker);
        } else {
            go_silent(worker, now_ns, &opening.err);
            alsa_watch_has_news(&worker->watch, worker->card_folder); /* Our own search is none. */
        }
    }
}

/* The next tune is loaded once the last has faded out, so that only one is ever in memory. */
static void update_music(struct audio_thread *worker)
{
    struct mailbox *mailbox = worker->mailbox;
    struct music *music = &worker->music;
    const char *wanted = mailbox_latest_music(mailbox);
    if (!worker->card.pcm)
        music->level = 0;
    if (music->level == 0 && strcmp(wanted, music->path) != 0) {
        struct opening opening = { .worker = worker, .tune = wanted };
        run_background_job(open_tune, &opening);
        if (!opening.has_worked) {
            error_prefix(&opening.err, "no music");
            mailbox_post_message(mailbox, &opening.err);
        }
    }
    const bool is_loaded = strcmp(wanted, music->path) == 0;
    atomic_store(&mailbox->is_loading, !is_loaded);
    worker->is_music_heard = is_loaded && !atomic_load(&mailbox->is_music_paused) &&
                             atomic_load(&mailbox->music_volume) > 0;
}

static void update_mixer(struct audio_thread *worker)
{
    struct sound_event events[SOUND_MAX];
    const int count = mailbox_take_sounds(worker->mailbox, events);
    for (int i = 0; i < count; i++)
        mixer_play(&worker->mixer, events[i]);
    for (int i = 0; i < LOOP_VOICE_MAX; i++)
        mixer_set_loop(&worker->mixer, i, worker->loops, mailbox_latest_loop(worker->mailbox, i));
    mixer_set_volumes(&worker->mixer, atomic_load(&worker->mailbox->music_volume),
                      atomic_load(&worker->mailbox->effects_volume));
}

/* As in a pause, where waking and mixing silence would be most of what the program costs. */
static bool is_at_rest(const struct audio_thread *worker)
{
    return !atomic_load(&worker->mailbox->is_playing) && !worker->is_music_heard &&
           worker->music.level == 0 && mixer_is_at_rest(&worker->mixer);
}

static void mix_batch(struct audio_thread *worker, int room)
{
    worker->batch_frames = min_int(room, BATCH_FRAMES);
    worker->batch_written = 0;
    if (is_at_rest(worker)) {
        memset(worker->batch, 0, 2 * sizeof *worker->batch * (size_t)worker->batch_frames);
        return;
    }
    for (int frame = 0; frame < worker->batch_frames; frame += BLOCK_FRAMES) {
        int16_t *block = &worker->batch[2 * frame];
        music_render(&worker->music, worker->card.rate, worker->is_music_heard, block);
        mixer_mix(&worker->mixer, block);
    }
}

/* The card's clock sets the pace. What a short write leaves over goes first next time. */
static bool feed(struct audio_thread *worker, int64_t now_ns, struct error *err)
{
    int room = alsa_room(&worker->card, err);
    while (room >= BLOCK_FRAMES) {
        if (worker->batch_written == worker->batch_frames)
            mix_batch(worker, room - room % BLOCK_FRAMES);
        const int written =
            alsa_write(&worker->card, &worker->batch[2 * worker->batch_written],
                       min_int(room, worker->batch_frames - worker->batch_written), err);
        if (written <= 0)
            return written == 0;
        worker->batch_written += written;
        worker->last_fed_ns = now_ns;
        room -= written;
    }
    return room >= 0;
}

/* Some cards stop taking sound without an error, and so do we if the process is stopped. */
static bool has_stalled(const struct audio_thread *worker, int64_t now_ns)
{
    return now_ns - worker->last_fed_ns > (alsa_queue_ms(&worker->card) + STALE_MS) * NS_PER_MS;
}

static void report_underruns(struct audio_thread *worker)
{
    if (worker->card.underruns < UNDERRUNS_WORTH_A_MESSAGE)
        return;
    struct error message;
    error_set(&message, "the sound has broken up %d times: the machine may be too busy",
              UNDERRUNS_WORTH_A_MESSAGE);
    mailbox_post_message(worker->mailbox, &message);
    worker->card.underruns = 0;
}

/* ALSA's own mixing of silence is a fiftieth of a slow processor. Only a pause stops the card,
 * since a television may need a moment to wake when sound comes back. */
static bool rests_the_card(struct audio_thread *worker, int64_t now_ns)
{
    if (!is_at_rest(worker) || !atomic_load(&worker->mailbox->is_music_paused))
        worker->last_needed_ns = now_ns;
    if (now_ns - worker->last_needed_ns < REST_AFTER_MS * NS_PER_MS)
        return false;
    alsa_stop(&worker->card);
    worker->last_fed_ns = now_ns;
    return true;
}

int audio_thread_step(struct audio_thread *worker, int64_t now_ns)
{
    atomic_store(&worker->mailbox->is_loading, true);
    update_card(worker, now_ns);
    update_music(worker);
    if (!worker->card.pcm)
        return SILENT_SLEEP_MS;
    if (has_stalled(worker, now_ns))
        drop_queued_sound(worker);
    update_mixer(worker);
    struct error err;
    if (!rests_the_card(worker, now_ns) && !feed(worker, now_ns, &err))
        go_silent(worker, now_ns, &err);
    report_underruns(worker);
    return is_at_rest(worker) ? RESTING_SLEEP_MS : PLAYING_SLEEP_MS;
}

void audio_thread_close(struct audio_thread *worker)
{
    struct error unused;
    music_load(&worker->music, "", &unused);
    alsa_close(&worker->card);
    alsa_watch_close(&worker->watch);
    alsa_forget_configuration();
}
