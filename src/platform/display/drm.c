/* The DRM driver: finds a mode and buffers that work, sets the mode, and restores the CRTC. */
#include "device_node.h"
#include "drm_mode.h"
#include "drm_output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

enum { DEPTHS_PER_MODE = 2 };

static drmModeModeInfo *planned_mode(const struct drm_display *drm)
{
    return &drm->output.connector->modes[drm->attempt / DEPTHS_PER_MODE];
}

static drmModeModeInfo *shown_mode(struct drm_display *drm)
{
    return drm->is_smaller ? &drm->smaller_mode : planned_mode(drm);
}

/* A card that prefers 16 bits would otherwise convert every frame in the kernel. */
static enum screen_depth planned_depth(const struct drm_display *drm)
{
    if (drm->config.depth != DEPTH_AUTO)
        return drm->config.depth;
    uint64_t preferred = 0;
    drmGetCap(drm->output.card.fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &preferred);
    const bool is_first_try = drm->attempt % DEPTHS_PER_MODE == 0;
    return (preferred == 16) == is_first_try ? DEPTH_16 : DEPTH_32;
}

void drm_describe(struct drm_display *drm)
{
    struct display *display = &drm->display;
    const drmModeConnector *connector = drm->output.connector;
    const drmModeModeInfo *mode = shown_mode(drm);
    display->size = drm_mode_size(planned_mode(drm));
    display->depth = 8 * depth_format(planned_depth(drm)).bytes;
    display->smaller_mode = drm_mode_size(&drm->smaller_mode);
    display->refresh_ns = drm_mode_refresh_ns(mode);
    /* A smaller mode that was made up for a panel keeps the panel's own timings. */
    display->blanking_ns =
        drm_mode_blanking_ns(mode->vtotal == planned_mode(drm)->vtotal ? planned_mode(drm) : mode);
    display->notes.sends_damage =
        drm->is_atomic && drm->buffer_count > 1 && drm->plane.damage_property;
    display->aspect =
        drm_mode_aspect(display->size, connector->connector_type, connector->mmWidth > 0);
    display->can_queue = drm->buffer_count == DUMB_BUFFER_MAX;
    char name[CONNECTOR_NAME_SIZE], text[MODE_TEXT_SIZE];
    drm_connector_name(connector, name);
    mode_request_format(drm_mode_describe(mode), text);
    snprintf(display->place, sizeof display->place, "%.100s %s %s %s", drm->output.card.path, name,
             text, dumb_format_name(planned_depth(drm)));
    const bool prefers_plane =
        drm->plane_scales &&
        (drm->config.plane_scaling == PLANE_SCALING_ON || drm->plane.sharp_filter >= 0);
    snprintf(display->name, sizeof display->name, "drm %s %s%s", drm->output.card.driver,
             drm->is_atomic ? "atomic" : "legacy",
             drm->buffer_count == 1 ? " single-buffered"
             : prefers_plane        ? " plane-scaled"
                                    : "");
}

static void free_buffers(struct drm_display *drm)
{
    for (int i = 0; i < DUMB_BUFFER_MAX; i++)
        dumb_buffer_destroy(drm->output.card.fd, &drm->buffers[i]);
    drm->buffer_count = drm->front = 0;
}

static int add_buffer(struct drm_display *drm)
{
    const int result = dumb_buffer_create(drm->output.card.fd, drm_mode_size(planned_mode(drm)),
                                          planned_depth(drm), &drm->buffers[drm->buffer_count]);
    drm->buffer_count += result == 0;
    return result;
}

static int commit_mode(const struct drm_display *drm, const drmModeModeInfo *mode,
                       struct plane_view view, uint32_t flags)
{
    return drm_atomic_set_mode(&drm->output, &drm->plane, mode,
                               drm->buffers[drm->front].framebuffer, view, flags);
}

int drm_test_view(const struct drm_display *drm, struct plane_view view)
{
    const bool is_smaller = !sizes_match(display_chosen_size(&drm->display), drm->display.size);
    return commit_mode(drm, is_smaller ? &drm->smaller_mode : planned_mode(drm), view,
                       DRM_MODE_ATOMIC_TEST_ONLY);
}

static int set_shown_mode(struct drm_display *drm)
{
    const struct drm_output *output = &drm->output;
    drmModeModeInfo *mode = shown_mode(drm);
    struct screen_buffer *front = &drm->buffers[drm->front].screen;
    if (!sizes_match(front->size, drm_mode_size(mode))) {
        /* It was drawn at another size. */
        memset(front->pixels, 0, drm->buffers[drm->front].bytes);
        memset(&front->held, 0, sizeof front->held);
    }
    if (drm->is_atomic)
        return commit_mode(drm, mode, plane_view_whole(drm_mode_size(mode)), 0);
    drmModeSetCursor(output->card.fd, output->crtc, 0, 0, 0);
    return drmModeSetCrtc(output->card.fd, output->crtc, drm->buffers[drm->front].framebuffer, 0, 0,
                          &output->connector->connector_id, 1, mode);
}

int drm_set_mode(struct drm_display *drm)
{
    drm->pending = drm->queued = NO_BUFFER;
    drm->display.has_queued = false;
    drm->stalled_since_ns = drm->display.dispatch_by_ns = 0;
    drm->display.is_flipping = false;
    drm->display.is_blank = true;
    drm_damage_forget(drm);
    drm->is_smaller = !sizes_match(display_chosen_size(&drm->display), drm->display.size);
    int result = set_shown_mode(drm);
    if (result != 0 && drm->is_smaller) {
        drm->smaller_mode = (drmModeModeInfo){ 0 };
        drm->is_smaller = false;
        result = set_shown_mode(drm);
    }
    drm->tested_view = (struct plane_view){ 0 };
    drm_describe(drm);
    return result;
}

static bool plane_can_scale(const struct drm_display *drm)
{
    const struct size half = { planned_mode(drm)->hdisplay / 2, planned_mode(drm)->vdisplay / 2 };
    const struct plane_view doubled = { half,
                                        { 0, 0, 2 * half.w, 2 * half.h },
                                        drm->plane.sharp_filter >= 0 };
    return drm->config.plane_scaling != PLANE_SCALING_OFF && drm->is_atomic &&
           drm->buffer_count > 1 &&
           commit_mode(drm, planned_mode(drm), doubled, DRM_MODE_ATOMIC_TEST_ONLY) == 0;
}

/* None if the user chose a mode, with --mode or the kernel's video=. */
static drmModeModeInfo find_smaller_mode(const struct drm_display *drm)
{
    const drmModeConnector *connector = drm->output.connector;
    const drmModeModeInfo *mode = planned_mode(drm);
    if (drm->config.mode.size.w > 0 || mode->type & DRM_MODE_TYPE_USERDEF)
        return (drmModeModeInfo){ 0 };
    /* i915 drives a built-in panel at its native timings and scales any mode to fit. */
    const bool takes_any_size = strcmp(drm->output.card.driver, "i915") == 0 &&
                                (connector->connector_type == DRM_MODE_CONNECTOR_LVDS ||
                                 connector->connector_type == DRM_MODE_CONNECTOR_eDP);
    return drm_smaller_mode(mode, connector->modes, connector->count_modes, takes_any_size);
}

/* Makes the buffers, as many as there is memory for, and tests the mode if the driver can. */
static int prepare(struct drm_display *drm)
{
    free_buffers(drm);
    int result = add_buffer(drm);
    if (result == 0 && drm->is_atomic)
        result =
            commit_mode(drm, planned_mode(drm), plane_view_whole(drm_mode_size(planned_mode(drm))),
                        DRM_MODE_ATOMIC_TEST_ONLY);
    if (result != 0)
        return result;
    while (drm->buffer_count < DUMB_BUFFER_MAX && add_buffer(drm) == 0)
        continue;
    drm->plane_scales = plane_can_scale(drm);
    drm->smaller_mode = find_smaller_mode(drm);
    drm->is_smaller = false;
    drm_describe(drm);
    return 0;
}

/* A listed mode can still be rejected. When atomic has failed on all, retry with the legacy API. */
static bool plan_next(struct drm_display *drm)
{
    if (++drm->attempt < drm->output.mode_count * DEPTHS_PER_MODE)
        return true;
    const bool can_try_legacy = drm->is_atomic;
    drm->attempt = 0;
    drm->is_atomic = false;
    return can_try_legacy;
}

static bool give_up(const struct drm_display *drm, int result, struct error *err)
{
    char mode[MODE_TEXT_SIZE];
    mode_request_format(drm_mode_describe(planned_mode(drm)), mode);
    if (result == -ENOMEM)
        return FAIL(err,
                    "%s has no memory for a %s buffer; try a smaller --mode, or on a Pi a larger "
                    "cma=",
                    drm->output.card.path, mode);
    return FAIL(err, "%s refuses %s in %s: %s; try another --mode or --depth",
                drm->output.card.path, mode, dumb_format_name(planned_depth(drm)),
                strerror(-result));
}

static bool resume(struct display *display, struct error *err)
{
    struct drm_display *drm = (struct drm_display *)display;
    /* Before, since a legacy modeset fails on a plane left sideways; and after, since a driver may
     * refuse a change for the last master's picture that it allows for ours. */
    drm_inherited_clear(drm);
    int result = drm_set_mode(drm);
    while (result != 0 && plan_next(drm)) {
        result = prepare(drm);
        result = result == 0 ? drm_set_mode(drm) : result;
    }
    drm->is_shown = result == 0;
    if (drm->is_shown)
        drm_inherited_clear(drm);
    return drm->is_shown || give_up(drm, result, err);
}

static bool has_same_modes(const drmModeConnector *a, const drmModeConnector *b)
{
    for (int i = 0; i < a->count_modes; i++) {
        bool is_in_both = false;
        for (int j = 0; j < b->count_modes; j++)
            is_in_both |= drm_modes_match(&a->modes[i], &b->modes[j]);
        if (!is_in_both)
            return false;
    }
    return a->count_modes == b->count_modes;
}

/* A link that has failed is trained again by setting the mode. */
static bool needs_modeset(const struct drm_output *output, const drmModeConnector *now)
{
    const int fd = output->card.fd;
    return drm_connector_crtc(fd, now) != output->crtc ||
           drm_property_find(fd, now->connector_id, "link-status").value ==
               DRM_MODE_LINK_STATUS_BAD;
}

/* Keeps the screen if it is still there with the same modes, and no better one has come. */
static bool rescan(struct display *display)
{
    struct drm_display *drm = (struct drm_display *)display;
    const struct drm_output *output = &drm->output;
    if (device_node_is_removed(output->card.fd))
        return false;
    drmModeConnector *now = drmModeGetConnector(output->card.fd, output->connector->connector_id);
    const bool is_same = now && now->connection == output->connector->connection &&
                         has_same_modes(now, output->connector) &&
                         !drm_output_is_outranked(output, &drm->config);
    const bool has_failed = is_same && drm->is_shown && needs_modeset(output, now);
    drmModeFreeConnector(now);
    if (!has_failed)
        return is_same;
    drm_await_last_flip(drm);
    return drm_set_mode(drm) == 0;
}

static void close_drm(struct display *display)
{
    struct drm_display *drm = (struct drm_display *)display;
    drmModeCrtc *crtc = drm->saved_crtc;
    if (drm->is_shown)
        drm_await_last_flip(drm);
    /* Restore the CRTC first: removing a framebuffer that is in use switches the screen off. */
    if (drm->is_shown && crtc && crtc->mode_valid)
        drmModeSetCrtc(drm->output.card.fd, crtc->crtc_id, crtc->buffer_id, crtc->x, crtc->y,
                       &drm->output.connector->connector_id, 1, &crtc->mode);
    drm_inherited_restore(drm);
    free_buffers(drm);
    drmModeFreeCrtc(crtc);
    drm_output_close(&drm->output);
    arena_free(&drm->arena);
}

static bool environment_says(const char *name)
{
    const char *value = getenv(name);
    return value && strcmp(value, "1") == 0;
}

static struct screen_notes lid_notes(const struct drm_output *output)
{
    const bool is_panel = drm_connector_is_panel(output->connector);
    return (struct screen_notes){
        .avoids_shut_lid = output->is_lid_shut && output->has_panel && !is_panel,
        .is_under_shut_lid = output->is_lid_shut && is_panel,
    };
}

struct display *drm_open(struct screen_search *request)
{
    static const struct display_driver driver = { .present = drm_present,
                                                  .close = close_drm,
                                                  .dispatch = drm_dispatch,
                                                  .resume = resume,
                                                  .plane_can_show = drm_plane_can_show,
                                                  .time_scaling = drm_time_scaling,
                                                  .rescan = rescan };
    struct drm_output output;
    if (!drm_output_find(request, &output))
        return NULL;
    const int fd = output.card.fd;
    struct arena arena = { 0 };
    struct drm_display *drm = ARENA_NEW(&arena, struct drm_display, 1);
    *drm = (struct drm_display){
        .display = { .driver = &driver, .fd = fd, .notes = lid_notes(&output) },
        .arena = arena,
        .config = request->config,
        .output = output,
        .plane.id = drm_primary_plane(&output),
        .saved_crtc = drmModeGetCrtc(fd, output.crtc),
        .pending = NO_BUFFER,
        .queued = NO_BUFFER,
    };
    drm->scaler = scaler_create(&drm->arena, request->simd);
    drm->is_atomic =
        !environment_says("WARPWAY_DRM_LEGACY") && drm_atomic_start(&output, &drm->plane);
    if (environment_says("WARPWAY_DRM_NO_DAMAGE"))
        drm->plane.damage_property = 0;
    drm_find_rotation(drm);
    drm_inherited_save(drm);
    int result = prepare(drm);
    while (result != 0 && plan_next(drm))
        result = prepare(drm);
    if (result == 0)
        return &drm->display;
    request->fault = FAULT_UNFIT;
    give_up(drm, result, request->err);
    close_drm(&drm->display);
    return NULL;
}
