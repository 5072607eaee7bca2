/* Opens DRM devices, and queries their properties and connectors. */
#include "drm_card.h"

#include "device_node.h"
#include "drm_mode.h"
#include "warpway/platform/seat.h"

#include <string.h>
#include <xf86drm.h>

bool drm_card_open(const char *path, struct drm_card *card, struct error *err)
{
    *card = (struct drm_card){ .fd = device_node_open(path, err) };
    if (card->fd < 0)
        return false;
    snprintf(card->path, sizeof card->path, "%s", path);
    drmVersion *version = drmGetVersion(card->fd);
    snprintf(card->driver, sizeof card->driver, "%s", version ? version->name : "unknown");
    drmFreeVersion(version);

    uint64_t has_dumb_buffers = 0;
    if (drmIsKMS(card->fd) && drmGetCap(card->fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers) == 0 &&
        has_dumb_buffers)
        card->resources = drmModeGetResources(card->fd);
    return true;
}

void drm_card_close(struct drm_card *card)
{
    drmModeFreeResources(card->resources);
    if (card->fd >= 0)
        seat_close_node(card->fd);
    *card = (struct drm_card){ .fd = -1 };
}

struct drm_property drm_property_find(int fd, uint32_t object, const char *name)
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

int64_t drm_property_choice(int fd, uint32_t property, const char *name)
{
    int64_t value = -1;
    drmModePropertyRes *details = property ? drmModeGetProperty(fd, property) : NULL;
    for (int i = 0; details && i < details->count_enums; i++) {
        if (strcmp(details->enums[i].name, name) == 0)
            value = (int64_t)details->enums[i].value;
    }
    drmModeFreeProperty(details);
    return value;
}

/* As the kernel names it, in /sys/class/drm and for video=. */
void drm_connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_SIZE])
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(name, CONNECTOR_NAME_SIZE, "%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
}

bool drm_connector_is_panel(const drmModeConnector *connector)
{
    const uint32_t type = connector->connector_type;
    return type == DRM_MODE_CONNECTOR_LVDS || type == DRM_MODE_CONNECTOR_eDP ||
           type == DRM_MODE_CONNECTOR_DSI;
}

int drm_connector_turns(int fd, uint32_t connector)
{
    static const char *const hints[] = { "Normal", "Right Side Up", "Upside Down", "Left Side Up" };
    const struct drm_property hint = drm_property_find(fd, connector, "panel orientation");
    for (int turns = 0; hint.id && turns < COUNT_OF(hints); turns++) {
        if (drm_property_choice(fd, hint.id, hints[turns]) == (int64_t)hint.value)
            return turns;
    }
    return 0;
}

uint32_t drm_connector_crtc(int fd, const drmModeConnector *connector)
{
    drmModeEncoder *encoder =
        connector->encoder_id ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
    const uint32_t crtc = encoder ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);
    return crtc;
}

void drm_connector_sort_modes(int fd, drmModeConnector *connector, struct mode_request request)
{
    const uint32_t id = drm_connector_crtc(fd, connector);
    drmModeCrtc *crtc = id ? drmModeGetCrtc(fd, id) : NULL;
    if (connector->count_modes > 0)
        drm_modes_sort(connector->modes, connector->count_modes,
                       crtc && crtc->mode_valid ? &crtc->mode : NULL, request);
    drmModeFreeCrtc(crtc);
}
