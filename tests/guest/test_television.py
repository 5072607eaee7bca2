"""Sound follows the screen, between real cards that are recorded apart.

QEMU has no HDMI codec. So the second card gets an HDMI codec's controls, and its one PCM is linked as
device 7. alsa-lib's own `hdmi` definition then opens it.
"""
import json
from pathlib import Path

from common.program import wait_for
from guest import USB, Parts
from menu_case import STATE, MenuCase
from recording import HDA, RATE, Recording

TELEVISION, SPEAKERS, HEADSET = "hdmi:CARD=GPU,DEV=1", "sysdefault:CARD=PCH", "sysdefault:CARD=Audio"
QEMU_IDS = bytes([0x49, 0x14, 0x34, 0x12])  # As in the EDID of its screens.


def eld(name, ids=b"\1\2\3\4", formats=1):
    head = bytes([2 << 3, 0, 0, 0, 3 << 5 | len(name), formats << 4]).ljust(16, b"\0")
    return head + ids + name.encode() + b"\x09\x07\x07" * formats


class FileRecording(Recording):
    def __init__(self, guest, name):
        self._path = guest.folder / f"{name}.wav"
        self._position = self._frames_on_disk()


def recorder(name):
    return Parts(["-audiodev", f"wav,id={name},path={name}.wav,out.frequency={RATE}"])


class Television(MenuCase):
    parts = MenuCase.parts + HDA + USB + recorder("television") + recorder("headset") + Parts(
        ["-device", "intel-hda,id=second",
         "-device", "hda-output,bus=second.0,audiodev=television,mixer=off"], ["snd-usb-audio"],
        {"/tv": eld("BIG TV"), "/own-tv": eld("PICTURE", QEMU_IDS), "/monitor": eld("MUTE", formats=0)},
        [Path(__file__).with_name("hdmi_port.c")])

    def setUp(self):
        super().setUp()
        wait_for("both cards", lambda: self.guest.succeeds("ls /dev/snd/controlC0 /dev/snd/controlC1"))
        if not self.guest.succeeds("test -e /dev/snd/pcmC1D7p"):
            # Their own ids depend on which was ready first.
            self.guest.run("printf PCH >/sys/class/sound/card0/id && printf GPU >/sys/class/sound/card1/id")
            # The game watches /dev/snd too. Through a copy, only the control's event can tell it.
            self.guest.run("cp -a /dev/snd/controlC1 /card")
            self.guest.run("hdmi_port /card add && ln -s pcmC1D0p /dev/snd/pcmC1D7p")
        self.plug("/dev/null", device=3)
        self.plug("/dev/null")

    def plug(self, screen, device=7):
        self.guest.run(f"hdmi_port /card {device} <{screen}")

    def assert_heard_only_on(self, name):
        FileRecording(self.guest, name).wait_for_sound()
        card = {"sound": 0, "television": 1, "headset": 2}[name]
        wait_for("the other cards to close", lambda: [f"/dev/snd/pcmC{card}D0p"] == [
            path for path in self.open_files() if path.startswith("/dev/snd/pcm")])

    def examine(self, options="", environment=""):
        found = json.loads(self.guest.run(f"{environment} warpway doctor --json --state {STATE} {options}"))
        notes = [one["cause"] for one in found["problems"] if one["area"] == "sound"]
        return found["sound"] | {"notes": notes}

    def choice(self, options="", environment=""):
        found = self.examine(options, environment)
        return found["device"], found["reason"]

    def test_sound_moves_to_a_television_and_back(self):
        self.plug("/monitor")
        self.start_at_title()
        self.assert_heard_only_on("sound")
        for _ in range(2):
            self.plug("/tv")
            self.assert_heard_only_on("television")
            self.assertEqual(self.guest.run("hdmi_port /card switches").split(), ["off", "on"])
            self.plug("/dev/null")
            self.assert_heard_only_on("sound")
        self.leave()
        self.assertEqual(self.read("err"), "")

    def test_the_options_move_the_sound_and_the_choice_is_kept(self):
        self.plug("/tv")
        self.start_at_title()
        self.assert_heard_only_on("television")
        self.choose("OPTIONS", heading="OPTIONS")
        self.choose("OUTPUT")
        self.assert_heard_only_on("sound")
        self.tap("x")
        self.wait_to_read("bold_gold", "OPTIONS")
        self.leave()
        self.assertIn(f"device = {SPEAKERS}\n", self.saved("settings.ini"))
        self.assertEqual(self.choice(), (SPEAKERS, "named"))

    def test_a_named_card_is_used_whenever_it_is_there(self):
        self.plug("/tv")
        self.start_at_title(f"--sound-device {HEADSET}")
        self.assert_heard_only_on("television")
        self.assertEqual(self.read("err"),
                         f"warpway: sound is on {TELEVISION} for now: cannot use {HEADSET}: it is not there")
        self.guest.qmp("device_add", driver="usb-audio", id="card", audiodev="headset")
        self.assert_heard_only_on("headset")
        self.guest.qmp("device_del", id="card")
        self.assert_heard_only_on("television")
        self.leave()

    def test_the_doctor_lists_the_outputs_and_says_which_and_why(self):
        self.assertEqual(self.choice(), ("default", "no-television"))
        self.plug("/tv")
        self.assertEqual(self.choice(), (TELEVISION, "television"))
        self.assertEqual([(one["name"], one["monitor"]) for one in self.examine()["outputs"]],
                         [(SPEAKERS, None), ("sysdefault:CARD=GPU", None), ("hdmi:CARD=GPU,DEV=0", None),
                          (TELEVISION, "BIG TV")])
        self.assertRegex(self.guest.run("warpway doctor"),
                         rf"(?s){TELEVISION} \(HDMI 2: BIG TV\).*would use {TELEVISION}.*because a telev")
        self.assertEqual(self.choice(environment="ALSA_CARD=0"), ("default", "environment"))
        self.assertEqual(self.choice(environment="DISPLAY=:0"), ("default", "desktop"))
        self.assertEqual(self.choice(f"--sound-device {SPEAKERS}", "ALSA_CARD=1"), (SPEAKERS, "named"))
        self.save(".asoundrc", "pcm.!default sysdefault:0\n")
        self.assertEqual(self.choice(environment=f"HOME={STATE}"), ("default", "configured"))

        self.plug("/tv", device=3)
        self.plug("/own-tv")
        self.assertEqual(self.choice(), (TELEVISION, "picture"))
        self.plug("/dev/null")
        found = self.examine()  # Device 3 has no PCM behind it.
        self.assertEqual((found["device"], found["reason"], found["notes"]), (
            "default", "fallback", ["cannot use hdmi:CARD=GPU,DEV=0 (HDMI 1: BIG TV): it is not there"]))
