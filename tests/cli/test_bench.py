"""`bench` into memory, and the files that other programs read."""
import csv
import itertools
import json
import os
import re
import shutil
import signal
import statistics
import subprocess
from xml.etree import ElementTree

from cli_case import FAILED, CliCase
from common.program import DATA, NO_DESKTOP, in_memory, output_of, run_program

PARTS = ["tick", "compose", "present"]
STAGES = [*PARTS, "frame"]
PERMILLES = {"p50_us": 500, "p95_us": 950, "p99_us": 990, "p999_us": 999, "max_us": 1000}
COLUMNS = ["run", "frame", "tick_us", "compose_us", "present_us", "wait_us", "cost_units"]
COSTLIEST = ["raid:costliest", "rally:costliest"]
ODD_NAME = "Zoë's <b>\"Pi\"</b> & co"
SHORT_RUN = ["bench", "--scene", "classic", "--frames", 20]


def bench(*arguments, scene="classic", frames=20):
    return json.loads(output_of("bench", "--scene", scene, "--frames", frames, "--json", *arguments))


class Reports(CliCase):
    def bench_with_rows(self, *arguments, **options):
        result = bench(*arguments, "--csv", self.folder / "frames.csv", **options)
        with (self.folder / "frames.csv").open() as file:
            return result, list(csv.DictReader(file))

    def test_each_scene_prints_one_object(self):
        hashes = set()
        for scene in ("classic", "storm", "blast", "drive", "depth", "split", "raid:1"):
            with self.subTest(scene):
                result = json.loads(output_of("bench", "--scene", scene, "--frames", 20, "--json",
                                              size="640x360"))
                self.assertEqual((result["scene"], result["frames"], result["missed_flips"]), (scene, 20, 0))
                self.assertEqual(result["machine"]["display"], "memory")
                self.assertEqual({stage: set(figures) for stage, figures in result["stages"].items()},
                                 {stage: {"mean_us", *PERMILLES} for stage in STAGES})
                self.assertNotIn(result["pixels_hash"], hashes)
                hashes.add(result["pixels_hash"])

    def test_the_csv_has_a_row_a_frame_and_runs_repeat(self):
        _, rows = self.bench_with_rows("--runs", 2, scene="blast", frames=150)
        self.assertEqual(list(rows[0])[:len(COLUMNS)], COLUMNS)
        self.assertEqual([(int(row["run"]), int(row["frame"])) for row in rows],
                         [(run, frame) for run in range(2) for frame in range(150)])
        for column in COLUMNS[2:6]:
            self.assertTrue(all(re.fullmatch(r"\d+\.\d{3}", row[column]) for row in rows), column)
        costs = [int(row["cost_units"]) for row in rows]
        self.assertEqual(costs[:150], costs[150:])
        self.assertGreater(min(costs), 0)

    def test_the_figures_follow_from_the_csv(self):
        result, rows = self.bench_with_rows("--runs", 3, frames=411)
        times = {stage: [float(row[f"{stage}_us"]) for row in rows] for stage in PARTS}
        times["frame"] = [sum(parts) for parts in zip(*times.values())]
        for stage, values in times.items():
            expected = {name: sorted(values)[(len(values) * permille + 999) // 1000 - 1]
                        for name, permille in PERMILLES.items()}
            for name, value in {**expected, "mean_us": statistics.fmean(values)}.items():
                self.assertAlmostEqual(result["stages"][stage][name], value, delta=0.001, msg=(stage, name))
        least = [min(times["compose"][frame::411]) for frame in range(411)]
        self.assertAlmostEqual(result["flatness"], max(least) / statistics.median(least), delta=0.001)

    def test_comparisons_run_every_choice_on_the_same_pixels(self):
        plain = bench(scene="blast")
        for kind, field, choices in [
                ("scrollers", "scroller", {"mirror", "overscan", "world", "shift", "ring"}),
                ("balancer", "balancer", {True, False}), ("simd", "simd", {"scalar", plain["simd"]})]:
            with self.subTest(kind):
                results = bench("--compare", kind, scene="blast")["results"]
                self.assertLessEqual(choices, {result[field] for result in results})
                self.assertEqual({result["pixels_hash"] for result in results}, {plain["pixels_hash"]})

    def test_the_trace_has_each_stage_of_each_frame_in_order(self):
        _, rows = self.bench_with_rows("--trace", self.folder / "trace.json")
        events = json.loads((self.folder / "trace.json").read_text())["traceEvents"]
        spans = [event for event in events if event["ph"] == "X"]
        self.assertEqual([(span["name"], span["dur"]) for span in spans],
                         [(stage, float(row[f"{stage}_us"])) for row in rows for stage in PARTS])
        for span, following in zip(spans, spans[1:]):
            self.assertEqual((span["pid"], span["tid"]), (following["pid"], following["tid"]))
            # In whole nanoseconds, cut short as Perfetto cuts them.
            self.assertLessEqual(int(span["ts"] * 1000) + int(span["dur"] * 1000),
                                 int(following["ts"] * 1000))

    def test_the_plot_is_an_svg_with_a_point_a_frame(self):
        bench("--compare", "balancer", "--plot", self.folder / "plot.svg")
        svg = ElementTree.parse(self.folder / "plot.svg").getroot()
        self.assertEqual(svg.tag, "{http://www.w3.org/2000/svg}svg")
        lines = [line.get("points").split() for line in svg.findall("{*}polyline")]
        self.assertEqual([len(points) for points in lines], [20] * 6)  # Three charts of two choices.
        for x, y in (map(float, point.split(",")) for points in lines for point in points):
            self.assertTrue(0 <= x <= int(svg.get("width")) and 0 <= y <= int(svg.get("height")), (x, y))

    def test_one_failed_write_fails_but_spares_the_other_files(self):
        bad, good = "/dev/full", self.folder / "plot.svg"
        done = run_program(*in_memory(*SHORT_RUN, "--csv", bad, "--plot", good))
        self.assertEqual(done.returncode, FAILED)
        self.assertIn(str(bad), done.stderr)
        self.assertTrue(good.exists())

    def test_the_budget_sets_the_exit_status(self):
        for budget_us, status in [(1, FAILED), (60_000_000, 0)]:
            done = run_program(*in_memory(*SHORT_RUN, "--budget", budget_us, "--json"))
            self.assertEqual((done.returncode, "over budget" in done.stderr), (status, status == FAILED))
            self.assertEqual(json.loads(done.stdout)["frames"], 20)

    def test_every_figure_is_within_its_interval_and_one_run_has_none(self):
        self.assertIsNone(bench()["interval_low"])
        result, rows = self.bench_with_rows("--runs", 4, frames=21)
        low, high = result["interval_low"], result["interval_high"]
        for stage, name in itertools.product(STAGES, ["mean_us", *PERMILLES]):
            figures = [each["stages"][stage][name] for each in (low, result, high)]
            self.assertEqual(figures, sorted(figures), (stage, name))
        for name in ("fps", "low_1_percent_fps", "low_01_percent_fps"):
            self.assertTrue(low[name] <= result[name] <= high[name], name)
        medians = [statistics.median(float(row["present_us"]) for row in rows if row["run"] == run)
                   for run in "0123"]
        self.assertEqual([each["stages"]["present"]["p50_us"] for each in (low, high)],
                         [min(medians), max(medians)])

    def test_a_long_runs_trace_keeps_its_longest_frame(self):
        result = bench("--runs", 2, frames=1500)
        run = result["worst_run"]
        self.assertEqual((run["frames_per_point"], len(run["frame_us"]), max(run["frame_us"])),
                         (3, 500, result["stages"]["frame"]["max_us"]))

    def test_the_plot_shows_the_longest_frame_and_a_label_as_text(self):
        result = bench("--runs", 3, "--plot", self.folder / "plot.svg", "--label", ODD_NAME)
        svg = ElementTree.parse(self.folder / "plot.svg").getroot()
        self.assertEqual([result["label"], svg.find("{*}text").text], [ODD_NAME] * 2)
        heights = [-float(point.split(",")[1]) for point in svg.find("{*}polyline").get("points").split()]
        times = result["worst_run"]["frame_us"]
        self.assertEqual(heights[times.index(max(times))], max(heights))
        self.assertEqual([height for _, height in sorted(zip(times, heights))], sorted(heights))

    def test_mangohud_gets_milliseconds_and_nanoseconds(self):
        result, rows = self.bench_with_rows("--mangohud", self.folder / "log.csv")
        lines = [line.split(",") for line in (self.folder / "log.csv").read_text().splitlines()]
        self.assertEqual(",".join(lines[0]), "os,cpu,gpu,ram,kernel,driver,cpuscheduler")
        self.assertEqual([len(line) for line in lines], [7, 7] + [16] * (1 + len(rows)))
        self.assertEqual(int(lines[1][3]), result["machine"]["memory_kb"])
        elapsed_us = 0
        for row, line in zip(rows, lines[3:]):
            frame = dict(zip(lines[2], map(float, line)))
            period_us = sum(float(row[column]) for column in COLUMNS[2:6])
            elapsed_us += period_us
            self.assertAlmostEqual(frame["frametime"], period_us / 1000)
            self.assertAlmostEqual(frame["fps"], 1e6 / period_us, delta=0.01)
            self.assertAlmostEqual(frame["elapsed"], elapsed_us * 1000, delta=0.5)


class Answers(CliCase):
    def test_an_answer_from_memory_is_about_no_screen(self):
        result = json.loads(output_of("bench", "--frames", 100, "--json"))
        self.assertEqual([each["scene"] for each in result["results"]],
                         [*COSTLIEST, "classic", "storm", "drive", "blast", "depth", "split", "raid:1",
                          "rally:1"])
        self.assertEqual({each["holds"] for each in (result["answer"], *result["results"])}, {None})
        self.assertIn("not about a screen", result["answer"]["text"])

    def test_too_few_frames_give_no_verdict(self):
        scenes, = (block for block in output_of("bench", "--frames", 5).split("\n\n") if "flat miss" in block)
        verdicts = {line.split("  ")[-1] for line in scenes.splitlines()[1:]}
        self.assertEqual(verdicts, {"too few frames to judge"})
        self.assertIn("\nNo verdict", output_of("bench", "--frames", 99))

    def test_data_without_the_costliest_level_is_measured_but_gets_no_answer(self):
        shutil.copytree(DATA, self.folder / "data", copy_function=os.symlink,
                        ignore=shutil.ignore_patterns("level5.tmx", "generators", "packaging"))
        result = json.loads(output_of("bench", "--frames", 5, "--json", "--data", self.folder / "data"))
        self.assertEqual((result.get("answer"), result["results"][0]["scene"]), (None, "classic"))

    def costs(self, scene, *arguments):
        path = self.folder / "frames.csv"
        result = json.loads(output_of("bench", "--scene", scene, "--json", "--csv", path, *arguments,
                                      size="640x360"))
        with path.open() as file:
            return result, [(int(row["cost_units"]), row["sprites"]) for row in csv.DictReader(file)]

    def test_no_level_has_a_much_costlier_stretch(self):
        for scene, level_count in zip(COSTLIEST, (5, 12)):
            result, frames = self.costs(scene, "--runs", 2)
            length = result["frames"]
            self.assertEqual([sprites for _, sprites in frames[:length]],
                             [sprites for _, sprites in frames[length:]], "the runs differ")
            cheaper_run = min(sum(units for units, _ in run) for run in (frames[:length], frames[length:]))
            for level in range(1, level_count + 1):
                _, frames = self.costs(scene.replace("costliest", str(level)))
                sums = [0, *itertools.accumulate(units for units, _ in frames)]
                costliest = max(end - start for start, end in zip(sums, sums[length:]))
                self.assertLess(costliest, cheaper_run * 1.03, f"level {level} outweighs {scene}")

    def test_a_soak_has_rows_to_its_end_and_keeps_the_last_runs(self):
        result = json.loads(output_of("bench", "--minutes", 0.02, "--frames", 10, "--json"))
        seconds = [row["seconds"] for row in result["soak"]]
        self.assertTrue(seconds == sorted(seconds) and len(seconds) <= 60 and seconds[-1] >= 1.2, seconds)
        self.assertTrue(all(0 < row["p50_us"] <= row["p99_us"] for row in result["soak"]))
        self.assertEqual([(each["scene"], each["runs"] <= 10) for each in result["results"]],
                         [(scene, True) for scene in COSTLIEST])

    def test_a_soak_that_is_stopped_reports_what_it_has(self):
        with subprocess.Popen(in_memory("bench", "--scene", "classic", "--minutes", 0.2), text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=NO_DESKTOP) as soak:
            next(line for line in soak.stderr if "%" in line and int(line.split("%")[0]) >= 10)
            soak.send_signal(signal.SIGINT)
            self.assertIn("p50 drifted by", soak.communicate()[0])
        self.assertEqual(soak.returncode, 0)
