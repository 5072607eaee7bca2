/* Raid's level schema, and reading a level's objects into a spawn script. */
#include "script.h"
#include "boss_plan.h"

#include <stdlib.h>

enum {
    GROUND_ENTRY = -40, /* Above the view by more than half of any ground target. */
    AIR_ENTRY = -32,
    MIDBOSS_STAY_TICKS = SECONDS(18),
    REACH = 2000, /* How far a path may stray from its first point, and that from the map. */
};

static const char *const pickup_names[] = { "power", "weapon", "shield", "bomb", "life", "medal",
                                            "chip",  "swap",   "relic",  "none", NULL };
static const char *const wave_difficulties[] = { "easy", "normal", "hard", NULL };
static const char *const boss_types[] = { "condor", "crawler", "wyrm", "titan", "warden", NULL };
_Static_assert(COUNT_OF(pickup_names) == PICKUP_NONE + 2, "a name for each pickup");
_Static_assert(COUNT_OF(boss_types) == BOSS_PLAN_COUNT + 1, "a type for each boss");
_Static_assert(KIND_COUNT + 3 <= CLASS_MAX, "room for the enemies, boss, hold and boost");

/* clang-format off */
static const struct property_spec
    level_name   = { "name",        PROPERTY_TEXT,   .default_text = "UNCHARTED" },
    level_music  = { "music",       PROPERTY_TEXT,   .default_text = "coral" },
    level_tempo  = { "tempo",       PROPERTY_NUMBER, .default_value = 100, .low = 50, .high = 160 },
    level_power  = { "start_power", PROPERTY_NUMBER, .default_value = 1, .low = 1, .high = POWER_MAX },
    level_stars  = { "stars",       PROPERTY_SWITCH, .default_value = false },
    wave_count   = { "count",       PROPERTY_NUMBER, .default_value = 1, .low = 1, .high = 32 },
    wave_gap     = { "gap",         PROPERTY_NUMBER, .default_value = 14, .high = SECONDS(10) },
    wave_spread  = { "spread",      PROPERTY_NUMBER, .high = VIEW_W },
    wave_stay    = { "stay",        PROPERTY_NUMBER, .high = SECONDS(30) },
    wave_drop    = { "drop",        PROPERTY_CHOICE, .default_value = PICKUP_NONE, .choices = pickup_names },
    wave_from    = { "min_difficulty", PROPERTY_CHOICE, .choices = wave_difficulties, .is_addition = true },
    air_entry    = { "entry",       PROPERTY_NUMBER, .default_value = AIR_ENTRY, .low = -VIEW_H, .high = 2 * VIEW_H },
    ground_entry = { "entry",       PROPERTY_NUMBER, .default_value = GROUND_ENTRY, .low = -VIEW_H, .high = 2 * VIEW_H },
    boss_type    = { "type",        PROPERTY_CHOICE, .choices = boss_types },
    boss_mark    = { "mark",        PROPERTY_NUMBER, .default_value = 1, .low = 1, .high = MARK_COUNT, .is_addition = true },
    boss_limit   = { "time_limit",  PROPERTY_NUMBER, .high = 999, .is_addition = true },
    boss_name    = { "name",        PROPERTY_TEXT,   .default_text = "" };
/* clang-format on */

static const struct property_spec *entry_of(int kind)
{
    return scrolls_with_ground(kind) ? &ground_entry : &air_entry;
}

void script_describe(struct schema *schema)
{
    *schema = (struct schema){
        .title = "Raid",
        .map = { "raid level",
                 { &format_property, &level_name, &level_music, &level_tempo, &level_power,
                   &level_stars } },
        .classes = { { "boss", { &boss_type, &boss_mark, &boss_limit, &boss_name } },
                     { .name = "hold" },
                     { .name = "boost" } },
        .class_count = 3,
    };
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (enemy_kinds[kind].class_name)
            schema->classes[schema->class_count++] =
                (struct class_spec){ enemy_kinds[kind].class_name,
                                     { &wave_count, &wave_gap, &wave_spread, &wave_stay,
                                       entry_of(kind), &wave_drop, &wave_from } };
    }
}

static bool check_reach(struct validation *validation, const struct level_object *object)
{
    const struct point first = object->points[0];
    bool is_near = rect_contains(
        rect_grow(rect_at((struct point){ 0, 0 }, validation->level->size), REACH), first);
    for (int i = 1; i < object->point_count; i++)
        is_near =
            is_near && rect_contains(rect_grow((struct rect){ first.x, first.y, 1, 1 }, REACH),
                                     object->points[i]);
    return is_near || FAULT(validation, object->line,
                            "the object lies more than %d pixels from the map, or its line that "
                            "far from its start",
                            REACH);
}

static struct spawn spawn_of(const struct level_object *object, int kind)
{
    const struct property *properties = object->properties;
    const struct point first = object->points[0];
    struct spawn spawn = { .camera_y = first.y - property_number(properties, entry_of(kind)),
                           .kind = (enum kind)kind,
                           .object = object,
                           .count = property_number(properties, &wave_count),
                           .gap = property_number(properties, &wave_gap),
                           .spread = property_number(properties, &wave_spread),
                           .stay = property_number(properties, &wave_stay),
                           .drop = (enum pickup_kind)property_number(properties, &wave_drop),
                           .min_difficulty =
                               (enum difficulty)property_number(properties, &wave_from) };
    if (enemy_kinds[kind].midboss && spawn.stay == 0)
        spawn.stay = MIDBOSS_STAY_TICKS;
    if (!enemy_kinds[kind].move) /* Static enemies all spawn at once. */
        spawn.gap = 0;
    /* A convoy sets off early, so that its last vehicle does not appear out of nowhere. */
    if (scrolls_with_ground(kind) && first.x > 0 && first.x < VIEW_W)
        spawn.camera_y += (spawn.count - 1) * spawn.gap;
    return spawn;
}

static bool warn_if_unseen(struct validation *validation, const struct spawn *spawn)
{
    const struct level_object *object = spawn->object;
    const struct enemy_kind *kind = &enemy_kinds[spawn->kind];
    const int x = object->points[0].x, reach = spawn->count / 2 * spawn->spread + kind->box.w;
    if (spawn->camera_y < -VIEW_H)
        WARN(validation, object->line, "this %s is too far above the map: the level ends before it",
             kind->class_name);
    else if (!kind->move && spawn->kind != KIND_PYLON && (x < -reach || x > VIEW_W + reach))
        WARN(validation, object->line, "this %s stays beside the map, where it is never seen",
             kind->class_name);
    else
        return false;
    return true;
}

static void read_enemy(struct validation *validation, const struct level_object *object,
                       struct script *script)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (!enemy_kinds[kind].class_name ||
            !name_is(object->class_name, enemy_kinds[kind].class_name))
            continue;
        struct spawn *spawn = &script->spawns[script->spawn_count++];
        *spawn = spawn_of(object, kind);
        spawn->is_out_of_sight = warn_if_unseen(validation, spawn);
    }
}

/* Keeps one byte of each character that is not ASCII, which the fonts draw as '?'. */
static void copy_name(struct validation *validation, int line, char name[NAME_LENGTH_MAX + 1],
                      const char *text)
{
    int length = 0;
    bool is_ascii = true;
    for (; *text; text++) {
        const bool continues_character = (*text & 0xc0) == 0x80;
        is_ascii &= !(*text & 0x80);
        if (!continues_character && length++ < NAME_LENGTH_MAX)
            name[length - 1] = *text;
    }
    if (length > NAME_LENGTH_MAX)
        WARN(validation, line, "only the first %d characters of the name are shown",
             NAME_LENGTH_MAX);
    if (!is_ascii)
        WARN(validation, line, "the name is shown with '?' for each character that is not ASCII");
}

static bool read_boss(struct validation *validation, const struct level_object *object,
                      struct script *script)
{
    if (script->boss)
        return FAULT(validation, object->line, "a level can have only one boss");
    const int type = property_number(object->properties, &boss_type);
    const char *name = property_string(object->properties, &boss_name);
    script->boss = &boss_plans[type];
    script->tactic = boss_tactics[property_number(object->properties, &boss_mark) - 1][type];
    script->boss_time_limit = SECONDS(property_number(object->properties, &boss_limit));
    script->boss_y = max_int(0, object->points[0].y);
    copy_name(validation, object->line, script->boss_name, *name ? name : boss_types[type]);
    return true;
}

static bool read_hold(struct validation *validation, const struct level_object *object,
                      struct script *script)
{
    if (script->hold_line)
        return FAULT(validation, object->line, "a level can have only one hold");
    script->hold_line = object->line;
    script->hold_y = max_int(0, object->points[0].y);
    return true;
}

static bool read_boost(struct validation *validation, const struct level_object *object,
                       struct script *script)
{
    if (object->point_count < 2)
        return FAULT(validation, object->line, "a boost must be a line along the map");
    if (script->boost_count == BOOST_MAX)
        return FAULT(validation, object->line, "the limit is %d boosts", BOOST_MAX);
    const int first = object->points[0].y, last = object->points[object->point_count - 1].y;
    script->boosts[script->boost_count++] =
        (struct span){ min_int(first, last), max_int(first, last) };
    return true;
}

static void read_object(struct validation *validation, const struct level_object *object,
                        struct script *script)
{
    if (name_is(object->class_name, "boost"))
        read_boost(validation, object, script);
    else if (!*object->class_name || !check_reach(validation, object))
        return;
    else if (name_is(object->class_name, "boss"))
        read_boss(validation, object, script);
    else if (name_is(object->class_name, "hold"))
        read_hold(validation, object, script);
    else
        read_enemy(validation, object, script);
}

/* Ties go by place in the file, so that the order is the same with every qsort. */
static int compare_spawns(const void *a, const void *b)
{
    const struct spawn *left = a, *right = b;
    if (left->camera_y != right->camera_y)
        return sign_of(right->camera_y - left->camera_y);
    return (left->object > right->object) - (left->object < right->object);
}

void script_read(struct validation *validation, struct script *script)
{
    const struct level *level = validation->level;
    const struct property *properties = level->properties;
    struct schema schema;
    script_describe(&schema);
    if (!validate_schema(validation, &schema))
        return;
    if (level->size.w != VIEW_W)
        (void)FAULT(validation, level->line,
                    "the map is %d pixels wide, but a Raid level is %d, such as 9 tiles of 32",
                    level->size.w, VIEW_W);
    *script = (struct script){ .length = level->size.h,
                               .top = level->origin.y,
                               .tempo = property_number(properties, &level_tempo),
                               .start_power = property_number(properties, &level_power),
                               .has_stars = property_number(properties, &level_stars),
                               .music = property_string(properties, &level_music),
                               .spawns = ARENA_NEW(validation->arena, struct spawn,
                                                   level->object_count) };
    const struct property *name = property_find(properties, level_name.name);
    copy_name(validation, name ? name->line : level->line, script->name,
              property_string(properties, &level_name));
    for (int i = 0; i < level->object_count; i++)
        read_object(validation, &level->objects[i], script);
    if (script->hold_line && !script->boss && validation->counts[SEVERITY_ERROR] == 0)
        WARN(validation, script->hold_line, "a hold does nothing in a level with no boss");
    qsort(script->spawns, (size_t)script->spawn_count, sizeof *script->spawns, compare_spawns);
}
