"""Write Rally's tracks: all of them, or those whose numbers are given.

A setting's tracks refer to its shared tileset by number, so write them all after changing that.
"""

import sys
from pathlib import Path

from rally_tracks import country, desert, harbour, snow
from rally_tracks.board import Board
from rally_tracks.export import save_track, shared_tileset
from rally_tracks.scene import Scene
from rally_tracks.setting import Track

FOLDER = Path(__file__).resolve().parents[2] / "rally"


def dressed(track: Track, is_reversed: bool) -> Board:
    scene = Scene(track.course, track.number, is_reversed)
    track.dress(scene)
    return scene.finished()


def main(wanted: set[int]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for setting in (country.SETTING, desert.SETTING, snow.SETTING, harbour.SETTING):
        tracks = [track for track in setting.tracks if track.number in wanted or not wanted]
        if not tracks:
            continue
        shared = shared_tileset(setting)
        shared.save(FOLDER)
        for track in tracks:
            used = save_track(FOLDER, track, dressed(track, False), dressed(track, True), shared)
            print(f"level{track.number}.tmx: a lap of {track.course.length:.0f} px, {used} tiles")


main({int(word) for word in sys.argv[1:]})
