"""The Tiled project. tests/unit/test_tiled_project.c holds it to the games' own tables."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple, Sequence

from kit.tiled import element, write_xml

ENUMS = {
    "pickup": "none power weapon shield bomb life medal chip swap relic",
    "difficulty": "easy normal hard",
    "boss type": "condor crawler wyrm titan warden",
    "surface": "grass asphalt dirt packed_snow sand snow ice water oil solid",
    "setting": "country desert snow harbour",
    "paving": "asphalt dirt packed_snow ice cobbles",
    "next paving": "same asphalt dirt packed_snow ice cobbles",
    "thing kind": "tree bush rock house tent lorry stand crowd flag tyres pond oil puddle sand crossing "
                  "bridge",
    "prop kind": "cone barrel bale crate snowman stall",
    "herd kind": "sheep reindeer forklift tumbleweed boulder",
    "flock kind": "gull pigeon",
    "weather": "clear rain snow night",
    "tune": "coral canyon glacier forge citadel country desert snow harbour",
}


class Member(NamedTuple):
    name: str
    value: int | str
    enum: str = ""

    @property
    def type(self) -> str:
        return "bool" if isinstance(self.value, bool) else "int" if isinstance(self.value, int) else "string"


class Family(NamedTuple):
    """Classes that share a colour and their members."""

    names: str
    colour: str
    members: Sequence[Member] = ()


def _wave(entry: int) -> list[Member]:
    return [Member("count", 1), Member("drop", "none", "pickup"), Member("entry", entry), Member("gap", 14),
            Member("min_difficulty", "easy", "difficulty"), Member("spread", 0), Member("stay", 0)]


OBJECTS = (
    Family("dart wasp spinner gunship bomber lancer sniper hive phantom aegis", "ff7840", _wave(-32)),
    Family("skimmer moth comet seeder", "ff7840", _wave(-32)),
    Family("manta scorpion owl crucible sentinel", "ff44a8", _wave(-32)),
    Family("secret", "86e048", _wave(-40)),
    Family("courier", "86e048", _wave(-32)),
    Family("tank boat launcher train", "fcd83c", _wave(-40)),
    Family("mine turret flak hatch vent tower pylon", "ff4040", _wave(-40)),
    Family("fuel hangar radar silo depot", "d0dee8", _wave(-40)),
    Family("boss", "ff44a8", (Member("mark", 1), Member("name", ""), Member("time_limit", 0),
                              Member("type", "condor", "boss type"))),
    Family("boost hold", "5ceaf4"),
    Family("road", "5ceaf4", (Member("reversed", False), Member("scenery", True),
                              Member("surface", "asphalt", "paving"), Member("width", 80))),
    Family("corner", "fcd83c", (Member("radius", 0), Member("surface", "same", "next paving"),
                                Member("width", 0))),
    Family("start", "ffffff"),
    Family("thing", "86e048", (Member("kind", "tree", "thing kind"),)),
    Family("line", "5ceaf4"),
    Family("gate", "fcd83c"),
    Family("finish gantry", "ffffff"),
    Family("grid", "ff7840"),
    Family("jump", "ff4040"),
    Family("railway", "ff4040", (Member("delay", 0), Member("period", 15), Member("wagons", 4))),
    Family("prop", "ff44a8", (Member("kind", "cone", "prop kind"),)),
    Family("herd", "ff44a8", (Member("count", 1), Member("kind", "sheep", "herd kind"))),
    Family("flock", "d0dee8", (Member("count", 8), Member("kind", "gull", "flock kind"))),
    Family("fork", "5ceaf4", (Member("surface", "dirt", "paving"), Member("width", 48))),
    Family("deck", "d0dee8", (Member("span", 104), Member("width", 96))),
)
MAPS = {
    "raid level": (Member("format", 1), Member("music", "coral", "tune"), Member("name", "UNCHARTED"),
                   Member("stars", 0), Member("start_power", 1), Member("tempo", 100)),
    "rally track": (Member("format", 1), Member("laps", 3), Member("music", "country", "tune"),
                    Member("name", "YOUR TRACK"), Member("seed", 1), Member("setting", "country", "setting"),
                    Member("weather", "clear", "weather")),
}
COMMANDS = (("Renew the preview", "render %mapfile -o %mapfile.png", "F9"),
            ("Play in Raid", "play raid --level %mapfile", "F6"),
            ("Play in Rally", "play rally --level %mapfile", "F7"),
            ("Check", "check %mapfile", "F8"))


def _class(name: str, colour: str, members: Sequence[Member], *uses: str) -> dict[str, object]:
    return {"type": "class", "name": name, "color": f"#ff{colour}", "useAs": uses,
            "members": [{"name": m.name, "type": m.type, "value": m.value}
                        | ({"propertyType": m.enum} if m.enum else {}) for m in members]}


def _project() -> dict[str, object]:
    types: list[dict[str, object]] = [
        {"type": "enum", "name": name, "storageType": "string", "values": values.split(),
         "valuesAsFlags": False} for name, values in ENUMS.items()]
    types += [_class(name, family.colour, family.members, "object", "tile")
              for family in OBJECTS for name in family.names.split()]
    types += [_class(name, "a0a0a4", members, "map") for name, members in MAPS.items()]
    return {"automappingRulesFile": "", "extensionsPath": "extensions", "folders": ["."],
            "objectTypesFile": "objecttypes.xml",
            "commands": [{"name": name, "command": "warpway", "arguments": arguments, "shortcut": key,
                          "workingDirectory": "%mappath", "enabled": True, "saveBeforeExecute": True,
                          "showOutput": True} for name, arguments, key in COMMANDS],
            "propertyTypes": [{"id": number} | kind for number, kind in enumerate(types, 1)]}


def _save_object_types(path: Path) -> None:
    """Tiled 1.8 reads objects' classes from here, and not from the project."""
    root = element(None, "objecttypes")
    for family in OBJECTS:
        for name in family.names.split():
            node = element(root, "objecttype", name=name, color=f"#{family.colour}")
            for m in family.members:
                element(node, "property", name=m.name, type=m.type,
                        default=str(m.value).lower() if m.type == "bool" else m.value,
                        **({"propertytype": m.enum} if m.enum else {}))
    write_xml(root, path)


def save(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "warpway.tiled-project").write_text(json.dumps(_project(), indent=1) + "\n")
    (folder / "first-session.json").write_text(json.dumps({"project": "warpway.tiled-project"}) + "\n")
    _save_object_types(folder / "objecttypes.xml")
