/* Rotates pictures in steps of 90 degrees. */
#include "scaler.h"

/* Where r ends up when an image of this size is rotated. */
static struct rect rotate_rect(struct rect r, struct size size, enum rotation rotation)
{
    const int right = size.w - r.x - r.w, below = size.h - r.y - r.h;
    switch (rotation) {
    case ROTATION_90:
        return (struct rect){ below, r.x, r.h, r.w };
    case ROTATION_180:
        return (struct rect){ right, below, r.w, r.h };
    case ROTATION_270:
        return (struct rect){ r.y, right, r.h, r.w };
    default:
        return r;
    }
}

static enum rotation opposite(enum rotation rotation)
{
    return rotation == ROTATION_90    ? ROTATION_270
           : rotation == ROTATION_270 ? ROTATION_90
                                      : rotation;
}

static struct image upside_down(struct image image)
{
    return (struct image){ image_at(image, 0, image.h - 1), image.w, image.h, -image.stride };
}

static void rotate_image(const struct scale_kernels *kernels, struct image dst, struct image src,
                         enum rotation rotation)
{
    blit_kernel *kernel = rotation == ROTATION_0     ? kernels->copy
                          : rotation == ROTATION_180 ? kernels->mirror
                                                     : kernels->transpose;
    if (rotation == ROTATION_90 || rotation == ROTATION_180)
        src = upside_down(src);
    else if (rotation == ROTATION_270)
        dst = upside_down(dst);
    kernel(dst.pixels, dst.stride, src.pixels, src.stride, src.w, src.h);
}

struct rect rotate_patch(const struct picture *picture, const struct patch *patch,
                         enum rotation rotation)
{
    return rotate_rect((struct rect){ patch->at.x, patch->at.y, patch->image.w, patch->image.h },
                       picture->size, rotation);
}

void rotate_picture(const struct scale_kernels *kernels, struct image dst, struct point corner,
                    const struct picture *picture, enum rotation rotation)
{
    const struct rect wanted = { corner.x, corner.y, dst.w, dst.h };
    for (int i = 0; i < picture->patch_count; i++) {
        const struct patch *patch = &picture->patches[i];
        if (patch->is_inside_another)
            continue;
        const struct rect whole = rotate_patch(picture, patch, rotation),
                          part = rect_intersect(whole, wanted);
        if (rect_is_empty(part))
            continue;
        const struct rect source =
            rotate_rect(rect_from(part, rect_corner(whole)), rect_size(whole), opposite(rotation));
        rotate_image(kernels, image_part(dst, rect_from(part, corner)),
                     image_part(patch->image, source), rotation);
        if (part.w == wanted.w && part.h == wanted.h)
            return;
    }
}
