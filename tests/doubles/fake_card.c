/* Fake DRM and fbdev devices: their ioctls, buffers and simulated clock. */
#include "fake_card.h"

#include "../unit/support.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
#include <xf86drm.h>

/* An object's id is its kind's plus its index. */
enum { PORT = 100, ENCODER = 200, CRTC = 300, PLANE = 400, BUFFER = 500, BLOB = 600 };
enum { CONSOLE_BUFFER = 599, CARD_MAX = 8, SLOT_BYTES = 1 << 26, OVERLAY = 2 };
enum { LATCH_NS = 50000 }; /* A flip asked for any closer to a vblank misses it. */

/* clang-format off */
enum property {
    CRTC_ID = 1, LINK_STATUS, ORIENTATION, MODE_ID, ACTIVE, TYPE, FB_ID, SRC_X, SRC_Y, SRC_W, SRC_H,
    CRTC_X, CRTC_Y, CRTC_W, CRTC_H, ROTATION, FILTER, DAMAGE, GAMMA_LUT, DEGAMMA_LUT, CTM, VRR,
    COLORSPACE, HDR, PROPERTY_END
};
static const char *const property_names[PROPERTY_END] = {
    "", "CRTC_ID", "link-status", "panel orientation", "MODE_ID", "ACTIVE", "type", "FB_ID", "SRC_X",
    "SRC_Y", "SRC_W", "SRC_H", "CRTC_X", "CRTC_Y", "CRTC_W", "CRTC_H", "rotation", "SCALING_FILTER",
    "FB_DAMAGE_CLIPS", "GAMMA_LUT", "DEGAMMA_LUT", "CTM", "VRR_ENABLED", "Colorspace",
    "HDR_OUTPUT_METADATA"
};
/* clang-format on */
static const char *const orientations[] = { "Normal", "Upside Down", "Left Side Up",
                                            "Right Side Up" };
static const char *const filters[] = { "Default", "Nearest Neighbor" };
static const char *const rotations[] = { "rotate-0", "rotate-90", "rotate-180" };

static struct fake_card cards[CARD_MAX];
static int card_count;
static int64_t now_ns = 1000 * NS_PER_SECOND;

static void copy_damage(struct fake_card *card, const struct drm_mode_rect *clips, int count);

/* Setting up */

const char *fake_folder(void)
{
    const char *folder = temp_path(arena_format(&test_arena, "dev%d", getpid()));
    mkdir(folder, 0700);
    mkdir(arena_format(&test_arena, "%s/dri", folder), 0700);
    return folder;
}

drmModeModeInfo fake_mode(int w, int h, double hertz)
{
    return (drmModeModeInfo){ .clock = (uint32_t)(hertz * (w + 200) * (h + 40) / 1000 + 0.5),
                              .hdisplay = (uint16_t)w,
                              .vdisplay = (uint16_t)h,
                              .htotal = (uint16_t)(w + 200),
                              .vtotal = (uint16_t)(h + 40) };
}

struct fake_port fake_hdmi(int w, int h, double hertz)
{
    return (struct fake_port){ .type = DRM_MODE_CONNECTOR_HDMIA,
                               .status = DRM_MODE_CONNECTED,
                               .modes = { fake_mode(w, h, hertz) } };
}

struct fake_card *fake_plug_in(const char *node, struct fake_card card)
{
    snprintf(card.path, sizeof card.path, "%s/%s", fake_folder(), node);
    const int fd = open(card.path, O_RDWR | O_CREAT | O_EXCL, 0600);
    struct stat status;
    ck_assert(card_count < CARD_MAX && fd >= 0);
    ck_assert(ftruncate(fd, (off_t)SLOT_BYTES * FAKE_BUFFER_MAX) == 0 && fstat(fd, &status) == 0);
    close(fd);
    card.node = status.st_ino;
    card.driver = card.driver ? card.driver : "fake";
    card.blobs = ARENA_NEW(&test_arena, struct fake_blob, FAKE_BLOB_MAX);
    for (int i = 0; i < OVERLAY; i++) {
        card.state.planes[i][TYPE] = DRM_PLANE_TYPE_PRIMARY;
        card.state.planes[i][ROTATION] = DRM_MODE_ROTATE_0;
    }
    cards[card_count] = card;
    return &cards[card_count++];
}

void fake_pull_out(struct fake_card *card)
{
    card->is_gone = true;
    unlink(card->path);
}

static void show_whole(struct fake_state *state, int crtc, uint32_t buffer, drmModeModeInfo mode)
{
    uint64_t *plane = state->planes[crtc];
    state->modes[crtc] = mode;
    state->crtcs[crtc][ACTIVE] = 1;
    plane[CRTC_ID] = (uint64_t)CRTC + (uint64_t)crtc;
    plane[FB_ID] = buffer;
    plane[CRTC_X] = plane[CRTC_Y] = 0;
    plane[SRC_W] = (plane[CRTC_W] = mode.hdisplay) << 16;
    plane[SRC_H] = (plane[CRTC_H] = mode.vdisplay) << 16;
}

void fake_light_up(struct fake_card *card, drmModeModeInfo mode)
{
    card->state.ports[0][CRTC_ID] = CRTC + 1;
    show_whole(&card->state, 1, CONSOLE_BUFFER, mode);
}

uint64_t *fake_value(uint64_t object[FAKE_VALUE_MAX], const char *property)
{
    int id = PROPERTY_END - 1;
    while (id > 0 && strcmp(property_names[id], property) != 0)
        id--;
    ck_assert_int_gt(id, 0);
    return &object[id];
}

size_t fake_memory_in_use(const struct fake_card *card)
{
    size_t bytes = 0;
    for (int i = 0; i < FAKE_BUFFER_MAX; i++)
        bytes += card->buffers[i].bytes;
    return bytes;
}

void fake_kernel_file(const char *path, const char *text)
{
    char *whole = arena_format(&test_arena, "%s%s", fake_folder(), path);
    for (char *slash = whole; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(whole, 0700);
    }
    FILE *file = fopen(whole, "we");
    ck_assert(file && fprintf(file, "%s\n", text) > 0 && fclose(file) == 0);
}

/* Blobs */

static bool is_alive(const struct fake_card *card, const struct fake_blob *blob)
{
    bool is_used = blob->is_owned;
    for (int i = 0; blob->id && i < 2; i++) {
        const uint64_t *crtc = card->state.crtcs[i];
        is_used |= crtc[GAMMA_LUT] == blob->id || crtc[DEGAMMA_LUT] == blob->id ||
                   crtc[CTM] == blob->id || card->state.ports[i][HDR] == blob->id;
    }
    return is_used;
}

static struct fake_blob *find_blob(const struct fake_card *card, uint64_t id)
{
    for (int i = 0; i < FAKE_BLOB_MAX; i++) {
        if (card->blobs[i].id == id && is_alive(card, &card->blobs[i]))
            return &card->blobs[i];
    }
    return NULL;
}

const struct fake_blob *fake_blob(const struct fake_card *card, uint64_t id)
{
    return find_blob(card, id);
}

static struct fake_blob *make_blob(struct fake_card *card, const void *data, size_t length)
{
    struct fake_blob *blob = card->blobs;
    while (is_alive(card, blob))
        EXPECT(++blob < card->blobs + FAKE_BLOB_MAX, "blobs are leaking");
    EXPECT(length > 0 && length <= FAKE_BLOB_BYTES, "a blob of %zu bytes", length);
    blob->id = BLOB + card->blob_number++;
    card->blobs_made += length != sizeof(drmModeModeInfo);
    blob->length = (uint32_t)length;
    memcpy(blob->data, data, length);
    return blob;
}

uint32_t fake_leave_blob(struct fake_card *card, const void *data, size_t length)
{
    return make_blob(card, data, length)->id;
}

/* Time */

int64_t fake_now_ns(void)
{
    return now_ns;
}

static void finish_flip(struct fake_card *card)
{
    if (!card->is_flipping || card->is_stalled || now_ns < card->flip_due_ns)
        return;
    card->state = card->next;
    copy_damage(card, card->clips, card->clip_count);
    card->is_flipping = false;
    card->has_event = card->lost_events == 0;
    card->lost_events -= card->lost_events > 0;
    card->event_ns = card->flip_due_ns;
    card->event_data = card->flip_data;
}

void fake_pass_time(int64_t ns)
{
    now_ns += ns;
    for (int i = 0; i < card_count; i++)
        finish_flip(&cards[i]);
}

static struct fake_card *card_at(int fd)
{
    struct stat status;
    for (int i = card_count - 1; i >= 0 && fstat(fd, &status) == 0; i--) {
        if (cards[i].node == status.st_ino && S_ISREG(status.st_mode))
            return &cards[i];
    }
    return NULL;
}

static int wait_for_event(struct pollfd *watched, nfds_t count, int64_t ns)
{
    for (nfds_t i = 0; i < count; i++) {
        const struct fake_card *card = card_at(watched[i].fd);
        const bool is_coming = card && card->is_flipping && !card->is_stalled && !card->lost_events;
        if (card && card->has_event)
            ns = 0;
        else if (is_coming && card->flip_due_ns - now_ns < ns)
            ns = card->flip_due_ns - now_ns;
    }
    fake_pass_time(ns);
    int ready = 0;
    for (nfds_t i = 0; i < count; i++) {
        const struct fake_card *card = card_at(watched[i].fd);
        watched[i].revents = card && card->has_event ? POLLIN : 0;
        ready += watched[i].revents != 0;
    }
    return ready;
}

int64_t fake_timed_work_ns;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
int __wrap_clock_gettime(clockid_t clock, struct timespec *time);
int __wrap_ppoll(struct pollfd *watched, nfds_t count, const struct timespec *max, void *mask);
int __wrap_poll(struct pollfd *watched, nfds_t count, int max_ms);

int __wrap_clock_gettime(clockid_t clock, struct timespec *time)
{
    static int64_t thread_ns;
    const int64_t ns = clock == CLOCK_THREAD_CPUTIME_ID ? thread_ns += fake_timed_work_ns : now_ns;
    *time = (struct timespec){ (time_t)(ns / NS_PER_SECOND), (long)(ns % NS_PER_SECOND) };
    return 0;
}

int __wrap_ppoll(struct pollfd *watched, nfds_t count, const struct timespec *max, void *mask)
{
    (void)mask;
    return wait_for_event(watched, count, max->tv_sec * NS_PER_SECOND + max->tv_nsec);
}

int __wrap_poll(struct pollfd *watched, nfds_t count, int max_ms)
{
    return wait_for_event(watched, count, max_ms * NS_PER_MS);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static int64_t period_ns(drmModeModeInfo mode)
{
    return (int64_t)mode.htotal * mode.vtotal * NS_PER_MS / mode.clock;
}

/* A plain file delivers no DRM events, so this one call of libdrm's is replaced. */
int drmHandleEvent(int fd, drmEventContextPtr evctx)
{
    struct fake_card *card = card_at(fd);
    if (!card->has_event)
        return -1;
    card->has_event = false;
    const int64_t stamp = card->has_zero_stamps ? 0 : card->event_ns + card->blanking_ns;
    evctx->page_flip_handler(fd, card->lacks_vblank ? 0 : (unsigned)(card->event_ns / NS_PER_MS),
                             (unsigned)(stamp / NS_PER_SECOND),
                             (unsigned)(stamp % NS_PER_SECOND / 1000),
                             (void *)(uintptr_t)card->event_data); /* NOLINT(performance-*) */
    return 0;
}

/* Queries */

static void *pointer(uint64_t address)
{
    return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

/* Lists are asked for twice: for their length, and then with room. */
static void give(uint64_t address, uint32_t *room, const void *items, int count, size_t size)
{
    if (count > 0 && *room >= (uint32_t)count)
        memcpy(pointer(address), items, (size_t)count * size);
    *room = (uint32_t)count;
}

static void give_ids(uint64_t address, uint32_t *room, uint32_t first, int count)
{
    give(address, room, (uint32_t[]){ first, first + 1, first + 2 }, count, sizeof first);
}

/* This is asked once for each opening, so it stands for that too. */
static int get_version(struct fake_card *card, struct drm_version *version)
{
    if (version->name) {
        memcpy(version->name, card->driver, strlen(card->driver));
        card->opens++;
        card->shows_aspect_ratios = false;
        for (int i = 0; i < FAKE_BLOB_MAX; i++)
            card->blobs[i].is_owned = false;
    }
    version->name_len = strlen(card->driver);
    version->date_len = version->desc_len = 1;
    return 0;
}

static int get_resources(const struct fake_card *card, struct drm_mode_card_res *resources)
{
    int ports = 0;
    while (ports < FAKE_PORT_MAX && card->ports[ports].type)
        ports++;
    resources->count_fbs = 0;
    give_ids(resources->crtc_id_ptr, &resources->count_crtcs, CRTC, 2);
    give_ids(resources->connector_id_ptr, &resources->count_connectors, PORT, ports);
    give_ids(resources->encoder_id_ptr, &resources->count_encoders, ENCODER, ports);
    return card->is_render_only ? EOPNOTSUPP : 0;
}

static int get_connector(struct fake_card *card, struct drm_mode_get_connector *connector)
{
    const uint32_t index = connector->connector_id - PORT;
    const struct fake_port *port = &card->ports[index];
    int modes = 0;
    while (port->status != DRM_MODE_DISCONNECTED && modes < FAKE_MODE_MAX &&
           port->modes[modes].hdisplay)
        modes++;
    card->probes += connector->count_modes == 0;
    drmModeModeInfo shown[FAKE_MODE_MAX];
    memcpy(shown, port->modes, sizeof shown);
    for (int i = 0; i < modes && !card->shows_aspect_ratios; i++)
        shown[i].flags &= ~(uint32_t)DRM_MODE_FLAG_PIC_AR_MASK;
    give(connector->modes_ptr, &connector->count_modes, shown, modes, sizeof *shown);
    give_ids(connector->encoders_ptr, &connector->count_encoders, ENCODER + index, 1);
    connector->count_props = 0;
    connector->encoder_id = card->state.ports[index][CRTC_ID] ? ENCODER + index : 0;
    connector->connector_type = port->type;
    connector->connector_type_id = 0;
    for (uint32_t i = 0; i <= index; i++)
        connector->connector_type_id += card->ports[i].type == port->type;
    connector->connection = port->status;
    return 0;
}

static uint32_t crtcs_of(const struct fake_port *port)
{
    return port->possible_crtcs ? port->possible_crtcs : 3;
}

static int get_encoder(const struct fake_card *card, struct drm_mode_get_encoder *encoder)
{
    encoder->crtc_id = (uint32_t)card->state.ports[encoder->encoder_id - ENCODER][CRTC_ID];
    encoder->possible_crtcs = crtcs_of(&card->ports[encoder->encoder_id - ENCODER]);
    return 0;
}

static int get_crtc(const struct fake_card *card, struct drm_mode_crtc *crtc)
{
    const uint32_t index = crtc->crtc_id - CRTC;
    crtc->fb_id = (uint32_t)card->state.planes[index][FB_ID];
    crtc->gamma_size = card->has_legacy_gamma ? FAKE_GAMMA_SIZE : 0;
    crtc->mode_valid = (uint32_t)card->state.crtcs[index][ACTIVE];
    memcpy(&crtc->mode, &card->state.modes[index], sizeof crtc->mode);
    return 0;
}

static int get_plane(const struct fake_card *card, struct drm_mode_get_plane *plane)
{
    const uint32_t index = plane->plane_id - PLANE;
    plane->crtc_id = (uint32_t)card->state.planes[index][CRTC_ID];
    plane->possible_crtcs = index == OVERLAY ? 3 : 1U << index;
    plane->count_format_types = 0;
    return 0;
}

static uint64_t *values_of(struct fake_state *state, uint32_t object)
{
    return object >= PLANE  ? state->planes[object - PLANE]
           : object >= CRTC ? state->crtcs[object - CRTC]
                            : state->ports[object - PORT];
}

static bool has_property(const struct fake_card *card, uint32_t object, uint32_t property)
{
    if (property >= GAMMA_LUT)
        return card->has_colour && object < PLANE && (object >= CRTC) == (property < COLORSPACE);
    if (property == DAMAGE)
        return object >= PLANE && card->damage != DAMAGE_UNKNOWN;
    if (object >= PLANE)
        return property == CRTC_ID ||
               (property >= TYPE && (property != FILTER || card->has_filter));
    if (object >= CRTC)
        return property == MODE_ID || property == ACTIVE;
    return property <= LINK_STATUS ||
           (property == ORIENTATION && card->ports[object - PORT].orientation);
}

static int list_properties(struct fake_card *card, struct drm_mode_obj_get_properties *list)
{
    if (list->obj_id < PORT)
        return ENOENT;
    uint32_t ids[PROPERTY_END], room = list->count_props;
    uint64_t values[PROPERTY_END];
    int count = 0;
    for (uint32_t id = 1; id < PROPERTY_END; id++) {
        if (!has_property(card, list->obj_id, id))
            continue;
        ids[count] = id;
        values[count] = values_of(&card->state, list->obj_id)[id];
        while (id == ORIENTATION && strcmp(orientations[values[count]],
                                           card->ports[list->obj_id - PORT].orientation) != 0)
            values[count]++;
        count++;
    }
    give(list->props_ptr, &room, ids, count, sizeof *ids);
    give(list->prop_values_ptr, &list->count_props, values, count, sizeof *values);
    return 0;
}

static int get_property(const struct fake_card *card, struct drm_mode_get_property *property)
{
    const uint32_t id = property->prop_id;
    const char *const *names = id == FILTER ? filters : id == ROTATION ? rotations : orientations;
    const int count = id == FILTER                               ? COUNT_OF(filters)
                      : id == ORIENTATION                        ? COUNT_OF(orientations)
                      : id == ROTATION && card->plane_turns_over ? COUNT_OF(rotations)
                                                                 : 0;
    struct drm_mode_property_enum choices[COUNT_OF(orientations)] = { 0 };
    for (int i = 0; i < count; i++) {
        choices[i].value = (unsigned)i;
        snprintf(choices[i].name, sizeof choices[i].name, "%s", names[i]);
    }
    snprintf(property->name, sizeof property->name, "%s", property_names[property->prop_id]);
    property->flags = count > 0 ? DRM_MODE_PROP_ENUM : DRM_MODE_PROP_RANGE;
    property->count_values = 0;
    give(property->enum_blob_ptr, &property->count_enum_blobs, choices, count, sizeof *choices);
    return 0;
}

/* Buffers. Every row is padded. */

static int create_dumb(struct fake_card *card, struct drm_mode_create_dumb *dumb)
{
    uint32_t slot = 0;
    while (slot < FAKE_BUFFER_MAX && card->buffers[slot].bytes)
        slot++;
    dumb->pitch = (dumb->width * dumb->bpp / 8 / 64 + 2) * 64;
    dumb->size = (uint64_t)dumb->pitch * dumb->height;
    if (slot == FAKE_BUFFER_MAX ||
        (card->memory && fake_memory_in_use(card) + dumb->size > card->memory))
        return ENOMEM;
    card->buffers[slot] =
        (struct fake_buffer){ dumb->width, dumb->height, dumb->pitch, 0, (size_t)dumb->size };
    dumb->handle = BUFFER + slot;
    return 0;
}

static int add_framebuffer(struct fake_card *card, struct drm_mode_fb_cmd2 *framebuffer)
{
    const uint32_t format = framebuffer->pixel_format;
    struct fake_buffer *buffer = &card->buffers[framebuffer->handles[0] - BUFFER];
    if (framebuffer->pitches[0] != buffer->pitch ||
        (card->only_format ? format != card->only_format
                           : format != DRM_FORMAT_XRGB8888 && format != DRM_FORMAT_RGB565))
        return EINVAL;
    buffer->format = format;
    framebuffer->fb_id = framebuffer->handles[0];
    return 0;
}

static int remove_framebuffer(struct fake_card *card, uint32_t id)
{
    for (int i = 0; i < OVERLAY; i++) {
        if (card->state.planes[i][FB_ID] != id)
            continue;
        card->state.planes[i][FB_ID] = card->state.crtcs[i][ACTIVE] = 0;
        card->is_flipping = card->is_stalled = false;
    }
    return 0;
}

/* Commits */

static bool is_scaled(const uint64_t *plane)
{
    return plane[SRC_W] >> 16 != plane[CRTC_W] || plane[SRC_H] >> 16 != plane[CRTC_H];
}

static bool crtc_is_possible(const struct fake_card *card, const struct fake_state *state, int crtc)
{
    const uint64_t *plane = state->planes[crtc];
    const drmModeModeInfo *mode = &state->modes[crtc];
    int ports = 0;
    for (int i = 0; i < FAKE_PORT_MAX; i++) {
        if (state->ports[i][CRTC_ID] == (uint64_t)CRTC + (uint64_t)crtc)
            ports += crtcs_of(&card->ports[i]) >> crtc & 1 ? 1 : FAKE_PORT_MAX;
    }
    if (!state->crtcs[crtc][ACTIVE] || plane[FB_ID] == CONSOLE_BUFFER)
        return true;
    const struct fake_buffer *buffer = &card->buffers[plane[FB_ID] - BUFFER];
    const bool covers = plane[CRTC_W] == mode->hdisplay && plane[CRTC_H] == mode->vdisplay;
    return ports == 1 && mode->hdisplay >= card->narrowest_mode &&
           (!card->fastest_clock || mode->clock <= card->fastest_clock) &&
           plane[SRC_W] >> 16 <= buffer->w && plane[SRC_H] >> 16 <= buffer->h &&
           (card->scales || !is_scaled(plane)) &&
           (covers || (card->scales && !card->must_fill_screen)) &&
           (!card->largest_factor ||
            plane[CRTC_W] <= (plane[SRC_W] >> 16) * (uint64_t)card->largest_factor);
}

/* As the kernel does, it checks the clips, and ignores them if the source rectangle has changed. */
static void take_clips(struct fake_card *card, const uint64_t *plane, const uint64_t *before)
{
    const struct fake_blob *blob = find_blob(card, plane[DAMAGE]);
    const struct fake_buffer *buffer = &card->buffers[plane[FB_ID] - BUFFER];
    EXPECT(blob || !plane[DAMAGE], "the clips' blob has been destroyed");
    card->clip_count = 0;
    if (!blob || plane[SRC_W] != before[SRC_W] || plane[SRC_H] != before[SRC_H]) {
        card->flipped_pixels += (int64_t)(plane[SRC_W] >> 16) * (int64_t)(plane[SRC_H] >> 16);
        return;
    }
    memcpy(card->clips, blob->data, blob->length);
    card->clip_count = (int)(blob->length / sizeof *card->clips);
    for (int i = 0; i < card->clip_count; i++) {
        const struct drm_mode_rect clip = card->clips[i];
        EXPECT(clip.x1 >= 0 && clip.y1 >= 0 && clip.x1 < clip.x2 && clip.y1 < clip.y2 &&
                   clip.x2 <= (int)buffer->w && clip.y2 <= (int)buffer->h,
               "a clip from %d,%d to %d,%d", clip.x1, clip.y1, clip.x2, clip.y2);
        card->flipped_pixels += (clip.x2 - clip.x1) * (clip.y2 - clip.y1);
    }
}

static int start_flip(struct fake_card *card, const struct fake_state *state, uint64_t data)
{
    const int crtc =
        state->planes[1][FB_ID] != card->state.planes[1][FB_ID] || !state->crtcs[0][ACTIVE];
    if (card->lacks_flips || !state->crtcs[crtc][ACTIVE] ||
        (card->damage == DAMAGE_REFUSED && state->planes[crtc][DAMAGE]) ||
        (card->fails_scaled_flips && is_scaled(state->planes[crtc])))
        return EINVAL;
    if (card->is_flipping || card->busy_answers > 0) {
        card->busy_answers -= card->busy_answers > 0;
        return EBUSY;
    }
    const int64_t period = period_ns(state->modes[crtc]), last_due_ns = card->flip_due_ns;
    card->flip_due_ns = card->lacks_vblank ? now_ns + card->flip_ms * NS_PER_MS
                                           : ((now_ns + LATCH_NS) / period + 1) * period;
    card->steady_flips =
        card->flip_due_ns - last_due_ns == card->flip_gap_ns ? card->steady_flips + 1 : 0;
    card->flip_gap_ns = card->flip_due_ns - last_due_ns;
    card->spare_ns = card->flip_due_ns - now_ns;
    /* A flip is latched when blanking starts, and stamped with the time when it ends. */
    const drmModeModeInfo *mode = &state->modes[crtc];
    card->blanking_ns =
        card->lacks_vblank ? 0 : period * (mode->vtotal - mode->vdisplay) / mode->vtotal;
    take_clips(card, state->planes[crtc], card->state.planes[crtc]);
    card->next = *state;
    card->next.planes[crtc][DAMAGE] = 0;
    card->flip_data = data;
    card->is_flipping = true;
    card->is_stalled |= ++card->flips == card->stalls_at_flip;
    return 0;
}

static int commit(struct fake_card *card, const struct fake_state *state, uint32_t flags,
                  uint64_t data)
{
    if (card->is_held)
        return EACCES;
    if (!crtc_is_possible(card, state, 0) || !crtc_is_possible(card, state, 1))
        return EINVAL;
    if (flags & DRM_MODE_PAGE_FLIP_EVENT)
        return flags & DRM_MODE_ATOMIC_ALLOW_MODESET ? EINVAL : start_flip(card, state, data);
    if (flags & DRM_MODE_ATOMIC_TEST_ONLY) {
        card->tests++;
        return 0;
    }
    card->modesets++;
    card->modesets_under_flips += card->is_flipping && !card->is_stalled;
    card->is_flipping &= card->is_stalled;
    card->state = *state;
    copy_damage(card, NULL, 0);
    return 0;
}

static int commit_atomic(struct fake_card *card, const struct drm_mode_atomic *request)
{
    const uint32_t *objects = pointer(request->objs_ptr),
                   *counts = pointer(request->count_props_ptr),
                   *properties = pointer(request->props_ptr);
    const uint64_t *values = pointer(request->prop_values_ptr);
    struct fake_state state = card->state;
    for (uint32_t i = 0, next = 0; i < request->count_objs; i++) {
        for (const uint32_t end = next + counts[i]; next < end; next++) {
            if (card->refuses_atomic || !has_property(card, objects[i], properties[next]))
                return EINVAL;
            values_of(&state, objects[i])[properties[next]] = values[next];
            if (properties[next] == MODE_ID)
                memcpy(&state.modes[objects[i] - CRTC], find_blob(card, values[next])->data,
                       sizeof *state.modes);
        }
    }
    return commit(card, &state, request->flags, request->user_data);
}

static int set_crtc(struct fake_card *card, const struct drm_mode_crtc *crtc)
{
    if (crtc->count_connectors == 0) {
        card->state.crtcs[crtc->crtc_id - CRTC][ACTIVE] = 0;
        card->is_flipping = card->is_stalled = false;
        return 0;
    }
    struct fake_state state = card->state;
    drmModeModeInfo mode;
    memcpy(&mode, &crtc->mode, sizeof mode);
    uint64_t *port = values_of(&state, *(const uint32_t *)pointer(crtc->set_connectors_ptr));
    port[CRTC_ID] = crtc->crtc_id;
    port[LINK_STATUS] = DRM_MODE_LINK_STATUS_GOOD;
    show_whole(&state, (int)crtc->crtc_id - CRTC, crtc->fb_id, mode);
    return commit(card, &state, 0, 0);
}

static int page_flip(struct fake_card *card, const struct drm_mode_crtc_page_flip *flip)
{
    struct fake_state state = card->state;
    state.planes[flip->crtc_id - CRTC][FB_ID] = flip->fb_id;
    return commit(card, &state, flip->flags, flip->user_data);
}

static int set_property(struct fake_card *card, const struct drm_mode_obj_set_property *change)
{
    const uint32_t id = change->prop_id;
    const bool is_blob = id == GAMMA_LUT || id == DEGAMMA_LUT || id == CTM || id == HDR;
    if (!has_property(card, change->obj_id, id) ||
        (is_blob && change->value && !find_blob(card, change->value)) ||
        (card->refused_property && strcmp(card->refused_property, property_names[id]) == 0))
        return EINVAL;
    values_of(&card->state, change->obj_id)[id] = change->value;
    card->properties_set++;
    return 0;
}

static int get_blob(const struct fake_card *card, struct drm_mode_get_blob *wanted)
{
    const struct fake_blob *blob = find_blob(card, wanted->blob_id);
    if (blob)
        give(wanted->data, &wanted->length, blob->data, (int)blob->length, 1);
    return blob ? 0 : ENOENT;
}

static int move_gamma(struct fake_card *card, const struct drm_mode_crtc_lut *lut, bool is_set)
{
    const uint64_t channels[] = { lut->red, lut->green, lut->blue };
    if (!card->has_legacy_gamma || lut->gamma_size != FAKE_GAMMA_SIZE)
        return EINVAL;
    for (int i = 0; i < COUNT_OF(channels); i++)
        memcpy(is_set ? card->gamma[i] : pointer(channels[i]),
               is_set ? pointer(channels[i]) : card->gamma[i], sizeof card->gamma[i]);
    if (is_set)
        card->state.crtcs[lut->crtc_id - CRTC][CTM] = 0;
    card->properties_set += is_set;
    return 0;
}

static int set_client_cap(struct fake_card *card, const struct drm_set_client_cap *cap)
{
    EXPECT(cap->capability != DRM_CLIENT_CAP_WRITEBACK_CONNECTORS,
           "writeback connectors would be taken for screens");
    if (cap->capability == DRM_CLIENT_CAP_ATOMIC && card->lacks_atomic)
        return EOPNOTSUPP;
    if (cap->capability == DRM_CLIENT_CAP_ATOMIC || cap->capability == DRM_CLIENT_CAP_ASPECT_RATIO)
        card->shows_aspect_ratios = cap->value;
    return 0;
}

static int wait_for_vsync(bool is_able)
{
    const int64_t period = NS_PER_SECOND / 60;
    if (is_able)
        fake_pass_time(period - now_ns % period);
    return is_able ? 0 : ENOTTY;
}

/* Returns an errno. */
static int answer(struct fake_card *card, unsigned long request, void *data)
{
    switch (request) {
    case DRM_IOCTL_VERSION:
        return get_version(card, data);
    case DRM_IOCTL_GET_CAP: {
        struct drm_get_cap *cap = data;
        cap->value =
            cap->capability == DRM_CAP_DUMB_PREFERRED_DEPTH ? (unsigned)card->preferred_depth : 1;
        return 0;
    }
    case DRM_IOCTL_SET_CLIENT_CAP:
        return set_client_cap(card, data);
    case DRM_IOCTL_AUTH_MAGIC: /* As drmIsMaster asks. */
        return card->is_held ? EACCES : EINVAL;
    case DRM_IOCTL_MODE_GETRESOURCES:
        return get_resources(card, data);
    case DRM_IOCTL_MODE_GETCONNECTOR:
        return get_connector(card, data);
    case DRM_IOCTL_MODE_GETENCODER:
        return get_encoder(card, data);
    case DRM_IOCTL_MODE_GETCRTC:
        return get_crtc(card, data);
    case DRM_IOCTL_MODE_GETPLANERESOURCES: {
        struct drm_mode_get_plane_res *planes = data;
        give_ids(planes->plane_id_ptr, &planes->count_planes, PLANE, 3);
        return 0;
    }
    case DRM_IOCTL_MODE_GETPLANE:
        return get_plane(card, data);
    case DRM_IOCTL_MODE_OBJ_GETPROPERTIES:
        return list_properties(card, data);
    case DRM_IOCTL_MODE_GETPROPERTY:
        return get_property(card, data);
    case DRM_IOCTL_MODE_CREATEPROPBLOB: {
        struct drm_mode_create_blob *blob = data;
        struct fake_blob *made = make_blob(card, pointer(blob->data), blob->length);
        made->is_owned = true;
        blob->blob_id = made->id;
        return 0;
    }
    case DRM_IOCTL_MODE_DESTROYPROPBLOB:
        find_blob(card, ((struct drm_mode_destroy_blob *)data)->blob_id)->is_owned = false;
        return 0;
    case DRM_IOCTL_MODE_GETPROPBLOB:
        return get_blob(card, data);
    case DRM_IOCTL_MODE_OBJ_SETPROPERTY:
        return set_property(card, data);
    case DRM_IOCTL_MODE_GETGAMMA:
    case DRM_IOCTL_MODE_SETGAMMA:
        return move_gamma(card, data, request == DRM_IOCTL_MODE_SETGAMMA);
    case DRM_IOCTL_MODE_CREATE_DUMB:
        return create_dumb(card, data);
    case DRM_IOCTL_MODE_MAP_DUMB: {
        struct drm_mode_map_dumb *map = data;
        map->offset = (uint64_t)(map->handle - BUFFER) * SLOT_BYTES;
        return 0;
    }
    case DRM_IOCTL_MODE_DESTROY_DUMB:
        card->buffers[((struct drm_mode_destroy_dumb *)data)->handle - BUFFER].bytes = 0;
        return 0;
    case DRM_IOCTL_MODE_ADDFB2:
        return add_framebuffer(card, data);
    case DRM_IOCTL_MODE_RMFB:
        return remove_framebuffer(card, *(uint32_t *)data);
    case DRM_IOCTL_MODE_ATOMIC:
        return commit_atomic(card, data);
    case DRM_IOCTL_MODE_SETCRTC:
        return set_crtc(card, data);
    case DRM_IOCTL_MODE_PAGE_FLIP:
        return page_flip(card, data);
    case DRM_IOCTL_MODE_DIRTYFB:
        card->dirties++;
        return ENOSYS;
    case FBIOGET_FSCREENINFO:
        memcpy(data, &card->fixed, sizeof card->fixed);
        return 0;
    case FBIOGET_VSCREENINFO:
        memcpy(data, &card->variable, sizeof card->variable);
        return 0;
    case FBIOGET_CON2FBMAP:
        ((struct fb_con2fbmap *)data)->framebuffer = card->console_fbdev;
        return 0;
    case FBIO_WAITFORVSYNC:
        return wait_for_vsync(card->has_vsync);
    case FBIOPAN_DISPLAY:
        card->pans++;
        return wait_for_vsync(card->pan_waits);
    default:
        return ENOTTY;
    }
}

/* Replaces the C library's, for libdrm too. */
int ioctl(int fd, unsigned long request, ...) /* NOLINT(readability-inconsistent-*) */
{
    va_list arguments;
    va_start(arguments, request);
    void *data = va_arg(arguments, void *);
    va_end(arguments);
    struct fake_card *card = card_at(fd);
    if (!card)
        return (int)syscall(SYS_ioctl, fd, request, data);
    const bool is_interrupted = card->interruptions > 0 && card->interruptions-- % 2;
    const int cause = is_interrupted                               ? EINTR
                      : card->is_gone && !card->pretends_when_gone ? ENODEV
                                                                   : answer(card, request, data);
    if (cause == 0)
        return 0;
    errno = cause;
    return -1;
}

/* Reading back the screen */

static uint32_t widen(uint32_t pixel, struct fb_bitfield field)
{
    return (pixel >> field.offset & ((1U << field.length) - 1)) << (8 - field.length);
}

static struct image read_pixels(const struct fake_card *card, off_t start, uint32_t pitch,
                                const struct fb_var_screeninfo *format)
{
    struct image image = plain_image((struct size){ (int)format->xres, (int)format->yres }, 0);
    const size_t length = (size_t)pitch * format->yres, bytes = format->bits_per_pixel / 8;
    uint8_t *rows = arena_alloc(&test_arena, length, 1);
    const int fd = open(card->path, O_RDONLY);
    ck_assert(pread(fd, rows, length, start) == (ssize_t)length);
    close(fd);
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++) {
            uint32_t pixel = 0;
            for (size_t i = 0; i < bytes; i++)
                pixel |= (uint32_t)rows[(size_t)y * pitch + (size_t)x * bytes + i] << 8 * i;
            *image_at(image, x, y) = OPAQUE_BLACK | widen(pixel, format->red) << 16 |
                                     widen(pixel, format->green) << 8 | widen(pixel, format->blue);
        }
    }
    return image;
}

static struct image read_buffer(const struct fake_card *card, uint64_t id)
{
    static const struct fb_var_screeninfo narrow = { .bits_per_pixel = 16,
                                                     .red = { 11, 5, 0 },
                                                     .green = { 5, 6, 0 },
                                                     .blue = { 0, 5, 0 } },
                                          wide = { .bits_per_pixel = 32,
                                                   .red = { 16, 8, 0 },
                                                   .green = { 8, 8, 0 },
                                                   .blue = { 0, 8, 0 } };
    const struct fake_buffer *buffer = &card->buffers[id - BUFFER];
    struct fb_var_screeninfo format = buffer->format == DRM_FORMAT_RGB565 ? narrow : wide;
    format.xres = buffer->w;
    format.yres = buffer->h;
    return read_pixels(card, (off_t)(id - BUFFER) * SLOT_BYTES, buffer->pitch, &format);
}

/* The driver's own copy of that buffer; or NULL if it scans the buffer out. */
static struct image *copy_of(struct fake_card *card, uint64_t id)
{
    return card->damage == DAMAGE_COPIED_TO_SCREEN    ? &card->copies[0]
           : card->damage == DAMAGE_COPIED_PER_BUFFER ? &card->copies[id - BUFFER]
                                                      : NULL;
}

/* Without clips it copies everything. */
static void copy_damage(struct fake_card *card, const struct drm_mode_rect *clips, int count)
{
    const uint64_t id = card->state.planes[card->state.crtcs[1][ACTIVE]][FB_ID];
    struct image *copy = id && id != CONSOLE_BUFFER ? copy_of(card, id) : NULL;
    if (!copy)
        return;
    const struct image source = read_buffer(card, id);
    if (count == 0)
        *copy = source;
    for (int i = 0; i < count; i++) {
        const struct rect clip = { clips[i].x1, clips[i].y1, clips[i].x2 - clips[i].x1,
                                   clips[i].y2 - clips[i].y1 };
        naive_blit(BLIT_COPY, *copy, rect_corner(clip), image_part(source, clip));
    }
}

struct image fake_screen(struct fake_card *card, int port)
{
    if (card->fixed.line_length > 0)
        return read_pixels(card, (off_t)card->variable.yoffset * card->fixed.line_length,
                           card->fixed.line_length, &card->variable);
    const struct fake_state *state = &card->state;
    const uint64_t crtc = state->ports[port][CRTC_ID] - CRTC;
    if (crtc > 1 || !state->crtcs[crtc][ACTIVE] || state->ports[port][LINK_STATUS] ||
        state->planes[crtc][FB_ID] == CONSOLE_BUFFER)
        return (struct image){ 0 };
    const uint64_t *plane = state->planes[crtc];
    const struct image *copy = copy_of(card, plane[FB_ID]);
    const struct image source = copy ? *copy : read_buffer(card, plane[FB_ID]);
    const struct image screen = plain_image(
        (struct size){ state->modes[crtc].hdisplay, state->modes[crtc].vdisplay }, OPAQUE_BLACK);
    for (uint64_t y = 0; y < plane[CRTC_H]; y++) {
        for (uint64_t x = 0; x < plane[CRTC_W]; x++)
            *image_at(screen, (int)(plane[CRTC_X] + x), (int)(plane[CRTC_Y] + y)) =
                *image_at(source, (int)(x * (plane[SRC_W] >> 16) / plane[CRTC_W]),
                          (int)(y * (plane[SRC_H] >> 16) / plane[CRTC_H]));
    }
    return screen;
}
