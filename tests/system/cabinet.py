"""Tests that every image must pass, to be mixed into an ImageCase."""
import re

import write_log
from common import maps, pictures
from common.program import wait_for
from disk import BOX_START, Disk, built
from machine import wait_long_for

PIN = "0100"
LEVEL = "levels/raid/Zoë's/mine.tmx"
UPDATE = "Warpway (1).UPDATE"
REPAIRED = "has been repaired"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


class Playing:
    def prepare_at_another_computer(self):
        self.shorten_first_level()
        self.set_in_notepad(price=2, pin=PIN)
        self.set_options("--kiosk --scaling whole")
        self.disk.make_folder(LEVEL.rsplit("/", 1)[0])
        self.disk.write(LEVEL, maps.calm_level())

    def pay_and_choose(self, level):
        self.wait_for_title()
        self.wait_to_read("bold", "COINS 0/2")
        self.wait_to_read("small", "ENTER: START")  # The keyboard has been found.
        self.tap_for("5", "bold", "COINS 1/2")
        self.tap_for("5", "bold", "CREDITS 1")
        self.tap_for("ret", "bold_gold", "THE FULL GAME")
        self.choose(level)
        self.take_ship()

    def make_a_high_score_and_cut_the_power(self):
        box = self.disk.box_checksum()
        self.switch_on()
        self.pay_and_choose("THE FULL GAME")
        self.wait_to_read("small_gold", "FLY ON")
        self.tap("esc")
        asking, paused = pictures.words("large", "END GAME?"), pictures.words("bold", "END GAME")
        # It is the pause menu if the next level had begun.
        if wait_for("a menu", lambda: "paused" if self.find(paused) else self.find(asking)) == "paused":
            self.choose("END GAME", heading="END GAME?")
        self.choose("YES")
        table = self.sign_high_score()
        self.guest.cut_power()

        self.assertEqual(self.disk.box_checksum(), box)
        score = re.search(r'(?m)^score raid-\w+-arcade\S* (\d+) 1 \w+ "AAA"$', self.disk.saved("scores"))[1]
        self.assertTrue(any(pictures.find(pictures.words(font, f"AAA  {score:>7}"), table)
                            for font in ("bold", "bold_gold")))
        return score


class FirstDay(Playing):
    def test_an_operators_first_day_with_power_cuts(self):
        """One test, since each step needs what the last left, and boots are slow."""
        self.prepare_at_another_computer()
        score = self.make_a_high_score_and_cut_the_power()
        self.play_the_added_level_and_export(score)
        halfway, just_switched = self.update()
        self.assert_new_system_has_everything(score)

        self.disk = halfway
        self.switch_on()
        self.assertEqual(self.guest.wait_for_end(), "guest-reset")
        self.assertIn(REPAIRED, self.assert_new_system_has_everything(score))

        self.disk = just_switched
        self.assertIn("already installed", self.assert_new_system_has_everything(score))

    def play_the_added_level_and_export(self, score):
        self.switch_on()
        self.pay_and_choose("MINE")
        self.wait_to_see(pictures.ship())
        self.tap_for("esc", "bold", "END GAME")
        self.end_game()
        self.wait_for_title()
        self.open_service_menu(PIN)
        self.choose("EXPORT", heading="EXPORTED")
        self.guest.cut_power()

        self.disk.check_box()
        self.assertRegex(self.disk.read("exports/export-001/counts.txt").decode(), r"coins taken +4\b")
        self.assertRegex(self.disk.read("exports/export-001/scores.txt").decode(), f" {score} +AAA")
        self.assertNotIn(REPAIRED, self.disk.read("exports/export-001/log.txt").decode())

    def operators_files(self, disk):
        return [disk.read(name)
                for name in ("settings.txt", self.options_file, LEVEL, "exports/export-001/counts.txt")]

    def update(self):
        """Returns two disks whose power was cut meanwhile."""
        self.kept, self.top_level = self.operators_files(self.disk), self.disk.names()
        update, slot = self.make_update("next")
        self.new_system = files_in(slot)
        self.disk.write(UPDATE, update)
        before = Disk(self.disk.path, self.folder / "before.img")
        self.write_log = self.folder / "writes"
        self.switch_on("-no-shutdown")
        self.assertEqual(self.guest.wait_for_end(), "guest-reset")
        self.wait_to_read("bold", "UPDATING: DO NOT SWITCH OFF")
        self.guest.cut_power()
        writes, self.write_log = write_log.writes(self.write_log), None
        return self.cut_after_every_write(before, writes)

    def cut_after_every_write(self, disk, writes):
        old_system = files_in(disk.copy_slot(self.folder / "slot"))
        _, _, box_size = disk.partition(1)
        left, halfway, just_switched = sum(map(len, self.new_system.values())) // 2, None, None
        for number, (offset, contents) in enumerate(writes):
            disk.write_at(offset, contents)
            if not BOX_START <= offset < BOX_START + box_size:
                continue
            system = files_in(disk.copy_slot(self.folder / "slot"))
            self.assertTrue(system in (old_system, self.new_system), f"a broken system after write {number}")
            self.assertEqual(self.operators_files(disk), self.kept)
            left -= len(contents)
            if left < 0 and not halfway:
                halfway = Disk(disk.path, self.folder / "halfway.img")
            if system == self.new_system and not just_switched:
                just_switched = Disk(disk.path, self.folder / "just-switched.img")
        self.assertEqual(disk.box_checksum(), self.disk.box_checksum(), "some writes were not recorded")
        return halfway, just_switched

    def assert_new_system_has_everything(self, score):
        """Returns the log."""
        self.switch_on()
        self.wait_for_title()
        self.wait_to_read("bold", "COINS 0/2")
        log = self.wait_for_log("Updated to next")
        self.guest.cut_power()
        self.disk.check_box()
        self.assertEqual((self.disk.names(), self.operators_files(self.disk)), (self.top_level, self.kept))
        self.assertIn(f" {score} 1 ", self.disk.saved("scores"))
        return log


class Mishaps:
    def test_bad_updates_a_bad_option_and_stray_keys_do_no_harm(self):
        self.add_shell()
        self.set_options("--kiosk --rotatoin 90")
        installed = built(self.board, ".update").read_bytes()
        good, _ = self.make_update("next")
        refused = {"half.update": (good[:len(good) // 2], "it is damaged or cut short"),
                   "other.update": (good[:999].replace(self.board.encode(), b"pi9", 1), "it is for pi9"),
                   "empty.update": (b"", "it is not an update")}
        for name, (contents, _) in refused.items():
            self.disk.write(name, contents)
        self.disk.write("._half.update", b"\0\5\26\7")
        self.disk.write("same.update", installed)
        self.switch_on(has_shell=True)
        self.wait_for_title()

        log = self.wait_for_log("WARPWAY_OPTIONS is ignored")
        for name, (_, cause) in refused.items():
            self.assertIn(f"{name} is refused: {cause}", log)
        self.assertIn("same.update is already installed", log)
        self.assertEqual({name for name in self.disk.names() if ".update" in name},
                         {"._half.update", *(f"{name}.refused" for name in refused)})
        self.assertEqual((self.disk.slot(), self.disk.is_box_open()), ("warpway/a", False))
        self.guest.run("grep ' /box vfat ro' /proc/mounts")

        self.press_keys_between_runs()
        log = self.wait_for_log("The last run ended with status 1: the game was killed by a signal")
        self.assertEqual(log.count("empty.update"), 1)

    def press_keys_between_runs(self):
        """The bad option gives the next run something to write."""
        game = self.game_process()
        loop = self.guest.run("pidof play | tr ' ' '\\n' | sort -n | head -n 1")
        self.guest.run(f"kill -STOP {loop}; kill -KILL {game}")
        wait_for("the game to end", lambda: self.guest.succeeds("test -s /run/stderr"))
        self.guest.run("echo V >/dev/$(ls /sys/devices/virtual/watchdog)")  # Lets this test take its time.
        for chord in (["x"], ["ctrl", "c"], ["ctrl", "s"], ["ret"], ["scroll_lock"]):
            self.guest.press(*chord)
        self.assertEqual(self.guest.run("head -n 1 /dev/tty1"), "x\3\23")  # They have arrived.
        self.assertEqual(self.guest.run("tr -d ' ' </dev/vcs1"), "")
        self.guest.run(f"kill -CONT {loop}")
        self.wait_for_new_game(game)


class Survey:
    def test_a_setting_runs_the_benchmark_and_leaves_its_result(self):
        self.set_in_notepad(benchmark="on")
        self.switch_on()
        wait_long_for("the result", lambda: self.find(pictures.words("small", "SAVED IN EXPORTS")))
        self.guest.cut_power()
        self.disk.check_box()
        self.assertLessEqual({"bench-001.txt", "bench-001.json"}, self.disk.names("exports"))
