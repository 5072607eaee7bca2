/* Tells tracks apart by what decides a lap's time, so that records stay with their own. */
#include "state.h"

enum { AREA_STEP = 64 }; /* In pixels. */

static const uint64_t shipped[RALLY_TRACK_COUNT] = {
    0xa98f4c0f88451361, 0x337544c920ee365c, 0x060ae12183df4cb3, 0x154cefcf8d89caf7,
    0xfb626a1cc6c52e86, 0xaf2c017d130b0ef4, 0x84b472f093157418, 0xbe26c169f097a7b1,
    0xb6b516522cc26bc2, 0xc65245a52aebfff8, 0x86cee05bbf56e37b, 0x8f3bc08e401947b7,
};

static const struct track *track_of(const void *state)
{
    return &((const struct rally *)state)->track;
}

int rally_track_laps(const void *state)
{
    return track_of(state)->laps;
}

static struct point anchor_of(const struct track *track)
{
    return fine_to_pixels(track->gates[track->gate_count - 1].left);
}

struct point rally_track_anchor(const void *state)
{
    return anchor_of(track_of(state));
}

static uint64_t hash_point(uint64_t hash, struct point at, struct point origin)
{
    const struct point pixels = point_sub(fine_to_pixels(at), origin);
    return hash_words(hash, &pixels, sizeof pixels);
}

static uint64_t hash_gates(uint64_t hash, const struct track *track, struct point origin)
{
    for (const struct gate *gate = track->gates; gate < track->gates + track->gate_count; gate++)
        hash = hash_point(hash_point(hash, gate->left, origin), gate->right, origin);
    return hash;
}

/* In cells: the road, its verges and the infield that a short cut would cross. It is rounded
 * outwards, so that a nudge to the line seldom moves it. */
static struct rect raced_area(const struct track *track, struct point anchor)
{
    const struct size step = { AREA_STEP, AREA_STEP };
    struct rect area = { 0 };
    for (int i = 0; i < track->node_count; i++)
        area = rect_union(area,
                          rect_at(fine_to_pixels(track->nodes[i].middle), (struct size){ 1, 1 }));
    const struct fork *fork = &track->hazards.fork;
    for (int i = fork->first; i < fork->end; i++)
        area = rect_union(
            area, rect_at(fine_to_pixels(fork->route->nodes[i].middle), (struct size){ 1, 1 }));
    area = rect_pixels(rect_cells(rect_grow(rect_from(area, anchor), AREA_STEP), step), step);
    return rect_cells(rect_at(point_add(rect_corner(area), anchor), rect_size(area)),
                      (struct size){ GROUND_CELL, GROUND_CELL });
}

/* Beyond the map counts as unpainted, so that the map may grow. */
static uint64_t hash_ground(uint64_t hash, const struct track *track, struct rect area)
{
    const struct size grid = track->ground.grid;
    for (int row = area.y; row < area.y + area.h; row++) {
        int last = -1;
        for (int column = area.x; column < area.x + area.w; column++) {
            const bool is_on_map =
                (unsigned)column < (unsigned)grid.w && (unsigned)row < (unsigned)grid.h;
            const int surface =
                track->surfaces[is_on_map ? track->ground.cells[row * grid.w + column] : 0];
            if (surface != last)
                hash = hash_word(hash, (uint32_t)((column - area.x) << 8 | surface));
            last = surface;
        }
    }
    return hash;
}

/* All is measured from the finish, since an infinite map's corner moves as it is painted. */
uint64_t rally_forward_fingerprint(const void *state)
{
    const struct track *raced = track_of(state), *track = raced->forward ? raced->forward : raced;
    const struct point anchor = anchor_of(track);
    uint64_t hash = hash_gates(HASH_START, track, anchor);
    for (int i = 0; i < RALLY_FIELD; i++)
        hash = hash_point(hash, track->grid[i], anchor);
    hash = hash_ground(hash, track, raced_area(track, anchor));
    return hazards_hash(hash, &track->hazards, point_to_fine(anchor));
}

uint64_t rally_track_fingerprint(const void *state)
{
    const uint64_t forward = rally_forward_fingerprint(state);
    return track_of(state)->forward ? hash_word(forward, 1) : forward;
}

int rally_shipped_track_number(uint64_t fingerprint)
{
    for (int i = 0; i < RALLY_TRACK_COUNT; i++) {
        if (shipped[i] == fingerprint)
            return i + 1;
    }
    return 0;
}

uint32_t rally_gates_hash(const void *state)
{
    const struct track *track = track_of(state);
    return (uint32_t)hash_gates(hash_word(HASH_START, (uint32_t)track->laps), track,
                                (struct point){ 0, 0 });
}
