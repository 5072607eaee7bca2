/* No frame may allocate. The real frame loop plays, and the sanitizer's hook or our own malloc
 * counts, so the C library's and other libraries' allocations are counted too. */
#include "editor_fixture.h"

#include <stdlib.h>

static int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-inconsistent-declaration-parameter-name)
 */
#ifdef __SANITIZE_ADDRESS__

void __sanitizer_malloc_hook(const volatile void *memory, size_t size);

void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    (void)memory, (void)size;
    allocations++;
}

#else

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *old, size_t size)
{
    allocations++;
    return __libc_realloc(old, size);
}

int posix_memalign(void **memory, size_t alignment, size_t size)
{
    allocations++;
    *memory = __libc_memalign(alignment, size);
    return *memory == NULL;
}

#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-inconsistent-declaration-parameter-name)
 */

static int at_first_tick;

/* Feeds the autopilot's buttons through the player's input path. */
static void read_and_count(void *user, struct session *session, struct controls players[PLAYER_MAX])
{
    (void)user;
    if (session->ticks == 0)
        at_first_tick = allocations;
    EXPECT(allocations == at_first_tick, "tick %d allocated", session->ticks);
    keys_take_controls(&test.devices.keys, players);
    players[0] = session->game->pilot(session->state, 0, 0);
}

START_TEST(no_frame_of_a_level_allocates)
{
    test_app_open(&test, state_begin(), false, NULL);
    test.app.input = &(struct input_source){ read_and_count, NULL };
    const int before_loading = allocations;
    struct session *session = app_open_level(&test.app, 1, campaign_of(all_games[_i]).setup);
    EXPECT(session && allocations > before_loading, "allocations are not being counted");
    const struct run_result result =
        run_session(session, &test.app, &(struct run_setup){ .log = &test.app.log });
    EXPECT(allocations == at_first_tick, "the last frame allocated");
    ck_assert(result.end == RUN_FINISHED && session->ticks > SECONDS(60));
    session_close(session);
    test_app_close(&test);
}
END_TEST

START_TEST(the_editor_allocates_only_when_the_track_changes)
{
    state_begin();
    open_new_track();
    const int before = allocations;
    move_to(560, 1280);
    tap(KEY_X);
    tap(KEY_DOWN);
    tap(KEY_X);
    tap(KEY_Z);
    pass(SECONDS(1));
    EXPECT(allocations == before, "a frame allocated");
    tap(KEY_LEFT);
    EXPECT(allocations > before, "allocations are not being counted");
    switch_off();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("allocations");
    add_loop_test(suite, no_frame_of_a_level_allocates, games_count(all_games));
    add_test(suite, the_editor_allocates_only_when_the_track_changes);
    return suite;
}
