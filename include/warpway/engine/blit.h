/* The blitter: the only code that writes pixels. */
#ifndef WARPWAY_ENGINE_BLIT_H
#define WARPWAY_ENGINE_BLIT_H

#include "warpway/base.h"

/* Images: premultiplied ARGB. An image does not own its pixels. */

#define OPAQUE_BLACK UINT32_C(0xff000000)
enum { PIXELS_PER_CACHE_LINE = 16 };
enum { IMAGE_SIDE_MAX = 16384, IMAGE_PIXEL_MAX = 1 << 24 }; /* For image files. */

struct image {
    uint32_t *pixels;
    int w, h;
    int stride; /* In pixels. */
};

static inline struct rect image_bounds(struct image image)
{
    return (struct rect){ 0, 0, image.w, image.h };
}

static inline uint32_t *image_at(struct image image, int x, int y)
{
    return image.pixels + (ptrdiff_t)y * image.stride + x;
}

/* A sub-image that shares the pixels. area must lie inside the image. */
static inline struct image image_part(struct image image, struct rect area)
{
    return (struct image){ image_at(image, area.x, area.y), area.w, area.h, image.stride };
}

struct image image_create(struct arena *arena, struct size size); /* Transparent. */
uint64_t image_hash(struct image image);                          /* Ignores alpha. */
bool image_load_png(struct arena *arena, const char *path, struct image *image, struct error *err);
bool image_save_png(struct image image, const char *path, struct error *err);
/* For PNG, BMP, JPEG and GIF files, whatever their names. These read from the start of the file,
 * and their errors do not include its name. Measuring decodes nothing. */
bool image_file_measure(FILE *file, struct size *size, struct error *err);
/* size is what was measured. Besides the image, decoding takes up to spare_bytes for a while. */
bool image_file_decode(struct arena *arena, FILE *file, struct size size, size_t spare_bytes,
                       struct image *image, struct error *err);

/* For saving a picture too large for memory: it is painted one band of rows at a time. */
struct band_painter {
    struct size size;
    void (*paint)(void *user, struct image band, int top);
    void *user;
};

bool png_save_bands(const struct band_painter *painter, const char *path, struct error *err);

/* Instruction sets. Every level gives the same pixels. */

enum simd_level { SIMD_SCALAR, SIMD_SSE2, SIMD_SSSE3, SIMD_AVX2, SIMD_NEON, SIMD_LEVEL_COUNT };
extern const char *const simd_names[SIMD_LEVEL_COUNT];
bool simd_is_usable(enum simd_level level); /* In this build, on this CPU. */
enum simd_level simd_best(void);

/* Drawing. Everything is clipped to the destination: draw into an image_part to clip further. */

enum blit_op {
    BLIT_COPY,
    BLIT_MASK,   /* Copies the pixels whose alpha is 128 or more. */
    BLIT_BLEND,  /* Source over destination. */
    BLIT_SHADOW, /* Halves the destination under the pixels that BLIT_MASK would copy. */
    BLIT_GLOW,   /* Adds, up to white. */
    BLIT_FLASH,  /* Copies the fully opaque pixels, halfway to white. */
    BLIT_OP_COUNT,
};

struct blitter {
    const struct blit_kernels *kernels;
    enum simd_level level;
    uint32_t spent; /* Cost units used so far. The owner reads and resets it. */
};

struct blitter blitter_for(enum simd_level level);
void blit(struct blitter *blitter, enum blit_op op, struct image dst, struct point at,
          struct image src);
void blit_fill(struct blitter *blitter, struct image dst, struct rect area, uint32_t colour);
/* Fills only those pixels that show the backdrop's colour. For small areas. */
void blit_fill_behind(struct blitter *blitter, struct image dst, struct rect area, uint32_t colour,
                      uint32_t backdrop);
/* Like BLIT_BLEND, but changes only the opaque pixels of dst. For small areas. */
void blit_onto_opaque(struct blitter *blitter, struct image dst, struct point at, struct image src);
/* Scrolls an image in place. The uncovered edges keep their old pixels. */
void blit_slide(struct blitter *blitter, struct image image, struct point step);
/* Downscales by an integer factor. For debug views: it is slow, and not counted in `spent`. */
void blit_shrink(struct image dst, struct point at, struct image src, int factor);

/* The cost of a blit, where one unit is one pixel copied. The same on every machine. */
int blit_price(enum blit_op op, struct size size);

/* Sprites: read-only, with transparent borders trimmed. */

struct sprite {
    struct image image;
    struct point offset; /* From the centre of the frame to the corner of image. */
    enum blit_op op;     /* The cheapest op that draws it correctly. */
};

struct sheet {
    const struct sprite *frames;
    int frame_count;
};

/* Returns the bounding box of the visible pixels, and sets the cheapest op that draws them. */
struct rect image_trim(struct image image, enum blit_op *op);
/* The strip holds frame_count equal frames side by side. The sheet keeps its own copy. */
struct sheet sheet_cut(struct arena *arena, struct image strip, int frame_count);
bool sheet_load(struct arena *arena, const char *path, int frame_count, struct sheet *sheet,
                struct error *err);

static inline struct rect sprite_area(const struct sprite *sprite, struct point centre)
{
    return rect_at(point_add(centre, sprite->offset),
                   (struct size){ sprite->image.w, sprite->image.h });
}

/* The staging image: one image, in which all drawing happens, cut into regions top to bottom. */

enum region {
    REGION_A, /* What the player sees. Moving things are drawn only here. */
    REGION_B, /* The scrolling background. */
    REGION_C, /* The level's blocks. */
    REGION_P, /* Panels and HUD fields. */
    REGION_COUNT,
};

struct staging {
    struct image whole;
    struct image regions[REGION_COUNT];
};

struct staging staging_create(struct arena *arena, const struct size sizes[REGION_COUNT]);

#endif
