"""The parts that Tiled's files are written from."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np
from PIL import Image

from kit.palette import Array

Properties = Mapping[str, int | str]
TYPE_NAMES: dict[type, str] = {bool: "bool", int: "int"}


@dataclass(frozen=True)
class MapObject:
    """A point, or a polyline if it has several points, in map pixels."""

    kind: str
    points: Sequence[tuple[int, int]]
    properties: Properties = field(default_factory=dict)


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    node = ET.Element(tag, {key: str(value) for key, value in attributes.items()})
    if parent is not None:
        parent.append(node)
    return node


def add_properties(parent: ET.Element, properties: Properties) -> None:
    if properties:
        group = element(parent, "properties")
        for name, value in sorted(properties.items()):
            element(group, "property", name=name, type=TYPE_NAMES.get(type(value), "string"),
                    value=str(value).lower() if isinstance(value, bool) else value)


def add_object(group: ET.Element, number: int, thing: MapObject) -> None:
    x, y = thing.points[0]
    node = element(group, "object", id=number, type=thing.kind, x=x, y=y)
    add_properties(node, thing.properties)
    if len(thing.points) == 1:
        element(node, "point")
    else:
        element(node, "polyline", points=" ".join(f"{px - x},{py - y}" for px, py in thing.points))


def add_csv(layer: ET.Element, gids: Array) -> None:
    rows = ",\n".join(",".join(map(str, row)) for row in gids)
    element(layer, "data", encoding="csv").text = f"\n{rows}\n"


def add_object_groups(root: ET.Element, objects: Mapping[str, Sequence[MapObject]], first_id: int) -> None:
    """Add a layer for each name. The layers are numbered from first_id, and their objects from 1."""
    object_id = 0
    for layer_id, (name, things) in enumerate(objects.items(), first_id):
        group = element(root, "objectgroup", id=layer_id, name=name)
        for object_id, thing in enumerate(things, object_id + 1):
            add_object(group, object_id, thing)


def write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, "unicode")}\n')


def write_png(pixels: Array, path: Path) -> None:
    """Write with a palette if the colours fit in one."""
    packed, index = np.unique(np.ascontiguousarray(pixels).view("<u4"), return_inverse=True)
    if len(packed) > 256:
        Image.fromarray(pixels).save(path, optimize=True)
        return
    colours = packed.view(np.uint8).reshape(-1, 4)
    image = Image.fromarray(index.reshape(pixels.shape[:2]).astype(np.uint8))
    image.putpalette(colours[:, :3].tobytes())
    image.save(path, optimize=True, transparency=colours[:, 3].tobytes())
