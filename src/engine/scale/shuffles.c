/* Turns the taps of a row into tables for a byte shuffle: pshufb on x86, tbl on ARM. */
#include "scaler.h"

enum { ZERO_BYTE = 0x80 }; /* As an index, it gives 0 on both. */
enum { HALF_WINDOW = WINDOW_BYTES / 2 };

struct row {
    const struct tap *taps;
    const struct fit *fit;
    int pixel_bytes;
    bool mixes;
};

/* Returns a zero tap in the black borders. */
static struct tap tap_at(const struct row *row, int byte)
{
    const int x = byte / row->pixel_bytes - row->fit->area.x;
    return x >= 0 && x < row->fit->area.w ? row->taps[x] : (struct tap){ 0 };
}

/* The window that starts at the pixel which this byte shows, and stays inside the row. */
static int window_for(const struct row *row, int byte)
{
    const int x = clamp_int(byte / row->pixel_bytes - row->fit->area.x, 0, row->fit->area.w - 1);
    return clamp_int(row->taps[x].index * row->pixel_bytes, 0,
                     row->fit->rotated.w * row->pixel_bytes - WINDOW_BYTES);
}

/* Sets the shuffle index for one output byte, from its first or second neighbour. Returns false if
 * that lies outside the window. */
static bool plan_pick(const struct row *row, uint8_t *pick, int window, int byte, bool is_second)
{
    const struct tap tap = tap_at(row, byte);
    const int offset =
        (tap.index + is_second) * row->pixel_bytes + byte % row->pixel_bytes - window;
    *pick = (uint8_t)(tap.first > 0 ? offset : ZERO_BYTE);
    return tap.first == 0 || offset < WINDOW_BYTES;
}

static bool plan_narrow(const struct row *row, struct shuffle_line *line, int first)
{
    const int at = first % CACHE_LINE_BYTES, window = window_for(row, first);
    line->windows[0][at / WINDOW_BYTES] = (uint16_t)window;
    bool fits = true;
    for (int i = 0; i < WINDOW_BYTES; i++) {
        const int weight = tap_at(row, first + i).second;
        fits = fits && plan_pick(row, &line->masks[0][at + i], window, first + i, false) &&
               plan_pick(row, &line->masks[1][at + i], window, first + i, weight & 1) &&
               plan_pick(row, &line->masks[2][at + i], window, first + i, weight & 2);
    }
    return fits;
}

static bool plan_wide(const struct row *row, struct shuffle_line *line, int first)
{
    const int at = first % CACHE_LINE_BYTES;
    bool fits = true;
    for (int half = 0; half < 2; half++, first += HALF_WINDOW) {
        const int window = window_for(row, first);
        uint8_t *picks = line->masks[half] + at, *weights = line->masks[2 + half] + at;
        line->windows[half][at / WINDOW_BYTES] = (uint16_t)window;
        for (int byte = first; byte < first + HALF_WINDOW; byte++) {
            const struct tap tap = tap_at(row, byte);
            fits = fits && plan_pick(row, picks++, window, byte, false) &&
                   (!row->mixes || plan_pick(row, picks++, window, byte, tap.second > 0));
            *weights++ = tap.first;
            *weights++ = tap.second;
        }
    }
    return fits;
}

static bool plan_row(const struct row *row, struct shuffle_line *lines,
                     bool (*plan)(const struct row *, struct shuffle_line *, int))
{
    const int count = ceil_div(row->fit->screen.w * row->pixel_bytes, CACHE_LINE_BYTES);
    for (int byte = 0; byte < count * CACHE_LINE_BYTES; byte += WINDOW_BYTES) {
        if (!plan(row, &lines[byte / CACHE_LINE_BYTES], byte))
            return false;
    }
    return true;
}

enum shuffle shuffles_plan(struct shuffle_line *lines, const struct tap *taps,
                           const struct fit *fit, int pixel_bytes, bool mixes)
{
    const struct row row = { taps, fit, pixel_bytes, mixes };
    if (fit->rotated.w * pixel_bytes < WINDOW_BYTES)
        return SHUFFLE_NONE;
    if (plan_row(&row, lines, plan_narrow))
        return mixes ? SHUFFLE_MIX : SHUFFLE_PICK;
    if (plan_row(&row, lines, plan_wide))
        return mixes ? SHUFFLE_WIDE_MIX : SHUFFLE_WIDE_PICK;
    return SHUFFLE_NONE;
}
