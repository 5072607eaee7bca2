#include "reload.h"

#include "file_watch.h"
#include "notice.h"
#include "screen.h"

enum { PRAISE_FRAMES = SECONDS(2), WARNING_FRAMES = SECONDS(10), UNTIL_MENDED = INT32_MAX };

struct reloader {
    struct file_watch *watch;
    struct notice notice;
};

static struct file_watch *open_watch(void)
{
    struct error err;
    struct file_watch *watch = file_watch_open(&err);
    if (!watch)
        fprintf(stderr, "warpway: %s\n", err.cause);
    return watch;
}

static struct review review_files(struct arena *arena, const struct session_setup *setup)
{
    struct inspection inspection;
    inspect_map(arena, setup->level_path, setup->game, setup->data_folder, &inspection);
    return inspection.review;
}

static void print_faults(const struct review *review)
{
    for (const struct finding *finding = review->findings; finding; finding = finding->next) {
        if (finding->severity != SEVERITY_NOTE)
            fprintf(stderr, "warpway: %s\n", finding_in_words(review->arena, finding));
    }
}

static struct notice notice_of(const char *heading, const struct review *review,
                               enum severity severity)
{
    struct notice notice = severity == SEVERITY_ERROR
                               ? notice_saying(heading, FONT_BOLD_RED, UNTIL_MENDED)
                               : notice_saying(heading, FONT_BOLD_GOLD, WARNING_FRAMES);
    notice_add_finding(&notice, review, severity);
    return notice;
}

/* Returns whether the level was saved, as opposed to the player going back. */
static bool await_save(struct host *host, const struct review *review)
{
    struct file_watch *watch = open_watch();
    file_watch_follow(watch, review->level->files);
    print_faults(review);
    struct notice notice = notice_of("THIS LEVEL HAS AN ERROR", review, SEVERITY_ERROR);
    struct session *sky = title_open(host);
    bool is_saved = false;
    if (sky) {
        for (struct screen screen = screen_start(host, sky);
             !is_saved && screen_next(&screen) && !screen.goes_back;) {
            is_saved = file_watch_has_news(watch, clock_now_ns());
            notice_draw(&notice, screen.sprites, sky->layout.view.w);
            screen_say(&screen, 0, FONT_BOLD, "IT STARTS WHEN IT IS MENDED AND SAVED");
            screen_say(&screen, 20, FONT_SMALL, "BOMB: BACK");
        }
    }
    session_close(sky);
    file_watch_close(watch);
    return is_saved;
}

struct session *reload_open(struct host *host, struct session_setup setup, bool has_title)
{
    struct notice notice = { .frames_left = 0 };
    setup.data_folder = host->data_folder;
    for (bool needs_review = host->devices->has_keys; needs_review;) {
        struct arena scratch = { 0 };
        const struct review review = review_files(&scratch, &setup);
        needs_review = host->has_screen && review.counts[SEVERITY_ERROR] > 0;
        const bool gives_up = needs_review && !await_save(host, &review);
        if (gives_up && !has_title && !host->has_failed && !review_passes(&review, host->err))
            host_fail(host);
        if (review.counts[SEVERITY_ERROR] == 0 && review.counts[SEVERITY_WARNING] > 0) {
            print_faults(&review);
            notice = notice_of("WARNING", &review, SEVERITY_WARNING);
        }
        arena_free(&scratch);
        if (gives_up)
            return NULL;
    }
    struct session *session = host_open_session(host, setup);
    if (!session)
        return NULL;
    session->reloader = ARENA_NEW(&session->home, struct reloader, 1);
    *session->reloader = (struct reloader){ open_watch(), notice };
    file_watch_follow(session->reloader->watch, session->level.files);
    return session;
}

bool reload_is_due(struct session *session)
{
    return session->reloader && file_watch_has_news(session->reloader->watch, clock_now_ns());
}

void reload_now(struct session *session)
{
    struct reloader *reloader = session->reloader;
    struct arena scratch = { 0 };
    struct error err;
    struct review review = review_files(&scratch, &session->setup);
    file_watch_follow(reloader->watch, review.level->files);
    /* A game that is over stays as it ended. The next one reads the files anyway. */
    const bool is_over = session_status(session).outcome != OUTCOME_PLAYING;
    if (review.counts[SEVERITY_ERROR] == 0 && !is_over && !session_reload(session, &err))
        (void)FAULT(&review, 0, "%s", err.cause);

    print_faults(&review);
    if (review.counts[SEVERITY_ERROR] > 0) {
        reloader->notice = notice_of("ERROR: THE OLD LEVEL STAYS", &review, SEVERITY_ERROR);
    } else {
        reloader->notice = review.counts[SEVERITY_WARNING] > 0
                               ? notice_of("RELOADED, WITH A WARNING", &review, SEVERITY_WARNING)
                               : notice_saying("RELOADED", FONT_BOLD_GOLD, PRAISE_FRAMES);
        error_set(&err, "reloaded %s", session->setup.level_path);
        fprintf(stderr, "warpway: %s\n", err.cause);
    }
    arena_free(&scratch);
}

void reload_draw_notice(struct session *session)
{
    if (session->reloader)
        notice_draw(&session->reloader->notice, &session->scene->sprites, session->layout.view.w);
}

void reload_close(struct session *session)
{
    if (session->reloader)
        file_watch_close(session->reloader->watch);
}
