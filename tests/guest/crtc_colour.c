/* Prints the colour tables and plane rotation that are set on /dev/dri/card0. With an argument, it
 * leaves a tint there instead, as a night light does. */
#include <fcntl.h>
#include <libdrm/drm.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>

enum { OBJECT_ID_MAX = 100, PROPERTY_MAX = 64, LUT_SIZE = 256 };

static int card;

static void leave_tint(uint32_t object, uint32_t property)
{
    struct drm_color_lut lut[LUT_SIZE];
    for (int i = 0; i < LUT_SIZE; i++)
        lut[i] = (struct drm_color_lut){ (uint16_t)(i * 257), (uint16_t)(i * 200),
                                         (uint16_t)(i * 100), 0 };
    struct drm_mode_create_blob blob = { .data = (uintptr_t)lut, .length = sizeof lut };
    ioctl(card, DRM_IOCTL_MODE_CREATEPROPBLOB, &blob);
    ioctl(card, DRM_IOCTL_MODE_OBJ_SETPROPERTY,
          &(struct drm_mode_obj_set_property){ blob.blob_id, property, object, 0 });
}

static void print_white(const char *name, uint32_t id)
{
    struct drm_color_lut lut[LUT_SIZE] = { 0 };
    const struct drm_color_lut *white = &lut[LUT_SIZE - 1];
    if (ioctl(card, DRM_IOCTL_MODE_GETPROPBLOB,
              &(struct drm_mode_get_blob){ id, sizeof lut, (uintptr_t)lut }) == 0)
        printf("%s=%d,%d,%d\n", name, white->red, white->green, white->blue);
}

static void visit(uint32_t object, int tints)
{
    uint32_t ids[PROPERTY_MAX] = { 0 };
    uint64_t values[PROPERTY_MAX] = { 0 };
    struct drm_mode_obj_get_properties list = { (uintptr_t)ids, (uintptr_t)values, PROPERTY_MAX,
                                                object, DRM_MODE_OBJECT_ANY };
    if (ioctl(card, DRM_IOCTL_MODE_OBJ_GETPROPERTIES, &list) != 0)
        return;
    for (uint32_t i = 0; i < list.count_props; i++) {
        struct drm_mode_get_property property = { .prop_id = ids[i] };
        ioctl(card, DRM_IOCTL_MODE_GETPROPERTY, &property);
        const int is_lut =
            strcmp(property.name, "GAMMA_LUT") == 0 || strcmp(property.name, "DEGAMMA_LUT") == 0;
        if (is_lut && tints)
            leave_tint(object, ids[i]);
        else if (is_lut)
            print_white(property.name, (uint32_t)values[i]);
        else if (strcmp(property.name, "rotation") == 0 && values[i] == DRM_MODE_ROTATE_180)
            puts("rotation=180");
    }
}

int main(int argc, char **argv)
{
    (void)argv;
    card = open("/dev/dri/card0", O_RDWR);
    ioctl(card, DRM_IOCTL_SET_CLIENT_CAP,
          &(struct drm_set_client_cap){ DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1 });
    for (uint32_t object = 1; card >= 0 && object < OBJECT_ID_MAX; object++)
        visit(object, argc > 1);
    return card < 0;
}
