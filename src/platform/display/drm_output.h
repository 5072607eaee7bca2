/* Shared by the DRM driver's files: output selection, dumb buffers, atomic commits and page
 * flips. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_DRM_OUTPUT_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_DRM_OUTPUT_H

#include "drm_card.h"
#include "screen.h"

struct drm_output {
    struct drm_card card;
    drmModeConnector *connector; /* Its modes are best first. */
    int mode_count;              /* How many of them may be tried. */
    uint32_t crtc;
    int crtc_index;
    bool is_lid_shut, has_panel; /* A laptop's, on any card that was examined. */
    unsigned hinted_turns;       /* drm_hinted_turns of every card. */
};

/* Tries every card. On success we are the card's master. */
bool drm_output_find(struct screen_search *request, struct drm_output *output);
void drm_output_close(struct drm_output *output);
/* Whether a screen has appeared that is surer to be seen than this one. */
bool drm_output_is_outranked(const struct drm_output *output, const struct screen_config *config);
/* A bit for each number of clockwise quarter turns that one of the card's connectors asks for. */
unsigned drm_hinted_turns(const struct drm_card *card, const struct screen_config *config);

struct dumb_buffer {
    struct screen_buffer screen;
    uint32_t handle, framebuffer;
    size_t bytes;
};

const char *dumb_format_name(enum screen_depth depth);
/* The int functions here return 0 or a negative errno. This leaves nothing behind if it fails. */
int dumb_buffer_create(int fd, struct size size, enum screen_depth depth,
                       struct dumb_buffer *buffer);
void dumb_buffer_destroy(int fd, struct dumb_buffer *buffer); /* Accepts { 0 }. */

/* A source rectangle at a buffer's top left, and its destination on the screen. */
struct plane_view {
    struct size source;
    struct rect area;
    bool is_sharp;
};

static inline struct plane_view plane_view_whole(struct size screen)
{
    return (struct plane_view){ screen, { 0, 0, screen.w, screen.h }, false };
}

static inline bool plane_views_match(struct plane_view a, struct plane_view b)
{
    return sizes_match(a.source, b.source) && a.is_sharp == b.is_sharp && a.area.x == b.area.x &&
           a.area.y == b.area.y && sizes_match(rect_size(a.area), rect_size(b.area));
}

enum { PLANE_PROPERTY_COUNT = 8 };

struct drm_plane {
    uint32_t id, properties[PLANE_PROPERTY_COUNT];
    int64_t sharp_filter;     /* SCALING_FILTER's nearest-neighbour value, or -1. */
    uint32_t damage_property; /* FB_DAMAGE_CLIPS; or 0, to send none. */
};

uint32_t drm_primary_plane(const struct drm_output *output); /* Its id, or 0. */
/* False if the driver has only the legacy calls. */
bool drm_atomic_start(const struct drm_output *output, struct drm_plane *plane);
/* Flags are the ioctl's, so these two accept DRM_MODE_ATOMIC_TEST_ONLY. */
int drm_atomic_set_mode(const struct drm_output *output, const struct drm_plane *plane,
                        const drmModeModeInfo *mode, uint32_t framebuffer, struct plane_view view,
                        uint32_t flags);
int drm_atomic_flip(int fd, const struct drm_plane *plane, uint32_t framebuffer,
                    struct plane_view view, uint32_t clips, uint32_t flags, uintptr_t event_data);

enum { DUMB_BUFFER_MAX = DISPLAY_BUFFER_MAX, NO_BUFFER = -1 };

enum { CLIP_BLOB_MAX = 64 };

struct clip_list {
    int count;
    struct drm_mode_rect rects[PATCH_MAX];
};

struct drm_damage {
    struct buffer_contents on_screen; /* Once any pending flip is done. */
    struct plane_view view;           /* Likewise. */
    struct buffer_contents last_flipped[DUMB_BUFFER_MAX];
    struct clip_blob {
        uint32_t id;
        int64_t last_use;
        struct clip_list clips;
    } blobs[CLIP_BLOB_MAX];
    int64_t uses;
};

enum { INHERITED_COUNT = 9 };

struct drm_inherited { /* What the last DRM master left. */
    struct saved_property {
        uint32_t object;
        struct drm_property found;
        bool is_neutral;
        const void *blob; /* A copy; or NULL. */
        size_t blob_length;
    } properties[INHERITED_COUNT];
    struct saved_gamma {
        uint16_t *red, *green, *blue, *linear;
        uint32_t count; /* 0 if there is nothing to change. */
    } gamma;
    bool is_cleared;
};

struct drm_display {
    struct display display;
    struct arena arena;
    struct screen_config config;
    struct drm_output output;
    struct drm_plane plane;
    struct scaler *scaler;
    drmModeCrtc *saved_crtc; /* The state to restore on close. */
    struct drm_inherited inherited;
    int attempt; /* Which mode and depth, counted in the order that they are tried. */
    drmModeModeInfo smaller_mode; /* Its size is the display's smaller_mode. */
    bool is_smaller;              /* smaller_mode is set, showing the same buffers' top left. */
    bool is_atomic, is_shown;

    struct dumb_buffer buffers[DUMB_BUFFER_MAX];
    int buffer_count;
    int front, pending, queued; /* Scanned out; being flipped to; drawn but not submitted. */
    struct plane_view queued_view;
    uint32_t queued_clips; /* A blob; or 0 if all of it is new. */
    int64_t queued_after_ns;
    uintptr_t flip_number;
    unsigned last_sequence;
    int64_t stalled_since_ns; /* When flips became late or busy, with no event; or 0. */
    bool was_flip_rejected;   /* The last flip failed, other than with EBUSY. */

    bool plane_scales;
    struct plane_view tested_view;
    bool is_tested_view_good;

    struct drm_damage damage;
};

int drm_set_mode(struct drm_display *drm); /* Blocks, and ends any pending flip. */
int drm_test_view(const struct drm_display *drm, struct plane_view view);
void drm_describe(struct drm_display *drm);
bool drm_present(struct display *display, const struct picture *picture, struct error *err);
bool drm_plane_can_show(struct display *display, struct fit fit);
int64_t drm_time_scaling(struct display *display, const struct picture *picture);
bool drm_dispatch(struct display *display, struct error *err);
void drm_await_last_flip(struct drm_display *drm);

void drm_find_rotation(struct drm_display *drm);

void drm_inherited_save(struct drm_display *drm);
void drm_inherited_clear(struct drm_display *drm);
void drm_inherited_restore(const struct drm_display *drm);

/* For the queued buffer, which has just been drawn from this picture. */
uint32_t drm_damage_clips(struct drm_display *drm, const struct picture *picture);
void drm_damage_note_flip(struct drm_display *drm); /* The driver has accepted the queued buffer. */
void drm_damage_forget(struct drm_display *drm);    /* Each buffer's next flip is sent whole. */

#endif
