/* The ledger's thread, which saves the kiosk's counts off the frame's path. */
#include "parts.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { RETRY_SECONDS = 5, NICENESS = 5 };

struct ledger {
    struct store *store; /* The thread uses only its scores_file and has_unsaved_counts. */
    pthread_t thread;
    pthread_mutex_t mutex; /* Never held over a save. */
    pthread_cond_t has_news;
    struct counts pending;
    bool has_thread, is_due, is_closing;
};

static bool is_nothing(const struct counts *counts)
{
    return memcmp(counts, &(struct counts){ 0 }, sizeof *counts) == 0;
}

static bool save(const struct stored_file *file, const struct counts *change)
{
    struct file_update update;
    file_update_begin(&update, file);
    struct records *records = update.old.content;
    records->arena = &update.lock.scratch;
    bool is_saved = records_add_counts(records, change);
    if (is_saved) {
        const struct text text = records_format(records->arena, records);
        is_saved = file_update_write(&update, text, &text);
    }
    file_update_end(&update);
    return is_saved;
}

/* Call it with the mutex held. What cannot be saved waits for the next try. */
static void save_pending(struct ledger *ledger)
{
    const struct counts change = ledger->pending;
    ledger->pending = (struct counts){ 0 };
    ledger->is_due = false;
    pthread_mutex_unlock(&ledger->mutex);
    const bool is_saved = is_nothing(&change) || save(&ledger->store->scores_file, &change);
    atomic_store(&ledger->store->has_unsaved_counts, !is_saved);
    pthread_mutex_lock(&ledger->mutex);
    if (!is_saved)
        counts_add(&ledger->pending, change);
}

static void wait_for_news(struct ledger *ledger)
{
    struct timespec retry;
    clock_gettime(CLOCK_MONOTONIC, &retry);
    retry.tv_sec += RETRY_SECONDS;
    if (is_nothing(&ledger->pending))
        pthread_cond_wait(&ledger->has_news, &ledger->mutex);
    else
        pthread_cond_timedwait(&ledger->has_news, &ledger->mutex, &retry);
}

static void *run_thread(void *argument)
{
    struct ledger *ledger = argument;
    /* On one core, a frame goes first. */
    pthread_setschedparam(pthread_self(), SCHED_OTHER, &(struct sched_param){ 0 });
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + NICENESS);
    pthread_mutex_lock(&ledger->mutex);
    while (!ledger->is_closing) {
        if (!ledger->is_due)
            wait_for_news(ledger);
        save_pending(ledger);
    }
    pthread_mutex_unlock(&ledger->mutex);
    return NULL;
}

struct ledger *ledger_open(struct store *store)
{
    struct ledger *ledger = ARENA_NEW(&store->arena, struct ledger, 1);
    *ledger = (struct ledger){ .store = store, .mutex = PTHREAD_MUTEX_INITIALIZER };
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&ledger->has_news, &monotonic);
    pthread_condattr_destroy(&monotonic);

    sigset_t all, before; /* Signals are the main thread's to read. */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    ledger->has_thread = pthread_create(&ledger->thread, NULL, run_thread, ledger) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ledger;
}

void ledger_add(struct ledger *ledger, struct counts change)
{
    pthread_mutex_lock(&ledger->mutex);
    counts_add(&ledger->pending, change);
    ledger->is_due = true;
    if (!ledger->has_thread) /* A late frame is better than a lost coin. */
        save_pending(ledger);
    pthread_mutex_unlock(&ledger->mutex);
    pthread_cond_signal(&ledger->has_news);
}

void ledger_close(struct ledger *ledger)
{
    pthread_mutex_lock(&ledger->mutex);
    ledger->is_closing = true;
    pthread_mutex_unlock(&ledger->mutex);
    pthread_cond_signal(&ledger->has_news);
    if (ledger->has_thread)
        pthread_join(ledger->thread, NULL);
    pthread_mutex_lock(&ledger->mutex);
    save_pending(ledger);
    pthread_mutex_unlock(&ledger->mutex);
    pthread_cond_destroy(&ledger->has_news);
}
