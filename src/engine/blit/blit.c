/* Clips blits and fills, counts their cost and calls the kernels. */
#include "warpway/engine/blit/kernels.h"

#include <string.h>

/* The cost model; `make bench-prices` fits it. Per-pixel costs are in sixteenths of a unit. */
enum { CALL_PRICE = 107, ROW_PRICE = 4, PIXEL_PRICE_ONE = 16, FILL_PIXEL_PRICE = 13 };
static const uint8_t pixel_prices[BLIT_OP_COUNT] = {
    [BLIT_COPY] = 16,   [BLIT_MASK] = 29, [BLIT_BLEND] = 85,
    [BLIT_SHADOW] = 40, [BLIT_GLOW] = 26, [BLIT_FLASH] = 56,
};

static int price_of(int pixel_price, int w, int h)
{
    return CALL_PRICE + h * (ROW_PRICE + w * pixel_price / PIXEL_PRICE_ONE);
}

int blit_price(enum blit_op op, struct size size)
{
    return price_of(pixel_prices[op], size.w, size.h);
}

void blit(struct blitter *blitter, enum blit_op op, struct image dst, struct point at,
          struct image src)
{
    const struct rect area =
        rect_intersect(image_bounds(dst), (struct rect){ at.x, at.y, src.w, src.h });
    if (rect_is_empty(area))
        return;
    blitter->spent += (uint32_t)price_of(pixel_prices[op], area.w, area.h);
    blitter->kernels->ops[op](image_at(dst, area.x, area.y), dst.stride,
                              image_at(src, area.x - at.x, area.y - at.y), src.stride, area.w,
                              area.h);
}

void blit_fill(struct blitter *blitter, struct image dst, struct rect area, uint32_t colour)
{
    area = rect_intersect(image_bounds(dst), area);
    if (rect_is_empty(area))
        return;
    blitter->spent += (uint32_t)price_of(FILL_PIXEL_PRICE, area.w, area.h);
    blitter->kernels->fill(image_at(dst, area.x, area.y), dst.stride, colour, area.w, area.h);
}

void blit_fill_behind(struct blitter *blitter, struct image dst, struct rect area, uint32_t colour,
                      uint32_t backdrop)
{
    area = rect_intersect(image_bounds(dst), area);
    if (rect_is_empty(area))
        return;
    blitter->spent += (uint32_t)blit_price(BLIT_MASK, rect_size(area));
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            if (*image_at(dst, x, y) == backdrop)
                *image_at(dst, x, y) = colour;
        }
    }
}

void blit_onto_opaque(struct blitter *blitter, struct image dst, struct point at, struct image src)
{
    const struct rect area =
        rect_intersect(image_bounds(dst), (struct rect){ at.x, at.y, src.w, src.h });
    if (rect_is_empty(area))
        return;
    blitter->spent += (uint32_t)blit_price(BLIT_BLEND, rect_size(area));
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            const int first = x;
            while (x < area.x + area.w && *image_at(dst, x, y) >= OPAQUE_BLACK)
                x++;
            if (x > first)
                blitter->kernels->ops[BLIT_BLEND](image_at(dst, first, y), 0,
                                                  image_at(src, first - at.x, y - at.y), 0,
                                                  x - first, 1);
        }
    }
}

void blit_slide(struct blitter *blitter, struct image image, struct point step)
{
    const struct rect to =
        rect_intersect(image_bounds(image), (struct rect){ step.x, step.y, image.w, image.h });
    if (rect_is_empty(to) || (step.x == 0 && step.y == 0))
        return;
    blitter->spent += (uint32_t)blit_price(BLIT_COPY, rect_size(to));
    /* Rows go in the order that reads each before it is overwritten. */
    const int first = step.y > 0 ? to.y + to.h - 1 : to.y;
    const ptrdiff_t stride = step.y > 0 ? -image.stride : image.stride;
    uint32_t *dst = image_at(image, to.x, first);
    const uint32_t *src = image_at(image, to.x - step.x, first - step.y);
    if (step.y != 0) {
        blitter->kernels->ops[BLIT_COPY](dst, stride, src, stride, to.w, to.h);
        return;
    }
    for (int y = 0; y < to.h; y++)
        memmove(dst + y * stride, src + y * stride, (size_t)to.w * sizeof *dst);
}

void blit_shrink(struct image dst, struct point at, struct image src, int factor)
{
    /* Four samples per output pixel keep the cost independent of the source size. */
    const uint32_t quarter_bits = 0x003f3f3f;
    const int apart = factor / 2;
    const struct rect area = rect_intersect(
        image_bounds(dst), (struct rect){ at.x, at.y, src.w / factor, src.h / factor });
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint32_t *upper = image_at(src, (area.x - at.x) * factor, (y - at.y) * factor);
        const uint32_t *lower = upper + (ptrdiff_t)apart * src.stride;
        for (int x = area.x; x < area.x + area.w; x++, upper += factor, lower += factor)
            *image_at(dst, x, y) =
                OPAQUE_BLACK + (upper[0] >> 2 & quarter_bits) + (upper[apart] >> 2 & quarter_bits) +
                (lower[0] >> 2 & quarter_bits) + (lower[apart] >> 2 & quarter_bits);
    }
}
