#include "feeder.h"

#include "chore.h"

#include <string.h>

/* Drops all that has yet to reach the card. An effect is better lost than late. */
static void hush(struct feeder *feeder)
{
    struct sound_event stale[SOUND_COUNT];
    mailbox_take_sounds(feeder->mailbox, stale);
    feeder->mixer = mixer_create(feeder->effects, feeder->card.rate);
    feeder->batch_frames = feeder->batch_written = 0;
}

static void go_silent(struct feeder *feeder, int64_t now_ns, struct error *cause)
{
    card_close(&feeder->card);
    feeder->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
    if (!feeder->has_complained) {
        error_prefix(cause, "no sound for now");
        mailbox_post_message(feeder->mailbox, cause);
    }
    feeder->has_complained = true;
}

struct opening {
    struct feeder *feeder;
    const char *tune;
    bool has_worked;
    struct error err;
};

static void open_card(void *given)
{
    struct opening *opening = given;
    opening->has_worked = card_open(&opening->feeder->card, &opening->err);
}

static void open_tune(void *given)
{
    struct opening *opening = given;
    opening->has_worked = music_load(&opening->feeder->music, opening->tune, &opening->err);
}

static bool is_search_due(struct feeder *feeder, int64_t now_ns)
{
    if (feeder->card.pcm || now_ns < feeder->retry_ns)
        return false;
    feeder->retry_ns = now_ns + RETRY_MS * NS_PER_MS;
    return !feeder->has_search_failed || !atomic_load(&feeder->mailbox->is_playing) ||
           card_watch_has_news(&feeder->watch, feeder->card_folder);
}

static void tend_card(struct feeder *feeder, int64_t now_ns)
{
    /* Even an open card is given up: it may be a second choice, or a port that lost its screen. */
    if (atomic_exchange(&feeder->mailbox->wants_retry, false) ||
        atomic_load(&feeder->mailbox->is_suspended)) {
        card_close(&feeder->card);
        feeder->retry_ns = now_ns;
        feeder->has_search_failed = false;
    } else if (is_search_due(feeder, now_ns)) {
        struct opening opening = { .feeder = feeder };
        do_chore(open_card, &opening);
        feeder->has_search_failed = !opening.has_worked;
        if (opening.has_worked) {
            feeder->last_fed_ns = now_ns;
            hush(feeder);
        } else {
            go_silent(feeder, now_ns, &opening.err);
            card_watch_has_news(&feeder->watch, feeder->card_folder); /* Our own search is none. */
        }
    }
}

/* The next tune is loaded once the last has faded out, so that only one is ever in memory. */
static void tend_music(struct feeder *feeder)
{
    struct mailbox *mailbox = feeder->mailbox;
    struct music *music = &feeder->music;
    const char *wanted = mailbox_latest_music(mailbox);
    if (!feeder->card.pcm)
        music->level = 0;
    if (music->level == 0 && strcmp(wanted, music->path) != 0) {
        struct opening opening = { .feeder = feeder, .tune = wanted };
        do_chore(open_tune, &opening);
        if (!opening.has_worked) {
            error_prefix(&opening.err, "no music");
            mailbox_post_message(mailbox, &opening.err);
        }
    }
    const bool is_loaded = strcmp(wanted, music->path) == 0;
    atomic_store(&mailbox->is_loading, !is_loaded);
    feeder->is_music_heard = is_loaded && !atomic_load(&mailbox->is_music_paused) &&
                             atomic_load(&mailbox->music_volume) > 0;
}

static void tend_mixer(struct feeder *feeder)
{
    struct sound_event events[SOUND_COUNT];
    const int count = mailbox_take_sounds(feeder->mailbox, events);
    for (int i = 0; i < count; i++)
        mixer_play(&feeder->mixer, events[i]);
    for (int i = 0; i < LOOP_VOICE_MAX; i++)
        mixer_set_loop(&feeder->mixer, i, feeder->loops, mailbox_latest_loop(feeder->mailbox, i));
    mixer_set_volumes(&feeder->mixer, atomic_load(&feeder->mailbox->music_volume),
                      atomic_load(&feeder->mailbox->effects_volume));
}

/* As in a pause, where waking and mixing silence would be most of what the program costs. */
static bool is_at_rest(const struct feeder *feeder)
{
    return !atomic_load(&feeder->mailbox->is_playing) && !feeder->is_music_heard &&
           feeder->music.level == 0 && mixer_is_at_rest(&feeder->mixer);
}

static void mix_batch(struct feeder *feeder, int room)
{
    feeder->batch_frames = min_int(room, BATCH_FRAMES);
    feeder->batch_written = 0;
    if (is_at_rest(feeder)) {
        memset(feeder->batch, 0, 2 * sizeof *feeder->batch * (size_t)feeder->batch_frames);
        return;
    }
    for (int frame = 0; frame < feeder->batch_frames; frame += BLOCK_FRAMES) {
        int16_t *block = &feeder->batch[2 * frame];
        music_render(&feeder->music, feeder->card.rate, feeder->is_music_heard, block);
        mixer_mix(&feeder->mixer, block);
    }
}

/* The card's clock sets the pace. What a short write leaves over goes first next time. */
static bool feed(struct feeder *feeder, int64_t now_ns, struct error *err)
{
    int room = card_room(&feeder->card, err);
    while (room >= BLOCK_FRAMES) {
        if (feeder->batch_written == feeder->batch_frames)
            mix_batch(feeder, room - room % BLOCK_FRAMES);
        const int written =
            card_write(&feeder->card, &feeder->batch[2 * feeder->batch_written],
                       min_int(room, feeder->batch_frames - feeder->batch_written), err);
        if (written <= 0)
            return written == 0;
        feeder->batch_written += written;
        feeder->last_fed_ns = now_ns;
        room -= written;
    }
    return room >= 0;
}

/* Some cards stop taking sound without an error, and so do we if the process is stopped. */
static bool has_stalled(const struct feeder *feeder, int64_t now_ns)
{
    return now_ns - feeder->last_fed_ns > (card_queue_ms(&feeder->card) + STALE_MS) * NS_PER_MS;
}

static void report_underruns(struct feeder *feeder)
{
    if (feeder->card.underruns < UNDERRUNS_WORTH_A_MESSAGE)
        return;
    struct error message;
    error_set(&message, "the sound has broken up %d times: the machine may be too busy",
              UNDERRUNS_WORTH_A_MESSAGE);
    mailbox_post_message(feeder->mailbox, &message);
    feeder->card.underruns = 0;
}

/* ALSA's own mixing of silence is a fiftieth of a slow processor. Only a pause stops the card,
 * since a television may need a moment to wake when sound comes back. */
static bool rests_the_card(struct feeder *feeder, int64_t now_ns)
{
    if (!is_at_rest(feeder) || !atomic_load(&feeder->mailbox->is_music_paused))
        feeder->last_needed_ns = now_ns;
    if (now_ns - feeder->last_needed_ns < REST_AFTER_MS * NS_PER_MS)
        return false;
    card_stop(&feeder->card);
    feeder->last_fed_ns = now_ns;
    return true;
}

int feeder_step(struct feeder *feeder, int64_t now_ns)
{
    atomic_store(&feeder->mailbox->is_loading, true);
    tend_card(feeder, now_ns);
    tend_music(feeder);
    if (!feeder->card.pcm)
        return SILENT_NAP_MS;
    if (has_stalled(feeder, now_ns))
        hush(feeder);
    tend_mixer(feeder);
    struct error err;
    if (!rests_the_card(feeder, now_ns) && !feed(feeder, now_ns, &err))
        go_silent(feeder, now_ns, &err);
    report_underruns(feeder);
    return is_at_rest(feeder) ? RESTING_NAP_MS : PLAYING_NAP_MS;
}

void feeder_close(struct feeder *feeder)
{
    struct error unused;
    music_load(&feeder->music, "", &unused);
    card_close(&feeder->card);
    card_watch_close(&feeder->watch);
    card_forget_configuration();
}
