/* Properties outlast the DRM master that set them, as a desktop's night light does. This makes them
 * neutral for play, and puts them back. Each is set by a call of its own, which works with both
 * APIs and lets a driver refuse one without the rest. */
#include "drm_output.h"

#include <stdlib.h>
#include <string.h>

enum object_kind { ON_CONNECTOR, ON_CRTC, ON_PLANE };
enum value_kind { NUMBER, LUT, MATRIX, OTHER_BLOB };
enum { LEVEL_MAX = UINT16_MAX, LEVEL_TOLERANCE = 256 }; /* One step of an 8-bit channel. */

static const struct {
    const char *name;
    enum object_kind object;
    enum value_kind value;
    uint64_t neutral;
} properties[INHERITED_COUNT] = {
    { "GAMMA_LUT", ON_CRTC, LUT, 0 },
    { "DEGAMMA_LUT", ON_CRTC, LUT, 0 },
    { "CTM", ON_CRTC, MATRIX, 0 },
    { "Colorspace", ON_CONNECTOR, NUMBER, 0 },
    { "HDR_OUTPUT_METADATA", ON_CONNECTOR, OTHER_BLOB, 0 },
    { "VRR_ENABLED", ON_CRTC, NUMBER, 0 }, /* The pacer needs vblanks at a fixed rate. */
    { "rotation", ON_PLANE, NUMBER, DRM_MODE_ROTATE_0 }, /* The scaler does all rotating. */
    { "alpha", ON_PLANE, NUMBER, UINT16_MAX },
    { "SCALING_FILTER", ON_PLANE, NUMBER, 0 },
};

static uint16_t linear_level(size_t index, size_t count)
{
    return (uint16_t)(index * LEVEL_MAX / (count - 1));
}

static bool is_linear(uint16_t level, size_t index, size_t count)
{
    return count < 2 || abs(level - linear_level(index, count)) <= LEVEL_TOLERANCE;
}

static bool lut_is_linear(const struct drm_color_lut *lut, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!is_linear(lut[i].red, i, count) || !is_linear(lut[i].green, i, count) ||
            !is_linear(lut[i].blue, i, count))
            return false;
    }
    return true;
}

/* Firmware and desktops often leave a table or a matrix that changes nothing. */
static bool blob_is_neutral(enum value_kind kind, const void *data, size_t length)
{
    static const struct drm_color_ctm identity = {
        { [0] = UINT64_C(1) << 32, [4] = UINT64_C(1) << 32, [8] = UINT64_C(1) << 32 }
    };
    if (kind == LUT)
        return lut_is_linear(data, length / sizeof(struct drm_color_lut));
    return kind == MATRIX && length == sizeof identity && memcmp(data, &identity, length) == 0;
}

static struct saved_property save_property(struct drm_display *drm, int index)
{
    const int fd = drm->output.card.fd;
    const uint32_t objects[] = { [ON_CONNECTOR] = drm->output.connector->connector_id,
                                 [ON_CRTC] = drm->output.crtc,
                                 [ON_PLANE] = drm->plane.id };
    struct saved_property saved = { .object = objects[properties[index].object] };
    saved.found = drm_property_find(fd, saved.object, properties[index].name);
    saved.is_neutral = !saved.found.id || saved.found.value == properties[index].neutral;
    if (saved.is_neutral || properties[index].value == NUMBER)
        return saved;
    /* The kernel frees a blob as soon as we replace it, so its id is not enough. */
    drmModePropertyBlobRes *blob = drmModeGetPropertyBlob(fd, (uint32_t)saved.found.value);
    if (blob) {
        saved.blob = memcpy(arena_alloc(&drm->arena, blob->length, 1), blob->data, blob->length);
        saved.blob_length = blob->length;
        saved.is_neutral = blob_is_neutral(properties[index].value, saved.blob, saved.blob_length);
    }
    drmModeFreePropertyBlob(blob);
    return saved;
}

/* Where there is a GAMMA_LUT or DEGAMMA_LUT, the legacy call only sets that, and clears CTM. */
static void save_legacy_gamma(struct drm_display *drm)
{
    const int fd = drm->output.card.fd;
    const uint32_t crtc = drm->output.crtc,
                   count = drm->saved_crtc ? (uint32_t)drm->saved_crtc->gamma_size : 0;
    if (count < 2 || drm_property_find(fd, crtc, "GAMMA_LUT").id ||
        drm_property_find(fd, crtc, "DEGAMMA_LUT").id)
        return;
    uint16_t *red = ARENA_NEW(&drm->arena, uint16_t, 4 * count), *green = red + count,
             *blue = green + count, *linear = blue + count;
    if (drmModeCrtcGetGamma(fd, crtc, count, red, green, blue) != 0)
        return;
    for (uint32_t i = 0; i < count; i++) {
        linear[i] = linear_level(i, count);
        if (!is_linear(red[i], i, count) || !is_linear(green[i], i, count) ||
            !is_linear(blue[i], i, count))
            drm->inherited.gamma = (struct saved_gamma){ red, green, blue, linear, count };
    }
}

static void note_colour(struct screen_notes *notes, const char *name)
{
    const size_t length = strlen(notes->inherited_colour);
    snprintf(notes->inherited_colour + length, sizeof notes->inherited_colour - length, "%s%s",
             length > 0 ? ", " : "", name);
}

void drm_inherited_save(struct drm_display *drm)
{
    for (int i = 0; i < INHERITED_COUNT; i++) {
        drm->inherited.properties[i] = save_property(drm, i);
        if (!drm->inherited.properties[i].is_neutral && properties[i].object != ON_PLANE)
            note_colour(&drm->display.notes, properties[i].name);
    }
    save_legacy_gamma(drm);
    if (drm->inherited.gamma.count > 0)
        note_colour(&drm->display.notes, "gamma ramp");
}

/* Setting a property waits for a vblank, or even for a modeset, so skip one that is right. */
static void set_property(int fd, const struct saved_property *saved, int index, uint64_t value)
{
    if (drm_property_find(fd, saved->object, properties[index].name).value != value)
        drmModeObjectSetProperty(fd, saved->object, DRM_MODE_OBJECT_ANY, saved->found.id, value);
}

void drm_inherited_clear(struct drm_display *drm)
{
    const int fd = drm->output.card.fd;
    const struct saved_gamma *gamma = &drm->inherited.gamma;
    drm->inherited.is_cleared = true;
    for (int i = 0; i < INHERITED_COUNT; i++) {
        if (!drm->inherited.properties[i].is_neutral)
            set_property(fd, &drm->inherited.properties[i], i, properties[i].neutral);
    }
    if (gamma->count > 0)
        drmModeCrtcSetGamma(fd, drm->output.crtc, gamma->count, gamma->linear, gamma->linear,
                            gamma->linear);
}

void drm_inherited_restore(const struct drm_display *drm)
{
    const int fd = drm->output.card.fd;
    const struct saved_gamma *gamma = &drm->inherited.gamma;
    if (!drm->inherited.is_cleared)
        return;
    for (int i = 0; i < INHERITED_COUNT; i++) {
        const struct saved_property *saved = &drm->inherited.properties[i];
        uint32_t blob = 0;
        if (saved->found.id && properties[i].value == NUMBER) {
            set_property(fd, saved, i, saved->found.value);
        } else if (saved->blob && !saved->is_neutral &&
                   drmModeCreatePropertyBlob(fd, saved->blob, saved->blob_length, &blob) == 0) {
            set_property(fd, saved, i, blob);
            drmModeDestroyPropertyBlob(fd, blob); /* The property keeps it alive. */
        }
    }
    if (gamma->count > 0)
        drmModeCrtcSetGamma(fd, drm->output.crtc, gamma->count, gamma->red, gamma->green,
                            gamma->blue);
}
