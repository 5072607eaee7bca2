/* The scaler: fits a finished picture to a screen, and writes it there. */
#ifndef WARPWAY_ENGINE_SCALE_H
#define WARPWAY_ENGINE_SCALE_H

#include "warpway/engine/blit.h"

/* Pictures: a finished frame, as rectangular patches that are versioned for damage tracking. */

enum { PATCH_MAX = 40, PICTURE_SIDE_MAX = 2048 };

struct patch {
    struct image image;
    struct point at;
    uint32_t version;       /* Increment when its pixels change. */
    bool is_inside_another; /* Such as a field in its panel. picture_add sets it. */
};

/* The patches cover the picture, and share their pixels where they overlap. The first is the view.
 * A picture does not own the pixels. */
struct picture {
    uint32_t id;
    struct size size;
    struct patch patches[PATCH_MAX];
    int patch_count;
};

/* Not thread-safe: ids come from a global counter. */
void picture_init(struct picture *picture, struct size size);
struct patch *picture_add(struct picture *picture, struct image image, struct point at);
struct image picture_flatten(struct arena *arena, const struct picture *picture);

/* Fitting: where a picture goes on a screen. docs/screens.md has the rules. */

enum { SCREEN_SIDE_MAX = 8192, SAFE_AREA_MAX = 15 };
enum scaling { SCALING_AUTO, SCALING_WHOLE, SCALING_FIT, SCALING_NEAREST, SCALING_COUNT };
enum filter { FILTER_SMOOTH, FILTER_NEAREST };
/* Clockwise rotation of the picture. */
enum rotation {
    ROTATION_AUTO,
    ROTATION_0,
    ROTATION_90,
    ROTATION_180,
    ROTATION_270,
    ROTATION_COUNT
};
/* The screen's physical aspect ratio, before rotation. Auto assumes square pixels, except for 4:3
 * in TV modes. */
enum aspect {
    ASPECT_AUTO,
    ASPECT_SQUARE_PIXELS,
    ASPECT_4_3,
    ASPECT_5_4,
    ASPECT_16_10,
    ASPECT_16_9,
    ASPECT_COUNT,
};

/* The request. { 0 } is the default. */
struct scaling_options {
    enum scaling scaling;
    enum rotation rotation;
    enum aspect aspect;
    int factor_max; /* For integer scaling; 0 for the largest that fits. */
    int safe_area;  /* Percent of the screen left black at each edge. */
    bool has_scanlines;
};

/* The resulting placement. */
struct fit {
    struct size screen;
    struct rect area;    /* In screen pixels. The rest is black. */
    struct size rotated; /* The picture's size after rotation. */
    enum rotation rotation;
    enum filter filter;
    bool has_scanlines;
};

/* Cheap enough to call for every frame. */
struct fit fit_picture(struct size picture, struct size screen,
                       struct scaling_options scaling_options);
/* The usable screen size as the viewer sees it, in pixels of the fitted picture. */
struct size fit_room(struct size picture, struct size screen,
                     struct scaling_options scaling_options);
struct size fit_scaled_size(struct fit fit, struct size part); /* Of part of the picture. */
bool fit_is_whole(struct fit fit);
/* Whether scaling is plain pixel replication, with no filter or scanlines. */
bool fit_only_repeats(struct fit fit);
/* For hardware scaling: the picture rotated but not scaled, in a buffer to be shown at fit.area. */
struct fit fit_unscaled(struct fit fit);
int scaler_factor(struct size picture, struct size screen); /* Largest integer factor, or 0. */

/* The scaler writes a picture to a screen's buffer: front to back, and without reading it. */

struct channel {
    uint8_t shift, bits; /* At most 8 bits. */
};

/* A little-endian word. Within the picture, unused bits are written as 1. */
struct pixel_format {
    uint8_t bytes; /* 2, 3 or 4. */
    struct channel red, green, blue;
};

#define FORMAT_XRGB8888 ((struct pixel_format){ 4, { 16, 8 }, { 8, 8 }, { 0, 8 } })
#define FORMAT_RGB888 ((struct pixel_format){ 3, { 16, 8 }, { 8, 8 }, { 0, 8 } })
#define FORMAT_RGB565 ((struct pixel_format){ 2, { 11, 5 }, { 5, 6 }, { 0, 5 } })
bool pixel_format_is_usable(struct pixel_format format);

struct buffer_contents { /* { 0 } for unknown. */
    uint32_t picture_id, versions[PATCH_MAX];
    struct fit fit;
};

#define EVERYTHING_DIFFERS UINT64_MAX /* The borders too. */
/* A bit for each patch that differs; or EVERYTHING_DIFFERS. */
uint64_t buffer_contents_compare(const struct buffer_contents *a, const struct buffer_contents *b);
/* The parts of the screen that the patches with these bits affect. Returns how many. */
int fit_patch_areas(struct fit fit, const struct picture *picture, uint64_t patches,
                    struct rect areas[PATCH_MAX]);

struct screen_buffer {
    void *pixels;
    int pitch; /* In bytes. */
    struct size size;
    struct pixel_format format;
    /* Kept by the scaler. Zero it at first, and whenever anything else draws into the buffer. */
    struct buffer_contents held;
};

struct screen_buffer screen_buffer_of(struct image image);
struct screen_buffer screen_buffer_create(struct arena *arena, struct size size,
                                          struct pixel_format format);
/* Slow, and more so from a real screen's memory. */
struct image screen_buffer_read(struct arena *arena, const struct screen_buffer *buffer);

struct scaler *scaler_create(struct arena *arena, enum simd_level level);
void scaler_set_simd(struct scaler *scaler, enum simd_level level);
enum { SCALER_PROBE_FRAMES = 24 }; /* It chooses between plain and streaming stores in these. */
/* When the number of a benchmark's run changes, it chooses afresh, as a new process would. */
void scaler_set_run(struct scaler *scaler, unsigned run);
/* Writes only the patches that are out of date in this buffer. fit must be for this picture and
 * this buffer's size. */
void scaler_present(struct scaler *scaler, const struct picture *picture, struct fit fit,
                    struct screen_buffer *buffer);
/* The CPU time, in ns, to scale the picture's first patch. Overwrites the buffer, so the next
 * present redraws all of it. */
int64_t scaler_time_view(struct scaler *scaler, const struct picture *picture, struct fit fit,
                         struct screen_buffer *buffer);
/* Whether it uses streaming (non-temporal) stores. */
bool scaler_streams(const struct scaler *scaler);

#endif
