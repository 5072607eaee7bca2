/* Runs one suite. CK_RUN_CASE, CK_FORK=no and Check's other variables work as usual. */
#include "../../src/cli/games.h"
#include "support.h"

#include <signal.h>
#include <stdlib.h>

int main(void)
{
    /* The limit only catches hangs, so it leaves room for sanitizers on a slow, busy machine. */
    setenv("CK_DEFAULT_TIMEOUT", "300", 0);
    signal(SIGXFSZ, SIG_IGN); /* As the program does. */
    games_register_names(all_games);
    temp_folder_create();
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    temp_folder_remove();
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
