/* A display that outlives screens. It lets go of one that fails or changes, and looks for the next.
 * It lets go while suspended too: without privileges, opening a card anew is the only sure way to
 * become its master again. */
#include "device_node.h"
#include "screen.h"

#include <poll.h>
#include <string.h>

enum {
    FIRST_RETRY_MS = 50, /* Each wait is twice the last. */
    LONGEST_RETRY_MS = 2000,
    HANDOVER_TRIES = 10, /* A desktop whose console has just been left may be slow to let go. */
};

enum stage { PLANNING, SHOWING, SUSPENDED };

struct keeper {
    struct display display;
    struct arena arena;
    struct screen_request request;
    struct display *screen; /* Or NULL. */
    enum stage stage;
    int retry_ms;
    struct error trouble, told;
};

static void copy_owner_fields(struct display *to, const struct display *from)
{
    to->fitting = from->fitting;
    to->choice = from->choice;
    to->simd = from->simd;
    to->flip_after_ns = from->flip_after_ns;
}

static struct display *briefed_screen(const struct keeper *keeper)
{
    copy_owner_fields(keeper->screen, &keeper->display);
    return keeper->screen;
}

static void mirror_screen(struct keeper *keeper)
{
    const struct display own = keeper->display;
    keeper->display = *keeper->screen;
    keeper->display.driver = own.driver;
    keeper->display.message = own.message;
    copy_owner_fields(&keeper->display, &own);
}

static void retry_in(struct keeper *keeper, int ms)
{
    keeper->retry_ms = min_int(ms, LONGEST_RETRY_MS);
    keeper->display.serve_by_ns =
        keeper->stage == SUSPENDED ? 0 : clock_now_ns() + keeper->retry_ms * NS_PER_MS;
}

static void go_dark(struct keeper *keeper)
{
    display_close(keeper->screen);
    keeper->screen = NULL;
    keeper->display.fd = -1;
    keeper->display.is_dark = true;
    keeper->display.is_flipping = false;
    retry_in(keeper, FIRST_RETRY_MS);
}

static void tell(struct keeper *keeper, const char *what, const char *detail)
{
    struct error news;
    error_set(&news, "%s %s", what, detail);
    if (strcmp(news.cause, keeper->told.cause) == 0)
        return;
    keeper->told = news;
    keeper->display.message = keeper->told.cause;
}

/* Never fbdev beside a display card: it would be the same screen, behind its owner's back. */
static struct display *open_best(struct screen_request *request)
{
    if (request->wish.interface == SCREEN_FBDEV)
        return fbdev_open(request);
    struct display *screen = drm_open(request);
    if (screen || request->wish.interface == SCREEN_DRM || request->fault != FAULT_NO_DEVICE)
        return screen;
    const struct error about_cards = *request->err;
    screen = fbdev_open(request);
    if (!screen && request->fault == FAULT_NO_DEVICE)
        *request->err = about_cards;
    return screen;
}

static bool try_to_open(struct keeper *keeper)
{
    keeper->screen = open_best(&keeper->request);
    if (keeper->screen)
        mirror_screen(keeper);
    return keeper->screen != NULL;
}

static void search(struct keeper *keeper)
{
    const int waited_ms = keeper->retry_ms;
    if ((keeper->screen || try_to_open(keeper)) &&
        (keeper->stage != SHOWING || display_resume(briefed_screen(keeper), &keeper->trouble))) {
        mirror_screen(keeper);
        if (*keeper->told.cause)
            tell(keeper, "now on", keeper->display.place);
        return;
    }
    go_dark(keeper);
    retry_in(keeper, max_int(FIRST_RETRY_MS, 2 * waited_ms));
    tell(keeper, "waiting for a screen:", keeper->trouble.cause);
}

static void follow(struct keeper *keeper, bool is_sound)
{
    if (is_sound)
        mirror_screen(keeper);
    else
        go_dark(keeper);
}

static bool present(struct display *display, const struct picture *picture, struct error *err)
{
    (void)err;
    struct keeper *keeper = (struct keeper *)display;
    if (keeper->screen && keeper->stage == SHOWING)
        follow(keeper, display_present(briefed_screen(keeper), picture, &keeper->trouble));
    return true;
}

static bool plane_takes(struct display *display, struct fit fit)
{
    const struct keeper *keeper = (struct keeper *)display;
    return keeper->screen && keeper->screen->driver->plane_takes &&
           keeper->screen->driver->plane_takes(briefed_screen(keeper), fit);
}

static int64_t time_scaling(struct display *display, const struct picture *picture)
{
    struct keeper *keeper = (struct keeper *)display;
    const int64_t ns = display_time_scaling(briefed_screen(keeper), picture);
    mirror_screen(keeper);
    return ns;
}

static bool serve(struct display *display, struct error *err)
{
    (void)err;
    struct keeper *keeper = (struct keeper *)display;
    if (keeper->screen)
        follow(keeper, display_serve(keeper->screen, &keeper->trouble));
    else if (keeper->stage != SUSPENDED && clock_now_ns() >= display->serve_by_ns)
        search(keeper);
    return true;
}

/* The search comes a moment later: news comes in bursts, and before udev has set permissions. */
static bool rescan(struct display *display)
{
    struct keeper *keeper = (struct keeper *)display;
    follow(keeper, keeper->screen && keeper->screen->driver->rescan(keeper->screen));
    return true;
}

static bool resume(struct display *display, struct error *err)
{
    struct keeper *keeper = (struct keeper *)display;
    const bool is_first = keeper->stage == PLANNING;
    if (keeper->stage == SHOWING)
        return true;
    keeper->stage = SHOWING;
    keeper->retry_ms = 0;
    if (!is_first || !keeper->screen || keeper->request.wish.patience == WAIT_FOR_ANYTHING) {
        search(keeper);
        return true;
    }
    const bool is_shown = display_resume(briefed_screen(keeper), err);
    follow(keeper, is_shown);
    return is_shown;
}

static void suspend(struct display *display)
{
    struct keeper *keeper = (struct keeper *)display;
    keeper->stage = SUSPENDED;
    go_dark(keeper);
}

static void close_keeper(struct display *display)
{
    struct keeper *keeper = (struct keeper *)display;
    display_close(keeper->screen);
    arena_free(&keeper->arena);
}

static bool is_worth_waiting(const struct screen_request *request)
{
    return request->wish.patience == WAIT_FOR_ANYTHING ||
           (request->wish.patience == WAIT_FOR_CABLE && request->fault == FAULT_UNPLUGGED);
}

static bool open_first(struct keeper *keeper)
{
    struct screen_request *request = &keeper->request;
    request->insists_on_mode = request->wish.patience != WAIT_FOR_ANYTHING;
    for (int tries = 1;
         !try_to_open(keeper) && request->fault == FAULT_HELD && tries < HANDOVER_TRIES; tries++)
        poll(NULL, 0, FIRST_RETRY_MS);
    request->insists_on_mode = false;
    if (keeper->screen || !is_worth_waiting(request))
        return keeper->screen != NULL;
    go_dark(keeper);
    tell(keeper, "waiting for a screen:", keeper->trouble.cause);
    return true;
}

struct display *display_open_screen(const struct screen_wish *wish, enum simd_level simd,
                                    struct error *err)
{
    static const struct display_driver driver = { present, close_keeper, serve,        resume,
                                                  suspend, plane_takes,  time_scaling, rescan };
    struct arena arena = { 0 };
    struct keeper *keeper = ARENA_NEW(&arena, struct keeper, 1);
    *keeper = (struct keeper){
        .display = { .driver = &driver,
                     .name = "none",
                     .size = { 1280, 720 },
                     .refresh_ns = NS_PER_SECOND / 60,
                     .simd = simd },
        .arena = arena,
        .request = { .wish = *wish, .simd = simd, .err = &keeper->trouble },
    };
    if (open_first(keeper))
        return &keeper->display;
    *err = keeper->trouble;
    close_keeper(&keeper->display);
    return NULL;
}

static bool any_node(const struct screen_wish *wish, const char *pattern)
{
    glob_t nodes = device_nodes_list(wish, pattern);
    const bool is_there = nodes.gl_pathc > 0;
    globfree(&nodes);
    return is_there;
}

bool screen_devices_exist(const struct screen_wish *wish, struct error *err)
{
    return (wish->interface != SCREEN_FBDEV && any_node(wish, CARD_NODES)) ||
           (wish->interface != SCREEN_DRM && any_node(wish, FBDEV_NODES)) ||
           FAIL(err, wish->interface == SCREEN_FBDEV ? NO_FBDEV : NO_CARD);
}
