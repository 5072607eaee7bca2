/* `warpway check`: validates a map, lets the pilot play it, and prints the findings. */
#include "warpway/tools/check.h"
#include "cli.h"

#include <jansson.h>
#include <stdlib.h>

static const char *count_of(struct arena *arena, int count, const char *noun)
{
    return arena_format(arena, "%d %s%s", count, noun, count == 1 ? "" : "s");
}

static const char *when_and_where(struct arena *arena, struct moment moment)
{
    return arena_format(arena, "%d:%02d, near %d,%d", moment.tick / SECONDS(60),
                        moment.tick / SECONDS(1) % 60, moment.at.x, moment.at.y);
}

static void print_run(struct arena *arena, const struct test_run *run)
{
    const struct game_status status = run->status;
    if (status.outcome == OUTCOME_CLEARED)
        printf("pilot: finishes in %d:%02d, with %d points", run->end.tick / SECONDS(60),
               run->end.tick / SECONDS(1) % 60, status.scores[0]);
    else
        printf("pilot: does not finish; %s at %s",
               status.outcome == OUTCOME_LOST ? "loses"
               : run->is_stuck                ? "is stuck"
                                              : "is still going",
               when_and_where(arena, run->end));
    if (status.ships_lost > 0)
        printf(" (%s lost)", count_of(arena, status.ships_lost, "ship"));
    printf("\nheaviest frame: at %s; %.1f times the median's cost, with %s\n",
           when_and_where(arena, run->heaviest),
           frame_cost_total(run->heaviest_cost) / (double)max_int(1, run->median_cost),
           count_of(arena, run->heaviest_sprites, "sprite"));
}

static void print_verdict(const struct cost_verdict *verdict)
{
    printf("cost: %s what the game's own levels cost, at %d%% of their heaviest frame%s%s\n",
           verdict->is_within ? "within" : "over", verdict->percent,
           verdict->has_own_run ? ", with the default size, difficulty and seed" : "",
           verdict->is_whole_level ? "" : ", as far as the pilot gets");
}

static void print_text(struct arena *arena, const struct map_check *check)
{
    const struct validation *validation = &check->validation;
    for (const struct finding *finding = validation->findings; finding; finding = finding->next)
        puts(finding_format(arena, finding));
    for (int i = 0; i < SEVERITY_COUNT; i++) {
        if (validation->counts[i] > FINDINGS_KEPT)
            printf("%ss not shown: %d\n", severity_names[i], validation->counts[i] - FINDINGS_KEPT);
    }
    if (check->has_run) {
        print_run(arena, &check->run);
        print_verdict(&check->verdict);
    }
}

/* A file's name may be any bytes, but JSON is UTF-8. */
static json_t *json_of_bytes(struct arena *arena, const char *text)
{
    json_t *string = json_string(text);
    if (string)
        return string;
    char *plain = arena_format(arena, "%s", text);
    for (char *c = plain; *c; c++) {
        if (*c & 0x80)
            *c = '?';
    }
    return json_string(plain);
}

static void add_run(json_t *root, const struct test_run *run)
{
    json_object_set_new(root, "pilot",
                        json_pack("{sb ss si si si si si}", "finishes",
                                  run->status.outcome == OUTCOME_CLEARED, "outcome",
                                  outcome_names[run->status.outcome], "ticks", run->end.tick,
                                  "score", run->status.scores[0], "ships_lost",
                                  run->status.ships_lost, "x", run->end.at.x, "y", run->end.at.y));
    json_object_set_new(
        root, "heaviest_frame",
        json_pack("{si si si si si si}", "tick", run->heaviest.tick, "x", run->heaviest.at.x, "y",
                  run->heaviest.at.y, "sprites", run->heaviest_sprites, "cost_units",
                  frame_cost_total(run->heaviest_cost), "median_cost_units", run->median_cost));
}

static json_t *json_verdict(const struct cost_verdict *verdict)
{
    return json_pack("{sb si si si sb si si}", "within", verdict->is_within, "percent",
                     verdict->percent, "cost_units", verdict->cost, "game_cost_units",
                     verdict->game_cost, "whole_level", verdict->is_whole_level, "x",
                     verdict->moment.at.x, "y", verdict->moment.at.y);
}

static json_t *json_finding(struct arena *arena, const struct finding *finding)
{
    json_t *place =
        finding->has_object ? json_pack("{si si}", "x", finding->at.x, "y", finding->at.y) : NULL;
    return json_pack("{ss so si so so?}", "severity", severity_names[finding->severity], "file",
                     json_of_bytes(arena, finding->path), "line", finding->line, "message",
                     json_of_bytes(arena, finding->text), "object_at", place);
}

static void print_json(struct arena *arena, const char *path, const struct map_check *check)
{
    const struct validation *validation = &check->validation;
    json_t *findings = json_array();
    for (const struct finding *finding = validation->findings; finding; finding = finding->next)
        json_array_append_new(findings, json_finding(arena, finding));
    json_t *root = json_pack(
        "{so ss? si si si so sn sn so?}", "file", json_of_bytes(arena, path), "game",
        check->game ? check->game->name : NULL, "errors", validation->counts[SEVERITY_ERROR],
        "warnings", validation->counts[SEVERITY_WARNING], "notes",
        validation->counts[SEVERITY_NOTE], "findings", findings, "pilot", "heaviest_frame", "cost",
        check->has_run ? json_verdict(&check->verdict) : NULL);
    if (check->has_run)
        add_run(root, &check->run);
    json_print_line(stdout, root);
}

static struct session_setup test_run_setup(const struct options *options, const char *data_folder)
{
    struct session_setup setup = check_default_setup(data_folder);
    if (options->size.w > 0)
        setup.screen = options->size;
    if (options->seed >= 0)
        setup.seed = (uint32_t)options->seed;
    if (options->difficulty < DIFFICULTY_COUNT)
        setup.difficulty = (enum difficulty)options->difficulty;
    return setup;
}

int command_check(struct arena *arena, const struct options *options, struct error *err)
{
    if (options->word_count == 0)
        return WRONG_USAGE(err, "name one Tiled map to check");
    const char *path = options->words[options->word_count - 1];
    const struct game_module *module =
        options->word_count > 1 ? games_find(all_games, options->words[0]) : NULL;
    if (options->word_count > 1 && !module)
        return WRONG_USAGE(err, "name one Tiled map to check; only %s may come before it",
                           game_names(arena, "", ", ", " or "));
    const char *data_folder = data_folder_find(arena, options->data, err);
    if (!data_folder)
        return EXIT_FAILURE;

    struct map_check check =
        check_map(arena, path, module ? module->game : NULL, all_games, data_folder);
    const int *counts = check.validation.counts;
    if (check.game && check.game->rules && counts[SEVERITY_ERROR] == 0 &&
        !check_by_playing(&check, test_run_setup(options, data_folder), err))
        return EXIT_FAILURE;
    if (options->json)
        print_json(arena, path, &check);
    else
        print_text(arena, &check);

    if (counts[SEVERITY_ERROR] + counts[SEVERITY_WARNING] > 0) {
        error_set(err, "%s: %s and %s", path, count_of(arena, counts[SEVERITY_ERROR], "error"),
                  count_of(arena, counts[SEVERITY_WARNING], "warning"));
        return EXIT_FAILURE;
    }
    if (!options->json)
        printf("%s: no faults in this %s%s\n", text_printable(arena, path),
               check.game ? check.game->name : "map, which is",
               check.game ? " level" : " not a level of any game");
    return EXIT_SUCCESS;
}
