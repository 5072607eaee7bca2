/* Two dumb buffers, flipped by atomic commits or else by the legacy call. */
#include "driver.h"
#include "drm_output.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

enum {
    STALL_MS = 1000, /* A flip that takes this long is not coming. */
    LAST_FLIP_WAIT_MS = 100,
    MASTER_TRIES = 40, /* The last owner may be slow to let go. */
    MASTER_RETRY_MS = 50,
};

struct drm_display {
    struct display display;
    struct arena arena;
    struct drm_output output;
    struct drm_atomic atomic;
    bool is_atomic, has_screen;
    drmModeCrtc *found_crtc; /* As it was before us. */
    struct scaler *scaler;
    struct dumb_buffer buffers[2];
    int back;
    int64_t flip_asked_ns;
    unsigned last_sequence;
};

static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds, void *user)
{
    (void)fd;
    struct drm_display *drm = user;
    const int64_t now = clock_now_ns(),
                  stamp = seconds * NS_PER_SECOND + microseconds * INT64_C(1000);
    const bool is_believable = llabs(now - stamp) < NS_PER_SECOND;
    /* A driver without vblanks answers at once, and its sequence number never moves. */
    drm->display.last_flip =
        (struct flip){ is_believable ? stamp : now, sequence != drm->last_sequence };
    drm->last_sequence = sequence;
    drm->display.is_flipping = false;
}

static void read_events(struct drm_display *drm)
{
    drmEventContext handlers = { .version = 2, .page_flip_handler = on_flip };
    drmHandleEvent(drm->output.fd, &handlers);
}

static int try_mode(struct drm_display *drm, drmModeModeInfo *mode)
{
    struct drm_output *output = &drm->output;
    const uint32_t front = drm->buffers[!drm->back].framebuffer;
    if (drm->is_atomic && drm_atomic_set_mode(output, &drm->atomic, mode, front) == 0)
        return 0;
    const int result =
        drmModeSetCrtc(output->fd, output->crtc, front, 0, 0, &output->connector, 1, mode);
    if (result == 0) {
        drm->is_atomic = false;
        drmModeSetCursor(output->fd, output->crtc, 0, 0, 0);
    }
    return result;
}

static bool set_mode(struct drm_display *drm, struct error *err)
{
    struct drm_output *output = &drm->output;
    int result = -EINVAL;
    for (int i = 0; i < output->mode_count && result != 0; i++) {
        result = try_mode(drm, &output->modes[i]);
        drm->display.refresh_ns = drm_mode_refresh_ns(&output->modes[i]);
    }
    if (result != 0)
        return FAIL(err, "%s refuses the mode %s: %s; try another --size", output->path,
                    output->modes[0].name, strerror(-result));
    snprintf(drm->display.name, sizeof drm->display.name, "drm %s %s", output->driver,
             drm->is_atomic ? "atomic" : "legacy");
    drm->display.is_flipping = false;
    return true;
}

static bool present(struct display *display, const struct picture *picture, struct error *err)
{
    struct drm_display *drm = (struct drm_display *)display;
    struct dumb_buffer *back = &drm->buffers[drm->back];
    scaler_present(drm->scaler, picture, display_fit(display, picture), &back->screen);
    const int result = drm->is_atomic
                           ? drm_atomic_flip(&drm->output, &drm->atomic, back->framebuffer, drm)
                           : drmModePageFlip(drm->output.fd, drm->output.crtc, back->framebuffer,
                                             DRM_MODE_PAGE_FLIP_EVENT, drm);
    if (result == -EBUSY) /* No event will come for it. The next frame tries again. */
        return true;
    if (result != 0)
        return FAIL(err, "cannot flip on %s: %s", drm->output.path, strerror(-result));
    /* The old buffer is scanned out until the event comes, so is_flipping guards it till then. */
    drm->back = !drm->back;
    drm->flip_asked_ns = clock_now_ns();
    display->is_flipping = true;
    return true;
}

static bool serve(struct display *display, struct error *err)
{
    struct drm_display *drm = (struct drm_display *)display;
    read_events(drm);
    const bool has_stalled =
        display->is_flipping && clock_now_ns() - drm->flip_asked_ns > STALL_MS * NS_PER_MS;
    return !has_stalled || set_mode(drm, err);
}

static bool resume(struct display *display, struct error *err)
{
    struct drm_display *drm = (struct drm_display *)display;
    for (int tries = 1; !drmIsMaster(drm->output.fd) && drmSetMaster(drm->output.fd) != 0;
         tries++) {
        if (tries == MASTER_TRIES)
            return FAIL(err, "another program has kept %s: %s", drm->output.path, strerror(errno));
        poll(NULL, 0, MASTER_RETRY_MS);
    }
    drm->has_screen = true;
    return set_mode(drm, err);
}

static void suspend(struct display *display)
{
    struct drm_display *drm = (struct drm_display *)display;
    /* Changing the CRTC under a flip upsets some drivers, and the next master. */
    if (display->is_flipping &&
        poll(&(struct pollfd){ .fd = drm->output.fd, .events = POLLIN }, 1, LAST_FLIP_WAIT_MS) > 0)
        read_events(drm);
    display->is_flipping = false;
    drmModeCrtc *crtc = drm->found_crtc;
    if (drm->has_screen && crtc && crtc->mode_valid)
        drmModeSetCrtc(drm->output.fd, crtc->crtc_id, crtc->buffer_id, crtc->x, crtc->y,
                       &drm->output.connector, 1, &crtc->mode);
    drm->has_screen = false;
    drmDropMaster(drm->output.fd);
}

static void close_drm(struct display *display)
{
    struct drm_display *drm = (struct drm_display *)display;
    suspend(display);
    for (int i = 0; i < COUNT_OF(drm->buffers); i++)
        dumb_buffer_destroy(drm->output.fd, &drm->buffers[i]);
    drmModeFreeCrtc(drm->found_crtc);
    close(drm->output.fd);
    arena_free(&drm->arena);
}

struct display *display_open_drm(struct size wanted, enum simd_level simd, struct error *err)
{
    static const struct display_driver driver = { present, close_drm, serve, resume, suspend };
    struct drm_output output;
    if (!drm_find_output(wanted, &output, err))
        return NULL;

    struct arena arena = { 0 };
    struct drm_display *drm = ARENA_NEW(&arena, struct drm_display, 1);
    *drm = (struct drm_display){
        .display = { .driver = &driver,
                     .size = { output.modes[0].hdisplay, output.modes[0].vdisplay },
                     .refresh_ns = drm_mode_refresh_ns(&output.modes[0]),
                     .fd = output.fd },
        .arena = arena,
        .output = output,
        .found_crtc = drmModeGetCrtc(output.fd, output.crtc),
    };
    drm->scaler = scaler_create(&drm->arena, simd);
    const char *legacy = getenv("WARPWAY_DRM_LEGACY");
    drm->is_atomic =
        !(legacy && strcmp(legacy, "1") == 0) && drm_atomic_start(&output, &drm->atomic);
    for (int i = 0; i < COUNT_OF(drm->buffers); i++) {
        if (!dumb_buffer_create(output.fd, drm->display.size, &drm->buffers[i], err)) {
            close_drm(&drm->display);
            return NULL;
        }
    }
    return &drm->display;
}
