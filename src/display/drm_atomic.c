#include "drm_output.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>

struct drm_property {
    uint32_t id; /* 0 if the object has none of that name. */
    uint64_t value;
};

static struct drm_property find_property(int fd, uint32_t object, const char *name)
{
    struct drm_property found = { 0 };
    drmModeObjectProperties *list = drmModeObjectGetProperties(fd, object, DRM_MODE_OBJECT_ANY);
    for (uint32_t i = 0; list && i < list->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, list->props[i]);
        if (property && strcmp(property->name, name) == 0)
            found = (struct drm_property){ property->prop_id, list->prop_values[i] };
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(list);
    return found;
}

static uint32_t find_primary_plane(const struct drm_output *output)
{
    uint32_t found = 0;
    drmModePlaneRes *planes = drmModeGetPlaneResources(output->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(output->fd, planes->planes[i]);
        if (plane && plane->possible_crtcs >> output->crtc_index & 1 &&
            (!found || plane->crtc_id == output->crtc) &&
            find_property(output->fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY)
            found = plane->plane_id;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return found;
}

bool drm_atomic_start(const struct drm_output *output, struct drm_atomic *atomic)
{
    if (drmSetClientCap(output->fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0)
        return false;
    atomic->plane = find_primary_plane(output);
    atomic->framebuffer_property = find_property(output->fd, atomic->plane, "FB_ID").id;
    return atomic->framebuffer_property != 0;
}

static void set_property(drmModeAtomicReq *request, int fd, uint32_t object, const char *name,
                         uint64_t value)
{
    const uint32_t property = find_property(fd, object, name).id;
    if (property)
        drmModeAtomicAddProperty(request, object, property, value);
}

/* The last master may have left a cursor or an overlay on our CRTC. */
static void switch_off_other_planes(drmModeAtomicReq *request, const struct drm_output *output,
                                    uint32_t ours)
{
    drmModePlaneRes *planes = drmModeGetPlaneResources(output->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        const uint32_t plane = planes->planes[i];
        if (plane != ours && find_property(output->fd, plane, "CRTC_ID").value == output->crtc) {
            set_property(request, output->fd, plane, "CRTC_ID", 0);
            set_property(request, output->fd, plane, "FB_ID", 0);
        }
    }
    drmModeFreePlaneResources(planes);
}

int drm_atomic_set_mode(const struct drm_output *output, const struct drm_atomic *atomic,
                        const drmModeModeInfo *mode, uint32_t framebuffer)
{
    uint32_t mode_blob = 0;
    if (drmModeCreatePropertyBlob(output->fd, mode, sizeof *mode, &mode_blob) != 0)
        return -errno;
    const struct {
        uint32_t object;
        const char *name;
        uint64_t value;
    } settings[] = {
        { output->connector, "CRTC_ID", output->crtc },
        { output->crtc, "MODE_ID", mode_blob },
        { output->crtc, "ACTIVE", 1 },
        { atomic->plane, "FB_ID", framebuffer },
        { atomic->plane, "CRTC_ID", output->crtc },
        { atomic->plane, "SRC_X", 0 },
        { atomic->plane, "SRC_Y", 0 },
        { atomic->plane, "SRC_W", (uint64_t)mode->hdisplay << 16 },
        { atomic->plane, "SRC_H", (uint64_t)mode->vdisplay << 16 },
        { atomic->plane, "CRTC_X", 0 },
        { atomic->plane, "CRTC_Y", 0 },
        { atomic->plane, "CRTC_W", mode->hdisplay },
        { atomic->plane, "CRTC_H", mode->vdisplay },
        { atomic->plane, "rotation", DRM_MODE_ROTATE_0 },
    };
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    for (int i = 0; i < COUNT_OF(settings); i++)
        set_property(request, output->fd, settings[i].object, settings[i].name, settings[i].value);
    switch_off_other_planes(request, output, atomic->plane);
    /* Blocking, or the first flip would collide with it. */
    const int result =
        drmModeAtomicCommit(output->fd, request, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
    drmModeAtomicFree(request);
    drmModeDestroyPropertyBlob(output->fd, mode_blob);
    return result;
}

int drm_atomic_flip(const struct drm_output *output, const struct drm_atomic *atomic,
                    uint32_t framebuffer, void *event_data)
{
    /* The bare ioctl, because drmModeAtomicCommit allocates, and a frame must not. */
    const uint32_t property_count = 1;
    const uint64_t value = framebuffer;
    struct drm_mode_atomic commit = {
        .flags = DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT,
        .count_objs = 1,
        .objs_ptr = (uintptr_t)&atomic->plane,
        .count_props_ptr = (uintptr_t)&property_count,
        .props_ptr = (uintptr_t)&atomic->framebuffer_property,
        .prop_values_ptr = (uintptr_t)&value,
        .user_data = (uintptr_t)event_data,
    };
    return drmIoctl(output->fd, DRM_IOCTL_MODE_ATOMIC, &commit) == 0 ? 0 : -errno;
}
