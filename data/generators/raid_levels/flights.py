"""Flight paths drawn on the screen, and how a timetable of them becomes map objects."""

from __future__ import annotations

from typing import Sequence

from kit.tiled import MapObject, Properties

Path = tuple[tuple[int, int], ...]
Timetable = Sequence[tuple[float, str, Path, Properties]]  # seconds, craft, path, properties
VIEW_WIDTH, PIXELS_PER_SECOND = 288, 60
START = 200  # the view's top edge starts this far below the map
ABOVE = -32  # where a path starts when it enters from the top
BOSS_Y, HOLD_Y = 1900, 400

# Paths that enter on the left; flip() gives the right.
SLANT: Path = ((56, ABOVE), (84, 90), (200, 230), (320, 290))
HOOK: Path = ((64, ABOVE), (64, 140), (124, 205), (196, 150), (216, 40))
SNAKE: Path = ((100, ABOVE), (56, 60), (150, 140), (64, 230), (-32, 270))
CROSS: Path = ((-32, 50), (90, 80), (200, 130), (320, 140))
ARCH: Path = ((-32, 170), (60, 90), (144, 60), (228, 90), (320, 170))
LOOP: Path = ((-32, 60), (150, 70), (220, 130), (160, 200), (84, 150), (100, 60), (150, -32))
PEEL: Path = ((116, ABOVE), (116, 100), (66, 175), (-32, 200))
FERRY: Path = ((-32, 70), (80, 100), (200, 80), (320, 110))
DROP_IN: Path = ((100, ABOVE), (130, 80), (180, 170), (150, 280))


def flip(path: Path) -> Path:
    """Mirror a path."""
    return tuple((VIEW_WIDTH - x, y) for x, y in path)


def down(x: int) -> Path:
    """Straight down the screen."""
    return (x, ABOVE), (x, 200)


def adrift(x: int) -> Path:
    """The place of a mine, or of the middle of a row of them."""
    return ((x, ABOVE),)


def post(x: int, y: int) -> Path:
    """Come down to hover at x, y, then leave by the nearer side."""
    return (x, ABOVE), (x, y), (-32 if x < VIEW_WIDTH // 2 else 320, y + 90)


def pin(timetable: Timetable, map_height: int) -> list[MapObject]:
    """Pin each path to the ground that is in view when its time comes, at the normal scrolling speed."""
    waves = []
    for seconds, craft, path, properties in timetable:
        top = map_height + START - round(seconds * PIXELS_PER_SECOND)
        entry: dict[str, int | str] = {} if path[0][1] == ABOVE else {"entry": path[0][1]}
        waves.append(MapObject(craft, [(x, top + y) for x, y in path], {**properties, **entry}))
    return waves


def extras(hard: Timetable, secrets: Path, map_height: int) -> list[MapObject]:
    """The waves that only hard has, and the secrets, which are at map pixels."""
    only_hard: dict[str, int | str] = {"min_difficulty": "hard"}
    waves = [(time, craft, path, {**more, **only_hard}) for time, craft, path, more in hard]
    return pin(waves, map_height) + [MapObject("secret", [at]) for at in secrets]


def finale(name: str, kind: str, seconds: int) -> list[MapObject]:
    """The boss with its time limit, and the arena where the scrolling stops."""
    boss: Properties = {"name": name, "type": kind, "mark": 2, "time_limit": seconds}
    return [MapObject("boss", [(VIEW_WIDTH // 2, BOSS_Y)], boss),
            MapObject("hold", [(VIEW_WIDTH // 2, HOLD_Y)])]
