"""Times a PC's image from power to the title, by a clock that counts instructions. Usage: boot_time.py IMAGE

Each takes a nanosecond, and waits take their real time. The disk takes none.
"""
import sys
import time
from pathlib import Path

from disk import Disk
from stick import StickCase

COUNTED = ["-icount", "shift=0", "-rtc", "base=2020-01-01T00:00:00,clock=vm"]
TIMER_PORT, TIMER_HZ, TIMER_STEPS = 0x608, 3579545, 2**24


def seconds_since_power(guest) -> float:
    """ACPI's timer is exact but wraps, and the real-time clock says how often it has."""
    date = guest.qmp("qom-get", path="/machine", property="rtc-time")
    reply = guest.qmp("human-monitor-command", **{"command-line": f"i /w {TIMER_PORT}"})
    rough, exact = date["tm_min"] * 60 + date["tm_sec"] + 0.5, int(reply.split()[-1], 16) / TIMER_HZ
    period = TIMER_STEPS / TIMER_HZ
    return exact + round((rough - exact) / period) * period


def main(image: str) -> None:
    case = StickCase()
    case.setUp()
    try:
        case.disk = Disk(Path(image), case.folder / "timed.img")
        case.switch_on()  # The first start makes a PIN.
        case.wait_for_title()
        case.assert_power_button_switches_off()
        for _ in range(3):
            case.switch_on(*COUNTED)
            while not case.shows_title():
                time.sleep(0.1)
            print(f"title after {seconds_since_power(case.guest):.1f} s", flush=True)
            case.assert_power_button_switches_off()
    finally:
        case.doCleanups()


if __name__ == "__main__":
    main(sys.argv[1])
