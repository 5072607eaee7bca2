/* The scaler's general way. The picture is turned a band at a time, each of its rows is stretched
 * once, and rows are mixed and packed, all in the cache. Only finished rows go to the screen. */
#include "scaler.h"

#include <string.h>

struct job {
    struct scaler *scaler;
    const struct picture *picture;
    struct pixel_format format;
    struct rect area;   /* Of the screen. */
    struct rect lit;    /* The part of that which shows the picture. */
    struct rect source; /* The part of the picture that it needs. */
    int band_top, band_end;
    int stretched_rows[2];
};

static struct rect source_of(const struct scaler *scaler, struct rect lit)
{
    const struct rect part = rect_from(lit, rect_corner(scaler->fit.area));
    const struct tap right = scaler->columns[part.x + part.w - 1],
                     bottom = scaler->rows[part.y + part.h - 1];
    const int x = scaler->columns[part.x].index, y = scaler->rows[part.y].index;
    return (struct rect){ x, y, right.index + (right.second > 0) + 1 - x,
                          bottom.index + (bottom.second > 0) + 1 - y };
}

/* Only the job's source is filled in. Rows are asked for from the top down. */
static const uint32_t *picture_row(struct job *job, int y)
{
    const struct scaler *scaler = job->scaler;
    const struct image band = { scaler->band, scaler->fit.turned.w, BAND_ROWS,
                                scaler->fit.turned.w };
    if (y >= job->band_end) {
        job->band_top = y;
        job->band_end = min_int(y + BAND_ROWS, job->source.y + job->source.h);
        const struct rect part = { job->source.x, 0, job->source.w, job->band_end - y };
        turn_picture(scaler->blitter.kernels, image_part(band, part), (struct point){ part.x, y },
                     job->picture, scaler->fit.rotation);
    }
    return image_at(band, 0, y - job->band_top);
}

static uint32_t *stretched_row(struct job *job, int y)
{
    const struct scaler *scaler = job->scaler;
    const struct fit *fit = &scaler->fit;
    uint32_t *row = scaler->stretched[y % 2];
    if (job->stretched_rows[y % 2] == y)
        return row + job->area.x;
    job->stretched_rows[y % 2] = y;

    const uint32_t *src = picture_row(job, y);
    const int factor = fit->area.w / fit->turned.w, left = fit->area.x + job->source.x * factor;
    if (factor * fit->turned.w == fit->area.w)
        scaler->blitter.kernels->upscale(row + left, 0, src + job->source.x, 0, job->source.w, 1,
                                         factor);
    else
        scaler->blitter.kernels->stretch(row + job->lit.x, src,
                                         scaler->columns + (job->lit.x - fit->area.x), job->lit.w);
    return row + job->area.x;
}

static uint32_t *mixed_row(struct job *job, struct tap tap)
{
    const struct scaler *scaler = job->scaler;
    if (tap.first + tap.second == 0) {
        scaler->blitter.kernels->fill(scaler->mixed, 0, OPAQUE_BLACK, job->area.w, 1);
        return scaler->mixed;
    }
    uint32_t *first = stretched_row(job, tap.index);
    if (tap.first == WEIGHT_ONE)
        return first;
    const uint32_t *second = tap.second > 0 ? stretched_row(job, tap.index + 1) : first;
    scaler->blitter.kernels->mix(scaler->mixed, first, second, tap, job->area.w);
    return scaler->mixed;
}

static void *finished_row(struct job *job, struct tap tap)
{
    uint32_t *row = mixed_row(job, tap);
    if (format_is(job->format, FORMAT_XRGB8888))
        return row;
    job->scaler->blitter.kernels->pack(job->scaler->packed, row, job->format, job->area.w);
    return job->scaler->packed;
}

/* Not memcpy where it can be helped: that is free to write in any order. */
static void write_row(const struct scaler *scaler, void *dst, void *src, int bytes)
{
    const int words = bytes / (int)sizeof(uint32_t);
    if (((uintptr_t)dst | (uintptr_t)bytes) % sizeof(uint32_t) == 0)
        scaler_write(scaler, (struct image){ dst, words, 1, 0 }, (struct image){ src, words, 1, 0 },
                     1);
    else
        memcpy(dst, src, (size_t)bytes);
}

void resample(struct scaler *scaler, const struct picture *picture,
              const struct screen_buffer *buffer, struct rect area)
{
    const struct rect lit = rect_intersect(area, scaler->fit.area);
    struct job job = { .scaler = scaler,
                       .picture = picture,
                       .format = buffer->format,
                       .area = area,
                       .lit = lit,
                       .source = source_of(scaler, lit),
                       .stretched_rows = { -1, -1 } };
    const int bytes = buffer->format.bytes;
    uint8_t *dst =
        (uint8_t *)buffer->pixels + (ptrdiff_t)area.y * buffer->pitch + (ptrdiff_t)area.x * bytes;
    void *row = NULL;
    struct tap last = { 0 };
    for (int y = area.y; y < area.y + area.h; y++, dst += buffer->pitch) {
        const bool is_lit = y >= lit.y && y < lit.y + lit.h;
        const struct tap tap = is_lit ? scaler->rows[y - scaler->fit.area.y] : (struct tap){ 0 };
        if (!row || memcmp(&tap, &last, sizeof tap) != 0)
            row = finished_row(&job, tap);
        last = tap;
        write_row(scaler, dst, row, area.w * bytes);
    }
}
