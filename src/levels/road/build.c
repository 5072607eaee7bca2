/* The builder's entry points: from a circuit to layers, surfaces and the objects of a race. */
#include "strips.h"

#include <stdlib.h>
#include <string.h>

static void add_road_tile(void *board, const struct road_tile *tile)
{
    struct patch patch;
    memcpy(patch.pixels, tile->pixels, sizeof patch.pixels);
    for (int i = 0; i < TILE_PIXELS; i++)
        patch.surfaces[i] = tile->pixels[i] ? paving_surface(tile->pavings[i]) : 0;
    board_add_patch(board, tile->cell, &patch);
}

static void take_painted_cells(struct plot *plot, const struct road_site *site)
{
    const struct terrain_plan *plan = site->plan;
    for (int layer = 0; layer < plan->layer_count; layer++) {
        const struct lattice lattice = plan->lattices[layer];
        for (int i = 0; plan->layer_planes[layer] == 0 && i < lattice.grid.w * lattice.grid.h;
             i++) {
            const int block = plan->layers[layer][i] - 1;
            if (block < 0)
                continue;
            const struct point cell = { lattice.origin.x + i % lattice.grid.w * lattice.step.w,
                                        lattice.origin.y + i / lattice.grid.w * lattice.step.h };
            const struct point at =
                point_add(point_add(cell, plan->traits[block].offset), site->level->origin);
            const struct rect area = { at.x, at.y, plan->blocks[block].w, plan->blocks[block].h };
            plot_take(plot, area, USE_DESIGNER);
        }
    }
}

static const struct stamp *stamp_of(struct plot *plot, const struct thing *thing)
{
    const struct group group = kit_group(plot->kit, thing_names[thing->kind]);
    return &group.stamps[hash_words(HASH_START, &thing->at, sizeof thing->at) %
                         (unsigned)group.count];
}

/* Flat things first, then from the top of the map down. */
static int compare_things(const void *a, const void *b)
{
    const struct thing *left = a, *right = b;
    const int keys[] = { (left->kind < THING_POND) - (right->kind < THING_POND),
                         left->at.y - right->at.y, left->at.x - right->at.x,
                         (int)left->kind - (int)right->kind };
    return keys[0] ? keys[0] : keys[1] ? keys[1] : keys[2] ? keys[2] : keys[3];
}

static void add_things(struct plot *plot)
{
    const int count = plot->circuit->thing_count;
    struct thing *things = ARENA_NEW(plot->arena, struct thing, count + 1);
    memcpy(things, plot->circuit->things, (size_t)count * sizeof *things);
    qsort(things, (size_t)count, sizeof *things, compare_things);
    for (const struct thing *thing = things; thing < things + count; thing++) {
        if (thing->kind == THING_CROSSING || thing->kind == THING_BRIDGE)
            continue;
        const struct stamp *stamp = stamp_of(plot, thing);
        canvas_stamp(plot->board, stamp, thing->at);
        plot_take(plot,
                  rect_around(thing->at, (struct size){ 2 * stamp->centre.x, 2 * stamp->centre.y }),
                  USE_DESIGNER);
    }
}

/* The map's 0,0 in the plan. A picture's plan begins before it if a layer is offset that way. */
static struct point map_corner(const struct road_site *site)
{
    return point_sub((struct point){ 0, 0 }, site->level->origin);
}

static bool fill_board(const struct road_site *site, struct plot *plot, struct bridges *bridges,
                       struct error *err)
{
    plot->board = board_create(plot->arena, site->scratch, plot->kit, plot->grid);
    plot_start(plot);
    take_painted_cells(plot, site);
    plot_add_fork(plot, site->level);
    add_things(plot);
    plot_add_railways(plot, site->level);
    if (!plot_add_bridges(plot, site->scratch, bridges, err))
        return false;
    plot_dress(plot);
    road_paint(plot->course, &plot->kit->style, plot->circuit->size, site->is_reversed,
               add_road_tile, plot->board);
    board_add_canvas(plot->board);
    plot_stand_all(plot);
    if (plot->kit->missing)
        return FAIL(err, "%s has no usable '%s'", plot->kit->path, plot->kit->missing);
    return board_join_plan(plot->board, map_corner(site), site->plan, err) &&
           board_join_ground(plot->board, site->arena, site->level, err);
}

static bool describe_fault(const struct course *course, struct error *err)
{
    static const char *const remedies[COURSE_FAULT_COUNT] = {
        [COURSE_TOO_TIGHT] = "move its points apart, or cut the corner with another",
        [COURSE_OFF_MAP] = "move it, or resize the map",
        [COURSE_OVERLAPS] = "move it apart, or cross squarely at a 'thing' of kind 'crossing'",
        [COURSE_BLOCKED] = "move the 'thing' there",
    };
    const char *text = course_fault_text(course->fault);
    if (!remedies[course->fault])
        return FAIL(err, "%s; a lap is %d to %d pixels", text, LAP_LENGTH_MIN, LAP_LENGTH_MAX);
    return FAIL(err, "%s near %d,%d; %s", text, course->fault_at.x, course->fault_at.y,
                remedies[course->fault]);
}

static void add_default_music(const struct road_site *site, const struct circuit *circuit)
{
    struct level *level = site->level;
    struct property *music = ARENA_NEW(site->arena, struct property, 1);
    *music = (struct property){ "music", landscape_names[circuit->landscape], level->line,
                                level->properties };
    if (!property_find(level->properties, music->name))
        level->properties = music;
}

static bool build(const struct road_site *site, const struct circuit *circuit, int line,
                  struct error *err)
{
    struct arena arena = { 0 };
    struct kit kit = { 0 };
    struct course *course = ARENA_NEW(&arena, struct course, 1);
    course_lay(&arena, circuit, course);
    struct plot plot = { &arena,
                         circuit,
                         course,
                         &kit,
                         .is_reversed = site->is_reversed,
                         .random = { (uint64_t)circuit->seed },
                         .grid = { ceil_div(circuit->size.w, TILE),
                                   ceil_div(circuit->size.h, TILE) } };
    struct bridges *bridges = ARENA_NEW(&arena, struct bridges, 1);
    const int own_blocks = site->plan->block_count;
    bool is_built =
        (course->fault == COURSE_OK || describe_fault(course, err)) &&
        kit_open(&kit, &arena, site->scratch, site->data_folder, circuit->landscape, err) &&
        fill_board(site, &plot, bridges, err);
    if (is_built) {
        course_add_race(site->arena, course, NULL, line, site->level);
        add_default_music(site, circuit);
        is_built = bridges_join(bridges, site, line, err) &&
                   road_apply_weather(site, own_blocks, map_corner(site), err);
    }
    kit_close(&kit);
    arena_free(&arena);
    return is_built;
}

static bool add_fault(const struct road_site *site, int line, struct error *err)
{
    struct level_note *fault = ARENA_NEW(site->arena, struct level_note, 1);
    *fault = (struct level_note){ site->level->path, line,
                                  arena_format(site->arena, "%s", err->cause), NULL };
    site->level->faults = fault;
    error_prefix(err, "%s:%d", fault->path, line);
    return false;
}

bool road_build_map(const struct road_site *site, struct error *err)
{
    if (!circuit_is_in(site->level))
        return road_apply_weather(site, site->plan->block_count, (struct point){ 0, 0 }, err) ||
               add_fault(site, site->level->line, err);
    struct validation validation = { .arena = site->scratch, .level = site->level };
    struct circuit *circuit = ARENA_NEW(site->scratch, struct circuit, 1);
    if (!circuit_read(&validation, circuit)) {
        error_set(err, "%s", validation.findings->text);
        return add_fault(site, validation.findings->line, err);
    }
    const int line = circuit_road_object(site->level)->line;
    return build(site, circuit, line, err) || add_fault(site, line, err);
}

bool road_build_circuit(const struct road_site *site, const struct circuit *circuit,
                        struct error *err)
{
    struct property *properties = ARENA_NEW(site->arena, struct property, 2);
    properties[0] = (struct property){ "name", arena_format(site->arena, "%s", circuit->name), 0,
                                       &properties[1] };
    properties[1] =
        (struct property){ "laps", arena_format(site->arena, "%d", circuit->laps), 0, NULL };
    *site->level = (struct level){ .path = properties->value,
                                   .size = circuit->size,
                                   .properties = properties,
                                   .has_objects = true };
    *site->plan = (struct terrain_plan){ .tile = { TILE, TILE },
                                         .grid = { ceil_div(circuit->size.w, TILE),
                                                   ceil_div(circuit->size.h, TILE) },
                                         .background = OPAQUE_BLACK };
    return build(site, circuit, 0, err);
}
