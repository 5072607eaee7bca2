"""A player in none of the device groups, who logs in at a console of a Debian with logind."""
import json
from pathlib import Path

from common import maps, pictures
from debian import run
from machine import package_for, wait_long_for
from systemd_case import SystemdCase

POLKIT = "/usr/share/dbus-1/system-services/org.freedesktop.PolicyKit1.service"
FILES = {
    "calm.tmx": maps.calm_level(),
    "play": "#!/bin/sh\nwarpway play raid --level /calm.tmx --json >out 2>err; echo $? >status\n",
    "etc/systemd/system/getty@tty3.service.d/player.conf":
        "[Service]\nExecStart=\nExecStart=-/sbin/agetty --autologin player %I linux\n",
}


class Logind(SystemdCase):
    def run_at_console(self, command, result):
        self.guest.run(f"rm -f /home/player/{result}")
        self.guest.type(f"{command}\n")

    def read(self, name):
        wait_long_for(f"the file '{name}'", lambda: self.guest.succeeds(f"test -s /home/player/{name}"))
        return self.guest.run(f"cat /home/player/{name}")

    def switch_to(self, vt):
        self.guest.press("ctrl", "alt", f"f{vt}")
        wait_long_for(f"console {vt}", lambda: self.guest.run("cat /sys/class/tty/tty0/active") == f"tty{vt}")

    def start_game(self):
        self.run_at_console("/play", "status")
        self.wait_to_see(pictures.ship())

    def assert_console_works(self):
        self.run_at_console("echo ok >typed", "typed")
        self.assertEqual(self.read("typed"), "ok")
        wait_long_for("the console's text", lambda: self.guest.screen().getcolors(4))

    def test_a_player_needs_no_group(self):
        recommended = run("dpkg-deb", "--field", package_for("amd64"), "Recommends").strip()
        self.make_disk(FILES, ["libpam-systemd", recommended])
        self.boot_debian("rw")
        self.guest.run("dpkg -i /warpway.deb && useradd -m -s /bin/sh player")
        self.assertFalse(self.guest.succeeds("test -e /run/seatd.sock"))
        self.switch_to(3)
        wait_long_for("a prompt", lambda: self.guest.run("cat /dev/vcs3").split()[-1:] == ["$"])
        self.assertFalse(self.guest.succeeds("su player -c 'test -r /dev/input/event0'"))

        self.guest.run(f"mv {POLKIT} /")
        self.run_at_console("/play", "status")
        self.assertEqual(self.read("status"), "1")
        self.assertIn("apt install polkitd", self.read("err"))
        self.guest.run(f"mv /{Path(POLKIT).name} {POLKIT}")

        self.run_at_console("warpway doctor --json >new; mv new found", "found")
        found = json.loads(self.read("found"))
        self.assertEqual([one for one in found["problems"] if one["area"] in ("input", "screen")], [])
        self.assertTrue(found["can_play"])

        self.start_game()
        self.guest.tap("z")
        self.assert_steers(self.guest.holding, "left", -1)
        for vt in (2, 4):
            self.switch_to(vt)
            wait_long_for("a login", lambda: "login:" in self.guest.run(f"cat /dev/vcs{vt}"))
            self.switch_to(3)
            self.wait_to_read("large", "PAUSED")
            self.guest.tap("p")
            self.assert_steers(self.guest.holding, "right" if vt == 2 else "left", 1 if vt == 2 else -1)
        self.guest.press("esc")
        self.assertEqual(self.read("status"), "0")
        self.assertNotIn("screen", self.guest.run("cat /home/player/err"))
        self.assert_console_works()

        self.start_game()
        self.guest.run("kill -KILL $(pidof warpway)")
        self.assertNotEqual(self.read("status"), "0")
        self.assert_console_works()
