/* The decoders behind image_file_measure and image_file_decode. */
#ifndef WARPWAY_SRC_ENGINE_BLIT_IMAGE_FORMATS_H
#define WARPWAY_SRC_ENGINE_BLIT_IMAGE_FORMATS_H

#include "warpway/engine/blit.h"

enum image_format { IMAGE_PNG, IMAGE_BMP, IMAGE_JPEG, IMAGE_GIF };

const char *image_format_name(enum image_format format);
/* Sets size, if the limits allow it. */
bool image_size_within_limits(int64_t width, int64_t height, struct size *size, struct error *err);
/* Converts from R, G, B, A bytes, in place. */
void image_premultiply(uint32_t *pixels, int count);

/* Each starts at the start of the file, and measuring leaves it there. */
bool png_measure(FILE *file, struct size *size, struct error *err);
bool png_decode(struct arena *arena, FILE *file, struct size size, struct image *image,
                struct error *err);
bool stb_measure(enum image_format format, FILE *file, struct size *size, struct error *err);
bool stb_decode(enum image_format format, struct arena *arena, FILE *file, struct size size,
                size_t spare_bytes, struct image *image, struct error *err);
bool jpeg_check_segments(FILE *file, struct error *err);

#endif
