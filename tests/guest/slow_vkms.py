"""Real vblanks, on a clock that counts instructions so that the figures repeat. It models no cache."""
import json
import sys
from pathlib import Path

from common.program import wait_for
from console_case import AS_FOUND, PLAY_CALM, ConsoleCase
from guest import VKMS, Parts, counted_clock
from initramfs import SPARE_VT

SOUND = Parts(["-audiodev", "none,id=void", "-device", "intel-hda", "-device", "hda-output,audiodev=void"],
              ["snd-hda-codec-generic", "snd-hda-intel"])
FRAMES = 240


class Vkms(ConsoleCase):
    parts = VKMS + SOUND + counted_clock(0)  # A thousand million instructions a second.

    def run_json(self, command):
        return json.loads(self.guest.run(f"{command} --json 2>/dev/null"))

    def test_every_frame_meets_its_vblank_on_each_path_and_depth(self):
        for environment, depth, display in (("", 32, "atomic"), ("", 16, "atomic"),
                                            ("WARPWAY_DRM_LEGACY=1", 32, "legacy")):
            with self.subTest(display=display, depth=depth):
                result = self.run_json(f"{environment} warpway bench --scene classic --frames {FRAMES} "
                                       f"--runs 1 --mode 640x480 --depth {depth}")
                self.assertEqual(result["machine"]["display"], f"drm vkms {display}")
                self.assertEqual(result["missed_flips"], 0)
                self.assertAlmostEqual(result["fps"], 59.94, delta=0.4)
                self.assertAlmostEqual(result["flip_intervals"]["max_us"], 1e6 / 59.94, delta=100)
                self.assertEqual(self.console_state(), AS_FOUND)

    def test_the_benchmark_answers_with_the_mixer_running_and_the_players_settings(self):
        self.guest.run(r"mkdir -p /saved; printf '[screen]\nscanlines = on\n' >/saved/settings.ini")
        result = self.run_json("warpway bench --frames 100 --state /saved")
        self.assertEqual((result["answer"]["holds"], result["warnings"], result["settings"]["scanlines"]),
                         (True, [], "on"))
        raid, _, classic, *_ = (each["sound_us"] for each in result["results"])
        self.assertGreater(raid, 2 * classic)  # Only one has music.

    def test_the_benchmark_tells_preemption_from_slow_frames(self):
        hog = self.guest.run("yes >/dev/null & echo $!")
        self.addCleanup(self.guest.attempt, f"kill {hog}; wait {hog}")
        result = self.run_json("warpway bench --scene classic --frames 600 --display memory --size 640x480")
        self.assertEqual((result["slow_spikes"], result["preempted_spikes"] > 5), (0, True))
        self.assertIn("the machine is busy", result["warnings"][0])

    def test_a_level_plays_as_in_memory_without_a_missed_flip(self):
        play = f"warpway play raid --level 1 --pilot auto --frames {FRAMES} --size 1024x768"
        self.assertEqual(self.run_json(play), self.run_json(f"{play} --display memory"))

    def test_at_56_hz_the_game_keeps_its_speed(self):
        def seconds_for(frames):
            return float(self.guest.run(f"time -f %e warpway play raid --level /calm.tmx --pilot idle "
                                        f"--mode 800x600@56 --frames {frames} 2>&1").split()[-1])

        self.assertAlmostEqual(seconds_for(60 + FRAMES) - seconds_for(60), FRAMES / 60, delta=0.08)

    def assert_idle(self, state):
        """All threads of both processes, over five seconds."""
        tasks = " ".join(f"/proc/{process}/task/*/schedstat" for process in self.processes())
        busy_ns = f"cat {tasks} | awk '{{ sum += $1 }} END {{ printf \"%.0f \", sum }}'"
        before, after = map(int, self.guest.run(f"sleep 2; {busy_ns}; sleep 5; {busy_ns}").split())
        share = (after - before) / 5e9
        print(f"\n{state}: {share:.2%} of a core", file=sys.stderr)
        self.assertLess(share, 0.01)
        return share

    def test_paused_away_or_without_a_screen_it_uses_under_1_percent_of_a_core(self):
        self.start(PLAY_CALM)
        wait_for("sound", lambda: any("/dev/snd/pcm" in path for path in self.open_files()))
        self.guest.tap("p")
        self.assertGreater(self.assert_idle("paused"), 0)
        self.guest.run(f"chvt {SPARE_VT}")
        self.assert_idle("switched away")
        self.guest.run(f"chvt {self.vt}")
        self.set_cable("off")
        self.assert_idle("without a screen")
        self.set_cable("detect")
        self.guest.press("ctrl", "c")
        self.assertEqual(self.read("status"), "0")
        self.guest.press("ret")


class SlowMachine(ConsoleCase):
    parts = (Parts(["-cpu", "core2duo"], ["vkms-1080p"], programs=[Path("/usr/bin/nice")])
             + counted_clock(4))  # 62 million a second.

    def play(self, options, frames=FRAMES):
        result = json.loads(self.guest.run(f"warpway play rally --pilot auto --frames {frames} {options} "
                                           "--json 2>/dev/null"))
        self.assertEqual(self.console_state(), AS_FOUND)
        return result["scaling"], result["frame_rate"], result["missed_flips"]

    def test_it_takes_a_smaller_mode_unless_one_is_named(self):
        self.assertEqual(self.play(""), ("mode", 60, 0))
        self.assertEqual(self.play("--mode 1920x1080"), ("whole", 60, 0))

    def test_where_nothing_holds_60_hz_it_shows_a_steady_30(self):
        self.assertEqual(self.play("--mode 1280x720 --scanlines on"), ("whole", 30, 0))

    def test_an_explicit_setting_stutters_and_the_benchmark_says_so(self):
        scaling, rate, missed = self.play("--mode 800x600 --scaling fit")
        self.assertEqual((scaling, rate), ("smooth", 60))
        self.assertGreater(missed, FRAMES // 4)
        self.assertIn("misses 60 Hz", self.guest.run("warpway bench --scene rally:1 --frames 100 "
                                                     "--mode 800x600 --scaling fit 2>/dev/null"))

    def test_the_benchmark_blames_a_stage_and_finds_settings_that_then_hold(self):
        fixed = "--mode 1920x1080 --scaling whole"
        output = self.guest.run(f"warpway bench --frames 100 {fixed} --json 2>/dev/null")
        answer = json.loads(output)["answer"]
        self.assertEqual((answer["holds"], answer["blame"]), (False, "present"))
        self.assertEqual(self.console_state(), AS_FOUND)
        remedies = [trial["settings"] for trial in answer["trials"] if trial["holds"]]
        self.assertTrue(remedies)
        for remedy in remedies:
            self.assertEqual(self.play(f"{fixed} {remedy}")[1:], (60, 0), remedy)

    def test_it_steps_down_when_another_program_takes_the_processor(self):
        hog = self.guest.run("(sleep 6; exec nice -n 3 yes) >/dev/null & echo $!")
        self.addCleanup(self.guest.attempt, f"kill {hog}; wait {hog}")
        result = json.loads(self.guest.run("warpway play rally --pilot auto --frames 1800 --mode 1280x720 "
                                           "--json 2>/dev/null"))
        self.assertLess(result["screen_fill"] * result["frame_rate"], 60)
        self.assertIn(result["missed_flips"], range(8, 400))
