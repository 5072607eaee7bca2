/* The output manager: a display that wraps a DRM or fbdev one and survives hotplug.
 * It closes a screen that fails or changes, and looks for another. It also closes it while
 * suspended: without privileges, reopening a card is the only sure way to become DRM master
 * again. */
#include "device_node.h"
#include "screen.h"

#include <poll.h>
#include <string.h>

enum {
    FIRST_RETRY_MS = 50, /* Each wait is twice the last. */
    LONGEST_RETRY_MS = 2000,
    HANDOVER_TRIES = 10, /* After a VT switch, a desktop may be slow to drop DRM master. */
    HANDOVER_MS = 800,   /* And a seat manager takes the card before it tells us of a switch. */
    REFUSAL_MS = 400,    /* A modeset that still fails after this wait will never work. */
};

enum stage { PLANNING, SHOWING, SUSPENDED };

struct output_manager {
    struct display display;
    struct arena arena;
    struct screen_search request;
    struct display *screen; /* Or NULL. */
    enum stage stage;
    int retry_ms;
    bool is_refused; /* The configured screen opens, but will not show a picture. */
    struct error last_error, last_message, fallback;
};

static void copy_owner_fields(struct display *to, const struct display *from)
{
    to->scaling_options = from->scaling_options;
    to->choice = from->choice;
    to->simd = from->simd;
    to->flip_after_ns = from->flip_after_ns;
}

static struct display *synced_screen(const struct output_manager *manager)
{
    copy_owner_fields(manager->screen, &manager->display);
    return manager->screen;
}

static void mirror_screen(struct output_manager *manager)
{
    const struct display own = manager->display;
    manager->display = *manager->screen;
    manager->display.driver = own.driver;
    manager->display.message = own.message;
    manager->display.fallback = own.fallback;
    copy_owner_fields(&manager->display, &own);
}

static void retry_in(struct output_manager *manager, int ms)
{
    manager->retry_ms = min_int(ms, LONGEST_RETRY_MS);
    manager->display.dispatch_by_ns =
        manager->stage == SUSPENDED ? 0 : clock_now_ns() + manager->retry_ms * NS_PER_MS;
}

static void drop_screen(struct output_manager *manager)
{
    display_close(manager->screen);
    manager->screen = NULL;
    manager->display.fd = -1;
    manager->display.is_dark = true;
    manager->display.is_flipping = manager->display.has_queued = false;
    retry_in(manager, FIRST_RETRY_MS);
}

static void post_message(struct output_manager *manager, const char *what, const char *detail)
{
    struct error message;
    error_set(&message, "%s %s", what, detail);
    if (strcmp(message.cause, manager->last_message.cause) == 0)
        return;
    manager->last_message = message;
    manager->display.message = manager->last_message.cause;
}

/* A card may be idle because the screen is an SPI panel with only an fbdev driver. Without one, the
 * fault stays the card's, which is worth waiting for. */
static struct display *open_beside_idle_card(struct screen_search *request)
{
    struct error failure;
    struct screen_search panel = *request;
    panel.is_beside_idle_card = true;
    panel.err = &failure;
    struct display *screen = fbdev_open(&panel);
    if (!screen && panel.fault == FAULT_HELD)
        (void)SCREEN_FAIL(request, FAULT_HELD, "%s", failure.cause);
    return screen;
}

/* Never fall back to a DRM display's own fbdev: it is the same screen, and has an owner. */
static struct display *open_best(struct screen_search *request)
{
    if (request->config.interface == SCREEN_FBDEV)
        return fbdev_open(request);
    struct display *screen = drm_open(request);
    if (screen || request->config.interface == SCREEN_DRM)
        return screen;
    if (request->fault == FAULT_UNPLUGGED && !request->config.connector)
        return open_beside_idle_card(request);
    if (request->fault != FAULT_NO_DEVICE)
        return NULL;
    const struct error drm_error = *request->err;
    screen = fbdev_open(request);
    if (!screen && request->fault == FAULT_NO_DEVICE)
        *request->err = drm_error;
    return screen;
}

/* The configured screen in its own best mode and depth, or else any screen. */
static struct display *open_plainly(struct screen_search *request)
{
    const struct screen_config wanted = request->config;
    request->config = (struct screen_config){ wanted.interface, wanted.card, wanted.connector,
                                              .folder = wanted.folder };
    struct display *screen = open_best(request);
    request->config = (struct screen_config){ .folder = wanted.folder };
    screen = screen ? screen : open_best(request);
    request->config = wanted;
    return screen;
}

static struct display *open_or_fall_back(struct output_manager *manager)
{
    struct screen_search *request = &manager->request;
    manager->display.fallback = NULL;
    if (!manager->is_refused) {
        request->insists_on_mode = true;
        struct display *screen = open_best(request);
        if (screen || request->fault == FAULT_HELD)
            return screen;
        manager->fallback = *request->err;
    }
    struct display *screen = open_plainly(request);
    if (screen) {
        manager->display.fallback = manager->fallback.cause;
        post_message(manager, "not on the screen or mode asked for:", manager->fallback.cause);
    }
    return screen;
}

static bool try_to_open(struct output_manager *manager)
{
    manager->screen = manager->request.config.falls_back ? open_or_fall_back(manager)
                                                         : open_best(&manager->request);
    if (manager->screen)
        mirror_screen(manager);
    return manager->screen != NULL;
}

static void search(struct output_manager *manager)
{
    const int waited_ms = manager->retry_ms;
    if ((manager->screen || try_to_open(manager)) &&
        (manager->stage != SHOWING ||
         display_resume(synced_screen(manager), &manager->last_error))) {
        mirror_screen(manager);
        if (*manager->last_message.cause && !manager->display.fallback)
            post_message(manager, "now on", manager->display.place);
        return;
    }
    if (manager->screen && !manager->display.fallback && waited_ms >= REFUSAL_MS) {
        manager->is_refused = true;
        manager->fallback = manager->last_error;
    }
    drop_screen(manager);
    retry_in(manager, max_int(FIRST_RETRY_MS, 2 * waited_ms));
    if (manager->request.fault != FAULT_HELD || waited_ms >= HANDOVER_MS)
        post_message(manager, "waiting for a screen:", manager->last_error.cause);
}

static void update_or_drop_screen(struct output_manager *manager, bool ok)
{
    if (ok)
        mirror_screen(manager);
    else
        drop_screen(manager);
}

static bool present(struct display *display, const struct picture *picture, struct error *err)
{
    (void)err;
    struct output_manager *manager = (struct output_manager *)display;
    if (manager->screen && manager->stage == SHOWING)
        update_or_drop_screen(
            manager, display_present(synced_screen(manager), picture, &manager->last_error));
    return true;
}

static bool plane_can_show(struct display *display, struct fit fit)
{
    const struct output_manager *manager = (struct output_manager *)display;
    return manager->screen && manager->screen->driver->plane_can_show &&
           manager->screen->driver->plane_can_show(synced_screen(manager), fit);
}

static int64_t time_scaling(struct display *display, const struct picture *picture)
{
    struct output_manager *manager = (struct output_manager *)display;
    const int64_t ns = display_time_scaling(synced_screen(manager), picture);
    mirror_screen(manager);
    return ns;
}

static bool dispatch(struct display *display, struct error *err)
{
    (void)err;
    struct output_manager *manager = (struct output_manager *)display;
    if (manager->screen)
        update_or_drop_screen(manager, display_dispatch(manager->screen, &manager->last_error));
    else if (manager->stage != SUSPENDED && clock_now_ns() >= display->dispatch_by_ns)
        search(manager);
    return true;
}

static bool is_wanted_screen_back(const struct output_manager *manager)
{
    const struct screen_config *config = &manager->request.config;
    if (!manager->display.fallback || !config->connector ||
        strcasestr(manager->display.place, config->connector))
        return false;
    struct arena scratch = { 0 };
    const struct screen_probe probe = screens_probe(&scratch, config);
    bool is_back = false;
    for (const struct card_report *card = probe.cards; card < probe.cards + probe.count; card++) {
        for (int i = 0; i < card->connector_count; i++)
            is_back |= name_is(config->connector, card->connectors[i].name) &&
                       strcmp(card->connectors[i].status, "connected") == 0;
    }
    arena_free(&scratch);
    return is_back;
}

/* Search after a delay: uevents come in bursts, and before udev has set permissions. */
static bool rescan(struct display *display)
{
    struct output_manager *manager = (struct output_manager *)display;
    manager->is_refused = false;
    update_or_drop_screen(manager, manager->screen && !is_wanted_screen_back(manager) &&
                                       manager->screen->driver->rescan(manager->screen));
    return true;
}

static bool resume(struct display *display, struct error *err)
{
    struct output_manager *manager = (struct output_manager *)display;
    const bool is_first = manager->stage == PLANNING;
    if (manager->stage == SHOWING)
        return true;
    manager->stage = SHOWING;
    manager->retry_ms = 0;
    if (!is_first || !manager->screen || manager->request.config.wait_policy == WAIT_FOR_ANYTHING) {
        search(manager);
        return true;
    }
    const bool is_shown = display_resume(synced_screen(manager), err);
    update_or_drop_screen(manager, is_shown);
    return is_shown;
}

static void suspend(struct display *display)
{
    struct output_manager *manager = (struct output_manager *)display;
    manager->stage = SUSPENDED;
    drop_screen(manager);
}

static void close_manager(struct display *display)
{
    struct output_manager *manager = (struct output_manager *)display;
    display_close(manager->screen);
    arena_free(&manager->arena);
}

static bool is_worth_waiting(const struct screen_search *request)
{
    return request->config.wait_policy == WAIT_FOR_ANYTHING ||
           (request->config.wait_policy == WAIT_FOR_CABLE && request->fault == FAULT_UNPLUGGED);
}

static bool open_first(struct output_manager *manager)
{
    struct screen_search *request = &manager->request;
    request->insists_on_mode = request->config.wait_policy != WAIT_FOR_ANYTHING;
    for (int tries = 1;
         !try_to_open(manager) && request->fault == FAULT_HELD && tries < HANDOVER_TRIES; tries++)
        poll(NULL, 0, FIRST_RETRY_MS);
    request->insists_on_mode = false;
    if (manager->screen || !is_worth_waiting(request))
        return manager->screen != NULL;
    drop_screen(manager);
    post_message(manager, "waiting for a screen:", manager->last_error.cause);
    return true;
}

struct display *display_open_screen(const struct screen_config *config, enum simd_level simd,
                                    struct error *err)
{
    static const struct display_driver driver = { .present = present,
                                                  .close = close_manager,
                                                  .dispatch = dispatch,
                                                  .resume = resume,
                                                  .suspend = suspend,
                                                  .plane_can_show = plane_can_show,
                                                  .time_scaling = time_scaling,
                                                  .rescan = rescan };
    struct arena arena = { 0 };
    struct output_manager *manager = ARENA_NEW(&arena, struct output_manager, 1);
    *manager = (struct output_manager){
        .display = { .driver = &driver,
                     .name = "none",
                     .size = { 1280, 720 },
                     .refresh_ns = NS_PER_SECOND / 60,
                     .simd = simd },
        .arena = arena,
        .request = { .config = *config, .simd = simd, .err = &manager->last_error },
    };
    if (open_first(manager))
        return &manager->display;
    *err = manager->last_error;
    close_manager(&manager->display);
    return NULL;
}

static bool any_node(const struct screen_config *config, const char *pattern)
{
    glob_t nodes = device_nodes_list(config, pattern);
    const bool is_there = nodes.gl_pathc > 0;
    globfree(&nodes);
    return is_there;
}

bool screen_devices_exist(const struct screen_config *config, struct error *err)
{
    return (config->interface != SCREEN_FBDEV && any_node(config, CARD_NODES)) ||
           (config->interface != SCREEN_DRM && any_node(config, FBDEV_NODES)) ||
           FAIL(err, config->interface == SCREEN_FBDEV ? NO_FBDEV : NO_CARD);
}
