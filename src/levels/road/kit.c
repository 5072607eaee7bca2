/* Loads a landscape's kit. */
#include "kit.h"

#include <jansson.h>
#include <string.h>

enum { STEPS_MAX = 4, STAMP_SIDE_MAX = 64 };

const char *const surface_names[] = { "asphalt", "dirt", "packed_snow", "ice",   "oil",
                                      "grass",   "sand", "snow",        "water", "solid" };

static int number_at(const json_t *array, int index)
{
    return (int)json_integer_value(json_array_get(array, (size_t)index));
}

static bool read_style(const json_t *root, struct road_style *style)
{
    json_t *ramps = NULL;
    if (json_unpack((json_t *)root, "{s{so si si sb}}", "road", "ramps", &ramps, "verge_tone",
                    &style->verge_tone, "dirt_tone", &style->dirt_tone, "is_snowbound",
                    &style->is_snowbound) != 0)
        return false;
    for (int i = 0; i < RAMP_COUNT * RAMP_STEPS; i++)
        style->ramps[i / RAMP_STEPS][i % RAMP_STEPS] = OPAQUE_BLACK | (uint32_t)number_at(ramps, i);
    return true;
}

bool kit_open(struct kit *kit, struct arena *arena, struct arena *keep, const char *data_folder,
              enum landscape landscape, struct error *err)
{
    const char *stem = arena_format(arena, "%s/kits/%s", data_folder, landscape_names[landscape]);
    json_error_t problem;
    *kit = (struct kit){ .arena = arena, .path = arena_format(arena, "%s.json", stem) };
    kit->root = json_load_file(kit->path, 0, &problem);
    if (!kit->root)
        return FAIL(err, "cannot read %s: %s", kit->path, problem.text);
    if (!image_load_png(keep, arena_format(arena, "%s.png", stem), &kit->sheet, err))
        return false;
    kit->surfaces = json_string_value(json_object_get(kit->root, "surfaces"));
    kit->tile_count = kit->surfaces ? (int)strspn(kit->surfaces, "abcdefghijk") : 0;
    return (kit->tile_count > 0 && kit->tile_count <= kit->sheet.w / TILE * (kit->sheet.h / TILE) &&
            read_style(kit->root, &kit->style)) ||
           FAIL(err, "%s is damaged, or does not match its picture", kit->path);
}

void kit_close(struct kit *kit)
{
    json_decref(kit->root);
}

struct image kit_tile(const struct kit *kit, int tile)
{
    const int columns = kit->sheet.w / TILE;
    return image_part(kit->sheet,
                      (struct rect){ tile % columns * TILE, tile / columns * TILE, TILE, TILE });
}

static void note_missing(struct kit *kit, const char *name)
{
    kit->missing = kit->missing ? kit->missing : name;
}

/* Each is checked against its limit, and the limits repeat. */
static struct numbers read_numbers(struct kit *kit, const char *name, const json_t *array,
                                   struct numbers limits)
{
    const int count = (int)json_array_size(array) / limits.count * limits.count;
    int *items = ARENA_NEW(kit->arena, int, count);
    for (int i = 0; i < count; i++) {
        items[i] = number_at(array, i);
        if (items[i] < 0 || items[i] >= limits.items[i % limits.count]) {
            note_missing(kit, name);
            return (struct numbers){ items, 0 };
        }
    }
    return (struct numbers){ items, count };
}

struct material kit_material(struct kit *kit, const char *name)
{
    struct material material = { 0 };
    json_t *cases = NULL;
    if (json_unpack(kit->root, "{s{s{si si so}}}", "materials", name, "steps", &material.steps,
                    "reach", &material.reach, "cases", &cases) != 0 ||
        material.steps < 1 || material.steps > STEPS_MAX || material.reach < 1 ||
        material.reach > TILE) {
        note_missing(kit, name);
        material = (struct material){ 1, 1, NULL };
    }
    const int pairs = (material.steps + 1) * (material.steps + 1);
    struct numbers *lists = ARENA_NEW(kit->arena, struct numbers, pairs * pairs);
    for (int i = 0; i < pairs * pairs; i++)
        lists[i] = read_numbers(kit, name, json_array_get(cases, (size_t)i),
                                (struct numbers){ &kit->tile_count, 1 });
    material.cases = lists;
    return material;
}

struct group kit_group(struct kit *kit, const char *name)
{
    const json_t *list = json_object_get(json_object_get(kit->root, "groups"), name);
    const int count = max_int(1, (int)json_array_size(list));
    struct stamp *stamps = ARENA_NEW(kit->arena, struct stamp, count);
    for (int i = 0; i < count; i++) {
        struct stamp stamp;
        json_t *cells = NULL;
        if (json_unpack(json_array_get(list, (size_t)i), "[iiiiio]", &stamp.size.w, &stamp.size.h,
                        &stamp.centre.x, &stamp.centre.y, &stamp.foot, &cells) != 0 ||
            !rect_contains((struct rect){ 1, 1, STAMP_SIDE_MAX, STAMP_SIDE_MAX },
                           (struct point){ stamp.size.w, stamp.size.h })) {
            note_missing(kit, name);
            continue;
        }
        const int limits[] = { stamp.size.w, stamp.size.h, kit->tile_count };
        stamp.cells = read_numbers(kit, name, cells, (struct numbers){ limits, COUNT_OF(limits) });
        stamps[i] = stamp;
    }
    return (struct group){ stamps, count };
}
