/* One self-contained page that compares saved results, for `warpway bench --report`. */
#include "html_charts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SCENE_MAX = 4 * BENCH_CASE_MAX };

struct entry {
    const struct saved_results *results;
    const struct saved_case *worst; /* By p99, of the scenes that the ranking goes by. */
    int given_place;
};

struct report {
    FILE *out;
    struct entry *entries;
    int count;
    struct scene_row {
        const char *label;
        bool is_ranked;
    } scenes[SCENE_MAX];
    int scene_count, ranked_count;
};

static double p99_of(const struct saved_case *saved)
{
    return saved->stages[STAGE_FRAME][P99].us;
}

static bool is_in_all(const struct report *report, const char *label)
{
    for (int i = 0; i < report->count; i++) {
        if (!saved_case_find(report->entries[i].results, label))
            return false;
    }
    return true;
}

static void add_scene(struct report *report, const char *label)
{
    for (int i = 0; i < report->scene_count; i++) {
        if (strcmp(report->scenes[i].label, label) == 0)
            return;
    }
    if (report->scene_count < SCENE_MAX)
        report->scenes[report->scene_count++].label = label;
}

/* The ranking goes by the games' costliest stretches, or else by whatever all have measured. */
static void choose_scenes(struct report *report)
{
    for (int i = 0; i < report->count; i++) {
        for (int j = 0; j < report->entries[i].results->case_count; j++)
            add_scene(report, report->entries[i].results->cases[j].label);
    }
    for (int pass = 0; pass < 2 && report->ranked_count == 0; pass++) {
        for (struct scene_row *scene = report->scenes; scene < report->scenes + report->scene_count;
             scene++) {
            scene->is_ranked =
                (pass > 0 || strstr(scene->label, ":costliest")) && is_in_all(report, scene->label);
            report->ranked_count += scene->is_ranked;
        }
    }
}

static void find_worst(const struct report *report, struct entry *entry)
{
    entry->worst = report->ranked_count > 0 ? NULL : entry->results->cases;
    for (int i = 0; i < report->scene_count; i++) {
        const struct saved_case *saved = saved_case_find(entry->results, report->scenes[i].label);
        if (saved && (report->scenes[i].is_ranked || report->ranked_count == 0) &&
            (!entry->worst || p99_of(saved) > p99_of(entry->worst)))
            entry->worst = saved;
    }
}

static int tier_of(const struct entry *entry)
{
    return entry->results->is_from_memory ? 2 : entry->results->verdict == VERDICT_MISSES;
}

static int compare_entries(const void *a, const void *b)
{
    const struct entry *left = a, *right = b;
    const double difference = p99_of(left->worst) - p99_of(right->worst);
    return tier_of(left) != tier_of(right) ? tier_of(left) - tier_of(right)
           : difference != 0               ? (difference > 0) - (difference < 0)
                                           : left->given_place - right->given_place;
}

static void print_text(FILE *out, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    fputs(before, out);
    print_escaped(out, text);
    fputs(after, out);
}

static void print_time_cell(FILE *out, struct figure figure, bool shows_noise)
{
    fputs("<td class=n>", out);
    html_time(out, figure.us);
    if (shows_noise && !isnan(figure.low + figure.high))
        fprintf(out, "<small>&plusmn;%.0f%%</small>",
                fmin(ceil(noise_percent(figure.us, figure.low, figure.high)), 1e6));
}

static void print_ranking_row(FILE *out, const struct entry *entry, int place, double scale_us)
{
    static const char *const verdicts[] = { [VERDICT_NONE] = "<td>no verdict",
                                            [VERDICT_HOLDS] = "<td><span class=holds>holds</span>",
                                            [VERDICT_MISSES] =
                                                "<td><span class=misses>misses</span>" };
    const struct saved_results *results = entry->results;
    const struct figure *frame = entry->worst->stages[STAGE_FRAME];
    fprintf(out, "<tr><td class=n>%d", place);
    print_text(out, "<th>", results->name, "");
    print_text(out, "<small>", results->summary, "</small>");
    fputs(results->is_from_memory ? "<td>not a screen" : verdicts[results->verdict], out);
    if (*results->warnings)
        fprintf(out, "<small><a class=warning href='#machine%d'>warning</a></small>", place);
    print_text(out, "<td>", entry->worst->label, "");
    print_text(out, "<small>scaling: ", entry->worst->scaling, "</small>");
    print_time_cell(out, frame[P50], true);
    print_time_cell(out, frame[P99], true);
    fputs("<td class=wide>", out);
    html_p99_bar(out, frame[P99], scale_us);
    fputc('\n', out);
}

static void print_ranking(const struct report *report)
{
    FILE *out = report->out;
    fputs("<h2>Ranking</h2>\n<p class=note>", out);
    if (report->ranked_count == 0)
        fputs(
            "<span class=warning>These results share no scene, so they are not comparable.</span> "
            "Each is placed by its own worst p99 frame time",
            out);
    else
        fputs("By the worst p99 frame time in", out);
    for (int i = 0, named = 0; i < report->scene_count; i++) {
        if (report->scenes[i].is_ranked)
            print_text(out, named++ ? ", " : " ", report->scenes[i].label, "");
    }
    fputs(". Machines that miss 60&nbsp;Hz come after the rest, and results from memory last. The "
          "dashed line is 16.7&nbsp;ms, one frame at 60&nbsp;Hz; &plusmn; and the thin bar are the "
          "95% interval.\n<div class=scroll><table "
          "class=ranking><thead><tr><th><th>machine<th>60&nbsp;Hz<th>worst "
          "scene<th class=n>p50<th class=n>p99<th>p99 against a frame<tbody>\n",
          out);
    double longest_us = 0;
    for (int i = 0; i < report->count; i++)
        longest_us = fmax(longest_us, p99_of(report->entries[i].worst));
    for (int i = 0; i < report->count; i++)
        print_ranking_row(out, &report->entries[i], i + 1, html_bar_scale_us(longest_us));
    fputs("</table></div>\n", out);
}

struct scene_view { /* The machines that measured one scene, in rank order. */
    const char **names;
    const struct saved_case **cases;
    int count;
};

static void print_stages(FILE *out, const struct scene_view *view)
{
    double longest_us = 0;
    for (int i = 0; i < view->count; i++) {
        const struct saved_case *saved = view->cases[i];
        longest_us = fmax(fmax(longest_us, saved->busy_us),
                          saved->stages[STAGE_TICK][P50].us + saved->stages[STAGE_COMPOSE][P50].us +
                              saved->stages[STAGE_PRESENT][P50].us);
    }
    fputs("<h3>Time by stage</h3><p class=note>Medians, against 16.7&nbsp;ms. Sound has its own "
          "thread, so "
          "adds to a bar only on one core, and partly within the stages that it interrupts.\n<div "
          "class=scroll><table><thead><tr><th><th>",
          out);
    for (int stage = 0; stage < STAGE_FRAME; stage++)
        fprintf(out, "<th class=n><i class='key %s'></i>%s", stage_names[stage],
                stage_names[stage]);
    fputs("<th class=n><i class='key sound'></i>sound<tbody>\n", out);
    for (int i = 0; i < view->count; i++) {
        print_text(out, "<tr><th>", view->names[i], "<td class=wide>");
        html_stage_bar(out, view->cases[i], html_bar_scale_us(longest_us));
        for (int stage = 0; stage < STAGE_FRAME; stage++)
            print_time_cell(out, view->cases[i]->stages[stage][P50], false);
        print_time_cell(out, (struct figure){ .us = view->cases[i]->sound_us }, false);
        fputc('\n', out);
    }
    fputs("</table></div>\n", out);
}

static void print_tails(FILE *out, const struct scene_view *view)
{
    double shortest_us = INFINITY, longest_us = 0;
    for (int i = 0; i < view->count; i++) {
        const struct figure *frame = view->cases[i]->stages[STAGE_FRAME];
        shortest_us = fmin(shortest_us, frame[P50].us);
        longest_us = fmax(longest_us, fmax(frame[P99].us, frame[SAVED_MAX].us));
    }
    const struct log_axis axis = html_log_axis(shortest_us, longest_us);
    fputs(
        "<h3>Tails</h3><p class=note>Frame time on a log scale:<i class='dot f0'></i>p50<i "
        "class='dot "
        "f1'></i>p95<i class='dot f2'></i>p99<i class='dot f3'></i>p99.9<i class='dot f4'></i>max\n"
        "<div class=scroll><table><thead><tr><th><th>",
        out);
    html_log_ticks(out, axis);
    fputs("<th class=n>p99<th class=n>max<th class=n>longest<br>flip to flip<th "
          "class=n>missed<br>flips<tbody>\n",
          out);
    for (int i = 0; i < view->count; i++) {
        const struct saved_case *saved = view->cases[i];
        print_text(out, "<tr><th>", view->names[i], "<td class=wide>");
        html_tail(out, saved->stages[STAGE_FRAME], axis);
        print_time_cell(out, saved->stages[STAGE_FRAME][P99], false);
        print_time_cell(out, saved->stages[STAGE_FRAME][SAVED_MAX], false);
        print_time_cell(out, saved->flip_gaps[SAVED_MAX], false);
        if (isnan(saved->missed_flips))
            fputs("<td class=n>&ndash;\n", out);
        else
            fprintf(out, "<td class=n>%g\n", saved->missed_flips);
    }
    fputs("</table></div>\n", out);
}

static void print_traces(FILE *out, const struct scene_view *view)
{
    fputs("<h3>Frame by frame</h3><p class=note>The run with the longest frame, each on its own "
          "scale. "
          "Spikes:<i class='dot slow'></i>slow<i class='dot preempted'></i>preempted\n<div "
          "class=grid>\n",
          out);
    for (int i = 0; i < view->count; i++) {
        const struct saved_case *saved = view->cases[i];
        print_text(out, "<figure><figcaption>", view->names[i], "<small>");
        fprintf(out, "%d &times; %d frames; ", saved->runs, saved->frames);
        if (saved->trace_count > 0)
            fprintf(out, "spikes in all: %g slow, %g preempted", saved->slow_spikes,
                    saved->preempted_spikes);
        else
            fputs("the file has no trace", out);
        fputs("</small></figcaption>", out);
        if (saved->trace_count > 0)
            html_trace(out, saved);
        fputs("</figure>\n", out);
    }
    fputs("</div>\n", out);
}

static void print_scene(const struct report *report, const struct scene_row *scene, bool is_open)
{
    struct arena scratch = { 0 };
    struct scene_view view = { arena_alloc(&scratch, (size_t)report->count, sizeof(void *)),
                               arena_alloc(&scratch, (size_t)report->count, sizeof(void *)), 0 };
    for (int i = 0; i < report->count; i++) {
        view.names[view.count] = report->entries[i].results->name;
        view.cases[view.count] = saved_case_find(report->entries[i].results, scene->label);
        view.count += view.cases[view.count] != NULL;
    }
    print_text(report->out, is_open ? "<details open><summary>" : "<details><summary>",
               scene->label, "</summary>\n");
    print_stages(report->out, &view);
    print_tails(report->out, &view);
    print_traces(report->out, &view);
    fputs("</details>\n", report->out);
    arena_free(&scratch);
}

static void print_soaks(const struct report *report)
{
    for (int i = 0, shown = 0; i < report->count; i++) {
        const struct saved_results *results = report->entries[i].results;
        if (results->soak_count == 0)
            continue;
        fputs(shown++ ? "" : "<h2>Warming up</h2>\n", report->out);
        print_text(report->out, "<h3>", results->name, "</h3><div class=grid>\n");
        for (int column = SOAK_P50; column < SOAK_COLUMN_COUNT; column++)
            html_soak_chart(report->out, results, (enum soak_column)column);
        fputs("</div>\n", report->out);
    }
}

static void print_machine(FILE *out, const struct saved_results *results, int place)
{
    fprintf(out, "<article id=machine%d>", place);
    print_text(out, "<h3>", results->name, "</h3>\n");
    print_text(out, "<p>", results->answer, "\n");
    print_text(out, "<p>", results->cause, "\n");
    for (const char *const *remedy = results->remedies; *remedy; remedy++)
        print_text(out, "<p>With <code>", *remedy, "</code>, it was measured to hold.\n");
    for (const char *const *warning = results->warnings; *warning; warning++)
        print_text(out, "<p class=warning>Warning: ", *warning, "\n");
    fputs("<dl>", out);
    for (const struct fact *fact = results->facts; fact < results->facts + MACHINE_FACT_COUNT;
         fact++) {
        print_text(out, "<dt>", fact->text ? fact->name : NULL, "");
        print_text(out, "<dd>", fact->text, "\n");
    }
    print_text(out, "<dt>file<dd>", results->path, "</dl></article>\n");
}

void report_html(FILE *out, const struct saved_results *const *machines, int count)
{
    struct arena scratch = { 0 };
    struct report report = { .out = out,
                             .entries = ARENA_NEW(&scratch, struct entry, count),
                             .count = count };
    for (int i = 0; i < count; i++)
        report.entries[i] = (struct entry){ .results = machines[i], .given_place = i };
    choose_scenes(&report);
    for (int i = 0; i < count; i++)
        find_worst(&report, &report.entries[i]);
    qsort(report.entries, (size_t)count, sizeof *report.entries, compare_entries);

    fprintf(out,
            "<!doctype html>\n<html lang=en><meta charset=utf-8>\n<meta name=viewport "
            "content='width=device-width'>\n<title>warpway benchmark</title>\n<style>\n%s</style>\n"
            "<h1>warpway benchmark</h1>\n<p class=note>%d result%s\n",
            html_style, count, count == 1 ? "" : "s");
    print_ranking(&report);
    fputs("<h2>Scenes</h2>\n", out);
    for (int i = 0; i < report.scene_count; i++) {
        if (report.scenes[i].is_ranked)
            print_scene(&report, &report.scenes[i], true);
    }
    for (int i = 0; i < report.scene_count; i++) {
        if (!report.scenes[i].is_ranked)
            print_scene(&report, &report.scenes[i], report.ranked_count == 0);
    }
    print_soaks(&report);
    fputs("<h2>Machines</h2>\n<div class=grid>\n", out);
    for (int i = 0; i < count; i++)
        print_machine(out, report.entries[i].results, i + 1);
    fputs("</div>\n</html>\n", out);
    arena_free(&scratch);
}
