/* Rally's struct game. */
#include "show_hazards.h"
#include "warpway/games/rally/rules/career.h"

const char *const rally_mode_names[RALLY_MODE_COUNT] = { "race", "trial", "arcade", "knockout" };

static void *start(struct arena *arena, const struct game_setup *setup, struct error *err)
{
    struct rally *rally = ARENA_NEW(arena, struct rally, 1);
    struct validation validation = { .arena = arena, .level = setup->level };
    track_read(&validation, &rally->track);
    if (!validation_passes(&validation, err))
        return NULL;
    if (setup->params)
        rally->entry = *(const struct rally_entry *)setup->params;
    if (rally->entry.is_reversed)
        track_reverse(&validation, &rally->track);
    if (!validation_passes(&validation, err)) /* A hazard may fit only one way round. */
        return NULL;
    track_find_line(&rally->track);
    track_place_posts(&rally->track);
    if (rally->entry.mode == RALLY_TIME_TRIAL) {
        rally->ghost = ARENA_NEW(arena, struct ghost, 1);
        rally->lap = ARENA_NEW(arena, struct ghost, 1);
    }
    rally->minimap = minimap_of(&rally->track);
    rally->random.state = setup->seed;
    rally->difficulty = setup->difficulty;
    race_start(rally);
    return rally;
}

static void tick(void *state, const struct controls players[PLAYER_MAX], struct scene *events)
{
    struct rally *rally = state;
    rally->events = events;
    if (rally->now.outcome == OUTCOME_PLAYING)
        race_tick(rally, players);
    if (rally->entry.is_backdrop)
        events->sound_count = 0;
}

static void show(const void *state, const struct layout *layout, struct scene *scene)
{
    const struct rally *rally = state;
    if (layout->split == SPLIT_NONE)
        show_track(rally, 0, rect_size(layout->view), scene);
    else
        rally_show_split(rally, layout, scene);
    if (is_knockout(rally))
        rally_show_frame(rally, scene);
    show_sounds(rally, scene);
    if (rally->entry.is_backdrop)
        return;
    rally_show_hud(rally, layout, scene);
    rally_show_messages(rally, layout, scene);
}

/* Each car sheet takes a quarter of a megabyte, and half of them are not in the race. */
static bool uses_sheet(const void *state, const struct layout *layout, int sheet)
{
    const struct rally *rally = state;
    const struct race *now = &rally->now;
    if (sheet == SHEET_PORTRAIT || sheet == SHEET_LOGO)
        return rally->entry.is_backdrop;
    if (sheet >= SHEET_PLATE_PLAYER && sheet <= SHEET_DIVIDER_DOWN)
        return layout->split != SPLIT_NONE;
    if (sheet >= SHEET_PLATE_ROW && sheet <= SHEET_FRAME_CORNER)
        return is_knockout(rally);
    if (sheet >= SHEET_CONE && sheet <= SHEET_BEAM)
        return hazards_use_sheet(&rally->track.hazards, sheet);
    bool is_used = sheet < SHEET_SWIFT_RED || sheet > SHEET_RIVAL_BLACK;
    for (int i = 0; i < now->car_count; i++)
        is_used |= sheet == sheet_of_car(colour_of(i, now->player_count), now->cars[i].body.model);
    return is_used;
}

static struct controls pilot(const void *state, int player, int reaction_ticks)
{
    const struct rally *rally = state;
    (void)reaction_ticks; /* Nothing on a track comes as a surprise. */
    return pilot_drive(rally, &rally->now.cars[player]);
}

static struct game_status status(const void *state)
{
    const struct race *now = &((const struct rally *)state)->now;
    struct game_status result = { .outcome = (enum outcome)now->outcome };
    for (int i = 0; i < now->player_count; i++) {
        result.scores[i] = now->cars[i].score;
        result.is_in[i] = true;
    }
    return result;
}

static uint64_t hash(const void *state)
{
    const struct rally *rally = state;
    return hash_words(HASH_START ^ rally->random.state, &rally->now, sizeof rally->now);
}

static bool is_reversed(const void *params)
{
    return ((const struct rally_entry *)params)->is_reversed;
}

const struct rally_entry *rally_entry_of(const void *state)
{
    return &((const struct rally *)state)->entry;
}

const char *rally_track_name(const void *state)
{
    return ((const struct rally *)state)->track.name;
}

static const char *const level_names[RALLY_TRACK_COUNT + 1] = {
    "MEADOW PARK", "MILL LANE",   "DUST BOWL", "SNAKE CANYON", "PINE PASS",
    "FROZEN LAKE", "QUAYSIDE",    "OLD TOWN",  "OTTER LEAP",   "RAILHEAD",
    "THE KNOT",    "NIGHT SHIFT", NULL,
};

const struct game rally_game = {
    .name = "rally",
    .sheet_folder = "rally/sprites",
    .sheets = rally_sheets,
    .sheet_count = RALLY_SHEET_COUNT,
    .sounds = &rally_sounds,
    .sprite_capacity = PLAYER_MAX * (PUFF_MAX + 448 + HAZARD_SPRITE_MAX),
    .peak_load = 50,
    .heaviest_frame_cost = 388443,
    .split_peak_load = 115,
    .costliest = { 5, 476 },
    .state_size = sizeof(struct rally),
    .decal_tile_capacity = 2176,
    .smallest_picture = { PICTURE_NARROWEST, PICTURE_HEIGHT },
    .smallest_portrait_picture = { PICTURE_HEIGHT, PICTURE_NARROWEST },
    .lay_out = rally_lay_out,
    .start = start,
    .tick = tick,
    .show = show,
    .uses_sheet = uses_sheet,
    .pilot = pilot,
    .status = status,
    .hash = hash,
    .rules = &rally_level_rules,
    .resume = rally_resume,
    .is_reversed = is_reversed,
    .level_names = level_names,
};
