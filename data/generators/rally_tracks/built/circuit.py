"""A circuit, and writing it as a map with a `road`."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, NamedTuple, Sequence

from kit.tiled import MapObject, Properties, add_object, add_properties, element, write_xml
from rally_tracks.board import TILE
from rally_tracks.course import WIDTH, Course
from rally_tracks.export import LAPS
from rally_tracks.hazards import Place, Placer


class Turn(NamedTuple):
    """A corner of the road. The surface holds from here on."""

    x: int
    y: int
    radius: int
    width: int = WIDTH
    surface: str = "same"


class Circuit(NamedTuple):
    number: int
    properties: Properties
    size: tuple[int, int]
    start: Place
    turns: Sequence[Turn]
    objects: Callable[[Placer], list[MapObject]]


def thing(kind: str, x: int, y: int) -> MapObject:
    return MapObject("thing", [(x, y)], {"kind": kind})


def save(folder: Path, circuit: Circuit) -> None:
    turns = circuit.turns
    course = Course(circuit.size, circuit.start, [turn[:4] for turn in turns], "")
    objects = [MapObject("road", [turn[:2] for turn in turns]), MapObject("start", [circuit.start]),
               *(MapObject("corner", [turn[:2]], {"radius": turn.radius, "width": turn.width}
                           | ({} if turn.surface == "same" else {"surface": turn.surface}))
                 for turn in turns),
               *circuit.objects(Placer(course))]
    root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                   width=circuit.size[0] // TILE, height=circuit.size[1] // TILE, tilewidth=TILE,
                   tileheight=TILE, infinite=0, nextlayerid=2, nextobjectid=len(objects) + 1)
    add_properties(root, {"format": 1, "laps": LAPS, **circuit.properties})
    group = element(root, "objectgroup", id=1, name="road")
    for number, item in enumerate(objects, 1):
        add_object(group, number, item)
    group[0][0].tag = "polygon"
    write_xml(root, folder / f"level{circuit.number}.tmx")
    print(f"level{circuit.number}.tmx: a lap of {course.length} px")
