"""Draw the manual's diagram of a Raspberry Pi's header from the game's own pinout: python3 wiring.py."""

from __future__ import annotations

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = (ROOT / "src/platform/input/gpio_pinout.c").read_text()
SWITCHES = {int(pin): name for name, pin in re.findall(r'\{ "(\w+)", \d, ROLE_\w+, (\d+) \}', SOURCE)}
LINES = {int(pin): int(line) for pin, line in re.findall(r"\[(\d+)\] = (\d+)", SOURCE)}
POWER = {1: "3.3 V", 17: "3.3 V", 2: "5 V", 4: "5 V"}
GROUND = (6, 9, 14, 20, 25, 30, 34, 39)
KEPT_FOR = {3: "I2C", 5: "I2C", 8: "UART", 10: "UART", 27: "HAT ID", 28: "HAT ID",
            12: "I2S sound", 35: "I2S sound", 38: "I2S sound", 40: "I2S sound"}

WIDTH, HEIGHT = 960, 886
CENTRE, TOP, PITCH = 318, 138, 36  # of the header
PANEL = 660  # the left edge of the notes
NIGHT, CARD, INK, DIM, FAINT = "#10142a", "#1b2140", "#f0f4ff", "#a0aecb", "#4c5880"
BLUE, ORANGE, GOLD, LIME, RED, EARTH = "#62c4fa", "#ff9a52", "#fcd83c", "#86e048", "#ff6262", "#d0dae8"
ARROW_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}


def text(x: float, y: float, words: str, colour: str = INK, size: int = 14, anchor: str = "start",
         is_bold: bool = False) -> str:
    """Words whose middle is at the height y."""
    weight = " font-weight='bold'" if is_bold else ""
    return (f"<text x='{x:g}' y='{y + size * 0.35:g}' fill='{colour}' font-size='{size}' "
            f"text-anchor='{anchor}'{weight}>{words}</text>")


def box(x: float, y: float, width: float, height: float, radius: float, fill: str, edge: str = "none") -> str:
    """A rounded rectangle."""
    return (f"<rect x='{x:g}' y='{y:g}' width='{width:g}' height='{height:g}' rx='{radius:g}' "
            f"fill='{fill}' stroke='{edge}' stroke-width='1.5'/>")


def disc(x: float, y: float, radius: float, fill: str, edge: str = "none") -> str:
    """A circle."""
    return f"<circle cx='{x:g}' cy='{y:g}' r='{radius:g}' fill='{fill}' stroke='{edge}' stroke-width='2'/>"


def wire(path: str, colour: str, width: float = 3, dashes: str = "none") -> str:
    """A line along an SVG path."""
    return (f"<path d='{path}' fill='none' stroke='{colour}' stroke-width='{width:g}' "
            f"stroke-dasharray='{dashes}' stroke-linecap='round' stroke-linejoin='round'/>")


def earth(x: float, y: float) -> str:
    """The symbol for ground."""
    return wire(f"M{x:g} {y - 7:g}v6m-7 0h14m-11 4h8m-5 4h2", EARTH, 1.6)


def icon(x: float, y: float, action: str) -> str:
    """An arrow, a coin or a button."""
    if action in ARROW_TURNS:
        return (f"<path d='M0-8 8 1H3V8H-3V1H-8Z' fill='{NIGHT}' "
                f"transform='translate({x:g} {y:g}) rotate({ARROW_TURNS[action]})'/>")
    inside = wire(f"M{x:g} {y - 3.5:g}v7", NIGHT, 2.5) if action == "coin" else disc(x, y, 4, NIGHT)
    return disc(x, y, 7.5, "none", NIGHT) + inside


def job_of(name: str) -> tuple[str, str, str]:
    """The action, label and colour of a switch that is named as in settings.ini."""
    action = name.rstrip("12")
    if action in ("coin", "service"):
        return action, action.upper(), GOLD if action == "coin" else LIME
    return action, f"P{name[-1]} {action.upper()}", BLUE if name[-1] == "1" else ORANGE


def pin(number: int) -> list[str]:
    """A pin with its number, its GPIO number and its job."""
    side = -1 if number % 2 else 1
    x, y = CENTRE + side * PITCH / 2, TOP + (number - 1) // 2 * PITCH
    outwards = "end" if side < 0 else "start"
    near, label_width = CENTRE + side * 138, 128
    left = min(near, near + side * label_width)
    lead = f"M{x:g} {y}H{near}"
    if number in SWITCHES:
        action, label, colour = job_of(SWITCHES[number])
        parts = [wire(lead, colour), box(left, y - 14, label_width, 28, 14, colour),
                 icon(left + 17, y, action), text(left + 33, y, label, NIGHT, is_bold=True)]
    elif number in GROUND:
        colour = EARTH
        parts = [wire(lead, colour, 1.5), box(left, y - 13, label_width, 26, 13, NIGHT, colour),
                 earth(left + 17, y), text(left + 33, y, "GROUND", colour, 13)]
    elif number in POWER:
        colour = RED
        parts = [text(near + side * 8, y, f"{POWER[number]}: keep off", colour, 13, outwards)]
    else:
        colour = FAINT
        parts = [text(near + side * 8, y, f"left for {KEPT_FOR[number]}", DIM, 12, outwards)]
    if number in LINES:
        is_wired = number in SWITCHES
        parts.append(text(CENTRE + side * 66, y - 9 * is_wired, f"GPIO {LINES[number]}",
                          INK if is_wired else DIM, 11, outwards))
    return [*parts, box(x - 13, y - 13, 26, 26, 3 if number == 1 else 13, colour),
            text(x, y, str(number), INK if colour == FAINT else NIGHT, 13, "middle", True)]


def header() -> list[str]:
    """The strip of board, its pins, and the line at which the first Pis' header ends."""
    top, height, cut = TOP - 22, 19 * PITCH + 44, TOP + 12.5 * PITCH
    return [box(CENTRE - 56, top - 14, 112, height + 28, 12, "#17603a", "#2c8c54"),
            box(CENTRE - 38, top, 76, height, 6, "#0a0a12"),
            *(part for number in range(1, 41) for part in pin(number)),
            wire(f"M24 {cut:g}H{PANEL - 14}", DIM, 1, "2 6")]


def card(top: int, height: int, heading: str, lines: list[str], colour: str = INK) -> list[str]:
    """A note, whose lines are at its foot."""
    first = top + height - 22 - 19 * (len(lines) - 1)
    return [box(PANEL, top, WIDTH - PANEL - 28, height, 12, CARD, RED if colour == RED else "none"),
            text(PANEL + 18, top + 24, heading, colour, 15, is_bold=True),
            *(text(PANEL + 18, first + 19 * row, line, DIM, 13) for row, line in enumerate(lines))]


def switches(top: int) -> list[str]:
    """Three switches that share a ground wire."""
    pins = {name: number for number, name in SWITCHES.items()}
    left, rail, parts = PANEL + 32, PANEL + 222, []
    for row, name in enumerate(("fire1", "fire2", "coin1")):
        y, (_, label, colour) = top + 44 * row, job_of(name)
        parts += [wire(f"M{left} {y}h104", colour), wire(f"M{left + 148} {y}H{rail}", EARTH, 2),
                  wire(f"M{left + 148} {y}l-40-15", INK, 2.5),
                  disc(left + 104, y, 4, CARD, INK), disc(left + 148, y, 4, CARD, INK),
                  text(left + 22, y - 11, label, colour, 11, is_bold=True),
                  text(left + 104, y + 14, "NO", DIM, 10, "middle"),
                  text(left + 148, y + 14, "COM", DIM, 10, "middle"),
                  disc(left, y, 13, colour), text(left, y, str(pins[name]), NIGHT, 13, "middle", True)]
    foot = top + 136
    return [*parts, wire(f"M{rail} {top}V{foot}H{left}", EARTH, 2), disc(rail, top + 44, 3.5, EARTH),
            disc(rail, top + 88, 3.5, EARTH),
            text(left + 22, foot - 11, "ANY GROUND", EARTH, 11, is_bold=True),
            disc(left, foot, 13, EARTH), text(left, foot, str(GROUND[0]), NIGHT, 13, "middle", True)]


def board(top: int) -> list[str]:
    """A Pi from above, turned as the header is drawn."""
    left, parts = PANEL + 30, []
    for row in range(20):
        parts += [disc(left + 64 + 5 * column, top + 13 + 3.7 * row, 1.2, GOLD) for column in range(2)]
    return [box(left + 29, top - 5, 20, 12, 2, DIM), box(left, top, 78, 118, 6, "#17603a", "#2c8c54"),
            box(left + 60, top + 9, 13, 78, 2, "#0a0a12"), *parts,
            box(left + 22, top + 34, 22, 22, 2, "#0a0a12"),
            *(box(left + 5 + 24 * port, top + 98, 20, 25, 2, DIM) for port in range(3)),
            disc(left + 64, top + 13, 4, "none", RED), wire(f"M{left + 68} {top + 15}l26 11h8", RED, 1.5),
            text(left + 108, top + 26, "pin 1", INK, 13, is_bold=True),
            text(left + 108, top + 2, "SD card end", DIM, 12),
            text(left + 108, top + 112, "USB end", DIM, 12)]


def diagram() -> str:
    """The whole picture."""
    parts = [
        box(0, 0, WIDTH, HEIGHT, 16, NIGHT),
        text(36, 42, "Wiring a cabinet to a Raspberry Pi", size=24, is_bold=True),
        text(36, 72, "warpway's default pinout. settings.ini uses the numbers on the pins.", DIM),
        *header(),
        *card(102, 298, "Each switch: pin to ground",
              ["No resistors are needed. Two coin", "slots can share the coin pin."]),
        *switches(178),
        *card(414, 92, "3.3 V only",
              ["5 V or 12 V on a pin can destroy", "the Pi. Wire it with the power off."], RED),
        *card(520, 130, "Above the dotted line", ["is all that a Pi 1 A or B has: enough",
                                                  "for player 1, coin and service.",
                                                  "On the very first B, pin 13 is",
                                                  "GPIO 21. Wire it the same."]),
        *card(664, 194, "Which way up", []),
        *board(718),
    ]
    return (f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {HEIGHT}' width='{WIDTH}' "
            f"height='{HEIGHT}' font-family='Helvetica, Arial, sans-serif'>\n"
            + "\n".join(parts) + "\n</svg>\n")


if __name__ == "__main__":
    (ROOT / "docs/pictures/wiring.svg").write_text(diagram())
