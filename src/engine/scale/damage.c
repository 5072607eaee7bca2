/* Damage: which patches differ between two frames, and where they are on the screen. */
#include "scaler.h"

#include <string.h>

_Static_assert(PATCH_MAX < 64, "each patch has a bit, and EVERYTHING_DIFFERS has more");

bool fits_match(const struct fit *a, const struct fit *b)
{
    return sizes_match(a->screen, b->screen) && sizes_match(a->rotated, b->rotated) &&
           memcmp(&a->area, &b->area, sizeof a->area) == 0 && a->rotation == b->rotation &&
           a->filter == b->filter && a->has_scanlines == b->has_scanlines;
}

struct rect patch_reach(const struct fit *fit, const struct picture *picture,
                        const struct patch *patch)
{
    const struct rect part = rotate_patch(picture, patch, fit->rotation);
    const int left = part.x * fit->area.w / fit->rotated.w,
              top = part.y * fit->area.h / fit->rotated.h,
              right = ceil_div((part.x + part.w) * fit->area.w, fit->rotated.w),
              bottom = ceil_div((part.y + part.h) * fit->area.h, fit->rotated.h);
    return (struct rect){ fit->area.x + left, fit->area.y + top, right - left, bottom - top };
}

uint64_t buffer_contents_compare(const struct buffer_contents *a, const struct buffer_contents *b)
{
    if (a->picture_id == 0 || a->picture_id != b->picture_id || !fits_match(&a->fit, &b->fit))
        return EVERYTHING_DIFFERS;
    uint64_t patches = 0;
    for (int i = 0; i < PATCH_MAX; i++)
        patches |= (uint64_t)(a->versions[i] != b->versions[i]) << i;
    return patches;
}

int fit_patch_areas(struct fit fit, const struct picture *picture, uint64_t patches,
                    struct rect areas[PATCH_MAX])
{
    int count = 0;
    for (int i = 0; i < picture->patch_count; i++) {
        if (patches >> i & 1) {
            areas[count] = patch_reach(&fit, picture, &picture->patches[i]);
            count += !rect_is_empty(areas[count]);
        }
    }
    return count;
}
