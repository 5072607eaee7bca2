/* The audio thread: opens the sound card, loads music, mixes, and keeps the ALSA buffer filled. */
#include "audio_thread.h"

#include <pthread.h>
#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* On one busy core the job still gets a tenth of the time, so it does finish. */
enum { JOB_NICENESS = 10 };

struct job {
    void (*work)(void *argument);
    void *argument;
};

static void *run_niced(void *argument)
{
    const struct job *job = argument;
    pthread_setschedparam(pthread_self(), SCHED_OTHER, &(struct sched_param){ 0 });
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + JOB_NICENESS);
    job->work(job->argument);
    return NULL;
}

/* Runs slow work at low priority, so that it cannot delay a frame, and waits for it. It needs its
 * own thread, since a thread that lowers its priority cannot raise it again. */
static void run_background_job(void (*work)(void *argument), void *argument)
{
    struct job job = { work, argument };
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_niced, &job) == 0)
        pthread_join(thread, NULL);
    else
        work(argument);
}

/* An effect is better lost than late. */
static void drop_posted_effects(struct audio_thread *worker)
{
    struct sound_event stale[SOUND_MAX];
    mailbox_take_sounds(worker->mailbox, stale);
}

/* Drops what is playing, and not yet written to the card. */
static void restart_mixer(struct audio_thread *worker)
{
    worker->mixer = mixer_create(worker->effects, worker->card.rate);
    worker->batch_frames = worker->batch_written = 0;
}

static void post_status(struct audio_thread *worker)
{
    struct audio_status status;
    route_describe(&worker->route, &worker->card, &status);
    mailbox_post_status(worker->mailbox, &status);
}

static void go_silent(struct audio_thread *worker, int64_t now_ns, struct error *cause)
{
    alsa_close(&worker->card);
    worker->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
    if (!worker->has_reported_silence) {
        error_prefix(cause, "no sound for now");
        mailbox_post_message(worker->mailbox, cause);
    }
    worker->has_reported_silence = true;
    post_status(worker);
}

struct open_job {
    struct audio_thread *worker;
    const char *music_path;
    bool ok;
    struct error err;
};

static void open_card(void *argument)
{
    struct open_job *open_job = argument;
    open_job->ok = route_open(&open_job->worker->route, &open_job->worker->card, &open_job->err);
}

static void open_better_card(void *argument)
{
    struct open_job *open_job = argument;
    open_job->ok = route_improve(&open_job->worker->route, &open_job->worker->card);
}

static void open_music(void *argument)
{
    struct open_job *open_job = argument;
    open_job->ok = music_load(&open_job->worker->music, open_job->music_path, &open_job->err);
}

/* Whether to look at the devices again. When nothing has changed, this costs two system calls in
 * every RETRY_MS. */
static bool is_look_due(struct audio_thread *worker, int64_t now_ns)
{
    if (worker->wants_review)
        return true;
    if (now_ns < worker->retry_ns)
        return false;
    worker->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
    const bool is_owed = worker->wants_late_review ||
                         (!worker->card.pcm && (!worker->has_search_failed ||
                                                !atomic_load(&worker->mailbox->is_playing)));
    worker->wants_late_review = false;
    return is_owed || alsa_watch_changed(&worker->watch, worker->card_folder);
}

static void start_card(struct audio_thread *worker, int64_t now_ns)
{
    worker->last_fed_ns = now_ns;
    restart_mixer(worker);
}

static void search(struct audio_thread *worker, int64_t now_ns)
{
    struct open_job open_job = { .worker = worker };
    run_background_job(open_card, &open_job);
    worker->has_search_failed = !open_job.ok;
    if (open_job.ok)
        start_card(worker, now_ns);
    else
        go_silent(worker, now_ns, &open_job.err);
}

/* The open card plays on, unless a better one opens or its own television has gone. */
static void review(struct audio_thread *worker, int64_t now_ns)
{
    route_plan(&worker->route);
    const int rank = route_rank(&worker->route);
    if (rank < 0) {
        alsa_close(&worker->card);
    } else if (rank > 0) {
        struct open_job open_job = { .worker = worker };
        run_background_job(open_better_card, &open_job);
        if (open_job.ok)
            start_card(worker, now_ns);
    }
}

static void report_route(struct audio_thread *worker)
{
    if (worker->card.pcm && route_rank(&worker->route) > 0) {
        struct error message = worker->route.trouble;
        error_prefix(&message, "sound is on %s for now", worker->card.name);
        mailbox_post_message(worker->mailbox, &message);
    }
    post_status(worker);
}

/* Returns whether it names another device. */
static bool take_request(struct audio_thread *worker)
{
    const struct audio_request *request = mailbox_take_request(worker->mailbox);
    if (!request)
        return false;
    const bool is_renamed = strcmp(request->device, worker->route.request.device) != 0;
    worker->route.request = *request;
    worker->wants_review = true;
    return is_renamed;
}

static void update_card(struct audio_thread *worker, int64_t now_ns)
{
    if (!worker->card.pcm)
        drop_posted_effects(worker);
    const bool is_renamed = take_request(worker),
               is_suspended = atomic_load(&worker->mailbox->is_suspended),
               is_replugged = atomic_exchange(&worker->mailbox->wants_retry, false) || is_suspended;
    /* Close even a working card: its screen may have gone, which vc4 reports only on opening. */
    if (is_renamed || is_replugged)
        alsa_close(&worker->card);
    if (is_replugged) {
        survey_close(&worker->route.survey);
        worker->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
        worker->wants_review = worker->wants_late_review = true;
        return; /* Hotplug events come in bursts, so sleep first. */
    }
    if (!is_look_due(worker, now_ns))
        return;
    worker->wants_review = false;
    if (worker->card.pcm)
        review(worker, now_ns);
    if (!worker->card.pcm) {
        search(worker, now_ns);
        if (!is_renamed) /* The menu's click is there to be heard on the new device. */
            drop_posted_effects(worker);
    }
    report_route(worker);
    alsa_watch_changed(&worker->watch, worker->card_folder); /* Discard our own events. */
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
        struct open_job open_job = { .worker = worker, .music_path = wanted };
        run_background_job(open_music, &open_job);
        /* No event announces a Bluetooth speaker or a sound server. Look between tunes, where a
         * gap is not heard. */
        worker->wants_review |= worker->card.pcm && route_rank(&worker->route) > 0;
        if (!open_job.ok) {
            error_prefix(&open_job.err, "no music");
            mailbox_post_message(mailbox, &open_job.err);
        }
    }
    const bool is_loaded = strcmp(wanted, music->path) == 0;
    atomic_store(&mailbox->is_loading, !is_loaded);
    worker->is_music_audible = is_loaded && !atomic_load(&mailbox->is_music_paused) &&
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

/* True in a pause, for example, where waking to mix silence would be most of the CPU use. */
static bool is_idle(const struct audio_thread *worker)
{
    return !atomic_load(&worker->mailbox->is_playing) && !worker->is_music_audible &&
           worker->music.level == 0 && mixer_is_idle(&worker->mixer);
}

static void mix_batch(struct audio_thread *worker, int room)
{
    worker->batch_frames = min_int(room, BATCH_FRAMES);
    worker->batch_written = 0;
    if (is_idle(worker)) {
        memset(worker->batch, 0, 2 * sizeof *worker->batch * (size_t)worker->batch_frames);
        return;
    }
    for (int frame = 0; frame < worker->batch_frames; frame += BLOCK_FRAMES) {
        int16_t *block = &worker->batch[2 * frame];
        music_render(&worker->music, worker->card.rate, worker->is_music_audible, block);
        mixer_mix(&worker->mixer, block);
    }
}

/* The card's clock sets the pace. What a short write leaves over goes first next time. */
static bool fill_card(struct audio_thread *worker, int64_t now_ns, struct error *err)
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

/* Some cards stop accepting samples without an error. A stopped process looks the same. */
static bool has_stalled(const struct audio_thread *worker, int64_t now_ns)
{
    return now_ns - worker->last_fed_ns > (alsa_queue_ms(&worker->card) + STALE_MS) * NS_PER_MS;
}

static void report_underruns(struct audio_thread *worker)
{
    if (worker->card.underruns < UNDERRUN_WARNING_COUNT)
        return;
    struct error message;
    error_set(&message, "the sound has broken up %d times: the machine may be too busy",
              UNDERRUN_WARNING_COUNT);
    mailbox_post_message(worker->mailbox, &message);
    worker->card.underruns = 0;
}

/* ALSA uses 2% of a slow CPU just to mix silence. Stop the card only in a pause, since a TV may
 * need a moment to wake when sound returns. */
static bool stop_card_if_idle(struct audio_thread *worker, int64_t now_ns)
{
    if (!is_idle(worker) || !atomic_load(&worker->mailbox->is_music_paused))
        worker->last_needed_ns = now_ns;
    if (now_ns - worker->last_needed_ns < IDLE_STOP_MS * NS_PER_MS)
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
    if (has_stalled(worker, now_ns)) {
        drop_posted_effects(worker);
        restart_mixer(worker);
    }
    update_mixer(worker);
    struct error err;
    if (!stop_card_if_idle(worker, now_ns) && !fill_card(worker, now_ns, &err))
        go_silent(worker, now_ns, &err);
    report_underruns(worker);
    return is_idle(worker) ? IDLE_SLEEP_MS : PLAYING_SLEEP_MS;
}

void audio_thread_sleep(struct audio_thread *worker, int milliseconds)
{
    worker->wants_review |= survey_wait(&worker->route.survey, milliseconds);
}

void audio_thread_close(struct audio_thread *worker)
{
    struct error unused;
    music_load(&worker->music, "", &unused);
    alsa_close(&worker->card);
    survey_close(&worker->route.survey);
    alsa_watch_close(&worker->watch);
    alsa_forget_configuration();
}
