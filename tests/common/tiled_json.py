"""Maps and tilesets as Tiled itself saves them in JSON."""
import subprocess

from common.program import NO_DESKTOP


def exported(path, extension=None):
    """Returns the path of the copy, which is beside the original."""
    kind, usual = ("tileset", ".tsj") if path.suffix == ".tsx" else ("map", ".tmj")
    copy = path.with_suffix(extension or usual)
    subprocess.run(["tiled", f"--export-{kind}", "json", path, copy], capture_output=True, check=True,
                   env=NO_DESKTOP | {"QT_QPA_PLATFORM": "offscreen"})
    return copy


def use_json_tileset(map_path, tileset_path, extension=None):
    """Exports the tileset, and has the map name the copy instead."""
    copy = exported(tileset_path, extension)
    map_path.write_text(map_path.read_text().replace(f'"{tileset_path.name}"', f'"{copy.name}"'))
