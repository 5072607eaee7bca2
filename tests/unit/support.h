/* What every suite needs: assertions, images to work on, and files to read. */
#ifndef WARPWAY_SUPPORT_H
#define WARPWAY_SUPPORT_H

#include "warpway/engine/scale.h"

#include <check.h>
#include <string.h>

Suite *test_suite(void); /* Each test_NAME.c defines it. */

/* A test becomes a case of its own name, so that CK_RUN_CASE can pick it. */
void add_test(Suite *suite, const TTest *test);
void add_loop_test(Suite *suite, const TTest *test, int count); /* _i is in 0..count-1. */

/* For inner loops: ck_assert writes to a file even when it passes. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))
#define EXPECT_TEXT(text, part) \
    EXPECT(strstr((text), (part)), "\"%s\" lacks \"%s\"", (text), (part))
void expect_rect(struct rect got, struct rect want);

extern struct arena test_arena; /* Lasts as long as the test. */

const char *repeated(const char *text, int count); /* In test_arena. */

/* Images. These live in test_arena, and hold premultiplied pixels. */

enum alpha_kind {
    ALPHA_OPAQUE,
    ALPHA_ONE_BIT,
    ALPHA_ANY, /* Biased towards the values at which kernels branch. */
    ALPHA_KIND_COUNT,
};

uint32_t random_pixel(struct random *random, enum alpha_kind kind);
struct image random_image(struct random *random, struct size size, enum alpha_kind kind);
struct image plain_image(struct size size, uint32_t colour);
struct image copy_of_image(struct image image);

/* These use no code of the blitter's, so they can judge it. */
void naive_fill(struct image dst, struct rect area, uint32_t colour);
void naive_blit(enum blit_op op, struct image dst, struct point at, struct image src);
void naive_upscale(struct image dst, struct point at, struct image src,
                   int factor); /* Unclipped. */

bool images_match(struct image a, struct image b);
/* Fails with the first pixel that differs, and the case that the format describes. */
void expect_image(struct image got, struct image want, const char *format, ...) PRINTF_LIKE(3);

/* Files, in a folder that is removed when the suite ends. The paths live in test_arena. */

void temp_folder_create(void);
void temp_folder_remove(void);
const char *temp_path(const char *name);
const char *write_bytes(const char *name, const void *bytes, size_t length);
const char *write_text(const char *name, const char *text);
/* Unlike image_save_png it keeps alpha. The pixels are written as they are, as straight ARGB. */
const char *write_png(const char *name, struct image image);

#endif
