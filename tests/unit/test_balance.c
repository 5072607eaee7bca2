/* The load balancer, which spreads deferred drawing over frames. */
#include "support.h"
#include "warpway/engine/balance.h"

static struct balancer balancer_used_to(int cost)
{
    struct balancer balancer = { 0 };
    for (int frame = 0; frame < 100; frame++)
        ck_assert_int_eq(balancer_spare(&balancer, cost), 0);
    return balancer;
}

START_TEST(only_a_frame_lighter_than_usual_has_some_to_spare)
{
    struct balancer balancer = balancer_used_to(100000);
    const int spare = balancer_spare(&balancer, 60000);
    ck_assert_int_gt(spare, 10000);
    ck_assert_int_le(spare, 40000);
    ck_assert_int_eq(balancer_spare(&balancer, 140000), 0);
}
END_TEST

START_TEST(one_huge_frame_does_not_make_the_next_look_light)
{
    struct balancer balancer = balancer_used_to(100000);
    balancer_spare(&balancer, 10000000);
    ck_assert_int_lt(balancer_spare(&balancer, 100000), 2000);
}
END_TEST

START_TEST(the_first_frames_full_repaint_does_not_make_the_next_look_light)
{
    struct balancer balancer = { 0 };
    for (int frame = 0; frame < 100; frame++)
        ck_assert_int_eq(balancer_spare(&balancer, frame == 0 ? 1000000 : 100000), 0);
}
END_TEST

START_TEST(a_burst_is_spread_evenly_over_the_queues_patience)
{
    struct work_queue queue = queue_create(&test_arena, 40, 20);
    for (int i = 0; i < 40; i++)
        queue_add(&queue, 3, 100);
    for (int frame = 0; frame < 20; frame++) {
        ck_assert_int_eq(queue_pace(&queue), 600);
        for (int i = 0; i < 6; i++)
            queue_take(&queue);
        queue_end_frame(&queue);
    }
    ck_assert(queue.count == 0 && queue_pace(&queue) == 0);
}
END_TEST

START_TEST(paying_the_pace_gives_every_piece_in_order_and_in_time)
{
    enum { CAPACITY = 64 };
    for (int patience = 1; patience <= QUEUE_DEADLINE_MAX; patience++) {
        struct random random = { (uint64_t)patience };
        struct work_queue queue = queue_create(&test_arena, CAPACITY, patience);
        struct job {
            int number, added_on, piece_count;
        } jobs[CAPACITY] = { 0 };
        int added = 0, finished = 0, next_index = 0;
        for (int frame = 0; frame < 500; frame++) {
            const int arrivals = frame < 500 - patience ? random_between(&random, -30, 12) : 0;
            for (int i = 0; i < arrivals && queue.count < CAPACITY; i++) {
                const int pieces = random_between(&random, 1, 9);
                jobs[queue_add(&queue, pieces, random_between(&random, 1, 5000))] =
                    (struct job){ added++, frame, pieces };
            }
            for (int owed = queue_pace(&queue); owed > 0;) {
                const struct piece piece = queue_take(&queue);
                const struct job job = jobs[piece.slot];
                EXPECT(job.number == finished && piece.index == next_index &&
                           frame - job.added_on < patience,
                       "patience %d, frame %d: piece %d of job %d, from frame %d", patience, frame,
                       piece.index, job.number, job.added_on);
                next_index = piece.index + 1 < job.piece_count ? piece.index + 1 : 0;
                finished += next_index == 0;
                owed -= piece.price;
            }
            queue_end_frame(&queue);
        }
        ck_assert_int_eq(finished, added);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("balance");
    add_test(suite, only_a_frame_lighter_than_usual_has_some_to_spare);
    add_test(suite, one_huge_frame_does_not_make_the_next_look_light);
    add_test(suite, the_first_frames_full_repaint_does_not_make_the_next_look_light);
    add_test(suite, a_burst_is_spread_evenly_over_the_queues_patience);
    add_test(suite, paying_the_pace_gives_every_piece_in_order_and_in_time);
    return suite;
}
