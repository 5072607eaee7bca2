"""What a setting offers: its tracks, and the brushes and stamps of its shared tileset."""

from __future__ import annotations

from typing import Callable, NamedTuple, Sequence

from kit.palette import Array
from kit.tiled import MapObject
from rally_tracks.course import Course
from rally_tracks.hazards import Placer
from rally_tracks.materials import Material
from rally_tracks.scene import Scene


class Track(NamedTuple):
    number: int
    name: str
    course: Course
    dress: Callable[[Scene], None]
    hazards: Callable[[Placer], list[MapObject]]
    weather: str = "clear"


class Setting(NamedTuple):
    name: str  # of its tileset and its tune
    tracks: Sequence[Track]
    brushes: Sequence[Material]
    props: Callable[[], Sequence[Array]]  # solid stamps
    decals: Callable[[], Sequence[Array]]  # stamps that cars drive over
    shadow: tuple[int, int, int] = (0, 0, 0)  # the colour that shadows mix half and half with the ground
