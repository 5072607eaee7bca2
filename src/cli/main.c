/* Finds the command, runs it, and prints its error. */
#include "cli.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const struct subcommand {
    const char *name, *usage, *summary;
    enum command_bit bit;
    command_function *run;
} subcommands[] = {
    { "play", "play GAME [OPTIONS]", "go straight into a level of one game", FOR_PLAY,
      command_play },
    { "view", "view MAP [OPTIONS]", "scroll a Tiled map with the arrow keys", FOR_VIEW,
      command_view },
    { "render", "render MAP [OPTIONS] -o FILE.png", "save a Tiled map as a picture", FOR_RENDER,
      command_render },
    { "new", "new GAME FILE.tmx [OPTIONS]", "start a level of your own, to edit in Tiled", FOR_NEW,
      command_new },
    { "check", "check [GAME] MAP [OPTIONS]", "list a map's faults, and let the pilot try a level",
      FOR_CHECK, command_check },
    { "scores", "scores [OPTIONS]", "list high scores, track records and the kiosk's counts",
      FOR_SCORES, command_scores },
    { "bench",
      "bench [OPTIONS]\n       warpway bench --diff OLD.json NEW.json [--max-regression PERCENT]\n"
      "       warpway bench --report FILE.html A.json B.json ...",
      "say whether this machine holds 60 Hz, and measure frame times", FOR_BENCH, command_bench },
    { "doctor", "doctor [OPTIONS]", "list screens, inputs and sound, with the fix for each problem",
      FOR_DOCTOR, command_doctor },
};

static const struct subcommand title = { "", "", "", FOR_TITLE, command_title };

static void print_overview(void)
{
    puts("usage: warpway [COMMAND] [OPTIONS]\n\nWith no command, warpway shows its title and "
         "menus.\n");
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        printf("  %-7s %s\n", subcommands[i].name, subcommands[i].summary);
    puts("\n'warpway --version' prints the version.\n'warpway COMMAND --help' lists its options. "
         "With no command they are:\n");
    options_describe(stdout, FOR_TITLE);
}

/* Puts the games' names in place of GAME. */
static void print_usage(struct arena *arena, const char *usage)
{
    const char *game = strstr(usage, "GAME");
    if (game)
        usage = arena_format(arena, "%.*s%s%s", (int)(game - usage), usage,
                             game_names(arena, "", "|", "|"), game + strlen("GAME"));
    printf("usage: warpway %s\n\n", usage);
}

static const struct subcommand *find_subcommand(const char *name)
{
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(name, subcommands[i].name) == 0)
            return &subcommands[i];
    }
    return NULL;
}

static int dispatch(struct arena *arena, int count, char **arguments, struct error *err)
{
    if (count > 0 && strcmp(arguments[0], "--version") == 0) {
        puts("warpway " WARPWAY_VERSION);
        return EXIT_SUCCESS;
    }
    const bool is_named = count > 0 && arguments[0][0] != '-';
    const struct subcommand *command = is_named ? find_subcommand(arguments[0]) : &title;
    struct options options;
    if (!command)
        return WRONG_USAGE(err, "unknown command '%s'", arguments[0]);
    if (!options_parse(count - is_named, arguments + is_named, command->bit, &options, err))
        return EXIT_USAGE;

    if (options.help && !is_named) {
        print_overview();
    } else if (options.help) {
        print_usage(arena, command->usage);
        options_describe(stdout, command->bit);
    } else if (!is_named && options.word_count > 0) {
        return WRONG_USAGE(err, "unexpected '%s'; the command comes before its options",
                           options.words[0]);
    } else {
        return command->run(arena, &options, err);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
#ifdef M_MMAP_THRESHOLD
    /* By default glibc raises this threshold, and then keeps the last level's memory as well as the
     * next one's. */
    mallopt(M_MMAP_THRESHOLD, 32 * 1024);
#endif
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size is then an error, like a full disk. */
    struct arena arena = { 0 };
    struct error err = { "" };
    games_register_names(all_games);
    int status = dispatch(&arena, argc - 1, argv + 1, &err);
    arena_free(&arena);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS) {
        error_set(&err, "cannot write the result: %s", strerror(errno));
        status = EXIT_FAILURE;
    }
    if (status != EXIT_SUCCESS)
        fprintf(stderr, "warpway: %s%s\n", err.cause,
                status == EXIT_USAGE ? " (see 'warpway --help')" : "");
    return status == EXIT_CANNOT_JUDGE ? EXIT_USAGE : status;
}
