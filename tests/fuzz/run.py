"""Runs the fuzzer in a build folder for some seconds. The corpus and any findings stay there."""
import json
import os
import sys
import tempfile
from pathlib import Path

from common.images import varieties
from common.random_maps import RandomMap, element
from common.tiled_json import exported

SEED_COUNT = 100
JSON_SEED_COUNT = 40
SEED_BYTE_MAX = 5000

# What Tiled 1.8 does not export: older and newer forms, and templates.
OTHER_JSON = {
    "map.tmx": {
        "width": 2, "height": 1, "tilewidth": 4, "tileheight": 4, "infinite": True,
        "properties": {"a": 1, "b": {"c": [{"value": 2}]}}, "tilesets": [{"firstgid": 1, "source": "a.tsj"}],
        "layers": [
            {"type": "tilelayer", "data": [1, 2], "startx": -1, "width": 2, "height": 1},
            {"type": "imagelayer", "image": "gone", "properties": [{"name": "preview", "value": True}]},
            {"type": "objectgroup", "objects": [{"template": "a.tj"}, {"gid": 2, "text": {"text": "a"}}]}]},
    "a.tsj": {"tilewidth": 4, "tileheight": 4, "image": "a.gif", "tileproperties": {"1": {"surface": "ice"}},
              "tiles": {"0": {"animation": [{"tileid": 1, "duration": 9}]}, "1": {"class": "tank"}}},
    "a.tj": {"tileset": {"firstgid": 1, "source": "a.tsj"},
             "object": {"gid": 1, "polygon": [{"x": 0, "y": 1.5}]}},
}


def packed(files):
    (_, first), *others = files.items()
    return first + b"".join(f"\n@@FILE {name}\n".encode() + contents for name, contents in others)


def compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def as_json(source):
    """The files keep their names, since the loader goes by their contents."""
    with tempfile.TemporaryDirectory() as folder:
        source.write(Path(folder))
        return {name: compact(json.loads(exported(Path(folder, name)).read_text()))
                if name.endswith((".tmx", ".tsx")) else contents for name, contents in source.files.items()}


def seeds():
    for seed in range(SEED_COUNT):
        source = RandomMap(seed, has_depth=seed % 2 == 1)
        yield source.files
        if seed < JSON_SEED_COUNT and len(packed(source.files)) <= SEED_BYTE_MAX:
            yield as_json(source)
    images = varieties(0, (10, 9))
    yield {name: compact(value) for name, value in OTHER_JSON.items()} | {"a.gif": images["gif plain"]}
    showing = element("map", element("imagelayer", element("image", source="a", trans="ff00ff")),
                      width=1, height=1, tilewidth=9, tileheight=9).encode()
    for contents in images.values():
        yield {"map.tmx": showing, "a": contents}


def main(folder, seconds):
    corpus = folder / "corpus"
    corpus.mkdir(exist_ok=True)
    for number, contents in enumerate(map(packed, seeds())):
        if len(contents) <= SEED_BYTE_MAX:
            (corpus / f"seed{number}").write_bytes(contents)
    # Time and memory are far past the loader's limits, since the sanitizers multiply both.
    os.environ.setdefault("ASAN_OPTIONS", "quarantine_size_mb=8")  # Page faults would take half the time.
    os.execv(folder / "fuzz-maps", [
        "fuzz-maps", f"-max_total_time={seconds}", f"-max_len={SEED_BYTE_MAX + 1000}", "-timeout=30",
        "-rss_limit_mb=2048", "-malloc_limit_mb=256", f"-dict={Path(__file__).with_name('maps.dict')}",
        f"-artifact_prefix={folder}/", "-print_final_stats=1", corpus])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
