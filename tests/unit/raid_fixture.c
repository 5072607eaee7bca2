/* Builds small Raid levels and plays them without the engine. */
#include "raid_fixture.h"

const char *object_text(const char *class_name, int x, int y, const char *corners,
                        const char *properties)
{
    return arena_format(
        &test_arena, "<object type='%s' x='%d' y='%d'><properties>%s</properties>%s</object>\n",
        class_name, x, y, properties,
        corners ? arena_format(&test_arena, "<polyline points='%s'/>", corners) : "<point/>");
}

const char *joined(const char *first, const char *second)
{
    return arena_format(&test_arena, "%s%s", first, second);
}

const char *write_level(struct size grid, const char *properties, const char *objects)
{
    return write_text("map.tmx",
                      arena_format(&test_arena,
                                   "<map width='%d' height='%d' tilewidth='32' tileheight='32'>"
                                   "<properties>%s</properties><objectgroup>\n"
                                   "%s</objectgroup></map>\n",
                                   grid.w, grid.h, properties, objects));
}

const char *own_level_path(int index)
{
    return arena_format(&test_arena, SOURCE_ROOT "/data/raid/level%d.tmx", index + 1);
}

struct raid *raid_start(struct game_setup setup)
{
    struct error err;
    struct raid *raid = raid_game.start(&test_arena, &setup, &err);
    EXPECT(raid, "%s", err.cause);
    raid->events = scene_create(&test_arena, raid_game.sprite_capacity);
    return raid;
}

struct raid *raid_at(enum difficulty difficulty, const char *objects)
{
    const char *path = write_level((struct size){ VIEW_W / 32, LEVEL_ROWS }, "", objects);
    struct raid *raid = raid_start((struct game_setup){ .level = &load_level(path)->level,
                                                        .seed = 1,
                                                        .difficulty = difficulty,
                                                        .continues = TEST_CONTINUES });
    IDLE_UNTIL(raid, raid->now.players[0].arrival_ticks == 0);
    return raid;
}

struct raid *raid_with(const char *objects)
{
    return raid_at(DIFFICULTY_NORMAL, objects);
}

void raid_step(struct raid *raid, const struct controls players[PLAYER_MAX])
{
    raid->events->decal_count = raid->events->sound_count = 0;
    raid_game.tick(raid, players, raid->events);
}

void hold(struct raid *raid, int ticks, unsigned first, unsigned second)
{
    const struct controls players[PLAYER_MAX] = { { .buttons = first }, { .buttons = second } };
    for (int i = 0; i < ticks; i++)
        raid_step(raid, players);
}

void idle(struct raid *raid, int ticks)
{
    hold(raid, ticks, 0, 0);
}

void make_immortal(struct player *player)
{
    player->safe_ticks = INT32_MAX;
}

void join_second_player(struct raid *raid)
{
    hold(raid, 1, 0, BUTTON_START);
    EXPECT(player_is_present(&raid->now.players[1]), "the second player could not join");
    IDLE_UNTIL(raid, raid->now.players[1].arrival_ticks == 0);
}

struct enemy *put_enemy(struct raid *raid, enum kind kind, struct point at)
{
    struct enemy *enemy = enemy_add(raid, kind, at);
    EXPECT(enemy, "there is no room for an enemy");
    return enemy;
}

const struct enemy *put_target(struct raid *raid, enum kind kind, int x, int y)
{
    struct enemy *target = put_enemy(raid, kind, offset_by(raid->now.players[0].at, x, y));
    target->health = STURDY;
    target->stay_ticks = PATIENCE;
    target->waypoint = 2;
    target->speed = 0;
    make_immortal(&raid->now.players[0]);
    return target;
}

void put_bullet(struct raid *raid, struct point at)
{
    raid->now.bullets[raid->now.bullet_count++] =
        (struct bullet){ .kind = BULLET_ROUND, .lifetime = INT32_MAX, .at = at };
}

void shoot_down(struct raid *raid, struct enemy *enemy, int player)
{
    enemy_hurt(raid, enemy, enemy->health, player);
    EXPECT(enemy->health == 0, "an enemy of kind %d would not die", enemy->kind);
}

void lose_ship(struct raid *raid, int player)
{
    const struct player *victim = &raid->now.players[player];
    IDLE_UNTIL(raid, player_can_be_hit(&raid->now, victim));
    put_bullet(raid, victim->at);
    idle(raid, 1 + FREEZE_TICKS);
    EXPECT(!player_is_present(victim), "player %d survived a bullet", player + 1);
}

bool was_heard(const struct raid *raid, int sound)
{
    for (int i = 0; i < raid->events->sound_count; i++) {
        if (raid->events->sounds[i].sound == sound)
            return true;
    }
    return false;
}

static void expect_frame(int sheet, int frame)
{
    const bool is_font = sheet < FONT_COUNT;
    EXPECT(is_font || (sheet >= FIRST_GAME_SHEET && sheet < AFTER_RAID_SHEETS),
           "there is no sheet %d", sheet);
    const struct sheet_spec spec =
        is_font ? font_specs[sheet].sheet : raid_sheets[sheet - FIRST_GAME_SHEET];
    EXPECT(frame >= 0 && frame < spec.frames, "%s has no frame %d", spec.name, frame);
}

static void expect_frames(const struct sprite_list *sprites)
{
    for (int i = 0; i < sprites->count; i++)
        expect_frame(sprites->items[i].sheet, sprites->items[i].frame);
}

const struct scene *shown_scene(const struct raid *raid, int width)
{
    return scene_in_room(raid, (struct size){ width, PICTURE_HEIGHT });
}

const struct scene *scene_in_room(const struct raid *raid, struct size room)
{
    struct scene *scene = raid->events;
    const struct layout layout = raid_game.lay_out(NULL, room);
    scene_clear(scene);
    raid_game.show(raid, &layout, scene);
    expect_frames(&scene->sprites);
    for (int i = 0; i < scene->field_count; i++)
        expect_frames(&scene->fields[i].sprites);
    for (int i = 0; i < scene->decal_count; i++)
        expect_frame(scene->decals[i].sheet, scene->decals[i].frame);
    return scene;
}

int count_shown(const struct raid *raid, int sheet)
{
    const struct sprite_list *sprites = &shown_scene(raid, PICTURE_NARROWEST)->sprites;
    int count = 0;
    for (int i = 0; i < sprites->count; i++)
        count += sprites->items[i].sheet == sheet;
    return count;
}

#define EXPECT_WITHIN(value, low, high) \
    EXPECT((value) >= (low) && (value) <= (high), "%s is %d", #value, (value))

static void expect_player_in_bounds(const struct raid_state *now, const struct player *player)
{
    const struct kit *kit = &player->kit;
    EXPECT_WITHIN(kit->ships, 0, SHIP_MAX);
    EXPECT_WITHIN(kit->bombs, 0, BOMB_MAX);
    EXPECT_WITHIN(kit->power, kit->has_joined, POWER_MAX);
    EXPECT_WITHIN(kit->weapon, 0, WEAPON_COUNT - 1);
    EXPECT_WITHIN(kit->best_score, kit->score, SCORE_MAX);
    EXPECT_WITHIN(player->bank, -BANK_MAX, BANK_MAX);
    if (player_is_present(player) && player->arrival_ticks == 0 && !is_leaving(now))
        EXPECT(is_in_view(player->at, 0), "a ship is out of view at tick %d", now->tick);
}

void expect_state_in_bounds(const struct raid *raid)
{
    const struct raid_state *now = &raid->now;
    EXPECT_WITHIN(now->enemy_count, 0, ENEMY_MAX);
    EXPECT_WITHIN(now->bullet_count, 0, BULLET_MAX);
    EXPECT_WITHIN(now->beam_count, 0, BEAM_MAX);
    EXPECT_WITHIN(now->shot_count, 0, SHOT_MAX);
    EXPECT_WITHIN(now->pickup_count, 0, PICKUP_MAX);
    EXPECT_WITHIN(now->effect_count, 0, EFFECT_MAX);
    EXPECT_WITHIN(now->razed, 0, raid->census.ground_targets);
    EXPECT(now->continues >= 0, "%d continues are left", now->continues);
    for (int i = 0; i < PLAYER_MAX; i++)
        expect_player_in_bounds(now, &now->players[i]);

    int flying[WAVE_MAX] = { 0 };
    for (int i = 0; i < now->enemy_count; i++) {
        if (now->enemies[i].wave != NONE)
            flying[now->enemies[i].wave] += now->enemies[i].health > 0;
    }
    for (int i = 0; i < WAVE_MAX; i++)
        EXPECT(now->waves[i].flying == flying[i], "wave %d counts %d craft, but has %d", i,
               now->waves[i].flying, flying[i]);
}
