"""`warpway check` and `warpway new`, as a level's designer meets them."""
import gzip
import json
import math
import re
import shutil
import xml.etree.ElementTree as ET

from PIL import Image

from cli_case import FAILED, WRONG_USAGE, CliCase
from common import maps
from common.program import DATA, ROOT, WARPWAY, play, run_program

PAINTED_TRACK = ROOT / "tests/cli/samples/track-1.tmx"


class Designing(CliCase):
    def warpway(self, *arguments):
        return run_program(WARPWAY, *arguments, cwd=self.folder)

    def start(self, game, name="my.tmx"):
        done = self.warpway("new", game, name)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return self.folder / name

    def start_painted(self):
        """A track with its road painted in tiles, beside the tilesets."""
        track = self.start("rally")
        track.write_text(PAINTED_TRACK.read_text().replace("../../../data/rally/", ""))
        return track

    def edit(self, path, old, new):
        """Returns the number of the line that changed."""
        text = path.read_text()
        self.assertIn(old, text)
        path.write_text(text.replace(old, new, 1))
        return text[:text.index(old)].count("\n") + 1

    def report(self, *arguments, status=0):
        done = self.warpway("check", *arguments, "--json")
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return json.loads(done.stdout)


class Check(Designing):
    def test_every_shipped_level_is_clean_and_the_pilot_finishes_it(self):
        for game in ("raid", "rally"):
            levels = sorted((DATA / game).glob("*.tmx"))
            self.assertGreater(len(levels), 5)
            costs, game_cost = [], None
            for level in levels:
                with self.subTest(level=level):
                    report = self.report(level)
                    # One row of mines overhangs the view.
                    notes = ["note"] * (level == DATA / "raid/level4.tmx")
                    self.assertEqual((report["game"], [f["severity"] for f in report["findings"]]),
                                     (game, notes))
                    self.assertTrue(report["pilot"]["finishes"])
                    costs.append(report["heaviest_frame"]["cost_units"])
                    game_cost = report["cost"]["game_cost_units"]
            self.assertEqual(game_cost, max(costs), f"{game}'s heaviest_frame_cost is the second of these")

    def test_faults_of_the_file_and_of_the_level_are_listed_together(self):
        level = self.start("raid")
        expected = [
            (self.edit(level, 'value="coral"', 'value="corral"'), "warning", "did you mean 'coral'?"),
            (self.edit(level, 'name="tempo"', 'name="tempoo"'), "warning", "did you mean 'tempo'?"),
            (self.edit(level, 'name="cliffs"', 'name="cliffs" mode="multiply"'), "note", "is ignored"),
            (self.edit(level, 'name="roads"', 'name="roads" opacity="much"'), "error", "opacity"),
            (self.edit(level, 'type="wasp"', 'type="wsap"'), "error", "did you mean 'wasp'?"),
            (self.edit(level, 'value="180"', 'value="long"'), "error", "'stay' is 'long'")]
        done = self.warpway("check", "my.tmx")
        self.assertEqual((done.returncode, done.stderr),
                         (FAILED, "warpway: my.tmx: 3 errors and 2 warnings\n"))
        self.assertEqual(len(done.stdout.splitlines()), len(expected), done.stdout)
        for printed, (line, severity, words) in zip(done.stdout.splitlines(), expected):
            self.assertRegex(printed, f"^my.tmx:{line}: {severity}: .*{re.escape(words)}")
        findings = self.report("my.tmx", status=FAILED)["findings"]
        self.assertEqual([(f["line"], f["severity"]) for f in findings], [fault[:2] for fault in expected])
        gunship = ET.parse(level).find(".//object[@type='gunship']")
        self.assertEqual([findings[0]["object_at"], findings[-1]["object_at"]],
                         [None, {axis: int(gunship.get(axis)) for axis in "xy"}])

    def test_a_misspelt_surface_and_a_line_with_no_class_are_noted(self):
        track = self.start_painted()
        tileset = self.folder / "country.tsx"
        tileset.write_text(tileset.read_text().replace('"surface" value="grass"', '"surfce" value="grass"'))
        self.edit(track, 'type="gate" ', "")
        printed = self.warpway("check", track.name).stdout
        self.assertRegex(printed, r"country.tsx:\d+: note: .*'surfce' is ignored; did you mean 'surface'")
        self.assertRegex(printed, r"my.tmx:\d+: note: this line has no class.* \(object at \d+,\d+\)")

    def test_the_run_is_the_pilots_own_and_its_heaviest_frame_is_where_the_crowd_is(self):
        crowd = [("hangar", x, y) for x in range(20, 280, 40) for y in range(1000, 1200, 50)]
        level = self.write("crowd.tmx", maps.tiled_map(9, 100, crowd))
        report, played = self.report(level), play("--pilot", "auto", level=level)
        for field in ("outcome", "ticks", "score"):
            self.assertEqual(report["pilot"][field], played[field])
        self.assertLess(abs(report["heaviest_frame"]["y"] - 1100), 300)
        self.assertRegex(self.warpway("check", level).stdout,
                         rf"pilot: finishes in 1:0.*\nheaviest .* 144,{report['heaviest_frame']['y']};")

    def test_a_level_too_hard_for_the_pilot_has_no_fault_but_says_where_it_lost(self):
        wall = [("bomber", x, y) for x in range(20, 300, 40) for y in range(200, 4000, 100)]
        pilot = self.report(self.write("wall.tmx", maps.tiled_map(9, 130, wall)))["pilot"]
        self.assertEqual((pilot["finishes"], pilot["outcome"]), (False, "lost"))
        printed = self.warpway("check", "wall.tmx").stdout
        self.assertIn(f"does not finish; loses at 0:{pilot['ticks'] // 60:02}, near 144,{pilot['y']}",
                      printed)
        self.assertRegex(printed, "cost: .*, as far as the pilot gets")

    def test_a_river_across_a_track_is_placed_and_cuts_off_a_gate(self):
        track = self.start_painted()
        root = ET.parse(track).getroot()
        solid = ET.parse(self.folder / "country.tsx").find(".//wangcolor[@name='deep water']")
        data = root.find("layer[@name='markings']/data")
        cells = data.text.split(",")
        cells[30 * 100 + 30:31 * 100] = [str(int(solid.get("tile")) + 1)] * 70
        data.text = ",".join(cells)
        ET.ElementTree(root).write(track)
        messages = [finding["message"] for finding in self.report(track, status=FAILED)["findings"]]
        self.assertRegex(messages[0], r"the 'line' runs into something solid, or off the map, at 137\d,4[89]")
        self.assertRegex(messages[1], "no car can reach this gate")

    def test_a_wire_too_thin_for_the_line_to_notice_stops_the_pilot(self):
        track = self.start_painted()
        wire = Image.new("RGBA", (16, 16))
        wire.paste("white", (0, 0, 16, 4))
        wire.save(self.folder / "wire.png")
        cells = ",".join("9000" if cell // 100 == 30 and cell % 100 > 30 else "0" for cell in range(6800))
        self.edit(track, "<objectgroup", (
            '<tileset firstgid="9000" tilewidth="16" tileheight="16"><image source="wire.png"/><tile id="0">'
            '<properties><property name="surface" value="solid"/></properties></tile></tileset>'
            f'<layer><data encoding="csv">{cells}</data></layer><objectgroup'))
        report = self.report(track, status=FAILED)
        self.assertEqual((report["errors"], report["pilot"]["finishes"]), (0, False))
        self.assertRegex(report["findings"][-1]["message"], r"pilot does not get to this gate .* 1376,4")

    def test_a_map_that_is_no_level_is_only_read_unless_a_game_is_named(self):
        town = self.write("town.tmx", maps.tiled_map(20, 20, [("npc", 5, 5), ("door", 9, 9), ("chest", 9, 9),
                                                              ("gate", 7, 7)]))
        report = self.report(town)
        self.assertEqual((report["game"], report["pilot"], report["cost"], report["findings"]),
                         (None, None, None, []))
        self.assertGreater(self.report("rally", town, status=FAILED)["errors"], 4)

    def test_a_files_words_cannot_steer_the_terminal_or_break_the_json(self):
        level = self.write("a\x1b[2J.tmx", maps.tiled_map(9, 20, [("&#x9b;31m&quot;", 5, 5)]))
        finding = self.report(level.name, status=FAILED)["findings"][0]
        self.assertEqual(finding["file"], "a?[2J.tmx")
        self.assertIn("'??31m\"'", finding["message"])

    def test_a_missing_file_fails_and_no_file_is_wrong_usage(self):
        self.assertIn("No such file", self.report("none.tmx", status=FAILED)["findings"][0]["message"])
        self.assertEqual(self.warpway("check").returncode, WRONG_USAGE)
        self.assertEqual(self.warpway("check", "a.tmx", "b.tmx").returncode, WRONG_USAGE)


class Cost(Designing):
    def veiled(self, count):
        """A short level under this many translucent layers, each at its own speed."""
        Image.new("RGBA", (64, 64), (255, 255, 255, 40)).save(self.folder / "veil.png")
        return self.write("veiled.tmx", maps.tiled_map(9, 4, layers="".join(
            f'<imagelayer repeatx="1" repeaty="1" parallaxy="{2 + number}"><image source="veil.png"/>'
            "</imagelayer>" for number in range(count))))

    def test_a_light_level_is_within_and_a_heavy_one_is_over_but_still_passes(self):
        for count, word, notes in ((0, "within", 0), (4, "over", 1)):
            with self.subTest(word):
                report = self.report(self.veiled(count))
                cost = report["cost"]
                self.assertEqual((cost["within"], cost["whole_level"], report["notes"]),
                                 (word == "within", True, notes))
                self.assertEqual(cost["cost_units"], report["heaviest_frame"]["cost_units"])
                self.assertEqual(cost["percent"],
                                 math.ceil(100 * cost["cost_units"] / cost["game_cost_units"]))
                self.assertIn(f"cost: {word} what the game's own levels cost, at {cost['percent']}% of their "
                              "heaviest frame\n", self.warpway("check", "veiled.tmx").stdout)
        self.assertIn("costs more than any in the game's own levels", report["findings"][0]["message"])

    def test_flags_change_the_test_run_but_not_the_verdict(self):
        level = self.write("my.tmx", maps.tiled_map(9, 12, [("gunship", x, 200) for x in (60, 144, 228)]))
        plain = self.report(level)
        for flags in (("--size", "360x640"), ("--difficulty", "hard")):
            with self.subTest(flags):
                report = self.report(level, *flags)
                self.assertNotEqual(report["heaviest_frame"], plain["heaviest_frame"])
                self.assertEqual(report["cost"], plain["cost"])
        self.assertIn("with the default size", self.warpway("check", level, "--seed", "7").stdout)


def thing(kind, x, y, **properties):
    members = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f'<object type="{kind}" x="{x}" y="{y}"><properties>{members}</properties></object>'


class Losses(Designing):
    """What play would leave out. The map's properties are on line 2, and its objects from line 3 on."""

    def findings(self, objects=(), *options, columns=9, rows=30, **properties):
        members = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
        self.write("my.tmx", "\n".join([
            f'<map orientation="orthogonal" width="{columns}" height="{rows}" '
            'tilewidth="32" tileheight="32">',
            f"<properties>{members}</properties><objectgroup>", *objects, "</objectgroup></map>"]))
        done = self.warpway("check", "my.tmx", "--json", *options)
        self.last = json.loads(done.stdout)
        self.assertEqual(done.returncode, FAILED if self.last["errors"] + self.last["warnings"] else 0)
        return [f"{f['line']}: {f['severity']}: {f['message']}" for f in self.last["findings"]]

    def test_a_tune_that_play_cannot_load_is_reported_with_its_cause(self):
        tune = (DATA / "music/coral.xm").read_bytes()
        for contents, cause in ((b"ID3\3" + bytes(999), "is not a module"), (b"", "is empty"),
                                (gzip.compress(tune), "is packed with gzip"), (tune[:400], "is a damaged"),
                                (tune + bytes(9 << 20), "is larger than 8 MiB")):
            with self.subTest(cause=cause):
                (self.folder / "my.xm").write_bytes(contents)
                [finding] = self.findings(music="my.xm")
                self.assertIn(f"2: warning: there will be no music: my.xm {cause}", finding)
        (self.folder / "my.xm").write_bytes(tune)
        self.assertEqual(self.findings(music="my.xm"), [])

    def test_the_games_own_tunes_and_effects_are_loaded_too(self):
        data = shutil.copytree(DATA, self.folder / "data", ignore=shutil.ignore_patterns("generators"))
        for name in ("music/coral.xm", "music/boss.xm", "sounds/pause.pcm"):
            (data / name).write_bytes(b"")
        found = "\n".join(self.findings([thing("boss", 144, 500)], "--data", data))
        self.assertRegex(found,
                         r"(?s)\A0: error: .*pause.pcm: it is empty.*coral.xm is empty.*boss.xm is empty\Z")
        [finding] = [f for f in self.findings([], "--data", data, music="Coral") if "music" in f]
        self.assertRegex(finding, r"^2: warning: .*coral.xm is empty")

    def test_names_may_have_any_case_and_stray_spaces(self):
        objects = [thing(" WASP ", 99, 500, Drop=" Bomb ", COUNT=" 2 "), thing("Boss", 144, 9, Type=" WYRM")]
        self.assertEqual(self.findings(objects, Music=" Canyon ", Stars="TRUE "), [])

    def test_a_name_that_cannot_be_shown_whole_is_reported(self):
        self.assertEqual(self.findings(name="x" * 16), [])
        self.assertEqual(self.findings([thing("boss", 144, 9, name="&#xc9;CLAIR")], name="x" * 17), [
            "2: warning: only the first 16 characters of the name are shown",
            "3: warning: the name is shown with '?' for each character that is not ASCII"])

    def test_the_first_enemy_past_the_limit_is_reported_though_the_pilot_makes_room(self):
        crowd = [thing("fuel", 144, 800 - 4 * i) for i in range(90)]
        self.assertEqual(self.findings(crowd[:-1]), [])
        self.assertEqual(self.findings(crowd),
                         ["92: warning: this fuel may be left out: the limit is 89 enemies at once"])

    def test_a_crowd_is_reported_though_the_pilot_never_gets_to_it(self):
        wall = [thing("bomber", x, y) for x in range(20, 300, 40) for y in range(2000, 6000, 100)]
        crowd = [thing("fuel", 144, 300, count=32)] * 3
        self.assertEqual([f for f in self.findings(crowd + wall, rows=190) if "warning" in f], [
            "5: warning: 7 of the 32 in this fuel wave may be left out: the limit is 89 enemies at once"])
        self.assertEqual(self.last["pilot"]["outcome"], "lost")

    def test_a_crowd_is_reported_that_only_the_boost_after_a_boss_makes(self):
        stream = [thing("courier", 144, y) for y in range(100, 1500, 10)]
        self.assertEqual(self.findings(stream, rows=70), [])
        found = self.findings([*stream, thing("boss", 144, 2000), thing("hold", 144, 1900)], rows=70)
        self.assertIn("this courier may be left out: the limit is 89 enemies", "\n".join(found))

    def test_the_first_wave_past_the_limit_is_reported(self):
        waves = [thing("dart", 144, 2000 - 5 * i, count=2, gap=600) for i in range(97)]
        self.assertEqual(self.findings(waves, rows=70),
                         ["99: warning: this dart wave may be left out: the limit is 96 waves at once"])

    def test_drops_past_the_limit_are_reported_whether_shot_in_turn_or_bombed(self):
        # The darts are never all in view, and the bombers come too slowly unless they are left alive.
        for kind, pitch in (("dart", 15), ("bomber", 26)):
            with self.subTest(kind=kind):
                carriers = [thing(kind, 20, 1500 - pitch * i, drop="bomb") for i in range(25)]
                self.assertIn(
                    f"27: warning: this {kind}'s drop may be left out: the limit is 24 pickups at once",
                    self.findings(carriers, rows=50))

    def test_medals_past_the_limit_are_noted(self):
        self.assertEqual(self.findings([thing("depot", 144, 500, count=20)]), [])
        [finding] = self.findings([thing("depot", 144, 500, count=21)])
        self.assertIn("3: note: this depot leaves no medal if 20 pickups", finding)

    def test_enemies_that_are_never_seen_are_reported_once(self):
        self.assertEqual(self.findings([
            thing("dart", 144, 100, count=5, gap=400), thing("dart", -200, 500),
            thing("fuel", 144, 500, count=3, spread=200),
            thing("fuel", 99, 500, count=2, spread=250, drop="life"), thing("turret", 400, 500)]), [
            "3: warning: 3 of the 5 in this dart wave may be left out: the level ends first",
            "4: warning: this dart will never come into view",
            "5: note: 2 of the 3 in this fuel wave will never come into view",
            "6: warning: 1 of the 2 in this fuel wave will never come into view",
            "7: warning: this turret stays beside the map, where it is never seen"])

    def test_an_object_named_after_a_class_that_it_lacks_is_reported(self):
        self.write("named.tx", '<template><object name="boss"/></template>')
        for game, columns, attribute, meant in (
                ("raid", 9, 'name="boss"', "boss"), ("raid", 12, 'name=" WASP "', "wasp"),
                ("raid", 9, 'template="named.tx"', "boss"), ("rally", 12, 'name="Gate 2"', "gate")):
            with self.subTest(attribute=attribute):
                found = self.findings([f'<object {attribute} x="9" y="9"/>'], columns=columns)
                self.assertEqual(self.last["game"], game)
                self.assertRegex(found[-1], f"^3: warning: .* has no class.* to '{meant}'$")
        self.assertEqual(self.findings(['<object name="boss goes here"/>', '<object name="bossy"/>']),
                         ["3: note: this object and 1 more have no class, so they are ignored"])
        town = [f'<object name="{name}"/>' for name in ("gate", "inn", "well")]
        self.assertEqual((self.findings(town, columns=12), self.last["game"]), ([], None))


class New(Designing):
    def test_a_starter_needs_nothing_outside_its_folder(self):
        for game in ("raid", "rally"):
            self.start(game, f"made/in here/{game}.tmx")
        moved = shutil.move(self.folder / "made/in here", self.folder / "moved")
        for game in ("raid", "rally"):
            self.assertTrue(self.report(moved / f"{game}.tmx")["pilot"]["finishes"])
        session = json.loads((moved / "warpway.tiled-session").read_text())
        project = json.loads((moved / session["project"]).read_text())
        self.assertTrue((moved / project["objectTypesFile"]).is_file())

    def test_nothing_is_written_over(self):
        level = self.start("raid")
        level.write_text("mine")
        self.write("coast.tsx", "mine too")
        self.assertEqual(self.warpway("new", "raid", "my.tmx").returncode, FAILED)
        done = self.warpway("new", "raid", "second.tmx")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stderr, r"\Awarpway: kept the folder's own coast.tsx[^\n]*\n\Z")
        self.assertEqual((level.read_text(), (self.folder / "coast.tsx").read_text()), ("mine", "mine too"))

    def test_wrong_usage_makes_nothing(self):
        for arguments in (["raid"], ["chess", "my.tmx"], ["raid", "my.png"]):
            self.assertEqual(self.warpway("new", *arguments).returncode, WRONG_USAGE)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_tiled_1_8_is_given_the_same_classes_as_later_versions(self):
        project = json.loads((DATA / "tiled/warpway.tiled-project").read_text())
        later = {kind["name"]: [(m["name"], str(m["value"]).lower(), m.get("propertyType"))
                                for m in kind["members"]]
                 for kind in project["propertyTypes"] if "object" in kind.get("useAs", ())}
        older = {kind.get("name"): [(m.get("name"), m.get("default"), m.get("propertytype")) for m in kind]
                 for kind in ET.parse(DATA / "tiled/objecttypes.xml").getroot()}
        self.assertEqual(older, later)
