#include "drm_output.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

bool dumb_buffer_create(int fd, struct size size, struct dumb_buffer *buffer, struct error *err)
{
    struct drm_mode_create_dumb create = { .width = (uint32_t)size.w,
                                           .height = (uint32_t)size.h,
                                           .bpp = 32 };
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &create) != 0)
        return FAIL(
            err,
            "cannot make a %dx%d screen buffer: %s; try a smaller --size, or on a Pi a larger cma=",
            size.w, size.h, strerror(errno));
    buffer->handle = create.handle;

    const uint32_t handles[4] = { create.handle }, pitches[4] = { create.pitch },
                   offsets[4] = { 0 };
    if (drmModeAddFB2(fd, create.width, create.height, DRM_FORMAT_XRGB8888, handles, pitches,
                      offsets, &buffer->framebuffer, 0) != 0)
        return FAIL(err, "the card does not take a %dx%d XRGB8888 buffer: %s", size.w, size.h,
                    strerror(errno));

    struct drm_mode_map_dumb map = { .handle = create.handle };
    void *pixels = MAP_FAILED;
    if (drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) == 0)
        pixels = mmap(NULL, (size_t)create.size, PROT_READ | PROT_WRITE, MAP_SHARED, fd,
                      (off_t)map.offset);
    if (pixels == MAP_FAILED)
        return FAIL(err, "cannot map a screen buffer: %s", strerror(errno));
    buffer->bytes = (size_t)create.size;
    memset(pixels, 0, buffer->bytes); /* Pages it in now, not during the first frames. */
    buffer->screen = (struct screen_buffer){
        .pixels = pixels, .pitch = (int)create.pitch, .size = size, .format = FORMAT_XRGB8888
    };
    return true;
}

void dumb_buffer_destroy(int fd, struct dumb_buffer *buffer)
{
    if (buffer->screen.pixels)
        munmap(buffer->screen.pixels, buffer->bytes);
    if (buffer->framebuffer)
        drmModeRmFB(fd, buffer->framebuffer);
    if (buffer->handle)
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB,
                 &(struct drm_mode_destroy_dumb){ .handle = buffer->handle });
}
