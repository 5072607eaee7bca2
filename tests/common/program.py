"""Runs the program under test on this machine."""
import atexit
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
WARPWAY = Path(os.environ.get("WARPWAY", ROOT / "build" / "warpway")).resolve()
PATIENCE_SECONDS = 90  # Only a failing test waits this long.
LEVELS = range(1, 6)
ODD_SETTINGS = """[picture]
shake = off
flashes = off
[game]
speed = 50
difficulty = hard
hold_fire_to_slow = on
[controls]
layout = cabinet
[screen]
rotation = 90
safe_area = 5
"""

# No run may reach the user's desktop, sound card, settings or scores.
_HOME = tempfile.TemporaryDirectory()
atexit.register(_HOME.cleanup)
Path(_HOME.name, "alsa.conf").write_text("pcm.default { type null }\n")
NO_DESKTOP = {name: value for name, value in os.environ.items()
              if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")} | {
    "XDG_CONFIG_HOME": _HOME.name, "XDG_STATE_HOME": _HOME.name, "XDG_DATA_HOME": _HOME.name,
    "ALSA_CONFIG_PATH": f"{_HOME.name}/alsa.conf"}


def wait_for(what, condition):
    """Returns the first true value that the condition gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return value


def run_program(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True,
                          stdin=subprocess.DEVNULL, env=NO_DESKTOP, timeout=PATIENCE_SECONDS, **options)


def in_memory(*arguments, size="480x360"):
    """A command line that opens no device, whatever else it says."""
    return [WARPWAY, *map(str, arguments), "--display", "memory", "--size", size]


def output_of(*arguments, size="480x360", **options):
    done = run_program(*in_memory(*arguments, size=size), **options)
    if done.returncode != 0:
        raise AssertionError(f"{done.args} exited with {done.returncode}: {done.stderr}")
    return done.stdout


def play(*arguments, level=1, **options):
    return json.loads(output_of("play", "raid", "--level", level, "--json", *arguments, **options))


def play_and_shoot(*arguments, **options):
    """Returns the result and the last frame."""
    with tempfile.TemporaryDirectory() as folder:
        result = play(*arguments, "--shot", f"{folder}/shot.png", **options)
        with Image.open(f"{folder}/shot.png") as shot:
            return result, shot.convert("RGB")
