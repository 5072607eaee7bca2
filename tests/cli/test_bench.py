"""`bench` into memory, and the files that other programs read."""
import csv
import json
import re
import statistics
from xml.etree import ElementTree

from cli_case import FAILED, CliCase
from common.program import in_memory, output_of, run_program

PARTS = ["tick", "compose", "present"]
STAGES = [*PARTS, "frame"]
PERMILLES = {"p50_us": 500, "p95_us": 950, "p99_us": 990, "p999_us": 999, "max_us": 1000}
COLUMNS = ["run", "frame", "tick_us", "compose_us", "present_us", "wait_us", "cost_units"]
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
        for scene in ("classic", "storm", "blast", "drive", "raid:1"):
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

    def test_the_table_ends_with_a_verdict_for_each_scene(self):
        closing = output_of("bench", "--frames", 5, size="640x360").split("\n\n")[-1].splitlines()[1:]
        self.assertLessEqual({"classic", "storm", "drive", "blast", "raid:1"},
                             {line.split()[0] for line in closing if "60 Hz" in line})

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
        self.assertEqual([len(points) for points in lines], [20] * 4)  # Two charts of two choices.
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


class Differences(CliCase):
    def save(self, name, p50_us, p99_us, **changes):
        result = bench() | changes
        result["stages"]["frame"].update(p50_us=p50_us, p99_us=p99_us)
        return self.write(name, json.dumps(result))

    def test_changes_are_given_in_percent(self):
        text = output_of("bench", "--diff", self.save("old", 100, 200), self.save("new", 150, 150))
        self.assertRegex(text, r"frame +100\.0 +150\.0 +\+50\.0% +200\.0 +150\.0 +-25\.0%")
        self.assertNotIn("pixels differ", text)

    def test_other_pixels_are_pointed_out(self):
        text = output_of("bench", "--diff", self.save("old", 1, 2), self.save("new", 1, 2, pixels_hash="0"))
        self.assertIn("pixels differ", text)

    def test_the_budget_applies_to_the_new_result(self):
        slow, fast = self.save("slow", 100, 300), self.save("fast", 100, 200)
        statuses = [run_program(*in_memory("bench", "--diff", *pair, "--budget", 200)).returncode
                    for pair in [(slow, fast), (fast, slow)]]
        self.assertEqual(statuses, [0, FAILED])

    def test_bad_files_are_named(self):
        good = self.save("good", 1, 2)
        for bad, cause in [(self.folder / "missing", ": "), (self.folder, ": "),
                           (self.write("empty", ""), ":1: bad JSON"),
                           (self.write("cut", '{\n"scene":\n['), ":3: bad JSON"),
                           (self.write("list", "[1]"), ": not a result"),
                           (self.write("other", '{"outcome": "lost"}'), ": not a result"),
                           (self.save("newer", 1, 2, format=999), ": a newer warpway"),
                           (self.save("storm", 1, 2, scene="storm"), " have no scene in common")]:
            with self.subTest(bad.name):
                self.assert_refused(FAILED, ["bench", "--diff", good, bad], f"{bad}{cause}")
