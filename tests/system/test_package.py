"""This machine's package, in a Debian that has nothing else."""
import json
import re

from common.program import play
from debian import Root, assert_lintian_is_content, run
from machine import MachineCase, package_for

DESKTOP = r"libx11|libxcb|wayland|libgl|mesa|libsdl|pulse|pipewire|dbus|systemd$|python"


class Package(MachineCase):
    def test_lintian_finds_no_error(self):
        assert_lintian_is_content(package_for("amd64"))

    def test_it_installs_without_a_desktop_plays_and_leaves_nothing(self):
        root = Root(self.folder / "debian")
        before = root.packages()
        root.install(package_for("amd64"))
        self.assertEqual([name for name in root.packages() - before if re.search(DESKTOP, name)], [])
        self.assertEqual(run("find", root.path / "etc", "-name", "warpway*"), "", "the unit is enabled")
        self.assertEqual(root.run("dpkg", "--verify", "warpway"), "")

        flight = ["--pilot", "auto", "--frames", "900"]
        installed = root.run("warpway", "play", "raid", "--level", "1", *flight, "--display", "memory",
                             "--size", "480x360", "--json")
        self.assertEqual(json.loads(installed), play(*flight))

        root.run("dpkg", "--purge", "warpway")
        self.assertEqual(root.run("find", "/etc", "/usr", "/var/lib", "-name", "warpway*"), "")
