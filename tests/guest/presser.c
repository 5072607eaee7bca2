/* Runs in the guest. Tells `gamepad` to tap a button at random times, until it is ended. */
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void)
{
    enum { SHORTEST_US = 40000, SPREAD_US = 100000 };
    unsigned short seed[3] = { 1, 2, 3 };
    for (int is_down = 1;; is_down = !is_down) {
        usleep((useconds_t)(SHORTEST_US + nrand48(seed) % SPREAD_US));
        if (printf("%d %d %d\n", EV_KEY, BTN_SOUTH, is_down) < 0 || fflush(stdout) != 0)
            return EXIT_FAILURE;
    }
}
