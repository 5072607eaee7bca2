#include "script.h"
#include "boss_plan.h"

#include <stdlib.h>

enum {
    GROUND_ENTRY = -40, /* Above the view by more than half of any ground target. */
    AIR_ENTRY = -32,
    REACH = 2000, /* How far a path may stray from its first point, and that from the map. */
};

static bool read_drop(const struct level *level, const struct level_object *object,
                      enum pickup_kind *drop, struct error *err)
{
    static const char *const names[PICKUP_NONE + 1] = { "power", "weapon", "shield", "bomb",
                                                        "life",  "medal",  "" };
    const struct property *property = property_find(object->properties, "drop");
    *drop = PICKUP_NONE;
    if (!property)
        return true;
    for (int i = 0; i < COUNT_OF(names); i++) {
        *drop = (enum pickup_kind)i;
        if (name_is(property->value, names[i]))
            return true;
    }

    return FAIL(
        err,
        "%s:%d: property 'drop' is '%s', but must be power, weapon, shield, bomb, life or medal",
        level->path, property->line, property->value);
}

static bool check_reach(const struct level *level, const struct level_object *object,
                        struct error *err)
{
    const struct point first = object->points[0];
    bool is_near =
        rect_holds(rect_grow(rect_at((struct point){ 0, 0 }, level->size), REACH), first);
    for (int i = 1; i < object->point_count; i++)
        is_near = is_near && rect_holds(rect_grow((struct rect){ first.x, first.y, 1, 1 }, REACH),
                                        object->points[i]);
    return is_near || FAIL(err,
                           "%s:%d: the object lies more than %d pixels from the map, or its line "
                           "that far from its start",
                           level->path, object->line, REACH);
}

static bool read_spawn(const struct level *level, const struct level_object *object,
                       struct spawn *spawn, struct error *err)
{
    int kind = 0;
    while (kind < KIND_COUNT && !(enemy_kinds[kind].class_name &&
                                  name_is(object->class_name, enemy_kinds[kind].class_name)))
        kind++;
    if (kind == KIND_COUNT)
        return FAIL(err, "%s:%d: Raid has no object class '%s'; docs/levels.md lists them",
                    level->path, object->line, object->class_name);

    *spawn = (struct spawn){ .kind = (enum kind)kind, .object = object, .count = 1, .gap = 14 };
    const struct property *properties = object->properties;
    int entry = scrolls_with_ground(kind) ? GROUND_ENTRY : AIR_ENTRY;
    const bool is_sound =
        read_drop(level, object, &spawn->drop, err) &&
        property_int(level, properties, "count", 1, 32, &spawn->count, err) &&
        property_int(level, properties, "gap", 0, SECONDS(10), &spawn->gap, err) &&
        property_int(level, properties, "spread", 0, VIEW_W, &spawn->spread, err) &&
        property_int(level, properties, "stay", 0, SECONDS(30), &spawn->stay, err) &&
        property_int(level, properties, "entry", -VIEW_H, 2 * VIEW_H, &entry, err);
    const struct point first = object->points[0];
    spawn->camera_y = first.y - entry;
    if (!enemy_kinds[kind].move) /* There is no queue for a thing that stays put. */
        spawn->gap = 0;
    /* A convoy sets off early, so that its last vehicle does not appear out of nowhere. */
    if (scrolls_with_ground(kind) && first.x > 0 && first.x < VIEW_W)
        spawn->camera_y += (spawn->count - 1) * spawn->gap;
    return is_sound;
}

/* The fonts have only ASCII, so any other character becomes one '?'. */
static void copy_name(char name[NAME_LENGTH_MAX + 1], const char *text)
{
    for (int length = 0; *text && length < NAME_LENGTH_MAX; text++) {
        const bool continues_character = (*text & 0xc0) == 0x80;
        if (!continues_character)
            name[length++] = *text;
    }
}

static bool read_boss(const struct level *level, const struct level_object *object,
                      struct script *script, struct error *err)
{
    const char *type = property_text(object->properties, "type", boss_plans[0].type);
    if (script->boss)
        return FAIL(err, "%s:%d: a level can have only one boss", level->path, object->line);
    for (int i = 0; i < BOSS_PLAN_COUNT; i++) {
        if (name_is(type, boss_plans[i].type))
            script->boss = &boss_plans[i];
    }
    script->boss_y = max_int(0, object->points[0].y);
    copy_name(script->boss_name, property_text(object->properties, "name", type));
    return script->boss ||
           FAIL(
               err,
               "%s:%d: the boss's type is '%s', but must be condor, crawler, wyrm, titan or warden",
               level->path, object->line, type);
}

static bool read_hold(const struct level *level, const struct level_object *object,
                      struct script *script, struct error *err)
{
    if (script->has_hold)
        return FAIL(err, "%s:%d: a level can have only one hold", level->path, object->line);
    script->has_hold = true;
    script->hold_y = max_int(0, object->points[0].y);
    return true;
}

static bool read_boost(const struct level *level, const struct level_object *object,
                       struct script *script, struct error *err)
{
    if (object->point_count < 2 || script->boost_count == BOOST_MAX)
        return FAIL(err, "%s:%d: a boost must be a line along the map, and the limit is %d of them",
                    level->path, object->line, BOOST_MAX);
    const int first = object->points[0].y, last = object->points[object->point_count - 1].y;
    script->boosts[script->boost_count++] =
        (struct span){ min_int(first, last), max_int(first, last) };
    return true;
}

static bool read_object(const struct level *level, const struct level_object *object,
                        struct script *script, struct error *err)
{
    if (!*object->class_name) /* A designer's own note. */
        return true;
    if (name_is(object->class_name, "boost"))
        return read_boost(level, object, script, err);
    if (!check_reach(level, object, err))
        return false;
    if (name_is(object->class_name, "boss"))
        return read_boss(level, object, script, err);
    if (name_is(object->class_name, "hold"))
        return read_hold(level, object, script, err);
    struct spawn *spawn = &script->spawns[script->spawn_count++];
    if (!read_spawn(level, object, spawn, err))
        return false;
    script->ground_target_count += stands_on_ground((int)spawn->kind) ? spawn->count : 0;
    return true;
}

/* Ties go by place in the file, so that the order is the same with every qsort. */
static int compare_spawns(const void *a, const void *b)
{
    const struct spawn *left = a, *right = b;
    if (left->camera_y != right->camera_y)
        return sign_of(right->camera_y - left->camera_y);
    return (left->object > right->object) - (left->object < right->object);
}

bool script_read(struct arena *arena, const struct level *level, struct script *script,
                 struct error *err)
{
    if (level->size.w != VIEW_W)
        return FAIL(
            err, "%s:%d: the map is %d pixels wide, but a Raid level is %d, such as 9 tiles of 32",
            level->path, level->line, level->size.w, VIEW_W);
    *script = (struct script){ .length = level->size.h,
                               .tempo = 100,
                               .start_power = 1,
                               .music = property_text(level->properties, "music", "coral"),
                               .spawns = ARENA_NEW(arena, struct spawn, level->object_count) };
    copy_name(script->name, property_text(level->properties, "name", "UNCHARTED"));
    if (!level_check_format(level, err) ||
        !property_int(level, level->properties, "tempo", 50, 160, &script->tempo, err) ||
        !property_int(level, level->properties, "start_power", 1, POWER_MAX, &script->start_power,
                      err) ||
        !property_int(level, level->properties, "stars", 0, 1, &script->has_stars, err))
        return false;
    for (int i = 0; i < level->object_count; i++) {
        if (!read_object(level, &level->objects[i], script, err))
            return false;
    }
    qsort(script->spawns, (size_t)script->spawn_count, sizeof *script->spawns, compare_spawns);
    return true;
}
