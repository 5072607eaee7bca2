"""A map that Tiled has saved as JSON draws, plays and is checked as its XML is."""
import json
import os
import re

from cli_case import CliCase
from common.program import WARPWAY, output_of, run_program
from common.random_maps import RandomMap
from common.tiled_json import exported, use_json_tileset

RANDOM_MAP_COUNT = int(os.environ.get("RANDOM_MAPS", 20))


class SameAsXml(CliCase):
    def picture(self, path):
        done = run_program(WARPWAY, "render", path, "-o", self.folder / "out.png")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return (self.folder / "out.png").read_bytes()

    def findings(self, path):
        return json.loads(run_program(WARPWAY, "check", path, "--json").stdout)["findings"]

    def messages(self, path, *fields):
        fields = ("severity", "message", *fields)
        return sorted([str(finding[field]) for field in fields] for finding in self.findings(path))

    def test_random_maps_draw_the_same_and_get_the_same_notes(self):
        for seed in range(RANDOM_MAP_COUNT):
            with self.subTest(seed=seed):
                source = RandomMap(seed, has_depth=seed % 2 == 1)
                xml = source.write(self.folder)
                picture, messages = self.picture(xml), self.messages(xml)
                copy = exported(xml, (".tmj", ".JSON")[seed % 2])
                self.assertEqual((self.picture(copy), self.messages(copy)), (picture, messages))
                mixed = (xml, copy)[seed // 2 % 2]
                for name in [name for name in source.files if name.endswith(".tsx")][:1]:
                    use_json_tileset(mixed, self.folder / name, (".tsj", ".json")[seed % 2])
                    (self.folder / name).unlink()
                    self.assertEqual(self.picture(mixed), picture)

    def test_the_starters_play_the_same(self):
        for game in ("raid", "rally"):
            with self.subTest(game):
                output_of("new", game, f"{game}/my.tmx", cwd=self.folder)
                xml = self.folder / game / "my.tmx"
                copy = exported(xml)
                for name in re.findall(r'"([^"]*\.tsx)"', copy.read_text()):
                    use_json_tileset(copy, xml.with_name(name))
                first, second = (json.loads(output_of("play", game, "--level", path, "--pilot", "auto",
                                                      "--frames", 900, "--json")) for path in (xml, copy))
                for field in ("state_hash", "pixels_hash"):
                    self.assertEqual(first[field], second[field])
                self.assertEqual(self.findings(copy), [])

    def test_the_same_mistakes_get_the_same_messages_on_their_own_lines(self):
        output_of("new", "raid", "my.tmx", cwd=self.folder)
        xml = self.folder / "my.tmx"
        copy = exported(xml)
        mistakes = (('"coral"', '"corral"'), ('"tempo"', '"tempoo"'), ('"wasp"', '"wsap"'),
                    ('"sky.tsx"', '"gone.tsx"'), ('"right-down"', '"spiral"'))
        for path in (xml, copy):
            text = path.read_text()
            for old, new in mistakes:
                self.assertIn(old, text)
                text = text.replace(old, new, 1)
            path.write_text(text)
        self.assertEqual(self.messages(copy, "object_at"), self.messages(xml, "object_at"))
        lines, findings = copy.read_text().splitlines(), self.findings(copy)
        self.assertEqual(len(findings), len(mistakes))
        for word in ("corral", "tempoo", "wsap", "gone.tsx", "spiral"):
            [line] = [f["line"] for f in findings if word in f["message"]]
            rest = "\n".join(lines[line - 1:]).lstrip()
            if word in ("wsap", "gone.tsx"):  # These are placed at their object's opening brace.
                self.assertIn(word, str(json.JSONDecoder().raw_decode(rest)[0].values()))
            else:  # A property is placed at its name.
                self.assertIn(word.replace("corral", "music"), lines[line - 1])
