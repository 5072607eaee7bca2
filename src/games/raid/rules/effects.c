/* Cosmetic effects: explosions, sparks, smoke and floating scores. */
#include "state.h"

static const struct {
    int sheet, ticks_per_frame;
    enum draw_style style;
} effect_specs[EFFECT_KIND_COUNT] = {
    /* Blasts last longer than a wreck decal can be deferred, so they hide the delay. */
    [EFFECT_BLAST_SMALL] = { SHEET_BLAST_SMALL, 2, DRAW_SOLID },
    [EFFECT_BLAST_MEDIUM] = { SHEET_BLAST_MEDIUM, 3, DRAW_SOLID },
    [EFFECT_BLAST_LARGE] = { SHEET_BLAST_LARGE, 3, DRAW_SOLID },
    [EFFECT_GLOW] = { SHEET_GLOW_FIRE, 4, DRAW_GLOW },
    [EFFECT_SPARK] = { SHEET_SPARK, 2, DRAW_SOLID },
    [EFFECT_SHARD] = { SHEET_SHARD, 3, DRAW_SOLID },
    [EFFECT_SMOKE] = { SHEET_SMOKE, 6, DRAW_SOLID },
    [EFFECT_CHARGE] = { SHEET_CHARGE, 4, DRAW_GLOW },
    [EFFECT_WARP] = { SHEET_WARP, 3, DRAW_GLOW },
    [EFFECT_GRAZE] = { SHEET_GRAZE, 3, DRAW_SOLID },
    [EFFECT_RIPPLE] = { SHEET_RIPPLE, 10, DRAW_SOLID },
};

enum { POINTS_TICKS = 45, SHAKE_TICKS = 10, GLOW_MAX = 3, SMOKE_GAP_TICKS = 22, SMOKE_PUFFS = 5 };

static int lifetime_of(const struct effect *effect)
{
    if (effect->kind == EFFECT_POINTS)
        return effect->font == FONT_SMALL ? POINTS_TICKS / 2 : POINTS_TICKS;
    return frames_in(effect_specs[effect->kind].sheet) * effect_specs[effect->kind].ticks_per_frame;
}

void effect_add(struct raid *raid, struct effect effect)
{
    const bool is_minor =
        effect.kind == EFFECT_SPARK || effect.kind == EFFECT_SHARD || effect.kind == EFFECT_SMOKE;
    if (raid->now.effect_count < (is_minor ? EFFECT_MAX * 2 / 3 : EFFECT_MAX))
        raid->now.effects[raid->now.effect_count++] = effect;
}

/* Glows are large, and past a few they add more to a frame's cost than to its looks. */
static int count_glows(const struct raid_state *now)
{
    int count = 0;
    for (int i = 0; i < now->effect_count; i++)
        count += now->effects[i].kind == EFFECT_GLOW;
    return count;
}

void explode(struct raid *raid, struct point at, enum blast size, bool is_on_ground)
{
    static const int sounds[] = { SOUND_BLAST_SMALL, SOUND_BLAST_MEDIUM, SOUND_BLAST_LARGE };
    play_sound(raid, sounds[size], at);
    if (size == BLAST_LARGE)
        raid->now.shake_ticks = max_int(raid->now.shake_ticks, SHAKE_TICKS);
    for (int i = 1; is_on_ground && i <= SMOKE_PUFFS; i++)
        effect_add(raid, (struct effect){ .kind = EFFECT_SMOKE,
                                          .age = -i * SMOKE_GAP_TICKS,
                                          .is_on_ground = true,
                                          .at = at,
                                          .velocity = { FIX(0.3), -FIX(0.35) } });
    if (size != BLAST_SMALL && count_glows(&raid->now) < GLOW_MAX)
        effect_add(raid,
                   (struct effect){ .kind = EFFECT_GLOW, .is_on_ground = is_on_ground, .at = at });
    effect_add(raid, (struct effect){ .kind = (int)size, .is_on_ground = is_on_ground, .at = at });
    for (int i = 0; i < 2 + 2 * (int)size; i++) {
        const int angle = random_between(&raid->random, 0, TURN - 1);
        const int speed = random_between(&raid->random, FIX(1), FIX(2) + (int)size * FIX(0.5));
        effect_add(raid, (struct effect){ .kind = EFFECT_SHARD,
                                          .is_on_ground = is_on_ground,
                                          .at = at,
                                          .velocity = vector_along(angle, speed) });
    }
}

void effects_tick(struct raid *raid)
{
    struct raid_state *now = &raid->now;
    int kept = 0;
    for (int i = 0; i < now->effect_count; i++) {
        struct effect effect = now->effects[i];
        if (effect.is_on_ground)
            effect.at.y += now->scroll * FIX_ONE;
        if (effect.age++ >= 0)
            effect.at = point_add(effect.at, effect.velocity);
        if (effect.age < lifetime_of(&effect))
            now->effects[kept++] = effect;
    }
    now->effect_count = kept;
}

void effects_show(const struct raid_state *now, bool on_ground, struct scene *scene)
{
    struct sprite_list *sprites = &scene->sprites;
    for (int i = 0; i < now->effect_count; i++) {
        const struct effect *effect = &now->effects[i];
        if (effect->age < 0 || effect->is_on_ground != on_ground || effect->kind == EFFECT_POINTS ||
            (effect->kind == EFFECT_GLOW && !scene->presentation.flashes))
            continue;
        sprites_add(sprites, point_to_pixels(effect->at), effect_specs[effect->kind].sheet,
                    effect->age / effect_specs[effect->kind].ticks_per_frame,
                    effect_specs[effect->kind].style);
    }
}

void points_show(const struct raid_state *now, struct sprite_list *sprites)
{
    enum { MARGIN = 20 };
    for (const struct effect *effect = now->effects; effect < now->effects + now->effect_count;
         effect++) {
        if (effect->kind != EFFECT_POINTS)
            continue;
        const struct point at = point_to_pixels(effect->at);
        char text[16];
        snprintf(text, sizeof text, "%d", effect->points);
        sprites_add_centred_text(sprites,
                                 (struct point){ clamp_int(at.x, MARGIN, VIEW_W - MARGIN), at.y },
                                 (enum font)effect->font, text);
    }
}
