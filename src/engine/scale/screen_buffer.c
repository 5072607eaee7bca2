/* Screen buffers and their pixel formats. */
#include "warpway/engine/scale.h"

#include <string.h>

static bool channel_is_usable(struct channel channel, int bytes)
{
    return channel.bits >= 1 && channel.bits <= 8 && channel.shift + channel.bits <= 8 * bytes;
}

bool pixel_format_is_usable(struct pixel_format format)
{
    return format.bytes >= 2 && format.bytes <= 4 && channel_is_usable(format.red, format.bytes) &&
           channel_is_usable(format.green, format.bytes) &&
           channel_is_usable(format.blue, format.bytes);
}

struct screen_buffer screen_buffer_of(struct image image)
{
    return (struct screen_buffer){ .pixels = image.pixels,
                                   .pitch = image.stride * (int)sizeof *image.pixels,
                                   .size = { image.w, image.h },
                                   .format = FORMAT_XRGB8888 };
}

struct screen_buffer screen_buffer_create(struct arena *arena, struct size size,
                                          struct pixel_format format)
{
    return (struct screen_buffer){ .pixels = arena_alloc(arena, (size_t)size.w * (size_t)size.h,
                                                         format.bytes),
                                   .pitch = size.w * format.bytes,
                                   .size = size,
                                   .format = format };
}

static uint32_t channel_level(uint32_t word, struct channel channel)
{
    const uint32_t max = (1U << channel.bits) - 1;
    return (word >> channel.shift & max) * 0xff / max;
}

struct image screen_buffer_read(struct arena *arena, const struct screen_buffer *buffer)
{
    const struct pixel_format format = buffer->format;
    const struct image image = image_create(arena, buffer->size);
    for (int y = 0; y < image.h; y++) {
        const uint8_t *row = (const uint8_t *)buffer->pixels + (ptrdiff_t)y * buffer->pitch;
        for (int x = 0; x < image.w; x++) {
            uint32_t word = 0;
            memcpy(&word, row + x * format.bytes, format.bytes);
            *image_at(image, x, y) = OPAQUE_BLACK | channel_level(word, format.red) << 16 |
                                     channel_level(word, format.green) << 8 |
                                     channel_level(word, format.blue);
        }
    }
    return image;
}
