/* Damage clips, which tell a driver that copies each frame to its screen what it can leave out. */
#include "drm_output.h"

#include <string.h>

void drm_damage_forget(struct drm_display *drm)
{
    drm->damage.on_screen = (struct buffer_contents){ 0 };
    memset(drm->damage.last_flipped, 0, sizeof drm->damage.last_flipped);
}

void drm_damage_note_flip(struct drm_display *drm)
{
    struct drm_damage *damage = &drm->damage;
    if (!drm->plane.damage_property)
        return;
    damage->on_screen = damage->last_flipped[drm->queued] = drm->buffers[drm->queued].screen.held;
    damage->view = drm->queued_view;
}

static struct clip_list clips_of(const struct picture *picture, struct fit fit, uint64_t patches)
{
    struct rect areas[PATCH_MAX];
    struct clip_list clips = { .count = fit_patch_areas(fit, picture, patches, areas) };
    if (clips.count == 0) /* An empty list would mean everything. */
        areas[clips.count++] = (struct rect){ 0, 0, 1, 1 };
    for (int i = 0; i < clips.count; i++)
        clips.rects[i] = (struct drm_mode_rect){ areas[i].x, areas[i].y, areas[i].x + areas[i].w,
                                                 areas[i].y + areas[i].h };
    return clips;
}

/* A blob cannot be rewritten, but the same few lists keep coming back. A new one replaces the least
 * recently used. Closing the card frees them all. */
static uint32_t blob_for(struct drm_damage *damage, int fd, const struct clip_list *clips)
{
    const size_t bytes = (size_t)clips->count * sizeof *clips->rects;
    struct clip_blob *oldest = damage->blobs;
    damage->uses++;
    for (struct clip_blob *blob = damage->blobs; blob < damage->blobs + CLIP_BLOB_MAX; blob++) {
        if (blob->id && blob->clips.count == clips->count &&
            memcmp(blob->clips.rects, clips->rects, bytes) == 0) {
            blob->last_use = damage->uses;
            return blob->id;
        }
        if (blob->last_use < oldest->last_use)
            oldest = blob;
    }
    if (oldest->id)
        drmModeDestroyPropertyBlob(fd, oldest->id);
    *oldest = (struct clip_blob){ .last_use = damage->uses, .clips = *clips };
    drmModeCreatePropertyBlob(fd, clips->rects, bytes, &oldest->id);
    return oldest->id;
}

/* Clips are defined against the frame on the screen. But some drivers keep a copy of each buffer,
 * as virtio-gpu and vmwgfx do, so they also cover what has changed since this one's last flip. */
uint32_t drm_damage_clips(struct drm_display *drm, const struct picture *picture)
{
    struct drm_damage *damage = &drm->damage;
    if (!drm->plane.damage_property || !plane_views_match(drm->queued_view, damage->view))
        return 0;
    const struct buffer_contents *drawn = &drm->buffers[drm->queued].screen.held;
    const uint64_t patches = buffer_contents_compare(drawn, &damage->on_screen) |
                             buffer_contents_compare(drawn, &damage->last_flipped[drm->queued]);
    if (patches == EVERYTHING_DIFFERS)
        return 0;
    const struct clip_list clips = clips_of(picture, drawn->fit, patches);
    return blob_for(damage, drm->output.card.fd, &clips);
}
