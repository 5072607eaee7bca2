"""Figures from a slow computer with a real 60 Hz deadline: a QEMU guest whose clock counts instructions.

Usage: slow_machine.py [screens] [slow-screens] [levels] [sound] [balancer] [lag] [idle] [stretches]
[answers], to choose parts; [raid:N] [rally:N] [split:N], to choose levels, the last on a split screen;
[1024x600] [turned] and so on, to choose screens; and [125] [62] [31], to choose the speeds of the answers.
"""
import contextlib
import itertools
import json
import re
import sys
from pathlib import Path

import guest
from guest import VKMS, Guest, Parts, counted_clock
from recording import HDA

LEVELS = [f"raid:{number}" for number in range(1, 6)] + [f"rally:{number}" for number in range(1, 13)]
SPLIT_LEVELS = [f"split:{number}" for number in range(1, 13)]
HEAVIEST_LEVELS = ["raid:5", "rally:5", "split:5"]
COSTLIEST_LEVELS = ["rally:5", "raid:5"]
STRETCH_FRAMES, WARM_UP_FRAMES = 240, 30
SHIFTS = {"125": 3, "62": 4, "31": 5}
OLD_PC = Parts(["-cpu", "core2duo"])


def only_mode(size):
    return VKMS + Parts(kernel_options=[f"video=Virtual-1:{size}MR@60"])


# A screen, and the options that it needs. Only those "with-modes" let the game take a smaller mode.
SCREENS = {**{size: (only_mode(size), "")
              for size in ("480x320", "800x480", "1024x600", "1366x768", "1920x1080")},
           "turned": (only_mode("1920x1080"), "--rotation 90"),
           "1080p-with-modes": (Parts(modules=["vkms-1080p"]), "")}
PRESSER = Parts(modules=["uinput"],
                programs=[Path(guest.__file__).with_name(name) for name in ("gamepad.c", "presser.c")])
Guest.patience_seconds = 3600


@contextlib.contextmanager
def machine(heading, shift, parts=VKMS):
    print(f"\n{heading}, at shift={shift}: {1000 / 2 ** shift:.0f} million instructions a second", flush=True)
    with contextlib.closing(Guest(OLD_PC + counted_clock(shift) + parts)) as booted:
        yield booted


def play_levels(booted, levels, options=""):
    print(f"{'level':8} {'outcome':8} {'missed':>6} {'p50 ms':>7} {'p99':>7} {'max':>7}  scaling")
    for level in levels:
        game, number = level.split(":")
        game = "rally --players 2" if game == "split" else game
        output = booted.run(f"warpway play {game} --level {number} --pilot auto {options}")
        outcome, missed = re.search(r"(\w+) after .* (\d+) missed flips", output).groups()
        row, scaling = re.search(r"(?m)^ +frame (.*)", output)[1], re.search(r"scaling: (.*)", output)[1]
        _, p50, _, p99, _, most = (float(us) / 1000 for us in re.findall(r"[\d.]+", row))
        print(f"{level:8} {outcome:8} {missed:>6} {p50:7.1f} {p99:7.1f} {most:7.1f}  {scaling}", flush=True)


def bench(booted, options):
    return json.loads(booted.run(f"warpway bench {options} --json 2>/dev/null"))


def chosen(words, choices, default):
    return [word for word in words if word in choices] or default


def play_on_screens(words, sound, shift, parts):
    for name in chosen(words, SCREENS, SCREENS):
        screen, options = SCREENS[name]
        levels = chosen(words, LEVELS + SPLIT_LEVELS, HEAVIEST_LEVELS)
        with machine(f"Screen {name}, piloted, {sound}", shift, screen + parts) as booted:
            mode = json.loads(booted.run("warpway doctor --json"))["screen"]
            print(mode)
            play_levels(booted, levels, options)


def measure_screens(words):
    play_on_screens(words, "with sound", 3, HDA)


def measure_slow_screens(words):
    play_on_screens(words, "with no sound", 4, Parts())


def measure_levels(words):
    with machine("Every level, piloted, with no sound", 4) as booted:
        play_levels(booted, chosen(words, LEVELS + SPLIT_LEVELS, LEVELS + ["split:5"]))


def measure_sound(words):
    with machine("Every level, piloted, with sound", 3, VKMS + HDA) as booted:
        play_levels(booted, chosen(words, LEVELS + SPLIT_LEVELS, LEVELS + ["split:5"]))


def measure_balancer(_):
    with machine("The balancer", 5) as booted:
        for scene in ("blast", "classic", "drive"):
            options = f"--scene {scene} --compare balancer --frames 200 --runs 3"
            for result in bench(booted, options)["results"]:
                frame = result["stages"]["frame"]
                print(f"{scene} {result['variant']}: {result['missed_flips']} missed; "
                      f"p50 {frame['p50_us'] / 1000:.1f} ms, max {frame['max_us'] / 1000:.1f}; "
                      f"flatness {result['flatness']:.2f}", flush=True)


def measure_lag(_):
    with machine("From a press to the flip that shows it", 3, VKMS + PRESSER) as booted:
        booted.run("presser | gamepad & sleep 1")
        for scene in ("classic", "raid:1", "rally:1"):
            result = bench(booted, f"--scene {scene} --frames 3600")
            mean, worst = (result[f"key_to_flip_{name}_us"] / 1000 for name in ("mean", "max"))
            print(f"{scene:8} {result['key_presses']} presses: mean {mean:.1f} ms, worst {worst:.1f}; "
                  f"{result['missed_flips']} missed", flush=True)


def busy_percent(booted, seconds=20):
    """Of all the game's threads, by the scheduler's own count."""
    used = ("for id in $(pidof warpway); do cat /proc/$id/task/*/schedstat; done"
            " | awk '{ ns += $1 } END { print ns }'")
    before, after = map(float, booted.run(f"sleep 2; {used}; sleep {seconds}; {used}").split())
    return (after - before) / seconds / 1e7


def measure_idle(_):
    with machine("Paused and switched away, with a sound card", 3, VKMS + HDA) as booted:
        booted.run("warpway play rally >/dev/null 2>&1 & sleep 8")
        print(f"playing {busy_percent(booted, 2):.1f}% of a core")
        booted.tap("p")
        print(f"paused {busy_percent(booted):.2f}%")
        booted.run("chvt 5")
        print(f"switched away {busy_percent(booted):.2f}%", flush=True)


def measure_stretches(words):
    """Each game's `costliest` is its row with the highest mean."""
    with machine("Each level's costliest four seconds, into memory", 3, Parts()) as booted:
        for level in chosen(words, LEVELS, LEVELS):
            booted.run(f"warpway bench --display memory --size 640x360 --scene {level} --csv /times.csv 2>&1")
            times = [float(us) for us in booted.run("awk -F, 'NR>1 {print $3+$4+$5}' /times.csv").split()]
            sums = [0, *itertools.accumulate(times)]
            totals = [end - start for start, end in zip(sums, sums[STRETCH_FRAMES:])]
            first = totals.index(max(totals))
            stretch = times[first:first + STRETCH_FRAMES]
            print(f"{level:8} from tick {first + WARM_UP_FRAMES}: mean {max(totals) / len(stretch):.0f} us, "
                  f"max {max(stretch):.0f}; the level's first is {times[0]:.0f}, "
                  f"and its max {max(times):.0f}", flush=True)


def whole_levels_hold(booted, options):
    """Returns whether they do, and how each went, up to the first that does not."""
    notes = []
    for game, number in (level.split(":") for level in COSTLIEST_LEVELS):
        result = json.loads(booted.run(f"warpway play {game} --level {number} --pilot auto {options} --json "
                                       "2>/dev/null"))
        notes.append(game + " {scaling} at {frame_rate} Hz, {missed_flips} missed".format(**result))
        if result["frame_rate"] != 60 or result["missed_flips"]:
            return False, "; ".join(notes)
    return True, "; ".join(notes)


def compare_answer_with_play(booted, options):
    started = float(booted.run("cut -d ' ' -f 1 /proc/uptime"))
    answer = bench(booted, options)["answer"]
    seconds = float(booted.run("cut -d ' ' -f 1 /proc/uptime")) - started
    holds, notes = whole_levels_hold(booted, options)
    print(f"{options or 'defaults':16} bench, in {seconds:.0f} s: holds={answer['holds']}; "
          f"play: {notes}; {'AGREE' if holds == answer['holds'] else 'DISAGREE'}", flush=True)
    remedies = [trial["settings"] for trial in answer["trials"] if trial["holds"]]
    if not answer["holds"]:
        print(f"{'':16} blames {answer['blame']}; of {len(answer['trials'])} trials these hold: {remedies}")
    if remedies and "music" not in remedies[0]:  # That one has no flag.
        _, notes = whole_levels_hold(booted, f"{options} {remedies[0]}")
        print(f"{'':16} play with the first: {notes}", flush=True)


def measure_answers(words):
    """Automatic scaling stays clear of the line, so a fixed one is tried too."""
    for speed in chosen(words, SHIFTS, SHIFTS):
        for name in chosen(words, SCREENS, ["800x480", "1024x600", "1366x768", "1920x1080"]):
            screen, options = SCREENS[name]
            with machine(f"The answer on {name}, with sound", SHIFTS[speed], screen + HDA) as booted:
                compare_answer_with_play(booted, options)
                fixed = "fit" if speed == "125" else "whole"
                compare_answer_with_play(booted, f"{options} --scaling {fixed}")


MEASURES = {"screens": measure_screens, "slow-screens": measure_slow_screens, "levels": measure_levels,
            "sound": measure_sound, "balancer": measure_balancer, "lag": measure_lag, "idle": measure_idle,
            "stretches": measure_stretches, "answers": measure_answers}


def main(words):
    if unknown := set(words) - {*MEASURES, *LEVELS, *SPLIT_LEVELS, *SCREENS, *SHIFTS}:
        sys.exit(f"what is {unknown.pop()}?\n{__doc__}")
    for name in chosen(words, MEASURES, MEASURES):
        MEASURES[name](words)


if __name__ == "__main__":
    main(sys.argv[1:])
