/* Creates, maps and destroys DRM dumb buffers and their framebuffers. */
#include "drm_output.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

/* No alpha: several drivers refuse ARGB8888 on their primary plane. */
static const struct {
    const char *name;
    uint32_t code;
} formats[] = {
    [DEPTH_16] = { "RGB565", DRM_FORMAT_RGB565 },
    [DEPTH_24] = { "RGB888", DRM_FORMAT_RGB888 },
    [DEPTH_32] = { "XRGB8888", DRM_FORMAT_XRGB8888 },
};

const char *dumb_format_name(enum screen_depth depth)
{
    return formats[depth].name;
}

static bool create_and_map(int fd, struct size size, enum screen_depth depth,
                           struct dumb_buffer *buffer)
{
    struct drm_mode_create_dumb create = { .width = (uint32_t)size.w,
                                           .height = (uint32_t)size.h,
                                           .bpp = 8U * depth_format(depth).bytes };
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &create) != 0)
        return false;
    buffer->handle = create.handle;

    const uint32_t handles[4] = { create.handle }, pitches[4] = { create.pitch },
                   offsets[4] = { 0 };
    struct drm_mode_map_dumb map = { .handle = create.handle };
    if (drmModeAddFB2(fd, create.width, create.height, formats[depth].code, handles, pitches,
                      offsets, &buffer->framebuffer, 0) != 0 ||
        drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0)
        return false;
    void *pixels =
        mmap(NULL, (size_t)create.size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)map.offset);
    if (pixels == MAP_FAILED)
        return false;
    buffer->bytes = (size_t)create.size;
    memset(pixels, 0, buffer->bytes); /* Pages it in now, not during the first frames. */
    buffer->screen = (struct screen_buffer){
        .pixels = pixels, .pitch = (int)create.pitch, .size = size, .format = depth_format(depth)
    };
    return true;
}

int dumb_buffer_create(int fd, struct size size, enum screen_depth depth,
                       struct dumb_buffer *buffer)
{
    if (max_int(size.w, size.h) > SCREEN_SIDE_MAX)
        return -EINVAL;
    if (create_and_map(fd, size, depth, buffer))
        return 0;
    const int cause = errno;
    dumb_buffer_destroy(fd, buffer);
    return -cause;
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
    *buffer = (struct dumb_buffer){ 0 };
}
