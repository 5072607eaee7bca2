/* Live reload: reloads a user level whenever one of its files is saved. */
#include "reload.h"
#include "warpway/app/loop/file_watch.h"
#include "warpway/app/loop/notice.h"

enum { RELOADED_NOTICE_FRAMES = SECONDS(2) };

struct reloader {
    struct file_watch *watch;
    struct notice notice;
};

struct validation reload_validate(struct arena *arena, const struct session_setup *setup)
{
    struct validation validation = level_file_read(arena, setup->level_path, setup->data_folder);
    level_file_validate(&validation, setup->game, setup->data_folder);
    return validation;
}

void reload_print_findings(const struct validation *validation)
{
    for (const struct finding *finding = validation->findings; finding; finding = finding->next) {
        if (finding->severity != SEVERITY_NOTE)
            log_message("%s", finding_format(validation->arena, finding));
    }
}

static void close_reloader(struct reloader *reloader)
{
    file_watch_close(reloader->watch);
}

void reload_start(struct session *session, const struct validation *validation)
{
    session->reloader = ARENA_NEW(&session->home, struct reloader, 1);
    session->close_reloader = close_reloader;
    session->reloader->watch = file_watch_open_or_warn();
    file_watch_follow(session->reloader->watch, session->level.files);
    if (validation->counts[SEVERITY_WARNING] > 0) {
        reload_print_findings(validation);
        session->reloader->notice = notice_of("WARNING", validation, SEVERITY_WARNING);
    }
}

bool reload_is_due(struct session *session)
{
    return session->reloader && file_watch_poll(session->reloader->watch, clock_now_ns());
}

void reload_now(struct session *session)
{
    struct reloader *reloader = session->reloader;
    struct arena scratch = { 0 };
    struct error err;
    struct validation validation = reload_validate(&scratch, &session->setup);
    file_watch_follow(reloader->watch, validation.level->files);
    /* Leave a finished game as it ended. The next one rereads the files anyway. */
    const bool is_over = session_status(session).outcome != OUTCOME_PLAYING;
    if (validation.counts[SEVERITY_ERROR] == 0 && !is_over && !session_reload(session, &err))
        (void)FAULT(&validation, 0, "%s", err.cause);

    reload_print_findings(&validation);
    if (validation.counts[SEVERITY_ERROR] > 0) {
        reloader->notice = notice_of("ERROR: THE OLD LEVEL STAYS", &validation, SEVERITY_ERROR);
    } else {
        reloader->notice =
            validation.counts[SEVERITY_WARNING] > 0
                ? notice_of("RELOADED, WITH A WARNING", &validation, SEVERITY_WARNING)
                : notice_create("RELOADED", FONT_BOLD_GOLD, RELOADED_NOTICE_FRAMES);
        log_message("reloaded %s", session->setup.level_path);
    }
    arena_free(&scratch);
}

void reload_draw_notice(struct session *session)
{
    if (session->reloader)
        notice_draw(&session->reloader->notice, &session->scene->sprites, session->layout.view.w);
}
