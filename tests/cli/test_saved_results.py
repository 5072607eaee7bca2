"""`bench --diff` and `bench --report`, on results whose figures are set by the test."""
import copy
import functools
import json
import re
from html.parser import HTMLParser
from pathlib import Path

from cli_case import FAILED, WRONG_USAGE, CliCase
from common.program import in_memory, output_of, run_program

CANNOT_JUDGE = 2
RELEASED = Path(__file__).with_name("samples") / "bench-1.json"


@functools.cache
def real_result():
    return json.loads(output_of("bench", "--scene", "classic", "--frames", 50, "--runs", 2, "--json"))


class SavedCase(CliCase):
    def save(self, name, p50_us, p99_us, noise=None, machine=None, **changes):
        """Each interval reaches `noise`, a share of its figure, either way."""
        result = copy.deepcopy(real_result()) | {"reference_us": 10, "warnings": []} | changes
        result["machine"].update(machine or {})
        result["stages"]["frame"].update(p50_us=p50_us, p99_us=p99_us)
        for bound, sign in (("interval_low", -1), ("interval_high", 1)):
            scale = 1 + sign * (noise or 0)
            result[bound]["stages"]["frame"].update(p50_us=p50_us * scale, p99_us=p99_us * scale)
            result[bound] = None if noise is None else result[bound]
        return self.write(name, json.dumps(result))


class Differences(SavedCase):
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
                           (self.save("negative", -1, 2), ": not a result"),
                           (self.save("newer", 1, 2, format=999), ": a newer warpway"),
                           (self.save("storm", 1, 2, scene="storm"), " have no scene in common")]:
            with self.subTest(bad.name):
                self.assert_refused(FAILED, ["bench", "--diff", good, bad], f"{bad}{cause}")

    def test_a_difference_within_the_noise_is_not_given_as_a_change(self):
        text = output_of("bench", "--diff", self.save("old", 100, 200, 0.1), self.save("new", 115, 100, 0.1))
        self.assertRegex(text, r"frame +100\.0 +115\.0 +~ +200\.0 +100\.0 +-50\.0%")

    def test_it_says_what_was_not_measured_alike(self):
        old = self.save("old", 1, 2, simd="sse2", machine={"width": 640, "build": "old"})
        new = self.save("new", 1, 2, simd="scalar", machine={"width": 800}, warnings=["busy\x1b[2J"])
        text = output_of("bench", "--diff", old, new)
        self.assertEqual(re.findall("not measured alike: (.*)", text),
                         ["size was 640x360, and is 800x360", "SIMD was sse2, and is scalar"])
        self.assertIn("warning: busy?[2J", text)

    def test_memory_that_was_not_asked_for_meets_no_budget(self):
        new = self.save("new", 1, 2, machine={"fallback": "another program owns the card"})
        done = run_program(*in_memory("bench", "--diff", new, new, "--budget", 200))
        self.assertEqual((done.returncode, "no screen was measured" in done.stderr), (FAILED, True))


class Gate(SavedCase):
    def status(self, old, new, limit=10):
        return run_program(*in_memory("bench", "--diff", old, new, "--max-regression", limit)).returncode

    def test_it_fails_only_past_both_the_limit_and_the_noise(self):
        for p50_us, p99_us, noise, limit, status in [
                (100, 200, 0, 0, 0), (50, 100, 0, 10, 0), (109, 218, 0, 10, 0), (111, 200, 0, 10, FAILED),
                (100, 222, 0, 10, FAILED), (103, 200, 0, "2.5%", FAILED), (130, 260, 0.1, 10, 0),
                (140, 200, 0.1, 10, FAILED)]:
            with self.subTest(p50_us=p50_us, p99_us=p99_us, noise=noise):
                self.assertEqual(self.status(self.save("old", 100, 200, noise),
                                             self.save("new", p50_us, p99_us, noise), limit), status)

    def test_a_machine_that_was_itself_slower_is_noise_but_another_machine_is_not(self):
        old = self.save("old", 100, 200, 0.01)
        for machine, status in [({}, 0), ({"cpu": "another"}, FAILED)]:
            new = self.save("new", 140, 280, 0.01, machine, reference_us=14)
            self.assertEqual(self.status(old, new), status)

    def test_without_intervals_only_the_median_is_judged(self):
        old = self.save("old", 100, 200)
        self.assertEqual([self.status(old, self.save("new", *figures))
                          for figures in [(100, 900), (120, 200), (100, 900, 0), (120, 200, 0.1)]],
                         [0, FAILED, 0, 0])

    def test_a_released_result_is_judged_against_a_new_one(self):
        p50_us = json.loads(RELEASED.read_text())["results"][0]["stages"]["frame"]["p50_us"]
        for slowness, status in [(1, 0), (1.5, FAILED)]:
            new = self.save("new", p50_us * slowness, 999, 0.01, variant="balancer-on")
            self.assertEqual(self.status(RELEASED, new), status)

    def test_what_cannot_be_judged_neither_passes_nor_counts_as_a_regression(self):
        old = self.save("old", 100, 200, 0)
        for new in (self.folder / "missing", self.save("storm", 1, 2, scene="storm"),
                    self.save("short", 1, 2, frames=9),
                    self.save("screen", 1, 2, machine={"display": "drm vc4"})):
            self.assertEqual(self.status(old, new), CANNOT_JUDGE, new.name)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)

    def styles_of(self, name):
        return [attrs["style"] for _, attrs in self.tags if attrs.get("class") == name and "style" in attrs]


class Report(SavedCase):
    def page_of(self, *paths):
        self.assertEqual(output_of("bench", "--report", self.folder / "page.html", *paths), "")
        return Page(self.folder / "page.html")

    def test_machines_are_ranked_by_p99_with_misses_and_memory_after(self):
        def on_screen(name, p99_us, holds):
            return self.save(name, 1, p99_us, 0, {"display": "drm vc4"}, label=name, answer={"holds": holds})

        names = ["fast", "slow", "halved", "unseen"]
        page = self.page_of(self.save("unseen", 1, 2, label="unseen"), on_screen("halved", 3000, False),
                            on_screen("slow", 50000 / 3, True), on_screen("fast", 25000 / 3, True))
        self.assertEqual([text for text in page.texts if text in names][:4], names)
        self.assertEqual([text for text in page.texts if text in ("holds", "misses", "not a screen")],
                         ["holds", "holds", "misses", "not a screen"])
        line, (half, whole, *_) = page.styles_of("line")[0], page.styles_of("p99")
        self.assertEqual(whole, line.replace("left", "width"))
        self.assertAlmostEqual(float(half[6:-1]) * 2, float(whole[6:-1]), delta=0.02)

    def test_it_shows_spikes_a_soak_and_what_would_hold(self):
        page = self.page_of(self.save(
            "board", 1, 2, worst_run={"frame_us": [1, 9, 1, 8, 1], "slow": [1, -1, 99], "preempted": [3]},
            answer={"trials": [{"settings": "--depth 16", "holds": False},
                               {"settings": "--mode 1x1", "holds": True}]},
            soak=[{"seconds": 30, "celsius": 45}, {"seconds": 120, "celsius": 81}]))
        self.assertEqual([[style.split(";")[0] for style in page.styles_of(f"dot {kind}")]
                          for kind in ("slow", "preempted")], [["left:25.0%"], ["left:75.0%"]])
        self.assertIn("45\xa0°C, then 81\xa0°C after 2 minutes", page.texts)
        self.assertEqual([text for text in page.texts if text.startswith("--")], ["--mode 1x1"])

    def test_text_from_files_stays_text_and_nothing_is_fetched(self):
        odd = "<script src='x'>&amp;</script>"
        page = self.page_of(RELEASED, self.save(
            "<img src=x>", 1e300, 1e300, 0, {"cpu": odd, "kernel": odd}, scene=odd, scaling=odd,
            warnings=[odd], settings={"<a href=x>": odd}, answer={"text": odd, "cause": odd}))
        self.assertIn(odd, page.texts)
        self.assertIn(str(self.folder / "<img src=x>"), page.texts)
        self.assertIn("These results share no scene, so they are not comparable.", page.texts)
        links = [attrs[name] for _, attrs in page.tags for name in ("src", "href") if name in attrs]
        self.assertEqual(links, ["#machine2"])
        self.assertNotRegex((self.folder / "page.html").read_text(), r"\b(nan|inf)\b|url\(")

    def test_a_forgotten_or_bad_file_costs_nothing(self):
        result, page = self.save("result", 1, 2), self.write("page.html", "old")
        before = result.read_text()
        self.assert_refused(FAILED, ["bench", "--report", result, RELEASED], "which is not an HTML file")
        self.assert_refused(WRONG_USAGE, ["bench", "--report", result, result], "which it reads")
        self.assert_refused(FAILED, ["bench", "--report", page, result, self.write("bad", "{")], "bad:1:")
        self.assertEqual((result.read_text(), page.read_text()), (before, "old"))
