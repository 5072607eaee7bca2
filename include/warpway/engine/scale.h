/* The scaler: fits a finished picture to a screen, and writes it there. */
#ifndef WARPWAY_ENGINE_SCALE_H
#define WARPWAY_ENGINE_SCALE_H

#include "warpway/engine/blit.h"

/* Pictures: what a frame hands to a display. */

enum { PATCH_MAX = 40, PICTURE_SIDE_MAX = 2048 };

struct patch {
    struct image image;
    struct point at;
    uint32_t version;       /* Add 1 when its pixels change. */
    bool is_inside_another; /* Such as a field in its panel. picture_add sets it. */
};

struct picture { /* Patches cover it, and where they overlap they share their pixels. */
    uint32_t id;
    struct size size;
    struct patch patches[PATCH_MAX];
    int patch_count;
};

void picture_init(struct picture *picture, struct size size);
struct patch *picture_add(struct picture *picture, struct image image, struct point at);
struct image picture_flatten(struct arena *arena, const struct picture *picture);

/* Fitting: where a picture goes on a screen. docs/screens.md has the rules. */

enum { SCREEN_SIDE_MAX = 8192, SAFE_AREA_MAX = 15 };
enum scaling { SCALING_AUTO, SCALING_WHOLE, SCALING_FIT, SCALING_NEAREST, SCALING_COUNT };
enum filter { FILTER_SMOOTH, FILTER_NEAREST };
/* How far the picture is turned clockwise. */
enum rotation {
    ROTATION_AUTO,
    ROTATION_0,
    ROTATION_90,
    ROTATION_180,
    ROTATION_270,
    ROTATION_COUNT
};
/* The shape of the glass, before any rotation. Auto is square pixels, but 4:3 in a TV's modes. */
enum aspect {
    ASPECT_AUTO,
    ASPECT_SQUARE_PIXELS,
    ASPECT_4_3,
    ASPECT_5_4,
    ASPECT_16_10,
    ASPECT_16_9,
    ASPECT_COUNT,
};

struct scaling_options { /* What is asked for. { 0 } is the default. */
    enum scaling scaling;
    enum rotation rotation;
    enum aspect aspect;
    int factor_max; /* For whole scaling; or 0 for the largest that fits. */
    int safe_area;  /* Percent of the screen left black at each edge. */
    bool has_scanlines;
};

struct fit { /* What comes of it. */
    struct size screen;
    struct rect area;    /* Of the screen. The rest is black. */
    struct size rotated; /* The picture's size once it is turned. */
    enum rotation rotation;
    enum filter filter;
    bool has_scanlines;
};

/* Cheap enough to call for every frame. */
struct fit fit_picture(struct size picture, struct size screen,
                       struct scaling_options scaling_options);
/* The screen as its viewer sees it, measured in the pixels of a picture fitted to it. */
struct size fit_room(struct size picture, struct size screen,
                     struct scaling_options scaling_options);
struct size fit_scaled_size(struct fit fit, struct size part); /* Of part of the picture. */
bool fit_is_whole(struct fit fit);
/* Whether repeating each pixel is all the scaling that it takes, with no filter or scanlines. */
bool fit_only_repeats(struct fit fit);
/* For hardware that scales: the picture only turned, in a buffer to be shown at fit.area. */
struct fit fit_unscaled(struct fit fit);
int scaler_factor(struct size picture, struct size screen); /* The largest whole one, or 0. */

/* The scaler writes a picture to a screen's buffer: front to back, and without reading it. */

struct channel {
    uint8_t shift, bits; /* At most 8 bits. */
};

struct pixel_format { /* A little-endian word. In the picture, bits of no channel are set. */
    uint8_t bytes;    /* 2, 3 or 4. */
    struct channel red, green, blue;
};

#define FORMAT_XRGB8888 ((struct pixel_format){ 4, { 16, 8 }, { 8, 8 }, { 0, 8 } })
#define FORMAT_RGB888 ((struct pixel_format){ 3, { 16, 8 }, { 8, 8 }, { 0, 8 } })
#define FORMAT_RGB565 ((struct pixel_format){ 2, { 11, 5 }, { 5, 6 }, { 0, 5 } })
bool pixel_format_is_usable(struct pixel_format format);

struct screen_buffer {
    void *pixels;
    int pitch; /* In bytes. */
    struct size size;
    struct pixel_format format;
    struct { /* The scaler's own. Zero at first, and whenever something else has drawn there. */
        uint32_t picture_id, versions[PATCH_MAX];
        struct fit fit;
    } held;
};

struct screen_buffer screen_buffer_of(struct image image);
struct screen_buffer screen_buffer_create(struct arena *arena, struct size size,
                                          struct pixel_format format);
struct image screen_buffer_read(struct arena *arena,
                                const struct screen_buffer *buffer); /* Slow. */

struct scaler *scaler_create(struct arena *arena, enum simd_level level);
void scaler_set_simd(struct scaler *scaler, enum simd_level level);
/* Writes only what this buffer lacks. The fit is for this picture, and the buffer's size. */
void scaler_present(struct scaler *scaler, const struct picture *picture, struct fit fit,
                    struct screen_buffer *buffer);
/* The processor time that the picture's first patch takes. It leaves the buffer in disorder. */
int64_t scaler_time_view(struct scaler *scaler, const struct picture *picture, struct fit fit,
                         struct screen_buffer *buffer);
/* Whether its stores go round the cache. It times both kinds in its first 24 frames. */
bool scaler_streams(const struct scaler *scaler);

#endif
