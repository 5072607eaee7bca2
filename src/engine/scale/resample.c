/* The scaler's general path. The picture is rotated a band at a time, and each of its rows is
 * stretched once. Only finished rows are written to the screen, identical ones together. */
#include "scaler.h"

enum { ROW_BYTES = SCREEN_SIDE_MAX * sizeof(uint32_t) };

struct job {
    const struct scaler *scaler;
    const struct scale_kernels *kernels;
    const struct picture *picture;
    struct rect area;   /* Of the screen. */
    struct rect active; /* The part of that which shows the picture. */
    struct rect source; /* The part of the picture that it needs. */
    int start, lines;   /* The area in a stretched row: its first byte, and its cache lines. */
    const struct shuffle_line *shuffles;     /* For those lines. */
    const struct tap *taps;                  /* For the active columns. */
    struct pixel_list by_weight[WEIGHT_ONE]; /* The same, for plain C. */
    bool must_pack;
    struct lines out; /* The next rows of the screen, in whole cache lines. */
    int tail_bytes;   /* Each row's partial cache line at the screen's edge. */
    struct image band;
    int band_top;
    int stretched_rows[2];
};

void resample_create(struct scaler *scaler, struct arena *arena)
{
    scaler->columns = ARENA_NEW(arena, struct tap, SCREEN_SIDE_MAX);
    scaler->rows = ARENA_NEW(arena, struct tap, SCREEN_SIDE_MAX);
    scaler->shuffles = ARENA_NEW(arena, struct shuffle_line, ROW_BYTES / CACHE_LINE_BYTES);
    scaler->column_lists = ARENA_NEW(arena, uint16_t, WEIGHT_ONE * SCREEN_SIDE_MAX);
    scaler->band = ARENA_NEW(arena, uint32_t, BAND_ROWS * PICTURE_SIDE_MAX);
    uint8_t **rows[] = { &scaler->packed, &scaler->stretched[0], &scaler->stretched[1],
                         &scaler->mixed,  &scaler->zeros,        &scaler->opaque_black };
    for (int i = 0; i < COUNT_OF(rows); i++)
        *rows[i] = arena_alloc(arena, SCREEN_SIDE_MAX, sizeof(uint32_t));
    fill_pixels((uint32_t *)scaler->opaque_black, OPAQUE_BLACK, SCREEN_SIDE_MAX);
}

static bool any_mixes(const struct tap *taps, int count)
{
    for (int i = 0; i < count; i++) {
        if (taps[i].first != WEIGHT_ONE)
            return true;
    }
    return false;
}

void resample_plan(struct scaler *scaler)
{
    const struct fit *fit = &scaler->fit;
    taps_plan(scaler->columns, fit->area.w, fit->rotated.w, fit->filter, false);
    taps_plan(scaler->rows, fit->area.h, fit->rotated.h, fit->filter, fit->has_scanlines);
    scaler->mixes_columns = any_mixes(scaler->columns, fit->area.w);
    scaler->mixes_rows = any_mixes(scaler->rows, fit->area.h);
    /* Packing before scaling is cheaper than after, but blending needs 8-bit channels. */
    scaler->pixel_bytes = scaler->mixes_columns || scaler->mixes_rows ? 4 : scaler->format.bytes;
    scaler->shuffle = scaler->kernels->shuffle
                          ? shuffles_plan(scaler->shuffles, scaler->columns, fit,
                                          scaler->pixel_bytes, scaler->mixes_columns)
                          : SHUFFLE_NONE;
    for (int i = 0; i < COUNT_OF(scaler->stretched); i++)
        memset(scaler->stretched[i], 0, ROW_BYTES);
}

static struct rect source_of(const struct scaler *scaler, struct rect active)
{
    const struct rect part = rect_from(active, rect_corner(scaler->fit.area));
    const struct tap right = scaler->columns[part.x + part.w - 1],
                     bottom = scaler->rows[part.y + part.h - 1];
    const int x = scaler->columns[part.x].index, y = scaler->rows[part.y].index;
    return (struct rect){ x, y, right.index + (right.second > 0) + 1 - x,
                          bottom.index + (bottom.second > 0) + 1 - y };
}

/* An unrotated, full-width view is read in place. Otherwise a band of the source is copied. */
static void load_band(struct job *job, int top)
{
    const struct fit *fit = &job->scaler->fit;
    const struct patch *view = &job->picture->patches[0];
    if (fit->rotation == ROTATION_0 && view->image.w == fit->rotated.w && top >= view->at.y &&
        top < view->at.y + view->image.h) {
        job->band = view->image;
        job->band_top = view->at.y;
        return;
    }
    const int rows = min_int(BAND_ROWS, job->source.y + job->source.h - top);
    job->band = (struct image){ job->scaler->band, fit->rotated.w, rows, fit->rotated.w };
    job->band_top = top;
    rotate_picture(job->kernels,
                   image_part(job->band, (struct rect){ job->source.x, 0, job->source.w, rows }),
                   (struct point){ job->source.x, top }, job->picture, fit->rotation);
}

/* Rows must be asked for from the top down. */
static const uint32_t *picture_row(struct job *job, int y)
{
    if (y >= job->band_top + job->band.h)
        load_band(job, y);
    return image_at(job->band, 0, y - job->band_top);
}

static struct lines scratch_lines(const struct job *job, void *pixels)
{
    return (struct lines){ .pixels = pixels, .count = job->lines, .copies = 1 };
}

static void shuffle_row(const struct job *job, const struct lines *dst, const void *src)
{
    job->kernels->shuffle(dst, src, job->shuffles, job->scaler->shuffle);
}

/* Stretches src into row, one of the two row buffers. Returns where the area starts in it. */
static inline const uint8_t *stretch_row(const struct job *job, uint8_t *row, const void *src)
{
    const struct scaler *scaler = job->scaler;
    const struct fit *fit = &scaler->fit;
    void *active = row + job->active.x * scaler->pixel_bytes;
    if (scaler->shuffle != SHUFFLE_NONE) {
        const struct lines dst = scratch_lines(job, row + job->start);
        shuffle_row(job, &dst, src);
    } else if (scaler->mixes_columns && job->kernels->stretch) {
        job->kernels->stretch(active, src, job->taps, job->active.w);
    } else if (scaler->pixel_bytes == 4 && fit->area.w % fit->rotated.w == 0) {
        const int factor = fit->area.w / fit->rotated.w;
        job->kernels->upscale((uint32_t *)row + fit->area.x + job->source.x * factor, 0,
                              (const uint32_t *)src + job->source.x, 0, job->source.w, 1, factor);
    } else {
        pick_scalar(active, src, job->taps, job->active.w, scaler->pixel_bytes);
        if (scaler->mixes_columns)
            blend_scalar(active, src, job->taps, job->by_weight);
    }
    return row + job->start;
}

static void write_rows(const struct job *job, const uint8_t *row)
{
    const struct lines *out = &job->out;
    job->kernels->write(out, row);
    const ptrdiff_t done = (ptrdiff_t)out->count * CACHE_LINE_BYTES;
    for (int i = 0; job->tail_bytes > 0 && i < out->copies; i++)
        memcpy(out->pixels + i * out->pitch + done, row + done, (size_t)job->tail_bytes);
}

static void draw_picked_rows(struct job *job, int y)
{
    const struct scaler *scaler = job->scaler;
    const uint32_t *row = picture_row(job, y);
    const void *src = row;
    if (job->must_pack) {
        job->kernels->pack(scaler->packed + job->source.x * scaler->pixel_bytes,
                           row + job->source.x, scaler->format, job->source.w);
        src = scaler->packed;
    }
    if (scaler->shuffle != SHUFFLE_NONE && job->tail_bytes == 0)
        shuffle_row(job, &job->out, src);
    else
        write_rows(job, stretch_row(job, scaler->stretched[0], src));
}

static inline const uint8_t *stretched_row(struct job *job, int y)
{
    uint8_t *row = job->scaler->stretched[y & 1];
    if (job->stretched_rows[y & 1] == y)
        return row + job->start;
    job->stretched_rows[y & 1] = y;
    return stretch_row(job, row, picture_row(job, y));
}

/* The four quarters of weight come from at most three rows, counting black, so one row has at least
 * half. */
static void mix_rows(struct job *job, const struct lines *dst, struct tap tap)
{
    const uint8_t *black = job->scaler->opaque_black, *first = stretched_row(job, tap.index),
                  *second = tap.second > 0 ? stretched_row(job, tap.index + 1) : black,
                  *last = tap.first + tap.second == WEIGHT_ONE ? second : black;
    if (tap.first >= 2)
        job->kernels->mix(dst, tap.first == 3 ? first : second, last, first);
    else if (tap.second >= 2)
        job->kernels->mix(dst, first, last, second);
    else
        job->kernels->mix(dst, first, second, black);
}

static void draw_mixed_rows(struct job *job, struct tap tap)
{
    const struct scaler *scaler = job->scaler;
    const uint8_t *row = scaler->mixed;
    if (tap.first == WEIGHT_ONE) {
        row = stretched_row(job, tap.index);
    } else if (!job->must_pack && job->tail_bytes == 0) {
        mix_rows(job, &job->out, tap);
        return;
    } else {
        const struct lines dst = scratch_lines(job, scaler->mixed);
        mix_rows(job, &dst, tap);
    }
    if (job->must_pack) {
        job->kernels->pack(scaler->packed, (const uint32_t *)row, scaler->format, job->area.w);
        row = scaler->packed;
    }
    write_rows(job, row);
}

static void step_down(struct job *job)
{
    job->out.pixels += job->out.copies * job->out.pitch;
}

static void draw_black_rows(struct job *job, int count)
{
    for (job->out.copies = 1; count > 0; count--, step_down(job))
        write_rows(job, job->scaler->zeros);
}

static void draw_active_rows(struct job *job)
{
    const struct scaler *scaler = job->scaler;
    const struct tap *tap = scaler->rows + (job->active.y - scaler->fit.area.y),
                     *end = tap + job->active.h;
    for (; tap < end; tap += job->out.copies, step_down(job)) {
        int copies = 1;
        while (copies < COPIES_MAX && tap + copies < end &&
               memcmp(tap, tap + copies, sizeof *tap) == 0)
            copies++;
        job->out.copies = copies;
        if (scaler->mixes_columns || scaler->mixes_rows)
            draw_mixed_rows(job, *tap);
        else
            draw_picked_rows(job, tap->index);
    }
}

static void list_columns_by_weight(struct job *job)
{
    for (int weight = 0; weight < WEIGHT_ONE; weight++)
        job->by_weight[weight].xs = job->scaler->column_lists + weight * job->active.w;
    for (int x = 0; x < job->active.w; x++) {
        struct pixel_list *list = &job->by_weight[job->taps[x].second];
        list->xs[list->count++] = (uint16_t)x;
    }
}

void resample(const struct scaler *scaler, const struct picture *picture,
              const struct screen_buffer *buffer, struct rect area)
{
    const struct rect active = rect_intersect(area, scaler->fit.area);
    const int bytes = buffer->format.bytes;
    uint8_t *corner =
        (uint8_t *)buffer->pixels + (ptrdiff_t)area.y * buffer->pitch + (ptrdiff_t)area.x * bytes;
    struct job job = {
        .scaler = scaler,
        .kernels = scaler->kernels,
        .picture = picture,
        .area = area,
        .active = active,
        .source = source_of(scaler, active),
        .start = area.x * scaler->pixel_bytes,
        .lines = ceil_div(area.w * scaler->pixel_bytes, CACHE_LINE_BYTES),
        .shuffles = scaler->shuffles + area.x * scaler->pixel_bytes / CACHE_LINE_BYTES,
        .taps = scaler->columns + (active.x - scaler->fit.area.x),
        .must_pack = !format_is(buffer->format, FORMAT_XRGB8888),
        .out = { .pixels = corner,
                 .pitch = buffer->pitch,
                 .count = area.w * bytes / CACHE_LINE_BYTES,
                 .streams = scaler_streams_to(scaler, corner, buffer->pitch) },
        .tail_bytes = area.w * bytes % CACHE_LINE_BYTES,
        .stretched_rows = { -1, -1 },
    };
    if (scaler->shuffle == SHUFFLE_NONE && !job.kernels->stretch)
        list_columns_by_weight(&job);
    draw_black_rows(&job, active.y - area.y);
    draw_active_rows(&job);
    draw_black_rows(&job, area.y + area.h - (active.y + active.h));
}
