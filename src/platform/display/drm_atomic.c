/* Atomic commits by raw ioctl: drmModeAtomicCommit allocates, and a frame must not. */
#include "drm_output.h"

#include <errno.h>
#include <xf86drm.h>

enum { SETTING_MAX = 128 };

struct commit { /* An object is named again for each of its properties, which the kernel allows. */
    int fd;
    uint32_t count, objects[SETTING_MAX], ones[SETTING_MAX], properties[SETTING_MAX];
    uint64_t values[SETTING_MAX];
};

static const char *const plane_property_names[PLANE_PROPERTY_COUNT] = {
    "FB_ID", "SRC_W", "SRC_H", "CRTC_X", "CRTC_Y", "CRTC_W", "CRTC_H", "SCALING_FILTER"
};

/* Skips a property that this driver lacks. */
static void add(struct commit *commit, uint32_t object, uint32_t property, uint64_t value)
{
    if (!property || commit->count == SETTING_MAX)
        return;
    commit->objects[commit->count] = object;
    commit->ones[commit->count] = 1;
    commit->properties[commit->count] = property;
    commit->values[commit->count++] = value;
}

static void add_named(struct commit *commit, uint32_t object, const char *name, uint64_t value)
{
    add(commit, object, drm_property_find(commit->fd, object, name).id, value);
}

static void add_view(struct commit *commit, const struct drm_plane *plane, uint32_t framebuffer,
                     struct plane_view view)
{
    const uint64_t values[PLANE_PROPERTY_COUNT] = {
        framebuffer,
        (uint64_t)view.source.w << 16,
        (uint64_t)view.source.h << 16,
        (uint64_t)view.area.x,
        (uint64_t)view.area.y,
        (uint64_t)view.area.w,
        (uint64_t)view.area.h,
        view.is_sharp ? (uint64_t)plane->sharp_filter : 0,
    };
    for (int i = 0; i < PLANE_PROPERTY_COUNT; i++)
        add(commit, plane->id, plane->properties[i], values[i]);
}

static int send(const struct commit *commit, uint32_t flags, uintptr_t event_data)
{
    struct drm_mode_atomic request = {
        .flags = flags,
        .count_objs = commit->count,
        .objs_ptr = (uintptr_t)commit->objects,
        .count_props_ptr = (uintptr_t)commit->ones,
        .props_ptr = (uintptr_t)commit->properties,
        .prop_values_ptr = (uintptr_t)commit->values,
        .user_data = event_data,
    };
    return drmIoctl(commit->fd, DRM_IOCTL_MODE_ATOMIC, &request) == 0 ? 0 : -errno;
}

uint32_t drm_primary_plane(const struct drm_output *output)
{
    const int fd = output->card.fd;
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    uint32_t found = 0;
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(fd, planes->planes[i]);
        if (plane && plane->possible_crtcs >> output->crtc_index & 1 &&
            (plane->crtc_id == output->crtc || (!found && !plane->crtc_id)) &&
            drm_property_find(fd, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY)
            found = plane->plane_id;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return found;
}

bool drm_atomic_start(const struct drm_output *output, struct drm_plane *plane)
{
    const int fd = output->card.fd;
    if (drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0)
        return false;
    /* That cap also adds aspect ratios to a TV's modes, which then match none read before it. */
    drmSetClientCap(fd, DRM_CLIENT_CAP_ASPECT_RATIO, 0);
    plane->damage_property = drm_property_find(fd, plane->id, "FB_DAMAGE_CLIPS").id;
    for (int i = 0; i < PLANE_PROPERTY_COUNT; i++)
        plane->properties[i] = drm_property_find(fd, plane->id, plane_property_names[i]).id;
    plane->sharp_filter = drm_property_choice(
        fd, drm_property_find(fd, plane->id, "SCALING_FILTER").id, "Nearest Neighbor");
    return plane->properties[0] != 0;
}

/* The last master may have left a cursor, an overlay or a second screen on our CRTC. */
static void clear_crtc(struct commit *commit, const struct drm_output *output, uint32_t our_plane)
{
    drmModePlaneRes *planes = drmModeGetPlaneResources(commit->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        const uint32_t plane = planes->planes[i];
        if (plane != our_plane &&
            drm_property_find(commit->fd, plane, "CRTC_ID").value == output->crtc) {
            add_named(commit, plane, "CRTC_ID", 0);
            add_named(commit, plane, "FB_ID", 0);
        }
    }
    drmModeFreePlaneResources(planes);
    for (int i = 0; i < output->card.resources->count_connectors; i++) {
        const uint32_t connector = output->card.resources->connectors[i];
        if (connector != output->connector->connector_id &&
            drm_property_find(commit->fd, connector, "CRTC_ID").value == output->crtc)
            add_named(commit, connector, "CRTC_ID", 0);
    }
}

int drm_atomic_set_mode(const struct drm_output *output, const struct drm_plane *plane,
                        const drmModeModeInfo *mode, uint32_t framebuffer, struct plane_view view,
                        uint32_t flags)
{
    struct commit commit = { .fd = output->card.fd };
    uint32_t mode_blob = 0;
    if (drmModeCreatePropertyBlob(commit.fd, mode, sizeof *mode, &mode_blob) != 0)
        return -errno;
    const uint32_t connector = output->connector->connector_id;
    add_named(&commit, connector, "CRTC_ID", output->crtc);
    add_named(&commit, connector, "link-status", DRM_MODE_LINK_STATUS_GOOD);
    add_named(&commit, output->crtc, "MODE_ID", mode_blob);
    add_named(&commit, output->crtc, "ACTIVE", 1);
    add_named(&commit, plane->id, "CRTC_ID", output->crtc);
    add_named(&commit, plane->id, "SRC_X", 0);
    add_named(&commit, plane->id, "SRC_Y", 0);
    add_named(&commit, plane->id, "rotation", DRM_MODE_ROTATE_0);
    add_named(&commit, plane->id, "alpha", UINT16_MAX);
    add_view(&commit, plane, framebuffer, view);
    clear_crtc(&commit, output, plane->id);
    /* Blocking, or the first flip would collide with it. */
    const int result = send(&commit, DRM_MODE_ATOMIC_ALLOW_MODESET | flags, 0);
    drmModeDestroyPropertyBlob(commit.fd, mode_blob);
    return result;
}

int drm_atomic_flip(int fd, const struct drm_plane *plane, uint32_t framebuffer,
                    struct plane_view view, uint32_t clips, uint32_t flags, uintptr_t event_data)
{
    struct commit commit = { .fd = fd };
    add_view(&commit, plane, framebuffer, view);
    if (clips) /* The kernel forgets them after each commit. */
        add(&commit, plane->id, plane->damage_property, clips);
    return send(&commit, flags, event_data);
}
