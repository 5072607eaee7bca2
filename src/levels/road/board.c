/* Stacks tiles in cells, shares equal ones, and turns the result into layers and surfaces. */
#include "board.h"

#include "layers.h"

#include <string.h>

enum {
    SPOTS = TILE / GROUND_CELL, /* Cells of the surface map along a tile. */
    TILE_MAX = UINT16_MAX,
    SLOT_COUNT = 1 << 14,
};

struct tile {
    struct image image;
    uint64_t key; /* A hash of its pixels, or of the two tiles that it merges. */
    int next;     /* 1 + another tile in the same slot. */
    uint16_t opaque_spots;
    bool is_measured, hides_all;
};

struct stack {
    uint16_t count, tiles[BOARD_DEPTH];
};

struct board {
    struct arena *arena, *keep;
    const struct kit *kit;
    struct size grid;
    struct stack *stacks;
    uint8_t *surfaces;
    struct patch **canvas;
    struct tile *tiles; /* The kit's come first. */
    int tile_count, tile_capacity;
    int slots[SLOT_COUNT];
    bool is_full;
    struct blitter blitter;
};

struct board *board_create(struct arena *arena, struct arena *keep, const struct kit *kit,
                           struct size grid)
{
    struct board *board = ARENA_NEW(arena, struct board, 1);
    const int cells = grid.w * grid.h;
    board->arena = arena;
    board->keep = keep;
    board->kit = kit;
    board->grid = grid;
    board->stacks = ARENA_NEW(arena, struct stack, cells);
    board->surfaces = ARENA_NEW(arena, uint8_t, cells * SPOTS * SPOTS);
    board->canvas = ARENA_NEW(arena, struct patch *, cells);
    board->tile_count = min_int(TILE_MAX, kit->tile_count);
    board->tile_capacity = min_int(TILE_MAX, kit->tile_count + 2 * cells);
    board->tiles = ARENA_NEW(arena, struct tile, board->tile_capacity);
    board->blitter = blitter_for(simd_best());
    for (int i = 0; i < board->tile_count; i++)
        board->tiles[i].image = kit_tile(kit, i);
    return board;
}

/* As for a map's own tiles, a quarter of a spot's pixels decide its surface. */
static const struct tile *measured(struct board *board, int index)
{
    struct tile *tile = &board->tiles[index];
    if (tile->is_measured)
        return tile;
    int counts[SPOTS * SPOTS] = { 0 }, total = 0;
    for (int row = 0; row < SPOTS; row++) {
        int columns[TILE] = { 0 }; /* Counted apart, so that the loop vectorizes. */
        for (int y = 0; y < GROUND_CELL; y++) {
            const uint32_t *pixels = image_at(tile->image, 0, row * GROUND_CELL + y);
            for (int x = 0; x < TILE; x++)
                columns[x] += pixels[x] >= OPAQUE_BLACK;
        }
        for (int x = 0; x < TILE; x++)
            counts[row * SPOTS + x / GROUND_CELL] += columns[x];
    }
    for (int i = 0; i < SPOTS * SPOTS; i++) {
        tile->opaque_spots |= (uint16_t)((counts[i] >= GROUND_CELL * GROUND_CELL / 4) << i);
        total += counts[i];
    }
    tile->hides_all = total == TILE_PIXELS;
    tile->is_measured = true;
    return tile;
}

/* Returns whether the tile is new, and so has yet to be painted. */
static bool find_tile(struct board *board, uint64_t key, int *index)
{
    int *slot = &board->slots[key % SLOT_COUNT];
    for (*index = *slot - 1; *index >= 0; *index = board->tiles[*index].next - 1) {
        if (board->tiles[*index].key == key)
            return false;
    }
    board->is_full |= board->tile_count == board->tile_capacity;
    *index = board->is_full ? 0 : board->tile_count++;
    if (board->is_full)
        return false;
    board->tiles[*index] = (struct tile){
        .image = image_create(board->keep, (struct size){ TILE, TILE }), .key = key, .next = *slot
    };
    *slot = *index + 1;
    return true;
}

static int merged(struct board *board, int lower, int upper)
{
    int index = 0;
    if (find_tile(board, hash_word(hash_word(HASH_START, (uint32_t)lower), (uint32_t)upper),
                  &index)) {
        const struct image image = board->tiles[index].image;
        blit(&board->blitter, BLIT_COPY, image, (struct point){ 0, 0 }, board->tiles[lower].image);
        blit(&board->blitter, BLIT_BLEND, image, (struct point){ 0, 0 }, board->tiles[upper].image);
    }
    return index;
}

static bool has_cell(const struct board *board, struct point cell)
{
    return rect_contains(rect_at((struct point){ 0, 0 }, board->grid), cell);
}

static void push(struct board *board, struct point cell, int tile)
{
    struct stack *stack = &board->stacks[cell.y * board->grid.w + cell.x];
    if (measured(board, tile)->hides_all)
        stack->count = 0;
    if (stack->count == BOARD_DEPTH)
        tile = merged(board, stack->tiles[--stack->count], tile);
    stack->tiles[stack->count++] = (uint16_t)tile;
}

static uint8_t *surface_at(const struct board *board, struct point cell, int spot)
{
    return &board->surfaces[((ptrdiff_t)(cell.y * SPOTS + spot / SPOTS) * board->grid.w + cell.x) *
                                SPOTS +
                            spot % SPOTS];
}

static int surface_of(const struct board *board, int tile)
{
    return board->kit->surfaces[tile] - 'a';
}

bool board_stands_on(struct board *board, int tile)
{
    return surface_of(board, tile) > 0 && measured(board, tile)->opaque_spots;
}

void board_add(struct board *board, struct point cell, int tile)
{
    if (!has_cell(board, cell))
        return;
    push(board, cell, tile);
    const int surface = surface_of(board, tile),
              spots = surface ? board->tiles[tile].opaque_spots : 0;
    for (int spot = 0; spots >> spot; spot++) {
        if (spots >> spot & 1)
            *surface_at(board, cell, spot) = (uint8_t)surface;
    }
}

/* Each column has its own hash, so that no multiplication waits for the one before. */
static uint64_t hash_patch(const struct patch *patch)
{
    uint64_t columns[TILE];
    for (int x = 0; x < TILE; x++)
        columns[x] = HASH_START;
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++)
            columns[x] = hash_word(columns[x], patch->pixels[y * TILE + x]);
    }
    return hash_words(HASH_START, columns, sizeof columns);
}

/* Returns 0 unless a quarter of its pixels have one. */
static uint8_t surface_of_spot(const struct patch *patch, int spot)
{
    const int first = (spot / SPOTS * TILE + spot % SPOTS) * GROUND_CELL;
    for (int y = 0, count = 0; y < GROUND_CELL; y++) {
        for (int x = 0; x < GROUND_CELL; x++) {
            const uint8_t surface = patch->surfaces[first + y * TILE + x];
            if (surface && ++count == GROUND_CELL * GROUND_CELL / 4)
                return surface;
        }
    }
    return 0;
}

void board_add_patch(struct board *board, struct point cell, const struct patch *patch)
{
    int tile = 0;
    if (find_tile(board, hash_patch(patch), &tile)) {
        for (int y = 0; y < TILE; y++)
            memcpy(image_at(board->tiles[tile].image, 0, y), &patch->pixels[(ptrdiff_t)y * TILE],
                   TILE * sizeof(uint32_t));
    }
    push(board, cell, tile);
    for (int spot = 0; spot < SPOTS * SPOTS; spot++) {
        const uint8_t surface = surface_of_spot(patch, spot);
        if (surface)
            *surface_at(board, cell, spot) = surface;
    }
}

/* Not inlined, or put would build these images for every pixel. */
static __attribute__((noinline)) void shade(struct board *board, uint32_t *pixel, uint32_t shadow)
{
    blit(&board->blitter, BLIT_BLEND, (struct image){ pixel, 1, 1, 1 }, (struct point){ 0, 0 },
         (struct image){ &shadow, 1, 1, 1 });
}

/* A shadow falls on whatever is there, but not on another shadow. */
static inline void put(struct board *board, struct point at, uint32_t pixel, int surface)
{
    /* As unsigned numbers, places before the map are beyond it too. */
    const unsigned x = (unsigned)at.x, y = (unsigned)at.y, columns = (unsigned)board->grid.w;
    if (pixel == 0 || x / TILE >= columns || y / TILE >= (unsigned)board->grid.h)
        return;
    struct patch **patch = &board->canvas[y / TILE * columns + x / TILE];
    if (!*patch)
        *patch = ARENA_NEW(board->arena, struct patch, 1);
    const unsigned place = y % TILE * TILE + x % TILE;
    uint32_t *old = &(*patch)->pixels[place];
    if (pixel >= OPAQUE_BLACK && surface > 0)
        (*patch)->surfaces[place] = (uint8_t)surface;
    if (pixel >= OPAQUE_BLACK || *old < OPAQUE_BLACK)
        *old = pixel;
    else
        shade(board, old, pixel);
}

void canvas_put(struct board *board, struct point at, uint32_t pixel, int surface)
{
    put(board, at, pixel, surface);
}

void canvas_put_dots(struct board *board, const struct dot *dots, int count, int surface)
{
    for (const struct dot *dot = dots; dot < dots + count; dot++)
        put(board, dot->at, dot->colour, surface);
}

void canvas_stamp(struct board *board, const struct stamp *stamp, struct point centre)
{
    const struct point corner = point_sub(centre, stamp->centre);
    for (const int *cell = stamp->cells.items; cell < stamp->cells.items + stamp->cells.count;
         cell += 3) {
        const struct image image = kit_tile(board->kit, cell[2]);
        for (int i = 0; i < TILE_PIXELS; i++) {
            const struct point off = { cell[0] * TILE + i % TILE, cell[1] * TILE + i / TILE };
            canvas_put(board, point_add(corner, off), *image_at(image, i % TILE, i / TILE),
                       surface_of(board, cell[2]));
        }
    }
}

void board_add_canvas(struct board *board)
{
    for (int i = 0; i < board->grid.w * board->grid.h; i++) {
        if (board->canvas[i])
            board_add_patch(board, (struct point){ i % board->grid.w, i / board->grid.w },
                            board->canvas[i]);
    }
}

static void make_room_below(struct terrain_plan *plan)
{
    for (int i = plan->layer_count - 1; i >= 0; i--) {
        plan->layers[i + BOARD_DEPTH] = plan->layers[i];
        plan->lattices[i + BOARD_DEPTH] = plan->lattices[i];
        plan->layer_planes[i + BOARD_DEPTH] = plan->layer_planes[i];
    }
    plan->layer_count += BOARD_DEPTH;
}

bool board_join_plan(struct board *board, struct point corner, struct terrain_plan *plan,
                     struct error *err)
{
    const int cells = board->grid.w * board->grid.h;
    if (board->is_full || plan->block_count + board->tile_count > TERRAIN_BLOCK_MAX ||
        plan->layer_count + BOARD_DEPTH > TERRAIN_LAYER_MAX)
        return FAIL(err,
                    "with its road, the map is past the limit of %d different tiles, or %d layers",
                    TERRAIN_BLOCK_MAX, TERRAIN_LAYER_MAX);
    plan_reserve_blocks(board->keep, plan, board->tile_count);
    make_room_below(plan);
    uint16_t *cell_of_tile = ARENA_NEW(board->arena, uint16_t, board->tile_count);
    for (int depth = 0; depth < BOARD_DEPTH; depth++) {
        uint16_t *layer = ARENA_NEW(board->keep, uint16_t, cells);
        for (int i = 0; i < cells; i++) {
            if (depth >= board->stacks[i].count)
                continue;
            const int tile = board->stacks[i].tiles[depth];
            if (!cell_of_tile[tile])
                cell_of_tile[tile] = plan_add_block(plan, board->tiles[tile].image);
            layer[i] = cell_of_tile[tile];
        }
        plan->layers[depth] = layer;
        plan->lattices[depth] = (struct lattice){ corner, { TILE, TILE }, board->grid };
        plan->layer_planes[depth] = 0;
    }
    return true;
}

bool board_join_ground(const struct board *board, struct arena *arena, struct level *level,
                       struct error *err)
{
    const struct ground own = level->ground;
    if (own.surface_count + SURFACE_NAME_COUNT > GROUND_SURFACE_MAX)
        return FAIL(err, "a map with a road can have at most %d surfaces of its own",
                    GROUND_SURFACE_MAX - SURFACE_NAME_COUNT);
    const struct size grid = { ceil_div(level->size.w, GROUND_CELL),
                               ceil_div(level->size.h, GROUND_CELL) };
    const int count = own.surface_count + SURFACE_NAME_COUNT;
    struct ground_surface *surfaces = ARENA_NEW(arena, struct ground_surface, count);
    for (int i = 0; i < count; i++)
        surfaces[i] = i < own.surface_count
                          ? own.surfaces[i]
                          : (struct ground_surface){ surface_names[i - own.surface_count],
                                                     level->path, level->line };
    uint8_t *cells = ARENA_NEW(arena, uint8_t, grid.w * grid.h);
    for (int y = 0, i = 0; y < grid.h; y++) {
        const uint8_t *built = surface_at(board, (struct point){ 0, y / SPOTS }, y % SPOTS * SPOTS);
        for (int x = 0; x < grid.w; x++, i++)
            cells[i] = own.cells && own.cells[i] ? own.cells[i]
                       : built[x]                ? (uint8_t)(own.surface_count + built[x])
                                                 : 0;
    }
    level->ground = (struct ground){ grid, cells, surfaces, count };
    return true;
}
