"""Controllers as their kernel drivers describe them, plugged into a guest through uinput."""
import contextlib
import itertools
from dataclasses import dataclass, replace

from common.program import wait_for

EV_KEY, EV_ABS = 1, 3
X, Y, Z, RX, RY, RZ, HAT_X, HAT_Y = 0, 1, 2, 3, 4, 5, 16, 17
TRIGGER, SOUTH, EAST, SELECT, START, DPAD_UP, HAPPY = 288, 304, 305, 314, 315, 544, 704
HAT = f"a{HAT_X}:-1:1:0 a{HAT_Y}:-1:1:0"


def button(code):
    """A switch is a type, a code, its value when pressed and its value at rest."""
    return EV_KEY, code, 1, 0


def stick(x, y, low, rest, high):
    return {"left": (EV_ABS, x, low, rest), "right": (EV_ABS, x, high, rest),
            "up": (EV_ABS, y, low, rest), "down": (EV_ABS, y, high, rest)}


def buttons(**codes):
    return {name: button(code) for name, code in codes.items()}


def axes(codes, low, high, rest):
    return " ".join(f"a{code}:{low}:{high}:{rest}" for code in codes)


@dataclass(frozen=True)
class Model:
    name: str
    id: str
    parts: str
    switches: dict

    def wired(self, **switches):
        return replace(self, switches=self.switches | switches)


STANDARD = buttons(fire=SOUTH, bomb=EAST, start=START, back=SELECT)
XPAD_PARTS = f"k304:305 k307:308 k310:311 k314:318 {axes([X, Y, RX, RY], -32768, 32767, 0)} " \
             f"{axes([Z, RZ], 0, 255, 0)}"
XBOX = Model("Microsoft X-Box 360 pad", "3:0x45e:0x28e:0x114", f"{XPAD_PARTS} {HAT}",
             STANDARD | stick(HAT_X, HAT_Y, -1, 0, 1) | {"fire": (EV_ABS, RZ, 255, 0)})
XBOX_WIRELESS = Model("Xbox 360 Wireless Receiver", "3:0x45e:0x2a1:0x100", f"{XPAD_PARTS} k704:707",
                      STANDARD | buttons(left=HAPPY, right=HAPPY + 1, up=HAPPY + 2, down=HAPPY + 3))
DUALSHOCK_3 = Model("Sony PLAYSTATION(R)3 Controller", "3:0x54c:0x268:0x8111",
                    f"k304:305 k307:308 k310:318 k544:547 {axes([X, Y, RX, RY], 0, 255, 128)} "
                    f"{axes([Z, RZ], 0, 255, 0)}",
                    STANDARD | buttons(up=DPAD_UP, down=DPAD_UP + 1, left=DPAD_UP + 2, right=DPAD_UP + 3))
MOTION_SENSOR = Model(f"{DUALSHOCK_3.name} Motion Sensors", DUALSHOCK_3.id,
                      f"p6 {axes([X, Y, Z], -512, 511, 0)}", stick(X, Y, -512, 0, 511))
ENCODER = Model("DragonRise Inc.   Generic   USB  Joystick", "3:0x79:0x6:0x110",
                f"k288:299 {axes([X, Y, Z, RZ], 0, 255, 127)} {HAT}",
                stick(X, Y, 0, 127, 255)
                | buttons(fire=TRIGGER, bomb=TRIGGER + 1, back=TRIGGER + 8, start=TRIGGER + 9))
# Its stick is mounted upside down, and its buttons are wherever the wires reached.
CABINET = ENCODER.wired(**stick(X, Y, 255, 127, 0),
                        **buttons(fire=TRIGGER + 5, bomb=TRIGGER + 4, start=TRIGGER + 1, coin=TRIGGER,
                                  service=TRIGGER + 11, spare=TRIGGER + 6))
SNES = Model("USB gamepad", "3:0x81f:0xe401:0x110", f"k288:297 {axes([X, Y], 0, 255, 127)}",
             stick(X, Y, 0, 127, 255)
             | buttons(fire=TRIGGER + 2, bomb=TRIGGER + 3, back=TRIGGER + 6, start=TRIGGER + 7))
SNES_LINE = "030000001f08000001e4000010010000,SNES,a:b2,b:b3,back:b6,start:b7,leftx:a0,lefty:a1,"
WII_CLASSIC = Model("Nintendo Wii Remote Classic Controller", "5:0x57e:0x306:0x600",
                    "k103:103 k105:106 k108:108 k304:305 k307:308 k310:313 k316:316 k407:407 k412:412 "
                    + axes(range(18, 24), -30, 30, 0),
                    buttons(fire=SOUTH, bomb=EAST, start=407, back=412, left=105, right=106))
ARCADE_STICK = Model("Arcade Stick", "3:0x1234:0x1:0x111",
                     f"k304:316 {axes([X, Y, Z, RZ], 0, 255, 128)} {HAT}",
                     stick(HAT_X, HAT_Y, -1, 0, 1) | buttons(fire=SOUTH, bomb=EAST, back=312, start=313))
LED_CONTROLLER = Model("ASRock LED Controller", "3:0x26ce:0x1a2:0x110",
                       f"k288:293 {axes(range(11), 0, 255, 0)}", {})


def header_button(code):
    """As a gpio-key overlay makes it."""
    return Model(f"button@{code}", "0x19:1:1:0x100", f"k{code}:{code}", buttons(it=code))


class Pad:
    _numbers = itertools.count()

    def __init__(self, guest, model, port=1):
        self.guest, self.model = guest, model
        self._pipe = f"/pad{next(self._numbers)}"
        before = self._nodes()
        # Opened for writing too, so that it does not end with each report.
        self._process = guest.run(
            f"mkfifo {self._pipe}; gamepad '{model.name}' usb-0000:00:14.0-{port}/input0 {model.id} "
            f"{model.parts} <>{self._pipe} & echo $!")
        self.node = "/dev/input/" + wait_for("the pad's node", lambda: self._nodes() - before).pop()

    def _nodes(self):
        return set(self.guest.run("ls /dev/input 2>/dev/null || :").split())

    def unplug(self):
        if self._process:
            self.guest.run(f"kill {self._process}; wait {self._process}; rm {self._pipe}")
        self._process = None

    def _report(self, changes):
        lines = "".join(f"{kind} {code} {worked if is_worked else rest}\\n" for name, is_worked in changes
                        for kind, code, worked, rest in [self.model.switches[name]])
        self.guest.run(f"printf '{lines}' >{self._pipe}")

    def tap(self, name, times=1):
        self._report([(name, True), (name, False)] * times)

    def set(self, names, is_worked):
        self._report((name, is_worked) for name in names)

    @contextlib.contextmanager
    def holding(self, *names):
        self.set(names, True)
        try:
            yield
        finally:
            self.set(names, False)
