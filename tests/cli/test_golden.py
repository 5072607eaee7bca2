"""Every level, track and scene must play and look as recorded. `make golden` records them anew."""
import json
import os

from cli_case import CliCase
from common.program import ROOT, output_of

HASHES = ROOT / "tests" / "golden" / "hashes.json"
LEVELS = [("raid", number) for number in range(1, 6)] + [("rally", number) for number in range(1, 13)]
# Each is played both to a busy moment and to its end, where the picture is often bare.
RUNS = [
    *(f"play {game} --level {number} --pilot auto{stop}" for game, number in LEVELS
      for stop in (" --frames 2400", "")),
    "play raid --level 2 --pilot random --difficulty hard --seed 7 --frames 1500",
    "play rally --level 2 --pilot auto --event arcade --car hopper --frames 1500",
    "play rally --level 3 --pilot auto --event trial --car bullet --frames 1500",
    "play rally --level 7 --pilot auto --players 2 --frames 1500",
    "play rally --level 4 --pilot auto --event knockout --frames 1500",
    *(f"bench --scene {scene} --frames 200"
      for scene in ("classic", "storm", "drive", "blast", "depth", "split")),
]


def hashes_of(run):
    result = json.loads(output_of(*run.split(), "--json", size="640x360"))
    return " ".join(result[name] for name in ("state_hash", "pixels_hash") if name in result)


class Golden(CliCase):
    maxDiff = None

    def test_state_and_pixel_hashes_are_as_recorded(self):
        hashes = {run: hashes_of(run) for run in RUNS}
        for seed, setting in enumerate(("country", "desert", "snow", "harbour") * 2):
            # People share these numbers, and their records follow the surfaces.
            track = self.folder / f"{seed}.tmx"
            (self.folder / f"{seed}.tmx.png").touch()  # It is not replaced, which saves time.
            output_of("new", "rally", track, "--seed", seed // 4, "--setting", setting)
            race = f"play rally --level {track} --pilot auto --frames 900"
            hashes[f"{setting} {seed // 4}"] = hashes_of(race)
        if os.environ.get("RENEW_GOLDEN"):
            HASHES.write_text(json.dumps(hashes, indent=2) + "\n")
        recorded = json.loads(HASHES.read_text())
        changed = [run for run in hashes | recorded if hashes.get(run) != recorded.get(run)]
        self.assertEqual(changed, [], "if these were meant to change, run 'make golden'")
