/* A display without a device: the real scaler, writing to two alternating buffers in memory. */
#include "driver.h"

struct memory_display {
    struct display display;
    struct arena arena;
    struct scaler *scaler;
    struct screen_buffer buffers[2];
    int back;
};

static bool present(struct display *display, const struct picture *picture, struct error *err)
{
    (void)err;
    struct memory_display *memory = (struct memory_display *)display;
    scaler_present(display_scaler(display, memory->scaler), picture, display_fit(display, picture),
                   &memory->buffers[memory->back]);
    memory->back = !memory->back;
    return true;
}

static void close_memory(struct display *display)
{
    arena_free(&((struct memory_display *)display)->arena);
}

struct display *display_open_memory(struct size size, enum screen_depth depth, enum simd_level simd)
{
    static const struct display_driver driver = { .present = present, .close = close_memory };
    struct arena arena = { 0 };
    struct memory_display *memory = ARENA_NEW(&arena, struct memory_display, 1);
    memory->display = (struct display){ .driver = &driver,
                                        .name = "memory",
                                        .size = size,
                                        .depth = 8 * depth_format(depth).bytes,
                                        .fd = -1,
                                        .simd = simd };
    memory->scaler = scaler_create(&arena, simd);
    for (int i = 0; i < COUNT_OF(memory->buffers); i++)
        memory->buffers[i] = screen_buffer_create(&arena, size, depth_format(depth));
    memory->arena = arena;
    return &memory->display;
}

struct image display_memory_screen(struct arena *arena, const struct display *display)
{
    const struct memory_display *memory = (const struct memory_display *)display;
    return screen_buffer_read(arena, &memory->buffers[!memory->back]);
}
