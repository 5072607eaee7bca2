/* HUD panels and fields: detects changes and queues their redraws. */
#include "compositor.h"

#include <assert.h>
#include <string.h>

struct size hud_measure(const struct layout *layout)
{
    struct size size = { 0, 0 };
    for (int i = 0; i < layout->panel_count; i++)
        size = (struct size){ max_int(size.w, layout->panels[i].area.w),
                              size.h + layout->panels[i].area.h };
    return size;
}

static void paint_background(struct compositor *compositor, int panel_index, struct rect area)
{
    const struct panel *panel = &compositor->setup.layout.panels[panel_index];
    area = rect_from(area, rect_corner(panel->area));
    const struct image dst = image_part(compositor->hud.panels[panel_index], area);
    if (panel->sheet == NO_SHEET) {
        blit_fill(&compositor->blitter, dst, image_bounds(dst), 0);
        return;
    }
    const struct sprite *background = &compositor->setup.sheets[panel->sheet].frames[0];
    const struct point centre = { panel->area.w / 2 - area.x, panel->area.h / 2 - area.y };
    blit(&compositor->blitter, BLIT_COPY, dst, point_add(centre, background->offset),
         background->image);
}

void hud_start(struct compositor *compositor)
{
    const struct layout *layout = &compositor->setup.layout;
    struct hud *hud = &compositor->hud;
    /* One frame less, because a field over the view is visible only on the frame after its
     * redraw. */
    *hud = (struct hud){ .queue = queue_create(&compositor->staging_arena, FIELD_MAX,
                                               FIELD_WAIT_MAX - 1) };
    for (int i = 0; i < FIELD_MAX; i++)
        hud->fields[i].wanted.sprites.items =
            ARENA_NEW(&compositor->staging_arena, struct placed_sprite, FIELD_SPRITE_MAX);

    for (int i = 0, top = 0; i < layout->panel_count; top += layout->panels[i++].area.h) {
        const struct panel *panel = &layout->panels[i];
        hud->panels[i] = image_part(compositor->staging.regions[REGION_P],
                                    (struct rect){ 0, top, panel->area.w, panel->area.h });

        if (panel->sheet != NO_SHEET)
            picture_add(&compositor->picture, hud->panels[i], rect_corner(panel->area));
    }
}

static struct image panel_part(const struct compositor *compositor, int panel, struct rect area)
{
    return image_part(compositor->hud.panels[panel],
                      rect_from(area, rect_corner(compositor->setup.layout.panels[panel].area)));
}

static void place_field(struct compositor *compositor, struct hud_slot *field, struct rect area)
{
    const struct layout *layout = &compositor->setup.layout;
    while (field->panel < layout->panel_count &&
           !rect_overlaps(layout->panels[field->panel].area, area))
        field->panel++;
    assert(field->panel < layout->panel_count);
    const struct panel *panel = &layout->panels[field->panel];
    field->wanted.area = rect_intersect(area, panel->area);
    if (panel->sheet == NO_SHEET)
        return;
    /* Screen buffers may be write-combined, and then part of a cache line is slow to write. */
    const struct size line = { PIXELS_PER_CACHE_LINE, 1 };
    const struct rect shown =
        rect_intersect(rect_pixels(rect_cells(area, line), line), panel->area);
    field->patch = picture_add(&compositor->picture, panel_part(compositor, field->panel, shown),
                               rect_corner(shown));
}

static void redraw(struct compositor *compositor, struct hud_slot *field)
{
    const struct rect area = field->wanted.area;
    paint_background(compositor, field->panel, area);
    draw_sprites(&compositor->blitter, compositor->setup.sheets, &field->wanted.sprites,
                 panel_part(compositor, field->panel, area), rect_corner(area));
    if (field->patch)
        field->patch->version++;
}

static bool copy_if_different(struct sprite_list *kept, const struct sprite_list *list)
{
    const size_t bytes = (size_t)list->count * sizeof *list->items;
    if (kept->count == list->count && memcmp(kept->items, list->items, bytes) == 0)
        return false;
    kept->count = list->count;
    memcpy(kept->items, list->items, bytes);
    return true;
}

void hud_queue_changes(struct compositor *compositor, const struct scene *scene)
{
    struct hud *hud = &compositor->hud;
    for (int i = 0; !hud->is_painted && i < compositor->setup.layout.panel_count; i++)
        paint_background(compositor, i, compositor->setup.layout.panels[i].area);
    hud->is_painted = true;
    for (int i = 0; i < scene->field_count; i++) {
        struct hud_slot *field = &hud->fields[i];
        const bool has_changed =
            copy_if_different(&field->wanted.sprites, &scene->fields[i].sprites);
        if (i == hud->field_count) { /* The first frame must not show an empty HUD. */
            hud->field_count++;
            place_field(compositor, field, scene->fields[i].area);
            redraw(compositor, field);
        } else if (has_changed && !field->is_queued) {
            const struct size size = rect_size(field->wanted.area);
            const int price = blit_price(BLIT_COPY, size) + blit_price(BLIT_MASK, size);
            hud->queued_fields[queue_add(&hud->queue, 1, price)] = i;
            field->is_queued = true;
        }
    }
}

int hud_work(struct compositor *compositor, int budget)
{
    struct hud *hud = &compositor->hud;
    int spent = 0;
    while (spent < budget && hud->queue.count > 0) {
        const struct piece piece = queue_take(&hud->queue);
        struct hud_slot *field = &hud->fields[hud->queued_fields[piece.slot]];
        field->is_queued = false;
        redraw(compositor, field);
        spent += piece.price;
    }
    return spent;
}

static void draw_rows(struct compositor *compositor, int panel, enum blit_op op, int top, int count)
{
    const struct layout *layout = &compositor->setup.layout;
    const struct rect area = layout->panels[panel].area;
    blit(&compositor->blitter, op, compositor->staging.regions[REGION_A],
         point_sub((struct point){ area.x, area.y + top }, rect_corner(layout->view)),
         image_part(compositor->hud.panels[panel], (struct rect){ 0, top, area.w, count }));
}

void hud_draw_over_view(struct compositor *compositor)
{
    const struct layout *layout = &compositor->setup.layout;
    for (int i = 0; i < layout->panel_count; i++) {
        const int corner = layout->panel_corner_rows, height = layout->panels[i].area.h;
        if (layout->panels[i].sheet != NO_SHEET)
            continue;
        draw_rows(compositor, i, BLIT_MASK, 0, corner > 0 ? corner : height);
        if (corner > 0) {
            draw_rows(compositor, i, BLIT_COPY, corner, height - 2 * corner);
            draw_rows(compositor, i, BLIT_MASK, height - corner, corner);
        }
    }
}
