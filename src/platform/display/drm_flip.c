/* Page flipping, and recovery from late, lost or rejected flips.
 * Whatever the driver does, the game stalls for under three ticks, which the pacer catches up. */
#include "drm_output.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

enum {
    OVERDUE_MS = 40,
    OVERDUE_MARGIN_MS = 5, /* Added to one refresh, if that is longer than OVERDUE_MS. */
    RETRY_MS = 4,
    STALL_MS = 1000, /* After this long without an event, set the mode again. */
    LAST_FLIP_WAIT_MS = 100,
};

/* The handler's user data carries the flip number, so the display is passed here. */
static _Thread_local struct drm_display *event_display;

static void complete_flip(struct drm_display *drm)
{
    if (drm->pending != NO_BUFFER)
        drm->front = drm->pending;
    drm->pending = NO_BUFFER;
    drm->display.is_flipping = false;
}

static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds,
                    void *number)
{
    (void)fd;
    struct drm_display *drm = event_display;
    const int64_t now = clock_now_ns(),
                  stamp = seconds * NS_PER_SECOND + microseconds * INT64_C(1000);
    const bool is_plausible = llabs(now - stamp) < NS_PER_SECOND;
    /* A driver without vblanks completes at once, and its sequence number never changes. */
    drm->display.last_flip =
        (struct flip){ is_plausible ? stamp : now, sequence != drm->last_sequence };
    drm->last_sequence = sequence;
    drm->stalled_since_ns = 0;
    if ((uintptr_t)number == drm->flip_number) /* Ignore a flip that we gave up on. */
        complete_flip(drm);
}

static void read_events(struct drm_display *drm)
{
    drmEventContext handlers = { .version = 2, .page_flip_handler = on_flip };
    event_display = drm;
    drmHandleEvent(drm->output.card.fd, &handlers);
    event_display = NULL;
}

/* Changing the CRTC during a flip upsets some drivers, and the next DRM master. */
void drm_await_last_flip(struct drm_display *drm)
{
    struct pollfd card = { .fd = drm->output.card.fd, .events = POLLIN };
    if (drm->pending != NO_BUFFER && poll(&card, 1, LAST_FLIP_WAIT_MS) > 0)
        read_events(drm);
}

static bool reset_mode(struct drm_display *drm, struct error *err)
{
    const int result = drm_set_mode(drm);
    return result == 0 ||
           FAIL(err, "%s has stopped working: %s", drm->output.card.path, strerror(-result));
}

static bool check_stall(struct drm_display *drm, int64_t now_ns, bool is_busy, struct error *err)
{
    if (drm->stalled_since_ns == 0)
        drm->stalled_since_ns = now_ns;
    if (now_ns - drm->stalled_since_ns < STALL_MS * NS_PER_MS)
        return true;
    /* The kernel treats setting the same mode as a flip, so disable a stuck CRTC first. */
    if (is_busy)
        drmModeSetCrtc(drm->output.card.fd, drm->output.crtc, 0, 0, 0, NULL, 0, NULL);
    return reset_mode(drm, err);
}

/* One rejection may just mean a disabled CRTC. After two in a row, give up plane scaling or,
 * failing that, page flipping. Damage clips go at once: the flip after a modeset has none. */
static bool handle_rejection(struct drm_display *drm, struct error *err)
{
    if (drm->queued_clips)
        drm->plane.damage_property = 0;
    if (drm->was_flip_rejected && drm->plane_scales) {
        drm->plane_scales = false;
    } else if (drm->was_flip_rejected) {
        drm->buffer_count = 1;
        drm->front = 0;
    }
    drm->was_flip_rejected = !drm->was_flip_rejected;
    drm_describe(drm);
    return reset_mode(drm, err);
}

static int request_flip(const struct drm_display *drm, uintptr_t number)
{
    const int fd = drm->output.card.fd;
    const uint32_t framebuffer = drm->buffers[drm->queued].framebuffer;
    if (drm->is_atomic)
        return drm_atomic_flip(fd, &drm->plane, framebuffer, drm->queued_view, drm->queued_clips,
                               DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, number);
    struct drm_mode_crtc_page_flip flip = { .crtc_id = drm->output.crtc,
                                            .fb_id = framebuffer,
                                            .flags = DRM_MODE_PAGE_FLIP_EVENT,
                                            .user_data = number };
    return drmIoctl(fd, DRM_IOCTL_MODE_PAGE_FLIP, &flip) == 0 ? 0 : -errno;
}

/* Also called while a flip is overdue: the result distinguishes a lost event from a stall. */
static bool flip_queued(struct drm_display *drm, struct error *err)
{
    if (clock_now_ns() < drm->queued_after_ns) {
        drm->display.dispatch_by_ns = drm->queued_after_ns;
        return true;
    }
    const int result = request_flip(drm, drm->flip_number + 1);
    const int64_t now_ns = clock_now_ns(),
                  slow_ns = drm->display.refresh_ns + OVERDUE_MARGIN_MS * NS_PER_MS;
    if (result == -EBUSY) { /* No event will come for it. */
        drm->display.dispatch_by_ns = now_ns + RETRY_MS * NS_PER_MS;
        return check_stall(drm, now_ns, true, err);
    }
    if (result != 0)
        return handle_rejection(drm, err);
    complete_flip(drm);
    drm_damage_note_flip(drm);
    drm->pending = drm->queued;
    drm->queued = NO_BUFFER;
    drm->display.has_queued = false;
    drm->flip_number++;
    drm->was_flip_rejected = false;
    drm->display.is_flipping = true;
    drm->display.dispatch_by_ns = now_ns + max_ns(slow_ns, OVERDUE_MS * NS_PER_MS);
    return true;
}

bool drm_dispatch(struct display *display, struct error *err)
{
    struct drm_display *drm = (struct drm_display *)display;
    read_events(drm);
    const int64_t now_ns = clock_now_ns();
    if (display->is_flipping && now_ns < display->dispatch_by_ns)
        return true;
    const bool is_overdue = display->is_flipping;
    display->is_flipping = false;
    display->dispatch_by_ns = 0;
    if (is_overdue && !check_stall(drm, now_ns, false, err))
        return false;
    return drm->queued == NO_BUFFER || flip_queued(drm, err);
}

/* Prefers a buffer that has not yet held this picture, so that a few presents prime them all. After
 * that the third is used only while a flip is pending. If none is free, returns the front buffer:
 * tearing beats freezing. */
static int choose_buffer(const struct drm_display *drm, const struct picture *picture)
{
    int chosen = drm->front;
    for (int i = drm->buffer_count - 1; i >= 0; i--) {
        if (i == drm->front || i == drm->pending)
            continue;
        if (drm->buffers[i].screen.held.picture_id != picture->id)
            return i;
        chosen = i;
    }
    return chosen;
}

static struct plane_view scaled_view(const struct drm_display *drm, struct fit fit)
{
    return (struct plane_view){ fit.rotated, fit.area,
                                fit_is_whole(fit) && drm->plane.sharp_filter >= 0 };
}

/* A driver may accept one scale or position and reject the next, so test each new one. */
bool drm_plane_can_show(struct display *display, struct fit fit)
{
    struct drm_display *drm = (struct drm_display *)display;
    const struct plane_view view = scaled_view(drm, fit);
    const bool is_wanted = view.is_sharp || drm->config.plane_scaling == PLANE_SCALING_ON ||
                           display_choice(display).allows_soft_plane;
    if (!drm->plane_scales || !is_wanted || fit.has_scanlines || fit.rotated.w > fit.area.w ||
        fit.rotated.h > fit.area.h)
        return false;
    if (!plane_views_match(view, drm->tested_view))
        drm->is_tested_view_good = drm_test_view(drm, view) == 0;
    drm->tested_view = view;
    return drm->is_tested_view_good;
}

int64_t drm_time_scaling(struct display *display, const struct picture *picture)
{
    struct drm_display *drm = (struct drm_display *)display;
    struct fit fit = display_fit(display, picture);
    if (drm_plane_can_show(display, fit))
        fit = fit_unscaled(fit);
    drm->queued = NO_BUFFER; /* Its buffer may be the only one that is free. */
    display->has_queued = false;
    display->is_blank = true;
    drm_damage_forget(drm);
    struct screen_buffer *buffer = &drm->buffers[choose_buffer(drm, picture)].screen;
    buffer->size = fit.screen;
    return scaler_time_view(display_scaler(display, drm->scaler), picture, fit, buffer);
}

/* Some drivers show front-buffer drawing only after DirtyFB; others do not implement it. */
static bool flush_front_buffer(struct drm_display *drm, struct error *err)
{
    const int64_t asked_ns = clock_now_ns();
    const int result =
        drmModeDirtyFB(drm->output.card.fd, drm->buffers[drm->front].framebuffer, NULL, 0);
    drm->queued = NO_BUFFER;
    drm->display.last_flip = (struct flip){ .time_ns = clock_now_ns() };
    drm->display.blocked_ns = drm->display.last_flip.time_ns - asked_ns;
    return result != -ENODEV || FAIL(err, "%s has gone", drm->output.card.path);
}

bool drm_present(struct display *display, const struct picture *picture, struct error *err)
{
    struct drm_display *drm = (struct drm_display *)display;
    if (drm->is_smaller == sizes_match(display_chosen_size(display), display->size)) {
        drm_await_last_flip(drm);
        if (!reset_mode(drm, err))
            return false;
    }
    struct fit fit = display_fit(display, picture);
    drm->queued = choose_buffer(drm, picture);
    drm->queued_after_ns = display->flip_after_ns;
    drm->queued_view = plane_view_whole(fit.screen);
    if (drm_plane_can_show(display, fit)) {
        drm->queued_view = scaled_view(drm, fit);
        fit = fit_unscaled(fit);
    }
    struct screen_buffer *buffer = &drm->buffers[drm->queued].screen;
    buffer->size = fit.screen;
    scaler_present(display_scaler(display, drm->scaler), picture, fit, buffer);
    display->is_blank = false;
    if (drm->buffer_count == 1)
        return flush_front_buffer(drm, err);
    drm->queued_clips = drm_damage_clips(drm, picture);
    display->has_queued = true;
    return display->is_flipping || flip_queued(drm, err);
}
