/* Generates random terrain and paints it with a naive reference renderer. */
#include "terrain_fixture.h"

enum { BLOCK_COUNT = 12, BACKGROUND_BITS = 0x102030 };

static struct rect random_part(struct random *random, struct size size)
{
    const int x = random_between(random, 0, size.w - 1), y = random_between(random, 0, size.h - 1);
    const int w = random_between(random, 1, size.w - x), h = random_between(random, 1, size.h - y);
    return (struct rect){ x, y, w, h };
}

/* As number counts up: whole images of each alpha kind, then parts of each kind, and again. */
static void draw_random_shape(struct random *random, struct image dst, int number)
{
    const bool is_whole = number / ALPHA_KIND_COUNT % 2 == 0;
    const struct rect area =
        is_whole ? image_bounds(dst) : random_part(random, (struct size){ dst.w, dst.h });
    naive_blit(BLIT_COPY, dst, rect_corner(area),
               random_image(random, rect_size(area), (enum alpha_kind)(number % ALPHA_KIND_COUNT)));
}

static void add_layer(struct random *random, struct terrain_plan *plan, int gap_percent)
{
    uint16_t *cells = ARENA_NEW(&test_arena, uint16_t, plan->grid.w * plan->grid.h);
    for (int i = 0; i < plan->grid.w * plan->grid.h; i++) {
        if (random_between(random, 1, 100) > gap_percent)
            cells[i] = (uint16_t)random_between(random, 1, plan->block_count);
    }
    plan->layers[plan->layer_count++] = cells;
}

static struct terrain_plan new_plan(struct random *random, struct size tile, struct size grid,
                                    bool is_opaque)
{
    struct image *blocks = ARENA_NEW(&test_arena, struct image, BLOCK_COUNT);
    for (int i = 0; i < BLOCK_COUNT; i++) {
        blocks[i] = plain_image(tile, 0);
        if (is_opaque || i < BLOCK_COUNT - 1)
            draw_random_shape(random, blocks[i], is_opaque ? 0 : i);
    }
    return (struct terrain_plan){ .tile = tile,
                                  .grid = grid,
                                  .background = OPAQUE_BLACK | BACKGROUND_BITS,
                                  .blocks = blocks,
                                  .block_count = BLOCK_COUNT };
}

struct terrain_plan random_plan(struct random *random, struct size tile, struct size grid)
{
    struct terrain_plan plan = new_plan(random, tile, grid, false);
    for (int count = random_between(random, 2, 5); count > 0; count--)
        add_layer(random, &plan, 35);
    return plan;
}

struct terrain_plan opaque_plan(struct random *random, struct size tile, struct size grid)
{
    struct terrain_plan plan = new_plan(random, tile, grid, true);
    add_layer(random, &plan, 0);
    return plan;
}

struct image random_strip(struct random *random, struct size size, int frame_count)
{
    const struct image strip = plain_image((struct size){ size.w * frame_count, size.h }, 0);
    for (int i = 0; i < frame_count; i++)
        draw_random_shape(random, image_part(strip, (struct rect){ i * size.w, 0, size.w, size.h }),
                          i);
    return strip;
}

struct sheet random_sheet(struct random *random, struct size size, int frame_count)
{
    return sheet_cut(&test_arena, random_strip(random, size, frame_count), frame_count);
}

struct decal random_decal(struct random *random, struct sheet sheet, struct rect area)
{
    const int x = random_between(random, area.x, area.x + area.w - 1);
    const int y = random_between(random, area.y, area.y + area.h - 1);
    return (struct decal){ { x, y }, 0, random_between(random, 0, sheet.frame_count - 1) };
}

static void ignore_cleaning(void *user, struct rect tile)
{
    (void)user, (void)tile;
}

void draw_whole_decal(struct terrain *terrain, struct blitter *blitter, struct scroller *scroller,
                      const struct sprite *sprite, struct point centre)
{
    const struct decal_piece piece = { sprite->image, sprite->op,
                                       point_add(centre, sprite->offset) };
    if (scroller)
        scroller_add_decal(scroller, &piece);
    else
        terrain_add_decal(terrain, blitter, &piece,
                          (struct eviction_listener){ ignore_cleaning, NULL });
}

static struct image tile_of(const struct reference *reference, struct point cell)
{
    const struct size tile = reference->plan.tile;
    return image_part(reference->whole,
                      (struct rect){ cell.x * tile.w, cell.y * tile.h, tile.w, tile.h });
}

static void paint_layers(struct reference *reference, struct point cell)
{
    const struct terrain_plan *plan = &reference->plan;
    const struct image tile = tile_of(reference, cell);
    naive_fill(tile, image_bounds(tile), plan->background);
    for (int layer = 0; layer < plan->layer_count; layer++) {
        const int number = plan->layers[layer][cell.y * plan->grid.w + cell.x];
        if (number > 0)
            naive_blit(BLIT_BLEND, tile, (struct point){ 0, 0 }, plan->blocks[number - 1]);
    }
}

struct reference reference_create(const struct terrain_plan *plan, int decal_tile_capacity)
{
    const struct size size = { plan->grid.w * plan->tile.w, plan->grid.h * plan->tile.h };
    struct reference reference = {
        .plan = *plan,
        .whole = image_create(&test_arena, size),
        .marked_tiles = ARENA_NEW(&test_arena, struct point, decal_tile_capacity),
        .marked_capacity = decal_tile_capacity,
    };
    for (int i = 0; i < plan->grid.w * plan->grid.h; i++)
        paint_layers(&reference, (struct point){ i % plan->grid.w, i / plan->grid.w });
    return reference;
}

/* Past the capacity, the oldest tile with decals loses them. */
static void count_as_marked(struct reference *reference, struct point cell)
{
    struct point *tiles = reference->marked_tiles;
    for (int i = 0; i < reference->marked_count; i++) {
        if (tiles[i].x == cell.x && tiles[i].y == cell.y)
            return;
    }
    if (reference->marked_count == reference->marked_capacity) {
        paint_layers(reference, tiles[0]);
        memmove(tiles, tiles + 1, (size_t)--reference->marked_count * sizeof *tiles);
    }
    tiles[reference->marked_count++] = cell;
}

void reference_decal(struct reference *reference, const struct sprite *sprite, struct point centre)
{
    const struct size tile = reference->plan.tile;
    const struct rect area = sprite_area(sprite, centre);
    for (struct point cell = { 0, 0 }; cell.y < reference->plan.grid.h; cell.y++) {
        for (cell.x = 0; cell.x < reference->plan.grid.w; cell.x++) {
            const struct point corner = { cell.x * tile.w, cell.y * tile.h };
            if (!rect_overlaps(area, rect_at(corner, tile)))
                continue;
            count_as_marked(reference, cell);
            naive_blit(BLIT_BLEND, tile_of(reference, cell), point_sub(rect_corner(area), corner),
                       sprite->image);
        }
    }
}

void reference_paint(const struct reference *reference, struct image dst, struct point from)
{
    naive_fill(dst, image_bounds(dst), reference->plan.background);
    naive_blit(BLIT_COPY, dst, (struct point){ -from.x, -from.y }, reference->whole);
}
